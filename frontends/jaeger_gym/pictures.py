"""What `render` makes of a game, in each mode and view."""

from __future__ import annotations

import io
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from jaeger_gym.observers import Frames
from jaeger_gym.text import as_text, status
from libjaeger import ArgumentError, Game, png_size, to_png
from libjaeger.checks import shown, whole_number

if TYPE_CHECKING:
    from jaeger_gym.viewer import Viewer
    from jaeger_play.launcher.offscreen import Offscreen

RENDER_MODES = "ansi", "rgb_array", "human"
_VIEWS = "hedi", "top"
_SIZE, _PIXELS_SIZE = (320, 240), (64, 64)
_MOST_PIXELS_A_SIDE = 8192


class Pictures:
    """It imports late: pyglet and Pillow are slow to load, and most training needs neither."""

    def __init__(
        self, mode: str | None, view: str, size: tuple[int | None, int | None], pixels: bool
    ) -> None:
        if mode not in (None, *RENDER_MODES):
            modes = ", ".join(map(repr, RENDER_MODES))
            raise ArgumentError(f"render_mode must be None or one of {modes}, not {shown(mode)}")
        if view not in _VIEWS:
            raise ArgumentError(f"view must be 'hedi' or 'top', not {shown(view)}")
        usual = _PIXELS_SIZE if pixels else _SIZE
        width, height = (
            whole_number(name, default if given is None else given, 1, _MOST_PIXELS_A_SIDE)
            for name, given, default in zip(("width", "height"), size, usual, strict=True)
        )
        self._mode, self._view, self.size = mode, view, (width, height)
        self._offscreen: Offscreen | None = None
        self._viewer: Viewer | None = None

    def of(self, game: Game, frames: Frames | None, fps: float) -> Any:
        """`frames` draws Hedi's view in the place of OpenGL."""
        if self._mode == "ansi":
            return as_text(game)
        if self._mode == "rgb_array":
            return self._frame(game, frames)
        if self._viewer is None:
            from jaeger_gym.viewer import Viewer

            self._viewer = Viewer(self.size)
        if self._viewer.is_open:
            self._viewer.show(self._frame(game, frames), status(game), 1 / fps)
        return None

    def close(self) -> None:
        self._offscreen = self._viewer = None  # Their processes end with them.

    def _frame(self, game: Game, frames: Frames | None) -> NDArray[np.uint8]:
        if self._view == "top":
            return _from_above(game, self.size)
        if frames:
            return frames(game.observe(), 0, 1)
        if self._offscreen is None:
            from jaeger_play.launcher.offscreen import Offscreen

            self._offscreen = Offscreen(*self.size)
        return self._offscreen.frame(game)

    def __reduce__(self) -> tuple[Any, ...]:
        # A process cannot be copied; a copy starts its own when it needs one.
        return Pictures, (self._mode, self._view, self.size, False)


def _from_above(game: Game, size: tuple[int, int]) -> NDArray[np.uint8]:
    """In one size whatever the level's, as a video needs."""
    from PIL import Image, ImageOps

    labyrinth = game.labyrinth
    fitting = min(size[0] // (labyrinth.cols + 2), size[1] // (labyrinth.rows + 2))
    cell_pixels = min(max(fitting, 4), 1000)
    png = to_png(labyrinth, entities=game.entities, goal=False, cell_pixels=cell_pixels)
    picture = Image.open(io.BytesIO(png)).convert("RGB")
    height, width = png_size(labyrinth.rows, labyrinth.cols, cell_pixels=cell_pixels)
    # A legend would come and go with its Things. Its first line reaches a little into the margin.
    picture = picture.crop((0, 0, width, height))
    ground: Any = picture.getpixel((0, 0))
    picture.paste(ground, (0, height - 1 - cell_pixels // 7, width, height))
    return np.array(ImageOps.pad(picture, size, color=ground))
