"""The lift. The gate shuts, the clock stops, and he chooses."""

from jaeger_play.gameplay.live_game import LiveGame
from jaeger_play.games.descent.lift.panel import BANK, DESCEND, draw_lift, places
from jaeger_play.games.descent.lift.swap import draw_swap, rows
from jaeger_play.input.commands import Command, Nav, Press
from jaeger_play.sound.soundscape import Cue
from jaeger_play.ui.hud.overlay import Overlay
from jaeger_play.ui.hud.parts import shade, veil
from jaeger_play.ui.hud.style import FADED, MIDDLE, Box
from jaeger_play.ui.screens.pause import Exits, Pause
from jaeger_play.ui.screens.screen import Screen
from libjaeger.descent import status

_GATE_SECONDS, _PULL_SECONDS = 1.5, 0.9


class InTheLift(Screen):
    moving = True
    notice_area = 640.0, 30.0, 430.0

    def __init__(self, playing: Screen, live: LiveGame, exits: Exits, record: int | None) -> None:
        super().__init__(playing.host, playing.shown)
        self.live = self._live = live
        self._playing, self._exits, self._record = playing, exits, record
        lift = status(live.game).lift
        assert lift
        self._places = places(lift)
        self._down = [it for it in self._places if it != BANK and live.game.refusal(it) is None]
        self.focus = next(iter(self._down), BANK)
        self._leaving: int | None = None  # The held charm in hand, while he picks one to leave.
        self._age = 0.0
        self._pulled_at: float | None = None

    @property
    def _pull(self) -> float:
        return 0 if self._pulled_at is None else (self._age - self._pulled_at) / _PULL_SECONDS

    @property
    def _open_to_choice(self) -> bool:
        """Not while the gate shuts: the key that shut it would choose too."""
        return self._age >= _GATE_SECONDS and self._pulled_at is None

    def update(self, seconds: float) -> None:
        self._age += seconds
        self.effects.update(seconds)
        if self._pull >= 1:
            self._live.step(self.focus)
            self.host.go(self._playing)
            self._playing.update(0)

    def press(self, press: Press) -> None:
        if self._leaving is not None:
            self._pick_one_to_leave(press, self._leaving)
            return
        if (
            self._pulled_at is None
            and (press.nav is Nav.BACK or press.command is Command.PAUSE)
            and press.nav is not Nav.ACCEPT
        ):
            self.host.go(Pause(self, self._exits))
        if not self._open_to_choice:
            return
        down = self._down
        match press.nav:
            case Nav.LEFT:
                self.focus = BANK
            case Nav.RIGHT if down and self.focus == BANK:
                self.focus = down[-1]
            case Nav.UP | Nav.DOWN if down:
                place = down.index(DESCEND if self.focus == BANK else self.focus)
                place += 1 if press.nav is Nav.DOWN else -1
                self.focus = down[min(max(place, 0), len(down) - 1)]
            case Nav.ACCEPT:
                self._choose()
            case _:
                return
        self.host.cues.append(Cue("click"))

    def _choose(self) -> None:
        if self.focus in (BANK, DESCEND):
            self._pulled_at = self._age
            self.host.cues.append(Cue("lever"))
            return
        self._live.step(self.focus)
        now = status(self._live.game)
        if now.lift and now.lift.leaving:
            self._leaving = now.charms.index(now.lift.leaving)
        elif now.lift and now.lift.chosen:
            self.focus = DESCEND

    def _pick_one_to_leave(self, press: Press, place: int) -> None:
        game = self._live.game
        held = status(game).charms
        match press.nav:
            case Nav.UP | Nav.DOWN:
                self._leaving = (place + (1 if press.nav is Nav.DOWN else -1)) % len(held)
            case Nav.ACCEPT:
                while (lift := status(game).lift) and lift.leaving != held[place]:
                    self._live.step("swap")
                self._leaving, self.focus = None, DESCEND
            case Nav.BACK:
                self._live.step(self.focus)  # Which puts the new one back.
                self._leaving = None
            case _:
                return
        self.host.cues.append(Cue("click"))

    def point(self, x: float, y: float, *, click: bool) -> None:
        def under(box: Box) -> bool:
            return 0 <= x - box[0] <= box[2] and 0 <= y - box[1] <= box[3]

        if self._leaving is not None:
            boxes = rows(len(status(self._live.game).charms))
            if (row := next((n for n, box in enumerate(boxes) if under(box)), None)) is not None:
                self._leaving = row
            if click:
                self.press(Press(None, Nav.BACK if row is None else Nav.ACCEPT))
            return
        for action in [BANK, *self._down] if self._open_to_choice else []:
            if under(self._places[action]):
                self.focus = action
                if click:
                    self.press(Press(None, Nav.ACCEPT))

    def draw(self, overlay: Overlay) -> None:
        game = self._live.game
        if self._age < _GATE_SECONDS or not (now := status(game)).lift:
            return
        accept, back = ("A", "B") if self.host.controls.on_gamepad else ("Enter", "Esc")
        words = f"The arrows choose, and {accept} decides. No light is used while you think."
        if self._leaving is not None and now.lift.chosen:
            draw_swap(overlay, now.lift.chosen, now.charms, self._leaving)
            words = f"{accept} leaves that one in the lift. {back} keeps them all."
        else:
            draw_lift(overlay, game, now, self._record, self.focus, min(1, 2 * self._pull))
        shade(overlay, (MIDDLE - 320, 697, 640, 30))
        overlay.text(words, (MIDDLE, 705), 16, FADED)
        if self._pull > 0.5:
            veil(overlay, (0, 0, 0), 2 * self._pull - 1)
