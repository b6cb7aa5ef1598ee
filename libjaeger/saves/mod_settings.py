"""A mod's settings: the attributes of its instance that its rules go by once a game has begun.

A save notes them, so that it is not played on under others. What only `start` reads is no
setting, since all that came of it is in the game.
"""

import dataclasses
import datetime
import dis
import enum
import functools
import hashlib
import inspect
import itertools
import json
import os
from collections import deque
from collections.abc import Iterator, Mapping
from numbers import Number
from types import CodeType, FunctionType, SimpleNamespace
from typing import Any

import attrs
import numpy as np

from libjaeger.checks import printable, shown
from libjaeger.errors import ModError
from libjaeger.game.mods.mod import Mod
from libjaeger.game.mods.validation import HOOKS
from libjaeger.labyrinth import Labyrinth

_READ_BY_THE_ENGINE = {*HOOKS, "alarm", "classic_actions", "reacts_to"} - {"start"}
_ANY = "*"  # Stands for the name when a method hands `self` on, and anything may be read.


def settings_of(mod: Mod) -> dict[str, Any]:
    """As JSON data. All but numbers are hashed, so that a save gives away no text of a mod's."""
    state: Any = object.__getstate__(mod)  # A pair, if the class has slots.
    own = {**(state[0] or {}), **state[1]} if isinstance(state, tuple) else state or {}
    kind: type = type(mod)
    read = _read_in_play(kind) if own else set()
    return {name: _noted(value) for name, value in own.items() if name in read or _ANY in read}


def check_settings(mod: Mod, noted: Mapping[str, Any], source: str) -> None:
    for name, now in settings_of(mod).items():
        if (then := noted.get(name, now)) != now:
            values = "" if isinstance(then, str) else f", {shown(then)}"
            raise ModError(
                f"{source} was played with another {printable(name)} in mod {mod.name!r}{values}; "
                "pass the mod with the arguments that it had then"
            )


def _noted(value: object) -> Any:
    plain = _plain(value, ())
    if plain is None or (isinstance(plain, int | float) and abs(plain) < 2**53):
        return plain
    return hashlib.sha256(json.dumps(plain).encode()).hexdigest()[:16]


def _plain(value: Any, within: tuple[int, ...]) -> Any:
    """The same in every process and release. Of an object that is not data, only its name."""
    if id(value) in within:
        return "..."
    plain = functools.partial(_plain, within=(*within, id(value)))
    if isinstance(value, enum.Enum):
        return value.name
    if value is None or isinstance(value, int | float | str):
        return value
    if isinstance(value, np.generic):
        return plain(value.item())
    if isinstance(value, np.ndarray):
        return repr(value.tolist())
    if isinstance(value, bytes | range | Number | datetime.date | datetime.timedelta):
        return repr(value)
    if isinstance(value, os.PathLike):  # It differs between machines, and even its class does.
        return "Path"
    if isinstance(value, Labyrinth):
        return plain((value.cols, value.masks.hex(), value.entrance, value.door, value.goal))
    if isinstance(value, list | tuple | deque):
        return list(map(plain, value))
    if isinstance(value, set | frozenset):
        return sorted(map(plain, value), key=json.dumps)
    if isinstance(value, Mapping):
        return sorted(map(plain, value.items()), key=json.dumps)
    if isinstance(value, SimpleNamespace):
        return plain(vars(value))
    kind = type(value)
    if attrs.has(kind) or dataclasses.is_dataclass(kind):
        fields: Any = attrs.fields(kind) if attrs.has(kind) else dataclasses.fields(value)
        # Those left at their defaults are left out, so that a class may gain fields.
        pairs = ((f.name, plain(getattr(value, f.name, None)), plain(f.default)) for f in fields)
        return {name: now for name, now, default in pairs if now != default}
    return getattr(value, "__qualname__", kind.__qualname__)


@functools.lru_cache(maxsize=64)
def _read_in_play(kind: type) -> set[str]:
    """The attributes that its hooks but `start` name, or the methods that those name in turn."""
    read, waiting = set(), set(_READ_BY_THE_ENGINE)
    while waiting:
        read.add(name := waiting.pop())
        for member in (vars(base)[name] for base in kind.__mro__ if name in vars(base)):
            waiting |= _read_by(member) - read
    return read


def _read_by(member: Any) -> set[str]:
    if isinstance(member, staticmethod | classmethod):
        return set()
    if isinstance(member, property | functools.cached_property):
        member = member.fget if isinstance(member, property) else member.func
    if not callable(member) or isinstance(member, type):
        return set()
    function = inspect.unwrap(member)
    if not isinstance(function, FunctionType) or not function.__code__.co_argcount:
        return {_ANY}
    return set(_attributes_of(function.__code__.co_varnames[0], function.__code__))


def _attributes_of(variable: str, code: CodeType) -> Iterator[str]:
    """Each X of a `variable.X` in the bytecode. The source is not always at hand."""
    if "super" in code.co_names:
        yield from code.co_names
    load = "LOAD_DEREF" if variable in code.co_cellvars + code.co_freevars else "LOAD_FAST"
    steps = (step for step in dis.get_instructions(code) if step.opname != "EXTENDED_ARG")
    for step, following in itertools.pairwise(steps):
        # From Python 3.13, one instruction may name two variables.
        names = step.argval if isinstance(step.argval, tuple) else (step.argval,)
        if load in step.opname and variable in names:
            named = names[-1] == variable and following.opname.endswith(("_ATTR", "_METHOD"))
            yield following.argval if named else _ANY
    for inner in code.co_consts:
        if isinstance(inner, CodeType) and variable in inner.co_freevars:
            yield from _attributes_of(variable, inner)
