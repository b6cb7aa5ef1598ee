"""A replay or a demo. Neither has the save or the scores to touch."""

from __future__ import annotations

from typing import TYPE_CHECKING

from jaeger_play.gameplay.follow_camera import Glider
from jaeger_play.gameplay.playback import Performance
from jaeger_play.input.controls import Command, Nav, Press
from jaeger_play.ui.hud.hud import caption, draw_hud
from jaeger_play.ui.hud.style import FADED, clock
from jaeger_play.ui.presentation import Show
from jaeger_play.ui.screens.ending import Ending
from jaeger_play.ui.screens.menu import Button
from jaeger_play.ui.screens.screen import Screen

if TYPE_CHECKING:
    from jaeger_play.app.app import App
    from jaeger_play.ui.hud.canvas import Canvas

_SPEEDS = (0.25, 0.5, 1, 2, 4, 8)


class Watching(Screen):
    def __init__(self, app: App, performance: Performance) -> None:
        app.hunt = hunt = performance.begin()
        self._performance, self._show = performance, Show(hunt)
        super().__init__(app, self._show.stage)
        self._glider = Glider(hunt, performance.next_action)
        self._speed = _SPEEDS.index(1)
        self._since_the_end = 0.0
        self.moving = True

    def update(self, seconds: float) -> None:
        if not self.moving:
            return
        self._glider.update(seconds * _SPEEDS[self._speed])
        self._show.update(seconds * _SPEEDS[self._speed])
        self.app.cues += self._show.soundscape.take_cues()
        if self._performance.finished:
            self._since_the_end += seconds
            if self._since_the_end > 1:
                self._end()

    def _end(self) -> None:
        app, hunt = self.app, self._show.hunt
        if complaint := self._performance.complaint():
            app.report(complaint)
        again = Button("Watch again", lambda: app.go(Watching(app, self._performance)))
        app.go(Ending(app, self.stage, hunt, [again, Button("Quit", app.quit)], app.quit, []))

    def press(self, press: Press) -> None:
        if press.nav is Nav.ACCEPT:
            self.moving = not self.moving
        elif press.nav in (Nav.RIGHT, Nav.UP):
            self._speed = min(self._speed + 1, len(_SPEEDS) - 1)
        elif press.nav in (Nav.LEFT, Nav.DOWN):
            self._speed = max(self._speed - 1, 0)
        elif press.nav is Nav.BACK:
            self.app.quit()
        elif press.command is Command.FLASHLIGHT:
            self.stage.flashlight = not self.stage.flashlight

    def draw(self, canvas: Canvas) -> None:
        draw_hud(canvas, self._show, self.app.controls)
        pace = f"{_SPEEDS[self._speed]:g}×" if self.moving else "paused"
        status = f"{self._performance.title}   {clock(self._show.game.tick)}   {pace}"
        caption(canvas, status, canvas.top + 40)
        keys = ("A", "B") if self.app.controls.on_gamepad else ("Space", "Esc")
        words = "{} pauses\nLeft, Right: speed\n{} quits".format(*keys)
        canvas.text(
            words, (canvas.right - 24, canvas.bottom - 56), 19, FADED, align="right", wrap=300
        )
