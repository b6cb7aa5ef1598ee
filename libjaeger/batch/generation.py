"""Many labyrinths in one call."""

from collections.abc import Iterable
from typing import SupportsIndex

import numpy as np
from numpy.typing import NDArray

from libjaeger.batch.arguments import carving_setup, checked_seeds
from libjaeger.batch.compiled.carving import new_scratch
from libjaeger.batch.compiled.kernels import carve_many
from libjaeger.batch.compiled.layout import GAME
from libjaeger.batch.threads import checked_threads, share


def generate_many(
    seeds: Iterable[SupportsIndex],
    *,
    rows: int,
    cols: int,
    loop_percent: int = 10,
    threads: int = 1,
) -> NDArray[np.uint8]:
    """The tiles that `generate` makes of each seed, as an array of seeds by rows by columns."""
    setup, numbers = carving_setup(rows, cols, loop_percent), checked_seeds(seeds)
    rows, cols = int(rows), int(cols)
    games, tiles = np.zeros(len(numbers), GAME), np.empty((len(numbers), rows * cols), np.uint8)
    games["seed"] = numbers
    threads = min(checked_threads(threads), len(numbers) or 1)
    share(carve_many, len(numbers), threads, new_scratch(threads, rows, cols), setup, games, tiles)
    return tiles.reshape(len(numbers), rows, cols)
