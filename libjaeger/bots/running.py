"""Letting a bot play a game to its end, or to a limit."""

from collections.abc import Iterable

import attrs

from libjaeger.bots.pacing import Bot, checked_bot, with_waits
from libjaeger.checks import instance_of, whole_number
from libjaeger.game.events import (
    GhoulieAppeased,
    GoldStolen,
    LevelEntered,
)
from libjaeger.game.game import Game
from libjaeger.game.mods.mod import Mod
from libjaeger.game.player import ESCAPED
from libjaeger.game.policies import Policies
from libjaeger.game.rules import Rules
from libjaeger.game.ticks import check_duration

_TICK_LIMIT = 100_000
_RULES = Rules()
_POLICIES = Policies()


@attrs.frozen(kw_only=True)
class Outcome:
    """How a bot fared. Plain values only, so that it can be sent between processes."""

    seed: int
    escaped: bool
    gold: int
    total_gold: int
    ticks: int
    actions: int
    visited: int
    cells: int
    appeased: int
    thefts: int
    digest: str
    ending: str | None = None

    @property
    def score(self) -> int:
        """The gold that he got out with (T5): none if the game has not ended in escape."""
        return self.gold if self.escaped else 0


def run_bot(
    bot: Bot,
    *,
    seed: int,
    rows: int = 12,
    cols: int = 16,
    rules: Rules = _RULES,
    policies: Policies = _POLICIES,
    mods: Iterable[Mod] = (),
    tick_limit: int = _TICK_LIMIT,
) -> Outcome:
    """`play_out` on the game that `Game.new` makes from these arguments."""
    game = Game.new(seed=seed, rows=rows, cols=cols, rules=rules, policies=policies, mods=mods)
    return play_out(bot, game, tick_limit=tick_limit)


def play_out(bot: Bot, game: Game, *, tick_limit: int = _TICK_LIMIT) -> Outcome:
    """Step the game with the bot's actions until it ends or the clock reaches the limit.

    Under realtime rules the bot is `paced`, so the limit is sure to come. A mod's actions may
    take no time, so it also stops after as many of those as the limit has ticks.
    """
    checked_bot(bot)
    instance_of("game", game, Game)
    tick_limit = whole_number("tick_limit", tick_limit)
    tally = Tally(game)
    while not game.over and max(game.tick, tally.timeless) < tick_limit:
        tally.play(bot(game.observe()))
    return tally.outcome()


class Tally:
    """Steps a game with a bot's answers, and counts what an `Outcome` tells."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.timeless = self._actions = self._appeased = self._thefts = self._level = 0
        self._visited, self._cells = {(0, game.hedi.cell)}, int(game.labyrinth.floor.sum())

    def play(self, answer: object) -> None:
        game, before = self.game, self.game.tick
        for action in with_waits(answer, game):
            for event in game.step(action):
                self._appeased += type(event) is GhoulieAppeased
                self._thefts += type(event) is GoldStolen
                if type(event) is LevelEntered:
                    self._level += 1
                    self._cells += int(event.labyrinth.floor.sum())
            check_duration(action, game.ticks_owed)
        self._actions += 1
        self.timeless += game.tick == before
        self._visited.add((self._level, game.hedi.cell))

    def outcome(self) -> Outcome:
        game = self.game
        return Outcome(
            seed=game.seed,
            escaped=game.ending == ESCAPED,
            gold=game.hedi.gold,
            total_gold=game.total_gold,
            ticks=game.tick,
            actions=self._actions,
            visited=len(self._visited),
            cells=self._cells,
            appeased=self._appeased,
            thefts=self._thefts,
            digest=game.digest(),
            ending=game.ending,
        )
