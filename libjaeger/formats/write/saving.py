"""Writing a labyrinth or a level to a file, in the format that its name or a keyword gives."""

import inspect
import os
from collections.abc import Callable, Iterable, Mapping
from pathlib import PurePath
from types import MappingProxyType
from typing import Any, BinaryIO

from libjaeger.checks import shown
from libjaeger.errors import ArgumentError
from libjaeger.formats.files import FilePath, writer_to
from libjaeger.formats.marks import Route, checked_overlay
from libjaeger.formats.write.as_json import level_json, to_json
from libjaeger.formats.write.pdf.single import to_pdf
from libjaeger.formats.write.png import to_png
from libjaeger.formats.write.svg import to_svg
from libjaeger.formats.write.text import to_ascii, to_blocks, to_csv, to_unicode
from libjaeger.formats.write.tiled.map_file import write_map
from libjaeger.game.entities import Entity
from libjaeger.game.setup import Level, hand_made_level
from libjaeger.labyrinth import Labyrinth

_TABLE: dict[str, tuple[Callable[..., Any], tuple[str, ...]]] = {
    "ascii": (to_ascii, (".txt",)),
    "unicode": (to_unicode, ()),
    "blocks": (to_blocks, ()),
    "json": (to_json, (".json", ".jsonl", ".ndjson")),
    "csv": (to_csv, (".csv",)),
    "svg": (to_svg, (".svg",)),
    "png": (to_png, (".png",)),
    "pdf": (to_pdf, (".pdf",)),
    "tiled": (write_map, (".tmj",)),
}
FORMATS: Mapping[str, tuple[str, ...]] = MappingProxyType(
    {name: suffixes for name, (_, suffixes) in _TABLE.items()}
)
"""The name of each format that can be written, with the suffixes that stand for it. Read-only."""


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

    `route` is a list of cells, drawn as a path. `entities` are drawn where they stand; JSON and a
    Tiled map keep them whole, for `load_level`.

    Text is in UTF-8. A CSV file is `to_walls` as 1 and 0, with S and E for the ends and dots on a
    route, and has no entities. `squares=False` reads it back cell for cell.

    `options` are the further keywords of `to_svg`, `to_png` or `to_pdf`. A Tiled map's tiles go to
    NAME-tiles.png, or to the option `sheet`, unless that file is there already.
    A file that is open for writing bytes will do for `path`, and needs a `format`.
    """
    write = writer_to(path)
    format = _checked_format(format, path, tuple(FORMATS))
    make, _ = _TABLE[format]
    for option in options:
        parameter = inspect.signature(make).parameters.get(option)
        if parameter is None or parameter.kind is not parameter.KEYWORD_ONLY:
            raise ArgumentError(f"the format {format} has no option {shown(option)}")
    if format != "tiled":
        content = make(labyrinth, route=route, entities=entities, **options)
        write(content.encode() if isinstance(content, str) else content)
    else:
        cells, things = checked_overlay(labyrinth, route, entities)
        save_level(labyrinth, path, format=format, route=cells, entities=things or None, **options)


def save_level(
    labyrinth: Labyrinth | Level,
    path: FilePath | BinaryIO,
    *,
    format: str | None = None,
    route: Route | None = None,
    entities: Iterable[Entity] | None = (),
    sheet: FilePath | None = None,
) -> None:
    """Write a labyrinth and its entities, or a `Level`, so that `load_level` gives all of it back.

    `format` is "json" or "tiled". By default a name that ends in .tmj is a Tiled map, and an open
    file takes JSON. The other keywords are those of `save_labyrinth`.
    """
    write = writer_to(path)
    if isinstance(labyrinth, Level):
        if not isinstance(entities, tuple) or entities:
            raise ArgumentError("a Level has entities of its own, so it takes no entities=")
        labyrinth, entities = labyrinth
    if format is None and not isinstance(path, str | os.PathLike):
        format = "json"
    format = _checked_format(format, path, ("json", "tiled"))
    cells, things = checked_overlay(labyrinth, route, () if entities is None else entities)
    hand_made_level(labyrinth, 0, things)  # It refuses what no game would take.
    level = Level(labyrinth, None if entities is None else tuple(things))
    if format == "json":
        if sheet is not None:
            raise ArgumentError("the format json has no option 'sheet'")
        write(level_json(level, cells).encode())
    elif isinstance(path, str | os.PathLike):
        write_map(level, path, cells, sheet=sheet)
    else:
        raise ArgumentError("a Tiled map has a tile sheet beside it, so path must be a file's name")


def _checked_format(format: str | None, path: object, allowed: tuple[str, ...]) -> str:
    if format is None and isinstance(path, str | os.PathLike):
        by_suffix = {suffix: name for name in allowed for suffix in FORMATS[name]}
        if (format := by_suffix.get(PurePath(path).suffix.lower())) is None:
            raise ArgumentError(
                f"the name {shown(PurePath(path).name)} does not tell the format: "
                f"end it in one of {', '.join(by_suffix)}, or pass format="
            )
    if not isinstance(format, str) or format not in allowed:
        raise ArgumentError(f"format must be one of {', '.join(allowed)}, not {shown(format)}")
    return format
