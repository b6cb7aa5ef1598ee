"""From tiles as somebody painted them to tiles that fit and all join."""

import numpy as np

from libjaeger.errors import FormatError
from libjaeger.formats.read.draft import Flaw, named_walls
from libjaeger.formats.read.grids.tiled.tilesets import NO_TILE
from libjaeger.grid import DIRECTIONS, Cell
from libjaeger.labyrinth.regions import regions
from libjaeger.labyrinth.rock import joined_part
from libjaeger.labyrinth.spanning import lightest_tree
from libjaeger.labyrinth.validation import cell_name, first_cell
from libjaeger.labyrinth.walls import (
    Masks,
    cells_beside,
    each_side,
    is_floor,
    open_floor,
    open_walls,
    seams,
    sides_towards,
    tiles_from,
)


def settled(painted: Masks, start: Cell | None, exact: bool) -> tuple[Masks, list[Flaw]]:
    """A wall stands if either tile has it, unless that cuts floor off. The rest becomes rock."""
    floor = painted != NO_TILE
    drawn = painted * floor
    offered = np.zeros_like(drawn)  # The sides on which the neighbour is open.
    for side in DIRECTIONS:
        offered |= sides_towards(drawn & side.opposite.value != 0) & np.uint8(side.value)
    masks = agreed = drawn & offered
    if not exact:
        inner = open_floor(floor)
        masks = _joined(agreed, inner, (drawn | offered) & inner)

    flaws = []
    if (shut := drawn & ~masks).any():
        fault = f"{_place(shut)}: a tile is open where the next has a wall, or there is none"
        flaws.append(Flaw(fault, f"shut {_named(shut)}"))
    if (opened := masks & ~drawn).any():
        fault = f"{_place(opened)}: the walls cut the labyrinth apart"
        flaws.append(
            Flaw(fault, f"opened {_named(opened)} (exact=True, or --exact, opens no wall)")
        )
    kept = joined_part(masks, start if start and is_floor(start, masks != 0) else None)
    if not kept.any():
        raise FormatError("there are no two tiles that join")
    if (lost := floor & ~kept).any():
        fault = f"{cell_name(first_cell(lost))}: this tile cannot be reached from the door"
        others = f" and {more:,} more are" if (more := lost.sum() - 1) else " is"
        flaws.append(Flaw(fault, f"it{others} now rock"))
    return masks * kept, flaws


def _joined(masks: Masks, inner: Masks, half_open: Masks) -> Masks:
    """With the fewest walls opened, and first those on which one of the two tiles is open."""
    rows, cols = masks.shape
    region, _ = regions(masks)
    walls = np.flatnonzero(seams(region, rows, cols) & open_walls(inner))
    if not len(walls):
        return masks
    before, after = cells_beside(walls, rows, cols)
    parts, ends = np.unique(region[np.concatenate([before, after])], return_inverse=True)
    one, other = ends.reshape(2, -1)
    # Rock may part the floor into islands. So that there is a tree, bridges link them in a row.
    piers = one[np.unique(regions(inner)[0][before], return_index=True)[1]]
    links = np.concatenate([one, piers[1:]]), np.concatenate([other, piers[:-1]])
    ranks = np.concatenate([~open_walls(half_open)[walls], np.zeros_like(piers[1:])])
    tree = lightest_tree(len(parts), *links, ranks.astype(np.int64) << 32)
    opened = open_walls(masks)
    opened[walls[tree[: len(walls)]]] = True
    return tiles_from(opened, rows, cols)


def _place(sides: Masks) -> str:
    return cell_name(first_cell(sides != 0))


def _named(sides: Masks) -> str:
    return named_walls(each_side(sides), int(np.unpackbits(sides).sum()))
