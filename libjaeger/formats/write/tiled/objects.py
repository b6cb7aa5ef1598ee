"""What lies on a map's tiles. A new kind of object needs only to be yielded by `objects_of`."""

import json
from collections.abc import Iterator, Sequence

from libjaeger.formats.entity_fields import ENTITY_TYPES, record_of
from libjaeger.formats.json_names import MAP_CLASSES
from libjaeger.formats.write.tiled.sheet import SIZE, WALL, Json, properties
from libjaeger.game.entities import Entity, Thing
from libjaeger.grid import Cell, Direction
from libjaeger.labyrinth import Labyrinth

LAYER_COLORS = {
    "rooms": "#5b8fb9",
    "door": "#2e9e44",
    "goal": "#c8281e",
    "route": "#f08a5d",
    "gold": "#e0a800",
    "mushroom": "#157a6e",
    "ghoulie": "#7a5cd6",
    "thing": "#d6409f",
}
# Each type has its own size, so that those that share a cell all show.
_PIXELS = {"gold": 6, "thing": 16, "ghoulie": 18}
_RESERVED = (*MAP_CLASSES, *ENTITY_TYPES)


def objects_of(
    labyrinth: Labyrinth, route: Sequence[Cell], entities: Sequence[Entity]
) -> Iterator[tuple[str, Json]]:
    """Each object, after the name of its layer. Layers are stacked as they are first named."""
    for row, col, rows, cols in labyrinth.rooms:
        yield "rooms", _box("room", col + cols / 2, row + rows / 2, cols * SIZE, rows * SIZE)
    if labyrinth.hatch:
        side = properties(side=labyrinth.door.name.lower())
        yield "door", _spot("hatch", labyrinth.entrance, SIZE - 2 * WALL) | side
    else:
        yield "door", _gap("door", labyrinth.entrance, labyrinth.door)
    if labyrinth.goal:
        yield "goal", _spot("goal", labyrinth.goal, 20)
        if labyrinth.way_out:
            yield "goal", _gap("way-out", labyrinth.goal, labyrinth.way_out)
    if route:
        yield "route", _route(route)
        if route[-1] != labyrinth.goal:
            yield "route", _spot("goal", route[-1], 20)
    for entity in entities:
        yield _entity(entity)


def _box(kind: str, x: float, y: float, width: int, height: int) -> Json:
    """An object, by its middle in cells and its size in pixels."""
    left, top = round(x * SIZE - width / 2), round(y * SIZE - height / 2)
    return {"type": kind, "x": left, "y": top, "width": width, "height": height}


def _gap(kind: str, cell: Cell, side: Direction) -> Json:
    reach, span = (1 - WALL / SIZE) / 2, SIZE - 2 * WALL
    x, y = cell.col + 0.5 + side.dcol * reach, cell.row + 0.5 + side.drow * reach
    width, height = (span, WALL) if side.drow else (WALL, span)
    return _box(kind, x, y, width, height) | properties(side=side.name.lower())


def _spot(kind: str, cell: Cell, pixels: int) -> Json:
    return _box(kind, cell.col + 0.5, cell.row + 0.5, pixels, pixels)


def _route(route: Sequence[Cell]) -> Json:
    start = route[0]
    line = [{"x": (col - start.col) * SIZE, "y": (row - start.row) * SIZE} for row, col in route]
    return _spot("route", start, 0) | {"polyline": line}


def _entity(entity: Entity) -> tuple[str, Json]:
    fields = record_of(entity)
    layer = kind = fields.pop("type")
    spot = _spot(kind, fields.pop("cell"), _PIXELS.get(kind, 12))
    if kind in ("gold", "ghoulie"):
        spot["ellipse"] = True
    if "triple" in fields:
        fields["triple"] = ",".join(fields["triple"])
    if isinstance(entity, Thing):
        spot["name"] = entity.kind
        if entity.kind == entity.kind.strip() and entity.kind.lower() not in _RESERVED:
            spot["type"] = fields.pop("kind")
        if "data" in fields and not _is_plain(fields["data"]):
            fields["json"] = json.dumps(fields.pop("data"))
    plain = {name: value if _is_plain(value) else str(value) for name, value in fields.items()}
    return layer, spot | properties(**plain)


def _is_plain(value: object) -> bool:
    """Whether a property of Tiled's own holds it exactly."""
    if isinstance(value, str):
        return value.isprintable()
    return isinstance(value, int) and abs(value) < 2**31
