"""Reading labyrinth JSON."""

import json
import re
from typing import Any

import numpy as np
from numpy.typing import NDArray

from libjaeger.checks import shown
from libjaeger.errors import FormatError, NewerFileError
from libjaeger.formats.json_names import FORMAT, PLAIN_VERSION, VERSION
from libjaeger.formats.read.draft import Draft, check_size, only
from libjaeger.grid import SIDE_NAMED, Cell, Direction
from libjaeger.labyrinth.validation import first_cell

# A caption may follow the object, on lines of its own; a second object may not.
_MORE_JSON = re.compile(r'[ \t]*\S|.*?\{(?=\s*(?:"|\Z))', re.DOTALL)
_NOTES = ("goal", "way_out", "rooms")


def read_record(record: dict[str, Any]) -> Draft:
    if record.get("format") != FORMAT:
        found = f"is {shown(record['format'])}" if "format" in record else "is missing"
        raise FormatError(f'this JSON is not a labyrinth: "format" {found}, not "{FORMAT}"')
    version = checked_version(record, "labyrinth", VERSION)
    rows, cols = _number(record, "rows"), _number(record, "cols")
    check_size(rows, cols, '"rows" and "cols"')
    masks = _masks(record.get("tiles"), rows, cols)
    match record.get("entrance"):
        case [row, col] if type(row) is type(col) is int and 0 <= row < rows and 0 <= col < cols:
            entrance = Cell(row, col)
        case _:
            raise wrong(record, "entrance", f"[row, col] on the grid of {rows}x{cols}")
    door = record.get("door")
    if not isinstance(door, str) or (door := door.strip().lower()) not in SIDE_NAMED:
        raise wrong(record, "door", "one of " + ", ".join(SIDE_NAMED))
    notes = {key: record[key] for key in _NOTES if record.get(key) is not None}
    if isinstance(side := notes.get("way_out"), str):
        notes["way_out"] = SIDE_NAMED.get(side.strip().lower(), side)
    match notes.get("goal"):
        case [row, col] if type(row) is type(col) is int:
            notes["goal"] = Cell(row, col)
    return Draft(
        masks=masks,
        locate=_locate,
        entrance=entrance,
        door=SIDE_NAMED[door],
        notes=notes,
        goals=only(notes.get("goal"), masks),
        keeps_rock=version > PLAIN_VERSION,
    )


def checked_version(record: dict[str, Any], name: str, newest: int) -> int:
    if (version := _number(record, "version")) > newest:
        raise NewerFileError(
            f"this {name} is of version {shown(version)}; it needs a newer libjaeger, "
            f"as this one reads up to version {newest}"
        )
    return version


def _locate(cell: Cell, side: Direction | None = None) -> str:
    return f"tiles[{cell.row}][{cell.col}]"


def decode_json(text: str, start: int) -> dict[str, Any]:
    """The object that opens at `start`."""
    try:
        decoder = json.JSONDecoder(object_pairs_hook=_without_repeats, parse_float=whole_if_so)
        record, end = decoder.raw_decode(text, start)
        if more := _MORE_JSON.match(text, end):
            problem = "more follows the first object; a file holds one labyrinth"
            raise json.JSONDecodeError(problem, text, more.end() - 1)
    except json.JSONDecodeError as error:
        raise FormatError(f"bad JSON: {error}") from None
    except FormatError:
        raise
    except (RecursionError, ValueError):
        raise FormatError("bad JSON: it nests too deeply or holds too long a number") from None
    return dict(record)


def whole_if_so(digits: str) -> float:
    """Some languages write 3 as 3.0."""
    number = float(digits)
    return int(number) if number.is_integer() else number


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    record = {}
    for key, value in pairs:
        if key in record:
            raise FormatError(f"bad JSON: the key {shown(key)} is given twice")
        record[key] = value
    return record


def wrong(record: dict[str, Any], key: str, allowed: str) -> FormatError:
    found = f"not {shown(record[key])}" if key in record else "but it is missing"
    return FormatError(f'"{key}" must be {allowed}, {found}')


def _number(record: dict[str, Any], key: str) -> int:
    value = record.get(key)
    if type(value) is not int or value < 1:
        raise wrong(record, key, "a whole number of at least 1")
    return value


def _masks(tiles: object, rows: int, cols: int) -> NDArray[np.uint8]:
    if not isinstance(tiles, list) or len(tiles) != rows:
        found = f"{len(tiles)}" if isinstance(tiles, list) else shown(tiles)
        raise FormatError(f'"tiles" must be a list of {rows} rows, not {found}')
    for row, line in enumerate(tiles):
        if not isinstance(line, list) or len(line) != cols:
            found = f"{len(line)}" if isinstance(line, list) else shown(line)
            raise FormatError(f"tiles[{row}] must be a list of {cols} masks, not {found}")
        for col, mask in enumerate(line):
            if type(mask) is not int or not 0 <= mask <= 15:
                raise FormatError(
                    f"{_locate(Cell(row, col))} must be a mask from 0 to 15, not {shown(mask)}"
                )
    masks = np.array(tiles, np.uint8)
    # Either of the two could be the wrong one, so to mend this would be to guess.
    for side, here, there in (
        (Direction.EAST, masks[:, :-1], masks[:, 1:]),
        (Direction.SOUTH, masks[:-1], masks[1:]),
    ):
        clash = (here & side.value > 0) != (there & side.opposite.value > 0)
        if clash.any():
            cell = first_cell(clash)
            raise FormatError(
                f"{_locate(cell)} and {_locate(cell.neighbor(side))} do not fit: "
                "one has a wall where the other is open"
            )
    return masks
