"""The values that mods and policies may keep: those that a file gives back just as they were."""

from __future__ import annotations

import operator
from typing import Any, TypeAlias, cast

import numpy as np

from libjaeger.checks import shown
from libjaeger.errors import ArgumentError
from libjaeger.grid import SIDE_NAMED, Cell, Direction, as_cell

Value: TypeAlias = "bool | int | str | Cell | Direction | tuple[Value, ...] | None"

# As `size_of` counts it. So much still fits in a saved game.
MAX_STATE_SIZE = 16_000_000
_MAX_DEPTH = 32
_MAX_BITS = 4096
_MAX_WORD = 200
_EXACT_IN_JSON = 2**53  # Many JSON tools round a number beyond this.
_ALLOWED = "None, a bool, an int, a str, a Cell, a Direction, or a tuple of those"


def checked_word(name: str, word: object) -> str:
    """The name of a mod, an action, a kind, an event or an ending."""
    if type(word) is str and 0 < len(word) <= _MAX_WORD and word.isprintable():
        return word
    allowed = f"a str of 1 to {_MAX_WORD} printable characters"
    raise ArgumentError(f"{name} must be {allowed}, not {shown(word)}")


def checked_value(value: Any) -> Value:
    """The value as it will be loaded: numpy's numbers and Actions become plain ints."""
    short = type(value) is tuple and len(value) < _MAX_WORD
    if all(map(_is_simple, value)) if short else _is_simple(value):
        return cast(Value, value)
    size_of(value)  # First, since a tuple that holds another many times can be vast.
    plain: Value = _plain(value)
    return plain


def _is_simple(value: Any) -> bool:
    """Most values are so plainly good that a hook need not pay for the whole check."""
    kind = type(value)
    if kind is int:
        return bool(-_EXACT_IN_JSON < value < _EXACT_IN_JSON)
    if kind is str:
        return len(value) <= _MAX_WORD and bool(value.isascii())
    if kind is Cell:
        return type(value.row) is type(value.col) is int and all(map(_is_simple, value))
    return value is None or kind is bool or kind is Direction


def size_of(value: Any, depth: int = 0) -> int:
    """One for each item, and one more for each character or 16 bits."""
    if isinstance(value, int):
        return 1 + value.bit_length() // 16
    size = 1
    if isinstance(value, str):
        size += len(value)
    elif type(value) is Cell:
        size += 2
    elif isinstance(value, tuple):
        if depth >= _MAX_DEPTH:
            raise ArgumentError(f"a value may nest tuples {_MAX_DEPTH} deep at most")
        for item in value:
            if (size := size + size_of(item, depth + 1)) > MAX_STATE_SIZE:
                break
    return check_size(size)


def check_size(size: int) -> int:
    if size > MAX_STATE_SIZE:
        raise ArgumentError(
            f"a game's Things and memories may hold {MAX_STATE_SIZE:,} items and characters at most"
        )
    return size


def _plain(value: Any) -> Any:
    kind = type(value)
    if _is_simple(value):
        return value
    if kind is tuple:
        return tuple(map(_plain, value))
    if kind is Cell:
        return Cell(*map(_plain, as_cell(value)))
    if kind is np.bool_:
        return bool(value)
    if isinstance(value, int | np.integer):
        if (number := int(operator.index(value))).bit_length() > _MAX_BITS:
            raise ArgumentError(f"an int of over {_MAX_BITS} bits cannot be saved")
        return number
    if kind is str or kind is np.str_:
        if value.isascii() or value.encode(errors="replace").decode() == value:
            return str(value)
        raise ArgumentError(f"{shown(value)} cannot be saved: it holds half of a character")
    raise ArgumentError(
        f"the {kind.__name__} {shown(value)} cannot be saved; a value must be {_ALLOWED}"
    )


def value_to_json(value: Value) -> Any:
    if isinstance(value, Cell):
        return {"cell": list(value)}
    if isinstance(value, tuple):
        return list(map(value_to_json, value))
    if isinstance(value, Direction):
        return {"direction": value.name.lower()}
    if isinstance(value, int) and abs(value) > _EXACT_IN_JSON:
        return {"int": str(value)}
    return value


def value_from_json(data: Any) -> Value:
    return checked_value(_decoded(data, 0))


def _decoded(data: Any, depth: int) -> Any:
    match data:
        case list() if depth <= _MAX_DEPTH:
            return tuple(_decoded(item, depth + 1) for item in data)
        case {"cell": cell}:
            return as_cell(cell)
        case {"direction": str(name)} if name in SIDE_NAMED:
            return SIDE_NAMED[name]
        case {"int": str(digits)} if digits.removeprefix("-").isdecimal() and len(digits) < 2000:
            return int(digits)
    return data
