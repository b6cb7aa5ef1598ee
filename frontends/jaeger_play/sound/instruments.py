"""What sounds are built from: tones, noise and envelopes, as mono samples."""

from collections.abc import Callable, Sequence
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from libjaeger import Rng

RATE = 22050

Samples: TypeAlias = NDArray[np.float64]
# What a sound is, how loud, and how much of the vaults' echo it has.
Recipe: TypeAlias = tuple[Callable[[], Samples], float, float]


def moments(seconds: float) -> Samples:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def curve(seconds: float, points: Sequence[float]) -> Samples:
    """Through evenly spaced points."""
    return np.interp(moments(seconds), np.linspace(0, seconds, len(points)), points)


def swept(seconds: float, pitches: Sequence[float]) -> Samples:
    return np.cumsum(curve(seconds, pitches), dtype=np.float64) * (2 * np.pi / RATE)


def band(samples: Samples, low: float, high: float) -> Samples:
    """Gently keep what lies between two frequencies."""
    size = 1 << (len(samples) + 256).bit_length()
    pitch = np.fft.rfftfreq(size, 1 / RATE) + 1e-9
    gain = 1 / ((1 + (low / pitch) ** 2) * (1 + (pitch / high) ** 2))
    kept: Samples = np.fft.irfft(np.fft.rfft(samples, size) * gain)[: len(samples)]
    return kept


def hiss(seconds: float, low: float, high: float) -> Samples:
    white = Rng(round(low + high)).words(len(moments(seconds))) / 2.0**63 - 1
    noise = band(white.astype(np.float64), low, high)
    return noise / float(np.abs(noise).max())


def struck(samples: Samples, decay: float) -> Samples:
    time = np.arange(len(samples), dtype=np.float64) / RATE
    unclicked: Samples = np.minimum(1, np.minimum(time, time[::-1]) * 400)
    return samples * np.exp(-time * decay) * unclicked


def tone(seconds: float, pitches: Sequence[float], decay: float) -> Samples:
    return struck(np.sin(swept(seconds, pitches)), decay)


def mixed(*parts: tuple[float, Samples]) -> Samples:
    """Each part from its own moment on."""
    starts = [round(at * RATE) for at, _ in parts]
    mix = np.zeros(max(start + len(part) for start, (_, part) in zip(starts, parts, strict=True)))
    for start, (_, part) in zip(starts, parts, strict=True):
        mix[start : start + len(part)] += part
    return mix


def chimes(pitches: Sequence[float], gap: float, decay: float = 5) -> Samples:
    bells = [tone(0.9, [p], decay) + 0.25 * tone(0.9, [p * 2.01], decay * 2) for p in pitches]
    return mixed(*((index * gap, bell) for index, bell in enumerate(bells)))


def clink(pitch: float) -> Samples:
    return (
        tone(0.3, [pitch], 16)
        + 0.6 * tone(0.3, [pitch * 1.52], 22)
        + 0.3 * tone(0.3, [pitch * 2.3], 35)
    )
