"""The ways in which the system can end the game, each made to save it first."""

import signal
from collections.abc import Callable
from typing import Any


def quit_on_signals(quit: Callable[[], None]) -> None:
    """A signal only asks the loop to stop. On macOS, loading `pyglet.app` undoes this."""
    for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), lambda *_: quit())


def before_cocoa_terminates(platform_loop: Any, save: Callable[[], None]) -> None:
    """Cmd-Q, the Dock's Quit and logging out end the process in C, where no `finally` runs.

    pyglet has no event for that. All it does beforehand is set `has_exit` on its platform loop.
    """
    watched = {"has_exit": property(fset=lambda _, value: save() if value else None)}
    platform_loop.__class__ = type("WatchedLoop", (type(platform_loop),), watched)
