"""What the window needs for the classic hunt."""

from collections.abc import Callable

from jaeger_options.order import Order
from jaeger_play.app.kit import Kit
from jaeger_play.gameplay.live_game import LiveGame
from jaeger_play.games.classic.new_hunt import NewHunt
from jaeger_play.games.classic.playing import Hunting, HuntPresentation
from jaeger_play.games.classic.title import ClassicTitle
from jaeger_play.ui.hud.overlay import Overlay
from jaeger_play.ui.screens.ending import Ending
from jaeger_play.ui.screens.menu import Button
from jaeger_play.ui.screens.records import table
from jaeger_play.ui.screens.title_page import TitlePage
from libjaeger import Action, Difficulty, Game
from libjaeger.checks import clock


class HuntOver(Ending):
    def _verdict(self, ending: str) -> str:
        gold, total = self._live.game.hedi.gold, self._live.total_gold
        if ending != "escaped":
            return super()._verdict(ending)
        if gold == total:
            return "Every last coin!"
        if gold == 0:
            return "Out, empty-handed"
        return ("A few coins", "A fair haul", "A fortune!")[3 * gold // total]


class Classic(Kit):
    name, another = "The classic hunt", "A new labyrinth"
    presentation_class, playing_class, ending_class = HuntPresentation, Hunting, HuntOver
    next_game: NewHunt

    @staticmethod
    def suits(live: LiveGame) -> bool:
        """A mod that does not speak of a game of its own only adds to the hunt."""
        speaks = any(mod.title or mod.intro or mod.endings for mod in live.game.mods)
        return not speaks and live.scenery is None and Action.LEAVE in live.game.actions

    @staticmethod
    def new_game(seed: int | None) -> NewHunt:
        return NewHunt(Order(seed=seed), Difficulty.NORMAL)

    def progress(self, game: Game) -> str:
        gold = f"{game.hedi.gold:,} of {game.total_gold:,} gold"
        return f"A hunt, with {gold} after {clock(game.tick)}."

    def title_buttons(self, title: TitlePage) -> list[Button]:
        def open_page() -> None:
            self.lobby.go(ClassicTitle(title, self.next_game))

        return [Button(self.name, open_page, "One labyrinth, and no way to die.")]

    def records(self) -> Callable[[Overlay], None]:
        scores = self.lobby.files.scores
        leagues = dict.fromkeys((it.difficulty, it.size) for it in reversed(scores.rows))
        best, latest = (
            [(it.words, f"{it.size} {it.difficulty}", clock(it.ticks), it.date) for it in some]
            for some in ([scores.best(*it)[0] for it in list(leagues)[:15]], scores.rows[:-16:-1])
        )

        def draw(overlay: Overlay) -> None:
            table(overlay, (50, 110, 556), "Best at each size and difficulty", best)
            table(overlay, (650, 110, 556), "Latest", latest)

        return draw


KIT = Classic
