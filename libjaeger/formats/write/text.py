"""Drawing a labyrinth in characters. `parse_labyrinth` reads all three forms back."""

from collections.abc import Iterable
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from libjaeger.formats.lattice import PITCH, door_place, place_of, solid_places
from libjaeger.formats.marks import Mark, Route, checked_overlay, marks_by_cell
from libjaeger.game.entities import Entity
from libjaeger.grid import Cell
from libjaeger.labyrinth import Labyrinth

Codes: TypeAlias = NDArray[np.uint16]

# A post, by the mask of the walls that meet at it.
_JUNCTIONS = "·╵╶└╷│┌├╴┘─┴┐┤┬┼"


def to_ascii(
    labyrinth: Labyrinth, *, route: Route | None = None, entities: Iterable[Entity] = ()
) -> str:
    """A drawing in `+---+` and `|`. The door is a gap, and the entrance holds an `S`."""
    return _posts_and_walls(labyrinth, route, entities, "+" * 16, "-", "|", ".")


def to_unicode(
    labyrinth: Labyrinth, *, route: Route | None = None, entities: Iterable[Entity] = ()
) -> str:
    """As `to_ascii`, in box-drawing characters."""
    return _posts_and_walls(labyrinth, route, entities, _JUNCTIONS, "─", "│", "•")


def to_blocks(
    labyrinth: Labyrinth, *, route: Route | None = None, entities: Iterable[Entity] = ()
) -> str:
    """A drawing with one character to each cell, wall and post: `#` is solid, `S` the door."""
    cells, things = checked_overlay(labyrinth, route, entities)
    page = np.where(solid_places(labyrinth), np.uint16(ord("#")), np.uint16(ord(" ")))
    page[_places_along(cells)] = ord(".")
    for cell, marks in marks_by_cell(things, goal=cells[-1] if cells else None).items():
        page[place_of(cell)] = ord(marks[0].value)
    page[door_place(labyrinth)] = ord(Mark.START.value)
    return _as_text(page)


def _posts_and_walls(
    labyrinth: Labyrinth,
    route: Route | None,
    entities: Iterable[Entity],
    posts: str,
    across: str,
    down: str,
    footprint: str,
) -> str:
    cells, things = checked_overlay(labyrinth, route, entities)
    solid = solid_places(labyrinth)
    page = np.full((len(solid), PITCH * labyrinth.cols + 1), ord(" "), np.uint16)
    padded = np.pad(solid, 1).view(np.uint8)
    north, south = padded[:-2:2, 1::2], padded[2::2, 1::2]
    west, east = padded[1::2, :-2:2], padded[1::2, 2::2]
    page[::2, ::PITCH] = _codes(posts)[north | east << 1 | south << 2 | west << 3]
    page[1::2, ::PITCH][solid[1::2, ::2]] = ord(down)
    for offset in range(1, PITCH):
        page[::2, offset::PITCH][solid[::2, 1::2]] = ord(across)

    places = page[:, :: PITCH // 2]
    places[_places_along(cells)] = ord(footprint)
    goal = cells[-1] if cells else None
    for cell, marks in marks_by_cell(things, start=labyrinth.entrance, goal=goal).items():
        for offset, mark in zip((2, 1, 3), marks, strict=False):
            page[2 * cell.row + 1, PITCH * cell.col + offset] = ord(mark.value)
    return _as_text(page)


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
    # A door in the east wall leaves spaces at the end of one line.
    end = lines.index(" \n")
    return lines[:end].rstrip(" ") + lines[end + 1 :]
