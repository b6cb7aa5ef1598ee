"""Making a labyrinth of tiles that fit but do not all join."""

import numpy as np

from libjaeger.grid import Cell, Direction
from libjaeger.labyrinth.regions import regions
from libjaeger.labyrinth.spanning import lightest_tree
from libjaeger.labyrinth.walls import Masks, cells_beside, open_walls, seams, tiles_from


def join_up(tiles: Masks) -> tuple[Masks, list[tuple[Cell, Direction]]]:
    """New tiles in which every cell reaches every other (L4), and the walls opened for that.

    The tiles must fit (L3), but cells may be shut on all sides. One wall fewer than there are
    regions is opened, so each is the only way between its two sides and no route gets shorter.
    Each wall is named from the smaller of the two regions that it parted, in order of cells.
    """
    rows, cols = tiles.shape
    region, count = regions(tiles)
    if count == 1:
        return tiles.copy(), []
    walls = np.flatnonzero(seams(region, rows, cols))
    before, after = cells_beside(walls, rows, cols)
    # Any tree of regions will do. With equal weights, the earliest walls are taken.
    kept = lightest_tree(count, region[before], region[after], np.zeros(len(walls), np.int64))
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
