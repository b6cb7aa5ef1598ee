"""Reading a labyrinth or a level, from text or from a file."""

import os
import warnings
from collections.abc import Mapping
from pathlib import Path
from typing import BinaryIO, TypedDict, Unpack

from libjaeger.checks import instance_of, shown
from libjaeger.errors import ArgumentError, FormatError, LabyrinthWarning
from libjaeger.formats.files import FilePath, as_path, read_file
from libjaeger.formats.read.decoding import as_text
from libjaeger.formats.read.draft import Draft
from libjaeger.formats.read.grids.legends import read_with_legend
from libjaeger.formats.read.kinds import Reader
from libjaeger.formats.read.levels import fitted
from libjaeger.formats.read.mending import labyrinth_of
from libjaeger.game.entities import Hedi
from libjaeger.game.setup import Level
from libjaeger.grid import Direction
from libjaeger.labyrinth import Labyrinth


class Reading(TypedDict, total=False):
    strict: bool
    exact: bool | None
    squares: bool | None
    wall_letters: str | None
    start_letters: str | None
    goal_letters: str | None
    wall_layer: str | None


def parse_labyrinth(text: str | bytes, **options: Unpack[Reading]) -> Labyrinth:
    """The labyrinth in a drawing, our JSON, a level, a grid, a picture or a micromouse file.

    It is read as it is drawn: no wall is opened, the start stays, and what it cannot reach becomes
    rock, with a `LabyrinthWarning`. A goal or way out that it cannot reach is refused.
    `exact=False` mends instead: it joins up a drawing, and where there may be rock it digs a way to
    the goal. Tiles painted in Tiled are made to fit unless `exact=True`. `strict` refuses a file
    whose walls or start would have to be changed.

    `squares=True` makes each square of a grid or a picture a cell, and `squares=False` has walls
    and cells take turns. `wall_letters`, `start_letters` and `goal_letters` replace the usual
    characters; for a table they may be longer values with commas between them, such as `"-1,12"`.
    `wall_layer` reads any Tiled map, with the tiles of that layer as rock; there `wall_letters`
    picks tiles by the ids that Tiled shows. Whatever is refused raises `FormatError`.
    """
    if not isinstance(text, str | bytes):
        raise ArgumentError(f"text must be a str or bytes, not {shown(text)}")
    return _read(Reader(**options), text).labyrinth


def load_labyrinth(path: FilePath | BinaryIO, **options: Unpack[Reading]) -> Labyrinth:
    """`parse_labyrinth`, with all its keywords, for a file that is named or open in binary mode."""
    return _read(Reader(**options, folder=_folder(path)), *read_file(path)).labyrinth


def load_level(path: FilePath | BinaryIO, **options: Unpack[Reading]) -> Level:
    """The labyrinth and entities in JSON or a Tiled map. The keywords are `parse_labyrinth`'s.

    An entity that no longer fits is left out with a `LabyrinthWarning`, which `strict` turns into
    a refusal. Any other file of a labyrinth gives a level whose `entities` are None.
    """
    return _read(Reader(**options, folder=_folder(path)), *read_file(path), whole=True)


def parse_level(
    text: str,
    *,
    legend: Mapping[str, str | tuple[str, ...]],
    facing: Direction | None = None,
    **options: Unpack[Reading],
) -> Level:
    """A level from a drawn map, with one character to a cell. It holds nothing but its Things.

    `#` is wall, and a space or a dot is floor. `S`, `A`, `P` or `@` is the start, and `E`, `B` or
    `G` the goal; the keywords of `parse_labyrinth` name others.
    `facing` is the way that the hero looks at first.

    `legend` gives the kind of Thing, or a tuple of kinds, that lies on each other character:
    `{"$": "crate", ".": "pad", "*": ("crate", "pad")}`. Such a character loses its usual meaning,
    but may be named in `start_letters` too. Any other raises `FormatError`, unless it is in a
    title, a caption or a line that begins with `;`. What the start cannot reach is left out with a
    `LabyrinthWarning`, or refused if `strict`.
    """
    reader = Reader(**options)
    draft = read_with_legend(as_text(instance_of("text", text, str)), legend, reader.letters)
    labyrinth, things = _read(reader, draft, whole=True)
    if facing is None:
        return Level(labyrinth, things)
    return Level(labyrinth, (Hedi(labyrinth.entrance, facing), *(things or ())))


def _folder(path: FilePath | BinaryIO) -> Path | None:
    return as_path(path).parent if isinstance(path, str | os.PathLike) else None


def _read(
    reader: Reader, content: str | bytes | Draft, name: str = "", *, whole: bool = False
) -> Level:
    entities, prefix = None, name and f"{name}: "
    try:
        draft = content if isinstance(content, Draft) else reader.draft(content)
        labyrinth, flaws = labyrinth_of(draft, reader.exact is False)
        if whole and draft.entities is not None:
            entities, misfits = fitted(labyrinth, draft.entities)
            flaws += misfits
    except FormatError as error:
        raise type(error)(f"{prefix}{error}") from None
    for flaw in flaws:
        if reader.strict and flaw.in_walls:
            raise FormatError(f"{prefix}{flaw.fault}; strict reading does not mend that")
        warnings.warn(f"{prefix}{flaw.fault}; {flaw.remedy}", LabyrinthWarning, stacklevel=3)
    return Level(labyrinth, entities)
