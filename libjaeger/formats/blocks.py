"""Reading drawings in blocks, as mazelib and labmaze print them."""

import numpy as np
from numpy.typing import NDArray

from libjaeger.formats.lattice import Flags
from libjaeger.formats.page import CONTROLS, OPENING, Page

# With mazelib's route, labmaze's doors and spawn points, and other plain floors.
_BLOCK_OPENING = OPENING + "+HIPoO"


def read_blocks(page: Page) -> tuple[Flags, NDArray[np.intp]]:
    """Which places are solid, and the column at which each place begins (and the last ends).

    A block is one character or, to look square, two.
    """
    block = page.has(page.style)
    width = page.width
    doubled = width % 4 == 2 and block[0, :2].all() and _mostly_paired(block[:, :width])
    size = 2 if doubled else 1
    y, x = np.ogrid[: len(block), : block.shape[1]]
    on_line, in_line = y % 2 == 0, x // size % 2 == 0
    on_rim = (y == 0) | (y == len(block) - 1) | (x < size) | (x >= width - size)
    if width // size % 2 == 0:
        problem = f"the top wall is {width} blocks wide; walls and cells in turn make an odd number"
        raise page.error(0, width - 1, problem)
    page.refuse_first([((x >= width) & ~page.has(" "), "nothing beyond the east wall")])
    if len(block) % 2 == 0:  # Otherwise two solid lines are just a row of rock.
        page.refuse_second_drawing(block[:, size : width : 2 * size])
    page.check_height(width // size // 2)
    unknown = ~block & ~page.has(_BLOCK_OPENING)
    page.refuse_first(
        [
            (
                (x < width) & on_rim & on_line & in_line & ~block,
                f"{page.style!r} in the outer wall",
            ),
            ((on_line | in_line) & unknown, f"{page.style!r} or an opening"),
            (page.has("#█" + CONTROLS) & unknown, f"{page.style!r} or a cell"),
            (block != block[:, x[0] // size * size], "the other half of a block"),
        ]
    )
    solid = block[:, :width:size]
    _refuse_passage_off_lattice(page, solid, size)
    return solid, np.arange(0, width + 1, size)


def _mostly_paired(block: Flags) -> bool:
    return bool((block[:, ::2] == block[:, 1::2]).mean() > 0.9)


def _refuse_passage_off_lattice(page: Page, solid: Flags, size: int) -> None:
    """Solid cells and missing posts are fine, so long as all ways lead from cell to cell."""
    wrong = np.zeros_like(solid)
    rock = solid[1::2, 1::2]
    beside, above = np.pad(rock, ((0, 0), (1, 1))), np.pad(rock, ((1, 1), (0, 0)))
    wrong[1::2, ::2] = beside[:, :-1] | beside[:, 1:]
    wrong[::2, 1::2] = above[:-1] | above[1:]
    north, south = solid[1:-2:2, 2:-1:2], solid[3::2, 2:-1:2]
    west, east = solid[2:-1:2, 1:-2:2], solid[2:-1:2, 3::2]
    wrong[2:-1:2, 2:-1:2] = (north == south) & (west == east) & (north != west)
    wrong &= ~solid
    if wrong.any():
        y, x = divmod(int(wrong.argmax()), wrong.shape[1])
        problem = "this passage does not lead from cell to cell; cells and walls must alternate"
        raise page.error(y, x * size, problem)
