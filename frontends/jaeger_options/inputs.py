"""A command never writes over a file that it was given."""

import contextlib
import os
import stat
import sys
from collections.abc import Iterable
from typing import TypeAlias

import click

from libjaeger import linked_files, printable

Name: TypeAlias = str | os.PathLike[str] | None


class Inputs:
    """The files that a command reads, each known by what it is and not by its name.

    `files` pairs each option with its file, or None. `source` is that of `--from`, which may be
    standard input, or a Tiled map that needs other files.
    """

    def __init__(self, source: str | None, files: Iterable[tuple[str, Name]]) -> None:
        self._uses = {_identity(name): f"given to {flag}" for flag, name in files}
        if source == "-":
            with contextlib.suppress(AttributeError, OSError, ValueError):  # It may be closed.
                self._uses[_identity(sys.stdin.fileno())] = "on standard input"
        elif source:
            for file in linked_files(source):
                self._uses[_identity(file)] = f"that {printable(source)} needs"
            self._uses[_identity(source)] = "given to --from"

    def protect(self, flag: str, output: Name) -> None:
        """Refuse the file of an option such as `-o` if it is one of these."""
        if output and (identity := _identity(output)) and identity in self._uses:
            raise click.UsageError(
                f"{flag} {printable(output)} would replace the file {self._uses[identity]}; "
                "give it another name."
            )


def _identity(file: Name | int) -> tuple[int, int] | None:
    """The same for all links to a file. A terminal or a pipe, with nothing to lose, has none."""
    with contextlib.suppress(OSError, ValueError):
        if file is not None and stat.S_ISREG((status := os.stat(file)).st_mode):  # noqa: PTH116
            return status.st_dev, status.st_ino
    return None
