"""The one reader for grids of squares, whatever file they came from."""

import attrs
import numpy as np

from libjaeger.checks import shown
from libjaeger.errors import FormatError
from libjaeger.formats.read.draft import Draft, check_size
from libjaeger.formats.read.grids.grid import Grid
from libjaeger.formats.read.in_turn import draft_in_turn
from libjaeger.formats.read.letters import Letters, first_found, unread_marks
from libjaeger.labyrinth.regions import regions
from libjaeger.labyrinth.validation import first_cell
from libjaeger.labyrinth.walls import (
    Flags,
    Masks,
    each_side,
    inner_sides,
    open_floor,
    sides_towards,
)


def read_grid(grid: Grid, own: Letters, squares: bool) -> Draft:
    """With `squares` each is a cell; without, walls and cells take turns."""
    asked, own = own, Letters(*map(grid.spelt, attrs.astuple(own)))
    letters = own.over(grid.letters)
    asked.check_found(lambda named: grid.has(grid.spelt(named)))
    known = (grid.floor or " .") + "".join(attrs.astuple(letters) + attrs.astuple(grid.letters)[1:])
    if grid.floor is not None and not asked.wall and (unknown := ~grid.has(known)).any():
        place = first_cell(unknown)
        fault = "could be wall or floor; name the walls with wall_letters (--wall-letters)"
        if len(grid.names) > 1 + max(4, unknown.size // 3):
            fault = "is one of too many different values for a grid of walls and floor"
        value = shown(grid.value(chr(grid.codes[place])))
        raise FormatError(f"{grid.where(*place)}: {value} {fault}")
    solid, corner = grid.has(letters.wall), grid.where(0, 0)
    rows, cols = solid.shape
    if not squares and not (rows % 2 and cols % 2):
        raise FormatError(
            f"{corner}: walls and cells in turn make an odd number of rows and of columns, not "
            f"{rows}x{cols}; squares=True (--squares) makes each square a cell"
        )
    check_size(*((rows, cols) if squares else (rows // 2, cols // 2)), corner)
    if squares:
        draft = _as_squares(grid, ~solid, letters)
    else:
        draft = draft_in_turn(solid, grid.has, grid.where, grid.letters, own)
    unread = {} if draft.entrance else unread_marks(grid.codes, known)
    unread = {grid.value(mark): count for mark, count in unread.items()}
    return attrs.evolve(draft, keeps_rock=True, unread=unread)


def _as_squares(grid: Grid, floor: Flags, letters: Letters) -> Draft:
    goal = first_found(letters.goal, grid.has)
    starts = grid.has(first_found(letters.start, grid.has))
    start = first_cell(starts) if starts.any() else None
    # Other letters are spawn points, of which a level may have many.
    if start and grid.codes[start] == ord("S") and starts.sum() > 1:
        second = np.argwhere(starts)[1].tolist()
        raise FormatError(f"{grid.where(*second)}: a second S; a labyrinth has one entrance")
    goals = grid.has(goal)
    if start:
        goals[start] = False  # One letter may stand for either end.
    gaps = _gaps(floor, starts | goals)
    before_goal = frozenset(each_side(gaps * (sides_towards(goals) != 0)))
    return Draft(
        masks=open_floor(floor) | gaps,
        exits=before_goal if len(before_goal) < np.count_nonzero(gaps) else frozenset(),
        locate=lambda cell, _: grid.where(*cell),
        entrance=start,
        goals=goals,
        goal_name=f"the goal {grid.value(goal)!r}",
        squares=True,
    )


def _gaps(floor: Flags, marked: Flags) -> Masks:
    """In a border that is mostly wall, one open side for each opening, or for each mark in it."""
    outward = 15 - inner_sides(*floor.shape)
    open_rim = floor & (outward != 0)
    if 3 * open_rim.sum() > np.count_nonzero(outward):
        return np.zeros_like(outward)
    cells = np.flatnonzero(open_rim)
    opening = regions(open_floor(open_rim))[0][cells]
    numbers, firsts = np.unique(opening, return_index=True)
    chosen = open_rim & marked
    chosen.flat[cells[firsts[~np.isin(numbers, opening[marked.flat[cells]])]]] = True
    sides: Masks = (outward & -outward) * chosen  # Of a corner's two, the first will do.
    return sides
