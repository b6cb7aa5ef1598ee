"""What is drawn on top of the walls: a route, its goal, and entities."""

import enum
import itertools
from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeAlias

from libjaeger.checks import instance_of, shown
from libjaeger.errors import ArgumentError
from libjaeger.game.entities import Entity, Jellybean, Thing, entity_type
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


class ThingMark(NamedTuple):
    """The mark of one kind of Thing or, once the letters have run out, of all the rest."""

    number: int
    value: str  # Its letter.

    @property
    def name(self) -> str:
        return f"thing-{self.number}"


AnyMark: TypeAlias = Mark | ThingMark

_RANK = {mark: rank for rank, mark in enumerate(Mark)}
# None is another mark, looks like a wall, or means anything to a reader of drawings.
_THING_LETTERS = "acdefhijknpqstuwxyzCDFJKLMNQRTUVWXYZ"


def thing_marks(entities: Iterable[Entity]) -> dict[str, ThingMark]:
    """By kind, in alphabetical order. Each has its initial, if that is free."""
    kinds = sorted({entity.kind for entity in entities if isinstance(entity, Thing)})
    lettered, free = kinds[: len(_THING_LETTERS)], set(_THING_LETTERS)
    letters: dict[str, str] = {}
    for initials_only in True, False:
        for kind in lettered:
            wishes = kind[0].lower() + kind[0].upper()
            wishes += "" if initials_only else kind.lower() + _THING_LETTERS
            if kind not in letters and (letter := next(filter(free.__contains__, wishes), None)):
                letters[kind] = letter
                free.remove(letter)
    return {
        kind: ThingMark(min(number, len(lettered)), letters.get(kind, "?"))
        for number, kind in enumerate(kinds)
    }


def marks_by_cell(
    entities: Sequence[Entity], *, start: Cell | None = None, goal: Cell | None = None
) -> dict[Cell, list[AnyMark]]:
    """The marks of each cell that has any, the most important first."""
    of_kind = thing_marks(entities)

    def mark_of(entity: Entity) -> AnyMark:
        if isinstance(entity, Thing):
            return of_kind[entity.kind]
        name = entity.color.name if isinstance(entity, Jellybean) else entity_type(entity).__name__
        return Mark[name.upper()]

    marks: dict[Cell, list[AnyMark]] = {}
    ends = [(start, Mark.START), (goal, Mark.GOAL)]
    for cell, mark in itertools.chain(ends, ((each.cell, mark_of(each)) for each in entities)):
        if cell is not None and mark not in (here := marks.setdefault(cell, [])):
            here.append(mark)
            here.sort(key=_rank)
    return marks


def _rank(mark: AnyMark) -> tuple[int, int]:
    """Things come after Ghoulies."""
    return (_RANK[mark], -1) if isinstance(mark, Mark) else (_RANK[Mark.GHOULIE], mark.number)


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
