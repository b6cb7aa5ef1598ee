"""The sheet of 15 tiles that a map is laid from, and the tilesets that are cut from it."""

import io
from typing import Any, TypeAlias

from libjaeger.labyrinth import Tile

Json: TypeAlias = dict[str, Any]

SIZE = 32
WALL = 4
WALL_COLOR = "#2b2833"
# The global id of a patch of plain floor: the middle of the last tile.
PATCH = 2 * len(Tile)

_FLOOR_COLOR = "#f4efe4"
_PROPERTY_TYPES = {bool: "bool", int: "int", str: "string"}
_COLUMNS = 5
_WIDTH, _HEIGHT = _COLUMNS * SIZE, len(Tile) // _COLUMNS * SIZE


def tile_sheet() -> bytes:
    """The plain tiles of a Tiled map, as a PNG: three rows of five, in the order of their masks."""
    from PIL import Image, ImageDraw

    sheet = Image.new("RGB", (_WIDTH, _HEIGHT), WALL_COLOR)
    draw = ImageDraw.Draw(sheet)
    for tile in Tile:
        top, left = (SIZE * number for number in divmod(tile.value - 1, _COLUMNS))
        floor = SIZE - 2 * WALL
        for side in tile.sides:
            for reach in (0, WALL):
                x, y = left + WALL + reach * side.dcol, top + WALL + reach * side.drow
                draw.rectangle((x, y, x + floor - 1, y + floor - 1), _FLOOR_COLOR)
    sheet.save(stream := io.BytesIO(), "PNG")
    return stream.getvalue()


def tileset(image: str) -> Json:
    """The whole tiles. Each has its mask for a global id."""
    tiles = [
        {"id": tile.value - 1, "type": tile.shape.value, **properties(open=tile.name)}
        for tile in Tile
    ]
    return _cut("jaeger", 1, image, SIZE, 0) | {"tiles": tiles}


def patchset(image: str) -> Json:
    """The middles of the tiles, each drawn over the post at a cell's south-west corner.

    They are cut from the same sheet, so that they match one that has been repainted.
    """
    patches = _cut("jaeger-patches", len(Tile) + 1, image, SIZE // 2, SIZE // 4)
    return patches | {"tileoffset": {"x": -SIZE // 4, "y": SIZE // 4}}


def _cut(name: str, first: int, image: str, side: int, margin: int) -> Json:
    return {
        "name": name,
        "firstgid": first,
        # Tiled would take what stands before a colon for the scheme of a URL.
        "image": f"./{image}" if ":" in image else image,
        "imagewidth": _WIDTH,
        "imageheight": _HEIGHT,
        "tilewidth": side,
        "tileheight": side,
        "tilecount": len(Tile),
        "columns": _COLUMNS,
        "margin": margin,
        "spacing": 2 * margin,
    }


def properties(**values: int | str) -> Json:
    listing = [
        {"name": name, "type": _PROPERTY_TYPES[type(value)], "value": value}
        for name, value in values.items()
    ]
    return {"properties": listing} if listing else {}
