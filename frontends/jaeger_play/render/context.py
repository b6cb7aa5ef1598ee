"""Getting an OpenGL context, or saying what is missing and what to do."""

import contextlib
import ctypes.util
import os
import signal
import sys
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

import pyglet

from jaeger_play.render.errors import GraphicsError, NoDisplayError
from libjaeger import printable

if TYPE_CHECKING:
    from pyglet.window import BaseWindow

_PACKAGES = (
    "libgl1 libglx-mesa0 libegl1 libegl-mesa0 libgl1-mesa-dri "
    "libxrender1 libfontconfig1 libfreetype6"
)
_LINUX = sys.platform.startswith("linux")


def _advice(packages: str) -> str:
    if _LINUX:
        return f"On Debian or Ubuntu: sudo apt install {packages}"
    return "Install or update the graphics driver."


@contextlib.contextmanager
def needing_libraries() -> Iterator[None]:
    """pyglet loads the system's libraries as its own modules are imported."""
    try:
        yield
    except ModuleNotFoundError:
        raise
    except ImportError as error:
        raise GraphicsError(
            f"a graphics library is missing: {str(error).rstrip('.')}. {_advice(_PACKAGES)}"
        ) from None


@contextlib.contextmanager
def needing_a_font() -> Iterator[None]:
    with needing_libraries():
        from pyglet.font.base import FontException

        try:
            yield
        except FontException:
            advice = _advice("fonts-dejavu-core")
            raise GraphicsError(f"there is no font to write with. {advice}") from None


@contextlib.contextmanager
def _keeping_signals() -> Iterator[None]:
    """On macOS pyglet takes these as it loads, and would end the process on either."""
    ours = {number: signal.getsignal(number) for number in (signal.SIGINT, signal.SIGTERM)}
    try:
        yield
    finally:
        for number, handler in ours.items():
            if signal.getsignal(number) is not handler:
                signal.signal(number, handler or signal.SIG_DFL)


def _find_the_display() -> None:
    from pyglet.display import get_display, xlib

    try:
        get_display()
    except xlib.NoSuchDisplayException:
        name = printable(os.environ.get("DISPLAY") or "not set")
        raise NoDisplayError(
            f"there is no display to open a window on (DISPLAY is {name}). Run this from a "
            "desktop, or over ssh -X."
        ) from None


def _too_old(detail: str) -> str:
    return (
        f"OpenGL 3.3 is needed, and the graphics driver does not offer it ({detail.rstrip('.')}). "
        + _advice(_PACKAGES)
    )


def open_window(size: tuple[int, int], **options: Any) -> "BaseWindow":
    """Call this before importing anything that draws."""
    pyglet.options.shadow_window = False
    pyglet.options.debug_gl = False  # It asks for errors after every call, at twice the cost.
    # On Windows, pyglet breaks lines inside words and drops letters after a ligature such as 'fl'.
    pyglet.options.text_shaping = False
    with _keeping_signals(), needing_libraries():
        from pyglet import gl
        from pyglet.window import NoSuchConfigException, Window

        if _LINUX and not pyglet.options.headless:
            _find_the_display()
        config = gl.Config(major_version=3, minor_version=3, double_buffer=True)  # type: ignore[abstract]
        try:
            window: BaseWindow = Window(*size, config=config, **options)
        except (
            gl.ContextException,
            gl.ConfigException,
            gl.lib.MissingFunctionException,
            NoSuchConfigException,
        ) as error:
            raise GraphicsError(_too_old(str(error))) from None
        # macOS says 3.2 of a context that has all of 3.3.
        if not gl.gl_info.have_version(3, 2 if sys.platform == "darwin" else 3):
            raise GraphicsError(_too_old(f"it has {gl.gl_info.get_version_string()}"))
    return window


def open_hidden_window() -> "BaseWindow":
    """A context for drawing offscreen: through EGL where there is one, which needs no display."""
    settled = "pyglet.window" in sys.modules  # pyglet chooses its platform once, on import.
    if (
        _LINUX
        and not settled
        and (ctypes.util.find_library("EGL") or not os.environ.get("DISPLAY"))
    ):
        pyglet.options.headless = True
    return open_window((16, 16), visible=False)
