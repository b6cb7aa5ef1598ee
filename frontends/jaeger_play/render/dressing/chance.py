"""Chance that belongs to a place, and has no bearing on the game."""

import functools

from libjaeger import Cell, Rng, Stream


@functools.lru_cache(maxsize=4096)
def cell_randoms(seed: int, cell: Cell) -> tuple[int, ...]:
    """Random numbers that belong to a cell, the same whenever he comes by."""
    start = Rng.for_stream(seed, Stream.COSMETICS).state
    return tuple((Rng(start ^ (cell.row << 32 | cell.col)).words(6) % 100_000).tolist())
