"""The labyrinth as a building: where a pier stands, and where cells run together into a hall."""

import functools
from typing import NamedTuple

import numpy as np

from libjaeger import Cell, Direction, Labyrinth

_SIDES = tuple(Direction)


class CellShape(NamedTuple):
    """A corner goes by the side at whose left end it is: north's is the north-west one."""

    open_sides: tuple[Direction, ...]
    open_corners: tuple[Direction, ...]  # No wall touches these, so they have no pier.
    wide_sides: tuple[Direction, ...]  # With an open corner at either end, so with no arch.
    neighbors: tuple[tuple[int, int], ...]  # Rows and columns to the cells that it opens onto.

    @property
    def in_hall(self) -> bool:
        return bool(self.open_corners)


@functools.cache
def _shape(code: int) -> CellShape:
    sides = tuple(side for side in _SIDES if code & side.value)
    corners = tuple(side for side in _SIDES if code >> 4 & side.value)
    wide = tuple(side for side in _SIDES if side in corners or side.right in corners)
    steps = [(side.drow, side.dcol) for side in sides]
    steps += [(side.drow - side.dcol, side.dcol + side.drow) for side in corners]
    return CellShape(sides, corners, wide, tuple(steps))


class FloorPlan:
    """Quick answers about one labyrinth. Get it from `floor_plan`."""

    def __init__(self, labyrinth: Labyrinth) -> None:
        self._piers = labyrinth.to_walls()[::2, ::2].copy()
        free, codes = ~self._piers, labyrinth.tiles.copy()
        corners = free[:-1, :-1], free[:-1, 1:], free[1:, 1:], free[1:, :-1]
        for side, corner in zip(_SIDES, corners, strict=True):
            codes |= corner * np.uint8(side.value << 4)
        self._codes, self._cols = codes.tobytes(), labyrinth.cols
        self.hatch = labyrinth.hatch

    def shape(self, cell: Cell) -> CellShape:
        """Of a cell on the grid. Rock has no open side."""
        return _shape(self._codes[cell.row * self._cols + cell.col])

    def has_pier(self, x: int, z: int) -> bool:
        """Whether one stands where those grid lines cross."""
        return bool(self._piers[z, x])


@functools.lru_cache(maxsize=4)
def floor_plan(labyrinth: Labyrinth) -> FloorPlan:
    """Made once for each of the last few labyrinths."""
    return FloorPlan(labyrinth)


def exit_name(labyrinth: Labyrinth) -> str:
    """What the player is to look for."""
    return "hatch" if floor_plan(labyrinth).hatch else "door"
