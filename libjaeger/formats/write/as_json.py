"""Writing a labyrinth as JSON."""

import json
from collections.abc import Iterable

from libjaeger.formats.json_names import FORMAT, PLAIN_VERSION, VERSION
from libjaeger.formats.marks import Route, checked_overlay
from libjaeger.game.entities import Entity, Ghoulie, Gold, Hedi, Jellybean
from libjaeger.labyrinth import Labyrinth


def to_json(
    labyrinth: Labyrinth, *, route: Route | None = None, entities: Iterable[Entity] = ()
) -> str:
    """One line of JSON, with its line end, so that several in a row are JSON Lines."""
    cells, things = checked_overlay(labyrinth, route, entities)
    record = {
        "format": FORMAT,
        "version": VERSION if labyrinth.hatch or not labyrinth.floor.all() else PLAIN_VERSION,
        "rows": labyrinth.rows,
        "cols": labyrinth.cols,
        "tiles": labyrinth.tiles.tolist(),
        "entrance": labyrinth.entrance,
        "door": labyrinth.door.name.lower(),
    }
    if labyrinth.goal:
        record["goal"] = labyrinth.goal
    if labyrinth.way_out:
        record["way_out"] = labyrinth.way_out.name.lower()
    if labyrinth.rooms:
        record["rooms"] = labyrinth.rooms
    if cells:
        record["route"] = cells
    if things:
        record["entities"] = [_entity_record(entity) for entity in things]
    return json.dumps(record) + "\n"


def _entity_record(entity: Entity) -> dict[str, object]:
    match entity:
        case Gold(cell, pieces):
            return {"type": "gold", "cell": cell, "pieces": pieces}
        case Ghoulie(cell, triple):
            return {"type": "ghoulie", "cell": cell, "triple": [color.value for color in triple]}
        case Hedi(cell, facing):
            return {"type": "hedi", "cell": cell, "facing": facing.name.lower()}
        case Jellybean(cell, color):
            return {"type": "jellybean", "cell": cell, "color": color.value}
    return {"type": "mushroom", "cell": entity.cell}  # Its kind stays a secret (M1).
