"""The window of `render_mode="human"`.

It has a process of its own, where it can answer the desktop while the learner thinks.
"""

import contextlib
import logging
import sys
import time

import numpy as np
from numpy.typing import NDArray

from jaeger_play.render.errors import GraphicsError
from jaeger_play.render.remote import Remote

_LEAST_WIDTH = 640


class Viewer:
    def __init__(self, size: tuple[int, int]) -> None:
        self._due = 0.0
        self._window: Remote | None = None
        try:
            self._window = Remote(_Window, *size)
        except GraphicsError as error:
            # No error, nor even a warning: Gymnasium's check_env tries every mode, on servers too.
            log = logging.getLogger(__name__)
            log.warning('render_mode="human" shows nothing: %s', error)

    @property
    def is_open(self) -> bool:
        return self._window is not None and self._window.is_running

    def show(self, frame: NDArray[np.uint8], caption: str, seconds: float) -> None:
        """Wait until the last frame has had its time, and show this one."""
        assert self._window
        time.sleep(max(self._due - time.monotonic(), 0))
        self._due = time.monotonic() + seconds
        with contextlib.suppress(GraphicsError):  # The window may be closed at any moment.
            self._window(frame[::-1].tobytes(), caption)


class _Window:
    def __init__(self, width: int, height: int) -> None:
        from jaeger_play.render.context import open_window

        zoom = -(-_LEAST_WIDTH // max(width, height))
        self._window = open_window((zoom * width, zoom * height), caption="Jäger", resizable=True)
        # Only now: importing these loads OpenGL, and so can fail.
        from pyglet import gl, image, sprite

        blocky = gl.GL_NEAREST
        self._texture = image.Texture.create(width, height, min_filter=blocky, mag_filter=blocky)
        self._picture = sprite.Sprite(self._texture)

    def __call__(self, pixels: bytes, caption: str) -> None:
        from pyglet.image import ImageData

        texture = self._texture
        texture.blit_into(ImageData(texture.width, texture.height, "RGB", pixels), 0, 0, 0)
        self._window.set_caption(f"Jäger: {caption}")
        self.idle()

    def idle(self) -> None:
        window, texture = self._window, self._texture
        window.clear()
        self._picture.scale = min(window.width / texture.width, window.height / texture.height)
        self._picture.draw()
        window.flip()
        window.dispatch_events()
        if window.has_exit:
            sys.exit()
