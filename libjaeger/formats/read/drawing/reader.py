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
from libjaeger.labyrinth.lattice import ROCK
from libjaeger.labyrinth.walls import Flags, rim, sides_towards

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
        found = page.has(letters) & (letters == START or ~in_label)
        return lattice.any_of(found) if found.any() else np.zeros_like(lattice.solid)

    draft = draft_in_turn(lattice.solid, marked, lattice.where, _LETTERS, own)
    if not draft.entrance:
        y, x = lattice.places
        in_cells = np.where(in_label, ord(" "), page.codes)[(y % 2 == 1) & (x % 2 == 1)]
        # A digit is taken for a label if there are others, or a gap to start from.
        numbers = "" if rim(lattice.solid).all() and not in_label.any() else string.digits
        unread = unread_marks(in_cells, page.style + own.goal + _NO_START + numbers)
        draft = attrs.evolve(draft, unread=unread if len(unread) <= _MOST_MARKS else {})
    return attrs.evolve(draft, doubts=lattice.doubts)


def _refuse_missing_wall(lattice: Lattice) -> None:
    """A few gaps are doors. Many mean that this is an inner wall, and the rest is lost."""
    y, x = np.ogrid[: len(lattice.solid), : lattice.solid.shape[1]]
    gaps = ~lattice.solid & (y % 2 != x % 2)
    sides = {"top": y == 0, "bottom": y == y.max(), "west": x == 0, "east": x == x.max()}
    for name, side in sides.items():
        # Files are cut off at the bottom, so there two gaps pass only as the way in and out.
        doors = 1 if name == "bottom" and rim(gaps).sum() > 2 else 2
        if (count := np.count_nonzero(gaps & side)) > max(doors, gaps.size // side.size // 8):
            lattice.refuse_first(gaps & side, f"the {name} wall has {count} gaps; is it cut off?")


def _refuse_doubtful_opening(lattice: Lattice) -> None:
    """Marks in an opening are a route if the cells beside it have them too. Else, who knows?"""
    page = lattice.page
    problem = "this could be a wall or a route; draw a wall like the others, or leave a gap"
    cells = np.zeros_like(lattice.solid)
    cells[1::2, 1::2] = True
    empty = cells & ~lattice.any_of(~page.has(" "))
    doubtful = lattice.any_of(page.has("*")) & (sides_towards(empty) != 0)
    if page.style == POSTS and lattice.columns[2] > 2:
        filled = ~lattice.any_of(page.has(" " + START + EXITS))
        doubtful[::2] |= (filled & (sides_towards(~filled & cells) != 0))[::2]
    lattice.refuse_first(doubtful & ~lattice.solid, problem)
