"""Drawing a labyrinth in characters. `parse_labyrinth` reads all three forms back."""

import json
from collections.abc import Iterable
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from libjaeger.formats.lattice import PITCH, ROCK, around_cells, place_of, wall_place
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
from libjaeger.labyrinth.walls import Flags

Codes: TypeAlias = NDArray[np.uint16]

# A post, by the mask of the walls that meet at it.
_JUNCTIONS = "·╵╶└╷│┌├╴┘─┴┐┤┬┼"
_NO_CORNER = [_JUNCTIONS.index(post) for post in "·│─"]


def to_ascii(
    labyrinth: Labyrinth, *, route: Route | None = None, entities: Iterable[Entity] = ()
) -> str:
    """A drawing in `+---+` and `|`. The door is a gap, and the entrance holds an `S`.

    The goal holds an `E`, and rock is shaded with `:`. Each kind of Thing has a letter, which a
    legend below explains.
    """
    return _posts_and_walls(labyrinth, route, entities, "+" * 16, "-|." + ROCK[0])


def to_unicode(
    labyrinth: Labyrinth, *, route: Route | None = None, entities: Iterable[Entity] = ()
) -> str:
    """As `to_ascii`, in box-drawing characters."""
    return _posts_and_walls(labyrinth, route, entities, _JUNCTIONS, "─│•" + ROCK[1])


def to_blocks(
    labyrinth: Labyrinth, *, route: Route | None = None, entities: Iterable[Entity] = ()
) -> str:
    """A drawing with one character to each cell, wall and post: `#` is a wall, `S` the door."""
    cells, things = checked_overlay(labyrinth, route, entities)
    solid, rock = _walls_and_rock(labyrinth)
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
    return _as_text(page) + _legend(things, in_ascii=True)


def _posts_and_walls(
    labyrinth: Labyrinth, route: Route | None, entities: Iterable[Entity], posts: str, inks: str
) -> str:
    cells, things = checked_overlay(labyrinth, route, entities)
    across, down, footprint, shade = map(ord, inks)
    solid, rock = _walls_and_rock(labyrinth)
    places = np.full(solid.shape, ord(" "), np.uint16)
    places[::2, ::2] = np.where(solid[::2, ::2], _codes(posts)[_junctions(solid)], ord(" "))
    places[1::2, ::2][solid[1::2, ::2]] = down
    places[::2, 1::2][solid[::2, 1::2]] = across
    places[rock] = shade
    page = np.repeat(places, [1, PITCH - 1] * labyrinth.cols + [1], axis=1)

    page[:, :: PITCH // 2][_places_along(cells)] = footprint
    ends = {"start": labyrinth.entrance, "goal": _goal(labyrinth, cells)}
    for cell, marks in marks_by_cell(things, **ends).items():
        # Right beside a Thing's letter, an E would be read as part of a word.
        apart = Mark.GOAL in marks and any(isinstance(mark, ThingMark) for mark in marks[:3])
        for offset, mark in zip((1, 3) if apart else (2, 1, 3), marks, strict=False):
            page[2 * cell.row + 1, PITCH * cell.col + offset] = ord(mark.value)
    return _as_text(page) + _legend(things, in_ascii=posts.isascii())


def _legend(entities: list[Entity], *, in_ascii: bool) -> str:
    """In quotes, so that no kind can make its line look like a part of the drawing."""
    lines = [
        f"{mark.value} = {json.dumps(kind, ensure_ascii=in_ascii)}\n"
        for kind, mark in thing_marks(entities).items()
    ]
    return "".join(["\n", *lines]) if lines else ""


def _goal(labyrinth: Labyrinth, route: list[Cell]) -> Cell | None:
    return labyrinth.goal or (route[-1] if route else None)


def _walls_and_rock(labyrinth: Labyrinth) -> tuple[Flags, Flags]:
    """The places of walls and posts, and those of rock: its cells, and what touches no floor."""
    solid, floor = labyrinth.to_walls(doors=True), labyrinth.floor
    has_rock = not floor.all()
    if not has_rock and not (labyrinth.rooms and _shows_spacing(labyrinth.to_walls())):
        solid[::2, ::2] = True
    near = np.zeros_like(solid)
    for places in around_cells(near):
        places |= floor
    return solid & near, ~near


def _shows_spacing(solid: Flags) -> bool:
    """Whether the corners tell a cell's size. If not, a room with no posts looks like one cell."""
    corners = ~np.isin(_junctions(solid), _NO_CORNER)
    return all(np.gcd.reduce(numbers) == 1 for numbers in corners.nonzero())


def _junctions(solid: Flags) -> NDArray[np.uint8]:
    """For each post, the mask of the walls that meet at it."""
    padded = np.pad(solid, 1).view(np.uint8)
    north, south = padded[:-2:2, 1::2], padded[2::2, 1::2]
    west, east = padded[1::2, :-2:2], padded[1::2, 2::2]
    return np.asarray(north | east << 1 | south << 2 | west << 3, np.uint8)


def _codes(characters: str) -> Codes:
    return np.array([ord(character) for character in characters], np.uint16)


def _places_along(route: list[Cell]) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """An index to the route's cells and to the openings between them."""
    cells = np.array(route, np.intp).reshape(-1, 2)
    places = np.concatenate([2 * cells + 1, cells[:-1] + cells[1:] + 1])
    return places[:, 0], places[:, 1]


def _as_text(page: Codes) -> str:
    ended = np.pad(page, ((0, 0), (0, 1)), constant_values=ord("\n"))
    lines = str(ended.astype("<u2", copy=False).data, "utf-16-le")
    if (page[:, -1] != ord(" ")).all():
        return lines
    # A gap in the east wall leaves spaces at the end of its line.
    return "\n".join(line.rstrip(" ") for line in lines.split("\n"))
