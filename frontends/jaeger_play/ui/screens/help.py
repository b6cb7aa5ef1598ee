"""The controls, as they are bound now."""

from collections.abc import Sequence

from jaeger_play.input.commands import BEAN_COMMANDS, Command, Nav, Press
from jaeger_play.ui.hud.overlay import Overlay
from jaeger_play.ui.hud.parts import draw_bean, fitted
from jaeger_play.ui.hud.style import FADED, GOLDEN, MIDDLE, PARCHMENT
from jaeger_play.ui.presentation import Presentation
from jaeger_play.ui.screens.screen import Sheet
from libjaeger import Action, Color, printable

_WALKS = Command.FORWARD, Command.STEP_LEFT, Command.BACKWARD, Command.STEP_RIGHT
_BEANS = (
    ("Throw", (Command.THROW_RED, Command.THROW_GREEN, Command.THROW_BLUE), ""),
    ("Drop", (Command.DROP_RED, Command.DROP_GREEN, Command.DROP_BLUE), ""),
    ("Eat a dropped bean", (Command.EAT,), ""),
)
_MOST_OWN = 12  # Of the mods' actions, those that get a row each.
_COLUMNS = 90, 440, 930


def _rows(shown: Presentation, used: list[Command]) -> list[tuple[str, Sequence[Command], str]]:
    """Those that this game has a use for: what each does, its commands, and its stick."""
    view, turns = shown.live.skin.view, [Command.TURN_LEFT, Command.TURN_RIGHT]
    uses = {
        "pick a mushroom": shown.game.mushrooms,
        "leave": Action.LEAVE in shown.game.actions,
    }
    use = ", or ".join(what for what, there in uses.items() if there).capitalize()
    rows: list[tuple[str, Sequence[Command], str]] = [
        ("Walk", _WALKS, "Left stick"),
        ("Turn, or use the mouse" if view == "free" else "Turn", turns, "Right stick"),
        *(_BEANS if shown.hud.uses_beans else ()),
        (use, (Command.USE,), ""),
        ("Flashlight", (Command.FLASHLIGHT,), ""),
        ("Wait", (Command.WAIT,), ""),
        ("Undo", (Command.UNDO,), ""),
        ("Pause", (Command.PAUSE,), ""),
        ("These controls", (Command.HELP,), ""),
    ]
    rows = [(what, [it for it in commands if it in used], stick) for what, commands, stick in rows]
    return [row for row in rows if row[0] and row[1] and not (view == "top" and row[1] == turns)]


class Help(Sheet):
    dimming = 0.3

    def press(self, press: Press) -> None:
        super().press(Press(None, Nav.BACK) if press.command is Command.HELP else press)

    def draw(self, overlay: Overlay) -> None:
        controls = self.host.controls
        overlay.box((50, 30, 1180, 660), alpha=0.75, radius=18)
        overlay.text("Controls", (MIDDLE, 80), 46, GOLDEN)
        for x, heading in zip(_COLUMNS[1:], ("Keyboard", "Gamepad"), strict=True):
            overlay.text(heading, (x, 145), 20, FADED, align="left")
        rows: list[tuple[str, Sequence[Command | str], str]] = [
            *((action.capitalize(), (action,), "") for action in controls.mod_actions[:_MOST_OWN]),
            *_rows(self.shown, controls.commands),
        ]
        step = min(44, 410 / len(rows))
        for row, (what, commands, stick) in enumerate(rows):
            y, keys = 185 + row * step, [controls.key_labels(command) for command in commands]
            if what == "Walk" and len(keys) == 4 and self.shown.live.skin.view == "top":
                keys[1] += controls.key_labels(Command.TURN_LEFT)  # From above, these walk too.
                keys[3] += controls.key_labels(Command.TURN_RIGHT)
            ink, size = GOLDEN if isinstance(commands[0], str) else PARCHMENT, min(22, step * 0.8)
            # First choices together, then the second ones: "R G B or 1 2 3".
            choices = (
                "  ".join(k[n] for k in keys if n < len(k)) for n in range(max(map(len, keys)))
            )
            buttons = stick or "  ".join(map(controls.button_label, commands))
            for x, words in zip(_COLUMNS, (what, "   or   ".join(choices), buttons), strict=True):
                overlay.text(words, (x, y), fitted(overlay, words, size, 335), ink, align="left")
            if len(commands) == len(Color) and commands[0] in BEAN_COMMANDS:
                for index, color in enumerate(Color):
                    draw_bean(overlay, color, 205 + index * 46, y, step - 2)
        note = f"Change keys under Settings, or in {printable(self.host.settings.path)}"
        if controls.last_key:
            note += f"\nThe last key that you pressed is called {controls.last_key} there."
        more = [
            f"{controls.label(action)}: {action}." for action in controls.mod_actions[_MOST_OWN:]
        ]
        note = "  ".join([self.shown.summary, *controls.clashes, *more]).strip() or note
        overlay.text(note, (MIDDLE, 632), 19 if len(note) < 330 else 13, FADED, wrap=1120)
