"""The classic hunt's page of the opening screen."""

from functools import partial

from jaeger_play.games.classic.new_hunt import SIZES, NewHunt
from jaeger_play.storage.unfinished import kind_of
from jaeger_play.ui.screens.menu import Button, Dial, SeedDial, cycled
from jaeger_play.ui.screens.title_page import Subpage, TitlePage
from libjaeger import Difficulty
from libjaeger.checks import clock

_BLURBS = {
    Difficulty.EASY: "Few and patient Ghoulies, and a map of what you have seen.",
    Difficulty.NORMAL: "No map: that is what the jellybeans are for.",
    Difficulty.HARD: "Many Ghoulies, quick and greedy. No map.",
}


class ClassicTitle(Subpage):
    subtitle = "The classic hunt"

    def __init__(self, parent: TitlePage, new_game: NewHunt) -> None:
        super().__init__(parent)
        self._new_game, self._seed = new_game, SeedDial(new_game)
        self._continuations = self.continuations(lambda game: not kind_of(game))
        self.story = new_game.origin or self.story
        # Enter continues the saved game, unless the command line asked for another.
        self.selected = 1 if self._continuations and not new_game.is_particular else 0

    def items(self) -> list[Button | Dial]:
        new_game = self._new_game
        start = Button("New game", partial(self.lobby.start, new_game), self._best())
        items: list[Button | Dial] = [start, *self._continuations]
        difficulty = new_game.difficulty
        items.append(
            Dial("Difficulty", difficulty.value.title(), self._harder, _BLURBS[difficulty])
        )
        if new_game.size_is_open:
            note = "{} by {} cells.".format(*new_game.size)
            items.append(Dial("Labyrinth", SIZES[new_game.size], self._larger, note))
        return [*items, self._seed.item(), Button("Back", self.back)]

    def _best(self) -> str:
        new_game = self._new_game
        best = self.lobby.files.scores.best(new_game.difficulty.value, new_game.size_name)
        return f"Your best: {best[0].gold} gold in {clock(best[0].ticks)}." if best else ""

    def _harder(self, by: int) -> None:
        self._new_game.difficulty = cycled(list(Difficulty), self._new_game.difficulty, by)
        self.host.settings.change(difficulty=self._new_game.difficulty)

    def _larger(self, by: int) -> None:
        self._new_game.size = cycled(list(SIZES), self._new_game.size, by)
