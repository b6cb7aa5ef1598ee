"""The walls between cells, as arrays.

Cells are numbered row by row. Wall `c` is the east wall of cell `c`, and wall `cells + c` is its
south wall; so the numbers include the east and south edges of the grid, which are never opened.
"""

import functools
from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from libjaeger.grid import DIRECTIONS, Cell, Direction
from libjaeger.labyrinth.tiles import EAST, NORTH, SOUTH, WEST

Masks = NDArray[np.uint8]
Indices = NDArray[np.intp]
Flags = NDArray[np.bool_]
# A step to the next cell: the side it leaves by, what it adds to the cell's number, and the side
# it comes in by.
Way = tuple[int, int, int]


def is_floor(cell: Cell, floor: Flags) -> bool:
    """Whether the cell is on the grid, and is not rock."""
    rows, cols = floor.shape
    return 0 <= cell.row < rows and 0 <= cell.col < cols and bool(floor[cell])


def bounds(flags: Flags) -> tuple[slice, slice]:
    """The rows and columns of the smallest rectangle round all that is true. Something must be."""
    rows, cols = (np.flatnonzero(flags.any(axis=axis)) for axis in (1, 0))
    return slice(int(rows[0]), int(rows[-1]) + 1), slice(int(cols[0]), int(cols[-1]) + 1)


def rim(grid: NDArray[Any]) -> NDArray[Any]:
    """What lies on the edge, clockwise."""
    return np.concatenate([grid[0], grid[1:-1, -1], grid[-1, ::-1], grid[-2:0:-1, 0]])


def nearest(cell: Cell, flags: Flags) -> Cell:
    """The flagged cell nearest to any cell, however far off. Of several, the first, row by row."""
    cells = np.argwhere(flags)
    near = np.array([min(max(number, -(2**31)), 2**31) for number in cell])
    return Cell(*cells[abs(cells - near).sum(axis=1).argmin()].tolist())


def each_side(sides: Masks) -> Iterator[tuple[Cell, Direction]]:
    """Each side that is set in these masks, row by row and then clockwise from north."""
    for number in np.flatnonzero(sides).data:
        cell = Cell(*divmod(number, sides.shape[1]))
        mask = int(sides[cell])
        yield from ((cell, side) for side in DIRECTIONS if mask & side.value)


def inner_walls(rows: int, cols: int) -> Flags:
    """For each wall, whether it has a cell on both sides."""
    inner = np.ones((2, rows, cols), np.bool_)
    inner[0, :, -1] = inner[1, -1] = False
    return inner.ravel()


def seams(region: Indices, rows: int, cols: int) -> Flags:
    """For each wall, whether it parts two regions, given each cell's region."""
    parting = inner_walls(rows, cols)
    east, south = parting.reshape(2, -1)
    east[:-1] &= region[:-1] != region[1:]
    south[:-cols] &= region[:-cols] != region[cols:]
    return parting


def cells_beside(walls: Indices, rows: int, cols: int) -> tuple[Indices, Indices]:
    """The cell to the west or north of each wall, and the one to its east or south."""
    south = walls >= rows * cols
    before = walls - south * (rows * cols)
    return before, before + np.where(south, cols, 1)


def open_walls(tiles: Masks) -> Flags:
    """For each wall, whether it is open."""
    return np.stack((tiles & EAST != 0, tiles & SOUTH != 0)).ravel()


def tiles_from(opened: Flags, rows: int, cols: int) -> Masks:
    """The tiles that have just these walls open. They fit by construction (L3)."""
    east, south = opened.view(np.uint8).reshape(2, -1)
    tiles = east * np.uint8(EAST) | south * np.uint8(SOUTH)
    tiles[1:] |= east[:-1] * np.uint8(WEST)
    tiles[cols:] |= south[:-cols] * np.uint8(NORTH)
    return tiles.reshape(rows, cols)


def inner_sides(rows: int, cols: int) -> Masks:
    """For each cell, the mask of the sides that have a cell beyond them."""
    sides = np.full((rows, cols), NORTH | EAST | SOUTH | WEST, np.uint8)
    sides[0] -= NORTH
    sides[:, -1] -= EAST
    sides[-1] -= SOUTH
    sides[:, 0] -= WEST
    return sides


def sides_towards(where: Flags) -> Masks:
    """For each cell, the mask of the sides that have one of those cells beyond them."""
    ones, sides = where.view(np.uint8), np.zeros(where.shape, np.uint8)
    sides[1:] |= ones[:-1] * np.uint8(NORTH)
    sides[:, :-1] |= ones[:, 1:] * np.uint8(EAST)
    sides[:-1] |= ones[1:] * np.uint8(SOUTH)
    sides[:, 1:] |= ones[:, :-1] * np.uint8(WEST)
    return sides


def open_floor(floor: Flags) -> Masks:
    """The tiles of that floor with no wall left between two of its cells."""
    return sides_towards(floor) * floor


@functools.lru_cache(maxsize=16)
def ways(cols: int) -> tuple[tuple[Way, ...], ...]:
    """For each mask, the ways through its sides, clockwise from north."""
    every = (NORTH, -cols, SOUTH), (EAST, 1, WEST), (SOUTH, cols, NORTH), (WEST, -1, EAST)
    by_mask: list[tuple[Way, ...]] = [()]
    for way in every:  # Each side's bit doubles the table.
        by_mask += [(*others, way) for others in by_mask]
    return tuple(by_mask)
