"""Reading a labyrinth or a level, from text or from a file."""

import os
import warnings
from collections.abc import Mapping
from typing import BinaryIO

import attrs

from libjaeger.checks import instance_of, shown
from libjaeger.errors import ArgumentError, FormatError, LabyrinthWarning
from libjaeger.formats.files import FilePath, as_path, read_file
from libjaeger.formats.read.decoding import as_text
from libjaeger.formats.read.draft import Draft
from libjaeger.formats.read.grids.legends import read_with_legend
from libjaeger.formats.read.kinds import Reader
from libjaeger.formats.read.letters import Letters
from libjaeger.formats.read.levels import fitted
from libjaeger.formats.read.mending import labyrinth_of
from libjaeger.game.entities import Hedi
from libjaeger.game.setup import Level
from libjaeger.grid import Direction
from libjaeger.labyrinth import Labyrinth


def parse_labyrinth(
    text: str | bytes,
    *,
    strict: bool = False,
    exact: bool | None = None,
    squares: bool | None = None,
    wall_letters: str | None = None,
    start_letters: str | None = None,
    goal_letters: str | None = None,
) -> Labyrinth:
    """The labyrinth in a drawing, our JSON, a level, a grid, a picture or a micromouse file.

    It is read as it is drawn: no wall is opened, the start stays, and what it cannot reach becomes
    rock, with a `LabyrinthWarning`. A goal or way out that it cannot reach is refused.
    `exact=False` mends instead: it joins up a drawing and moves its entrance to the edge, and in a
    file that may hold rock it digs a way to the goal. Tiles painted in Tiled are made to fit unless
    `exact=True`. `strict` refuses a file whose walls or start would have to be changed.

    `squares` says whether each square of a grid is a cell, or walls and cells take turns. The
    letters replace the usual ones. Whatever is refused raises `FormatError`.
    """
    reader = _reader(strict, exact, squares, wall_letters, start_letters, goal_letters)
    if not isinstance(text, str | bytes):
        raise ArgumentError(f"text must be a str or bytes, not {shown(text)}")
    return _read(reader, text, "", strict).labyrinth


def load_labyrinth(
    path: FilePath | BinaryIO,
    *,
    strict: bool = False,
    exact: bool | None = None,
    squares: bool | None = None,
    wall_letters: str | None = None,
    start_letters: str | None = None,
    goal_letters: str | None = None,
) -> Labyrinth:
    """`parse_labyrinth` for a file, given by its name or open for reading bytes."""
    reader = _reader(strict, exact, squares, wall_letters, start_letters, goal_letters)
    content, name = read_file(path)
    return _read(_beside(reader, path), content, f"{name}: ", strict).labyrinth


def load_level(
    path: FilePath | BinaryIO,
    *,
    strict: bool = False,
    exact: bool | None = None,
    squares: bool | None = None,
    wall_letters: str | None = None,
    start_letters: str | None = None,
    goal_letters: str | None = None,
) -> Level:
    """The labyrinth and entities of a level file or a Tiled map, read as by `load_labyrinth`.

    An entity that no longer fits is left out with a `LabyrinthWarning`, which `strict` turns into
    a refusal. Any other file of a labyrinth gives a level whose `entities` are None.
    """
    reader = _reader(strict, exact, squares, wall_letters, start_letters, goal_letters)
    content, name = read_file(path)
    return _read(_beside(reader, path), content, f"{name}: ", strict, whole=True)


def parse_level(
    text: str,
    *,
    legend: Mapping[str, str | tuple[str, ...]],
    facing: Direction | None = None,
    strict: bool = False,
    wall_letters: str | None = None,
    start_letters: str | None = None,
    goal_letters: str | None = None,
) -> Level:
    """A level from a drawn map, with one character to a cell. It holds nothing but its Things.

    `#` is wall, and a space or a dot is floor. `S`, `A`, `P` or `@` is the start, and `E`, `B` or
    `G` the goal; the letters replace these. `facing` is the way that the hero looks at first.

    `legend` gives the kind of Thing, or a tuple of kinds, that lies on each other character:
    `{"$": "crate", ".": "pad", "*": ("crate", "pad")}`. Such a character loses its usual meaning,
    but may be named in `start_letters` too. Any other raises `FormatError`, unless it is in a
    title, a caption or a line that begins with `;`. What the start cannot reach is left out with a
    `LabyrinthWarning`, or refused if `strict`.
    """
    reader = _reader(strict, True, True, wall_letters, start_letters, goal_letters)
    draft = read_with_legend(as_text(instance_of("text", text, str)), legend, reader.letters)
    labyrinth, things = _read(reader, draft, "", strict, whole=True)
    if facing is None:
        return Level(labyrinth, things)
    return Level(labyrinth, (Hedi(labyrinth.entrance, facing), *(things or ())))


def _beside(reader: Reader, path: FilePath | BinaryIO) -> Reader:
    if isinstance(path, str | os.PathLike):
        return attrs.evolve(reader, folder=as_path(path).parent)
    return reader


def _reader(strict: bool, exact: bool | None, squares: bool | None, *letters: str | None) -> Reader:
    instance_of("strict", strict, bool)
    for name, switch in ("exact", exact), ("squares", squares):
        if switch is not None:
            instance_of(name, switch, bool)
    return Reader(exact, squares, Letters.checked(*letters))


def _read(
    reader: Reader, content: str | bytes | Draft, prefix: str, strict: bool, whole: bool = False
) -> Level:
    entities = None
    try:
        draft = content if isinstance(content, Draft) else reader.draft(content)
        labyrinth, flaws = labyrinth_of(draft, reader.exact is False)
        if whole and draft.entities is not None:
            entities, misfits = fitted(labyrinth, draft.entities)
            flaws += misfits
    except FormatError as error:
        raise type(error)(f"{prefix}{error}") from None
    for flaw in flaws:
        if strict and flaw.in_walls:
            raise FormatError(f"{prefix}{flaw.fault}; strict reading does not mend that")
        warnings.warn(f"{prefix}{flaw.fault}; {flaw.remedy}", LabyrinthWarning, stacklevel=3)
    return Level(labyrinth, entities)
