"""Which seed each episode has.

Each episode draws a lot: the seed given to `reset`, or else the one after the last. The lot is the
game's seed, unless there is a pool for it to choose from.
"""

import sys
from collections.abc import Iterable, Sequence
from typing import Any, TypeVar, cast

import numpy as np
from numpy.typing import NDArray

from libjaeger import MAX_SEED, ArgumentError
from libjaeger.checks import checked_seed, shown

Lots = TypeVar("Lots", int, NDArray[np.uint64])


def lot_after(lot: Lots) -> Lots:
    """This sequence passes through every seed, and numpy can follow many at once."""
    following: Any = lot * 6364136223846793005 + 1442695040888963407
    return cast(Lots, following & MAX_SEED)


class Pool:
    """A range is kept as it is, so it may be vast."""

    def __init__(self, seeds: Any) -> None:
        if not isinstance(seeds, Iterable) or getattr(seeds, "ndim", 1) != 1:
            raise ArgumentError(f"seeds must be a list, such as range(100), not {shown(seeds)}")
        self._seeds: Sequence[int] = (
            seeds if isinstance(seeds, range) else tuple(map(checked_seed, seeds))
        )
        if not self._seeds or self._seeds[sys.maxsize :]:
            raise ArgumentError(f"seeds must hold from 1 to {sys.maxsize:,} seeds")
        for end in self._seeds[0], self._seeds[-1]:
            checked_seed(end)
        self._members = seeds if isinstance(seeds, range) else frozenset(self._seeds)

    def seed_for(self, lot: int) -> int:
        if lot in self._members:
            return lot
        # The low bits of successive lots run in a short cycle, so mix the high ones in.
        return self._seeds[(lot ^ lot >> 32) % len(self._seeds)]
