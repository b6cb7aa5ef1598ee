"""`draw_frames`: from observations to pictures."""

import numpy as np
from numpy.typing import NDArray

from libjaeger.batch.arguments import checked_out, described
from libjaeger.batch.compiled.observing import SIGHT, VIEW
from libjaeger.batch.pixels.composing import compose
from libjaeger.batch.pixels.pieces import pieces_for
from libjaeger.batch.threads import checked_threads, share
from libjaeger.checks import whole_number
from libjaeger.errors import ArgumentError

_MOST_PIXELS_A_SIDE = 1024
_MOST_CELLS = 12  # The flashlight's beam has died away by then.
_SCRATCH_WORDS = 8 * _MOST_CELLS  # With plenty to spare, so that no two threads share a cache line.


def draw_frames(
    observations: NDArray[np.float32],
    *,
    width: int = 64,
    height: int = 64,
    out: NDArray[np.uint8] | None = None,
    threads: int = 1,
) -> NDArray[np.uint8]:
    """Hedi's view for each row of `Batch.observe`, as an array of rows by height by width by 3.

    A frame is at most 1,024 a side, and shows at most 12 cells. `out` is an array to fill, which is
    much quicker than a new one.
    """
    width = whole_number("width", width, 1, _MOST_PIXELS_A_SIDE)
    height = whole_number("height", height, 1, _MOST_PIXELS_A_SIDE)
    fits = isinstance(observations, np.ndarray) and observations.dtype == np.float32
    length = observations.shape[1] if fits and observations.ndim == 2 else 0
    cells, over = divmod(length - VIEW, SIGHT)
    if cells < 1 or over:
        raise ArgumentError(
            f"observations must be rows as Batch.observe gives them, not {described(observations)}"
        )
    rows, cells = (
        np.require(observations, requirements=["C", "A", "W", "E"]),
        min(cells, _MOST_CELLS),
    )
    threads = checked_threads(threads)
    out = checked_out(out, (len(rows), height, width, 3), np.uint8)
    frames, pieces = out.reshape(len(rows), height * width * 3), pieces_for(width, height, cells)
    scratch = np.empty((threads, _SCRATCH_WORDS), np.int64)
    share(compose, len(rows), threads, scratch, cells, rows, frames, height, *pieces)
    return out
