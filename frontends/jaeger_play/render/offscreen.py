"""Hedi's view as an array of pixels, with no window and no display."""

import numpy as np
from numpy.typing import NDArray

from jaeger_play.animation.effects import Effects
from jaeger_play.gameplay.live_game import LiveGame
from jaeger_play.render.camera import Lens
from jaeger_play.render.context import open_hidden_window
from jaeger_play.render.quality import Detail
from libjaeger import TICKS_PER_SECOND, ArgumentError, Game

MOST_PIXELS_A_SIDE = 8192


class Offscreen:
    """Raises GraphicsError where there is no OpenGL to draw with."""

    def __init__(self, width: int, height: int) -> None:
        if not (1 <= width <= MOST_PIXELS_A_SIDE and 1 <= height <= MOST_PIXELS_A_SIDE):
            raise ArgumentError(
                f"width and height must be from 1 to {MOST_PIXELS_A_SIDE}, not {width} and {height}"
            )
        self._window = open_hidden_window()
        # Only now: importing these loads OpenGL, and so can fail.
        from jaeger_play.render.renderer import Renderer
        from jaeger_play.render.target import Target

        self._renderer, self._target = Renderer(), Target((width, height))

    def frame(self, game: Game) -> NDArray[np.uint8]:
        """The view from Hedi's cell and facing, shaped (height, width, 3). One state, one frame."""
        effects = Effects(LiveGame(game, None))
        effects.settle(game.tick / TICKS_PER_SECOND)
        self._window.switch_to()
        self._renderer.begin(effects, Lens(), Detail(1.0, False), self._target.size)
        self._renderer.show(self._target.id, self._target.size)
        return self._target.pixels()

    def close(self) -> None:
        if self._window.context is not None:
            self._window.switch_to()
            self._window.close()
