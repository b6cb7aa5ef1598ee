"""The walls between cells, as arrays.

Cells are numbered row by row. Wall `c` is the east wall of cell `c`, and wall `cells + c` is its
south wall; so the numbers include the east and south edges of the grid, which are never opened.
"""

import numpy as np
from numpy.typing import NDArray

from libjaeger.labyrinth.tiles import EAST, NORTH, SOUTH, WEST

Masks = NDArray[np.uint8]
Indices = NDArray[np.intp]
Flags = NDArray[np.bool_]


def inner_walls(rows: int, cols: int) -> Flags:
    """For each wall, whether it has a cell on both sides."""
    inner = np.ones((2, rows, cols), np.bool_)
    inner[0, :, -1] = inner[1, -1] = False
    return inner.ravel()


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
