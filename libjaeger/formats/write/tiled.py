"""A labyrinth as a map for the Tiled editor, and the sheet of 15 tiles that it is laid from."""

import io
import json
from collections.abc import Iterable, Sequence
from typing import Any

from PIL import Image, ImageDraw

from libjaeger import Cell, Direction, Entity, Ghoulie, Gold, Labyrinth, Tile

_SIZE = 32
_WALL = 4
_SHEET_COLUMNS = 5
_SHEET_SIZE = _SHEET_COLUMNS * _SIZE, len(Tile) // _SHEET_COLUMNS * _SIZE
_FLOOR_COLOR, _WALL_COLOR = "#f4efe4", "#2b2833"


def tile_sheet() -> bytes:
    """A PNG of the tiles in the order of their masks, so that a tile's id in a map is its mask."""
    sheet = Image.new("RGB", _SHEET_SIZE, _WALL_COLOR)
    draw = ImageDraw.Draw(sheet)
    for tile in Tile:
        top, left = (_SIZE * number for number in divmod(tile.value - 1, _SHEET_COLUMNS))
        floor = _SIZE - 2 * _WALL
        for side in tile.sides:
            for reach in (0, _WALL):
                x, y = left + _WALL + reach * side.dcol, top + _WALL + reach * side.drow
                draw.rectangle((x, y, x + floor - 1, y + floor - 1), _FLOOR_COLOR)
    stream = io.BytesIO()
    sheet.save(stream, "PNG")
    return stream.getvalue()


def to_tiled(
    labyrinth: Labyrinth,
    sheet_name: str,
    *,
    route: Sequence[Cell] | None = None,
    entities: Iterable[Entity] = (),
) -> str:
    """A `.tmj` map: one layer of tiles, and a layer of objects for each other kind of thing."""
    groups = [("door", "#2e9e44", [_door(labyrinth.entrance, labyrinth.door)])]
    if route:
        groups.append(("route", "#f08a5d", [_route(route), _spot("goal", route[-1], 20)]))
    kinds: dict[str, list[dict[str, Any]]] = {}
    for entity in entities:
        spot = _entity(entity)
        kinds.setdefault(spot["type"], []).append(spot)
    colors = {"gold": "#e0a800", "mushroom": "#157a6e", "ghoulie": "#7a5cd6"}
    groups += [(kind, colors.get(kind, "#808080"), spots) for kind, spots in kinds.items()]

    size = {"width": labyrinth.cols, "height": labyrinth.rows}
    layers: list[dict[str, Any]] = [
        {"type": "tilelayer", "name": "tiles", **size, "data": labyrinth.tiles.ravel().tolist()},
        *(
            {"type": "objectgroup", "name": name, "color": color, "objects": objects}
            for name, color, objects in groups
        ),
    ]
    for number, layer in enumerate(layers, 1):
        layer.update(id=number, x=0, y=0, opacity=1, visible=True)
    everything = [each for _, _, objects in groups for each in objects]
    for number, each in enumerate(everything, 1):
        each.update(id=number, name="", rotation=0, visible=True)
    record = {
        "type": "map",
        "version": "1.8",
        "orientation": "orthogonal",
        "renderorder": "right-down",
        "infinite": False,
        **size,
        "tilewidth": _SIZE,
        "tileheight": _SIZE,
        "nextlayerid": len(layers) + 1,
        "nextobjectid": len(everything) + 1,
        "tilesets": [_tileset(sheet_name)],
        "layers": layers,
    }
    return json.dumps(record) + "\n"


def _tileset(sheet_name: str) -> dict[str, Any]:
    return {
        "name": "jaeger",
        "firstgid": 1,
        "image": sheet_name,
        "imagewidth": _SHEET_SIZE[0],
        "imageheight": _SHEET_SIZE[1],
        "tilewidth": _SIZE,
        "tileheight": _SIZE,
        "tilecount": len(Tile),
        "columns": _SHEET_COLUMNS,
        "margin": 0,
        "spacing": 0,
        "tiles": [
            {"id": tile.value - 1, "type": tile.shape.value, **_properties(open=tile.name)}
            for tile in Tile
        ],
    }


def _properties(**values: int | str) -> dict[str, Any]:
    return {
        "properties": [
            {"name": name, "type": "int" if isinstance(value, int) else "string", "value": value}
            for name, value in values.items()
        ]
    }


def _box(kind: str, x: float, y: float, width: int, height: int) -> dict[str, Any]:
    """An object, by its middle in cells and its size in pixels."""
    left, top = round(x * _SIZE - width / 2), round(y * _SIZE - height / 2)
    return {"type": kind, "x": left, "y": top, "width": width, "height": height}


def _door(entrance: Cell, side: Direction) -> dict[str, Any]:
    reach, span = (1 - _WALL / _SIZE) / 2, _SIZE - 2 * _WALL
    x, y = entrance.col + 0.5 + side.dcol * reach, entrance.row + 0.5 + side.drow * reach
    width, height = (span, _WALL) if side.drow else (_WALL, span)
    return _box("door", x, y, width, height) | _properties(side=side.name.lower())


def _spot(kind: str, cell: Cell, pixels: int) -> dict[str, Any]:
    return _box(kind, cell.col + 0.5, cell.row + 0.5, pixels, pixels)


def _route(route: Sequence[Cell]) -> dict[str, Any]:
    start = route[0]
    line = [{"x": (col - start.col) * _SIZE, "y": (row - start.row) * _SIZE} for row, col in route]
    return _spot("route", start, 0) | {"polyline": line}


def _entity(entity: Entity) -> dict[str, Any]:
    """Each kind has its own size, so that those that share a cell all show."""
    match entity:
        case Gold(cell, pieces):
            return _spot("gold", cell, 6) | {"ellipse": True} | _properties(pieces=pieces)
        case Ghoulie(cell, triple):
            colors = ",".join(color.value for color in triple)
            return _spot("ghoulie", cell, 18) | {"ellipse": True} | _properties(triple=colors)
    return _spot(type(entity).__name__.lower(), entity.cell, 12)
