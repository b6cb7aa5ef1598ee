"""A file of the player's that is never overwritten while it cannot be read."""

import contextlib
import itertools
import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import TypeAlias, TypeVar

from filelock import FileLock, Timeout

from libjaeger import NewerFileError, printable, write_file
from libjaeger.checks import patiently

T = TypeVar("T")
Report: TypeAlias = Callable[[str], None]

_SECONDS_FOR_A_LOCK = 5
_MOST_FAULTS_TOLD = 3


class SafeFile:
    """Trouble is reported, never raised: a full disk must not end a game.

    It is `blocked` while it may hold something that the last `read` did not get.
    """

    def __init__(self, path: Path, report: Report) -> None:
        self.path, self._report = path, report
        self.blocked = self._busy = False
        self._told: set[str] = set()
        self._lock = FileLock(path.parent / "locks" / path.name, thread_local=False)

    def lock(self, seconds: float = 0) -> bool:
        """Keep other windows from the file. False if one of them has it."""
        try:
            self._lock.acquire(seconds)
        except Timeout:
            return False
        except (OSError, NotImplementedError):  # No lock can be made here; writing will tell why.
            pass
        return True

    def unlock(self) -> None:
        self._lock.release()

    @contextlib.contextmanager
    def changing(self) -> Iterator[None]:
        """For reading it and writing it back, with no other window's change in between."""
        self._busy = not self.lock(_SECONDS_FOR_A_LOCK)
        try:
            yield
        finally:
            self._busy = False
            self.unlock()

    def read(self, reader: Callable[[Path], T]) -> T | None:
        """None if there is no such file, if it is `blocked`, or if it was damaged and set aside."""
        was_blocked, self.blocked = self.blocked, False
        try:
            return reader(self.path) if was_blocked else patiently(lambda: reader(self.path))
        except (FileNotFoundError, NotADirectoryError):
            pass
        except OSError as error:
            self._block(_cause(error))
        except NewerFileError as error:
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
        if self.blocked or self._busy:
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
            patiently(lambda: self.path.unlink(missing_ok=True))
        except OSError as error:
            self._report(f"Could not remove {printable(self.path)}: {_cause(error)}")
        self.unlock()
        with contextlib.suppress(OSError):
            Path(self._lock.lock_file).unlink()


def _cause(error: Exception) -> str:
    return (isinstance(error, OSError) and error.strerror) or str(error)
