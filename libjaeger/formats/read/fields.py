"""Taking values out of JSON, so that a wrong one is refused by name."""

from typing import Any

from libjaeger.checks import shown
from libjaeger.errors import FormatError

Record = dict[str, Any]

_LARGEST = 2**32


def wrong(record: Record, key: str, allowed: str) -> FormatError:
    found = f"not {shown(record[key])}" if key in record else "but it is missing"
    return FormatError(f'"{key}" must be {allowed}, {found}')


def number(record: Record, key: str) -> float:
    value = record.get(key, 0)
    if type(value) not in (int, float) or not abs(value) < _LARGEST:
        raise wrong(record, key, "a number")
    return float(value)


def whole(record: Record, key: str, low: int = 0, default: int | None = None) -> int:
    value = record.get(key, default)
    if type(value) is not int or not low <= value < _LARGEST:
        raise wrong(record, key, f"a whole number from {low:,} to {_LARGEST - 1:,}")
    return value


def text(record: Record, key: str) -> str:
    if not isinstance(value := record.get(key, ""), str):
        raise wrong(record, key, "a string")
    return value


def part(record: Record, key: str) -> Record:
    if not isinstance(value := record.get(key, {}), dict):
        raise wrong(record, key, "an object")
    return value


def records(record: Record, key: str) -> list[Record]:
    value = record.get(key, [])
    if not isinstance(value, list) or not all(isinstance(item, dict) for item in value):
        raise wrong(record, key, "a list of objects")
    return value


def properties_of(record: Record) -> dict[str, Record]:
    """By name, each with its `type` and `value`."""
    return {text(each, "name"): each for each in records(record, "properties")}
