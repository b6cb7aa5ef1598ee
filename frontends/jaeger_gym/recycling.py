"""New arrays in old memory.

Fresh memory from the system costs several times as much as drawing a frame into it.
"""

import collections
import weakref
from typing import Any

import numpy as np
from numpy.typing import NDArray


class Recycler:
    """Memory is used again only once its array, and every view of that, is gone."""

    def __init__(self, shape: tuple[int, ...], dtype: Any) -> None:
        self._shape, self._dtype = shape, dtype
        self._spare: collections.deque[NDArray[Any]] = collections.deque(maxlen=2)

    def take(self) -> NDArray[Any]:
        memory = self._spare.pop() if self._spare else np.empty(self._shape, self._dtype)
        # By way of a memoryview, so that views hold on to `flat`, and not straight to `memory`.
        flat = np.frombuffer(memory.data, self._dtype)
        weakref.finalize(flat, self._spare.append, memory)
        return flat.reshape(self._shape)
