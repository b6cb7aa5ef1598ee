"""From a drawing in any style to its masks and its way in."""

import string

import attrs
import numpy as np

from libjaeger.errors import FormatError
from libjaeger.formats.read.draft import Draft
from libjaeger.formats.read.drawing.blocks import read_blocks
from libjaeger.formats.read.drawing.char_grid import BLOCKS, EXITS, POSTS, START, Lattice
from libjaeger.formats.read.drawing.locate import find_drawing
from libjaeger.formats.read.drawing.posts import read_posts
from libjaeger.formats.read.drawing.shaded import read_shaded
from libjaeger.formats.read.drawing.underscores import find_underscores
from libjaeger.formats.read.in_turn import draft_in_turn
from libjaeger.formats.read.letters import Letters, unread_marks
from libjaeger.labyrinth.arrays import WALL_PLACES
from libjaeger.labyrinth.lattice import ROCK
from libjaeger.labyrinth.walls import Flags, rim

_LETTERS = Letters(start=START + "AP@", goal="EBG")
_NO_START = " .·•-" + ROCK + _LETTERS.goal + _LETTERS.start
_MOST_MARKS = 8  # More kinds than these are labels of the cells.
# Beside one of these a letter is part of a label. Our own marks share a cell with S and E.
_LABEL = "".join(sorted(set(string.ascii_letters + string.digits) - set("SEGmrgb")))


def read_any_drawing(text: str, own: Letters, *, blocks: bool = True) -> Draft | None:
    """None if nothing looks drawn. Without `blocks`, those are left to be read as squares."""
    if lattice := read_shaded(text):
        wanted = blocks or lattice.page.style not in BLOCKS
        return attrs.evolve(_draft(lattice, own), keeps_rock=True) if wanted else None
    try:
        if (page := find_drawing(text)) and (blocks or page.style not in BLOCKS):
            return _draft(read_blocks(page) if page.style in BLOCKS else read_posts(page), own)
    except FormatError:
        if not find_underscores(text):
            raise
    page = find_underscores(text)
    return attrs.evolve(_draft(read_posts(page), own), keeps_rock=True) if page else None


def _draft(lattice: Lattice, own: Letters) -> Draft:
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
        # A digit is taken for a label if there are others, or a gap to start from.
        numbers = "" if rim(lattice.solid).all() and not in_label.any() else string.digits
        unread = unread_marks(in_cells, page.style + own.goal + _NO_START + numbers)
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
