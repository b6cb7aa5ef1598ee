"""Finding the files that a user's code names."""

import os
import sys
from pathlib import Path
from typing import TypeAlias

from libjaeger import ArgumentError, printable

FileName: TypeAlias = str | os.PathLike[str]
MOST_BYTES = 64 * 2**20


def content_of(name: FileName, what: str) -> bytes:
    """The file is looked for in the current folder, and then beside the code that named it."""
    places = dict.fromkeys((folder / name).absolute() for folder in (Path(), _callers_folder()))
    for place in filter(os.path.exists, places):
        try:
            with place.open("rb") as file:
                content = file.read(MOST_BYTES + 1)
        except OSError as error:
            raise unusable(name, what, error.strerror or str(error)) from None
        if len(content) > MOST_BYTES:
            raise unusable(name, what, f"it is over the limit of {MOST_BYTES >> 20} MiB")
        return content
    where = " or ".join(printable(place.parent) for place in places)
    raise unusable(name, what, f"No such file in {where}")


def unusable(name: FileName, what: str, why: str) -> ArgumentError:
    return ArgumentError(f"cannot use the {what} {printable(name)}: {why}")


def _callers_folder() -> Path:
    frame = sys._getframe()
    while frame.f_back and frame.f_globals.get("__name__", "").startswith("jaeger_play."):
        frame = frame.f_back
    return Path(frame.f_globals.get("__file__") or "").parent
