"""Hedi's view as an array of pixels, with no window and no display."""

import os
import sys
import threading

import numpy as np
import pyglet
from numpy.typing import NDArray

from jaeger_play.animation.effects import Effects
from jaeger_play.gameplay.live_game import LiveGame
from jaeger_play.render.camera import Lens
from jaeger_play.render.context import open_hidden_window
from jaeger_play.render.quality import Detail
from jaeger_play.render.remote import Remote
from libjaeger import TICKS_PER_SECOND, ArgumentError, Game

MOST_PIXELS_A_SIDE = 8192

_forked_with_opengl = False


def _note_fork() -> None:
    global _forked_with_opengl
    _forked_with_opengl = "pyglet.window" in sys.modules


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_note_fork)


def _may_use_opengl() -> bool:
    """pyglet has one current context for all threads, and a fork leaves the driver's behind."""
    return threading.current_thread() is threading.main_thread() and not _forked_with_opengl


class Offscreen:
    """Raises GraphicsError where there is no OpenGL to draw with.

    It works in any thread and after a fork: there, a process of its own does the drawing.
    """

    def __init__(self, width: int, height: int) -> None:
        if not (1 <= width <= MOST_PIXELS_A_SIDE and 1 <= height <= MOST_PIXELS_A_SIDE):
            raise ArgumentError(
                f"width and height must be from 1 to {MOST_PIXELS_A_SIDE}, not {width} and {height}"
            )
        self._size = width, height
        self._local: _Painter | None = None
        self._remotes: dict[int, Remote] = {}  # By the process that owns each.
        self._painter()

    def frame(self, game: Game) -> NDArray[np.uint8]:
        """The view from Hedi's cell and facing, shaped (height, width, 3). One state, one frame."""
        return self._painter()(game)

    def close(self) -> None:
        if remote := self._remotes.pop(os.getpid(), None):
            remote.close()
        if self._local and _may_use_opengl():
            self._local.close()
            self._local = None

    def _painter(self) -> "_Painter | Remote":
        if _may_use_opengl():
            self._local = self._local or _Painter(*self._size)
            return self._local
        if not self._remotes.get(process := os.getpid()):
            self._remotes[process] = Remote(_Painter, *self._size)
        return self._remotes[process]


class _Painter:
    def __init__(self, width: int, height: int) -> None:
        self._window = open_hidden_window()
        # Only now: importing these loads OpenGL, and so can fail.
        from jaeger_play.render.renderer import Renderer
        from jaeger_play.render.target import Target

        self._renderer, self._target = Renderer(), Target((width, height))
        self._let_go()

    def __call__(self, game: Game) -> NDArray[np.uint8]:
        effects = Effects(LiveGame(game, None))
        effects.settle(game.tick / TICKS_PER_SECOND)
        self._window.switch_to()
        try:
            self._renderer.begin(effects, Lens(), Detail(1.0, False), self._target.size)
            self._renderer.show(self._target.id, self._target.size)
            return self._target.pixels()
        finally:
            self._let_go()

    def close(self) -> None:
        self._window.switch_to()
        self._window.close()

    def _let_go(self) -> None:
        """While an EGL context is current, a window of pygame's kills the process as it opens."""
        if pyglet.options.headless:
            from pyglet.libs.egl import egl

            egl.eglMakeCurrent(egl.eglGetCurrentDisplay(), None, None, None)
