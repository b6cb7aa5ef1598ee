"""From walls and cells in turn, and the letters among them, to a draft."""

import functools
from collections.abc import Callable

import numpy as np

from libjaeger.errors import FormatError
from libjaeger.formats.read.draft import Draft
from libjaeger.formats.read.letters import Letters, Where, first_found
from libjaeger.grid import Cell, Direction
from libjaeger.labyrinth.lattice import around_cells, masks_of, outer_wall_at, place_of, wall_place
from libjaeger.labyrinth.validation import first_cell
from libjaeger.labyrinth.walls import Flags, each_side, open_floor


def draft_in_turn(
    solid: Flags, marked: Callable[[str], Flags], where: Where, usual: Letters, own: Letters
) -> Draft:
    """`marked` gives the places that hold any of some letters, and `where` names a place."""
    letters, floor = own.over(usual), ~solid[1::2, 1::2]
    own.check_found(marked)
    firm = own.start or ("S" if "S" in letters.start else "")
    entrance, door = _entrance(marked(firm), floor, where, firm[:1])
    starts = _cells_at(marked("" if entrance else first_found(letters.start, marked))) & floor
    ends = marked(letters.goal)
    goal = first_found(letters.goal, marked) if ends.any() else ""
    return Draft(
        masks=masks_of(solid) * floor,
        locate=lambda cell, side: where(*(wall_place(cell, side) if side else place_of(cell))),
        entrance=first_cell(starts) if starts.any() else entrance,
        door=door,
        goals=_cells_at(marked(goal)) & floor,
        goal_name=f"the goal {goal!r}",
        exits=frozenset(each_side(masks_of(~ends) & floor * ~open_floor(floor))),
    )


def _cells_at(marks: Flags) -> Flags:
    """A mark in an opening or a room's middle stands for the cells that it touches."""
    return functools.reduce(np.logical_or, around_cells(marks))


def _entrance(
    starts: Flags, floor: Flags, where: Where, letter: str
) -> tuple[Cell | None, Direction | None]:
    """An `S` in a cell marks the entrance, and one in the outer wall the door too."""
    entrance = door = None
    name = letter if letter.isalnum() else "start"
    for y, x in np.argwhere(starts)[:3].tolist():
        wall = outer_wall_at((y, x), floor)
        if wall is None and not y % 2 == x % 2 == 1:
            raise FormatError(f"{where(y, x)}: {name} must be in a cell or in the outer wall")
        cell, side = wall or (Cell(y // 2, x // 2), None)
        if entrance not in (None, cell) or (side and door):
            raise FormatError(f"{where(y, x)}: a second {name}; a labyrinth has one entrance")
        entrance, door = cell, side or door
    return entrance, door
