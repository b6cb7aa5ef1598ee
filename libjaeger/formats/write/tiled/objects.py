"""What lies on a map's tiles. A new kind of object needs only to be yielded by `objects_of`."""

from collections.abc import Iterator, Sequence

from libjaeger.formats.write.tiled.sheet import SIZE, WALL, Record, properties
from libjaeger.game.entities import Entity, Ghoulie, Gold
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
}


def objects_of(
    labyrinth: Labyrinth, route: Sequence[Cell], entities: Sequence[Entity]
) -> Iterator[tuple[str, Record]]:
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
    for spot in map(_entity, entities):
        yield spot["type"], spot


def _box(kind: str, x: float, y: float, width: int, height: int) -> Record:
    """An object, by its middle in cells and its size in pixels."""
    left, top = round(x * SIZE - width / 2), round(y * SIZE - height / 2)
    return {"type": kind, "x": left, "y": top, "width": width, "height": height}


def _gap(kind: str, cell: Cell, side: Direction) -> Record:
    reach, span = (1 - WALL / SIZE) / 2, SIZE - 2 * WALL
    x, y = cell.col + 0.5 + side.dcol * reach, cell.row + 0.5 + side.drow * reach
    width, height = (span, WALL) if side.drow else (WALL, span)
    return _box(kind, x, y, width, height) | properties(side=side.name.lower())


def _spot(kind: str, cell: Cell, pixels: int) -> Record:
    return _box(kind, cell.col + 0.5, cell.row + 0.5, pixels, pixels)


def _route(route: Sequence[Cell]) -> Record:
    start = route[0]
    line = [{"x": (col - start.col) * SIZE, "y": (row - start.row) * SIZE} for row, col in route]
    return _spot("route", start, 0) | {"polyline": line}


def _entity(entity: Entity) -> Record:
    """Each kind has its own size, so that those that share a cell all show."""
    match entity:
        case Gold(cell, pieces):
            return _spot("gold", cell, 6) | {"ellipse": True} | properties(pieces=pieces)
        case Ghoulie(cell, triple):
            colors = ",".join(color.value for color in triple)
            return _spot("ghoulie", cell, 18) | {"ellipse": True} | properties(triple=colors)
    return _spot(type(entity).__name__.lower(), entity.cell, 12)
