"""The two menus that interrupt a hunt."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from jaeger_play.input.controls import Command, Nav, Press
from jaeger_play.ui.hud.style import FADED, MIDDLE
from jaeger_play.ui.screens.help import Help
from jaeger_play.ui.screens.menu import Button, Dial, Menu
from jaeger_play.ui.screens.options import Options
from jaeger_play.ui.screens.screen import Screen

if TYPE_CHECKING:
    from jaeger_play.ui.hud.canvas import Canvas


class Interruption(Menu):
    def __init__(self, playing: Screen) -> None:
        super().__init__(playing.host, playing.effects)
        self._playing = playing

    def back(self) -> None:
        self.host.go(self._playing)


class Pause(Interruption):
    top = 260.0

    def __init__(self, playing: Screen, to_title: Callable[[], None]) -> None:
        super().__init__(playing)
        self._to_title = to_title

    def items(self) -> list[Button | Dial]:
        host = self.host
        return [
            Button("Resume", self.back),
            Button("Settings", lambda: host.go(Options(self))),
            Button("Controls", lambda: host.go(Help(self))),
            Button("Save and go to the title", self._to_title),
            Button("Save and quit", host.quit),
        ]

    def press(self, press: Press) -> None:
        if press.command is Command.HELP:
            self.host.go(Help(self))
        else:
            super().press(Press(None, Nav.BACK) if press.command is Command.PAUSE else press)

    def draw(self, canvas: Canvas) -> None:
        game = self.effects.game
        canvas.box((self.left - 30, 140, self.width + 60, 440), alpha=0.8, radius=18)
        self.heading(canvas, "Paused")
        super().draw(canvas)
        which = f"Seed {game.seed}, {game.labyrinth.rows}x{game.labyrinth.cols}"
        canvas.text(which, (MIDDLE, 540), 19, FADED)


class LeaveEarly(Interruption):
    top = 360.0

    def __init__(self, playing: Screen, gold_left: int, leave: Callable[[], None]) -> None:
        super().__init__(playing)
        self._gold_left, self._leave = gold_left, leave

    def items(self) -> list[Button | Dial]:
        return [Button("Leave", self._leave), Button("Keep hunting", self.back)]

    def press(self, press: Press) -> None:
        super().press(Press(None, Nav.ACCEPT) if press.command is Command.USE else press)

    def draw(self, canvas: Canvas) -> None:
        canvas.box((self.left - 70, 200, self.width + 140, 290), alpha=0.8, radius=18)
        canvas.text("Leave already?", (MIDDLE, 256), 42)
        canvas.text(f"{self._gold_left} gold still lies in the dark.", (MIDDLE, 316), 23, FADED)
        super().draw(canvas)
