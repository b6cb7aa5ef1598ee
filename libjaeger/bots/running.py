"""Letting a bot play a game to its end, or to a limit."""

from collections.abc import Callable
from typing import SupportsIndex, TypeAlias

import attrs

from libjaeger.checks import instance_of, shown, whole_number
from libjaeger.errors import ArgumentError
from libjaeger.game.actions import Action, as_action
from libjaeger.game.events import (
    Event,
    GhoulieAppeased,
    GoldStolen,
    Refused,
)
from libjaeger.game.game import Game
from libjaeger.game.observation import Observation
from libjaeger.game.policies import Policies
from libjaeger.game.rules import Rules

Bot: TypeAlias = Callable[[Observation], Action | SupportsIndex]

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

    @property
    def score(self) -> int:
        """The gold that he got out with (T5): none if he is still inside."""
        return self.gold if self.escaped else 0


def run_bot(
    bot: Bot,
    *,
    seed: int,
    rows: int = 12,
    cols: int = 16,
    rules: Rules = _RULES,
    policies: Policies = _POLICIES,
    tick_limit: int = _TICK_LIMIT,
) -> Outcome:
    """`play_out` on the game that `Game.new` makes from these arguments."""
    game = Game.new(seed=seed, rows=rows, cols=cols, rules=rules, policies=policies)
    return play_out(bot, game, tick_limit=tick_limit)


def play_out(bot: Bot, game: Game, *, tick_limit: int = _TICK_LIMIT) -> Outcome:
    """Step the game with the bot's actions until Hedi leaves or the clock reaches the limit.

    Under realtime rules each action is followed by a WAIT for each tick that it would otherwise
    last, so the bot meets the same game, and the limit is sure to come.
    """
    if isinstance(bot, type):
        raise ArgumentError(f"bot must be an instance: {bot.__name__}(), not {bot.__name__}")
    if not callable(bot):
        raise ArgumentError(f"bot must be a callable that takes an Observation, not {shown(bot)}")
    instance_of("game", game, Game)
    tick_limit = whole_number("tick_limit", tick_limit)
    visited = {game.hedi.cell}
    actions = appeased = thefts = 0
    while not game.over and game.tick < tick_limit:
        events = _paced_step(game, as_action(bot(game.observe())))
        actions += 1
        visited.add(game.hedi.cell)
        for event in events:
            appeased += type(event) is GhoulieAppeased
            thefts += type(event) is GoldStolen
    return Outcome(
        seed=game.seed,
        escaped=game.over,
        gold=game.hedi.gold,
        total_gold=game.total_gold,
        ticks=game.tick,
        actions=actions,
        visited=len(visited),
        cells=game.labyrinth.rows * game.labyrinth.cols,
        appeased=appeased,
        thefts=thefts,
        digest=game.digest(),
    )


def _paced_step(game: Game, action: Action) -> tuple[Event, ...]:
    events, rules = game.step(action), game.rules
    if rules.realtime and action is not Action.WAIT and not game.over:
        for _ in range(1 if isinstance(events[0], Refused) else rules.duration(action)):
            events += game.step(Action.WAIT)
    return events
