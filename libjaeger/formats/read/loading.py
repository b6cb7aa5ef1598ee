"""Reading a labyrinth from text or from a file."""

import contextlib
import re
import warnings
from typing import BinaryIO

from libjaeger.checks import instance_of, shown
from libjaeger.errors import ArgumentError, FormatError, LabyrinthWarning
from libjaeger.formats.files import MAX_FILE_BYTES, FilePath, read_file
from libjaeger.formats.json_names import FORMAT
from libjaeger.formats.read.decoding import as_text
from libjaeger.formats.read.draft import Draft, mend
from libjaeger.formats.read.drawing.char_grid import Page
from libjaeger.formats.read.drawing.locate import find_drawing
from libjaeger.formats.read.drawing.reader import read_drawing
from libjaeger.formats.read.from_json import read_json
from libjaeger.labyrinth import Labyrinth

_JSON_OBJECT = re.compile(r"^[ \t]*(\{)", re.MULTILINE)
_OBJECT_WITH_KEY = re.compile(r'^[ \t]*(\{)\s*"', re.MULTILINE)
_PICTURES = (b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"%PDF", b"<svg")


def parse_labyrinth(text: str | bytes, *, strict: bool = False) -> Labyrinth:
    """The labyrinth in a drawing or in our JSON.

    Gaps in the outer wall, walled-off cells and a misplaced entrance are mended, each kind with
    a `LabyrinthWarning`; `strict` refuses them. Whatever is refused raises `FormatError`.
    """
    instance_of("strict", strict, bool)
    if not isinstance(text, str | bytes):
        raise ArgumentError(f"text must be a str or bytes, not {shown(text)}")
    return _read(text, "", strict)


def load_labyrinth(path: FilePath | BinaryIO, *, strict: bool = False) -> Labyrinth:
    """`parse_labyrinth` for a file, given by its name or open for reading bytes."""
    instance_of("strict", strict, bool)
    content, name = read_file(path)
    return _read(content, f"{name}: ", strict)


def _read(content: str | bytes, prefix: str, strict: bool) -> Labyrinth:
    try:
        labyrinth, flaws = mend(_draft(content))
    except FormatError as error:
        raise FormatError(f"{prefix}{error}") from None
    for flaw in flaws:
        if strict:
            raise FormatError(f"{prefix}{flaw.fault}; strict reading does not mend that")
        warnings.warn(f"{prefix}{flaw.fault}; {flaw.remedy}", LabyrinthWarning, stacklevel=3)
    return labyrinth


def _draft(content: str | bytes) -> Draft:
    if len(content) > MAX_FILE_BYTES:
        raise FormatError(f"the text is over the limit of {MAX_FILE_BYTES >> 20} MiB")
    if isinstance(content, bytes):
        if content.startswith(_PICTURES):
            raise FormatError("this is a picture; only drawings in text and JSON can be read")
    text = as_text(content)
    page = find_drawing(text)
    match = _OBJECT_WITH_KEY.search(text) or _JSON_OBJECT.search(text)
    # Beside our own JSON, what looks drawn is a title.
    if page and not (match and f'"{FORMAT}"' in text):
        return read_drawing(page)
    if page and _is_labyrinth(page):
        raise page.error(0, 0, "a drawing as well as JSON; a file holds one labyrinth")
    if match:
        return read_json(text, match.start(1))
    if not (found := text.lstrip()):
        raise FormatError("line 1, column 1: there is no labyrinth here; the text is empty")
    before = text[: len(text) - len(found)]
    line, column = before.count("\n") + 1, len(before) - before.rfind("\n")
    raise FormatError(
        f"line {line}, column {column}: expected a drawing (in +---+, box-drawing characters, "
        f"# or *) or a JSON object, found {shown(found[:80].splitlines()[0])}"
    )


def _is_labyrinth(page: Page) -> bool:
    """A single row could be a title in a box."""
    with contextlib.suppress(FormatError):
        return len(read_drawing(page).masks) > 1
    return False
