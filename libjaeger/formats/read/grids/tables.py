"""Tables of 0 and 1: with separators, or as lists of lists."""

import collections
import csv
import functools
import json
import re
from collections.abc import Callable

from libjaeger.checks import shown
from libjaeger.errors import FormatError
from libjaeger.formats.read.grids.grid import MAX_SQUARES, Grid, check_squares
from libjaeger.formats.read.letters import Letters, codes_of

# Gymnasium-Robotics marks a reset with r, a goal with g, and a square for either with c.
_LETTERS = Letters(wall="1#", start="SsAP@rRcC", goal="EeBGgcC")
_FLOOR = "0."
_ODD = "\0"  # For a value that is neither a digit nor a letter.
_LIST_OF_LISTS = re.compile(r"^(?:[\w. ]*[=(])?[ \t]*(\[)\s*[\[\"]", re.MULTILINE)
_INNER_LIST = re.compile(r"\s*\[([^\[\]]*)\]\s*,?")
_VALUE = re.compile("(?i)[01]|true|#[,;]")
_TITLE = re.compile(r"\W*(?![Tt]rue|[Ff]alse)[A-Za-z][a-z]{2,} ")
_ITEM = re.compile(r"\"[^\"]*\"|'[^']*'|[^\s,]+")

Row = tuple[int, list[str]]  # A line's number, and its values.


def read_table(text: str) -> Grid | None:
    """Rows of values with commas, semicolons, tabs, spaces or nothing between them."""
    rows = _split_rows(text)
    valued = [index for index, (_, values) in enumerate(rows) if _is_data(values)]
    if not valued or (len(valued) == 1 and len(rows) > 1):
        return None
    first, end = valued[0], valued[-1] + 1
    # An outer row may be mostly letters. Unlike a title, it has only those that mean something.
    used = set(_LETTERS.start + _LETTERS.goal).union(*(rows[index][1] for index in valued))
    width = len(rows[first][1])
    while first and _is_like(rows[first - 1][1], width, used):
        first -= 1
    while end < len(rows) and _is_like(rows[end][1], width, used):
        end += 1
    # A data frame numbers its columns, and perhaps its rows.
    for index in range(max(first - 1, 0), first + 1):
        head = rows[index][1]
        if len(head) > 2 and head == ["", *map(str, range(len(head) - 1))]:
            first, rows = index + 1, [(number, values[1:]) for number, values in rows]
        elif len(head) > 2 and head == [*map(str, range(len(head)))]:
            first = index + 1
    rows = rows[first:end]
    return _grid(rows) if rows else None


def _split_rows(text: str) -> list[Row]:
    """The values of each line that has any."""
    # With no mark between 0 and #, it is a grid in text whose floor is 0.
    if "0#" in text or sum(map(text.count, ",; \t\n")) > 2 * MAX_SQUARES:
        return []
    lines = [(n, line) for n, line in enumerate(text.split("\n"), 1) if line.strip(' \t,;"')]
    # The number in a title makes no table of the drawing below it.
    if not any(_VALUE.search(line) and not _TITLE.match(line) for _, line in lines):
        return []
    splits: list[Callable[[str], list[str]]] = [_split_digits, str.split]
    splits += [functools.partial(_split_at, mark) for mark in ";,\t" if mark in text]
    sample = [line for _, line in lines[len(lines) // 2 :][:20] + lines[:20]]
    split = max(
        splits,
        key=lambda split: sum(len(values) for values in map(split, sample) if _is_data(values)),
    )
    return [(number, split(line)) for number, line in lines]


def _split_at(mark: str, line: str) -> list[str]:
    line = line.strip(" ").rstrip(mark + " \t")
    try:
        return next(csv.reader([line], delimiter=mark, skipinitialspace=True), [])
    except csv.Error:
        return [line]


def _split_digits(line: str) -> list[str]:
    return list(line.strip()) if line.strip().isalnum() else [line]


def _is_data(values: list[str]) -> bool:
    letters = "".join(map(_letter, values))
    known = sum(map(letters.count, "01#."))
    return known > 0 and (2 * known >= len(letters) or letters.isdigit())


def _is_like(values: list[str], width: int, used: set[str]) -> bool:
    return len(values) == width > 2 and used.issuperset(values)


@functools.lru_cache(maxsize=256)
def _letter(value: str) -> str:
    value = value.strip().strip("\"'")
    if len(value) == 1:
        return value.replace(" ", ".")
    try:
        number = float({"true": "1", "false": "0"}.get(value.lower(), value).replace(",", "."))
    except ValueError:
        return _ODD if value.strip() else " "
    return str(int(number)) if number in range(10) else _ODD


def read_lists(text: str) -> Grid | list[str] | None:
    """A list of lists, as JSON, Python or numpy prints it; or the lines in a list of strings."""
    if not (opening := _LIST_OF_LISTS.search(text)):
        return None
    at = opening.end(1)
    rows: list[Row] = []
    if opening[0].endswith('"'):
        return _strings(text, opening.start(1))
    number, counted = 1, 0
    while inner := _INNER_LIST.match(text, at):
        number += text.count("\n", counted, inner.start(1))
        counted, at = inner.start(1), inner.end()
        check_squares(len(rows) + 1, inner[1].count(",") or 1)
        rows.append((number, _ITEM.findall(inner[1])))
    if not rows or not text[at:].lstrip().startswith("]"):
        number = text.count("\n", 0, at) + 1
        raise FormatError(f"line {number}: expected a row such as [1, 0, 1], or the closing ]")
    return _grid(rows)


def _strings(text: str, start: int) -> list[str] | None:
    try:
        lines, _ = json.JSONDecoder().raw_decode(text, start)
    except (ValueError, RecursionError):
        return None
    return lines if all(isinstance(line, str) for line in lines) else None


def _grid(rows: list[Row]) -> Grid:
    [(width, _)] = collections.Counter(len(values) for _, values in rows).most_common(1)
    check_squares(len(rows), width)
    lines = []
    for number, values in rows:
        if len(values) != width:
            raise FormatError(
                f"line {number}: this row has {len(values)} values, and others have {width}"
            )
        lines.append("".join(map(_letter, values)))
        if (col := lines[-1].find(_ODD)) >= 0:
            raise FormatError(
                f"line {number}, value {col + 1}: expected 0, 1 or a letter, "
                f"found {shown(values[col])}"
            )
    numbers = [number for number, _ in rows]
    return Grid(
        codes_of(lines, width), _LETTERS, lambda y, x: f"line {numbers[y]}, value {x + 1}", _FLOOR
    )
