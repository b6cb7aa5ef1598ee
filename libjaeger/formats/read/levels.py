"""Reading level JSON, and fitting any level's entities into its labyrinth."""

from collections.abc import Iterable, Iterator
from typing import Any

import attrs

from libjaeger.checks import listed, shown
from libjaeger.errors import ArgumentError, FormatError
from libjaeger.formats.entity_fields import entity_of
from libjaeger.formats.json_names import LEVEL_FORMAT, LEVEL_VERSION
from libjaeger.formats.read.draft import Draft, Flaw
from libjaeger.formats.read.from_json import checked_version, read_record, wrong
from libjaeger.game.entities import Entity, Hedi, Thing
from libjaeger.labyrinth import Labyrinth
from libjaeger.labyrinth.validation import cell_name
from libjaeger.labyrinth.walls import is_floor, nearest


def read_level(record: dict[str, Any]) -> Draft:
    """Level JSON, or labyrinth JSON, which may list entities too."""
    inner = record
    if record.get("format") == LEVEL_FORMAT:
        checked_version(record, "level", LEVEL_VERSION)
        if not isinstance(inner := record.get("labyrinth", 0), dict):
            raise wrong(record, "labyrinth", "an object")
    draft = read_record(inner)
    return (
        draft if record.get("entities") is None else attrs.evolve(draft, entities=_entities(record))
    )


def _entities(level: dict[str, Any]) -> Iterator[tuple[str, Entity]]:
    if not isinstance(level["entities"], list):
        raise wrong(level, "entities", "a list")
    for index, record in enumerate(level["entities"]):
        where = f"entities[{index}]"
        if not isinstance(record, dict):
            raise FormatError(f"{where} must be an object, not {shown(record)}")
        yield where, named_entity(where, record)


def named_entity(where: str, record: dict[str, Any]) -> Entity:
    try:
        return entity_of(record)
    except ArgumentError as error:
        raise FormatError(f"{where}: {error}") from None


def fitted(
    labyrinth: Labyrinth, found: Iterable[tuple[str, Entity | str]]
) -> tuple[tuple[Entity, ...], list[Flaw]]:
    """The entities that a `Game` would take, and what was done with the others."""
    floor = labyrinth.floor
    kept: list[Entity] = []
    flaws: list[Flaw] = []
    left_out: dict[str, list[str]] = {}
    taken: set[object] = set()
    for where, entity in found:
        if isinstance(entity, str):
            left_out.setdefault(entity, []).append(where)
            continue
        is_hedi, on_floor = isinstance(entity, Hedi), is_floor(entity.cell, floor)
        if (place := Hedi if is_hedi else (type(entity), entity.cell)) in taken:
            fault = "a level has one Hedi" if is_hedi else "its cell has one of that type already"
            left_out.setdefault(fault, []).append(where)
            continue
        if not on_floor and not is_hedi:
            left_out.setdefault("there is no floor under it", []).append(where)
            continue
        if not on_floor:
            entity = attrs.evolve(entity, cell=nearest(entity.cell, floor))
            remedy = f"he is now at {cell_name(entity.cell)}"
            flaws.append(Flaw(f"{where}: there is no floor under Hedi", remedy))
        if not isinstance(entity, Thing):
            taken.add(place)
        kept.append(entity)
    for fault, names in left_out.items():
        flaws.append(Flaw(f"{names[0]}: {fault}", f"left out {listed(names)}"))
    return tuple(kept), flaws
