"""The end screen: the tally, the map with his route, and the best scores."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from jaeger_play.animation.effects import Effects
from jaeger_play.gameplay.live_game import LiveGame
from jaeger_play.input.controls import Press
from jaeger_play.storage.scores import Score
from jaeger_play.ui.hud.maps import is_detailed, whole_map
from jaeger_play.ui.hud.style import FADED, GOLDEN, PARCHMENT, SLATE, clock
from jaeger_play.ui.screens.menu import Button, Dial, Menu
from jaeger_play.ui.screens.screen import Host
from libjaeger import printable

if TYPE_CHECKING:
    from jaeger_play.ui.hud.canvas import Canvas


_DAZZLE_SECONDS = 0.9
_DAYLIGHT = (255, 240, 205)


def verdict(live: LiveGame) -> str:
    gold, total = live.game.hedi.gold, live.total_gold
    if not live.game.over:
        return "Still inside"
    if gold == total:
        return "Every last coin!"
    if gold == 0:
        return "Out, empty-handed"
    return ("A few coins", "A fair haul", "A fortune!")[3 * gold // total]


class Ending(Menu):
    """`score` is this game's among `best`; a game that was only watched has none."""

    dimming = 0.0
    left, top, row_height = 50.0, 532.0, 40.0

    def __init__(
        self,
        host: Host,
        effects: Effects,
        live: LiveGame,
        buttons: list[Button | Dial],
        on_back: Callable[[], None],
        best: list[Score],
        score: Score | None = None,
    ) -> None:
        super().__init__(host, effects)
        self._live, self._buttons, self._best, self._score = live, buttons, best, score
        self._on_back = on_back
        self._dazzle = 1.0 if live.game.over else 0.0
        self.moving = True

    def update(self, seconds: float) -> None:
        self.moving = self._dazzle > 0  # So that one frame is drawn with none.
        self._dazzle = max(0.0, self._dazzle - seconds / _DAZZLE_SECONDS)

    def press(self, press: Press) -> None:
        # The key that opened the door would also choose here, and one tap too many is easy.
        if not self._dazzle:
            super().press(press)

    def back(self) -> None:
        self._on_back()

    def items(self) -> list[Button | Dial]:
        return self._buttons

    def draw(self, canvas: Canvas) -> None:
        live, game, x = self._live, self._live.game, self.left + 22
        canvas.text(verdict(live), (x, 72), 46, GOLDEN, align="left")
        difficulty = f", {live.difficulty.value}" if live.difficulty else ""
        facts = {
            "Gold": f"{game.hedi.gold} of {live.total_gold}",
            "Time": clock(game.tick),
            "Ghoulies appeased": str(live.appeased),
            "Size": live.size + difficulty,
            "Seed": str(game.seed),
        }
        for row, (name, value) in enumerate(facts.items()):
            canvas.text(name, (x, 142 + row * 36), 23, FADED, align="left")
            canvas.text(value, (x + 410, 142 + row * 36), 23, align="right")
        self._draw_best(canvas, x)
        canvas.box((560, 30, 670, 660), SLATE, 0.22, radius=18)
        canvas.picture(("map", live.key), partial(whole_map, live), (585, 36, 620, 620))
        dotted = game.gold and is_detailed(game.labyrinth)
        legend = "The line is your route" + ("; dots are gold left behind." if dotted else ".")
        canvas.text(legend, (895, 668), 19, FADED)
        super().draw(canvas)
        if self._dazzle:
            whole = canvas.left, canvas.top, canvas.right - canvas.left, canvas.bottom - canvas.top
            canvas.box(whole, _DAYLIGHT, 0.8 * self._dazzle**2, radius=0)

    def _draw_best(self, canvas: Canvas, x: float) -> None:
        if not self._best:
            return
        canvas.text("Best at this size and difficulty", (x, 342), 20, FADED, align="left")
        ranked = list(enumerate(self._best, 1))
        # This game is always shown, in the last line if it is not among the best.
        shown = ranked[:4] + ([r for r in ranked[4:] if r[1] is self._score] or ranked[4:5])
        for row, (place, score) in enumerate(shown):
            y, ink = 376 + row * 29, GOLDEN if score is self._score else PARCHMENT
            when = "just now" if score is self._score else printable(score.date[:10] or "?")
            canvas.text(f"{place}.  {score.gold} gold", (x, y), 21, ink, align="left")
            canvas.text(clock(score.ticks), (x + 250, y), 21, ink, align="right")
            canvas.text(when, (x + 410, y), 21, ink, align="right")
