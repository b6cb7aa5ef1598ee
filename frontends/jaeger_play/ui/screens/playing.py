"""The player in the labyrinth."""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import TYPE_CHECKING

from jaeger_play.animation.effects import Effects
from jaeger_play.gameplay.live_game import LiveGame
from jaeger_play.gameplay.movement import Movement
from jaeger_play.gameplay.pose import turn_between, yaw_of
from jaeger_play.input.controls import Command, Nav, Press
from jaeger_play.sound.soundscape import Cue
from jaeger_play.ui.captions import HINT_SECONDS, Hints
from jaeger_play.ui.hud.hud import caption, draw_hud
from jaeger_play.ui.hud.style import GHOSTLY, GOLDEN
from jaeger_play.ui.presentation import Presentation
from jaeger_play.ui.screens.help import Help
from jaeger_play.ui.screens.pause import LeaveEarly, Pause
from jaeger_play.ui.screens.screen import Host, Screen
from libjaeger import Action, Color

if TYPE_CHECKING:
    from jaeger_play.ui.hud.canvas import Canvas

_RADIANS_A_PIXEL = 0.0025
_ACTIONS = {
    Command[action.name]: action
    for action in (*map(Action.throw, Color), *map(Action.drop, Color), Action.EAT)
}


class Playing(Screen):
    moving = True
    holds_mouse = True

    def __init__(
        self,
        host: Host,
        live: LiveGame,
        on_escape: Callable[[LiveGame, Effects], None],
        to_title: Callable[[], None],
    ) -> None:
        self._presentation = Presentation(live)
        super().__init__(host, self._presentation.effects)
        self._live, self._game, self._movement = live, live.game, Movement(live)
        self.live, self._on_escape, self._to_title = live, on_escape, to_title
        self._hints = Hints(live, host.controls, host.settings.current.hints_seen, self._remember)

    def _remember(self, hint: str) -> None:
        self.host.settings.change(hints_seen=(*self.host.settings.current.hints_seen, hint))

    def update(self, seconds: float) -> None:
        push = self.host.controls.take_push()
        if self.host.settings.current.invert_y:
            push = push._replace(tilt=-push.tilt)
        self._movement.update(seconds, push)
        self._presentation.update(seconds)
        self._hints.update(seconds, ghoulie_near=bool(self._presentation.soundscape.threats()))
        self.host.cues += self._presentation.soundscape.take_cues()

    def look(self, right: float, up: float) -> None:
        settings = self.host.settings.current
        rate = _RADIANS_A_PIXEL * settings.mouse_speed / 100
        self._live.pose.look(right * rate, up * (-rate if settings.invert_y else rate))

    def press(self, press: Press) -> None:
        if press.command in _ACTIONS:
            self._live.step(_ACTIONS[press.command])
        elif press.command is Command.USE:
            self._use()
        elif press.command is Command.FLASHLIGHT:
            self.effects.flashlight = not self.effects.flashlight
            self.host.cues.append(Cue("click"))
        elif press.command is Command.HELP:
            self.host.go(Help(self))
        elif press.command is Command.PAUSE or press == Press(None, Nav.BACK):
            self.lose_focus()

    def lose_focus(self) -> None:
        self.host.go(Pause(self, self._to_title))

    def _usable(self) -> Action | None:
        game = self._game
        if game.refusal(Action.PICK_UP) is None:
            return Action.PICK_UP
        off = turn_between(self._live.pose.yaw, yaw_of(game.labyrinth.door))
        # A hatch is overhead, so it is within reach whichever way he looks.
        if game.refusal(Action.LEAVE) is None and (
            game.labyrinth.hatch or abs(off) < math.radians(55)
        ):
            return Action.LEAVE
        return None

    def _use(self) -> None:
        match self._usable():
            case Action.PICK_UP:
                self._live.step(Action.PICK_UP)
            case Action.LEAVE if self._game.gold:
                left = self._live.total_gold - self._game.hedi.gold
                self.host.go(LeaveEarly(self, left, self._leave))
            case Action.LEAVE:
                self._leave()
            case _ if self._game.refusal(Action.LEAVE) is None:
                self._presentation.messages.say("Face the door to leave.")
            case _:
                self._presentation.messages.say("No mushroom here to pick.")

    def _leave(self) -> None:
        if not self._live.step(Action.LEAVE):
            return
        self.host.cues += self._presentation.soundscape.take_cues()
        self._on_escape(self._live, self.effects)

    def draw(self, canvas: Canvas) -> None:
        controls, game = self.host.controls, self._game
        draw_hud(canvas, self._presentation, controls)
        offers = []
        if usable := self._usable():
            leave = "climb out by the hatch" if game.labyrinth.hatch else "leave the labyrinth"
            what = "pick the mushroom" if usable is Action.PICK_UP else leave
            offers.append(f"{controls.label(Command.USE)}: {what}")
        if not game.encounter and (bean := game.jellybeans.get(game.hedi.cell)):
            offers.append(f"{controls.label(Command.EAT)}: eat the {bean.color.value} bean")
        if offers:
            y = canvas.bottom - (270 if game.encounter else 36)
            caption(canvas, "      ".join(offers), y, 22, GOLDEN)
        if hint := self._hints.text:
            alpha = max(0.0, min(1.0, self._hints.age * 4, (HINT_SECONDS - self._hints.age) * 2))
            caption(canvas, hint, canvas.top + 66, 21, GHOSTLY, alpha=alpha, wrap=720)
