"""A game's record from JSON data, with a check of every part."""

from typing import Any

import attrs
import numpy as np

from libjaeger.checks import checked_seed, instance_of, listed, shown, whole_number
from libjaeger.errors import FormatError, NewerFileError
from libjaeger.formats.entity_fields import member
from libjaeger.game.actions import ACTIONS, ANSWER_NUMBERS, numbered
from libjaeger.game.entities import (
    Color,
    Encounter,
    Ghoulie,
    Gold,
    Hedi,
    HeldMushroom,
    Jellybean,
    Mushroom,
    MushroomKind,
    Thing,
    Triple,
)
from libjaeger.game.rules import Rules
from libjaeger.game.snapshot import Record, Snapshot
from libjaeger.game.values import checked_word, value_from_json
from libjaeger.grid import Cell, Direction
from libjaeger.labyrinth import Labyrinth
from libjaeger.saves.packing import unpack_history

_FROM_HEX = bytes(b"0123456789abcdef".find(byte) % 256 for byte in range(256))
_COLORS = {color.value[0]: color for color in Color}


def record_from_json(data: Any) -> Record:
    """Data of the wrong shape raises KeyError, TypeError or ValueError."""
    labyrinth = _labyrinth(data["labyrinth"])
    start = _snapshot(data["start"], labyrinth)
    if start.tick or start.over or start.encounter:
        raise FormatError("its start is not that of a game at tick 0")
    mod_actions = numbered(checked_word("an action", name) for name in data.get("mod_actions", ()))
    known = bytes([*ACTIONS, *ANSWER_NUMBERS.values(), *mod_actions.values()])
    return Record(
        labyrinth=labyrinth,
        rules=_rules(data["rules"]),
        seed=_word(data["seed"]),
        forks={whole_number("a fork's step", step): _word(seed) for step, seed in data["forks"]},
        history=unpack_history(data["history"], known),
        start=start,
        now=_snapshot(data["now"], labyrinth),
        mods=tuple(
            (checked_word("a mod's name", name), whole_number("a mod's version", version))
            for name, version in data.get("mods", ())
        ),
        mod_actions=tuple(mod_actions),
    )


def _rules(data: Any) -> Rules:
    """A later release may add a rule without a new version of the format."""
    if unknown := sorted(instance_of("rules", data, dict).keys() - attrs.fields_dict(Rules).keys()):
        raise NewerFileError(
            f"has rules that this libjaeger does not know: {listed(unknown)}; "
            "open it with a newer one"
        )
    return Rules(**data)


def _triple(initials: Any) -> Triple:
    try:
        first, second, third = initials
        return _COLORS[first], _COLORS[second], _COLORS[third]
    except (KeyError, ValueError):
        raise FormatError(f"{shown(initials)} is not three of {', '.join(_COLORS)}") from None


def _hedi(data: Any) -> Hedi:
    if (held := data["mushroom"]) is not None:
        held = HeldMushroom(member("kind", held["kind"], MushroomKind), held["until"])
    return Hedi(data["cell"], member("facing", data["facing"], Direction), data["gold"], held)


def _encounter(data: Any, ghoulies: dict[int, Ghoulie]) -> Encounter:
    if (id := data["ghoulie"]) not in ghoulies:
        raise FormatError(f"the encounter's Ghoulie, {shown(id)}, is not among the Ghoulies")
    return Encounter(id, ghoulies[id].triple, data["progress"], data["deadline"])


def _word(digits: object) -> int:
    return checked_seed(int(instance_of("a 64-bit number", digits, str)))


def _labyrinth(data: Any) -> Labyrinth:
    rows = data["tiles"]
    if len(set(map(len, rows))) != 1:
        raise FormatError("the rows of tiles are not of one length")
    masks = np.frombuffer("".join(rows).encode("ascii").translate(_FROM_HEX), np.uint8)
    return Labyrinth(
        masks.reshape(len(rows), -1),
        data["entrance"],
        member("door", data["door"], Direction),
        goal=data.get("goal"),
        way_out=member("way_out", data["way_out"], Direction) if "way_out" in data else None,
        rooms=data.get("rooms", ()),
        hatch=True,
    )


def _snapshot(data: Any, labyrinth: Labyrinth) -> Snapshot:
    ghoulies = {
        id: Ghoulie(Cell(row, col), _triple(triple), sated_until)
        for id, row, col, triple, sated_until in data["ghoulies"]
    }
    if len(ghoulies) != len(data["ghoulies"]):
        raise FormatError("two Ghoulies have the same id")
    state = Snapshot(
        tick=data["tick"],
        over=instance_of("over", data["over"], bool),
        rng=_word(data["rng"]),
        hedi=_hedi(data["hedi"]),
        encounter=None if data["encounter"] is None else _encounter(data["encounter"], ghoulies),
        ghoulies=ghoulies,
        gold=tuple(Gold(Cell(row, col), pieces) for row, col, pieces in data["gold"]),
        mushrooms=tuple(
            Mushroom(Cell(row, col), member("kind", kind, MushroomKind))
            for row, col, kind in data["mushrooms"]
        ),
        jellybeans=tuple(
            Jellybean(Cell(row, col), member("color", color, Color))
            for row, col, color in data["jellybeans"]
        ),
        labyrinth=_labyrinth(data["labyrinth"]) if "labyrinth" in data else None,
        rules=_rules(data["rules"]) if "rules" in data else None,
        things=tuple(
            Thing(Cell(row, col), kind, value_from_json(value), id=id)
            for id, row, col, kind, value in data.get("things", ())
        ),
        next_thing_id=whole_number("next_thing_id", data.get("next_thing_id", 0)),
        memories={
            owner: _memory(memory)
            for owner, memory in instance_of("memories", data.get("memories", {}), dict).items()
        },
        ending=checked_word("the ending", data["ending"]) if "ending" in data else None,
    )
    state.check(state.labyrinth or labyrinth)
    return state


def _memory(data: Any) -> dict[str, Any]:
    return {key: value_from_json(it) for key, it in instance_of("a memory", data, dict).items()}
