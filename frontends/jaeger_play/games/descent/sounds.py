"""The sounds that only Descent has: the Baron, the lift, the light and each region."""

from collections.abc import Sequence
from functools import partial

import numpy as np

from jaeger_play.sound.instruments import (
    RATE,
    Recipe,
    Samples,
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

# The lullaby that he hummed to his cats, in semitones above a low D. A phrase is four beats.
_LULLABY = (0, 3, 7, 7), (8, 7, 3, 3), (5, 3, 2, -1), (2, -1, 0, 0)
_BEAT = 0.5
PHRASES, PHRASE_SECONDS, BED_SECONDS = len(_LULLABY), 4 * _BEAT, 5.0


def _throat(seconds: float, pitches: Sequence[float], mouth: float, rasp: float = 0) -> Samples:
    """An old man's voice. Its upper harmonics carry it on speakers that have no bass."""
    time = moments(seconds)
    phase, pitch = swept(seconds, pitches) + 0.5 * np.sin(time * 2 * np.pi * 5), np.mean(pitches)
    voice = np.zeros_like(time)
    for harmonic in range(1, 13):
        ring = np.exp(-(((pitch * harmonic - mouth) / 190) ** 2))
        voice += np.sin(phase * harmonic) * (ring + 0.5 / harmonic) / harmonic**0.7
    rough: Samples = voice * (1 - rasp * (0.5 + 0.5 * np.sin(time * 2 * np.pi * 31)))
    return rough


def _hum(phrase: Sequence[int]) -> Samples:
    pitches = [146.8 * 2 ** (note / 12) for note in phrase for _ in range(6)]
    breath = [0, *(level for _ in phrase for level in (1, 0.95, 0.85, 0.45)), 0]
    return _shaped(_throat(PHRASE_SECONDS, pitches, 280), *breath)


def _musical_box(phrase: Sequence[int]) -> Samples:
    """The lullaby's third and sixth are raised, which turns it to the major."""
    pitches = [587.3 * 2 ** ((note + 1 if note in (3, 8) else note) / 12) for note in phrase]
    bass = _drone(2.2 * PHRASE_SECONDS, (146.8, pitches[0] / 2), 0, 400)
    return mixed((0, chimes(pitches, 2 * _BEAT, 4)), (0, 0.4 * bass))


def _rattle(seconds: float, pitches: Sequence[float], low: float, high: float) -> Samples:
    """Noise chopped so many times a second: a snore, a creak, a chain."""
    chopped: Samples = hiss(seconds, low, high) * (0.5 + 0.5 * np.sin(swept(seconds, pitches))) ** 4
    return chopped


def _shaped(sound: Samples, *levels: float) -> Samples:
    return sound * curve(len(sound) / RATE, levels)


def _snore() -> Samples:
    drawn = 2 * _rattle(1.2, [24, 33, 29], 120, 750) + 0.4 * _throat(1.2, [70, 84], 420, 1)
    whistle = 0.25 * hiss(1.0, 700, 1800) + 0.08 * np.sin(swept(1.0, [1250, 880]))
    return mixed((0, _shaped(drawn, 0, 0.5, 0.9, 1, 0)), (1.4, _shaped(whistle, 0, 1, 0.5, 0)))


def _thud(pitch: float, seconds: float = 0.3) -> Samples:
    knock = 0.8 * struck(hiss(seconds, 140, pitch * 9), 30)
    return tone(seconds, [pitch, pitch * 0.55], 4 / seconds) + knock


def _iron(pitch: float, seconds: float) -> Samples:
    partials = (1, 1), (2.4, 0.7), (3.9, 0.5), (5.3, 0.3), (7.1, 0.2)
    return mixed(
        *((0, loud * tone(seconds, [pitch * by], 4 * by**0.5 / seconds)) for by, loud in partials)
    )


def _drone(seconds: float, pitches: Sequence[float], wind: float, high: float) -> Samples:
    """It swells and dies, so that the next can overlap it."""
    time = moments(seconds)
    chord = sum(np.sin(time * 2 * np.pi * pitch) for pitch in pitches) / len(pitches)
    swell: Samples = (chord + wind * hiss(seconds, high / 4, high)) * np.sin(time * np.pi / seconds)
    return swell


def _shriek(seconds: float) -> Samples:
    voices = sum(
        _throat(seconds, [p, p * 1.5, p * 1.42, p * 0.6], 900, 0.6) for p in (196, 208, 277)
    )
    return mixed(
        (0, struck(voices + hiss(seconds, 900, 4000), 2 / seconds)), (0, 4 * _thud(80, 0.7))
    )


def _bed(pitches: Sequence[float], wind: float, high: float, loudness: float = 0.11) -> Recipe:
    return partial(_drone, BED_SECONDS, pitches, wind, high), loudness, 0


RECIPES: dict[str, Recipe] = {
    "snore": (_snore, 0.6, 0.5),
    "snort": (lambda: _shaped(_rattle(0.5, [30, 48], 150, 1100), 0, 1, 0.1, 1, 0), 0.6, 0.8),
    "chair": (lambda: _shaped(_rattle(0.9, [45, 110, 70], 300, 1400), 0, 1, 0.6, 1, 0), 0.5, 0.9),
    "tread": (
        lambda: mixed((0, _thud(88)), (0.2, _shaped(0.3 * hiss(0.3, 500, 1800), 0, 1, 0))),
        0.75,
        0.6,
    ),
    **{f"hum{n}": (partial(_hum, phrase), 0.5, 0.8) for n, phrase in enumerate(_LULLABY)},
    **{f"box{n}": (partial(_musical_box, phrase), 0.3, 0.8) for n, phrase in enumerate(_LULLABY)},
    "hoard": (
        lambda: mixed(
            *((n * 0.05, clink(2900 + n * 370 % 1300)) for n in range(10)),
            (0.3, _shaped(hiss(1.2, 200, 1500), 0, 2, 0.6, 0)),
            (0.7, 3 * _iron(98, 2.5)),
        ),
        0.75,
        0.8,
    ),
    "growl": (lambda: _shaped(_throat(0.9, [95, 125, 80], 600, 0.9), 0, 1, 0.8, 0), 0.65, 0.7),
    "groan": (lambda: _shaped(_throat(1.3, [150, 120, 85], 480, 0.4), 0, 1, 0.6, 0), 0.45, 0.7),
    "breath": (lambda: _shaped(hiss(0.35, 600, 3000), 0, 0.3, 0.7, 1, 0), 0.6, 0.3),
    "grabbed": (partial(_shriek, 0.8), 0.8, 0.6),
    "caught": (lambda: mixed((0, _shriek(1.5)), (1.1, 4 * _iron(98, 2.5))), 0.85, 0.7),
    "jingle": (
        lambda: mixed((0, clink(3500)), (0.11, clink(3950)), (0.3, clink(3500) / 2)),
        0.25,
        0.7,
    ),
    "key": (
        lambda: mixed((0, clink(3500)), (0.1, chimes((587, 698, 880, 1109), 0.1, 3))),
        0.5,
        0.7,
    ),
    "lift": (partial(_drone, 2.4, (100, 200, 301, 400), 0.2, 900), 0.2, 0),
    "gate": (
        lambda: mixed((0, _rattle(0.9, [14, 26], 900, 4200)), (0.9, _iron(170, 1.2))),
        0.55,
        0.5,
    ),
    "lever": (
        lambda: mixed((0, _rattle(0.35, [22], 700, 3000)), (0.35, _iron(120, 0.6))),
        0.5,
        0.4,
    ),
    "winch": (
        lambda: (
            _drone(2.2, (82, 165, 247), 0.3, 700)
            + _shaped(_rattle(2.2, [13, 9, 3], 800, 2600), 0, 1, 0)
        ),
        0.4,
        0.4,
    ),
    "charge": (lambda: tone(0.35, [440, 880, 1320], 6), 0.2, 0.3),
    "fizz": (lambda: struck(_rattle(0.3, [100], 1200, 5000), 7), 0.16, 0),
    "snuffed": (
        lambda: mixed((0, tone(0.9, [1400, 300, 60], 3)), (0.5, 2 * _thud(70, 0.9))),
        0.6,
        0.8,
    ),
    "bed0": _bed((110, 165), 1.5, 420),
    "bed1": _bed((98, 147, 233), 0.5, 1500),
    "bed2": _bed((73, 104, 147.5), 1.0, 240, 0.13),
    "bed3": _bed((146.8, 220, 370), 0.15, 900),
    "dark": _bed((110, 116.5, 155.6, 1865), 0.4, 300, 0.2),
    "creak": (lambda: _shaped(_rattle(0.7, [28, 60, 40], 400, 1100), 0, 1, 0), 0.2, 0.9),
    "rumble": (lambda: _shaped(_rattle(2.0, [7, 13, 5], 70, 420), 0, 1, 0.5, 0), 0.35, 0.8),
    "knell": (partial(_iron, 131, 2.5), 0.22, 0.9),
}
