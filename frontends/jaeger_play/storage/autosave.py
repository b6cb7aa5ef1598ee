"""The game that saves itself."""

import hashlib
import re
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from jaeger_play.gameplay.extras import Extras
from jaeger_play.gameplay.live_game import LiveGame
from jaeger_play.storage.folders import data_file
from jaeger_play.storage.safe_file import Report, SafeFile
from libjaeger import FormatError, Game, Policies, encode_game, printable
from libjaeger.descent import is_descent

CLASSIC, DESCENT = "game", "descent"
EVERY_SECONDS = 30
_SECONDS_A_FRAME = 0.003


def kind_of(game: Game) -> str:
    """Games of one kind share a save, and are ranked together. Mods and policies make a kind."""
    if is_descent(game):
        return DESCENT
    parts = [f"{mod.name} {mod.version}" for mod in game.mods]
    if game.policies != Policies():
        moods = game.policies.calm, game.policies.repelled, game.policies.lured
        parts += [getattr(policy, "__name__", type(policy).__name__) for policy in moods]
    if not parts:
        return CLASSIC
    plain = "-".join(re.findall("[a-z0-9]+", parts[0].lower()))[:40]
    return f"{plain}-{hashlib.sha256(repr(parts).encode()).hexdigest()[:6]}"


def save_path(kind: str) -> Path:
    """Where a game of that kind saves itself."""
    return data_file(f"saved-{kind}.json")


def load_live_game(path: Path) -> LiveGame:
    return Extras().resume(path)


def _pieces(live: LiveGame) -> Iterator[bytes]:
    """A generator, so that a game too long to save fails where that is reported."""
    yield from encode_game(live.game, notes=live.notes())


class Autosave:
    """A save is made a little in each frame, and only then handed to a thread to write.

    A thread that did the making too would take Python's lock from every OpenGL call.
    """

    def __init__(
        self, report: Report, kind: str = CLASSIC, load: Callable[[Path], LiveGame] = load_live_game
    ) -> None:
        self._report, self._load = report, load
        self._file = SafeFile(save_path(kind), report)
        self._previous = SafeFile(self._file.path.with_name(f"previous-{kind}.json"), report)
        self._spare = SafeFile(self._file.path.with_name(f"spare-{kind}.json"), report)
        self.live = self._file.read(self._load)  # The one that the file holds.
        self._waited = 0.0
        self._to_make: Iterator[bytes] | None = None
        self._made: list[bytes] = []
        self._writer: threading.Thread | None = None

    def saved(self) -> LiveGame | None:
        """The game that the file holds. A file that could not be read is tried again."""
        if self._file.blocked:
            self.live = self._file.read(self._load)
        return self.live

    def update(self, live: LiveGame, seconds: float) -> None:
        self._waited += seconds
        if self._to_make is None and self._waited >= EVERY_SECONDS and self._deserves(live):
            self._to_make, self._made = _pieces(live), []
            self._waited = 0
        if self._to_make is not None and self._make_some(self._to_make):
            self.wait()
            self.saved()
            self._writer = threading.Thread(target=self._write, args=(live, self._made))
            self._writer.start()

    def _deserves(self, live: LiveGame) -> bool:
        """A game that was only looked at does not displace another."""
        return live.begun or (self.live in (None, live) and not self._file.blocked)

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

    def save(self, live: LiveGame) -> None:
        self.wait()
        self._waited = 0
        if self._deserves(live):
            self.saved()
            self._write(live, _pieces(live))

    def _write(self, live: LiveGame, pieces: Iterable[bytes]) -> None:
        # Starting a new game by mistake should not cost the old one.
        displaces = self.live is not None and live is not self.live
        old = self._file.read(Path.read_bytes) if displaces else None
        if self._file.blocked:
            if self._spare.write(pieces):
                self._report(f"This game is saved as {printable(self._spare.path)} meanwhile.")
        elif (old is None or self._previous.write(old)) and self._file.write(pieces):
            self.live = live

    def finish(self, live: LiveGame) -> None:
        """A game that has ended leaves nothing to continue."""
        self.wait()
        self._waited = 0
        if live is self.live:
            self.live = None
            self._file.remove()
