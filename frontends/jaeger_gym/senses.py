"""The value of a mod's sense as a few numbers, each of which keeps one meaning.

A space is fixed in advance, and a sense may be None at one moment and a direction and a distance at
the next. So every sense has the same fields, and a value fills those that it has a use for.
"""

import functools
import math
import zlib
from collections.abc import Iterator
from typing import Any

import numpy as np

from jaeger_gym.features import SIDES, Features, sides_from
from libjaeger import Direction

WORD_FIELDS = tuple(f"word_{bit}" for bit in range(8))
SIGNED_FIELDS = "gauge", "count", "second_count"
SENSE_FIELDS = ("known", *SIGNED_FIELDS, *SIDES, *WORD_FIELDS)
LEAST_FULL = 16  # So that a count that starts at 0 or 1 does not fill its gauge at once.
_COUNT_BITS = 16


@functools.lru_cache(maxsize=4096)
def count(number: int) -> float:
    """On a log scale, which keeps 1 from 2 as well as 1,000 from 2,000. It is 1 at 65,535."""
    size = min(math.log2(1 + abs(number)) / _COUNT_BITS, 1)
    return size if number >= 0 else -size


def word_bits(text: str) -> list[int]:
    """A code that tells one word from another, with no list of words to look it up in."""
    code = 1 + zlib.crc32(text.encode()) % (2 ** len(WORD_FIELDS) - 1)
    return [code >> bit & 1 for bit in range(len(WORD_FIELDS))]


def first_number(value: Any) -> int:
    return next((part for part in _parts(value) if type(part) is int), 0)


@functools.lru_cache(maxsize=8192, typed=True)
def sense_fields(value: Any, facing: Direction, full: int) -> Features:
    """`full` is the number that fills the gauge."""
    numbers: list[int] = []
    way, rest = None, []
    for part in _parts(value):
        if isinstance(part, int) and len(numbers) < 2:
            numbers.append(int(part))
        elif isinstance(part, Direction) and way is None:
            way = part
        elif part is not None:
            rest.append(int(part) if isinstance(part, int) else part)  # To the cache, True is 1.
    first, second, *_ = *(numbers or [len(rest) if isinstance(value, tuple) else 0]), 0
    fields = [
        value is not None,
        first if isinstance(value, bool) else max(-full, min(first, full)) / full,
        count(first),
        count(second),
        *(side is way for side in sides_from(facing)),
        *(word_bits(repr(rest)) if rest else [0] * len(WORD_FIELDS)),
    ]
    return np.array(fields, np.float32)


def _parts(value: Any) -> Iterator[Any]:
    if isinstance(value, tuple):
        for item in value:
            yield from _parts(item)
    else:
        yield value
