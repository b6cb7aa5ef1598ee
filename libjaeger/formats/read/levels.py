"""Reading level JSON, and fitting any level's entities into its labyrinth."""

import collections
from collections.abc import Iterable, Iterator
from typing import Any

import attrs

from libjaeger.checks import listed
from libjaeger.errors import ArgumentError, FormatError
from libjaeger.formats.entity_fields import entity_of
from libjaeger.formats.json_names import LEVEL_FORMAT, LEVEL_VERSION
from libjaeger.formats.read.draft import Draft, Flaw
from libjaeger.formats.read.fields import part, records
from libjaeger.formats.read.from_json import checked_version, read_record
from libjaeger.game.entities import Entity, Hedi, Thing
from libjaeger.labyrinth import Labyrinth
from libjaeger.labyrinth.validation import cell_name
from libjaeger.labyrinth.walls import is_floor, nearest


def read_level(record: dict[str, Any]) -> Draft:
    """Level JSON, or labyrinth JSON, which may list entities too."""
    if is_level := record.get("format") == LEVEL_FORMAT:
        checked_version(record, "level", LEVEL_VERSION)
    draft = read_record(part(record, "labyrinth") if is_level else record)
    entities = None if record.get("entities") is None else _entities(record)
    return attrs.evolve(draft, entities=entities)


def _entities(level: dict[str, Any]) -> Iterator[tuple[str, Entity]]:
    for index, record in enumerate(records(level, "entities")):
        yield (where := f"entities[{index}]"), named_entity(where, record)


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
    left_out = collections.defaultdict(list)
    taken: set[object] = set()
    for where, entity in found:
        if isinstance(entity, str):
            left_out[entity].append(where)
            continue
        is_hedi, on_floor = isinstance(entity, Hedi), is_floor(entity.cell, floor)
        place = Hedi if is_hedi else (type(entity), entity.cell)
        if place in taken or not (on_floor or is_hedi):
            twice = "a level has one Hedi" if is_hedi else "its cell has one of that type already"
            left_out[twice if place in taken else "there is no floor under it"].append(where)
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
