"""What `render` makes of a game, in each mode."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from jaeger_gym.options import shown
from jaeger_gym.text import as_text, status
from libjaeger import ArgumentError, Game

if TYPE_CHECKING:
    from jaeger_gym.viewer import Viewer
    from jaeger_play.render.offscreen import Offscreen

RENDER_MODES = "ansi", "rgb_array", "human"


class Pictures:
    """It imports late: pyglet and OpenGL are slow to load, and most training needs neither."""

    def __init__(self, mode: str | None, size: tuple[int, int]) -> None:
        if mode not in (None, *RENDER_MODES):
            modes = ", ".join(map(repr, RENDER_MODES))
            raise ArgumentError(f"render_mode must be None or one of {modes}, not {shown(mode)}")
        self._mode, self.size = mode, size
        self._offscreen: Offscreen | None = None
        self._viewer: Viewer | None = None

    def of(self, game: Game, draw: Callable[[Game], NDArray[np.uint8]], fps: float) -> Any:
        if self._mode == "ansi":
            return as_text(game)
        if self._mode == "rgb_array":
            return draw(game)
        if self._viewer is None:
            from jaeger_gym.viewer import Viewer

            self._viewer = Viewer(self.size)
        if self._viewer.is_open:
            self._viewer.show(draw(game), status(game), 1 / fps)
        return None

    def through_opengl(self, game: Game) -> NDArray[np.uint8]:
        if self._offscreen is None:
            from jaeger_play.render.offscreen import Offscreen

            self._offscreen = Offscreen(*self.size)
        return self._offscreen.frame(game)

    def close(self) -> None:
        for opened in self._offscreen, self._viewer:
            if opened is not None:
                opened.close()
        self._offscreen = self._viewer = None

    def __reduce__(self) -> tuple[Any, ...]:
        # Neither a context nor a window can be copied; a copy makes its own when it needs one.
        return Pictures, (self._mode, self.size)
