"""A user's sounds and music."""

import functools
import os

import attrs
import numpy as np
from numpy.typing import NDArray

from jaeger_play.skin.files import content_of, unusable
from libjaeger import ArgumentError
from libjaeger.checks import shown

RATE = 44100
MOST_MINUTES = 15


@attrs.frozen(eq=False)
class Clip:
    """Stereo samples, shaped (count, 2)."""

    samples: NDArray[np.int16]


def clip_of(name: str, value: object) -> Clip:
    """From a file of WAV, Ogg Vorbis or MP3. `name` is that of the argument."""
    if isinstance(value, Clip):
        return value
    if not isinstance(value, str | os.PathLike):
        raise ArgumentError(f"{name} must be the path of a sound file, not {shown(value)}")
    content = content_of(value, "sound")
    try:
        return _decoded(content)
    except ValueError as error:
        raise unusable(value, "sound", str(error)) from None


@functools.lru_cache(maxsize=4)  # So that Sceneries with one tune share it, and it plays on.
def _decoded(content: bytes) -> Clip:
    import miniaudio

    pieces, a_second = [], RATE
    try:
        stream = miniaudio.stream_memory(content, sample_rate=RATE, frames_to_read=a_second)
        for piece in stream:
            pieces.append(np.frombuffer(piece, np.int16))
            if len(pieces) > 60 * MOST_MINUTES:
                raise ValueError(f"it is over the limit of {MOST_MINUTES} minutes")
    except miniaudio.MiniaudioError:
        pass
    if not pieces:
        raise ValueError("it holds no sound in WAV, Ogg Vorbis or MP3")
    return Clip(np.concatenate(pieces).reshape(-1, 2))
