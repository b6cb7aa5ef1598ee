"""The opening screen."""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import TYPE_CHECKING

from jaeger_play.animation.effects import Effects
from jaeger_play.gameplay.live_game import LiveGame
from jaeger_play.gameplay.new_game import SIZES, NewGame
from jaeger_play.storage.scores import ScoresFile
from jaeger_play.ui.hud.style import FADED, GOLDEN, clock
from jaeger_play.ui.screens.help import Help
from jaeger_play.ui.screens.menu import Button, Dial, Menu, cycled
from jaeger_play.ui.screens.options import Options
from jaeger_play.ui.screens.screen import Host
from libjaeger import (
    Action,
    Color,
    Difficulty,
    Direction,
    Game,
    Ghoulie,
    Gold,
    Labyrinth,
    Mushroom,
    MushroomKind,
)

if TYPE_CHECKING:
    from jaeger_play.ui.hud.canvas import Canvas

_STORY = (
    "Crazy Baron Gert walled up his fortune in a labyrinth, and his cats with it. A hundred years "
    "on, Hedi slips in with a flashlight and a bottomless bag of jellybeans.\n\n"
    "The gold is still there. So are the cats."
)
_BLURBS = {
    Difficulty.EASY: "Few and patient Ghoulies, and a map of where you have been.",
    Difficulty.NORMAL: "No map: that is what the jellybeans are for.",
    Difficulty.HARD: "Many Ghoulies, quick and greedy. No map.",
}
_YAW = math.pi / 2 - 0.24


def _backdrop() -> Effects:
    labyrinth = Labyrinth([[2, 10, 10, 10, 8]], (0, 0), Direction.WEST)
    entities = (
        Ghoulie((0, 1), [Color.RED] * 3),
        Gold((0, 2), 8),
        Mushroom((0, 2), MushroomKind.GOOD),
    )
    game = Game(labyrinth, seed=3, entities=entities)
    game.step(Action.WAIT)
    live = LiveGame(game, None)
    effects = Effects(live)
    effects.settle(10)
    effects.update(2)
    effects.ghosts.spot = 1.16, 0.66
    live.pose.yaw, live.pose.pitch = _YAW, -0.12
    return effects


class Title(Menu):
    dimming = 1.0
    left, top = 66.0, 388.0
    row_height = 41.0

    def __init__(
        self,
        host: Host,
        new_game: NewGame,
        scores: ScoresFile,
        start_new: Callable[[], None],
        saved: LiveGame | None,
        resume: Callable[[LiveGame], None],
    ) -> None:
        super().__init__(host, _backdrop())
        self._new_game, self._scores, self._start_new = new_game, scores, start_new
        self._saved, self._resume = saved, resume
        self.moving = True
        # Enter continues the saved game, unless the command line asked for another.
        self.selected = int(saved is not None and not new_game.is_particular)

    def items(self) -> list[Button | Dial]:
        host, new_game = self.host, self._new_game
        items: list[Button | Dial] = [Button("New game", self._start_new, self._best())]
        if saved := self._saved:
            note = (
                f"{saved.game.hedi.gold} of {saved.total_gold} gold after {clock(saved.game.tick)}."
            )
            items.append(Button("Continue", lambda: self._resume(saved), note))
        difficulty = new_game.difficulty
        items.append(
            Dial("Difficulty", difficulty.value.title(), self._harder, _BLURBS[difficulty])
        )
        if new_game.size_is_open:
            note = "{} by {} cells.".format(*new_game.size)
            items.append(Dial("Labyrinth", SIZES[new_game.size], self._larger, note))
        return [
            *items,
            Button("Settings", lambda: host.go(Options(self))),
            Button("Controls", lambda: host.go(Help(self))),
            Button("Quit", host.quit),
        ]

    def _best(self) -> str:
        new_game = self._new_game
        best = self._scores.best(new_game.difficulty.value, new_game.size_name)
        return f"Your best: {best[0].gold} gold in {clock(best[0].ticks)}." if best else ""

    def _harder(self, by: int) -> None:
        self._new_game.difficulty = cycled(list(Difficulty), self._new_game.difficulty, by)
        self.host.settings.change(difficulty=self._new_game.difficulty)

    def _larger(self, by: int) -> None:
        self._new_game.size = cycled(list(SIZES), self._new_game.size, by)

    def update(self, seconds: float) -> None:
        self.moving = self.host.focused
        self.effects.update(seconds)
        self.effects.beam.yaw = math.pi / 2 + 0.12 + 0.05 * math.sin(self.effects.now * 0.7)

    def draw(self, canvas: Canvas) -> None:
        x = self.left + 22
        canvas.box(
            (
                canvas.left - 260,
                canvas.top - 260,
                1010 - canvas.left,
                520 + canvas.bottom - canvas.top,
            ),
            alpha=0.85,
            softness=260,
        )
        canvas.text("Jäger", (x - 4, 86), 104, GOLDEN, align="left", bold=True)
        canvas.text("The Hunt for Crazy Gert’s Gold", (x, 182), 29, align="left")
        canvas.text(_STORY, (x, 296), 20, FADED, align="left", wrap=490)
        super().draw(canvas)
