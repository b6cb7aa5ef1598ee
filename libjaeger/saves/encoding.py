"""A game's record as JSON data. Long lists are written as iterators."""

from typing import Any

import attrs

from libjaeger.formats.write.as_json import places_of
from libjaeger.game.actions import ANSWER_NUMBERS
from libjaeger.game.snapshot import Record, Snapshot
from libjaeger.labyrinth import Labyrinth
from libjaeger.saves.packing import pack_history

_TO_HEX = bytes.maketrans(bytes(range(16)), b"0123456789abcdef")


def version_needed(record: Record) -> int:
    """The oldest version of the format that can hold it."""
    if any(number in record.history for number in ANSWER_NUMBERS.values()):
        return 3
    states = record.start, record.now
    changed = any(s.next_thing_id or s.memories or s.ending or _level(s, record) for s in states)
    shaped = 0 in record.labyrinth.masks or record.labyrinth.hatch
    return 2 if record.mods or changed or shaped else 1


def record_to_json(record: Record) -> dict[str, Any]:
    modded = {"mods": record.mods, "mod_actions": record.mod_actions}
    return {
        "labyrinth": _labyrinth_to_json(record.labyrinth),
        "rules": attrs.asdict(record.rules),
        # 64-bit numbers go as strings, since many JSON tools round them.
        "seed": str(record.seed),
        "forks": [[step, str(seed)] for step, seed in sorted(record.forks.items())],
        "history": pack_history(record.history),
        "start": _snapshot_to_json(record.start) | _level(record.start, record),
        "now": _snapshot_to_json(record.now) | _level(record.now, record),
        **(modded if record.mods else {}),
    }


def _level(state: Snapshot, record: Record) -> dict[str, Any]:
    """The state's labyrinth and rules, where a mod has changed them."""
    level: dict[str, Any] = {}
    if state.labyrinth is not None and state.labyrinth is not record.labyrinth:
        level["labyrinth"] = _labyrinth_to_json(state.labyrinth)
    if state.rules is not None and state.rules != record.rules:
        level["rules"] = attrs.asdict(state.rules)
    return level


def _labyrinth_to_json(labyrinth: Labyrinth) -> dict[str, Any]:
    tiles = (row.tobytes().translate(_TO_HEX).decode() for row in labyrinth.tiles)
    return {"tiles": tiles, **places_of(labyrinth)}


def _snapshot_to_json(state: Snapshot) -> dict[str, Any]:
    hedi, held, met = state.hedi, state.hedi.mushroom, state.encounter
    return {
        "tick": state.tick,
        "over": state.over,
        "rng": str(state.rng),
        "hedi": {
            "cell": hedi.cell,
            "facing": hedi.facing.name.lower(),
            "gold": hedi.gold,
            "mushroom": held and {"kind": held.kind.value, "until": held.until},
        },
        "encounter": met
        and {"ghoulie": met.ghoulie, "progress": met.progress, "deadline": met.deadline},
        "ghoulies": (
            [id, *ghoulie.cell, "".join(c.value[0] for c in ghoulie.triple), ghoulie.sated_until]
            for id, ghoulie in state.ghoulies.items()
        ),
        "gold": ([*pile.cell, pile.pieces] for pile in state.gold),
        "mushrooms": ([*mushroom.cell, mushroom.kind.value] for mushroom in state.mushrooms),
        "jellybeans": ([*bean.cell, bean.color.value] for bean in state.jellybeans),
        **state.additions(),
    }
