"""`Kit`: all that the window needs for one game. This one is for anybody's."""

import datetime
import textwrap
from collections.abc import Callable

from jaeger_play.gameplay.live_game import LiveGame
from jaeger_play.gameplay.new_game import NewGame
from jaeger_play.gameplay.playback import Script, unhurried
from jaeger_play.storage.scores import Score
from jaeger_play.storage.unfinished import Saved, kind_of
from jaeger_play.ui.hud.overlay import Overlay
from jaeger_play.ui.hud.words import as_words, wrapped
from jaeger_play.ui.presentation import Presentation
from jaeger_play.ui.screens.ending import Ending, WaysOn
from jaeger_play.ui.screens.menu import Button
from jaeger_play.ui.screens.pause import Exits
from jaeger_play.ui.screens.playing import Playing
from jaeger_play.ui.screens.screen import Screen
from jaeger_play.ui.screens.title_page import Lobby, TitlePage
from libjaeger import Game, Mod


class Kit:
    """A game of ours subclasses it. What needs no window is static, for pictures of a game.

    `name` stands on the opening screen. With a `flag`, and its `flag_help`, the command line can
    start the game. `mods` are needed to open its saves.
    """

    name = flag = flag_help = ""
    mods: tuple[Mod, ...] = ()
    presentation_class, playing_class, ending_class = Presentation, Playing, Ending
    another, same_again = "A new game", "This one again"

    def __init__(self, lobby: Lobby, keeps: bool) -> None:
        """Unless it `keeps` things, it reads and writes none of the player's records."""
        self.lobby, self.keeps = lobby, keeps
        self.next_game = self.new_game(None)

    @staticmethod
    def suits(live: LiveGame) -> bool:
        return True

    @staticmethod
    def new_game(seed: int | None) -> NewGame:
        return NewGame(seed)

    @staticmethod
    def demo(game: Game) -> Script:
        return unhurried(game)

    @staticmethod
    def remake(recorded: Game) -> Game | None:
        """The game that a recording must have begun as, if more than its seed says so."""
        return None

    def progress(self, game: Game) -> str:
        """How far an unfinished game has come, in a line."""
        words = ". ".join(as_words(line).rstrip(".") for line in game.hud())
        return textwrap.shorten(" ".join(wrapped(words, 200, 2)), 60) or "Go on where you left off."

    def in_place_of(self, game: Game) -> Saved | None:
        """An unfinished game that he must go on with, rather than start that one."""
        return None

    def playing(self, shown: Presentation, exits: Exits) -> Playing:
        return self.playing_class(self.lobby, shown, exits)

    def watched(self, shown: Presentation, ways_on: WaysOn) -> Screen:
        """The end screen of a game that leaves no record."""
        return self.ending_class(self.lobby, shown, ways_on)

    def ended(self, shown: Presentation, ways_on: WaysOn, counts: bool) -> Screen:
        """The game is over, or he gives it up. Keep its result, and return its end screen."""
        live, game = shown.live, shown.game
        screen = self.ending_class(self.lobby, shown, ways_on)
        screen.unfinished = "Given up"
        if counts and game.over and (game.score or game.ending == "escaped"):
            score = Score(
                gold=game.hedi.gold,
                score=game.score,
                total=live.total_gold,
                ticks=game.tick,
                difficulty=_league(live),
                size=live.size,
                seed=str(game.seed),
                date=datetime.date.today().isoformat(),
            )
            # An ending that he takes back and reaches again counts only if it is better.
            earlier = self.best(live) if live.skin.undo else ()
            same = (it for it in earlier if it.seed == score.seed and it.rank <= score.rank)
            screen.score = next(same, score)
            if screen.score is score:
                self.lobby.files.scores.add(score)
            screen.best = self.best(live)
        return screen

    def best(self, live: LiveGame) -> list[Score]:
        """A game that lays out its own levels may end in one of any size."""
        return self.lobby.files.best(_league(live), live.size if live.difficulty else None)

    def title_buttons(self, title: TitlePage) -> list[Button]:
        """What it adds to the opening screen, its own page first."""
        return []

    def records(self) -> Callable[[Overlay], None] | None:
        """What draws its page of the records."""
        return None


def _league(live: LiveGame) -> str:
    difficulty = live.difficulty.value if live.difficulty else "custom"
    return f"{difficulty} {kind_of(live.game)}".strip()
