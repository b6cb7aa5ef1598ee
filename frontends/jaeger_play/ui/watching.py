"""A replay or a demo. Neither has the save or the scores to touch."""

from collections.abc import Callable

from jaeger_play.gameplay.follow_camera import FollowCamera
from jaeger_play.gameplay.live_game import LiveGame
from jaeger_play.gameplay.playback import Playback
from jaeger_play.input.commands import Command, Nav, Press
from jaeger_play.ui.hud.overlay import Overlay
from jaeger_play.ui.hud.parts import caption
from jaeger_play.ui.presentation import Presentation
from jaeger_play.ui.screens.ending import WaysOn
from jaeger_play.ui.screens.menu import Button
from jaeger_play.ui.screens.screen import Host, Screen

_SPEEDS = (0.25, 0.5, 1, 2, 4, 8)


class Watching(Screen):
    def __init__(
        self,
        host: Host,
        playback: Playback,
        present: Callable[[LiveGame], Presentation],
        ending: Callable[[Presentation, WaysOn], Screen],
    ) -> None:
        self.live = playback.begin()
        super().__init__(host, present(self.live))
        self._playback, self._present, self._ending = playback, present, ending
        self._camera = self.shown.glide or FollowCamera(self.live)
        self._speed = _SPEEDS.index(1)
        self._since_the_end = 0.0
        self.moving = True
        for text, warning in playback.opening_remarks():
            host.report(text, warning=warning)

    def update(self, seconds: float) -> None:
        if not self.moving:
            return
        self._playback.run(seconds * _SPEEDS[self._speed], self.shown.is_choosing)
        ask, chosen = self.shown.game.ask, self._playback.chosen
        if ask and chosen in ask.answers:
            self.shown.hud.ask_panel.select(ask.answers.index(chosen))
        self._camera.update(seconds * _SPEEDS[self._speed])
        self.shown.update(seconds * _SPEEDS[self._speed])
        self.host.cues += self.shown.soundscape.take_cues()
        if self._playback.finished:
            self._since_the_end += seconds
            if self._since_the_end > 1 or self.shown.game.over:
                self._end()

    def _end(self) -> None:
        host, playback = self.host, self._playback
        if complaint := playback.complaint():
            host.report(complaint)

        def again() -> None:
            host.go(Watching(host, playback, self._present, self._ending))

        ways_on = WaysOn([Button("Watch again", again), Button("Quit", host.quit)], host.quit)
        host.go(self._ending(self.shown, ways_on))

    def press(self, press: Press) -> None:
        if press.nav is Nav.ACCEPT:
            self.moving, self.hushed = not self.moving, self.moving
        elif press.nav in (Nav.RIGHT, Nav.UP):
            self._speed = min(self._speed + 1, len(_SPEEDS) - 1)
        elif press.nav in (Nav.LEFT, Nav.DOWN):
            self._speed = max(self._speed - 1, 0)
        elif press.nav is Nav.BACK:
            self.host.quit()
        elif press.command is Command.FLASHLIGHT:
            self.effects.flashlight = not self.effects.flashlight

    def draw(self, overlay: Overlay) -> None:
        self.shown.draw(overlay, self.host.controls)
        pace = f"{_SPEEDS[self._speed]:g}×" if self.moving else "paused"
        status = f"{self._playback.title}   {pace}"
        caption(overlay, status, overlay.top + 40)
        keys = ("A", "B") if self.host.controls.on_gamepad else ("Space", "Esc")
        words = "{} pauses, Left and Right set the speed, {} quits".format(*keys)
        caption(overlay, words, overlay.top + 84, 17)
