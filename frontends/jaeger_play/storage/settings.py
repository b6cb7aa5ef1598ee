"""The player's settings, and their file."""

import difflib
import enum
from collections.abc import Iterable, Mapping
from typing import Any

import attrs

from jaeger_play.input.commands import BY_POSITION, DEFAULT_KEYS, Command
from jaeger_play.render.camera import Lens
from jaeger_play.render.quality import Quality
from jaeger_play.storage.documents import document, read_document, take
from jaeger_play.storage.folders import config_file
from jaeger_play.storage.safe_file import Report, SafeFile
from libjaeger import Difficulty

_FORMAT = "jaeger-settings", 1

# The least, the most, and the menu's step.
RANGES = {
    "mouse_speed": (10, 400, 10),
    "field_of_view": (60, 120, 5),
    "brightness": (50, 200, 10),
    "volume": (0, 100, 10),
}


@attrs.frozen(kw_only=True)
class Settings:
    mouse_speed: int = 100
    invert_y: bool = False
    field_of_view: int = 95
    head_bob: bool = False
    reduce_flashing: bool = False
    brightness: int = 100
    volume: int = 70
    fullscreen: bool = False
    quality: Quality = Quality.AUTO
    difficulty: Difficulty = Difficulty.NORMAL
    keys: Mapping[Command, tuple[str, ...]] = DEFAULT_KEYS
    hints_seen: tuple[str, ...] = ()

    @property
    def lens(self) -> Lens:
        return Lens(
            self.field_of_view, self.brightness / 100, self.head_bob, steady=self.reduce_flashing
        )


def _settings(entries: dict[str, Any], faults: list[str]) -> Settings:
    """What is left out, or is wrong, keeps its default."""
    defaults, values = attrs.asdict(Settings(), recurse=False), dict[str, Any]()
    for written, value in entries.items():
        try:
            if (name := written.lower()) not in defaults:
                raise ValueError(_unknown(written, "setting", defaults))
            values[name] = (
                _keys(value, faults) if name == "keys" else _checked(name, value, defaults[name])
            )
        except ValueError as error:
            faults.append(str(error))
    return Settings(**values)


def _unknown(name: str, kind: str, known: Iterable[str]) -> str:
    near = difflib.get_close_matches(name[:40].lower(), known, 1)
    return f"{name!r:.40} is not a {kind}" + (f" (is it {near[0]}?)" if near else "")


def _checked(name: str, value: Any, default: object) -> object:
    if name in RANGES:
        low, high, _ = RANGES[name]
        if type(value) in (int, float) and low <= value <= high:
            return round(value)
        allowed = f"a number from {low} to {high}"
    elif isinstance(default, enum.Enum):
        choices = [member.value for member in type(default)]
        if isinstance(value, str) and value.lower() in choices:
            return type(default)(value.lower())
        allowed = f"one of {', '.join(choices)}"
    elif isinstance(default, bool):
        if isinstance(value, bool):
            return value
        allowed = "true or false"
    else:
        return tuple(hint.lower() for hint in _names(name, value))
    raise ValueError(f"{name} must be {allowed}, not {value!r:.40}")


def _names(name: str, value: object) -> tuple[str, ...]:
    names = [value] if isinstance(value, str) else value
    if not isinstance(names, list) or not all(isinstance(item, str) for item in names):
        raise ValueError(f"{name} must be a list of names in quotes, not {value!r:.40}")
    return tuple(names)


def _keys(table: object, faults: list[str]) -> dict[Command, tuple[str, ...]]:
    commands = {command.value: command for command in Command}
    if not isinstance(table, dict):
        raise ValueError(f"keys must be a table of commands and their keys, not {table!r:.40}")
    chosen = {}
    for written, keys in table.items():
        try:
            if (name := written.lower()) not in commands:
                raise ValueError(_unknown(written, "command", commands))
            chosen[commands[name]] = tuple(
                key.upper().replace(" ", "") for key in _names(name, keys)
            )
        except ValueError as error:
            faults.append(str(error))
    # The first release wrote its defaults by name. Those names hold, and the positions join them.
    for command, keys in chosen.items():
        if keys == tuple(key.replace(BY_POSITION, "") for key in DEFAULT_KEYS[command]):
            chosen[command] = tuple(dict.fromkeys(DEFAULT_KEYS[command] + keys))
    # A key that the player gave to one command is no longer another's by default.
    taken = {key for keys in chosen.values() for key in keys}
    return {
        command: chosen.get(command, tuple(key for key in keys if key not in taken))
        for command, keys in DEFAULT_KEYS.items()
    }


def _entries(settings: Settings) -> dict[str, Any]:
    return attrs.asdict(settings, recurse=False) | {
        "quality": settings.quality.value,
        "difficulty": settings.difficulty.value,
        "keys": {command.value: keys for command, keys in settings.keys.items()},
    }


class SettingsFile:
    """Only what the player changes is written anew. All else in the file stays as it was."""

    def __init__(self, report: Report) -> None:
        self._file = SafeFile(config_file("settings.json"), report)
        self.path, self.complain = self._file.path, self._file.complain
        self._unsaved: dict[str, Any] = {}
        self.current = self._load()[1]

    def _load(self) -> tuple[dict[str, Any] | None, Settings]:
        entries, faults = self._file.read(lambda path: read_document(path, *_FORMAT)), list[str]()
        settings = _settings(entries or {}, faults)
        self._file.complain(faults)
        return entries, settings

    def change(self, **changes: Any) -> None:
        """With no changes, this just makes sure that there is a file to edit."""
        self._unsaved |= changes
        with self._file.changing():
            self._merge()

    def _merge(self) -> None:
        was_blocked = self._file.blocked
        entries, on_disk = self._load()  # Again, so that no edit made meanwhile is lost.
        if was_blocked and entries is not None:
            self.current = on_disk
        self.current = attrs.evolve(self.current, **self._unsaved)
        if entries is not None and not self._unsaved:
            return
        wanted = _entries(
            self.current if entries is None else attrs.evolve(on_disk, **self._unsaved)
        )
        others = entries or {}
        for name, value in wanted.items():
            written = take(others, name, value)
            if name not in self._unsaved:
                wanted[name] = written
            elif isinstance(written, dict) and isinstance(value, dict):
                value |= {key: it for key, it in written.items() if key.lower() not in value}
        if self._file.write(document(*_FORMAT, wanted | others)):
            self._unsaved = {}

    def flush(self) -> None:
        """Write the changes that the file lacks."""
        if self._unsaved:
            self.change()
