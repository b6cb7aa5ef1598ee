"""What is drawn on top of the walls: a route, its goal, and entities."""

import enum
import itertools
from collections.abc import Iterable
from typing import TypeAlias

from libjaeger.checks import instance_of, shown
from libjaeger.errors import ArgumentError
from libjaeger.game.entities import Entity, Ghoulie, Gold, Hedi, Jellybean, Mushroom
from libjaeger.grid import DIRECTIONS, Cell, as_cell
from libjaeger.labyrinth import Labyrinth

Route: TypeAlias = Iterable[tuple[int, int]]

_SIDE_OF_STEP = {(side.drow, side.dcol): side.value for side in DIRECTIONS}


class Mark(enum.Enum):
    """Each with its letter in text. Where a cell has too little room, the earlier ones show."""

    START = "S"
    GOAL = "E"
    HEDI = "@"
    GHOULIE = "&"
    MUSHROOM = "m"  # One mark for both kinds (M1).
    GOLD = "$"
    RED = "r"
    GREEN = "g"
    BLUE = "b"


_RANK = {mark: rank for rank, mark in enumerate(Mark)}


def mark_of(entity: Entity) -> Mark:
    match entity:
        case Gold():
            return Mark.GOLD
        case Ghoulie():
            return Mark.GHOULIE
        case Mushroom():
            return Mark.MUSHROOM
        case Hedi():
            return Mark.HEDI
        case Jellybean():
            return Mark[entity.color.name]
    raise ArgumentError(
        f"an entity must be a Hedi, Ghoulie, Gold, Mushroom or Jellybean, not {shown(entity)}"
    )


def marks_by_cell(
    entities: Iterable[Entity], *, start: Cell | None = None, goal: Cell | None = None
) -> dict[Cell, list[Mark]]:
    """The marks of each cell that has any, the most important first."""
    marks: dict[Cell, list[Mark]] = {}
    ends = [(start, Mark.START), (goal, Mark.GOAL)]
    for cell, mark in itertools.chain(ends, ((each.cell, mark_of(each)) for each in entities)):
        if cell is not None and mark not in (here := marks.setdefault(cell, [])):
            here.append(mark)
            here.sort(key=_RANK.__getitem__)
    return marks


def checked_overlay(
    labyrinth: Labyrinth, route: Route | None, entities: Iterable[Entity]
) -> tuple[list[Cell], list[Entity]]:
    """A writer's arguments, checked: the route can be walked and the entities are on floor."""
    instance_of("labyrinth", labyrinth, Labyrinth)
    route = () if route is None else route
    for name, items, kind in (("route", route, "cells"), ("entities", entities, "entities")):
        if not isinstance(items, Iterable):
            raise ArgumentError(f"{name} must be a list of {kind}, not {shown(items)}")
    cells, things = [as_cell(cell) for cell in route], list(entities)
    for entity in things:
        mark_of(entity)
    for cell in itertools.chain(cells, (entity.cell for entity in things)):
        if cell not in labyrinth:
            raise ArgumentError(
                f"cell {shown(tuple(cell))} is off the grid of {labyrinth.rows}x{labyrinth.cols}"
            )
        if not labyrinth.masks[cell.row * labyrinth.cols + cell.col]:
            raise ArgumentError(f"cell {tuple(cell)} is rock, so nothing can be drawn in it")
    for here, there in itertools.pairwise(cells):
        side = _SIDE_OF_STEP.get((there.row - here.row, there.col - here.col), 0)
        if not labyrinth.masks[here.row * labyrinth.cols + here.col] & side:
            raise ArgumentError(
                f"a route must go through open sides, not from {tuple(here)} to {tuple(there)}"
            )
    return cells, things
