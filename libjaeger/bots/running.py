"""Letting a bot play a game to its end, or to a limit."""

from collections import Counter
from collections.abc import Iterable

import attrs

from libjaeger.bots.pacing import Bot, checked_bot, with_waits
from libjaeger.checks import instance_of, whole_number
from libjaeger.game.events import GhoulieAppeased, GoldStolen, LevelEntered, Refused
from libjaeger.game.game import Game
from libjaeger.game.mods.mod import Mod
from libjaeger.game.player import ESCAPED
from libjaeger.game.policies import STOCK, Policies
from libjaeger.game.rules import Rules
from libjaeger.game.ticks import check_duration
from libjaeger.labyrinth import Labyrinth

# The reference bot needs a little over 3 walks for each cell, in each of up to 5 searches.
_WALKS_TO_A_CELL = 25
_MOST_LEVELS = 100  # That add to the limit, so that a game of endless levels is cut off too.
_RULES = Rules()


@attrs.frozen(kw_only=True)
class Outcome:
    """How a bot fared. Plain values only, so that it can be sent between processes.

    `score` is the game's. `ending` is None if the game was cut off. `gold` is what he carries, of
    `total_gold`. Of the bot's `actions`, some were `refused`. He `visited` so many of all the floor
    `cells`, `appeased` so many Ghoulies, and suffered so many `thefts`. `digest` is the last one.
    """

    seed: int
    score: int
    ending: str | None
    escaped: bool
    gold: int
    total_gold: int
    ticks: int
    actions: int
    refused: int
    visited: int
    cells: int
    appeased: int
    thefts: int
    digest: str


def run_bot(
    bot: Bot,
    *,
    seed: int,
    rows: int = 12,
    cols: int = 16,
    rules: Rules = _RULES,
    policies: Policies = STOCK,
    mods: Iterable[Mod] = (),
    tick_limit: int | None = None,
) -> Outcome:
    """`play_out` on the game that `Game.new` makes from these arguments."""
    game = Game.new(seed=seed, rows=rows, cols=cols, rules=rules, policies=policies, mods=mods)
    return play_out(bot, game, tick_limit=tick_limit)


def play_out(bot: Bot, game: Game, *, tick_limit: int | None = None) -> Outcome:
    """Step the game with the bot's actions until it ends or the clock reaches the limit.

    By default the limit is 25 walks (200 ticks) for each floor cell of the levels entered so far,
    and at least 100,000 ticks. Under realtime rules the bot is `paced`, so the limit is sure to
    come. Some actions take no time, so it also stops after as many of those as the limit has ticks.
    """
    checked_bot(bot)
    tally = Tally(instance_of("game", game, Game))
    tally.play_out(bot, checked_limit(tick_limit), least=100_000)
    return tally.outcome()


def checked_limit(tick_limit: int | None) -> int | None:
    return None if tick_limit is None else whole_number("tick_limit", tick_limit)


class Tally:
    """Steps a game with a bot's answers, and counts what an `Outcome` tells."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self._events: Counter[type] = Counter()
        self.actions = self._timeless = self._refused = self._cells = self._ample_ticks = 0
        self._visited = {(0, game.hedi.cell)}
        self._enter(game.labyrinth)

    def play_out(self, bot: Bot, tick_limit: int | None, *, least: int) -> None:
        """With no limit given, it is ample for the game's size, and no less than `least`."""
        game = self.game
        while not game.over:
            limit = max(least, self._ample_ticks) if tick_limit is None else tick_limit
            if max(game.tick, self._timeless) >= limit:
                break
            self.play(bot(game.observe()))

    def play(self, answer: object) -> None:
        game, before = self.game, self.game.tick
        for number, action in enumerate(with_waits(answer, game)):
            for event in game.step(action):
                self._events[type(event)] += 1
                if type(event) is LevelEntered:
                    self._enter(event.labyrinth)
                elif type(event) is Refused and number == 0:  # The WAITs are not the bot's.
                    self._refused += 1
            check_duration(action, game.ticks_owed)
        self.actions += 1
        if game.tick == before:
            self._timeless += 1
        self._visited.add((self._events[LevelEntered], game.hedi.cell))

    def _enter(self, labyrinth: Labyrinth) -> None:
        cells = int(labyrinth.floor.sum())
        self._cells += cells
        if self._events[LevelEntered] < _MOST_LEVELS:
            self._ample_ticks += cells * _WALKS_TO_A_CELL * self.game.rules.walk_ticks

    def outcome(self) -> Outcome:
        game = self.game
        return Outcome(
            seed=game.seed,
            score=game.score,
            ending=game.ending,
            escaped=game.ending == ESCAPED,
            gold=game.hedi.gold,
            total_gold=game.total_gold,
            ticks=game.tick,
            actions=self.actions,
            refused=self._refused,
            visited=len(self._visited),
            cells=self._cells,
            appeased=self._events[GhoulieAppeased],
            thefts=self._events[GoldStolen],
            digest=game.digest(),
        )
