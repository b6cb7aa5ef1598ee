"""From a drawing in any style to its masks and its way in."""

import attrs
import numpy as np
from numpy.typing import NDArray

from libjaeger.formats.blocks import read_blocks
from libjaeger.formats.draft import Draft
from libjaeger.formats.lattice import Flags, masks_of, outer_wall_at, place_of
from libjaeger.formats.page import BLOCKS, EXITS, START, Page
from libjaeger.formats.posts import read_posts
from libjaeger.grid import Cell, Direction


def read_drawing(page: Page) -> Draft:
    solid, columns = read_blocks(page) if page.style in BLOCKS else read_posts(page)
    rows, cols = solid.shape[0] // 2, solid.shape[1] // 2
    _refuse_missing_wall(page, solid, columns)

    def locate(cell: Cell, side: Direction | None) -> str:
        y, x = place_of(cell)
        if side is not None:
            y, x = y + side.drow, x + side.dcol
        return page.where(y, _middle(columns, x))

    def marked(letters: str) -> Flags:
        return np.logical_or.reduceat(page.has(letters), columns[:-1], axis=1)

    exits = marked(EXITS)
    exits[1:-1, 1:-1] = exits[::2, ::2] = False
    walls = (outer_wall_at((y, x), rows, cols) for y, x in np.argwhere(exits).tolist())
    draft = Draft(masks=masks_of(solid), locate=locate, exits=frozenset(filter(None, walls)))
    return _with_start(draft, page, marked(START), columns)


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
            raise page.error(y[side][first], _middle(columns, x[side][first]), problem)
