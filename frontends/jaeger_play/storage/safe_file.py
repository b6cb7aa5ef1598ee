"""A file of the player's that is never overwritten while it cannot be read."""

import itertools
import os
import time
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import TypeAlias, TypeVar

from libjaeger import ModError, PolicyError, printable, write_file

T = TypeVar("T")
Report: TypeAlias = Callable[[str], None]

_PAUSES = 0.02, 0.05, 0.1  # Seconds. A virus scanner or a sync client soon lets go.
_MOST_FAULTS_TOLD = 3


class SafeFile:
    """Trouble is reported, never raised: a full disk must not end a game.

    It is `blocked` while it may hold something that the last `read` did not get.
    """

    def __init__(self, path: Path, report: Report) -> None:
        self.path, self._report = path, report
        self.blocked = False
        self._told: set[str] = set()

    def read(self, reader: Callable[[Path], T]) -> T | None:
        """None if there is no such file, if it is `blocked`, or if it was damaged and set aside."""
        was_blocked, self.blocked = self.blocked, False
        try:
            return reader(self.path) if was_blocked else _patiently(lambda: reader(self.path))
        except (FileNotFoundError, NotADirectoryError):
            pass
        except OSError as error:
            self._block(_cause(error))
        except (ModError, PolicyError) as error:  # The file is sound, and the code is not its own.
            self._block(_cause(error).replace(printable(self.path), "it"))
        except (ValueError, RecursionError) as error:
            self._set_aside(_cause(error).replace(printable(self.path), "it"))
        return None

    def _block(self, cause: str) -> None:
        self.blocked = True
        self._tell_once(
            f"Could not read {self.path.name}: {cause}. {printable(self.path)} is left as it is, "
            "and will be tried again."
        )

    def _set_aside(self, cause: str) -> None:
        names = (f"{self.path.name}.damaged{f'-{n}' if n > 1 else ''}" for n in itertools.count(1))
        aside = next(path for path in map(self.path.with_name, names) if not os.path.lexists(path))
        try:
            self.path.rename(aside)
        except OSError:
            self._block(cause)
        else:
            self._report(f"Could not read {self.path.name}: {cause}. It is now {printable(aside)}")

    def complain(self, faults: Sequence[str]) -> None:
        """Report the entries that were passed over."""
        told = list(faults[:_MOST_FAULTS_TOLD])
        if more := len(faults) - len(told):
            told.append(f"and {more:,} more")
        if told:
            self._tell_once(f"{printable(self.path)}: {'; '.join(told)}. The rest still holds.")

    def _tell_once(self, text: str) -> None:
        if text not in self._told:
            self._told.add(text)
            self._report(text)

    def write(self, content: bytes | Iterable[bytes]) -> bool:
        """Whether it was written."""
        if self.blocked:
            return False
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            write_file(self.path, content)
        except (OSError, ValueError, RecursionError) as error:
            self._report(f"Could not write {printable(self.path)}: {_cause(error)}")
            return False
        return True

    def remove(self) -> None:
        """Delete it, if it is there."""
        try:
            _patiently(lambda: self.path.unlink(missing_ok=True))
        except OSError as error:
            self._report(f"Could not remove {printable(self.path)}: {_cause(error)}")


def _patiently(attempt: Callable[[], T]) -> T:
    for pause in _PAUSES:
        try:
            return attempt()
        except PermissionError:
            time.sleep(pause)
    return attempt()


def _cause(error: Exception) -> str:
    return (isinstance(error, OSError) and error.strerror) or str(error)
