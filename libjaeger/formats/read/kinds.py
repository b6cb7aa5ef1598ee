"""Telling what kind of file it is, by its content, and handing it to that kind's reader."""

import contextlib
import re
from pathlib import Path
from typing import Any

import attrs

from libjaeger.checks import instance_of, shown
from libjaeger.errors import ArgumentError, FormatError
from libjaeger.formats.files import MAX_FILE_BYTES
from libjaeger.formats.json_names import FORMAT
from libjaeger.formats.read.decoding import as_text
from libjaeger.formats.read.draft import Draft
from libjaeger.formats.read.drawing.reader import read_any_drawing
from libjaeger.formats.read.drawn import read_drawn
from libjaeger.formats.read.from_json import decode_json
from libjaeger.formats.read.grids.grid import MAX_SQUARES, Grid, check_count
from libjaeger.formats.read.grids.npy import NPY, read_npy
from libjaeger.formats.read.grids.pictures import is_picture, read_picture
from libjaeger.formats.read.grids.squares import read_grid
from libjaeger.formats.read.grids.tables import read_lists, read_table, table_mark
from libjaeger.formats.read.grids.text import read_moving_ai
from libjaeger.formats.read.grids.tiled.documents import XML, from_xml
from libjaeger.formats.read.grids.tiled.map_file import read_map
from libjaeger.formats.read.letters import Letters
from libjaeger.formats.read.levels import read_level
from libjaeger.formats.read.micromouse import read_maz, read_num
from libjaeger.labyrinth import MAX_CELLS

_JSON_OBJECT = re.compile(r"^[ \t]*(\{)", re.MULTILINE)
_LONG_LIST = re.compile(r'"(?:tiles|data)"[^"]{999999,}')
_TOP_WALL = re.compile(r"[-_─━═░]|([#*█:])\1\1")
_OBJECT_WITH_KEY = re.compile(r'^[ \t]*(\{)\s*"', re.MULTILINE)


@attrs.frozen(kw_only=True)
class Reader:
    """What the user asked for."""

    strict: bool = False
    exact: bool | None = None
    squares: bool | None = None
    wall_letters: str | None = None
    start_letters: str | None = None
    goal_letters: str | None = None
    wall_layer: str | None = None
    folder: Path | None = None  # The file's, in which a Tiled map may have its tilesets.

    def __attrs_post_init__(self) -> None:
        for name, value in attrs.asdict(self).items():
            if name in ("strict", "exact", "squares") and value is not None:
                instance_of(name, value, bool)
            elif name != "folder" and value is not None and not (isinstance(value, str) and value):
                raise ArgumentError(f"{name} must be one or more characters, not {shown(value)}")

    @property
    def letters(self) -> Letters:
        return Letters(self.wall_letters or "", self.start_letters or "", self.goal_letters or "")

    def draft(self, content: str | bytes) -> Draft:
        if len(content) > MAX_FILE_BYTES:
            raise FormatError(f"the text is over the limit of {MAX_FILE_BYTES >> 20} MiB")
        draft = self._binary(content) if isinstance(content, bytes) else None
        draft = draft or self._text(as_text(content))
        if self.squares and not draft.squares:
            raise FormatError(
                "this file has thin walls between its cells, so squares=True (--squares) does "
                "not apply"
            )
        return draft

    @property
    def _most(self) -> int:
        return MAX_SQUARES if self.squares is False else MAX_CELLS

    def _binary(self, content: bytes) -> Draft | None:
        if content.startswith(NPY):
            return self._grid(read_npy(content, self._most))
        if is_picture(content):
            return self._grid(read_picture(content, bool(self.squares)))
        return read_maz(content)

    def _text(self, text: str) -> Draft:
        """Text grids come last, since they would accept some files of the other kinds too."""
        check_count(text.count("\n") // 3, MAX_CELLS)  # The tallest drawing, double-spaced.
        if XML.match(text):
            return self._map(from_xml(text))
        if record := _OBJECT_WITH_KEY.search(text):
            return self._json_or_drawing(text, record.start(1))
        if draft := self._listed(text):
            return draft
        self.letters.over(Letters())  # It refuses a letter with two meanings.
        drawn = _TOP_WALL.search(text, 0, 100_000) and not (self.squares or self.letters.wall)
        ink = len(text) - sum(map(text.count, " \t\n"))
        check_count(ink, 4 * MAX_CELLS if drawn else self._most)
        if draft := read_drawn(text, self.letters, self.squares):
            return draft
        if record := _JSON_OBJECT.search(text):
            return self._json(text, record.start(1))
        raise _unknown(text)

    def _json_or_drawing(self, text: str, start: int) -> Draft:
        if f'"{FORMAT}"' not in text:
            return read_any_drawing(text, self.letters) or self._json(text, start)
        drawn = None
        with contextlib.suppress(FormatError):
            drawn = read_any_drawing(text, self.letters)
        if drawn and len(drawn.masks) > 1:  # A single row could be a title in a box.
            raise FormatError("a drawing as well as JSON; a file holds one labyrinth")
        return self._json(text, start)

    def _json(self, text: str, start: int) -> Draft:
        for cells in _LONG_LIST.finditer(text):
            check_count(text.count(",", *cells.span()), MAX_CELLS)
        record = decode_json(text, start)
        if "format" not in record and "layers" in record and "tilesets" in record:
            return self._map(record)
        return read_level(record)

    def _map(self, map_: dict[str, Any]) -> Draft:
        draft = read_map(map_, self.folder, bool(self.exact), self.wall_layer, self.letters.wall)
        return attrs.evolve(draft, squares=bool(self.wall_layer or self.letters.wall))

    def _listed(self, text: str) -> Draft | None:
        """The kinds that are made of numbers, or have a header."""
        found = read_moving_ai(text) or read_lists(text, self._most)
        if isinstance(found, list):
            return self._text("\n".join(found))
        if not found and (mark := table_mark(text, self._most)) is not None:
            return (None if self.squares else read_num(text)) or self._grid(read_table(text, mark))
        return self._grid(found) if found else None

    def _grid(self, grid: Grid) -> Draft:
        return read_grid(grid, self.letters, self.squares is not False)


def _unknown(text: str) -> FormatError:
    if not (found := text.lstrip()):
        return FormatError("line 1, column 1: there is no labyrinth here; the text is empty")
    before = text[: len(text) - len(found)]
    line, column = before.count("\n") + 1, len(before) - before.rfind("\n")
    rows = found[:100_000].splitlines()
    is_grid = len(rows) > 2 and len(rows[-2]) == len(rows[-3]) and len({*rows[-2], *rows[-3]}) < 9
    advice = "; if each character is one square, name the walls with wall_letters (--wall-letters)"
    return FormatError(
        f"line {line}, column {column}: expected a drawing (in +---+, box-drawing characters, _ "
        f"and |, #, % or *), a table of 0 and 1 or JSON, found {shown(rows[0])}{advice * is_grid}"
    )
