"""The six algorithms. Each carves a perfect maze: one route between any two cells."""

from collections.abc import Callable, Iterator
from itertools import chain

import numpy as np

from libjaeger.labyrinth.spanning import lightest_maze, random_weights
from libjaeger.labyrinth.walls import Flags, Masks, inner_sides, open_floor, tiles_from, ways
from libjaeger.rng import Rng

Carver = Callable[[int, int, Rng], Masks]

# How many widths Wilson's walks may stray along a narrow grid.
_HORIZON = 10


def kruskal(rows: int, cols: int, rng: Rng) -> Masks:
    """Take the walls in random order, and open each that parts two regions."""
    return tiles_from(lightest_maze(rows, cols, random_weights(2 * rows * cols, rng)), rows, cols)


def backtracker(rows: int, cols: int, rng: Rng, floor: Flags | None = None) -> Masks:
    """Walk on into fresh cells at random, and back up only when there is none."""
    inner, cell = _ground(rows, cols, rng, floor)
    masks, through = bytearray(rows * cols), ways(cols)
    fresh = bytearray(inner)  # For each cell, the sides that have a fresh cell beyond.
    trail: list[int] = []
    while True:
        for _, stride, back in through[inner[cell]]:
            fresh[cell + stride] &= ~back
        while not fresh[cell]:
            if not trail:
                return np.frombuffer(masks, np.uint8).reshape(rows, cols)
            cell = trail.pop()
        side, stride, back = rng.choice(through[fresh[cell]])
        masks[cell] |= side
        trail.append(cell)
        cell += stride
        masks[cell] = back


def prim(rows: int, cols: int, rng: Rng, floor: Flags | None = None) -> Masks:
    """Grow from one cell, each time by any of the cells that border the maze.

    This is the maze-makers' Prim. With weights on the walls it would only repeat Kruskal's maze.
    """
    inner, first = _ground(rows, cols, rng, floor)
    masks, through = bytearray(rows * cols), ways(cols)
    towards_maze = bytearray(rows * cols)  # For each cell, the sides that have the maze beyond.
    border = [first]
    while border:
        drawn = rng.below(len(border))
        cell, border[drawn] = border[drawn], border[-1]
        border.pop()
        if joining := towards_maze[cell]:
            side, stride, back = rng.choice(through[joining])
            masks[cell] = side
            masks[cell + stride] |= back
        for _, stride, back in through[inner[cell] & ~joining]:
            if not towards_maze[cell + stride]:
                border.append(cell + stride)
            towards_maze[cell + stride] |= back
    return np.frombuffer(masks, np.uint8).reshape(rows, cols)


def _ground(rows: int, cols: int, rng: Rng, floor: Flags | None) -> tuple[bytes, int]:
    """The sides of each cell that may be opened, and a cell to begin at."""
    if floor is None:
        return inner_sides(rows, cols).tobytes(), rng.below(rows * cols)
    cells = np.flatnonzero(floor)
    return open_floor(floor).tobytes(), int(cells[rng.below(len(cells))])


def wilson(rows: int, cols: int, rng: Rng) -> Masks:
    """Wander from each cell until the maze is met, and carve that walk less its loops.

    Every perfect maze is as likely as any other. On a long narrow grid, free walks would take time
    in step with the length squared, so they turn back at a horizon. The chance that this bears on
    the maze falls a hundredfold with each width of distance, to far less than any test could see.
    """
    if cols > rows:
        return _transposed(_wilson_southward(cols, rows, rng))
    return _wilson_southward(rows, cols, rng)


def _wilson_southward(rows: int, cols: int, rng: Rng) -> Masks:
    inner, through = inner_sides(rows, cols).tobytes(), ways(cols)
    # Twelve choices serve for 1, 2, 3 or 4 ways evenly.
    strides = [[way[1] for way in each] * (12 // max(len(each), 1)) for each in through]
    way_of = {way[1]: way for way in through[inner[0] | inner[-1]]}
    draws = chain.from_iterable(_dozens(min(8 * rows * cols, 2**14), rng))
    masks, joined = bytearray(rows * cols), bytearray(rows * cols)
    joined[(cols - 1) // 2 * (cols + 1)] = True  # Walks find the middle sooner than a corner.
    left_by = [0] * (rows * cols)  # Keeping only the last way out of each cell erases the loops.
    for start in range(rows * cols):
        if joined[start]:
            continue
        cell, horizon = start, (start // cols + _HORIZON * cols) * cols
        for draw in draws:
            left_by[cell] = stride = strides[inner[cell]][draw]
            if cell + stride < horizon and joined[cell := cell + stride]:
                break
        cell = start
        while not joined[cell]:
            joined[cell] = True
            side, stride, back = way_of[left_by[cell]]
            masks[cell] |= side
            masks[cell := cell + stride] |= back
    return np.frombuffer(masks, np.uint8).reshape(rows, cols)


def division(rows: int, cols: int, rng: Rng) -> Masks:
    """Part a chamber across its length by a wall with one gap, then each part, and so on."""
    cells = rows * cols
    opened = bytearray(2 * cells)
    chambers = [(0, rows, cols)]  # The north-west cell, the height and the width.
    while chambers:
        first, height, width = chambers.pop()
        if height == 1:
            opened[first : first + width - 1] = b"\1" * (width - 1)
        elif width == 1:
            below = cells + first
            opened[below : below + (height - 1) * cols : cols] = b"\1" * (height - 1)
        elif height > width or (height == width and rng.below(2)):
            last, gap = divmod(rng.below((height - 1) * width), width)
            opened[cells + first + last * cols + gap] = True
            beyond = first + (last + 1) * cols
            chambers += (first, last + 1, width), (beyond, height - last - 1, width)
        else:
            last, gap = divmod(rng.below((width - 1) * height), height)
            opened[first + gap * cols + last] = True
            chambers += (first, height, last + 1), (first + last + 1, height, width - last - 1)
    return tiles_from(np.frombuffer(opened, np.bool_), rows, cols)


def sidewinder(rows: int, cols: int, rng: Rng) -> Masks:
    """Cut each row into runs by the toss of a coin, and open each run northward at one cell."""
    cells = rows * cols
    opened = np.zeros(2 * cells, np.bool_)
    east, south = opened.reshape(2, cells)
    words = rng.words(cells).view(np.int64)
    east[:] = words < 0
    east[:cols] = True  # The first row has no north, so it is one run.
    east[cols - 1 :: cols] = False
    ends = np.flatnonzero(~east)
    # The sign was the coin. The other bits of its last cell's word place a run's opening.
    openings = ends[1:] - (words[ends[1:]] & np.int64(2**63 - 1)) % (ends[1:] - ends[:-1])
    south[openings - cols] = True
    return tiles_from(opened, rows, cols)


def _dozens(batch: int, rng: Rng) -> Iterator[bytes]:
    """Endless batches of numbers from 0 to 11."""
    while True:
        yield (rng.words(batch) % np.uint64(12)).astype(np.uint8).tobytes()


def _transposed(tiles: Masks) -> Masks:
    # North trades with west, and east with south: the four bits reverse.
    mirrored = np.array([int(f"{mask:04b}"[::-1], 2) for mask in range(16)], np.uint8)
    return np.ascontiguousarray(mirrored[tiles.T])


CARVERS: dict[str, Carver] = {
    carver.__name__: carver for carver in (kruskal, backtracker, prim, wilson, division, sidewinder)
}
# These keep to a floor of any shape. The others carve the whole rectangle, which is then cut.
FOLLOWING_A_SHAPE = {"backtracker": backtracker, "prim": prim}
