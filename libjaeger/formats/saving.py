"""Writing a labyrinth to a file."""

import os
from collections.abc import Iterable
from pathlib import PurePath

from libjaeger.checks import shown
from libjaeger.errors import ArgumentError
from libjaeger.formats.files import FilePath, write_file
from libjaeger.formats.marks import Route
from libjaeger.formats.record import to_json
from libjaeger.formats.svg import to_svg
from libjaeger.formats.text import to_ascii, to_blocks, to_unicode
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
    path: FilePath,
    *,
    format: str | None = None,
    route: Route | None = None,
    entities: Iterable[Entity] = (),
) -> None:
    """Write it in UTF-8, as ascii, unicode, blocks, json or svg. A failure leaves the old file.

    With no `format`, the name must end in .txt (which is ascii), .json or .svg.
    """
    if not isinstance(path, str | os.PathLike):
        raise ArgumentError(f"path must be a file's name, not {shown(path)}")
    if format is None:
        format = _FORMAT_OF_SUFFIX.get(PurePath(path).suffix.lower())
        if format is None:
            raise ArgumentError(
                f"the name {shown(PurePath(path).name)} does not tell the format: "
                f"end it in one of {', '.join(_FORMAT_OF_SUFFIX)}, or pass format="
            )
    if not isinstance(format, str) or format not in _WRITERS:
        raise ArgumentError(f"format must be one of {', '.join(_WRITERS)}, not {shown(format)}")
    write_file(path, _WRITERS[format](labyrinth, route=route, entities=entities).encode())
