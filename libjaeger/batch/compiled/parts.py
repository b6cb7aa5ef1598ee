"""One thread's part of a loop, and the signals that spare threads from sleeping between parts.

Waking a thread takes about as long as stepping five hundred games. So does waiting for the
interpreter's lock, which is why signals are given only by compiled code, which has let go of that.
"""

import numpy as np

from libjaeger.batch.compiled.jit import inline, kernel
from libjaeger.batch.compiled.layout import Array
from libjaeger.batch.compiled.memory import look_again

# A part is an array of these. ROUND counts the loops; the last two are set to it, as signals.
FIRST, LAST, ROUND, BEGUN, DONE = range(5)
# Looks: under a tenth of a millisecond, since where cores are short they hold others up.
_PATIENCE = 200_000


def new_part(first: int, last: int) -> Array:
    return np.array([first, last, 0, 0, 0], np.int64)


@inline
def begin(part: Array) -> range:
    """A kernel's first act."""
    part[BEGUN] = part[ROUND]
    return range(part[FIRST], part[LAST])


@kernel
def finish(part: Array, other: Array, signal: int, round: int) -> None:
    """Signal that this part is done, and watch a little while for the other's signal.

    It is only a hint that waiting is over. The queues in `threads` make sure.
    """
    part[DONE] = part[ROUND]
    for _ in range(_PATIENCE):
        if look_again(other, signal) >= round:
            break
