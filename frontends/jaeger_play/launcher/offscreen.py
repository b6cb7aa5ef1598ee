"""Hedi's view as an array of pixels, with no window and no display.

Another process draws it. pyglet chooses once whether it has a display, has one context for all
threads, does not survive a fork, and on macOS takes over the signals. The caller is spared that.
"""

import io
import os
import pickle
import weakref
from typing import Any, cast

import cloudpickle
import numpy as np
from numpy.typing import NDArray

from jaeger_play.gameplay.live_game import LiveGame
from jaeger_play.render.camera import Lens
from jaeger_play.render.context import open_hidden_window
from jaeger_play.render.quality import Detail
from jaeger_play.render.remote import Remote
from libjaeger import TICKS_PER_SECOND, ArgumentError, Game, Policies

MOST_PIXELS_A_SIDE = 8192

# All the `Offscreen`s of a process share one painter, which ends with the last of them.
_painters: weakref.WeakValueDictionary[int, Remote] = weakref.WeakValueDictionary()


class Offscreen:
    """It works in any thread and after a fork. With no OpenGL, `frame` raises GraphicsError."""

    def __init__(self, width: int, height: int) -> None:
        if not (1 <= width <= MOST_PIXELS_A_SIDE and 1 <= height <= MOST_PIXELS_A_SIDE):
            raise ArgumentError(
                f"width and height must be from 1 to {MOST_PIXELS_A_SIDE}, not {width} and {height}"
            )
        self._size = width, height

    def frame(self, game: Game) -> NDArray[np.uint8]:
        """The view from Hedi's cell and facing, shaped (height, width, 3). One state, one frame."""
        painter = _painters.get(os.getpid())
        if painter is None or not painter.is_running:
            painter = _painters[os.getpid()] = Remote(_Painter)
        self._painter = painter
        _Packer(packed := io.BytesIO()).dump(game)
        return cast(NDArray[np.uint8], painter(packed.getvalue(), self._size))


class _Packer(cloudpickle.Pickler):  # type: ignore[misc]
    """cloudpickle can send a mod that the main script defines."""

    def reducer_override(self, value: object) -> Any:
        # No picture depends on them, and they may hold anything, such as a network.
        return (Policies, ()) if isinstance(value, Policies) else super().reducer_override(value)


class _Painter:
    def __init__(self) -> None:
        self._window = open_hidden_window()
        # Only now: importing these loads OpenGL, and so can fail.
        from jaeger_play.render.renderer import Renderer
        from jaeger_play.render.target import Target

        self._renderer, self._target = Renderer(), Target((1, 1))

    def __call__(self, packed: bytes, size: tuple[int, int]) -> NDArray[np.uint8]:
        from jaeger_play.launcher.games import kit_for
        from jaeger_play.render.target import fitted

        live = LiveGame(pickle.loads(packed), None)
        stage = kit_for(live).presentation_class.stage_class(live)
        stage.effects.settle(live.game.tick / TICKS_PER_SECOND)
        stage.effects.hand_shown = False  # It would hide part of what a learner sees.
        self._target = fitted(self._target, size, 0, depth=False)
        self._renderer.begin(stage, Lens(), Detail(1.0, False), size)
        self._renderer.show(self._target.id, size)
        return self._target.pixels()
