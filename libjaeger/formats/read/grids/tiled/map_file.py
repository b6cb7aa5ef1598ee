"""From a whole map to a draft: its walls, its door, goal and rooms, and its entities."""

import re
from pathlib import Path
from typing import Any

import attrs

from libjaeger.checks import shown
from libjaeger.errors import ArgumentError, FormatError
from libjaeger.formats.entity_fields import member
from libjaeger.formats.json_names import LEVEL_FORMAT, LEVEL_VERSION, MAP_CLASSES
from libjaeger.formats.read.draft import Draft, Flaw, named_walls, only
from libjaeger.formats.read.fields import Record, properties_of, records
from libjaeger.formats.read.from_json import checked_version
from libjaeger.formats.read.grids.tiled.layers import painted
from libjaeger.formats.read.grids.tiled.objects import MapObject, entities_of, objects_of
from libjaeger.formats.read.grids.tiled.tilesets import Tilesets
from libjaeger.formats.read.grids.tiled.walls import settled
from libjaeger.grid import Cell, Direction
from libjaeger.labyrinth.doors import outer_sides, plain_door
from libjaeger.labyrinth.validation import cell_name, first_cell
from libjaeger.labyrinth.walls import Flags, Masks, is_floor, nearest

# What other people's maps call the place where a game begins.
_START = re.compile(r"(?i)(player|hero)|(player|hero)?[ _-]?(start|spawn)[ _-]?(point)?")

Objects = list[MapObject]


def read_map(map_: Record, folder: Path | None, exact: bool, layer: str | None, ids: str) -> Draft:
    if mark := properties_of(map_).get(LEVEL_FORMAT):
        checked_version({"version": mark.get("value")}, "level", LEVEL_VERSION)
    if (orientation := map_.get("orientation", "orthogonal")) != "orthogonal":
        raise FormatError(f"this map is {shown(orientation)}; set its Orientation to Orthogonal")
    tilesets = Tilesets(records(map_, "tilesets"), folder)
    tiles, corner = painted(map_, tilesets, layer, ids)
    objects = objects_of(map_, tilesets, *corner)
    flaws: list[Flaw] = []
    foreign = bool(layer or ids)
    if start := next((it for it in objects if foreign and _START.fullmatch(it.kind)), None):
        objects.remove(start)
        start = attrs.evolve(start, kind="hatch")
    door = start or _one_of(objects, ("door", "hatch"), flaws)
    masks, changes = settled(tiles, door.cell if door else None, exact)
    flaws += changes
    entrance, side = _way_in(door, masks, flaws)
    floor = masks != 0
    notes = _goal(objects, floor, flaws) | {"rooms": _rooms(objects, floor, flaws)}
    is_level = mark or any(each.kind not in ("", *MAP_CLASSES) for each in objects)
    return Draft(
        masks=masks,
        locate=lambda cell, _: cell_name(cell),
        entrance=entrance,
        door=side,
        notes=notes,
        doubts=tuple(flaws),
        goals=only(notes.get("goal"), masks),
        keeps_rock=True,
        squares=foreign,
        entities=entities_of(objects) if is_level else None,
    )


def _one_of(objects: Objects, kinds: tuple[str, ...], flaws: list[Flaw]) -> MapObject | None:
    """The oldest. The goal that only marks the end of a route is not the labyrinth's."""
    found = [it for it in objects if it.kind in kinds and (it.kind, it.layer) != ("goal", "route")]
    if len(found) > 1:
        fault = f"{found[1].name}: a map has one {' or '.join(kinds)}"
        advice = f'for a Thing, use the class "thing" with the property kind = {found[1].kind}'
        flaws.append(Flaw(fault, f"kept only {found[0].name} ({advice})"))
    return found[0] if found else None


def _way_in(door: MapObject | None, masks: Masks, flaws: list[Flaw]) -> tuple[Cell, Direction]:
    floor = masks != 0
    if door is None:
        fault, entrance = 'no object has the class "door"', first_cell(floor)
        side = plain_door(masks, entrance)
    else:
        entrance, fault = door.cell, f"{door.name}: its side is not in the outer wall"
        if not is_floor(entrance, floor):
            entrance, fault = nearest(entrance, floor), f"{door.name}: it is not on floor"
        stated = _stated_side(door)
        outer = _outer_side(door, entrance, floor) if door.kind == "door" else None
        side = outer or stated or plain_door(masks, entrance)
        if entrance == door.cell and stated in (None, side) and (outer or door.kind == "hatch"):
            return entrance, side
    what = "door" if side in outer_sides(entrance, floor) else "hatch"
    flaws.append(Flaw(fault, f"the way in is now a {what} on {named_walls([(entrance, side)])}"))
    return entrance, side


def _stated_side(gap: MapObject) -> Direction | None:
    if "side" not in gap.properties:
        return None
    try:
        return member("side", gap.properties["side"].get("value"), Direction)
    except ArgumentError as error:
        raise FormatError(f"{gap.name}: {error}") from None


def _outer_side(gap: MapObject, cell: Cell, floor: Flags) -> Direction | None:
    """The side that it names if that is an outer wall, or else the one that it lies nearest."""
    y, x = gap.middle[0] - cell.row - 0.5, gap.middle[1] - cell.col - 0.5
    stated = _stated_side(gap)
    sides = outer_sides(cell, floor)
    return max(sides, key=lambda it: (it is stated, y * it.drow + x * it.dcol), default=None)


def _goal(objects: Objects, floor: Flags, flaws: list[Flaw]) -> dict[str, Any]:
    way_out = _one_of(objects, ("way-out",), flaws)
    if not (goal := _one_of(objects, ("goal",), flaws) or way_out):
        return {}
    if way_out:
        if way_out.cell == goal.cell and (side := _outer_side(way_out, goal.cell, floor)):
            return {"goal": goal.cell, "way_out": side}
        flaws.append(_left_out(way_out, "it is not in an outer wall of the goal"))
    return {"goal": goal.cell}


def _rooms(objects: Objects, floor: Flags, flaws: list[Flaw]) -> list[tuple[int, ...]]:
    rooms: list[tuple[int, ...]] = []
    for each in objects:
        if each.kind == "room":
            top, left, bottom, right = map(round, each.box)
            rows, cols = bottom - top, right - left
            if min(top, left) >= 0 and 0 < rows * cols == floor[top:bottom, left:right].sum():
                rooms.append((top, left, rows, cols))
            else:
                flaws.append(_left_out(each, "it does not cover whole cells of floor"))
    return rooms


def _left_out(each: MapObject, fault: str) -> Flaw:
    return Flaw(f"{each.name}: {fault}", "left it out", in_walls=False)
