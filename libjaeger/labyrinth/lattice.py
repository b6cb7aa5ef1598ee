"""The grid that all drawings share: posts, walls and cells, each with a place of its own.

A labyrinth of M by N has 2M+1 by 2N+1 places. Cell (row, col) is at (2*row + 1, 2*col + 1), its
four walls are next to that, and posts are where both numbers are even.
"""

from collections.abc import Iterator
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from libjaeger.grid import Cell, Direction
from libjaeger.labyrinth.arrays import WALL_PLACES
from libjaeger.labyrinth.walls import Flags, is_floor

Place: TypeAlias = tuple[int, int]

# Columns from one post to the next, in our own drawings of posts and walls.
PITCH = 4
# What rock is shaded with, in ASCII and in box drawing.
ROCK = ":░"


def place_of(cell: tuple[int, int]) -> Place:
    return 2 * cell[0] + 1, 2 * cell[1] + 1


def wall_place(cell: tuple[int, int], side: Direction) -> Place:
    y, x = place_of(cell)
    return y + side.drow, x + side.dcol


def outer_wall_at(place: Place, floor: Flags) -> tuple[Cell, Direction] | None:
    """The cell and side that a place stands for, if it is a wall with floor on one side only."""
    y, x = place
    sides = ((Cell((y - side.drow) // 2, (x - side.dcol) // 2), side) for side in Direction)
    walls = [wall for wall in sides if wall_place(*wall) == place and is_floor(wall[0], floor)]
    return walls[0] if len(walls) == 1 else None


def around_cells(places: Flags) -> Iterator[Flags]:
    """Nine views of rows by columns: each cell's own place, and the eight that touch it."""
    rows, cols = places.shape[0] // 2, places.shape[1] // 2
    return (places[y::2, x::2][:rows, :cols] for y in range(3) for x in range(3))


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
