"""A replay or a demo. Neither has the save or the scores to touch."""

from __future__ import annotations

from typing import TYPE_CHECKING

from jaeger_play.gameplay.follow_camera import FollowCamera
from jaeger_play.gameplay.playback import Playback
from jaeger_play.games.descent.run_over import RunOver
from jaeger_play.input.commands import Command, Nav, Press
from jaeger_play.ui.hud.parts import caption
from jaeger_play.ui.presentation import Presentation
from jaeger_play.ui.screens.ending import Ending
from jaeger_play.ui.screens.menu import Button, Dial
from jaeger_play.ui.screens.screen import Host, Screen
from libjaeger.descent import is_descent, share_line

if TYPE_CHECKING:
    from jaeger_play.ui.hud.overlay import Overlay

_SPEEDS = (0.25, 0.5, 1, 2, 4, 8)


class Watching(Screen):
    def __init__(self, host: Host, playback: Playback) -> None:
        self.live = live = playback.begin()
        self._playback, self._presentation = playback, Presentation(live)
        super().__init__(host, self._presentation.effects)
        self._camera = FollowCamera(live)
        self._speed = _SPEEDS.index(1)
        self._since_the_end = 0.0
        self.moving = True
        for text, warning in playback.opening_remarks():
            host.report(text, warning=warning)

    def update(self, seconds: float) -> None:
        if not self.moving:
            return
        self._playback.run(seconds * _SPEEDS[self._speed])
        self._camera.update(seconds * _SPEEDS[self._speed])
        self._presentation.update(seconds * _SPEEDS[self._speed])
        self.host.cues += self._presentation.soundscape.take_cues()
        if self._playback.finished:
            self._since_the_end += seconds
            if self._since_the_end > 1 or self._presentation.game.over:
                self._end()

    def _end(self) -> None:
        host, live = self.host, self._presentation.live
        if complaint := self._playback.complaint():
            host.report(complaint)
        again = Button("Watch again", lambda: host.go(Watching(host, self._playback)))
        buttons: list[Button | Dial] = [again, Button("Quit", host.quit)]
        if is_descent(live.game):
            host.go(RunOver(host, self.effects, live, buttons, host.quit, share_line(live.game)))
        else:
            host.go(Ending(host, self.effects, live, buttons, host.quit))

    def press(self, press: Press) -> None:
        if press.nav is Nav.ACCEPT:
            self.moving = not self.moving
        elif press.nav in (Nav.RIGHT, Nav.UP):
            self._speed = min(self._speed + 1, len(_SPEEDS) - 1)
        elif press.nav in (Nav.LEFT, Nav.DOWN):
            self._speed = max(self._speed - 1, 0)
        elif press.nav is Nav.BACK:
            self.host.quit()
        elif press.command is Command.FLASHLIGHT:
            self.effects.flashlight = not self.effects.flashlight

    def draw(self, overlay: Overlay) -> None:
        self._presentation.draw(overlay, self.host.controls)
        pace = f"{_SPEEDS[self._speed]:g}×" if self.moving else "paused"
        status = f"{self._playback.title}   {pace}"
        caption(overlay, status, overlay.top + 40)
        keys = ("A", "B") if self.host.controls.on_gamepad else ("Space", "Esc")
        words = "{} pauses\nLeft, Right: speed\n{} quits".format(*keys)
        caption(overlay, words, overlay.bottom - 60, 19, x=overlay.right - 116, wrap=300)
