"""A map's objects: the class and the place of each, and the entities that they stand for."""

import json
import math
from collections.abc import Iterator
from typing import Any

import attrs

from libjaeger.checks import printable, shown
from libjaeger.errors import FormatError
from libjaeger.formats.entity_fields import ENTITY_TYPES
from libjaeger.formats.json_names import MAP_CLASSES
from libjaeger.formats.read.fields import Record, number, part, properties_of, records, text, whole
from libjaeger.formats.read.grids.tiled.layers import MapLayer, layers_of
from libjaeger.formats.read.grids.tiled.tilesets import Tilesets
from libjaeger.formats.read.levels import named_entity
from libjaeger.game.entities import Entity
from libjaeger.game.values import value_to_json
from libjaeger.grid import SIDE_NAMED, Cell

_CLASSES = (*MAP_CLASSES, *ENTITY_TYPES)
_CLASS_OF_LAYER = {name: name for name in ENTITY_TYPES if name != "thing"} | {"rooms": "room"}


@attrs.frozen
class MapObject:
    id: int
    kind: str  # In lower case if it is one of ours, and empty if it has none.
    layer: str
    box: tuple[float, ...]  # Top, left, bottom and right of the upright box round it, in cells.
    properties: dict[str, Record]

    @property
    def middle(self) -> tuple[float, float]:
        # Rounded, or a turn could carry one that is on a line just across it.
        return round(sum(self.box[::2]) / 2, 6), round(sum(self.box[1::2]) / 2, 6)

    @property
    def cell(self) -> Cell:
        return Cell(*map(math.floor, self.middle))

    @property
    def name(self) -> str:
        return f"object {self.id}" + (f" ({printable(self.kind)})" if self.kind else "")


def objects_of(map_: Record, tilesets: Tilesets, top: int, left: int) -> list[MapObject]:
    """In the order of their ids. Text with no class is a note for people, and is passed over."""
    high, wide = whole(map_, "tileheight", 1), whole(map_, "tilewidth", 1)
    found = []
    for layer in layers_of(map_):
        for record in records(layer.record, "objects"):
            id, layer_name = whole(record, "id", default=0), text(layer.record, "name")
            record, tileset, tile = _resolved(record, tilesets)
            # Tiled 1.9 calls it `class`, and the releases before and since `type`.
            classes = (text(it, key).strip() for it in (record, tile) for key in ("class", "type"))
            kind = next(filter(None, classes), "")
            if not kind and "text" in record:
                continue
            kind = kind or text(record, "name").strip() or _CLASS_OF_LAYER.get(layer_name, "")
            kind = kind.lower() if kind.lower() in _CLASSES else kind
            xs, ys = zip(*_corners(record, tileset, layer), strict=True)
            rows, cols = [y / high - top for y in ys], [x / wide - left for x in xs]
            properties = properties_of(tile) | properties_of(record)
            box = min(rows), min(cols), max(rows), max(cols)
            found.append(MapObject(id, kind, layer_name, box, properties))
    return sorted(found, key=lambda each: each.id)


def _resolved(record: Record, tilesets: Tilesets) -> tuple[Record, Record, Record]:
    """An object with what its template gives it; and if it shows a tile, the tileset and tile."""
    if name := text(record, "template"):
        template = tilesets.load(name)
        base = part(template, "object")
        if "gid" in base and "gid" not in record and tilesets.folder:
            tilesets = Tilesets([part(template, "tileset")], (tilesets.folder / name).parent)
        inherited = records(base, "properties") + records(record, "properties")
        record = base | record | {"properties": inherited}
    return record, *(tilesets.behind(whole(record, "gid")) if "gid" in record else ({}, {}))


def _corners(record: Record, tileset: Record, layer: MapLayer) -> Iterator[tuple[float, float]]:
    """In pixels. An object turns clockwise about its x and y."""
    width, height = number(record, "width"), number(record, "height")
    left = top = 0.0
    if "gid" in record:
        held_by = text(tileset, "objectalignment").replace("unspecified", "") or "bottomleft"
        left = 0 if "left" in held_by else -width if "right" in held_by else -width / 2
        top = 0 if "top" in held_by else -height if "bottom" in held_by else -height / 2
        shift = part(tileset, "tileoffset")
        left, top = left + number(shift, "x"), top + number(shift, "y")
    outline = records(record, "polygon") or records(record, "polyline")
    points = [(number(point, "x"), number(point, "y")) for point in outline]
    angle = math.radians(number(record, "rotation"))
    cos, sin = math.cos(angle), math.sin(angle)
    at_x, at_y = layer.x + number(record, "x"), layer.y + number(record, "y")
    for x, y in points or [(left + x, top + y) for x in (0, width) for y in (0, height)]:
        yield at_x + x * cos - y * sin, at_y + x * sin + y * cos


def entities_of(objects: list[MapObject]) -> Iterator[tuple[str, Entity | str]]:
    cells = {each.id: each.cell for each in objects}
    for each in objects:
        if not each.kind:
            yield each.name, "it has no class or name to say what it is"
        elif each.kind not in MAP_CLASSES:
            try:
                fields = {name: _value(typed, cells) for name, typed in each.properties.items()}
                if each.kind == "thing" or each.kind not in ENTITY_TYPES:
                    fields = _thing(each, fields)
            except RecursionError:
                raise FormatError(f"{each.name}: its properties nest too deeply") from None
            stock = each.kind if each.kind in ENTITY_TYPES else "thing"
            yield each.name, named_entity(each.name, fields | {"type": stock, "cell": each.cell})


def _thing(each: MapObject, fields: Record) -> Record:
    """A lone `data` or `json` is its data. Other properties make pairs of name and value."""
    kind = fields.pop("kind", "thing") if each.kind == "thing" else each.kind
    if "json" in fields and "data" not in fields:
        written = fields.pop("json")
        try:
            fields["data"] = json.loads(written)
        except (TypeError, ValueError):
            raise FormatError(f"{each.name}: json must be JSON, not {shown(written)}") from None
    if (side := str(fields.get("side")).strip().lower()) in SIDE_NAMED:
        fields["side"] = value_to_json(SIDE_NAMED[side])
    plain = fields.keys() <= {"data"}
    return {"kind": kind, "data": fields.get("data") if plain else _pairs(fields)}


def _pairs(fields: Record) -> list[Any]:
    return [[name, fields[name]] for name in sorted(fields)]


def _value(typed: Record, cells: dict[int, Cell]) -> Any:
    """A property, as `value_from_json` takes it."""
    value = typed.get("value")
    if typed.get("type") == "object":
        return value_to_json(cells.get(whole(typed, "value")))
    if isinstance(value, dict):
        return _pairs({name: _value({"value": member}, cells) for name, member in value.items()})
    if isinstance(value, list):
        return [_value(item, cells) for item in records(typed, "value")]
    return repr(value) if isinstance(value, float) else value  # No Thing may hold a float.
