"""Writing a labyrinth to a file."""

import io
import os
from collections.abc import Iterable
from pathlib import PurePath
from typing import BinaryIO

from libjaeger.checks import shown
from libjaeger.errors import ArgumentError
from libjaeger.formats.files import FilePath, write_file
from libjaeger.formats.marks import Route
from libjaeger.formats.write.as_json import to_json
from libjaeger.formats.write.svg import to_svg
from libjaeger.formats.write.text import to_ascii, to_blocks, to_unicode
from libjaeger.game.entities import Entity
from libjaeger.labyrinth import Labyrinth

_WRITERS = {
    "ascii": to_ascii,
    "unicode": to_unicode,
    "blocks": to_blocks,
    "json": to_json,
    "svg": to_svg,
}
_FORMAT_OF_SUFFIX = {".txt": "ascii", ".json": "json", ".svg": "svg"}


def save_labyrinth(
    labyrinth: Labyrinth,
    path: FilePath | BinaryIO,
    *,
    format: str | None = None,
    route: Route | None = None,
    entities: Iterable[Entity] = (),
) -> None:
    """Write it in UTF-8, as ascii, unicode, blocks, json or svg. A failure leaves the old file.

    With no `format`, the name must end in .txt (which is ascii), .json or .svg. A file that is
    open for writing bytes will do for `path`, and needs a `format`.
    """
    if isinstance(path, str | os.PathLike):
        write = _WRITERS[_checked_format(format, PurePath(path))]
        write_file(path, write(labyrinth, route=route, entities=entities).encode())
    elif isinstance(path, io.BufferedIOBase) and not path.closed and path.writable():
        write = _WRITERS[_checked_format(format, None)]
        path.write(write(labyrinth, route=route, entities=entities).encode())
    else:
        raise ArgumentError(
            f"path must be a file's name or a file open in 'wb' mode, not {shown(path)}"
        )


def _checked_format(format: str | None, path: PurePath | None) -> str:
    if format is None and path is not None:
        format = _FORMAT_OF_SUFFIX.get(path.suffix.lower())
        if format is None:
            raise ArgumentError(
                f"the name {shown(path.name)} does not tell the format: "
                f"end it in one of {', '.join(_FORMAT_OF_SUFFIX)}, or pass format="
            )
    if not isinstance(format, str) or format not in _WRITERS:
        raise ArgumentError(f"format must be one of {', '.join(_WRITERS)}, not {shown(format)}")
    return format
