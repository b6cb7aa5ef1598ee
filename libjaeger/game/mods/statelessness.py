"""Keeping hooks from storing anything on their mod, where no copy, save or restart has it."""

import inspect
from collections import deque
from contextvars import ContextVar
from typing import Any

from libjaeger.errors import ArgumentError

# The mod whose hook is running in this thread.
running: ContextVar[object] = ContextVar("running", default=None)

# They are compared round every hook, so a larger one is left to check_mod.
_MOST_ITEMS_WATCHED = 64


def kept_on_itself(attribute: str) -> ArgumentError:
    return ArgumentError(
        f"it changes self.{attribute}, which a copy, a save or a restart would not follow; "
        f"keep it in turn.memory[{attribute!r}]"
    )


def containers_of(mod: object, base: type) -> dict[str, Any]:
    """The small lists, dicts and sets among the attributes that the mod adds to its base's."""
    own = {name for name in dir(mod) if not name.startswith("__")} - vars(base).keys()
    values = {name: inspect.getattr_static(mod, name, None) for name in sorted(own)}
    slots = {name for name, value in values.items() if inspect.ismemberdescriptor(value)}
    values |= {name: getattr(mod, name, None) for name in sorted(slots)}
    return {
        name: value
        for name, value in values.items()
        if isinstance(value, list | dict | set | deque) and len(value) <= _MOST_ITEMS_WATCHED
    }


def check_unchanged(containers: dict[str, Any], copies: list[Any]) -> None:
    for (name, container), before in zip(containers.items(), copies, strict=True):
        try:
            changed = container != before
        except ValueError:  # One array has taken the place of another.
            changed = True
        if changed:
            raise kept_on_itself(name)
