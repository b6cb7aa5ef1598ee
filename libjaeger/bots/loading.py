"""Finding the bot in a user's file."""

import inspect
import os
from types import ModuleType
from typing import Any

from libjaeger.bots.pacing import Bot, checked_bot
from libjaeger.checks import listed, printable, takes
from libjaeger.errors import ArgumentError
from libjaeger.user_code import import_file


def load_bot(spec: str | os.PathLike[str]) -> Bot:
    """Run "FILE.py" or "FILE.py:NAME", and return its bot. A class is called to make one.

    With no NAME it is what the file calls `bot`, or else its one class that has a `__call__`, or
    else its one public function.
    """
    return bot_in(*import_file(spec))


def bot_in(module: ModuleType, named: object) -> Bot:
    return as_bot(named or getattr(module, "bot", None) or _only_bot(module))


def as_bot(entrant: Any) -> Bot:
    if not isinstance(entrant, type):
        return checked_bot(entrant)
    if not takes(entrant, 0):
        name = printable(entrant.__name__)
        raise ArgumentError(f"{name} needs arguments, so make one: bot = {name}(...)")
    return checked_bot(entrant())


def _only_bot(module: ModuleType) -> object:
    own = {
        name: thing
        for name, thing in vars(module).items()
        if getattr(thing, "__module__", None) == module.__name__ and not name.startswith("_")
    }
    classes = [
        n for n, thing in own.items() if isinstance(thing, type) and "__call__" in dir(thing)
    ]
    found = classes or [name for name, thing in own.items() if inspect.isfunction(thing)]
    if len(found) == 1:
        return own[found[0]]
    file = printable(module.__file__ or "")
    if found:
        advice = f"call it bot, or name it as in {file}:{found[0]}"
        raise ArgumentError(f"the bot in {file} could be any of {listed(found)}; {advice}")
    raise ArgumentError(f"{file} has no bot: a function that takes an Observation, or such a class")
