"""Random play, and telling an even draw from a skewed one."""

import math
import random
from collections import Counter
from collections.abc import Collection, Hashable, Iterable, Iterator
from typing import Any

from libjaeger import Action, Cell
from tests.game.scenario import scenario

STAYING = [action for action in Action if action is not Action.LEAVE]


def random_actions(count: int, seed: int = 0) -> list[Action]:
    """None of them is LEAVE, so they never end a game."""
    draw = random.Random(seed).random  # The one method that is the same in every Python.
    return [STAYING[int(draw() * len(STAYING))] for _ in range(count)]


def first_moves(drawing: str, seeds: int = 200, **options: Any) -> Iterator[Cell]:
    """For each seed, where the scenario's Ghoulie 0 is after its first turn."""
    game = scenario(drawing, ghoulie_ticks=1, **options)
    for seed in range(seeds):
        twin = game.copy(seed=seed)
        twin.step(Action.WAIT)
        yield twin.ghoulies[0].cell


def assert_even(draws: Iterable[Hashable], possible: Collection[Hashable]) -> None:
    """Just the possible outcomes came up, each within four standard deviations of its share."""
    counts = Counter(draws)
    assert set(counts) == set(possible)
    share = 1 / len(possible)
    expected = counts.total() * share
    slack = 4 * math.sqrt(expected * (1 - share))
    assert all(abs(count - expected) <= slack for count in counts.values()), counts
