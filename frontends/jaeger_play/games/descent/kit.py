"""What the window needs for Descent."""

from collections.abc import Callable
from functools import partial

from jaeger_play.app.kit import Kit
from jaeger_play.gameplay.live_game import LiveGame
from jaeger_play.gameplay.playback import Script
from jaeger_play.games.descent.album.screen import Album
from jaeger_play.games.descent.daylight.screen import Homecoming
from jaeger_play.games.descent.new_run import NewRun
from jaeger_play.games.descent.playing import Descending
from jaeger_play.games.descent.presentation import DescentPresentation
from jaeger_play.games.descent.progress import Progress, day_of
from jaeger_play.games.descent.records import draw_records, place
from jaeger_play.games.descent.run_over import RunOver
from jaeger_play.games.descent.title import DescentTitle
from jaeger_play.storage.unfinished import Saved, kind_of
from jaeger_play.ui.hud.overlay import Overlay
from jaeger_play.ui.presentation import Presentation
from jaeger_play.ui.screens.ending import WaysOn
from jaeger_play.ui.screens.menu import Button
from jaeger_play.ui.screens.pause import Exits
from jaeger_play.ui.screens.playing import Playing
from jaeger_play.ui.screens.screen import Screen
from jaeger_play.ui.screens.title_page import TitlePage
from libjaeger import Game, Policies, Rules, clock
from libjaeger.bots import paced
from libjaeger.descent import MODS, Player, is_descent, new_game, share_line, status


def _is_plain(game: Game) -> bool:
    return is_descent(game) and len(game.mods) == 1 and game.policies == Policies()


class DescentKit(Kit):
    name, flag, flag_help = "Descent", "descent", "Start a run of Descent. It takes --seed."
    mods = MODS
    presentation_class = DescentPresentation
    another, same_again = "Go down again", "The same floors again"
    next_game: NewRun

    @staticmethod
    def suits(live: LiveGame) -> bool:
        return is_descent(live.game)

    @staticmethod
    def new_game(seed: int | None) -> NewRun:
        return NewRun(seed)

    @staticmethod
    def demo(game: Game) -> Script:
        return paced(Player("expert"), game)

    @staticmethod
    def remake(recorded: Game) -> Game | None:
        if not _is_plain(recorded):
            return None
        floor = status(recorded).first_floor
        fresh = new_game(recorded.seed, realtime=recorded.rules.realtime, first_floor=floor)
        mods = [mod.remade(recorded.memory(mod.name)) for mod in fresh.mods]
        return Game.new(seed=recorded.seed, rules=Rules(realtime=fresh.rules.realtime), mods=mods)

    def progress_file(self, game: Game | None = None) -> Progress:
        """A run with other code in it has records of its own."""
        name = "descent" if game is None or _is_plain(game) else f"progress-{kind_of(game)}"
        progress = self.lobby.files.records(name, Progress)
        progress.reload()
        return progress

    def progress(self, game: Game) -> str:
        now, day = status(game), day_of(game)
        where = f"Daily run of {day}, {place(now.floor)}" if day else place(now.floor).capitalize()
        return f"{where}, with {game.hedi.gold:,} gold and {clock(now.light_ticks)} of light."

    def in_place_of(self, game: Game) -> Saved | None:
        """His first try at a day's run counts, so no second one begins before it has ended."""
        if not (day := day_of(game)) or self.progress_file(game).daily(day):
            return None
        tries = (it for it in self.lobby.files.unfinished.listed() if is_descent(it.game))
        alike = (it for it in tries if (day_of(it.game), kind_of(it.game)) == (day, kind_of(game)))
        return next(alike, None)

    def playing(self, shown: Presentation, exits: Exits) -> Playing:
        progress = self.progress_file(shown.game) if self.keeps else None
        return Descending(self.lobby, shown, exits, progress)

    def watched(self, shown: Presentation, ways_on: WaysOn) -> Screen:
        return self._by_daylight(RunOver(self.lobby, shown, ways_on, share_line(shown.game)))

    def ended(self, shown: Presentation, ways_on: WaysOn, counts: bool) -> Screen:
        shown.live.step("give up")  # Which does nothing to one that has ended.
        if not counts:
            return self.watched(shown, ways_on)
        progress = self.progress_file(shown.game)
        record = progress.record(status(shown.game).first_floor)
        line = progress.add_run(shown.game).line
        return self._by_daylight(RunOver(self.lobby, shown, ways_on, line, record))

    def _by_daylight(self, tally: RunOver) -> Screen:
        """One who has brought the hoard up sees the epilogue first."""
        won = tally.shown.game.over and status(tally.shown.game).hoard
        return Homecoming(self.lobby, tally.shown, tally) if won else tally

    def title_buttons(self, title: TitlePage) -> list[Button]:
        def open_page() -> None:
            self.lobby.go(DescentTitle(title, self.next_game, self.progress_file(), _is_plain))

        return [
            Button(self.name, open_page, "Get rich or die trying."),
            Button(
                "Album",
                lambda: self.lobby.go(Album(title, self.progress_file())),
                "The cats that you have appeased, and the Baron’s diary.",
            ),
        ]

    def records(self) -> Callable[[Overlay], None]:
        return partial(draw_records, self.progress_file())


KIT = DescentKit
