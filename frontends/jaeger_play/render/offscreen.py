"""Hedi's view as an array of pixels, with no window and no display."""

import numpy as np
from numpy.typing import NDArray

from jaeger_play.animation.effects import Stage
from jaeger_play.gameplay.live_game import Hunt
from jaeger_play.render.camera import Lens
from jaeger_play.render.context import open_unseen_window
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
        self._window = open_unseen_window()
        # Only now: importing these loads OpenGL, and so can fail.
        from jaeger_play.render.renderer import Renderer
        from jaeger_play.render.target import Target

        self._renderer, self._target = Renderer(), Target((width, height))

    def frame(self, game: Game) -> NDArray[np.uint8]:
        """The view from Hedi's cell and facing, shaped (height, width, 3). One state, one frame."""
        stage = Stage(Hunt(game, None))
        stage.settle(game.tick / TICKS_PER_SECOND)
        self._window.switch_to()
        self._renderer.begin(stage, Lens(), Detail(1.0, False), self._target.size)
        self._renderer.show(self._target.id, self._target.size)
        return self._target.pixels()

    def close(self) -> None:
        if self._window.context is not None:
            self._window.switch_to()
            self._window.close()
