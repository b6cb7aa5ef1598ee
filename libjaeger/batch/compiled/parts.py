"""One thread's part of a loop, and the signals that spare threads from sleeping between parts.

Waking a thread takes about as long as stepping five hundred games. So does waiting for the
interpreter's lock, which is why signals are given only by compiled code, which has let go of that.
"""

from typing import Any

import numpy as np
from numba import extending, types

from libjaeger.batch.compiled.jit import inline, kernel
from libjaeger.batch.compiled.layout import Array

# A part is an array of these. ROUND counts the loops; the last two are set to it, as signals.
FIRST, LAST, ROUND, BEGUN, DONE = range(5)
# Looks, or under a tenth of a millisecond. Where cores are short, they hold up the other thread.
_PATIENCE = 200_000
_intrinsic: Any = extending.intrinsic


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
        if _look_again(other, signal) >= round:
            break


@_intrinsic  # type: ignore[untyped-decorator]
def _look_again(typing_context: Any, array: Any, index: Any) -> Any:
    """`array[index]`, which the compiler may not assume to be unchanged."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        data = context.make_array(array)(context, builder, arguments[0]).data
        return builder.load_atomic(builder.gep(data, [arguments[1]]), "acquire", 8)

    return types.int64(array, index), generate
