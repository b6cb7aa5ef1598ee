"""Plays cues. They are panned here, since only one of pyglet's drivers places sounds itself."""

import contextlib
import io
import math
import os
import sys
import time
import wave
from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from jaeger_play.skin import clip
from jaeger_play.sound.instruments import RATE
from jaeger_play.sound.soundscape import Cue
from jaeger_play.sound.synth import Bank

_MOST_AT_ONCE = 16
_MUSIC_GAIN = 0.6  # So that the sounds are heard over it.


def wav(cue: Cue, bank: Bank) -> bytes:
    """The cue as a stereo file, equally loud wherever it is panned."""
    angle = (cue.pan + 1) * math.pi / 4
    gains = np.array([math.cos(angle), math.sin(angle)], np.float32) * cue.gain
    if cue.clip:
        return _wav(cue.clip.samples * gains, clip.RATE)
    return _wav(bank.sound(cue.name, cue.muffled)[:, None] * gains * 32767, RATE)


def _wav(samples: NDArray[Any], rate: int) -> bytes:
    file = io.BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setparams((2, 2, rate, 0, "NONE", ""))
        writer.writeframes(samples.astype("<i2").tobytes())
    return file.getvalue()


@contextlib.contextmanager
def _hushed() -> Iterator[None]:
    """With no sound card, ALSA prints a page of complaints straight to standard error."""
    if sys.platform != "linux" or sys.__stderr__ is None:  # A windowed program has none.
        yield
        return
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
        self._paused: list[tuple[float, Any]] | None = None  # With the seconds left of each.
        self._music: tuple[clip.Clip | None, Any] = None, None
        self._media: Any = None
        with contextlib.suppress(Exception), _hushed():
            import pyglet.media

            media: Any = pyglet.media
            from pyglet.media.drivers.silent.adaptation import SilentDriver

            if not isinstance(media.get_audio_driver(), SilentDriver | None):
                self._media = media

    def play(
        self,
        cues: list[Cue],
        bank: Bank,
        volume: float,
        music: clip.Clip | None = None,
        paused: bool = False,
    ) -> None:
        """Call it in each frame. What begins during a pause, as a menu's click does, is heard."""
        if self._media is None:
            return
        for name in bank.recipes:  # Made as the game opens, so that no frame of play waits for one.
            bank.sound(name)
        try:
            now = time.monotonic()
            self._stop_those_before(now)
            self._pause(paused, now)
            for cue in cues[: max(0, _MOST_AT_ONCE - len(self._playing))] if volume else ():
                player = self._player(wav(cue, bank))
                self._playing.append((now + player.source.duration + 0.3, player))
            self._tune(music)
            for _, player in self._playing:
                _drive(player, volume, True)
            if self._music[1]:
                _drive(self._music[1], volume * _MUSIC_GAIN, not paused)
        except Exception:
            self._media = None

    def _player(self, content: bytes) -> Any:
        player = self._media.Player()
        player.queue(self._media.load("cue.wav", io.BytesIO(content), streaming=False))
        return player

    def _pause(self, paused: bool, now: float) -> None:
        if paused and self._paused is None:
            self._paused, self._playing = [(ends - now, it) for ends, it in self._playing], []
            for _, player in self._paused:
                player.pause()
        elif not paused and self._paused is not None:
            self._playing += [(now + left, player) for left, player in self._paused]
            self._paused = None

    def _tune(self, music: clip.Clip | None) -> None:
        if music is not self._music[0]:
            if self._music[1]:
                self._music[1].delete()
            self._music = music, music and self._player(_wav(music.samples, clip.RATE))
            if music:
                self._music[1].loop = True

    def close(self) -> None:
        with contextlib.suppress(Exception):
            self._tune(None)
            self._pause(False, 0)
            self._stop_those_before(math.inf)

    def _stop_those_before(self, moment: float) -> None:
        for ends, player in self._playing:
            if ends < moment:
                player.delete()
        self._playing = [(ends, player) for ends, player in self._playing if ends >= moment]


def _drive(player: Any, volume: float, playing: bool) -> None:
    if player.volume != volume:
        player.volume = volume
    if player.source and player.playing != playing:
        (player.play if playing else player.pause)()
