"""Writing a labyrinth or a level as JSON."""

import json
from collections.abc import Iterable

from libjaeger.formats.entity_fields import record_of
from libjaeger.formats.json_names import FORMAT, LEVEL_FORMAT, LEVEL_VERSION, PLAIN_VERSION, VERSION
from libjaeger.formats.marks import Route, checked_overlay
from libjaeger.game.entities import Entity
from libjaeger.game.setup import Level
from libjaeger.grid import Cell
from libjaeger.labyrinth import Labyrinth


def to_json(
    labyrinth: Labyrinth, *, route: Route | None = None, entities: Iterable[Entity] = ()
) -> str:
    """One line of JSON, with its line end, so that several in a row are JSON Lines.

    `entities` are kept whole, and `load_level` gives them back.
    """
    cells, things = checked_overlay(labyrinth, route, entities)
    record = _labyrinth_record(labyrinth, cells)
    if things:
        record["entities"] = [record_of(entity) for entity in things]
    return json.dumps(record) + "\n"


def level_json(level: Level, route: list[Cell]) -> str:
    labyrinth, entities = level
    record = {
        "format": LEVEL_FORMAT,
        "version": LEVEL_VERSION,
        "labyrinth": _labyrinth_record(labyrinth, route),
        "entities": None if entities is None else [record_of(entity) for entity in entities],
    }
    return json.dumps(record) + "\n"


def _labyrinth_record(labyrinth: Labyrinth, cells: list[Cell]) -> dict[str, object]:
    record: dict[str, object] = {
        "format": FORMAT,
        "version": VERSION if labyrinth.hatch or not labyrinth.floor.all() else PLAIN_VERSION,
        "rows": labyrinth.rows,
        "cols": labyrinth.cols,
        "tiles": labyrinth.tiles.tolist(),
        **places_of(labyrinth),
    }
    return record | {"route": cells} if cells else record


def places_of(labyrinth: Labyrinth) -> dict[str, object]:
    """All but the tiles, as a saved game has it too. Only what there is has a key."""
    places = {
        "entrance": labyrinth.entrance,
        "door": labyrinth.door.name.lower(),
        "goal": labyrinth.goal,
        "way_out": labyrinth.way_out and labyrinth.way_out.name.lower(),
        "rooms": labyrinth.rooms,
    }
    return {key: place for key, place in places.items() if place}
