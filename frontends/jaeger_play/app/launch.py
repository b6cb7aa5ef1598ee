"""Opening the window on an app, for the command and for `play`."""

import contextlib

import pyglet

from jaeger_play.app.app import App
from jaeger_play.app.exits import fatal_signals_put_off
from jaeger_play.render.context import open_window
from jaeger_play.render.errors import GraphicsError


def run(app: App, size: tuple[int, int], *, owns_process: bool = True) -> None:
    """However the window closes, the app saves."""
    if pyglet.options.headless:
        raise GraphicsError(
            "this process has set pyglet to draw with no display, which it cannot undo; open the "
            "window from another process"
        )
    caption = app.screen.shown.title if app.extras.has_code else ""
    window = open_window(size, caption=caption or "Jäger", resizable=True, visible=False)
    from jaeger_play.app.window import GameWindow  # Only now: it loads OpenGL.

    game_window = GameWindow(window, app)
    with fatal_signals_put_off(app.quit), contextlib.closing(app):
        game_window.run(owns_process=owns_process)
