"""Argument checks, so that every refusal names the value and what is allowed."""

import enum
import operator
import reprlib
from typing import Any, TypeVar

from libjaeger.errors import ArgumentError

MAX_SEED = 2**64 - 1

T = TypeVar("T")


def shown(value: object) -> str:
    """A value for a message, cut short if it is long."""
    try:
        return reprlib.repr(value)
    except ValueError:  # Python refuses to print an integer of thousands of digits.
        return "a huge number"


def whole_number(name: str, value: Any, low: int = 0, high: int | None = None) -> int:
    """The value as a plain int. numpy's integers pass; bools, floats and strings do not."""
    if type(value) is not bool:
        try:
            number = operator.index(value)
        except TypeError:
            pass
        else:
            if low <= number and (high is None or number <= high):
                return number
    allowed = f"of at least {low}" if high is None else f"from {low} to {high}"
    raise ArgumentError(f"{name} must be a whole number {allowed}, not {shown(value)}")


def checked_seed(value: Any) -> int:
    return whole_number("seed", value, 0, MAX_SEED)


def instance_of(name: str, value: object, kind: type[T]) -> T:
    if isinstance(value, kind):
        return value
    if issubclass(kind, enum.Enum):
        allowed = "one of " + ", ".join(f"{kind.__name__}.{member.name}" for member in kind)
    else:
        allowed = f"a {kind.__name__}"
    raise ArgumentError(f"{name} must be {allowed}, not {shown(value)}")
