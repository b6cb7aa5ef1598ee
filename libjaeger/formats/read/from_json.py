"""Reading labyrinth JSON."""

import json
import re
from typing import Any

from libjaeger.checks import shown
from libjaeger.errors import FormatError, LabyrinthError, NewerFileError
from libjaeger.formats.json_names import FORMAT, PLAIN_VERSION, VERSION
from libjaeger.formats.read.draft import Draft, check_size, only
from libjaeger.formats.read.fields import Record, whole, wrong
from libjaeger.grid import SIDE_NAMED, Cell
from libjaeger.labyrinth.validation import checked_masks, fitting_tiles
from libjaeger.labyrinth.walls import Masks, inner_sides, is_floor

# A caption may follow the object, on lines of its own; a second object may not.
_MORE_JSON = re.compile(r'[ \t]*\S|.*?\{(?=\s*(?:"|\Z))', re.DOTALL)
_NOTES = ("goal", "way_out", "rooms")


def read_record(record: dict[str, Any]) -> Draft:
    if record.get("format") != FORMAT:
        found = f"is {shown(record['format'])}" if "format" in record else "is missing"
        raise FormatError(f'this JSON is not a labyrinth: "format" {found}, not "{FORMAT}"')
    version = checked_version(record, "labyrinth", VERSION)
    rows, cols = whole(record, "rows", 1), whole(record, "cols", 1)
    check_size(rows, cols, '"rows" and "cols"')
    masks = _masks(record.get("tiles"), rows, cols)
    entrance = _cell(record.get("entrance"))
    if not isinstance(entrance, Cell) or not is_floor(entrance, masks >= 0):
        raise wrong(record, "entrance", f"[row, col] on the grid of {rows}x{cols}")
    door = record.get("door")
    if not isinstance(door, str) or (door := door.strip().lower()) not in SIDE_NAMED:
        raise wrong(record, "door", "one of " + ", ".join(SIDE_NAMED))
    notes = {key: _cell(record[key]) for key in _NOTES if record.get(key) is not None}
    if isinstance(side := notes.get("way_out"), str):
        notes["way_out"] = SIDE_NAMED.get(side.strip().lower(), side)
    return Draft(
        masks=masks,
        locate=lambda cell, _: f"tiles[{cell.row}][{cell.col}]",
        entrance=entrance,
        door=SIDE_NAMED[door],
        notes=notes,
        goals=only(notes.get("goal"), masks),
        keeps_rock=version > PLAIN_VERSION,
    )


def _cell(value: Any) -> Any:
    """As a Cell, if it is a pair of whole numbers."""
    return Cell(*value) if isinstance(value, list) and [*map(type, value)] == [int, int] else value


def checked_version(record: dict[str, Any], name: str, newest: int) -> int:
    if (version := whole(record, "version", 1)) > newest:
        raise NewerFileError(f"this {name} is of version {version}; it needs a newer libjaeger")
    return version


def decode_json(text: str, start: int) -> tuple[Record, str]:
    """The object that opens at `start`, and the text without it."""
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
    return record, text[:start] + text[end:]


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


def _masks(tiles: Any, rows: int, cols: int) -> Masks:
    """Of two neighbours that disagree either could be wrong, so to mend that would be to guess."""
    try:
        masks = checked_masks(tiles)
        fitting_tiles(masks & inner_sides(*masks.shape))
    except LabyrinthError as error:
        raise FormatError(f'"tiles": {error}') from None
    if masks.shape != (rows, cols):
        raise FormatError('"tiles" must be {}x{}, not {}x{}'.format(rows, cols, *masks.shape))
    return masks
