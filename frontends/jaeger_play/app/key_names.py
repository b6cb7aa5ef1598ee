"""Keys by the names that the settings file uses."""

import re
from collections.abc import Iterator, Mapping, Sequence

from pyglet.window import key

from jaeger_play.input.commands import BY_POSITION, MOUSE_BUTTONS, Command
from libjaeger import printable


def key_name(symbol: int | None) -> str:
    """A key that pyglet cannot name goes by its number. On macOS it has none, and no name."""
    if symbol is None:
        return ""
    if symbol == key.ENTER:
        return "ENTER"
    name = key.symbol_string(symbol).lstrip("_").upper()
    return name if not name.startswith("USER_KEY") else f"KEY_{symbol >> 32}"


_KEY_NAMES = {
    key_name(value) for label, value in vars(key).items() if label.isupper() and type(value) is int
}


def _is_key(name: str) -> bool:
    named = name in _KEY_NAMES or name in MOUSE_BUTTONS.values()
    return named or bool(re.fullmatch(rf"(KEY_)?\d+|{BY_POSITION}[A-Z0-9]", name))


def key_faults(keys: Mapping[Command, Sequence[str]]) -> Iterator[str]:
    """The names that are no key's, and the keys that two commands have."""
    owners = dict[str, str]()
    for command, names in keys.items():
        for name in names:
            if not _is_key(name.removeprefix("SHIFT+")):
                yield f"{command.value} has {printable(name)}, which is no key's name"
            elif owners.setdefault(name, command.value) != command.value:
                yield f"{owners[name]} and {command.value} both have {printable(name)}"
