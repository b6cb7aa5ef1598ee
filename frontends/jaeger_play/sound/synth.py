"""The sounds that any game may have, as mono samples from -1 to 1."""

from collections.abc import Callable, Mapping, Sequence

import numpy as np

from jaeger_play.sound.instruments import (
    Recipe,
    Samples,
    band,
    chimes,
    clink,
    curve,
    hiss,
    mixed,
    moments,
    struck,
    swept,
    tone,
)


def _meow(seconds: float, pitches: Sequence[float]) -> Samples:
    """A buzzing throat through a mouth that goes from "ee" by "ah" to "oo"."""
    pitch = curve(seconds, pitches)
    phase = swept(seconds, pitches) + 0.9 * np.sin(moments(seconds) * 2 * np.pi * 6.5)
    mouth = (
        curve(seconds, [500, 800, 1250, 1150, 800, 550]),
        curve(seconds, [2900, 2800, 2100, 1700, 1200, 950]),
    )
    voice = np.zeros_like(pitch)
    for harmonic in range(1, 10):
        ring = sum(np.exp(-(((pitch * harmonic - formant) / 420) ** 2)) for formant in mouth)
        voice += np.sin(phase * harmonic) * (ring + 0.06) / harmonic**0.6
    return voice * curve(seconds, [0, 0.35, 0.9, 1, 0.9, 0.7, 0.35, 0])


def _step(weight: float) -> Samples:
    heel = tone(0.12, [weight, weight * 0.55], 35) + 0.7 * struck(hiss(0.12, 150, weight * 9), 45)
    return mixed((0, heel), (0.045, 0.22 * struck(hiss(0.1, 900, weight * 30), 40)))


def _purr() -> Samples:
    flutter = (0.5 + 0.5 * np.sin(moments(1.3) * 2 * np.pi * 24)) ** 3
    return hiss(1.3, 70, 330) * flutter * curve(1.3, [0, 1, 0.9, 0.4, 0.8, 0])


RECIPES: dict[str, Recipe] = {
    "step0": (lambda: _step(105), 0.2, 0.25),
    "step1": (lambda: _step(122), 0.18, 0.25),
    "drip0": (lambda: tone(0.1, [750, 1900], 45), 0.25, 0.9),
    "drip1": (lambda: tone(0.08, [1100, 2600], 55), 0.2, 0.9),
    "coins": (
        lambda: mixed(*((i * 0.055, clink(p)) for i, p in enumerate((2350, 2790, 2490, 3140)))),
        0.4,
        0.3,
    ),
    "meow0": (lambda: _meow(0.85, [480, 690, 740, 680, 560, 430]), 0.55, 0.6),
    "meow1": (lambda: _meow(0.6, [600, 850, 880, 760, 560]), 0.55, 0.6),
    "meow2": (lambda: _meow(1.1, [390, 520, 600, 610, 500, 340]), 0.55, 0.6),
    "yowl": (
        lambda: mixed((0, _meow(0.7, [430, 760, 900, 820])), (0, 1.5 * tone(0.7, [90, 45], 4))),
        0.7,
        0.5,
    ),
    "pulse": (
        lambda: mixed((0, tone(0.14, [105, 55], 20)), (0.13, 0.7 * tone(0.14, [95, 50], 24))),
        0.6,
        0.0,
    ),
    "throw": (lambda: hiss(0.16, 900, 2500) * curve(0.16, [0, 1, 0.3, 0]), 0.16, 0.2),
    "trill": (lambda: _meow(0.2, [650, 800, 1050]), 0.4, 0.3),
    "hiss": (lambda: hiss(0.45, 2500, 7000) * curve(0.45, [0, 1, 0.8, 0.6, 0.3, 0]), 0.4, 0.3),
    "appeased": (
        lambda: mixed((0, chimes((523, 659, 784, 1047, 1319), 0.11)), (0, 2 * _purr())),
        0.55,
        0.6,
    ),
    "robbed": (
        lambda: mixed(
            (0, _meow(0.5, [900, 700, 380])),
            *((i * 0.07, clink(3000 - 260 * i)) for i in range(6)),
        ),
        0.6,
        0.5,
    ),
    "drop": (
        lambda: mixed(*((at, tone(0.05, [950, 700], 70) * (1 - at * 3)) for at in (0, 0.12, 0.2))),
        0.3,
        0.3,
    ),
    "yuck": (
        lambda: mixed((0, struck(hiss(0.1, 500, 3000), 30)), (0.15, _meow(0.3, [190, 170, 105]))),
        0.4,
        0.2,
    ),
    "good": (lambda: chimes((440, 554, 659, 880), 0.07), 0.4, 0.6),
    "bad": (lambda: chimes((311, 294, 220, 208), 0.12, 3), 0.45, 0.6),
    "faded": (lambda: tone(0.4, [520, 260], 8), 0.2, 0.5),
    "birds": (
        lambda: mixed(
            *((i * 0.13, tone(0.09, [2900, 4100 - 200 * i, 3200], 14)) for i in range(4))
        ),
        0.16,
        0.15,
    ),
    "escaped": (lambda: chimes((392, 523, 659, 784, 659, 1047), 0.15, 3), 0.5, 0.4),
    "scrape": (lambda: hiss(0.4, 150, 900) * curve(0.4, [0, 1, 0.6, 0.9, 0]), 0.35, 0.4),
    "notice": (lambda: chimes((587, 587), 0.09, 9), 0.3, 0.4),
    "ended": (lambda: chimes((294, 440, 587), 0.16, 3), 0.45, 0.5),
    "click": (lambda: tone(0.04, [1300, 800], 90), 0.18, 0.0),
}


class Bank:
    """A game's sounds by name: the common ones, and its own. Each is made once."""

    def __init__(self, own: Mapping[str, Recipe]) -> None:
        self.recipes = RECIPES | dict(own)
        self._made: dict[tuple[str, bool], Samples] = {}

    def sound(self, name: str, muffled: bool = False) -> Samples:
        """`muffled` is as heard through stone."""
        if (name, muffled) not in self._made:
            made = band(self.sound(name), 1, 900) if muffled else _made(*self.recipes[name])
            self._made[name, muffled] = made
        return self._made[name, muffled]


COMMON = Bank({})


def _made(recipe: Callable[[], Samples], loudness: float, echo: float) -> Samples:
    samples = recipe()
    if echo:
        tail = struck(hiss(0.9, 200, 2600), 6.5)
        length = len(samples) + len(tail)
        size = 1 << length.bit_length()
        wet = np.fft.irfft(np.fft.rfft(samples, size) * np.fft.rfft(tail, size))[:length]
        samples = mixed((0, samples), (0.03, wet * echo / np.sqrt((tail**2).sum())))
    return samples * (loudness / float(np.abs(samples).max()))
