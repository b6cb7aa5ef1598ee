"""Reading drawings: posts and walls of any width, and blocks."""

import attrs
import numpy as np
from numpy.typing import NDArray

from libjaeger.formats.draft import Draft, check_size
from libjaeger.formats.lattice import Flags, masks_of, outer_wall_at, place_of
from libjaeger.formats.page import ACROSS, BLOCKS, BOX_DRAWING, DOWN, POSTS, Page
from libjaeger.formats.text import PITCH
from libjaeger.grid import Cell, Direction

_START = "S"
_EXITS = "EG"
# What may stand in an opening. Anything else might be a wall in a style that we do not know.
_OPENING = " .·•*^v<>←↑→↓" + _START + _EXITS
# Blocks add mazelib's route, labmaze's doors and spawn points, and other plain floors.
_BLOCK_OPENING = _OPENING + "+HIPoO"
_FREE_POST = "·"
_CONTROLS = "".join(map(chr, range(32)))


def read_drawing(page: Page) -> Draft:
    solid, columns = _blocks(page) if page.style in BLOCKS else _posts_and_walls(page)
    rows, cols = solid.shape[0] // 2, solid.shape[1] // 2
    _refuse_missing_wall(page, solid, columns)

    def locate(cell: Cell, side: Direction | None) -> str:
        y, x = place_of(cell if side is None else cell.neighbor(side))
        if side is not None:
            y, x = y - side.drow, x - side.dcol
        return page.where(y, _middle(columns, x))

    def marked(letters: str) -> Flags:
        return np.logical_or.reduceat(page.has(letters), columns[:-1], axis=1)

    exits = marked(_EXITS)
    exits[1:-1, 1:-1] = exits[::2, ::2] = False
    walls = (outer_wall_at((y, x), rows, cols) for y, x in np.argwhere(exits).tolist())
    draft = Draft(masks=masks_of(solid), locate=locate, exits=frozenset(filter(None, walls)))
    return _with_start(draft, page, marked(_START), columns)


def _middle(columns: NDArray[np.intp], x: int) -> int:
    return int(columns[x] + columns[x + 1] - 1) // 2


def _with_start(draft: Draft, page: Page, starts: Flags, columns: NDArray[np.intp]) -> Draft:
    """An `S` in a cell marks the entrance, and one in the outer wall the door too."""
    for y, x in np.argwhere(starts)[:3].tolist():
        wall = outer_wall_at((y, x), *draft.masks.shape) if (y + x) % 2 else None
        if wall is None and not y % 2 == x % 2 == 1:
            raise page.error(y, _middle(columns, x), "S must be in a cell or in the outer wall")
        cell, door = wall or (Cell(y // 2, x // 2), None)
        if draft.entrance not in (None, cell) or (door and draft.door):
            raise page.error(y, _middle(columns, x), "a second S; a labyrinth has one entrance")
        draft = attrs.evolve(draft, entrance=cell, door=door or draft.door)
    return draft


def _refuse_missing_wall(page: Page, solid: Flags, columns: NDArray[np.intp]) -> None:
    """A few gaps are doors. Many mean that this is an inner wall, and the rest is lost."""
    last_y, last_x = solid.shape[0] - 1, solid.shape[1] - 1
    for name, y, x in (
        ("top", 0, None),
        ("bottom", last_y, None),
        ("west", None, 0),
        ("east", None, last_x),
    ):
        wall = solid[1::2, x] if y is None else solid[y, 1::2]
        gaps = int((~wall).sum())
        if gaps > 2 and 4 * gaps > len(wall):
            first = 2 * int(wall.argmin()) + 1
            raise page.error(
                first if y is None else y,
                _middle(columns, first if x is None else x),
                f"the {name} wall has {gaps} gaps; is the drawing cut off?",
            )


def _check_height(page: Page, cols: int) -> None:
    height = len(page.codes)
    if height % 2 == 0 or height == 1:
        raise page.error(height - 1, 0, "the drawing ends here, with no bottom wall")
    check_size(height // 2, cols, page.where(0, 0))


def _posts_and_walls(page: Page) -> tuple[Flags, NDArray[np.intp]]:
    """Which places are solid, and the column at which each place begins (and the last ends)."""
    boxed = chr(page.codes[0, 0]) in BOX_DRAWING
    post = page.has(BOX_DRAWING + _FREE_POST + " " if boxed else POSTS)
    width = int(np.flatnonzero(page.codes[0] != ord(" "))[-1]) + 1
    if not post[0, 0]:
        raise page.error(0, 0, "the drawing begins here, with no top wall")
    pitch = _box_pitch(page) if boxed else int(post[0, 1:].argmax()) + 1
    if pitch < 2 or (width - 1) % pitch:
        problem = "the top wall must be evenly spaced posts with walls between"
        raise page.error(0, 1 if pitch < 2 else width - 1, problem)

    y, x = np.ogrid[: len(post), : post.shape[1]]
    on_wall_line, in_post_column = y % 2 == 0, x % pitch == 0
    across, down, opening = page.has(ACROSS), page.has(DOWN), page.has(_OPENING)
    # The first character of a wall says whether all of it is there.
    walled = across[:, np.minimum(x[0] // pitch * pitch + 1, width - 1)]
    between = on_wall_line & ~in_post_column
    _refuse_second_drawing(page, across, pitch)
    page.refuse_first(
        [
            ((x >= width) & ~page.has(" "), "nothing beyond the east wall"),
            ((x < width) & on_wall_line & in_post_column & ~post, "a post"),
            ((x < width) & between & walled & ~across, "the rest of the wall"),
            ((x < width) & between & ~walled & ~opening, "a whole wall or an opening"),
            (~on_wall_line & in_post_column & ~down & ~opening, "a wall (|) or an opening"),
            (
                ~on_wall_line & ~in_post_column & page.has(DOWN + BOX_DRAWING + _CONTROLS),
                "the inside of a cell (is the line out of step with the posts?)",
            ),
        ]
    )
    cols = width // pitch
    _check_height(page, cols)
    solid = np.ones((len(post), 2 * cols + 1), bool)
    solid[::2, 1::2] = across[::2, 1:width:pitch]
    solid[1::2, ::2] = down[1::2, :width:pitch]
    places = np.arange(2 * cols + 2)
    return solid, places // 2 * pitch + places % 2


def _refuse_second_drawing(page: Page, across: Flags, pitch: int) -> None:
    walled = across[:, 1::pitch]
    shut = (~walled).sum(axis=1) <= min(2, walled.shape[1] // 2)
    if (twice := shut[2:-1:2] & shut[3::2]).any():
        y = 2 * int(twice.argmax()) + 3
        raise page.error(y, 0, "a second drawing begins here; a file holds one labyrinth")


def _box_pitch(page: Page) -> int:
    """In box drawing a post in a straight wall looks like wall, so go by the other posts."""
    junctions = page.has(BOX_DRAWING) & ~page.has(ACROSS)
    pitch = int(np.gcd.reduce(np.flatnonzero(junctions[::2].any(axis=0))))
    # Our own drawings show every post, even if no junction gives the spacing away.
    every_post = page.has(BOX_DRAWING + _FREE_POST)[::2, ::PITCH].all()
    return PITCH if pitch % PITCH == 0 and every_post else pitch


def _blocks(page: Page) -> tuple[Flags, NDArray[np.intp]]:
    """As `_posts_and_walls`. A block is one character or, to look square, two."""
    block = page.has(page.style)
    width = int(np.flatnonzero(page.codes[0] != ord(" "))[-1]) + 1
    doubled = width % 4 == 2 and block[0, :2].all() and _mostly_paired(block[:, :width])
    size = 2 if doubled else 1
    y, x = np.ogrid[: len(block), : block.shape[1]]
    on_line, in_line = y % 2 == 0, x // size % 2 == 0
    on_rim = (y == 0) | (y == len(block) - 1) | (x < size) | (x >= width - size)
    if width // size % 2 == 0:
        problem = f"the top wall is {width} blocks wide; walls and cells in turn make an odd number"
        raise page.error(0, width - 1, problem)
    page.refuse_first([((x >= width) & ~page.has(" "), "nothing beyond the east wall")])
    _check_height(page, width // size // 2)
    unknown = ~block & ~page.has(_BLOCK_OPENING)
    page.refuse_first(
        [
            (
                (x < width) & on_rim & on_line & in_line & ~block,
                f"{page.style!r} in the outer wall",
            ),
            ((on_line | in_line) & unknown, f"{page.style!r} or an opening"),
            (page.has("#█" + _CONTROLS) & unknown, f"{page.style!r} or a cell"),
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
