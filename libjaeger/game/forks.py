"""Where `copy(seed=...)` gave a game other random numbers, so that a replay can do the same."""

from __future__ import annotations

import math
from collections.abc import Mapping
from typing import NamedTuple


class Forks(NamedTuple):
    """A chain, the latest first, so that one more costs the same however many there are.

    `seeds` are by the number of steps taken. The earliest link has all those of the `Record`,
    which in a replay lie ahead of the game. Each later link has one.
    """

    seeds: Mapping[int, int]
    earlier: Forks | None = None

    def merged(self) -> dict[int, int]:
        """A fork makes void the earlier ones at its own step, and those that lay ahead of it."""
        later: dict[int, int] = {}
        link = self
        while link.earlier is not None:
            for step, seed in link.seeds.items():
                later.setdefault(step, seed)
            link = link.earlier
        first = min(later, default=math.inf)
        return {step: seed for step, seed in link.seeds.items() if step < first} | later
