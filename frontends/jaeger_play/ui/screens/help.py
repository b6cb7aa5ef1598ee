"""The controls, as they are bound now."""

from __future__ import annotations

from typing import TYPE_CHECKING

from jaeger_play.input.controls import Command, Nav, Press
from jaeger_play.ui.hud.hud import draw_bean
from jaeger_play.ui.hud.style import FADED, GOLDEN, MIDDLE
from jaeger_play.ui.screens.screen import Screen
from libjaeger import Color, printable

if TYPE_CHECKING:
    from jaeger_play.ui.hud.canvas import Canvas

_WALKS = Command.FORWARD, Command.STEP_LEFT, Command.BACKWARD, Command.STEP_RIGHT
_ROWS = (
    ("Walk", _WALKS, "Left stick"),
    ("Turn, or use the mouse", (Command.TURN_LEFT, Command.TURN_RIGHT), "Right stick"),
    ("Throw", (Command.THROW_RED, Command.THROW_GREEN, Command.THROW_BLUE), ""),
    ("Drop", (Command.DROP_RED, Command.DROP_GREEN, Command.DROP_BLUE), ""),
    ("Eat a dropped bean", (Command.EAT,), ""),
    ("Pick a mushroom, or leave", (Command.USE,), ""),
    ("Flashlight", (Command.FLASHLIGHT,), ""),
    ("Pause", (Command.PAUSE,), ""),
    ("These controls", (Command.HELP,), ""),
)
_COLUMNS = 90, 440, 930


class Help(Screen):
    dimming, sharp = 0.3, True

    def __init__(self, parent: Screen) -> None:
        super().__init__(parent.host, parent.effects)
        self._parent = parent

    def press(self, press: Press) -> None:
        if press.nav in (Nav.ACCEPT, Nav.BACK) or press.command is Command.HELP:
            self.host.go(self._parent)

    def point(self, x: float, y: float, *, click: bool) -> None:
        if click:
            self.host.go(self._parent)

    def draw(self, canvas: Canvas) -> None:
        controls = self.host.controls
        canvas.box((50, 30, 1180, 660), alpha=0.75, radius=18)
        canvas.text("Controls", (MIDDLE, 80), 46, GOLDEN)
        for x, heading in zip(_COLUMNS[1:], ("Keyboard", "Gamepad"), strict=True):
            canvas.text(heading, (x, 145), 20, FADED, align="left")
        for row, (what, commands, stick) in enumerate(_ROWS):
            y, keys = 190 + row * 44, [controls.key_labels(command) for command in commands]
            # First choices together, then the second ones: "R G B or 1 2 3".
            choices = (
                "  ".join(k[n] for k in keys if n < len(k)) for n in range(max(map(len, keys)))
            )
            buttons = stick or "  ".join(map(controls.button_label, commands))
            for x, words in zip(_COLUMNS, (what, "   or   ".join(choices), buttons), strict=True):
                canvas.text(words, (x, y), 22, align="left")
            if len(commands) == len(Color):
                for index, color in enumerate(Color):
                    draw_bean(canvas, color, 205 + index * 46, y, 42)
        note = f"Keys can be changed in {printable(self.host.settings.path)}"
        if controls.last_key:
            note += f"\nThe last key that you pressed is called {controls.last_key} there."
        canvas.text(note, (MIDDLE, 626), 19, FADED, wrap=1120)
