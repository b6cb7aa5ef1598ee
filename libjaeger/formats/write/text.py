"""Drawing a labyrinth in characters. `parse_labyrinth` reads all three forms back."""

import json
from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from libjaeger.formats.marks import (
    Mark,
    Route,
    ThingMark,
    checked_overlay,
    marks_by_cell,
    thing_marks,
)
from libjaeger.game.entities import Entity
from libjaeger.grid import Cell
from libjaeger.labyrinth import Labyrinth
from libjaeger.labyrinth.drawing import as_lines, posts_and_walls
from libjaeger.labyrinth.lattice import PITCH, ROCK, place_of, wall_place


def to_ascii(
    labyrinth: Labyrinth, *, route: Route | None = None, entities: Iterable[Entity] = ()
) -> str:
    """A drawing in `+---+` and `|`. The door is a gap, and the entrance holds an `S`.

    The goal holds an `E`, and rock is shaded with `:`. Each kind of Thing has a letter, which a
    legend below explains.
    """
    return _posts_and_walls(labyrinth, route, entities, boxed=False)


def to_unicode(
    labyrinth: Labyrinth, *, route: Route | None = None, entities: Iterable[Entity] = ()
) -> str:
    """As `to_ascii`, in box-drawing characters."""
    return _posts_and_walls(labyrinth, route, entities, boxed=True)


def to_blocks(
    labyrinth: Labyrinth, *, route: Route | None = None, entities: Iterable[Entity] = ()
) -> str:
    """A drawing with one character to each cell, wall and post: `#` is a wall, `S` the door."""
    cells, things = checked_overlay(labyrinth, route, entities)
    solid, rock = labyrinth._walls_and_rock()
    page = np.where(solid, np.uint16(ord("#")), np.uint16(ord(" ")))
    page[rock] = ord(ROCK[0])
    page[_places_along(cells)] = ord(".")
    goal = _goal(labyrinth, cells)
    if goal and labyrinth.way_out:
        page[wall_place(goal, labyrinth.way_out)] = ord(Mark.GOAL.value)
        goal = None
    start = labyrinth.entrance if labyrinth.hatch else None
    for cell, marks in marks_by_cell(things, start=start, goal=goal).items():
        page[place_of(cell)] = ord(marks[0].value)
    if not start:
        page[wall_place(labyrinth.entrance, labyrinth.door)] = ord(Mark.START.value)
    return as_lines(page) + _legend(things, in_ascii=True)


def _posts_and_walls(
    labyrinth: Labyrinth, route: Route | None, entities: Iterable[Entity], *, boxed: bool
) -> str:
    cells, things = checked_overlay(labyrinth, route, entities)
    page = posts_and_walls(*labyrinth._walls_and_rock(), boxed=boxed)
    page[:, :: PITCH // 2][_places_along(cells)] = ord("•" if boxed else ".")
    ends = {"start": labyrinth.entrance, "goal": _goal(labyrinth, cells)}
    for cell, marks in marks_by_cell(things, **ends).items():
        # Right beside a Thing's letter, an E would be read as part of a word.
        apart = Mark.GOAL in marks and any(isinstance(mark, ThingMark) for mark in marks[:3])
        for offset, mark in zip((1, 3) if apart else (2, 1, 3), marks, strict=False):
            page[2 * cell.row + 1, PITCH * cell.col + offset] = ord(mark.value)
    return as_lines(page) + _legend(things, in_ascii=not boxed)


def _legend(entities: list[Entity], *, in_ascii: bool) -> str:
    """In quotes, so that no kind can make its line look like a part of the drawing."""
    lines = [
        f"{mark.value} = {json.dumps(kind, ensure_ascii=in_ascii)}\n"
        for kind, mark in thing_marks(entities).items()
    ]
    return "".join(["\n", *lines]) if lines else ""


def _goal(labyrinth: Labyrinth, route: list[Cell]) -> Cell | None:
    return labyrinth.goal or (route[-1] if route else None)


def _places_along(route: list[Cell]) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """An index to the route's cells and to the openings between them."""
    cells = np.array(route, np.intp).reshape(-1, 2)
    places = np.concatenate([2 * cells + 1, cells[:-1] + cells[1:] + 1])
    return places[:, 0], places[:, 1]
