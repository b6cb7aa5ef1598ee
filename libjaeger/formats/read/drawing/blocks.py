"""Reading drawings in blocks, as mazelib and labmaze print them, with cells of any size."""

import attrs
import numpy as np

from libjaeger.formats.read.draft import Flaw
from libjaeger.formats.read.drawing.char_grid import BLOCK_OPENING, CONTROLS, START, Lattice, Text
from libjaeger.labyrinth.walls import Flags

_FEW_CELLS = 12  # Among so few, labmaze's rooms can line up like wide cells by chance.


def read_blocks(page: Text) -> Lattice:
    if page.has("@+").any() and page.has("$").any() and not page.has(START).any():
        raise page.error(0, 0, "this is a Sokoban level, in which each character is a square")
    lattice = _best_lattice(page)
    block, width, (height, length) = page.has(page.style), page.width, lattice.solid.shape
    if length % 2 == 0:
        problem = f"the top wall is {width} blocks wide; walls and cells in turn make an odd number"
        raise page.error(0, width - 1, problem)
    page.check_height(height, length // 2)
    y, x = lattice.places
    on_rim = (y == 0) | (y == height - 1) | (x == 0) | (x == length - 1)
    unknown = ~block & ~page.has(BLOCK_OPENING)
    page.refuse_first(
        (on_rim & (y % 2 + x % 2 == 0) & ~block, f"{page.style!r} in the outer wall"),
        ((y % 2 + x % 2 < 2) & unknown, f"{page.style!r} or an opening"),
        (page.has("#█" + CONTROLS) & unknown, f"{page.style!r} or a cell"),
        (_half_drawn(lattice), "the rest of a block"),
    )
    problem = "this passage does not lead from cell to cell; cells and walls must alternate"
    lattice.refuse_first(_off_lattice(lattice.solid), problem)
    return lattice


def _best_lattice(page: Text) -> Lattice:
    """A wide cell looks like a small room. But rooms lack posts, and come with narrow corridors."""
    block = page.has(page.style)[:, : page.width]
    doubled = block.shape[1] % 4 == 2 and block[0, :2].all()  # That makes a block look square.
    side = 2 if doubled and (block[:, ::2] == block[:, 1::2]).mean() > 0.9 else 1
    plain = Lattice.of(page, page.style, (side, side))
    if block[::2, :: 2 * side].all():
        return plain
    top, west = _thickness(block.T), _thickness(block)
    floor = ~block[top:-top, west:-west]
    # A cell is as big as the shortest stretch of floor or, if that is a slip, a common one.
    for share in 0, 0.2:
        high, wide = _shortest(floor.T, share), _shortest(floor, share)
        rest = (len(block) - top) % (top + high) + (block.shape[1] - west) % (west + wide)
        if rest or (top, high, west, wide) == (1, 1, side, side):
            continue
        wider = Lattice.of(page, page.style, (west, wide), (top, high))
        cells, slips = wider.solid[1::2, 1::2], _half_drawn(wider).sum()
        if min(cells.shape) < 2 or cells.any() or slips > wide * (min(cells.shape) > 2):
            continue
        may_be_rooms = top % 2 == high % 2 == 1 and west % (2 * side) == wide % (2 * side) == side
        # Characters are taller than they are wide, so cells are seldom drawn higher than wide.
        odd = high > wide or (page.style == "*" and cells.size <= _FEW_CELLS)
        if not may_be_rooms or (wider.solid[::2, ::2].all() and not slips and not odd):
            return wider
        fault = f"{page.where(0, 0)}: these may be rooms, or cells {wide} wide and {high} high"
        return attrs.evolve(plain, doubts=(Flaw(fault, "read them as rooms"),))
    return plain


def _thickness(block: Flags) -> int:
    """That of the wall with which the lines begin."""
    depths = block.argmin(axis=1)
    return int(depths[depths > 0].min(initial=block.shape[1]))


def _shortest(floor: Flags, share: float) -> int:
    """Of the stretches of floor in the lines, among those whose length is so common."""
    ends = np.flatnonzero(np.diff(np.pad(floor, ((0, 0), (1, 1)))))
    counts = np.bincount(ends[1::2] - ends[::2], minlength=1)
    return max(1, int((counts > share * counts.max()).argmax()))


def _half_drawn(lattice: Lattice) -> Flags:
    """The holes in places that are partly block. A door may be narrower than its wall."""
    block = lattice.page.has(lattice.page.style)
    partly = lattice.any_of(block)
    partly[[0, -1], 1::2] = partly[1::2, [0, -1]] = False
    return partly[lattice.places] & ~block


def _off_lattice(solid: Flags) -> Flags:
    """Solid cells and missing posts are fine, so long as all ways lead from cell to cell."""
    around = np.pad(solid, 1)
    north, south = around[:-2, 1:-1], around[2:, 1:-1]
    west, east = around[1:-1, :-2], around[1:-1, 2:]
    wrong = (north == south) & (west == east) & (north != west)
    wrong[1::2], wrong[::2, 1::2] = west[1::2] | east[1::2], (north | south)[::2, 1::2]
    wrong[1::2, 1::2] = False
    return np.asarray(wrong & ~solid)
