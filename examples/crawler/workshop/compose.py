"""Make Emberkeep's music and sounds: python -m examples.crawler.workshop.compose

It needs `pip install soundfile`, to write Ogg Vorbis.
"""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np
import soundfile
from numpy.typing import NDArray

Wave: TypeAlias = NDArray[Any]
Voice: TypeAlias = Callable[[float, float], Wave]  # From a pitch in hertz and a length in seconds.

ASSETS = Path(__file__).parents[1] / "assets"
RATE = 44100
RNG = np.random.default_rng(1)


def clock(seconds: float) -> Wave:
    return np.arange(int(seconds * RATE)) / RATE


def swell(t: Wave, attack: float, release: float) -> Wave:
    return np.asarray(np.minimum(t / attack, 1) * np.minimum((t[-1] - t) / release, 1))


def harp(pitch: float, seconds: float) -> Wave:
    t = clock(seconds + 0.9)
    tones = [np.sin(2 * np.pi * pitch * n * t) * np.exp(-t * 3 * n) / n**1.5 for n in range(1, 7)]
    return np.asarray(sum(tones) * swell(t, 0.004, 0.2))


def bell(pitch: float, seconds: float) -> Wave:
    t = clock(seconds + 1.2)
    phase = 2 * np.pi * pitch * t
    tone = np.sin(phase + 0.9 * np.exp(-t * 6) * np.sin(4 * phase))
    return np.asarray(tone * np.exp(-t * 2.2) * swell(t, 0.003, 0.3))


def blown(*overtones: float, attack: float, release: float) -> Voice:
    def voice(pitch: float, seconds: float) -> Wave:
        t = clock(seconds + release / 2)
        vibrato = 0.004 / 5 * np.minimum(t * 2, 1) * np.sin(2 * np.pi * 5 * t)
        phase = 2 * np.pi * pitch * t + pitch * vibrato
        tone = sum(loud * np.sin(n * phase) for n, loud in enumerate(overtones, 1))
        return np.asarray(tone * np.exp(-t * 0.3) * swell(t, attack, release))

    return voice


FLUTE = blown(1, 0.22, 0.1, 0.03, attack=0.04, release=0.12)
HORN = blown(0.8, 0.5, 0.33, 0.2, 0.1, 0.05, attack=0.03, release=0.1)
STRINGS = blown(1, 0.4, 0.2, 0.1, 0.05, attack=0.6, release=0.9)
BASS = blown(1, 0.45, 0.15, attack=0.01, release=0.12)


def slide(start: float, end: float, seconds: float, bright: float = 0.0) -> Wave:
    t = clock(seconds)
    phase = 2 * np.pi * np.cumsum(np.geomspace(start, end, len(t))) / RATE
    return np.asarray(np.sin(phase + bright * np.sin(phase)) * swell(t, 0.003, seconds) ** 2)


def hiss(pitch: float, seconds: float, attack: float = 0.003) -> Wave:
    """Noise within about an octave of the pitch."""
    t = clock(seconds)
    octaves = np.log2((np.fft.rfftfreq(len(t), 1 / RATE) + 1) / pitch)
    noise = np.fft.irfft(np.fft.rfft(RNG.normal(size=len(t))) * np.exp(-(octaves**2)), len(t))
    return np.asarray(noise / abs(noise).max() * swell(t, attack, seconds) ** 2)


def hertz(note: str) -> float:
    semitone = "C D EF G A B".index(note[0]) + note.count("#") - note.count("b")
    return float(440 * 2 ** (int(note[-1]) - 4 + (semitone - 9) / 12))


def mix(*parts: tuple[float, Wave]) -> Wave:
    """Each wave from its second on."""
    starts = [(int(second * RATE), wave) for second, wave in parts]
    whole = np.zeros(max(start + len(wave) for start, wave in starts))
    for start, wave in starts:
        whole[start : start + len(wave)] += wave
    return whole


def tune(voice: Voice, notes: str, beat: float) -> Wave:
    """Each word is a beat: a note, "-" to hold the last one, or "." for a rest."""
    words, parts = notes.replace("|", " ").split(), []
    for at, word in enumerate(words):
        if word not in "-.":
            beats = next(n for n, later in enumerate([*words[at + 1 :], "."], 1) if later != "-")
            parts.append((at * beat, voice(hertz(word), beats * beat) * RNG.uniform(0.85, 1)))
    return mix(*parts)


CHORDS = {
    "G": "G2 G3 B3 D4 G4", "C": "C3 G3 C4 E4 G4", "D": "D3 F#3 A3 D4 F#4", "Em": "E2 G3 B3 E4 G4",
    "Am": "A2 A3 C4 E4 A4", "Dm": "D3 F3 A3 D4 F4", "F": "F2 F3 A3 C4 F4", "E": "E2 G#3 B3 E4 G#4",
    "Bb": "Bb2 F3 Bb3 D4 F4", "Gm": "G2 G3 Bb3 D4 G4", "A": "A2 E3 A3 C#4 E4",
}  # fmt: skip


def backing(voice: Voice, chords: str, figure: str, beat: float) -> Wave:
    """One bar of the figure for each chord. A digit picks one of its notes, from the bass up."""
    bars = [CHORDS[chord].split() for chord in chords.split()]
    notes = [bar[int(it)] if it.isdigit() else it for bar in bars for it in figure]
    return tune(voice, " ".join(notes), beat)


def loop(seconds: float, echo: float, *tracks: tuple[float, float, Wave]) -> Wave:
    """Tracks, each with its loudness and its place from left to right. Tails wrap round."""
    count = round(seconds * RATE)
    dry = np.zeros((2, count))
    for loud, place, wave in tracks:
        wrapped = np.pad(wave, (0, -len(wave) % count)).reshape(-1, count).sum(0)
        dry += loud * np.outer([1 - place, place], wrapped)
    hall = RNG.normal(size=dry.shape) * np.exp(-np.arange(count) / RATE * 6 / echo)
    hall /= np.sqrt((hall**2).sum(1, keepdims=True))
    dull = 1 / (1 + (np.fft.rfftfreq(count, 1 / RATE) / 2500) ** 2)
    return np.asarray(
        np.fft.irfft(np.fft.rfft(dry) * (1 + 0.4 * dull * np.fft.rfft(hall)), count).T
    )


def garden() -> Wave:
    beat, chords = 0.25, "G C G D Em C D G  C G Am Em C G D D  G C G D Em C D G"
    first = """B4 - D5 G5 - D5 | E5 - G5 E5 - C5 | D5 - B4 G4 A4 B4 | A4 - - - - . |
        B4 - E5 G5 - F#5 | E5 - C5 E5 - G5 | F#5 - E5 D5 E5 F#5 | G5 - - - - . |"""
    second = """G5 - E5 C5 D5 E5 | D5 - - B4 - - | C5 - E5 A5 - G5 | G5 - E5 B4 - - |
        E5 - G5 C6 - B5 | B5 - G5 D5 - G5 | A5 - G5 F#5 - E5 | D5 - - A4 - . |"""
    return loop(
        24 * 6 * beat,
        1.4,
        (0.55, 0.45, tune(FLUTE, first + second, beat)),
        (0.6, 0.55, tune(bell, ". " * 96 + first, beat)),
        (0.5, 0.7, backing(harp, chords, "123432", beat)),
        (0.4, 0.5, backing(BASS, chords, "0--..0", beat)),
        (0.1, 0.25, backing(STRINGS, chords, "2-----", beat)),
    )


def crypt() -> Wave:
    beat, chords = 0.36, "Am F Dm E Am C Dm E  F C Dm Am F Dm E E"
    melody = """E5 - - - A5 - B5 C6 | A5 - - - - - . . | F5 - - - A5 - G5 F5 | E5 - - - B4 - - - |
        C5 - E5 - A5 - - - | G5 - - - E5 - - - | F5 - E5 - D5 - A4 - | B4 - - - - - . . |
        A4 - C5 - F5 - - - | E5 - - - G5 - - - | A5 - - - F5 - D5 - | E5 - - - - - . . |
        C6 - - - A5 - F5 - | D5 - F5 - A5 - - - | G#5 - - - E5 - - - | B4 - - - - - . ."""
    return loop(
        16 * 8 * beat,
        3.5,
        (0.5, 0.4, tune(bell, melody, beat)),
        (0.35, 0.7, backing(harp, chords, "1.3.2.32", beat)),
        (0.3, 0.5, backing(STRINGS, chords, "0-------", beat)),
        (0.1, 0.2, backing(STRINGS, chords, "2-------", beat)),
        (0.08, 0.8, backing(STRINGS, chords, "3-------", beat)),
    )


def forge() -> Wave:
    beat, chords = 0.26, "Dm Dm Bb C Dm Gm A A  Bb F Gm Dm Bb C A A"
    melody = """D4 - - A4 A4 - G4 F4 | E4 F4 D4 - - - . . | D4 - - F4 Bb4 - A4 F4 |
        G4 - - - E4 - . . | D4 - - A4 D5 - C5 A4 | Bb4 - A4 - G4 - D4 - | E4 - - A4 C#5 - - - |
        A4 - - - - - . . | D5 - - - F5 - E5 D5 | C5 - - - A4 - - - | Bb4 - - - D5 - C5 Bb4 |
        A4 - - - F4 - - - | F4 - Bb4 - D5 - F5 - | E5 - - - C5 - G4 - | A4 - - C#5 E5 - - - |
        C#5 - - - A4 - . ."""
    drums = [((bar * 8 + at) * beat, slide(130, 50, 0.3)) for bar in range(16) for at in (0, 3, 4)]
    anvil = [((bar * 4 + 2) * beat, hiss(3500, 0.14)) for bar in range(32)]
    return loop(
        16 * 8 * beat,
        2.0,
        (0.5, 0.45, tune(HORN, melody, beat)),
        (0.4, 0.5, backing(BASS, chords, "0.00.0.0", beat)),
        (0.4, 0.75, backing(harp, chords, "13431343", beat)),
        (0.12, 0.2, backing(STRINGS, chords, "2-------", beat)),
        (0.7, 0.5, mix(*drums)),
        (0.25, 0.3, mix(*anvil)),
    )


def sounds() -> dict[str, tuple[float, Wave]]:
    """By the name of the event, each with its loudness."""
    clang = mix(*((0, slide(pitch, pitch, 0.45)) for pitch in (620, 1370, 2110, 2930)))
    rattle = mix(*((0.15 + n * 0.07, hiss(1400, 0.06) + slide(190, 150, 0.06)) for n in range(12)))
    return {
        "step": (0.14, mix((0, hiss(500, 0.09)), (0, slide(110, 70, 0.08)))),
        "swing": (0.25, hiss(1800, 0.17, 0.06)),
        "hit": (0.55, mix((0.03, hiss(900, 0.13)), (0.03, slide(240, 70, 0.16, 1.5)))),
        "hurt": (0.6, mix((0.1, hiss(400, 0.2)), (0.1, slide(330, 90, 0.3, 2.5)))),
        "slain": (0.4, mix((0.1, slide(600, 60, 0.45, 2)), (0.1, hiss(700, 0.5)))),
        "angry": (0.35, slide(110, 300, 0.3, 3) + slide(116, 318, 0.3, 3)),
        "parry": (0.5, mix((0, clang), (0, 2 * hiss(3000, 0.06)))),
        "dodge": (0.45, mix((0, hiss(700, 0.22, 0.12)), (0.16, 0.6 * slide(120, 45, 0.3)))),
        "gold": (0.3, tune(harp, "B5 E6", 0.07)),
        "potion": (0.35, tune(harp, "G5 B5 D6", 0.06)),
        "frost": (0.3, tune(bell, "E6 B5 G6", 0.06)),
        "key": (0.4, tune(bell, "D5 G5 B5 D6", 0.08)),
        "heart": (0.45, tune(bell, "C5 E5 G5 C6 E6", 0.08)),
        "sword": (0.45, tune(HORN, "G4 C5 E5 G5 - E5 G5 - - -", 0.1)),
        "ember": (0.5, tune(HORN, "D4 F#4 A4 D5 - - A4 - D5 - F#5 - - - - -", 0.13)),
        "drink": (0.4, mix(*((n * 0.11, slide(240 + 50 * n, 620, 0.1)) for n in range(4)))),
        "fountain": (0.4, tune(harp, "G4 B4 D5 G5 B5 D6 G6", 0.05)),
        "freeze": (0.5, mix((0, tune(bell, "B6 G6 E6 B5 G5", 0.05)), (0, 2 * hiss(5000, 0.9)))),
        "talk": (0.25, tune(FLUTE, "D5 G5", 0.06)),
        "locked": (0.4, mix((0, slide(170, 120, 0.09, 3)), (0.12, slide(150, 100, 0.12, 3)))),
        "door": (0.45, mix((0, hiss(2000, 0.05)), (0.1, slide(90, 170, 0.6, 6)))),
        "lever": (0.5, mix((0, 2 * slide(200, 80, 0.14, 3)), (0, rattle))),
        "secret": (0.45, mix((0, 2 * hiss(160, 0.8, 0.1)), (0.2, tune(bell, "E5 A5 B5 E6", 0.11)))),
        "stairs": (0.4, tune(harp, "A4 E4 C4 A3", 0.14)),
        "end": (0.4, mix(*((0.3, STRINGS(hertz(note), 2)) for note in ("D3", "A3", "D4", "A4")))),
    }


def save(name: str, loud: float, wave: Wave) -> None:
    (path := ASSETS / f"{name}.ogg").parent.mkdir(parents=True, exist_ok=True)
    with soundfile.SoundFile(path, "w", RATE, wave.ndim, compression_level=0.85) as file:
        for piece in np.array_split(wave * loud / abs(wave).max(), 64):
            file.write(piece)  # The encoder can overflow its stack on a long piece.


if __name__ == "__main__":
    for song in (garden, crypt, forge):
        save(f"scenery/{song.__name__}", 0.4, song())
    for name, (loud, wave) in sounds().items():
        save(f"sounds/{name}", loud, wave)
