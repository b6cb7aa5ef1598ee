"""Reading drawings in blocks, as mazelib and labmaze print them."""

import numpy as np

from libjaeger.formats.read.draft import Flaw
from libjaeger.formats.read.drawing.block_scale import Scale, Spacing, choose_scale
from libjaeger.formats.read.drawing.char_grid import BLOCK_OPENING, CONTROLS, START, Lattice, Page

_LABMAZE_BLOCK = "*"


def read_blocks(page: Page) -> Lattice:
    if page.has("@+").any() and page.has("$").any() and not page.has(START).any():
        raise page.error(0, 0, "this is a Sokoban level, in which each character is a square")
    block, width = page.has(page.style), page.width
    scale, rival = choose_scale(block[:, :width], rooms_likely=page.style == _LABMAZE_BLOCK)
    lines, columns = scale.down.edges(len(block)), scale.across.edges(width)
    height, length = len(lines) - 1, len(columns) - 1
    if length % 2 == 0:
        problem = f"the top wall is {width} blocks wide; walls and cells in turn make an odd number"
        raise page.error(0, width - 1, problem)
    y, x = scale.down.places(len(block))[:, None], scale.across.places(block.shape[1])
    beyond = np.arange(block.shape[1]) >= width
    page.refuse_first([(beyond & ~page.has(" "), "nothing beyond the east wall")])
    solid = scale.solid(block)
    if height % 2 == 0 and scale.down == Spacing():  # Otherwise two solid lines are just rock.
        page.refuse_second_drawing(solid[:, 1::2])
    page.check_height(height, length // 2)
    on_line, in_line = y % 2 == 0, x % 2 == 0
    on_rim = (y == 0) | (y == height - 1) | (x == 0) | (x == length - 1)
    unknown = ~block & ~page.has(BLOCK_OPENING)
    page.refuse_first(
        [
            (on_rim & on_line & in_line & ~block, f"{page.style!r} in the outer wall"),
            ((on_line | in_line) & unknown, f"{page.style!r} or an opening"),
            (page.has("#█" + CONTROLS) & unknown, f"{page.style!r} or a cell"),
            (scale.half_drawn(block), "the rest of a block"),
        ]
    )
    lattice = Lattice(page, solid, lines, columns, (_doubt(page, rival),) if rival else ())
    _refuse_passage_off_lattice(lattice)
    return lattice


def _doubt(page: Page, rival: Scale) -> Flaw:
    return Flaw(
        f"{page.where(0, 0)}: these may be rooms, or cells {rival.across.cell} wide and "
        f"{rival.down.cell} high",
        "read them as rooms",
    )


def _refuse_passage_off_lattice(lattice: Lattice) -> None:
    """Solid cells and missing posts are fine, so long as all ways lead from cell to cell."""
    solid = lattice.solid
    wrong = np.zeros_like(solid)
    rock = solid[1::2, 1::2]
    beside, above = np.pad(rock, ((0, 0), (1, 1))), np.pad(rock, ((1, 1), (0, 0)))
    wrong[1::2, ::2] = beside[:, :-1] | beside[:, 1:]
    wrong[::2, 1::2] = above[:-1] | above[1:]
    north, south = solid[1:-2:2, 2:-1:2], solid[3::2, 2:-1:2]
    west, east = solid[2:-1:2, 1:-2:2], solid[2:-1:2, 3::2]
    wrong[2:-1:2, 2:-1:2] = (north == south) & (west == east) & (north != west)
    problem = "this passage does not lead from cell to cell; cells and walls must alternate"
    lattice.refuse_first(wrong & ~solid, problem)
