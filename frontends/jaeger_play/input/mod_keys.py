"""Sharing the keyboard between the player's commands and the actions of a game's mods."""

import re
from collections.abc import Mapping, Sequence

from jaeger_play.input.commands import BY_POSITION, Command
from libjaeger import Mod, printable

# Without these he could not get about, nor learn what became of the other keys.
_KEPT = (
    *(Command.FORWARD, Command.BACKWARD, Command.STEP_LEFT, Command.STEP_RIGHT),
    *(Command.TURN_LEFT, Command.TURN_RIGHT, Command.HELP, Command.PAUSE),
)
_KEY = re.compile(r"(SHIFT\+)?([A-Z0-9]|SPACE|TAB|ENTER|BACKSPACE|F[1-9]|F1[0-2])")
_LETTERS = "QXCZVTYUIOPJKLNM7890"
_SPARE = (*_LETTERS, *(f"F{n}" for n in range(1, 13)), *(f"SHIFT+{key}" for key in _LETTERS))


def share_keys(
    keys: Mapping[Command, Sequence[str]], mods: Sequence[Mod]
) -> tuple[dict[Command | str, list[str]], list[str]]:
    """The keys of each command and action, and a sentence on each wish that was not met.

    An action gets the key that its mod asks for, unless an earlier action or one of the kept
    commands has it. Whatever is left with no key gets a spare one.
    """
    table: dict[Command | str, list[str]] = {
        command: list(names) for command, names in keys.items()
    }
    losses: dict[str, str] = {}
    robbed = set[Command | str]()
    for mod in mods:
        for action in mod.actions:
            table[action], wish = [], str(mod.keys.get(action, "")).upper()
            owners = [user for user, names in table.items() if wish in map(_plain, names)]
            if firm := [user for user in owners if isinstance(user, str) or user in _KEPT]:
                losses[action] = f"{printable(wish.title())} is for {_named(firm[0])}"
            elif _KEY.fullmatch(wish):
                for user in owners:
                    table[user] = [name for name in table[user] if _plain(name) != wish]
                    robbed.add(user)
                table[action] = [_placed(wish)]
            elif wish:
                losses[action] = f"There is no key {printable(wish)}"
    taken = {_plain(name) for names in table.values() for name in names}
    spare = (_placed(key) for key in _SPARE if key not in taken)
    for user, names in sorted(table.items(), key=lambda item: not isinstance(item[0], str)):
        if not names and (isinstance(user, str) or user in robbed) and (key := next(spare, None)):
            names.append(key)
    return table, [
        f"{why}, so {_named(user)} is on {_plain(next(iter(table[user]), 'no key')).title()}."
        for user, why in losses.items()
    ]


def _plain(name: str) -> str:
    return name.replace(BY_POSITION, "")


def _placed(name: str) -> str:
    """Letters and digits go by position, as the default keys do."""
    return re.sub(r"\b(?=[A-Z0-9]$)", BY_POSITION, name)


def _named(user: Command | str) -> str:
    return f"“{user if isinstance(user, str) else user.value.replace('_', ' ')}”"
