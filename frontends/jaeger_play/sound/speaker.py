"""Plays cues. They are panned here, since only one of pyglet's drivers places sounds itself."""

import contextlib
import io
import math
import os
import time
import wave
from collections.abc import Iterator
from typing import Any

import numpy as np

from jaeger_play.sound.instruments import RATE
from jaeger_play.sound.soundscape import Cue
from jaeger_play.sound.synth import Bank

_MOST_AT_ONCE = 16


def wav(cue: Cue, bank: Bank, volume: float) -> bytes:
    """The cue as a stereo file, equally loud wherever it is panned."""
    angle = (cue.pan + 1) * math.pi / 4
    gains = np.array([math.cos(angle), math.sin(angle)]) * cue.gain * volume * 32767
    file = io.BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setparams((2, 2, RATE, 0, "NONE", ""))
        writer.writeframes(
            (bank.sound(cue.name, cue.muffled)[:, None] * gains).astype("<i2").tobytes()
        )
    return file.getvalue()


@contextlib.contextmanager
def _hushed() -> Iterator[None]:
    """With no sound card, ALSA prints a page of complaints straight to standard error."""
    kept = os.dup(2)
    try:
        with open(os.devnull, "wb") as nowhere:  # noqa: PTH123
            os.dup2(nowhere.fileno(), 2)
        yield
    finally:
        os.dup2(kept, 2)
        os.close(kept)


class Speaker:
    """Audio drivers fail in many ways, none of them worth a game: on any, this falls silent."""

    def __init__(self) -> None:
        self._playing: list[tuple[float, Any]] = []
        self._media: Any = None
        with contextlib.suppress(Exception), _hushed():
            import pyglet.media

            media: Any = pyglet.media
            from pyglet.media.drivers.silent.adaptation import SilentDriver

            if not isinstance(media.get_audio_driver(), SilentDriver | None):
                self._media = media

    def play(self, cues: list[Cue], bank: Bank, volume: float) -> None:
        if self._media is None:
            return
        for name in bank.recipes:  # Made as the game opens, so that no frame of play waits for one.
            bank.sound(name)
        try:
            self._stop_those_before(time.monotonic())
            for cue in cues[: _MOST_AT_ONCE - len(self._playing)] if volume else ():
                file = io.BytesIO(wav(cue, bank, volume))
                source = self._media.load("cue.wav", file, streaming=False)
                player = self._media.Player()
                player.queue(source)
                player.play()
                self._playing.append((time.monotonic() + source.duration + 0.3, player))
        except Exception:
            self._media = None

    def close(self) -> None:
        with contextlib.suppress(Exception):
            self._stop_those_before(math.inf)

    def _stop_those_before(self, moment: float) -> None:
        for ends, player in self._playing:
            if ends < moment:
                player.delete()
        self._playing = [(ends, player) for ends, player in self._playing if ends >= moment]
