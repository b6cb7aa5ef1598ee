"""Writing a labyrinth to a file, in the format that its name or a keyword gives."""

import inspect
import os
from collections.abc import Callable, Iterable, Mapping
from pathlib import PurePath
from types import MappingProxyType
from typing import Any, BinaryIO

from libjaeger.checks import shown
from libjaeger.errors import ArgumentError
from libjaeger.formats.files import FilePath, writer_to
from libjaeger.formats.marks import Route
from libjaeger.formats.write.as_json import to_json
from libjaeger.formats.write.pdf.single import to_pdf
from libjaeger.formats.write.png import to_png
from libjaeger.formats.write.svg import to_svg
from libjaeger.formats.write.text import to_ascii, to_blocks, to_unicode
from libjaeger.formats.write.tiled.map_file import save_tiled
from libjaeger.game.entities import Entity
from libjaeger.labyrinth import Labyrinth

_TABLE: dict[str, tuple[Callable[..., Any], tuple[str, ...]]] = {
    "ascii": (to_ascii, (".txt",)),
    "unicode": (to_unicode, ()),
    "blocks": (to_blocks, ()),
    "json": (to_json, (".json", ".jsonl", ".ndjson")),
    "svg": (to_svg, (".svg",)),
    "png": (to_png, (".png",)),
    "pdf": (to_pdf, (".pdf",)),
    "tiled": (save_tiled, (".tmj",)),
}
# Each format that can be written, with the suffixes that stand for it.
FORMATS: Mapping[str, tuple[str, ...]] = MappingProxyType(
    {name: suffixes for name, (_, suffixes) in _TABLE.items()}
)


def save_labyrinth(
    labyrinth: Labyrinth,
    path: FilePath | BinaryIO,
    *,
    format: str | None = None,
    route: Route | None = None,
    entities: Iterable[Entity] = (),
    **options: Any,
) -> None:
    """Write it in one of `FORMATS`, by default that of the suffix. A failure leaves the old file.

    Text is in UTF-8. `options` are the further keywords of `to_svg`, `to_png` or `to_pdf`. A Tiled
    map's tiles go to NAME-tiles.png, or to the option `sheet`, unless that file is there already.
    A file that is open for writing bytes will do for `path`, and needs a `format`.
    """
    write = writer_to(path)
    name = PurePath(path) if isinstance(path, str | os.PathLike) else None
    format = _checked_format(format, name)
    make, _ = _TABLE[format]
    for option in options:
        if option not in inspect.signature(make).parameters:
            raise ArgumentError(f"the format {format} has no option {shown(option)}")
    if make is not save_tiled:
        content = make(labyrinth, route=route, entities=entities, **options)
        write(content.encode() if isinstance(content, str) else content)
    elif name is None:
        raise ArgumentError("a Tiled map has a tile sheet beside it, so path must be a file's name")
    else:
        make(labyrinth, path, route=route, entities=entities, **options)


def _checked_format(format: str | None, path: PurePath | None) -> str:
    if format is None and path is not None:
        format = next((name for name in FORMATS if path.suffix.lower() in FORMATS[name]), None)
        if format is None:
            known = ", ".join(suffix for suffixes in FORMATS.values() for suffix in suffixes)
            raise ArgumentError(
                f"the name {shown(path.name)} does not tell the format: "
                f"end it in one of {known}, or pass format="
            )
    if not isinstance(format, str) or format not in FORMATS:
        raise ArgumentError(f"format must be one of {', '.join(FORMATS)}, not {shown(format)}")
    return format
