"""The game that saves itself."""

import contextlib
import threading
import time
from collections.abc import Iterable, Iterator
from pathlib import Path

from jaeger_play.gameplay.live_game import Hunt
from jaeger_play.storage.safe_file import KeptFile, Report, data_folder
from libjaeger import FormatError, encode_game, load_game_with_notes

SAVED_GAME = "saved-game.json"
EVERY_SECONDS = 30
_SECONDS_A_FRAME = 0.003


def load_hunt(path: Path) -> Hunt:
    return Hunt.resumed(*load_game_with_notes(path))


class Autosave:
    """A save is made a little in each frame, and only then handed to a thread to write.

    A thread that did the making too would take Python's lock from every OpenGL call.
    """

    def __init__(self, report: Report) -> None:
        self._report = report
        self._file = KeptFile(data_folder() / SAVED_GAME, report)
        self._previous = KeptFile(data_folder() / "previous-game.json", report)
        self.hunt = self._file.read(load_hunt)  # The one that the file holds.
        self._waited = 0.0
        self._to_make: Iterator[bytes] | None = None
        self._made: list[bytes] = []
        self._writer: threading.Thread | None = None

    def update(self, hunt: Hunt, seconds: float) -> None:
        self._waited += seconds
        if self._to_make is None and self._waited >= EVERY_SECONDS and self._deserves(hunt):
            self._to_make, self._made = encode_game(hunt.game, notes=hunt.notes()), []
            self._waited = 0
        if self._to_make is not None and self._make_some(self._to_make):
            self.wait()
            self._writer = threading.Thread(target=self._write, args=(hunt, self._made))
            self._writer.start()

    def _deserves(self, hunt: Hunt) -> bool:
        """A game that was only looked at does not displace another."""
        return hunt.begun or self.hunt in (None, hunt)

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
        self._to_make = None
        return True

    def wait(self) -> None:
        """Drop a half-made save, and let one that is being written finish."""
        self._to_make = None
        if self._writer is not None:
            self._writer.join()

    def save(self, hunt: Hunt) -> None:
        self.wait()
        self._waited = 0
        if self._deserves(hunt):
            self._write(hunt, encode_game(hunt.game, notes=hunt.notes()))

    def _write(self, hunt: Hunt, pieces: Iterable[bytes]) -> None:
        # Starting a new game by mistake should not cost the old one.
        if self.hunt is not None and hunt is not self.hunt:
            with contextlib.suppress(OSError):
                if not self._previous.write(self._file.path.read_bytes()):
                    return
        if self._file.write(pieces):
            self.hunt = hunt

    def finish(self, hunt: Hunt) -> None:
        """A game that has ended leaves nothing to continue."""
        self.wait()
        self._waited = 0
        if hunt is self.hunt:
            self.hunt = None
            with contextlib.suppress(OSError):
                self._file.path.unlink()
