"""A game that saves itself."""

import threading
import time
from collections.abc import Iterator

from jaeger_play.gameplay.live_game import LiveGame
from jaeger_play.storage.safe_file import Report, SafeFile
from libjaeger import FormatError, encode_game

EVERY_SECONDS = 30
_SECONDS_A_FRAME = 0.003


def _pieces(live: LiveGame) -> Iterator[bytes]:
    """A generator, so that a game too long to save fails where that is reported."""
    yield from encode_game(live.game, notes=live.notes())


class Autosave:
    """A save is made a little in each frame, and only then handed to a thread to write.

    A thread that did the making too would take Python's lock from every OpenGL call.
    """

    def __init__(self, live: LiveGame, file: SafeFile, report: Report) -> None:
        self.live, self.file, self._report = live, file, report
        self._due_in = EVERY_SECONDS if file.path.exists() else 0.0
        self._to_make: Iterator[bytes] | None = None
        self._made: list[bytes] = []
        self._writer: threading.Thread | None = None

    def update(self, seconds: float) -> None:
        self._due_in -= seconds
        if self._to_make is None and self._due_in <= 0:
            self._to_make, self._made, self._due_in = _pieces(self.live), [], EVERY_SECONDS
        if self._to_make is not None and self._make_some(self._to_make):
            self.wait()
            self._writer = threading.Thread(target=self.file.write, args=[self._made])
            self._writer.start()

    def _make_some(self, pieces: Iterator[bytes]) -> bool:
        """True once the whole file is made."""
        deadline = time.perf_counter() + _SECONDS_A_FRAME
        try:
            for piece in pieces:
                self._made.append(piece)
                if time.perf_counter() > deadline:
                    return False
        except FormatError as error:
            self._to_make = None
            self._report(f"Could not save: {error}")
            return False
        return True

    def wait(self) -> None:
        """Drop a half-made save, and let one that is being written finish."""
        self._to_make = None
        if self._writer is not None:
            self._writer.join()

    def save(self) -> bool:
        """At once. Returns whether it was written."""
        self.wait()
        return self.file.write(_pieces(self.live))
