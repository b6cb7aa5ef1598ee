"""The player's settings, and their file."""

import enum
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import attrs

from jaeger_play.input.controls import DEFAULT_KEYS, Command
from jaeger_play.render.camera import Lens
from jaeger_play.render.quality import Quality
from jaeger_play.storage.safe_file import Report, SafeFile, config_folder, document, read_document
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
    brightness: int = 100
    volume: int = 70
    fullscreen: bool = False
    quality: Quality = Quality.AUTO
    difficulty: Difficulty = Difficulty.NORMAL
    keys: Mapping[Command, tuple[str, ...]] = DEFAULT_KEYS
    hints_seen: tuple[str, ...] = ()

    @property
    def lens(self) -> Lens:
        return Lens(self.field_of_view, self.brightness / 100, self.head_bob)


def _read(path: Path) -> Settings:
    """What the file leaves out keeps its default."""
    values = read_document(path, *_FORMAT)
    defaults = attrs.asdict(Settings(), recurse=False)
    for name, value in values.items():
        if name not in defaults:
            raise ValueError(f"{name!r:.40} is not a setting; they are {', '.join(defaults)}")
        values[name] = _checked(name, value, defaults[name])
    return Settings(**values)


def _checked(name: str, value: Any, default: object) -> object:
    if name == "keys":
        return _keys(value)
    if name in RANGES:
        low, high, _ = RANGES[name]
        if type(value) in (int, float) and low <= value <= high:
            return round(value)
        allowed = f"a number from {low} to {high}"
    elif isinstance(default, enum.Enum):
        choices = [member.value for member in type(default)]
        if value in choices:
            return type(default)(value)
        allowed = f"one of {', '.join(choices)}"
    elif isinstance(default, bool):
        if isinstance(value, bool):
            return value
        allowed = "true or false"
    else:
        return _names(name, value)
    raise ValueError(f"{name} must be {allowed}, not {value!r:.40}")


def _names(name: str, value: object) -> tuple[str, ...]:
    names = [value] if isinstance(value, str) else value
    if not isinstance(names, list) or not all(isinstance(item, str) for item in names):
        raise ValueError(f"{name} must be a list of names in quotes, not {value!r:.40}")
    return tuple(names)


def _keys(table: object) -> dict[Command, tuple[str, ...]]:
    commands = {command.value: command for command in Command}
    if not isinstance(table, dict):
        raise ValueError(f"keys must be a table of commands and their keys, not {table!r:.40}")
    chosen = {}
    for name, keys in table.items():
        if name not in commands:
            raise ValueError(f"{name!r:.40} is not a command; they are {', '.join(commands)}")
        chosen[commands[name]] = tuple(key.upper().replace(" ", "") for key in _names(name, keys))
    # A key that the player gave to one command is no longer another's by default.
    taken = {key for keys in chosen.values() for key in keys}
    return {
        command: chosen.get(command, tuple(key for key in keys if key not in taken))
        for command, keys in DEFAULT_KEYS.items()
    }


def _written(settings: Settings) -> bytes:
    values = attrs.asdict(settings, recurse=False) | {
        "quality": settings.quality.value,
        "difficulty": settings.difficulty.value,
        "keys": {command.value: keys for command, keys in settings.keys.items()},
    }
    return document(*_FORMAT, values)


class SettingsFile:
    def __init__(self, report: Report) -> None:
        self._file = SafeFile(config_folder() / "settings.json", report)
        self.path = self._file.path
        self.current = self._file.read(_read) or Settings()

    def change(self, **changes: Any) -> None:
        """With no changes, this just makes sure that there is a file to edit."""
        # Read again first, so that what was edited by hand meanwhile is kept.
        on_disk = self._file.read(_read)
        self.current = attrs.evolve(self.current, **changes)
        wanted = attrs.evolve(on_disk, **changes) if on_disk else self.current
        if wanted != on_disk:
            self._file.write(_written(wanted))
