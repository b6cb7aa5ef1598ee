"""Loops, made by opening up dead ends."""

from collections.abc import Iterator

import numpy as np

from libjaeger.labyrinth.tiles import DEAD_END_MASKS
from libjaeger.labyrinth.walls import Indices, Masks, sides_towards, ways
from libjaeger.rng import Rng


def open_dead_ends(tiles: Masks, percent: int, rng: Rng) -> None:
    """Open one more side of random dead ends, in place, until that share of them is gone."""
    if not percent:
        return
    masks, through = tiles.ravel().data, ways(tiles.shape[1])
    inner = sides_towards(tiles != 0).tobytes()
    ends = dead_ends(tiles)
    due = share(len(ends), percent, rng)
    for cell in shuffled(ends, rng):
        if due <= 0:
            break
        mask = masks[cell]
        if mask in DEAD_END_MASKS and (shut := through[inner[cell] ^ mask]):
            side, stride, back = rng.choice(shut)
            due -= 2 if masks[cell + stride] in DEAD_END_MASKS else 1
            masks[cell] |= side
            masks[cell + stride] |= back


def dead_ends(tiles: Masks) -> Indices:
    """The numbers of the cells whose masks have a single bit."""
    return np.flatnonzero((tiles & (tiles - np.uint8(1)) == 0) & (tiles != 0))


def share(count: int, percent: int, rng: Rng) -> int:
    """That percent of the count. Chance rounds it, so that it is right on average in tiny grids."""
    return (count * percent + rng.below(100)) // 100


def shuffled(numbers: Indices, rng: Rng) -> Iterator[int]:
    """The numbers in random order. Only those that are taken cost a draw."""
    left = numbers.copy().data
    for count in range(len(left), 0, -1):
        drawn = rng.below(count)
        yield left[drawn]
        left[drawn] = left[count - 1]
