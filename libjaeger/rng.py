"""SplitMix64: the same numbers on every platform, Python and numpy.

Its whole state is one integer, and its n-th number depends only on that state and n, so numpy
can make many at once.
"""

from __future__ import annotations

import enum
from collections.abc import Sequence
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from libjaeger.checks import checked_seed, instance_of, shown, whole_number
from libjaeger.errors import ArgumentError

T = TypeVar("T")

_MASK = 2**64 - 1
_GAMMA = 0x9E3779B97F4A7C15
_MIX_1 = 0xBF58476D1CE4E5B9
_MIX_2 = 0x94D049BB133111EB
_BATCH = 256
# Up to here, the remainder of one word is even to within one part in four billion.
_SMALL = 2**32


class Stream(enum.Enum):
    """What random numbers are for. Drawing more for one purpose never shifts another's."""

    CARVING = 1
    SCATTERING = 2
    PLAY = 3
    COSMETICS = 4
    MODS = 5


def _mix(word: int) -> int:
    word = (word ^ word >> 30) * _MIX_1 & _MASK
    word = (word ^ word >> 27) * _MIX_2 & _MASK
    return word ^ word >> 31


class Rng:
    """A stream of random numbers."""

    __slots__ = ("_ahead", "_frontier")

    def __init__(self, state: int) -> None:
        self.state = state

    @classmethod
    def for_stream(cls, seed: int, stream: Stream) -> Rng:
        """The start of one of a seed's streams."""
        salt = instance_of("stream", stream, Stream).value * _GAMMA
        return cls(_mix(_mix(checked_seed(seed)) + salt & _MASK))

    @property
    def state(self) -> int:
        """All there is to the stream: `Rng(rng.state)` goes on just as `rng` does."""
        return (self._frontier - len(self._ahead) * _GAMMA) & _MASK

    @state.setter
    def state(self, state: int) -> None:
        self._frontier = whole_number("state", state, 0, _MASK)
        self._ahead: list[int] = []  # Words made in advance, the next one last.

    def words(self, count: int) -> NDArray[np.uint64]:
        """The next `count` 64-bit numbers. No two are equal, so they sort without ties."""
        count = whole_number("count", count)
        state = self.state
        self._frontier, self._ahead = (state + count * _GAMMA) & _MASK, []
        words = np.arange(1, count + 1, dtype=np.uint64)
        words *= np.uint64(_GAMMA)
        words += np.uint64(state)
        words ^= words >> np.uint64(30)
        words *= np.uint64(_MIX_1)
        words ^= words >> np.uint64(27)
        words *= np.uint64(_MIX_2)
        words ^= words >> np.uint64(31)
        return words

    def below(self, n: int) -> int:
        """A whole number from 0 to n - 1, drawn evenly."""
        if type(n) is not int or n < 1:
            n = whole_number("n", n, 1)
        word = (self._ahead or self._refill()).pop()
        if n > _SMALL:
            for _ in range(n.bit_length() // 64 + 1):
                word = word << 64 | (self._ahead or self._refill()).pop()
        return word % n

    def choice(self, items: Sequence[T]) -> T:
        """One of the items, drawn evenly."""
        # A mapping of ids could pass for a sequence, until the day that one of them is gone.
        if type(items) is not tuple and not isinstance(items, Sequence | np.ndarray):
            raise ArgumentError(f"items must be a sequence, such as a list, not {shown(items)}")
        if not (count := len(items)):
            raise ArgumentError("choice needs at least one item")
        return items[(self._ahead or self._refill()).pop() % count]

    def _refill(self) -> list[int]:
        ahead: list[int] = self.words(_BATCH)[::-1].tolist()
        self._ahead = ahead
        return ahead

    def __reduce__(self) -> tuple[type[Rng], tuple[int]]:
        return Rng, (self.state,)

    def __repr__(self) -> str:
        return f"Rng({self.state:#x})"
