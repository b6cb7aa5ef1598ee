"""The grid that all drawings share: posts, walls and cells, each with a place of its own.

A labyrinth of M by N has 2M+1 by 2N+1 places. Cell (row, col) is at (2*row + 1, 2*col + 1), its
four walls are next to that, and posts are where both numbers are even.
"""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from libjaeger.grid import Cell, Direction
from libjaeger.labyrinth import Labyrinth
from libjaeger.labyrinth.arrays import WALL_PLACES
from libjaeger.labyrinth.walls import Flags

Place: TypeAlias = tuple[int, int]

# Columns from one post to the next, in our own drawings of posts and walls.
PITCH = 4


def place_of(cell: tuple[int, int]) -> Place:
    return 2 * cell[0] + 1, 2 * cell[1] + 1


def door_place(labyrinth: Labyrinth) -> Place:
    y, x = place_of(labyrinth.entrance)
    return y + labyrinth.door.drow, x + labyrinth.door.dcol


def outer_wall_at(place: Place, rows: int, cols: int) -> tuple[Cell, Direction] | None:
    """The cell and side that a wall's place stands for, if it is in the outer wall."""
    y, x = place
    if y in (0, 2 * rows):
        return Cell(min(y // 2, rows - 1), x // 2), Direction.SOUTH if y else Direction.NORTH
    if x in (0, 2 * cols):
        return Cell(y // 2, min(x // 2, cols - 1)), Direction.EAST if x else Direction.WEST
    return None


def solid_places(labyrinth: Labyrinth) -> Flags:
    """True at every post and wall. The door is a gap."""
    solid = np.ones((2 * labyrinth.rows + 1, 2 * labyrinth.cols + 1), bool)
    solid[1::2, 1::2] = False
    for side, walls in WALL_PLACES.items():
        solid[walls] = labyrinth.tiles & side.value == 0
    solid[door_place(labyrinth)] = False
    return solid


def masks_of(solid: Flags) -> NDArray[np.uint8]:
    """The open sides of each cell. A gap in the outer wall counts as one."""
    masks = np.zeros((solid.shape[0] // 2, solid.shape[1] // 2), np.uint8)
    for side, walls in WALL_PLACES.items():
        masks |= ~solid[walls] * np.uint8(side.value)
    return masks


def any_within(flags: Flags, lines: NDArray[np.intp], columns: NDArray[np.intp]) -> Flags:
    """The places with a flagged character, given where each begins and where the last ends."""
    places = flags[: lines[-1], : columns[-1]]
    for axis, edges in enumerate((lines, columns)):
        if len(edges) <= edges[-1]:  # Slow, and needless if each place is one character.
            places = np.logical_or.reduceat(places, edges[:-1], axis=axis)
    return places
