"""The screen on which the player chooses his keys. Each change is saved at once."""

from collections.abc import Mapping
from functools import partial

from jaeger_play.input.commands import BEAN_COMMANDS, BY_POSITION, DEFAULT_KEYS, Command, Nav, Press
from jaeger_play.ui.hud.overlay import Overlay
from jaeger_play.ui.hud.style import FADED, GOLDEN, MIDDLE, PARCHMENT
from jaeger_play.ui.screens.menu import Button, Dial, Submenu

_SHIFTS = "", "LSHIFT", "RSHIFT"  # Not yet a key: he may be on his way to Shift and a letter.


class Keys(Submenu):
    left, top, width, row_height, size = MIDDLE - 270.0, 92.0, 540.0, 27.0, 19.0
    _asking: Command | None = None

    @property
    def _commands(self) -> list[Command]:
        unused = () if self.shown.hud.uses_beans else BEAN_COMMANDS
        return [command for command in self.host.controls.commands if command not in unused]

    def items(self) -> list[Button | Dial]:
        note = "Press Enter, and then a key or a mouse button."
        return [
            *(
                Button(
                    command.value.replace("_", " ").capitalize(), partial(self._ask, command), note
                )
                for command in self._commands
            ),
            Button("Restore the defaults", lambda: self._use(DEFAULT_KEYS)),
            Button("Back", self.back),
        ]

    def _ask(self, command: Command | None) -> None:
        self._asking, self.takes_buttons = command, command is not None

    def press(self, press: Press) -> None:
        if self._asking is None:
            super().press(press)
        elif press.nav is Nav.BACK:
            self._ask(None)
        elif press.key.removeprefix("SHIFT+") not in _SHIFTS:
            self._give(press.key, self._asking)
            self._ask(None)

    def point(self, x: float, y: float, *, click: bool) -> None:
        if self._asking is None:
            super().point(x, y, click=click)

    def _give(self, key: str, command: Command) -> None:
        """A command that had the key gets the old one in exchange, so none is left without."""
        keys = self.host.settings.current.keys
        old, same = keys[command][:1], (key, key.replace(BY_POSITION, ""))
        changed = {
            other: tuple(new for name in names for new in (old if name in same else (name,)))
            for other, names in keys.items()
        }
        changed[command] = key, *keys[command][1:]
        self._use({each: tuple(dict.fromkeys(names)) for each, names in changed.items()})

    def _use(self, keys: Mapping[Command, tuple[str, ...]]) -> None:
        self.host.settings.change(keys=keys)
        self.host.controls.bind(keys)

    def draw(self, overlay: Overlay) -> None:
        overlay.box((self.left - 30, 14, self.width + 60, 696), alpha=0.85, radius=18)
        overlay.text("Keys", (MIDDLE, 56), 38, GOLDEN)
        super().draw(overlay)
        for row, command in enumerate(self._commands):
            keys, ink = ",  ".join(self.host.controls.key_labels(command)), FADED
            if command is self._asking:
                keys, ink = "Press a key, or Esc", PARCHMENT
            at = self.left + self.width - 22, self.top + (row + 0.5) * self.row_height - 1
            overlay.text(keys, at, self.size, ink, align="right")
