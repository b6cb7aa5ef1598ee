"""Saved games: the versioned, checksummed JSON file around a game's record."""

import hashlib
import itertools
import json
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, BinaryIO

import attrs

from libjaeger.checks import MAX_FILE_BYTES, instance_of, listed, shown
from libjaeger.errors import ArgumentError, FormatError, ModError, NewerFileError, PolicyError
from libjaeger.formats.files import FilePath, read_file, write_file
from libjaeger.game.actions import numbered
from libjaeger.game.game import Game
from libjaeger.game.mods.mod import Mod
from libjaeger.game.mods.validation import checked_mods
from libjaeger.game.policies import STOCK_POLICIES, Policies, policy_name
from libjaeger.game.snapshot import Record
from libjaeger.saves.decoding import record_from_json
from libjaeger.saves.encoding import record_to_json, version_needed
from libjaeger.saves.mod_settings import check_settings, settings_of

FORMAT = "jaeger-game"
VERSION = 3

_ROWS_TO_A_PIECE = 500
_MOODS = tuple(attrs.fields_dict(Policies))
_canonical = json.JSONEncoder(sort_keys=True, separators=(",", ":"), allow_nan=False).encode


def save_game(game: Game, path: FilePath, *, notes: Mapping[str, Any] | None = None) -> None:
    """Write the game; a failure leaves the old file whole. `notes` is any JSON data of yours."""
    write_file(path, encode_game(game, notes=notes))


def encode_game(game: Game, *, notes: Mapping[str, Any] | None = None) -> Iterator[bytes]:
    """The file that `save_game` would write now, in pieces that are each quick to make.

    The game may go on meanwhile, so a frontend can spread a large save over many frames.
    """
    record = instance_of("game", game, Game)._record()
    body = record_to_json(record)
    body["policies"] = {mood: policy_name(getattr(game.policies, mood)) for mood in _MOODS}
    if settings := {mod.name: noted for mod in game.mods if (noted := settings_of(mod))}:
        body["mod_settings"] = settings
    body["notes"] = {} if notes is None else _as_read_back(notes)
    return _enveloped(body, version_needed(record))


def _as_read_back(notes: Mapping[str, Any]) -> Any:
    """Through JSON and back, so that the checksum is of what a reader will see."""
    if not isinstance(notes, Mapping):
        raise ArgumentError(f"notes must be a mapping of plain JSON data, not {shown(notes)}")
    try:
        return json.loads(json.dumps(dict(notes), allow_nan=False))
    except (TypeError, ValueError, RecursionError) as error:
        raise ArgumentError(f"notes must be a mapping of plain JSON data: {error}") from None


def _enveloped(body: dict[str, Any], version: int) -> Iterator[bytes]:
    checksum, size = hashlib.sha256(), 200  # The envelope is shorter than that.
    yield f'{{"format":"{FORMAT}","version":{version},\n"game":'.encode()
    for piece in map(str.encode, _pieces(body)):
        checksum.update(piece)
        if (size := size + len(piece)) > MAX_FILE_BYTES:
            raise FormatError(f"the game is over the limit of {MAX_FILE_BYTES >> 20} MiB to a file")
        yield piece
    yield f',\n"checksum":"{checksum.hexdigest()}"}}\n'.encode()


def _pieces(value: object) -> Iterator[str]:
    """Canonical JSON, in which an iterator stands for a long list."""
    if isinstance(value, dict):
        yield "{"
        for index, key in enumerate(sorted(value)):
            yield f"{',' if index else ''}{_canonical(key)}:"
            yield from _pieces(value[key])
        yield "}"
    elif isinstance(value, Iterator):
        yield "["
        comma = ""
        while rows := list(itertools.islice(value, _ROWS_TO_A_PIECE)):
            yield comma + _canonical(rows)[1:-1]
            comma = ","
        yield "]"
    else:
        yield _canonical(value)


def load_game(
    path: FilePath | BinaryIO, *, policies: Policies | None = None, mods: Iterable[Mod] = ()
) -> Game:
    """The game as it was saved. One that used policies of your own needs them passed again.

    Of `mods` it takes those that the file names, by name and version, and ignores the others.
    One that is missing, or was made with other arguments than then, raises `ModError`. A file from
    a later release raises `NewerFileError`, and a damaged one `FormatError`.
    """
    return load_game_with_notes(path, policies=policies, mods=mods)[0]


def load_game_with_notes(
    path: FilePath | BinaryIO, *, policies: Policies | None = None, mods: Iterable[Mod] = ()
) -> tuple[Game, dict[str, Any]]:
    """As `load_game`, and the `notes` that were saved with the game."""
    offered = checked_mods(mods, one_of_a_name=False)
    content, source = read_file(path)
    body, version = _opened(content, source)
    try:
        record = record_from_json(body)
        if version < version_needed(record):
            raise FormatError(f"it holds what a file of version {version} cannot")
        names = {mood: instance_of(mood, body["policies"][mood], str) for mood in _MOODS}
        notes = instance_of("notes", body["notes"], dict)
        settings = instance_of("mod_settings", body.get("mod_settings", {}), dict)
        for noted in settings.values():
            instance_of("a mod's settings", noted, dict)
    except NewerFileError as error:
        raise NewerFileError(f"{source} {error}") from None
    except KeyError as error:
        raise FormatError(f"{source} is damaged: it lacks {error}") from None
    except (TypeError, ValueError) as error:
        raise FormatError(f"{source} is damaged: {error}") from None
    if policies is None:
        if own := [name for name in names.values() if name not in STOCK_POLICIES]:
            raise PolicyError(
                f"{source} was played with policies that are not the stock ones "
                f"({listed(own)}); pass them to load_game as policies=Policies(...)"
            )
        policies = Policies(**{mood: STOCK_POLICIES[name] for mood, name in names.items()})
    instance_of("policies", policies, Policies)
    chosen = _chosen(record, offered, source)
    for mod in chosen:
        check_settings(mod, settings.get(mod.name, {}), source)
    record = _renumbered(record, chosen, source)
    try:
        game = Game._from_record(record, policies, checked_mods(chosen))
    except ArgumentError as error:
        raise FormatError(f"{source} is damaged: {error}") from None
    return game, notes


def _chosen(record: Record, offered: tuple[Mod, ...], source: str) -> tuple[Mod, ...]:
    by_name = {(mod.name, mod.version): mod for mod in reversed(offered)}
    if missing := [name for name in record.mods if name not in by_name]:
        other_versions = [each for each in reversed(by_name) if each[0] in dict(missing)]
        wanted, passed = (
            listed([f"{name} version {shown(version)}" for name, version in names])
            for names in (missing, other_versions)
        )
        raise ModError(
            f"{source} was played with mods that were not passed: {wanted}"
            + (f" (there is only {passed})" if passed else "")
            + "; pass them as mods=[...], or with --mod"
        )
    return tuple(by_name[name] for name in record.mods)


def _renumbered(record: Record, mods: tuple[Mod, ...], source: str) -> Record:
    """The mods may have gained actions since, or list them in another order."""
    then, now = numbered(record.mod_actions), numbered(a for mod in mods for a in mod.actions)
    if lost := [action for action in then if action not in now]:
        raise ModError(f"{source} was played with actions that its mods now lack: {listed(lost)}")
    if then == now:
        return record
    table = bytes.maketrans(bytes(then.values()), bytes(now[action] for action in then))
    return attrs.evolve(record, history=record.history.translate(table), mod_actions=tuple(now))


def _opened(content: bytes, name: str) -> tuple[Any, int]:
    """The file's "game" and its version, once its format and checksum are right."""
    if not content.strip():
        raise FormatError(f"{name} is empty, not a saved game")
    try:
        file = json.loads(content)
    except (ValueError, RecursionError) as error:
        raise FormatError(f"{name} is not a saved game, or is cut short: {error}") from None
    found = file.get("format") if isinstance(file, dict) else None
    if found != FORMAT:
        raise FormatError(f"{name} is not a saved game: its format is {shown(found)}, not {FORMAT}")
    version = file.get("version")
    if type(version) is not int or version < 1:
        raise FormatError(f"{name} is damaged: its version is {shown(version)}")
    if version > VERSION:
        raise NewerFileError(
            f"{name} is a saved game of version {shown(version)}, and this libjaeger reads up to "
            f"version {VERSION}: open it with a newer one"
        )
    try:
        checksum = hashlib.sha256(_canonical(file.get("game")).encode()).hexdigest()
    except (ValueError, RecursionError) as error:
        raise FormatError(f"{name} is damaged: {error}") from None
    if file.get("checksum") != checksum:
        raise FormatError(f"{name} is damaged: its checksum does not match its contents")
    return file.get("game"), version
