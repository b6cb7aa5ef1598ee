"""Whether text that nobody called a grid is safe to read as one."""

import numpy as np

from libjaeger.errors import FormatError
from libjaeger.formats.read.grids.grid import Grid
from libjaeger.formats.read.grids.text import blank_outside, find_text_grid
from libjaeger.formats.read.letters import Letters
from libjaeger.formats.read.pasted import NO_TABS, Pasted


def best_grid(pasted: Pasted, own: Letters) -> Grid | None:
    """A lost indent is put back only where that leaves a straight border."""
    first = None
    for readings in pasted.attempts():
        if pasted.is_quoted and readings == [pasted.text] != pasted.readings:
            continue
        grids = [grid for text in readings if (grid := find_text_grid(text, own))]
        differ = any(not np.array_equal(grid.codes, grids[0].codes) for grid in grids)
        if differ and pasted.has_inner_tabs:
            raise FormatError(f"this grid reads in several ways; {NO_TABS}")
        if grids and grids[0].is_straight:
            return grids[0]
        first = first or next(iter(grids), None)
    return first


def is_in_lines(grid: Grid) -> bool:
    """Whether it is a drawing in posts and walls, with a stray # or % in it."""
    return bool(grid.has("-|─│━┃═║").sum() > grid.has(grid.letters.wall).sum())


def is_complete(grid: Grid, own: Letters) -> bool:
    """Whether it has both ends or a whole border. If not, it may be a drawing that is cut off."""
    letters = own.over(grid.letters)
    both_ends = grid.has(letters.start).any() and grid.has(letters.goal).any()
    # A script has # and capitals too, but its lines are ragged, and mostly of other characters.
    if both_ends and (grid.is_straight or is_plain(grid)):
        return True
    return blank_outside(grid, own) is not None


def is_plain(grid: Grid) -> bool:
    """Whether it is lines of wall and floor, and not prose with a % in it."""
    return len(grid.codes) > 1 and bool(grid.has(grid.letters.wall + " .").mean() > 0.75)
