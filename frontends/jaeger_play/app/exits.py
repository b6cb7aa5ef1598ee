"""The ways in which the system can end the game, each made to save it first."""

import contextlib
import functools
import importlib
import signal
import threading
from collections.abc import Callable, Iterator
from typing import Any

_quits: list[Callable[[], None]] = []  # Of the window that stands in for its process, if one does.


def quit_on_signals(quit: Callable[[], None]) -> None:
    """A signal only asks the loop to stop."""
    for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), lambda *_: quit())


@contextlib.contextmanager
def fatal_signals_put_off(quit: Callable[[], None]) -> Iterator[None]:
    """In somebody else's process, a signal that would end it still does, but after the save."""
    numbers = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]
    with contextlib.ExitStack() as stack, contextlib.ExitStack() as restored:

        def put_off(number: int, _: object) -> None:
            stack.callback(signal.raise_signal, number)
            quit()

        for number in numbers if threading.current_thread() is threading.main_thread() else ():
            if signal.getsignal(number) is signal.SIG_DFL:
                restored.callback(signal.signal, number, signal.signal(number, put_off))
        yield


def before_cocoa_terminates(platform_loop: Any, save: Callable[[], None]) -> None:
    """Cmd-Q, the Dock's Quit and logging out end the process in C, where no `finally` runs.

    pyglet has no event for that. All it does beforehand is set `has_exit` on its platform loop.
    """
    watched = {"has_exit": property(fset=lambda _, value: save() if value else None)}
    platform_loop.__class__ = type("WatchedLoop", (type(platform_loop),), watched)


@contextlib.contextmanager
def instead_of_cocoa_terminating(quit: Callable[[], None]) -> Iterator[None]:
    """For a window in somebody else's process: meanwhile, Cmd-Q closes only the window."""
    _answer_cocoa()
    _quits.append(quit)
    try:
        yield
    finally:
        _quits.pop()


@functools.cache  # A method can be added to pyglet's delegate only once.
def _answer_cocoa() -> None:
    def applicationShouldTerminate_(delegate: object, sender: object) -> int:
        cancel, now = 0, 1
        for quit in _quits:
            quit()
        return cancel if _quits else now

    delegate = importlib.import_module("pyglet.app.cocoa")._AppDelegate_Implementation._AppDelegate
    delegate.method("Q@")(applicationShouldTerminate_)
