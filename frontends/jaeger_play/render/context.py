"""Getting an OpenGL context, or saying what is missing and what to do."""

import contextlib
import ctypes.util
import os
import sys
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

import pyglet

from jaeger_play.render.errors import GraphicsError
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
def explained() -> Iterator[None]:
    """Turn pyglet's failures to start into a GraphicsError."""
    try:
        yield
    except ImportError as error:
        if isinstance(error, ModuleNotFoundError):
            raise
        raise GraphicsError(
            f"a graphics library is missing: {str(error).rstrip('.')}. {_advice(_PACKAGES)}"
        ) from None
    except Exception as error:
        # By name, since importing these classes is itself one of the things that can fail.
        match type(error).__name__:
            case "NoSuchDisplayException":
                message = (
                    f"there is no display to open a window on (DISPLAY is "
                    f"{printable(os.environ.get('DISPLAY') or 'not set')}). "
                    "Run this from a desktop, or over ssh -X. --screenshot and --benchmark need "
                    "no display."
                )
            case (
                "ContextException"
                | "NoSuchConfigException"
                | "ConfigException"
                | "MissingFunctionException"
            ):
                message = _too_old(str(error))
            case "FontException":
                message = f"there is no font to write with. {_advice('fonts-dejavu-core')}"
            case _:
                raise
        raise GraphicsError(message) from None


def _too_old(detail: str) -> str:
    return (
        f"OpenGL 3.3 is needed, and the graphics driver does not offer it ({detail.rstrip('.')}). "
        + _advice(_PACKAGES)
    )


def open_window(size: tuple[int, int], **options: Any) -> "BaseWindow":
    """Call this before importing anything that draws."""
    pyglet.options.shadow_window = False
    pyglet.options.debug_gl = False  # It asks for errors after every call, at twice the cost.
    with explained():
        from pyglet import gl
        from pyglet.window import Window

        config = gl.Config(major_version=3, minor_version=3, double_buffer=True)  # type: ignore[abstract]
        window: BaseWindow = Window(*size, config=config, **options)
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
