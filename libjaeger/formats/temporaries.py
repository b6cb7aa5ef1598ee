"""The hidden files in which new content waits until it is whole. None is left for good."""

import contextlib
import os
import re
import secrets
import signal
import time
from collections.abc import Iterator
from pathlib import Path

# A writer that has been suspended overnight still finds its file.
_STALE_SECONDS = 24 * 60 * 60
_NAMES_LISTED_TO_A_WRITE = 100
_MOST_FOLDERS = 64
_FATAL_SIGNALS = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]

# Each with the id of its process: a forked child must not remove its parent's.
_in_use: dict[Path, int] = {}
_writes_until_sweep: dict[Path, int] = {}


@contextlib.contextmanager
def temporary_for(target: Path) -> Iterator[Path]:
    """A fresh name beside the target. What has that name at the end, or at SIGTERM, is removed."""
    stem = target.name[:40]
    _sweep(target.parent, stem)
    temporary = target.with_name(f".{stem}.jaeger-{secrets.token_hex(4)}.tmp")
    with _tidy_death():
        try:
            _in_use[temporary] = os.getpid()
            yield temporary
        finally:
            _remove(temporary)
            _in_use.pop(temporary, None)


def _remove(path: Path) -> None:
    with contextlib.suppress(OSError):
        path.unlink()


@contextlib.contextmanager
def _tidy_death() -> Iterator[None]:
    """Handle the signals that would end the program on the spot. Its own handlers are left be."""
    taken = [number for number in _FATAL_SIGNALS if signal.getsignal(number) is signal.SIG_DFL]
    try:
        with contextlib.suppress(ValueError):  # Only the main thread may set a handler.
            for number in taken:
                signal.signal(number, _die)
        yield
    finally:
        with contextlib.suppress(ValueError):
            for number in taken:
                if signal.getsignal(number) is _die:
                    signal.signal(number, signal.SIG_DFL)


def _die(number: int, _: object) -> None:
    for temporary, process in list(_in_use.items()):
        if process == os.getpid():
            _remove(temporary)
    signal.signal(number, signal.SIG_DFL)
    signal.raise_signal(number)
    raise SystemExit(128 + number)  # The first process of a container outlives the signal.


def _sweep(folder: Path, stem: str) -> None:
    """Remove what killed writers left long ago. The bigger the folder, the rarer the look."""
    if writes := _writes_until_sweep.pop(folder, 0):
        _writes_until_sweep[folder] = writes - 1
        return
    try:
        names = os.listdir(folder)  # noqa: PTH208 (a Path for each name takes far longer)
    except OSError:
        return
    if len(_writes_until_sweep) >= _MOST_FOLDERS:
        _writes_until_sweep.clear()
    _writes_until_sweep[folder] = len(names) // _NAMES_LISTED_TO_A_WRITE
    for name in names:
        # Release 0.1 did not sign its files, so those are known only by the target's name.
        if name.endswith(".tmp") and re.fullmatch(
            rf"(?s)\.(.+\.jaeger-|{re.escape(stem)}\.)[0-9a-f]{{8}}\.tmp", name
        ):
            with contextlib.suppress(OSError):
                if time.time() - (folder / name).lstat().st_mtime > _STALE_SECONDS:
                    _remove(folder / name)
