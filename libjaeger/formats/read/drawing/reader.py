"""From a drawing in any style to its masks and its way in."""

import string

import attrs
import numpy as np

from libjaeger.formats.read.draft import Draft
from libjaeger.formats.read.drawing.blocks import read_blocks
from libjaeger.formats.read.drawing.char_grid import (
    BLOCKS,
    EXITS,
    POSTS,
    START,
    Lattice,
    Page,
)
from libjaeger.formats.read.drawing.posts import read_posts
from libjaeger.formats.read.in_turn import draft_in_turn
from libjaeger.formats.read.letters import Letters, unread_marks
from libjaeger.labyrinth.arrays import WALL_PLACES
from libjaeger.labyrinth.lattice import ROCK
from libjaeger.labyrinth.walls import Flags

_LETTERS = Letters(start=START + "AP@", goal="EBG")
_NO_START = " .·•-" + ROCK + string.digits + _LETTERS.goal + _LETTERS.start
_MOST_MARKS = 8  # More kinds than these are labels of the cells.
# Beside one of these a letter is part of a label. Our own marks share a cell with S and E.
_LABEL = "".join(sorted(set(string.ascii_letters + string.digits) - set("SEGmrgb")))


def read_drawing(page: Page, own: Letters) -> Draft:
    return read_lattice(read_blocks(page) if page.style in BLOCKS else read_posts(page), own)


def read_lattice(lattice: Lattice, own: Letters) -> Draft:
    _refuse_missing_wall(lattice)
    _refuse_doubtful_opening(lattice)
    page = lattice.page
    in_label = np.zeros(page.codes.shape, np.bool_)
    if page.style == POSTS:
        label = page.has(_LABEL)
        in_label[:, 1:] |= label[:, :-1]
        in_label[:, :-1] |= label[:, 1:]

    def marked(letters: str) -> Flags:
        if not (found := page.has(letters)).any():
            return np.zeros_like(lattice.solid)
        return lattice.any_of(found if letters == START else found & ~in_label)

    draft = draft_in_turn(lattice.solid, marked, lattice.where, _LETTERS, own)
    if not draft.entrance:
        down, across = (
            np.repeat(np.arange(len(it) - 1) % 2 == 1, np.diff(it))
            for it in (lattice.lines, lattice.columns)
        )
        in_cells = np.where(in_label, ord(" "), page.codes)[np.ix_(down, across)]
        unread = unread_marks(in_cells, page.style + own.goal + _NO_START)
        draft = attrs.evolve(draft, unread=unread if len(unread) <= _MOST_MARKS else {})
    return attrs.evolve(draft, doubts=lattice.doubts, drawn=True)


def _refuse_missing_wall(lattice: Lattice) -> None:
    """A few gaps are doors. Many mean that this is an inner wall, and the rest is lost."""
    solid = lattice.solid
    y, x = np.broadcast_arrays(*np.ogrid[: solid.shape[0], : solid.shape[1]])
    sides: dict[str, tuple[int | slice, int | slice]] = {
        "top": np.s_[0, 1::2],
        "bottom": np.s_[-1, 1::2],
        "west": np.s_[1::2, 0],
        "east": np.s_[1::2, -1],
    }
    gaps = {name: int((~solid[side]).sum()) for name, side in sides.items()}
    for name, side in sides.items():
        # Files are cut off at the bottom, so there two gaps pass only as the way in and out.
        doors = 1 if name == "bottom" and sum(gaps.values()) > 2 else 2
        if gaps[name] > max(doors, len(solid[side]) // 4):
            first = solid[side].argmin()
            problem = f"the {name} wall has {gaps[name]} gaps; is the drawing cut off?"
            raise lattice.error(y[side][first], x[side][first], problem)


def _refuse_doubtful_opening(lattice: Lattice) -> None:
    """Marks in an opening are a route if the cells beside it have them too. Else, who knows?"""
    page = lattice.page
    problem = "this could be a wall or a route; draw a wall like the others, or leave a gap"
    stars = lattice.any_of(page.has("*"))
    doubtful = stars & _beside(~lattice.any_of(~page.has(" ")))
    if page.style == POSTS and lattice.columns[2] > 2:
        filled = ~lattice.any_of(page.has(" " + START + EXITS))
        doubtful[::2] |= (filled & _beside(~filled))[::2]
    lattice.refuse_first(doubtful & ~lattice.solid, problem)


def _beside(flags: Flags) -> Flags:
    """The places of the walls of those cells that are flagged."""
    cells, walls = flags[1::2, 1::2], np.zeros_like(flags)
    for side in WALL_PLACES.values():
        walls[side] |= cells
    return walls
