"""Argument checks that name the value and what is allowed, and the wording of messages."""

import contextlib
import enum
import inspect
import operator
import os
import reprlib
import time
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from libjaeger.errors import ArgumentError

MAX_SEED = 2**64 - 1
"""The largest seed. The smallest is 0."""
TICKS_PER_SECOND = 20
"""The ticks in one second of a game's time."""

MAX_FILE_BYTES = 256 * 2**20
_LONGEST_NAME = 200
_MOST_LISTED = 4
_PAUSES = (0.01, 0.02, 0.05, 0.1, 0.2, 0.4)  # In seconds.

T = TypeVar("T")


def shown(value: object) -> str:
    """A value for a message, cut short if it is long."""
    try:
        return reprlib.repr(value)[:_LONGEST_NAME]  # Lists of lists can be long even so.
    except ValueError:  # Python refuses to print an integer of thousands of digits.
        return "a huge number"


def printable(name: str | os.PathLike[str]) -> str:
    """A name from outside, such as a file's, made fit for a message.

    A plain one comes back as it is. One that is very long, or holds characters that a terminal
    would act on, comes back quoted, escaped and cut short in the middle.
    """
    text = str(os.fspath(name) if isinstance(name, os.PathLike) else name)
    if text and len(text) <= _LONGEST_NAME and text.isprintable():
        return text
    quoting = reprlib.Repr()
    quoting.maxstring = _LONGEST_NAME // 2
    return quoting.repr(text)


def listed(names: Sequence[str]) -> str:
    """The first few of some names from outside, each made `printable`."""
    more = f" and {len(names) - _MOST_LISTED:,} more" if len(names) > _MOST_LISTED else ""
    return ", ".join(map(printable, names[:_MOST_LISTED])) + more


def counted(count: int, noun: str) -> str:
    """As in "1 cat" and "1,200 cats"."""
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def clock(ticks: int) -> str:
    """A game's time as minutes and seconds, as in "12:05"."""
    minutes, seconds = divmod(ticks // TICKS_PER_SECOND, 60)
    return f"{minutes}:{seconds:02}"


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


def plain_str(text: str) -> str:
    """Its characters, where `str` would give the name of a member of a `(str, Enum)`."""
    return str.__str__(text)


def checked_seed(value: Any) -> int:
    return whole_number("seed", value, 0, MAX_SEED)


def instance_of(name: str, value: object, kind: type[T]) -> T:
    if isinstance(value, kind):
        return value
    if issubclass(kind, enum.Enum):
        allowed = "one of " + ", ".join(f"{kind.__name__}.{member.name}" for member in kind)
    else:
        allowed = f"{'an' if kind.__name__[0] in 'AEIOaeio' else 'a'} {kind.__name__}"
    raise ArgumentError(f"{name} must be {allowed}, not {shown(value)}")


def takes(function: Callable[..., object], count: int) -> bool:
    """Whether it can be called with that many arguments, as far as Python can tell."""
    try:
        inspect.signature(function, follow_wrapped=False).bind(*range(count))
    except TypeError:
        return False
    except ValueError:  # Some compiled functions have no signature.
        pass
    return True


def patiently(attempt: Callable[[], T]) -> T:
    """On Windows and its shares, a virus scanner or a sync client may hold a file for a moment."""
    for pause in _PAUSES:
        with contextlib.suppress(PermissionError):
            return attempt()
        time.sleep(pause)
    return attempt()
