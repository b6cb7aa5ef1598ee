"""`libjaeger.rng`, drawing on the `rng` field of a record."""

from typing import Any

import numpy as np

from libjaeger.batch.compiled.jit import inline
from libjaeger.batch.compiled.layout import Struct
from libjaeger.rng import _GAMMA, Stream
from libjaeger.rng import _MIX_1 as _FIRST
from libjaeger.rng import _MIX_2 as _SECOND

# numba would make a float of an unsigned word and a plain int together.
GAMMA, _MIX_1, _MIX_2 = map(np.uint64, (_GAMMA, _FIRST, _SECOND))
_27, _30, _31 = map(np.uint64, (27, 30, 31))
CARVING, SCATTERING, PLAY = (
    np.uint64(Stream[name].value) for name in ("CARVING", "SCATTERING", "PLAY")
)
# Each mask's ways, repeated. Twelve serves for 1, 2, 3 or 4 of them, and a constant divides fast.
_DOZEN = np.uint64(12)
_WAYS = np.array(
    [np.resize([way for way in range(4) if mask >> way & 1], 12) for mask in range(16)], np.int8
)


@inline
def mix(word: Any) -> Any:
    word = (word ^ word >> _30) * _MIX_1
    word = (word ^ word >> _27) * _MIX_2
    return word ^ word >> _31


@inline
def open_stream(game: Struct, stream: np.uint64) -> None:
    game.rng = mix(mix(game.seed) + stream * GAMMA)


@inline
def word(game: Struct) -> Any:
    game.rng += GAMMA
    return mix(game.rng)


@inline
def below(game: Struct, count: int | np.int64) -> Any:
    return np.int64(word(game) % np.uint64(count))


@inline
def any_way(game: Struct, sides: int) -> Any:
    """One of the ways in a mask that is not empty."""
    return np.int64(_WAYS[np.uint64(sides), word(game) % _DOZEN])
