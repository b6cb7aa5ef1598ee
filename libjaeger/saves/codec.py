"""A game's record as JSON data, and back. Long lists are written as iterators."""

import enum
from typing import Any, TypeVar

import attrs
import numpy as np

from libjaeger.checks import checked_seed, instance_of, listed, shown, whole_number
from libjaeger.errors import FormatError
from libjaeger.game.actions import ACTIONS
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
    Triple,
)
from libjaeger.game.rules import Rules
from libjaeger.game.snapshot import Record, Snapshot
from libjaeger.grid import SIDE_NAMED, Cell, Direction
from libjaeger.labyrinth import Labyrinth
from libjaeger.saves.packing import UnsupportedError, pack_history, unpack_history

M = TypeVar("M", bound=enum.Enum)

_TO_HEX = bytes.maketrans(bytes(range(16)), b"0123456789abcdef")
_FROM_HEX = bytes(b"0123456789abcdef".find(byte) % 256 for byte in range(256))
_COLORS = {color.value[0]: color for color in Color}


def version_needed(record: Record) -> int:
    """The oldest version of the format that can hold it."""
    return 2 if 0 in record.labyrinth.masks or record.labyrinth.hatch else 1


def record_to_json(record: Record) -> dict[str, Any]:
    return {
        "labyrinth": _labyrinth_to_json(record.labyrinth),
        "rules": attrs.asdict(record.rules),
        # 64-bit numbers go as strings, since many JSON tools round them.
        "seed": str(record.seed),
        "forks": [[step, str(seed)] for step, seed in sorted(record.forks.items())],
        "history": pack_history(record.history),
        "start": _snapshot_to_json(record.start),
        "now": _snapshot_to_json(record.now),
    }


def _labyrinth_to_json(labyrinth: Labyrinth) -> dict[str, Any]:
    notes = {
        "goal": labyrinth.goal,
        "way_out": labyrinth.way_out and labyrinth.way_out.name.lower(),
        "rooms": labyrinth.rooms,
    }
    return {
        "tiles": (row.tobytes().translate(_TO_HEX).decode() for row in labyrinth.tiles),
        "entrance": labyrinth.entrance,
        "door": labyrinth.door.name.lower(),
        **{key: note for key, note in notes.items() if note},
    }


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
    }


def record_from_json(data: Any) -> Record:
    """Data of the wrong shape raises KeyError, TypeError or ValueError."""
    labyrinth = _labyrinth(data["labyrinth"])
    start = _snapshot(data["start"], labyrinth)
    if start.tick or start.over or start.encounter:
        raise FormatError("its start is not that of a game at tick 0")
    return Record(
        labyrinth=labyrinth,
        rules=_rules(instance_of("rules", data["rules"], dict)),
        seed=_word(data["seed"]),
        forks={whole_number("a fork's step", step): _word(seed) for step, seed in data["forks"]},
        history=unpack_history(data["history"], len(ACTIONS)),
        start=start,
        now=_snapshot(data["now"], labyrinth),
    )


def _rules(data: dict[str, Any]) -> Rules:
    """A later release may add a rule without a new version of the format."""
    if unknown := sorted(data.keys() - attrs.fields_dict(Rules).keys()):
        raise UnsupportedError(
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


def _encounter(data: Any, ghoulies: dict[int, Ghoulie]) -> Encounter:
    if (id := data["ghoulie"]) not in ghoulies:
        raise FormatError(f"the encounter's Ghoulie, {shown(id)}, is not among the Ghoulies")
    return Encounter(id, ghoulies[id].triple, data["progress"], data["deadline"])


def _member(kind: type[M], value: object) -> M:
    """As `kind(value)`, whose own error would print the whole of a long value."""
    try:
        return kind(value)
    except ValueError:
        allowed = ", ".join(member.value for member in kind)
        raise FormatError(f"{shown(value)} is not one of {allowed}") from None


def _word(digits: object) -> int:
    return checked_seed(int(instance_of("a 64-bit number", digits, str)))


def _side(name: str) -> Direction:
    if name not in SIDE_NAMED:
        raise FormatError(f"{shown(name)} is not one of {', '.join(SIDE_NAMED)}")
    return SIDE_NAMED[name]


def _labyrinth(data: Any) -> Labyrinth:
    rows = data["tiles"]
    if len(set(map(len, rows))) != 1:
        raise FormatError("the rows of tiles are not of one length")
    masks = np.frombuffer("".join(rows).encode("ascii").translate(_FROM_HEX), np.uint8)
    return Labyrinth(
        masks.reshape(len(rows), -1),
        data["entrance"],
        _side(data["door"]),
        goal=data.get("goal"),
        way_out=_side(data["way_out"]) if "way_out" in data else None,
        rooms=data.get("rooms", ()),
        hatch=True,
    )


def _snapshot(data: Any, labyrinth: Labyrinth) -> Snapshot:
    hedi, held, met = data["hedi"], data["hedi"]["mushroom"], data["encounter"]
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
        hedi=Hedi(
            hedi["cell"],
            _side(hedi["facing"]),
            hedi["gold"],
            None
            if held is None
            else HeldMushroom(_member(MushroomKind, held["kind"]), held["until"]),
        ),
        encounter=None if met is None else _encounter(met, ghoulies),
        ghoulies=ghoulies,
        gold=tuple(Gold(Cell(row, col), pieces) for row, col, pieces in data["gold"]),
        mushrooms=tuple(
            Mushroom(Cell(row, col), _member(MushroomKind, kind))
            for row, col, kind in data["mushrooms"]
        ),
        jellybeans=tuple(
            Jellybean(Cell(row, col), _member(Color, color))
            for row, col, color in data["jellybeans"]
        ),
    )
    state.check(labyrinth)
    return state
