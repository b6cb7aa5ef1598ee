"""The fields by which a file names each entity of a level."""

import enum
from collections.abc import Mapping
from typing import Any, TypeVar

from libjaeger.checks import shown
from libjaeger.errors import ArgumentError
from libjaeger.game.entities import (
    Color,
    Entity,
    Ghoulie,
    Gold,
    Hedi,
    HeldMushroom,
    Jellybean,
    Mushroom,
    MushroomKind,
    Thing,
    as_triple,
    entity_type,
)
from libjaeger.game.values import value_from_json, value_to_json
from libjaeger.grid import Direction

ENTITY_TYPES = ("hedi", "ghoulie", "gold", "mushroom", "jellybean", "thing")

_MOST_DIGITS = 4000

Member = TypeVar("Member", bound=enum.Enum)


def record_of(entity: Entity) -> dict[str, Any]:
    """All of an entity as JSON data."""
    record: dict[str, Any] = {"type": entity_type(entity).__name__.lower(), "cell": entity.cell}
    match entity:
        case Gold(_, pieces):
            record["pieces"] = pieces
        case Ghoulie(_, triple, sated_until):
            record["triple"] = [color.value for color in triple]
            record |= {"sated_until": sated_until} if sated_until else {}
        case Hedi(_, facing, gold, held):
            record |= {"facing": facing.name.lower(), "gold": gold}
            record |= {"mushroom": held.kind.value, "until": held.until} if held else {}
        case Jellybean(_, color):
            record["color"] = color.value
        case Mushroom(_, kind):
            record["kind"] = kind.value
        case Thing(_, name, data):
            record |= {"kind": name} | ({} if data is None else {"data": value_to_json(data)})
    return record


def entity_of(record: Mapping[str, Any]) -> Entity:
    """The inverse of `record_of`. People edit these, so what has a plain default may be missing."""
    cell: Any = record.get("cell")

    def number(name: str, default: int | None) -> Any:
        value = record.get(name, default)
        spelt = isinstance(value, str) and value.strip().isdecimal() and len(value) < _MOST_DIGITS
        return int(value) if spelt else value

    match record.get("type"):
        case "gold":
            return Gold(cell, number("pieces", 1))
        case "ghoulie":
            names = record.get("triple", "red,green,blue")
            names = names.replace(",", " ").split() if isinstance(names, str) else names
            if not isinstance(names, list) or len(names) != 3:
                raise ArgumentError(f"triple must be three colours, not {shown(record['triple'])}")
            triple = as_triple([member("a colour of a triple", name, Color) for name in names])
            return Ghoulie(cell, triple, number("sated_until", 0))
        case "hedi":
            held = None
            if kind := record.get("mushroom"):
                held = HeldMushroom(member("mushroom", kind, MushroomKind), number("until", None))
            facing = member("facing", record.get("facing", "north"), Direction)
            return Hedi(cell, facing, number("gold", 0), held)
        case "jellybean":
            return Jellybean(cell, member("color", record.get("color", "red"), Color))
        case "mushroom":
            return Mushroom(cell, member("kind", record.get("kind", "good"), MushroomKind))
        case "thing":
            return Thing(cell, record.get("kind", ""), value_from_json(record.get("data")))
    allowed = ", ".join(ENTITY_TYPES)
    raise ArgumentError(f"type must be one of {allowed}, not {shown(record.get('type'))}")


def member(field: str, name: object, kind: type[Member]) -> Member:
    """The one that is so named, in any case."""
    if isinstance(name, str) and name.strip().upper() in kind.__members__:
        return kind[name.strip().upper()]
    allowed = ", ".join(kind.__members__).lower()
    raise ArgumentError(f"{field} must be one of {allowed}, not {shown(name)}")
