"""Telling what kind of file it is, by its content, and handing it to that kind's reader."""

import re
from pathlib import Path

import attrs

from libjaeger.checks import MAX_FILE_BYTES, instance_of, shown
from libjaeger.errors import ArgumentError, FormatError
from libjaeger.formats.read.decoding import as_text
from libjaeger.formats.read.draft import Draft
from libjaeger.formats.read.drawing.locate import find_drawing
from libjaeger.formats.read.drawing.reader import read_any_drawing
from libjaeger.formats.read.drawn import read_drawn
from libjaeger.formats.read.fields import Record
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

_LONG_LIST = re.compile(r'"(?:tiles|data)"[^"]{999999,}')
_OBJECT = re.compile(r'(?m)^[ \t]*(\{)\s*["}]')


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
                "this file has thin walls, so squares=True (--squares) does not apply"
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
        """What is drawn comes last, since it would accept some files of the other kinds too."""
        check_count(text.count("\n") // 3, MAX_CELLS)  # The tallest drawing, double-spaced.
        if XML.match(text):
            return self._map(from_xml(text))
        if opening := _OBJECT.search(text):
            return self._json(text, opening.start(1))
        if found := read_moving_ai(text) or read_lists(text, self._most):
            return self._text(found) if isinstance(found, str) else self._grid(found)
        if (mark := table_mark(text, self._most)) is not None:
            return (None if self.squares else read_num(text)) or self._grid(read_table(text, mark))
        return read_drawn(text, self.letters, self.squares, self._most)

    def _json(self, text: str, start: int) -> Draft:
        """Of JSON and a drawing, one may be the other's title. A single row could be a box."""
        for cells in _LONG_LIST.finditer(text):
            check_count(text.count(",", *cells.span()), MAX_CELLS)
        record, rest = decode_json(text, start)
        if "format" not in record and "layers" in record and "tilesets" in record:
            return self._map(record)
        if "format" not in record and (drawn := read_any_drawing(text, self.letters)):
            return drawn
        if (page := find_drawing(rest)) and len(page.codes) > 4:
            raise page.error(0, 0, "a drawing as well as JSON; a file holds one labyrinth")
        return read_level(record)

    def _map(self, map_: Record) -> Draft:
        return read_map(map_, self.folder, bool(self.exact), self.wall_layer, self.letters.wall)

    def _grid(self, grid: Grid) -> Draft:
        return read_grid(grid, self.letters, self.squares is not False)
