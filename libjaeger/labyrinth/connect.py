"""Making a labyrinth of tiles that fit but do not all join."""

import numpy as np

from libjaeger.grid import DIRECTIONS, Cell, Direction
from libjaeger.labyrinth.regions import regions
from libjaeger.labyrinth.spanning import lightest_tree, random_weights
from libjaeger.labyrinth.walls import (
    Flags,
    Masks,
    cells_beside,
    nearest,
    open_floor,
    open_walls,
    seams,
    tiles_from,
)
from libjaeger.rng import Rng


def join_at_random(tiles: Masks, floor: Flags, rng: Rng) -> Masks:
    """New tiles in which all the floor joins, by opening as few walls as that takes."""
    rows, cols = tiles.shape
    region, count = regions(tiles)
    walls = np.flatnonzero(seams(region, rows, cols) & open_walls(open_floor(floor)))
    one, other = (region[cells] for cells in cells_beside(walls, rows, cols))
    # Each cell of rock is a region too. Number the others afresh, without those.
    linked = np.zeros(count, np.bool_)
    linked[one] = linked[other] = True
    number = np.cumsum(linked) - 1
    weights = random_weights(len(walls), rng)
    opened = open_walls(tiles)
    opened[walls] = lightest_tree(int(linked.sum()), number[one], number[other], weights)
    return tiles_from(opened, rows, cols)


def tunnel(tiles: Masks, start: Cell, goal: Cell) -> tuple[Masks, list[tuple[Cell, Direction]]]:
    """New tiles with a short way dug, through walls or rock, between the parts of two cells."""
    region = regions(tiles)[0].reshape(tiles.shape)
    end = nearest(goal, region == region[start])
    here = nearest(end, region == region[goal])
    end = nearest(here, region == region[start])
    tiles, opened = tiles.copy(), []
    while here != end:
        side = min(DIRECTIONS, key=lambda side: here.neighbor(side).distance(end))
        if not tiles[here] & side.value:
            opened.append((here, side))
        tiles[here] |= side.value
        tiles[here := here.neighbor(side)] |= side.opposite.value
    return tiles, opened


def join_up(
    tiles: Masks, allowed: Masks | None = None, preferred: Masks | None = None
) -> tuple[Masks, list[tuple[Cell, Direction]]]:
    """New tiles in which every cell reaches every other (L4), and the walls opened for that.

    The tiles must fit (L3), but cells may be shut on all sides. One wall fewer than there are
    regions is opened, so each is the only way between its two sides and no route gets shorter.
    Each wall is named from the smaller of the two regions that it parted, in order of cells.
    If only some sides are `allowed`, the parts that those cannot join stay apart.
    """
    rows, cols = tiles.shape
    region, count = regions(tiles)
    if count == 1:
        return tiles.copy(), []
    walls = np.flatnonzero(seams(region, rows, cols))
    before, after = cells_beside(walls, rows, cols)
    weights = np.zeros(len(walls), np.int64)  # Of equal ones, the earliest walls are taken.
    for those, weight in (allowed, 2 << 32), (preferred, 1 << 32):
        if those is not None:
            weights += weight * ~open_walls(those)[walls]
    kept = lightest_tree(count, region[before], region[after], weights) & (weights < 2 << 32)
    walls, before, after = walls[kept], before[kept], after[kept]
    opened = open_walls(tiles)
    opened[walls] = True

    size = np.bincount(region)
    from_before = size[region[before]] < size[region[after]]
    cells = np.where(from_before, before, after)
    sides = (Direction.WEST, Direction.EAST, Direction.NORTH, Direction.SOUTH)
    named = np.sort(cells * 4 + (walls >= rows * cols) * 2 + from_before).tolist()
    return tiles_from(opened, rows, cols), [
        (Cell(*divmod(name // 4, cols)), sides[name % 4]) for name in named
    ]
