"""A batch's state, as arrays of records.

Each game has a row of cells: its grid, flat, with a barred row above and below and a barred column
to the east, so that no look at a neighbour needs to test for an edge. A "place" is an index into
that row. A "way" is 0, 1, 2 or 3 for north, east, south or west, and its bit in a tile is 1 << way.
"""

from typing import Any, TypeAlias

import attrs
import numpy as np
from numpy.typing import NDArray

from libjaeger.batch.compiled.jit import inline
from libjaeger.game.rules import Rules

Struct: TypeAlias = Any  # One record. Compiled code reads its fields as attributes.
Array: TypeAlias = NDArray[Any]
# One game: its GAME, the SETUP, its CELLs, whether a Ghoulie could enter each, and its GHOULIEs.
# The flags lie apart from the cells so that a thousand games' worth stay in the processor's cache.
World: TypeAlias = tuple[Struct, Struct, Array, Array, Array]

NOBODY = -1  # In place of a Ghoulie's id.
GONE = 0  # The place of a Ghoulie that was appeased.
GOOD, BAD = 1, 2  # Kinds of mushroom. 0 is none.
WANDER, FLEE, CHASE = 0, 1, 2


def _record(**names_by_type: str) -> np.dtype[np.void]:
    fields = [(name, kind) for kind, names in names_by_type.items() for name in names.split()]
    return np.dtype(fields, align=True)


GAME = _record(
    u8="seed rng",
    # `met` is the id of the encounter's Ghoulie. `turn` is the lowest id whose turn it is in this
    # tick (G1), kept to spare a division.
    i8="tick steps held_until deadline place met turn",
    i4="entrance gold total_gold ghoulies floor",  # The last two are counts.
    i1="facing door held progress",
    b1="over given",
)
# A bean is 0 for none, or 1 plus its colour's number.
CELL = _record(i4="gold", i1="tile bean mushroom")
# A triple is three colours' numbers, two bits each, the first lowest.
GHOULIE = _record(i8="sated_until", i4="place triple")
# What all the games share. `full_purse` is the most gold that scattering could lay out.
SETUP = _record(
    i8=" ".join(attrs.fields_dict(Rules))
    + " rows cols width loop_percent calm repelled lured full_purse"
)

_DROW, _DCOL = np.array([-1, 0, 1, 0]), np.array([0, 1, 0, -1])


@inline
def stride(way: int, width: int) -> int:
    """What a step that way adds to a place."""
    step: int = _DROW[np.uint64(way)] * width + _DCOL[np.uint64(way)]
    return step


@inline
def color_of(triple: int, position: int) -> int:
    return triple >> 2 * position & 3
