"""Tiles to and from the arrays that other libraries use."""

import warnings
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from libjaeger.errors import ArgumentError, LabyrinthError, LabyrinthWarning
from libjaeger.grid import Cell, Direction, as_cell
from libjaeger.labyrinth.doors import plain_door
from libjaeger.labyrinth.rock import joined_part
from libjaeger.labyrinth.tiles import EAST, SOUTH
from libjaeger.labyrinth.validation import cell_name, check_on_floor, checked_flags, first_cell
from libjaeger.labyrinth.walls import Flags, Masks, each_side, open_floor

Wall: TypeAlias = tuple[Cell, Direction]

# In an array of walls and cells in turn, for each side, the places of that wall of every cell.
WALL_PLACES = {
    Direction.NORTH: np.s_[:-1:2, 1::2],
    Direction.EAST: np.s_[1::2, 2::2],
    Direction.SOUTH: np.s_[2::2, 1::2],
    Direction.WEST: np.s_[1::2, :-1:2],
}


def walls_of(tiles: Masks, gaps: list[Wall]) -> Flags:
    rows, cols = tiles.shape
    walls = np.ones((2 * rows + 1, 2 * cols + 1), np.bool_)
    walls[1::2, 1::2] = tiles == 0
    for side, places in WALL_PLACES.items():
        walls[places] = tiles & side.value == 0
    north, south = walls[1:-2:2, 2:-1:2], walls[3::2, 2:-1:2]
    west, east = walls[2:-1:2, 1:-2:2], walls[2:-1:2, 3::2]
    walls[2:-1:2, 2:-1:2] = north | south | west | east
    for cell, side in gaps:
        walls[WALL_PLACES[side]][cell] = False
    return walls


def read_walls(array: Any) -> tuple[Masks, Flags, list[Wall]]:
    """The tiles, the floor, and the gaps that lead to rock or off the grid, in reading order."""
    walls = checked_flags("walls", array, to_a_cell=2)
    if not (walls.shape[0] % 2 and walls.shape[1] % 2):
        raise ArgumentError(
            "walls and cells in turn make an odd number of rows and of columns, not "
            f"{walls.shape[0]}x{walls.shape[1]}; from_squares takes one cell to each element"
        )
    floor = ~walls[1::2, 1::2]
    opened = np.zeros(floor.shape, np.uint8)
    for side, places in WALL_PLACES.items():
        opened |= (floor & ~walls[places]) * np.uint8(side.value)
    tiles = opened & open_floor(floor)
    return tiles, floor, list(each_side(opened ^ tiles))


def from_floor(
    tiles: Masks, floor: Flags, gaps: list[Wall], start: Any, goal: Any
) -> dict[str, Any]:
    """The arguments of a `Labyrinth` of what can be reached."""
    start, goal = (None if cell is None else as_cell(cell) for cell in (start, goal))
    for name, cell in ("start", start), ("goal", goal):
        if cell is not None:
            check_on_floor(f"the {name}", cell, floor, LabyrinthError)
    kept = joined_part(tiles, start)
    if not kept.any():
        raise LabyrinthError(
            "there are no two open cells that join"
            if start is None
            else f"the start at {cell_name(start)} is walled in"
        )
    gaps = [gap for gap in gaps if kept[gap[0]]]
    if start is None:
        start = gaps[0][0] if gaps else first_cell(kept)
    if goal is not None and not kept[goal]:
        raise LabyrinthError(
            f"the goal at {cell_name(goal)} cannot be reached from the start at {cell_name(start)}"
        )
    if (lost := floor & ~kept).any():
        warnings.warn(
            f"{lost.sum():,} of {floor.sum():,} open cells cannot be reached, and are now rock; "
            f"the first is at {cell_name(first_cell(lost))}",
            LabyrinthWarning,
            stacklevel=3,
        )
    door = next((side for cell, side in gaps if cell == start), None)
    ways_out = (gap for gap in gaps if gap[0] != start and goal in (None, gap[0]))
    goal, way_out = next(ways_out, (goal, None))
    tiles = tiles * kept
    door = door or plain_door(tiles, start)
    return {"tiles": tiles, "entrance": start, "door": door, "goal": goal, "way_out": way_out}


def edges_of(tiles: Masks) -> NDArray[np.intp]:
    joins = np.argwhere(np.stack((tiles & EAST != 0, tiles & SOUTH != 0), axis=-1))
    cells, southward = joins[:, :2], joins[:, 2:]
    return np.stack((cells, cells + np.hstack((southward, 1 - southward))), axis=1)
