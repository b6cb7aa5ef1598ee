"""A file of the player's that is never overwritten while it cannot be read."""

import itertools
import json
import os
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, TypeAlias, TypeVar

import platformdirs

from libjaeger import write_file

T = TypeVar("T")
Report: TypeAlias = Callable[[str], None]

_MOST_JSON_BYTES = 16 * 2**20


def config_folder() -> Path:
    return Path(os.environ.get("JAEGER_HOME") or platformdirs.user_config_dir("jaeger", False))


def data_folder() -> Path:
    return Path(os.environ.get("JAEGER_HOME") or platformdirs.user_data_dir("jaeger", False))


class SafeFile:
    """Trouble is reported, never raised: a full disk must not end a game."""

    def __init__(self, path: Path, report: Report) -> None:
        self.path, self._report = path, report
        self._untouchable = False

    def read(self, reader: Callable[[Path], T]) -> T | None:
        """None if there is no such file, or if it was damaged and has been set aside."""
        try:
            return reader(self.path)
        except (FileNotFoundError, NotADirectoryError):
            return None
        except (ValueError, OSError, RecursionError) as error:
            if not self._untouchable:
                self._set_aside(_cause(error).replace(str(self.path), "it"))
            return None

    def _set_aside(self, cause: str) -> None:
        names = (f"{self.path.name}.damaged{f'-{n}' if n > 1 else ''}" for n in itertools.count(1))
        aside = next(path for path in map(self.path.with_name, names) if not os.path.lexists(path))
        try:
            self.path.rename(aside)
            outcome = f"It is kept as {aside}"
        except OSError:
            self._untouchable = True
            outcome = f"It is left as it is, and nothing will be written to {self.path}"
        self._report(f"Could not read {self.path.name}: {cause}. {outcome}")

    def write(self, content: bytes | Iterable[bytes]) -> bool:
        if self._untouchable:
            return False
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            write_file(self.path, content)
        except (OSError, ValueError) as error:
            self._report(f"Could not write {self.path}: {_cause(error)}")
            return False
        return True


def _cause(error: Exception) -> str:
    return (isinstance(error, OSError) and error.strerror) or str(error)


def read_document(path: Path, format: str, version: int) -> dict[str, Any]:
    """A JSON object of this format and at most this version, without those two keys."""
    if path.stat().st_size > _MOST_JSON_BYTES:
        raise ValueError(f"it is over the limit of {_MOST_JSON_BYTES >> 20} MiB")
    document = json.loads(path.read_bytes())
    if not isinstance(document, dict) or document.pop("format", format) != format:
        raise ValueError(f"it is not a {format} file")
    found = document.pop("version", 1)
    if type(found) is not int or not 1 <= found <= version:
        raise ValueError(f"it is of version {found!r:.20}, and this game reads up to {version}")
    return document


def document(format: str, version: int, content: dict[str, Any]) -> bytes:
    """JSON with a line to each entry, and to each entry of a table or list, for editing by hand."""

    def lines(value: object) -> str:
        if isinstance(value, dict) and value:
            rows = [f"{json.dumps(key)}: {json.dumps(item)}" for key, item in value.items()]
            return "{\n    " + ",\n    ".join(rows) + "\n  }"
        if isinstance(value, list) and value:
            return "[\n    " + ",\n    ".join(map(json.dumps, value)) + "\n  ]"
        return json.dumps(value)

    entries = {"format": format, "version": version, **content}
    body = ",\n".join(f"  {json.dumps(key)}: {lines(value)}" for key, value in entries.items())
    return f"{{\n{body}\n}}\n".encode()
