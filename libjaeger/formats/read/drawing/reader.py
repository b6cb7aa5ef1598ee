"""From a drawing in any style to its masks and its way in."""

import attrs
import numpy as np

from libjaeger.formats.lattice import masks_of, outer_wall_at, place_of
from libjaeger.formats.read.draft import Draft
from libjaeger.formats.read.drawing.blocks import read_blocks
from libjaeger.formats.read.drawing.char_grid import BLOCKS, EXITS, POSTS, START, Layout, Page
from libjaeger.formats.read.drawing.posts import read_posts
from libjaeger.grid import Cell, Direction
from libjaeger.labyrinth.arrays import WALL_PLACES
from libjaeger.labyrinth.walls import Flags


def read_drawing(page: Page) -> Draft:
    layout = read_blocks(page) if page.style in BLOCKS else read_posts(page)
    masks = masks_of(layout.solid)
    _refuse_missing_wall(layout)
    _refuse_doubtful_opening(layout)

    def locate(cell: Cell, side: Direction | None) -> str:
        y, x = place_of(cell)
        return layout.where(y + side.drow, x + side.dcol) if side else layout.where(y, x)

    exits = layout.any_of(page.has(EXITS))
    exits[1:-1, 1:-1] = exits[::2, ::2] = False
    walls = (
        outer_wall_at((y, x), ~layout.solid[1::2, 1::2] | True)
        for y, x in np.argwhere(exits).tolist()
    )
    draft = Draft(
        masks=masks,
        locate=locate,
        exits=frozenset(filter(None, walls)),
        doubts=layout.doubts,
        drawn=True,
    )
    return _with_start(draft, layout)


def _with_start(draft: Draft, layout: Layout) -> Draft:
    """An `S` in a cell marks the entrance, and one in the outer wall the door too."""
    starts = layout.any_of(layout.page.has(START))
    for y, x in np.argwhere(starts)[:3].tolist():
        wall = outer_wall_at((y, x), draft.masks >= 0) if (y + x) % 2 else None
        if wall is None and not y % 2 == x % 2 == 1:
            raise layout.error(y, x, "S must be in a cell or in the outer wall")
        cell, door = wall or (Cell(y // 2, x // 2), None)
        if draft.entrance not in (None, cell) or (door and draft.door):
            raise layout.error(y, x, "a second S; a labyrinth has one entrance")
        draft = attrs.evolve(draft, entrance=cell, door=door or draft.door)
    return draft


def _refuse_missing_wall(layout: Layout) -> None:
    """A few gaps are doors. Many mean that this is an inner wall, and the rest is lost."""
    solid = layout.solid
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
            raise layout.error(y[side][first], x[side][first], problem)


def _refuse_doubtful_opening(layout: Layout) -> None:
    """Marks in an opening are a route if the cells beside it have them too. Else, who knows?"""
    page = layout.page
    problem = "this could be a wall or a route; draw a wall like the others, or leave a gap"
    stars = layout.any_of(page.has("*"))
    doubtful = stars & _beside(~layout.any_of(~page.has(" ")))
    if page.style == POSTS and layout.columns[2] > 2:
        filled = ~layout.any_of(page.has(" " + START + EXITS))
        doubtful[::2] |= (filled & _beside(~filled))[::2]
    layout.refuse_first(doubtful & ~layout.solid, problem)


def _beside(flags: Flags) -> Flags:
    """The places of the walls of those cells that are flagged."""
    cells, walls = flags[1::2, 1::2], np.zeros_like(flags)
    for side in WALL_PLACES.values():
        walls[side] |= cells
    return walls
