"""Every sound in the game, as mono samples from -1 to 1."""

import functools
from collections.abc import Callable, Sequence
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from libjaeger import Rng

RATE = 22050

Samples: TypeAlias = NDArray[np.float64]


def _time(seconds: float) -> Samples:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def _curve(seconds: float, points: Sequence[float]) -> Samples:
    """Through evenly spaced points."""
    return np.interp(_time(seconds), np.linspace(0, seconds, len(points)), points)


def _phase(seconds: float, pitches: Sequence[float]) -> Samples:
    return np.cumsum(_curve(seconds, pitches), dtype=np.float64) * (2 * np.pi / RATE)


def band(samples: Samples, low: float, high: float) -> Samples:
    """Gently keep what lies between two frequencies."""
    size = 1 << (len(samples) + 256).bit_length()
    pitch = np.fft.rfftfreq(size, 1 / RATE) + 1e-9
    gain = 1 / ((1 + (low / pitch) ** 2) * (1 + (pitch / high) ** 2))
    kept: Samples = np.fft.irfft(np.fft.rfft(samples, size) * gain)[: len(samples)]
    return kept


def _hiss(seconds: float, low: float, high: float) -> Samples:
    white = Rng(round(low + high)).words(len(_time(seconds))) / 2.0**63 - 1
    noise = band(white.astype(np.float64), low, high)
    return noise / float(np.abs(noise).max())


def _struck(samples: Samples, decay: float) -> Samples:
    time = np.arange(len(samples), dtype=np.float64) / RATE
    unclicked: Samples = np.minimum(1, np.minimum(time, time[::-1]) * 400)
    return samples * np.exp(-time * decay) * unclicked


def _tone(seconds: float, pitches: Sequence[float], decay: float) -> Samples:
    return _struck(np.sin(_phase(seconds, pitches)), decay)


def _mixed(*parts: tuple[float, Samples]) -> Samples:
    """Each part from its own moment on."""
    starts = [round(at * RATE) for at, _ in parts]
    mix = np.zeros(max(start + len(part) for start, (_, part) in zip(starts, parts, strict=True)))
    for start, (_, part) in zip(starts, parts, strict=True):
        mix[start : start + len(part)] += part
    return mix


def _chimes(pitches: Sequence[float], gap: float, decay: float = 5) -> Samples:
    bells = [_tone(0.9, [p], decay) + 0.25 * _tone(0.9, [p * 2.01], decay * 2) for p in pitches]
    return _mixed(*((index * gap, bell) for index, bell in enumerate(bells)))


def _meow(seconds: float, pitches: Sequence[float]) -> Samples:
    """A buzzing throat through a mouth that goes from "ee" by "ah" to "oo"."""
    pitch = _curve(seconds, pitches)
    phase = _phase(seconds, pitches) + 0.9 * np.sin(_time(seconds) * 2 * np.pi * 6.5)
    mouth = (
        _curve(seconds, [500, 800, 1250, 1150, 800, 550]),
        _curve(seconds, [2900, 2800, 2100, 1700, 1200, 950]),
    )
    voice = np.zeros_like(pitch)
    for harmonic in range(1, 10):
        ring = sum(np.exp(-(((pitch * harmonic - formant) / 420) ** 2)) for formant in mouth)
        voice += np.sin(phase * harmonic) * (ring + 0.06) / harmonic**0.6
    return voice * _curve(seconds, [0, 0.35, 0.9, 1, 0.9, 0.7, 0.35, 0])


def _clink(pitch: float) -> Samples:
    return (
        _tone(0.3, [pitch], 16)
        + 0.6 * _tone(0.3, [pitch * 1.52], 22)
        + 0.3 * _tone(0.3, [pitch * 2.3], 35)
    )


def _step(weight: float) -> Samples:
    heel = _tone(0.12, [weight, weight * 0.55], 35) + 0.7 * _struck(
        _hiss(0.12, 150, weight * 9), 45
    )
    return _mixed((0, heel), (0.045, 0.22 * _struck(_hiss(0.1, 900, weight * 30), 40)))


def _purr() -> Samples:
    flutter = (0.5 + 0.5 * np.sin(_time(1.3) * 2 * np.pi * 24)) ** 3
    return _hiss(1.3, 70, 330) * flutter * _curve(1.3, [0, 1, 0.9, 0.4, 0.8, 0])


# What each sound is, how loud, and how much of the vaults' echo it has.
_RECIPES: dict[str, tuple[Callable[[], Samples], float, float]] = {
    "step0": (lambda: _step(105), 0.2, 0.25),
    "step1": (lambda: _step(122), 0.18, 0.25),
    "drip0": (lambda: _tone(0.1, [750, 1900], 45), 0.25, 0.9),
    "drip1": (lambda: _tone(0.08, [1100, 2600], 55), 0.2, 0.9),
    "coins": (
        lambda: _mixed(*((i * 0.055, _clink(p)) for i, p in enumerate((2350, 2790, 2490, 3140)))),
        0.4,
        0.3,
    ),
    "meow0": (lambda: _meow(0.85, [480, 690, 740, 680, 560, 430]), 0.55, 0.6),
    "meow1": (lambda: _meow(0.6, [600, 850, 880, 760, 560]), 0.55, 0.6),
    "meow2": (lambda: _meow(1.1, [390, 520, 600, 610, 500, 340]), 0.55, 0.6),
    "yowl": (
        lambda: _mixed((0, _meow(0.7, [430, 760, 900, 820])), (0, 1.5 * _tone(0.7, [90, 45], 4))),
        0.7,
        0.5,
    ),
    "pulse": (
        lambda: _mixed((0, _tone(0.14, [105, 55], 20)), (0.13, 0.7 * _tone(0.14, [95, 50], 24))),
        0.6,
        0.0,
    ),
    "throw": (lambda: _hiss(0.16, 900, 2500) * _curve(0.16, [0, 1, 0.3, 0]), 0.16, 0.2),
    "trill": (lambda: _meow(0.2, [650, 800, 1050]), 0.4, 0.3),
    "hiss": (lambda: _hiss(0.45, 2500, 7000) * _curve(0.45, [0, 1, 0.8, 0.6, 0.3, 0]), 0.4, 0.3),
    "appeased": (
        lambda: _mixed((0, _chimes((523, 659, 784, 1047, 1319), 0.11)), (0, 2 * _purr())),
        0.55,
        0.6,
    ),
    "robbed": (
        lambda: _mixed(
            (0, _meow(0.5, [900, 700, 380])),
            *((i * 0.07, _clink(3000 - 260 * i)) for i in range(6)),
        ),
        0.6,
        0.5,
    ),
    "drop": (
        lambda: _mixed(
            *((at, _tone(0.05, [950, 700], 70) * (1 - at * 3)) for at in (0, 0.12, 0.2))
        ),
        0.3,
        0.3,
    ),
    "yuck": (
        lambda: _mixed(
            (0, _struck(_hiss(0.1, 500, 3000), 30)), (0.15, _meow(0.3, [190, 170, 105]))
        ),
        0.4,
        0.2,
    ),
    "good": (lambda: _chimes((440, 554, 659, 880), 0.07), 0.4, 0.6),
    "bad": (lambda: _chimes((311, 294, 220, 208), 0.12, 3), 0.45, 0.6),
    "faded": (lambda: _tone(0.4, [520, 260], 8), 0.2, 0.5),
    "birds": (
        lambda: _mixed(
            *((i * 0.13, _tone(0.09, [2900, 4100 - 200 * i, 3200], 14)) for i in range(4))
        ),
        0.16,
        0.15,
    ),
    "escaped": (lambda: _chimes((392, 523, 659, 784, 659, 1047), 0.15, 3), 0.5, 0.4),
    "click": (lambda: _tone(0.04, [1300, 800], 90), 0.18, 0.0),
}
NAMES = tuple(_RECIPES)


@functools.cache
def sound(name: str, muffled: bool) -> Samples:
    """`muffled` is as heard through stone."""
    if muffled:
        return band(sound(name, False), 1, 900)
    recipe, loudness, echo = _RECIPES[name]
    samples = recipe()
    if echo:
        tail = _struck(_hiss(0.9, 200, 2600), 6.5)
        length = len(samples) + len(tail)
        size = 1 << length.bit_length()
        wet = np.fft.irfft(np.fft.rfft(samples, size) * np.fft.rfft(tail, size))[:length]
        samples = _mixed((0, samples), (0.03, wet * echo / np.sqrt((tail**2).sum())))
    return samples * (loudness / float(np.abs(samples).max()))
