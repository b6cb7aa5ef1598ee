"""Finding the rows of values in a table: with separators, or as a list of lists."""

import collections
import contextlib
import csv
import itertools
import json
import re
from collections.abc import Iterable, Iterator, Sequence
from string import ascii_uppercase

import numpy as np

from libjaeger.errors import FormatError
from libjaeger.formats.read.grids.grid import ENDS, Grid, check_count, grid_of_values, plain

_LIST_OF_LISTS = re.compile(r"^(?:[\w. ]*[=(])?[ \t]*(\[)\s*[\[\"']", re.MULTILINE)
_INNER_LIST = re.compile(r"\s*\[([^\[\]{]*)\]\s*,?")
_ITEM = re.compile(r"\"[^\"]*\"|'[^']*'|[^\s,]+")
_VALUE = re.compile(r"-?[\w.]{,30}|.")
_NUMBER = re.compile(r"-?[\d.]+|#")
_WORD = re.compile(r"[^\W\d_]{2}")
_DIGIT = re.compile(r"\d")
_TITLE = re.compile(r"[a-z]{3}|\d|^\W*(?:([A-Z])(?!\1)){4}")
_SAMPLE = 100_000  # Characters, which is within the csv module's limit to a field.

Row = tuple[int, list[str]]  # A line's number, and its values.


def table_mark(text: str, most: int) -> str | None:
    """What parts the values, if this is a table. One with far over `most` of them is refused."""
    sample = [line for line in text[:_SAMPLE].split("\n")[:60] if line.strip()]
    if len(text) > _SAMPLE and len(sample) > 1:
        sample.pop()
    found = []
    for mark in "", " ", ";", ",", "\t":
        rows = [values for _, values in _split(sample, mark)]
        widths = collections.Counter(len(values) for values in rows if _is_data(values, mark))
        width = max(widths, key=lambda width: width * widths[width], default=0)
        data = [values for values in rows if len(values) == width and _is_data(values, mark)]
        # What is neither data nor a title is a drawing, which may have numbers in its title.
        others = [line for line, values in zip(sample, rows, strict=False) if values not in data]
        drawn = sum(not _TITLE.search(line) for line in others)
        numeric = 2 * sum(any(map(_DIGIT.search, values)) for values in data) > len(data)
        # Among letters a space may be a square itself, so those are left to the grids in text.
        enough = (len(data) > 1 and (numeric or mark != " ")) or (numeric and len(sample) <= 2)
        parted = mark != "\t" or any(sum(map(bool, values)) > 1 for values in data)  # No indent.
        sure = numeric or mark in (",", ";")
        if enough and parted and drawn < (len(data) if sure else 1) and any(map(any, data)):
            found.append((width * len(data), width, mark))
    if not found or "0#" in text:  # That is a grid in text, whose floor is 0.
        return None
    count, width, mark = max(found)
    count = len(text) * count // len("\n".join(sample))
    check_count(count // 6 if width == 6 else count, most)  # Six may be a micromouse's one cell.
    return mark


def _split(lines: Iterable[str], mark: str) -> Iterator[Row]:
    if mark in ("", " "):
        split = enumerate((it.split() if mark else list(it.strip()) for it in lines), 1)
        yield from ((number, list(map(plain, values))) for number, values in split)
        return
    reader = csv.reader(lines, delimiter=mark, skipinitialspace=True)
    try:
        yield from ((reader.line_num, list(map(plain, values))) for values in reader)
    except csv.Error as error:
        raise FormatError(f"line {reader.line_num}: bad CSV: {error}") from None


def _is_data(values: list[str], mark: str) -> bool:
    is_value = _VALUE.fullmatch if mark else str.isalnum
    if len(values) < (2 if mark else 1) or not all(map(is_value, {*values})):
        return False
    # With no separator to show it, only its numbers tell a row from words.
    return mark not in " " or 2 * len([*filter(_NUMBER.fullmatch, values)]) >= len(values)


def read_table(text: str, mark: str) -> Grid:
    rows = [row for row in _split(text.split("\n"), mark) if row[1] not in ([], [""])]
    rows = _without_padding(_without_titles(rows, mark))
    for (before, above), (number, below) in itertools.pairwise(rows[2:-2]):
        parted = number - before > rows[1][0] - rows[0][0] or not _is_data(below, mark)
        if parted and 0.75 * len(above) < above.count(above[0]) == rows[0][1].count(above[0]):
            raise FormatError(f"line {number}: a second table; give each level a file of its own")
    return _grid(rows)


def _without_titles(rows: list[Row], mark: str) -> list[Row]:
    """Titles, headers and captions go, and with them the empty rows that set them apart."""
    width = collections.Counter(len(values) for _, values in rows).most_common(1)[0][0]
    used = collections.Counter(value for _, values in rows for value in set(values))

    def is_title(values: list[str]) -> bool:
        # An outer row may be all letters too, but other rows have them, or they mark its ends.
        own = [value for value in values if value and used[value] == 1 and value not in ENDS]
        filled = list(filter(None, values))
        if len(values) != width:
            return bool(own) or not _is_data(values, mark)
        if not _is_data(values, mark):  # One bad cell, such as #N/A, makes no title of a row.
            return 3 * len(own) > len(filled)
        names = 2 < len({*values}) == width < 2 * len(own) and all(it[0].isalpha() for it in own)
        return names or _counts(filled) or (own == filled and any(map(_WORD.search, own)))

    for _ in "top", "bottom":
        outer = list(itertools.takewhile(lambda row: is_title(row[1]) or not any(row[1]), rows))
        rows = (rows[len(outer) :] if any(any(values) for _, values in outer) else rows)[::-1]
    return rows


def _counts(values: Sequence[str]) -> bool:
    """Whether these number the rows or the columns, from 0, 1 or A."""
    orders = map(str, itertools.count()), map(str, itertools.count(1)), ascii_uppercase
    return len(values) > 2 and any(all(map(str.__eq__, values, names)) for names in orders)


def _without_padding(rows: list[Row]) -> list[Row]:
    """Row numbers go. So do empty cells round the table, unless some within it are empty too."""
    if _counts([values[0] for _, values in rows]):
        rows = [(number, values[1:]) for number, values in rows]
    shapes = ["".join("x" if value else " " for value in values).rstrip() for _, values in rows]
    inner = {*"\n".join(shapes).strip("\n").split("\n")}
    is_ragged = len({len(values) for _, values in rows}) > 1
    if any(" " in shape.strip() for shape in inner) or (len(inner) > 1 and not is_ragged):
        return rows
    return [(number, [*filter(None, values)]) for number, values in rows if any(values)]


def read_lists(text: str, most: int) -> Grid | str | None:
    """A list of lists, as JSON, Python or numpy prints it; or the lines in a list of strings."""
    if "[" not in text or not (opening := _LIST_OF_LISTS.search(text)):
        return None
    at = opening.end(1)
    check_count(max(text.count(",", at), text.count("[", at), text.count('"', at) * 2 // 3), most)
    if not opening[0].endswith("["):
        body = re.sub(r",\s*\]\s*$", "]", text[at - 1 :])  # Python allows a last comma.
        body = body if '"' in body else body.replace("'", '"')
        with contextlib.suppress(TypeError, ValueError, RecursionError):
            return "\n".join(json.JSONDecoder().raw_decode(body)[0])
        return None
    rows: list[Row] = []
    number, counted = 1, 0
    while inner := _INNER_LIST.match(text, at):
        number += text.count("\n", counted, inner.start(1))
        counted, at = inner.start(1), inner.end()
        rows.append((number, list(map(plain, _ITEM.findall(inner[1])))))
    if not rows or not text[at:].lstrip().startswith("]"):
        number = text.count("\n", 0, at) + 1
        raise FormatError(f"line {number}: expected a row such as [1, 0, 1], or the closing ]")
    return _grid(rows)


def _grid(rows: list[Row]) -> Grid:
    widths = collections.Counter(len(values) for _, values in rows)
    width = max(widths, key=widths.__getitem__, default=0)
    if not width:
        raise FormatError("this table has no values")
    for number, values in rows:
        if len(values) != width:
            raise FormatError(f"line {number}: this row has {len(values)} values, not {width}")
    names: dict[str, int] = collections.defaultdict(itertools.count().__next__)
    picks = np.fromiter((names[it] for _, row in rows for it in row), np.int32).reshape(-1, width)
    numbers = [number for number, _ in rows]
    return grid_of_values([*names], picks, lambda y, x: f"line {numbers[y]}, value {x + 1}")
