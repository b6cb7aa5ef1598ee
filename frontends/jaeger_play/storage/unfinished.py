"""The games that the player has begun and not ended.

Each has a file of its own, so none displaces another. The window that plays one holds its lock, so
no second window can play it, write over it or remove it.
"""

import hashlib
import secrets
from pathlib import Path
from typing import NamedTuple

from jaeger_play.gameplay.extras import Extras
from jaeger_play.gameplay.live_game import LiveGame
from jaeger_play.storage.autosave import Autosave
from jaeger_play.storage.folders import data_folders, folder_for, plain_name, written_at
from jaeger_play.storage.safe_file import Report, SafeFile
from libjaeger import FormatError, Game, JaegerError, Policies, printable

_NAMES = "saved-*.json", "previous-*.json", "spare-*.json"  # Release 0.2.0 wrote all three.


def kind_of(game: Game) -> str:
    """Records belong to a game's exact mods and policies. With none, this is empty."""
    parts = [f"{mod.name} {mod.version}" for mod in game.mods]
    if game.policies != Policies():
        moods = game.policies.calm, game.policies.repelled, game.policies.lured
        parts += [getattr(policy, "__name__", type(policy).__name__) for policy in moods]
    digest = hashlib.sha256(repr(parts).encode()).hexdigest()[:6]
    return f"{plain_name(parts[0])}-{digest}" if parts else ""


def is_unfinished(path: Path) -> bool:
    within = any(path.resolve().is_relative_to(place.resolve()) for place in data_folders())
    return within and path.is_file() and any(map(path.match, _NAMES))


class Saved(NamedTuple):
    path: Path
    game: Game  # Only to be read: `Unfinished.open` gives the one to play.


class Unfinished:
    """`foreign` says of each game that was passed over which code it needs."""

    def __init__(self, report: Report, extras: Extras) -> None:
        self._report, self._extras, self._folder = report, extras, folder_for(extras)
        self._held: dict[LiveGame, Autosave] = {}
        self._ended: set[LiveGame] = set()
        self._read: dict[Path, tuple[float, Game | None]] = {}
        self.foreign: dict[Path, str] = {}

    @property
    def folder(self) -> Path:
        return data_folders()[0] / self._folder

    def __contains__(self, live: LiveGame) -> bool:
        return live in self._held

    def listed(self) -> list[Saved]:
        """Those that this window has the code for, the latest first."""
        # One in memory comes before its file, which a full disk may have kept behind.
        held = {autosave.file.path: live for live, autosave in self._held.items()}
        names = [f"{self._folder}/{name}" for name in _NAMES]
        if self._extras.ours:  # With release 0.2.0, the command kept all in one folder.
            names += _NAMES
        paths = {path for place in data_folders() for name in names for path in place.glob(name)}
        found = [Saved(path, live.game) for path, live in held.items() if live not in self._ended]
        for path in sorted(paths - held.keys(), key=written_at, reverse=True):
            if self._read.get(path, (None,))[0] != written_at(path):
                file, moment = SafeFile(path, self._report), written_at(path)
                loaded = self._load(file)
                self._read[path] = -1 if file.blocked else moment, loaded[0] if loaded else None
            game, in_its_folder = self._read[path][1], path.parent.name == self.folder.name
            if game and (in_its_folder or self._extras.shape(game)):
                found.append(Saved(path, game))
        return found

    def _load(self, file: SafeFile) -> tuple[Game, dict[str, object]] | None:
        def load(path: Path) -> tuple[Game, dict[str, object]] | None:
            try:
                return self._extras.load(path)
            except (OSError, FormatError):
                raise
            except Exception as error:  # The file is sound, but this code cannot play it.
                self._pass_over(path, error)
                return None

        return file.read(load)

    def _pass_over(self, path: Path, error: Exception) -> None:
        ours = isinstance(error, JaegerError)
        why = str(error) if ours else f"the mod fails on {printable(path)} with {error!r}"
        his = any(f"-{plain_name(mod.name)}-" in path.name for mod in self._extras.mods)
        if path not in self.foreign and (his or not ours):
            self._report(f"An unfinished game is kept, but cannot be opened now: {why}")
        self.foreign[path] = why

    def open(self, saved: Saved) -> LiveGame | None:
        """None, with a word to the player, if another window has it or has ended it."""
        for live, autosave in self._held.items():
            if autosave.file.path == saved.path:
                return live
        file = SafeFile(saved.path, self._report)
        if not file.lock():
            self._report("That game is open in another window.")
            return None
        if (loaded := self._load(file)) is None:
            file.unlock()
            self._report("That game can no longer be opened.")
            return None
        live = LiveGame.resumed(*loaded, self._extras.skin)
        self._held[live] = Autosave(live, file, self._report)
        return live

    def claim(self, live: LiveGame) -> None:
        """Give it a file, if he has done something in it and it has none."""
        if live.begun and live not in self._held:
            name = plain_name(live.game.mods[0].name) if live.game.mods else "game"
            file = SafeFile(self.folder / f"saved-{name}-{secrets.token_hex(4)}.json", self._report)
            file.lock()
            self._held[live] = Autosave(live, file, self._report)

    def keep(self, live: LiveGame, seconds: float) -> None:
        """Call it as he plays."""
        self.claim(live)
        if live in self._held:
            self._held[live].update(seconds)

    def hand_over(self, old: LiveGame, new: LiveGame) -> None:
        """The same game goes on as another object, after an undo."""
        if old in self._held and old not in self._ended:
            self._held[new] = self._held.pop(old)
            self._held[new].live = new

    def end(self, live: LiveGame) -> None:
        if live in self._held:
            self._ended.add(live)

    def remove_ended(self) -> None:
        while self._ended:
            autosave = self._held.pop(self._ended.pop())
            autosave.wait()
            autosave.file.remove()

    def close(self) -> None:
        """Let go even of those that could not be saved."""
        while self._held:
            self._held.popitem()[1].file.unlock()
        self._ended.clear()

    def put_away(self, but: LiveGame | None = None) -> None:
        """Save each game, and let other windows have it. One that cannot be saved is held on to."""
        for live, autosave in list(self._held.items()):
            if live is not but and autosave.save() and live not in self._ended:
                self._held.pop(live).file.unlock()
