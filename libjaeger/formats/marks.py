"""What is drawn on top of the walls: a route, its goal, and entities."""

import enum
import itertools
from collections.abc import Iterable
from typing import TypeAlias

from libjaeger.checks import instance_of, shown
from libjaeger.errors import ArgumentError
from libjaeger.game.entities import Entity, entity_type
from libjaeger.grid import DIRECTIONS, Cell, as_cell
from libjaeger.labyrinth import Labyrinth
from libjaeger.labyrinth.validation import check_on_floor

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
    floor = labyrinth.floor
    for entity in things:
        check_on_floor(entity_type(entity).__name__, entity.cell, floor)
    for cell in cells:
        check_on_floor("the route", cell, floor)
    for here, there in itertools.pairwise(cells):
        side = _SIDE_OF_STEP.get((there.row - here.row, there.col - here.col), 0)
        if not labyrinth.masks[here.row * labyrinth.cols + here.col] & side:
            raise ArgumentError(
                f"a route must go through open sides, not from {tuple(here)} to {tuple(there)}"
            )
    return cells, things
