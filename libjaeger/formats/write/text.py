"""Drawing a labyrinth in characters. `parse_labyrinth` reads all the forms back."""

import json
from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from libjaeger.formats.marks import Mark, Route, checked_overlay
from libjaeger.formats.write.signs import Signs, hatch_of, letters_for, signs_by_cell
from libjaeger.game.entities import Entity
from libjaeger.grid import Cell
from libjaeger.labyrinth import Labyrinth
from libjaeger.labyrinth.drawing import Codes, as_lines, posts_and_walls
from libjaeger.labyrinth.lattice import PITCH, ROCK, place_of, wall_place

_MARKS = {mark.value for mark in Mark}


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
    return _marked(page, labyrinth, cells, things)


def to_csv(
    labyrinth: Labyrinth, *, route: Route | None = None, entities: Iterable[Entity] = ()
) -> str:
    """`to_walls` as 1 and 0, with S and E where `to_blocks` has them, and dots on a route.

    Entities are left out, since a reader of such tables would take their letters for ends.
    """
    cells, _ = checked_overlay(labyrinth, route, entities)
    page = np.where(labyrinth.to_walls(doors=True), np.uint16(ord("1")), np.uint16(ord("0")))
    lines = _marked(page, labyrinth, cells, []).splitlines()
    return "".join(",".join(line) + "\n" for line in lines)


def _marked(page: Codes, labyrinth: Labyrinth, route: list[Cell], entities: list[Entity]) -> str:
    """A page with one character to each cell, wall and post, once all is put on it."""
    page[_places_along(route)] = ord(".")
    goal = _goal(labyrinth, route)
    if goal and labyrinth.way_out:
        page[wall_place(goal, labyrinth.way_out)] = ord(Mark.GOAL.value)
        goal = None
    signs = signs_by_cell(entities, start=hatch_of(labyrinth), goal=goal)
    letters = letters_for(signs.values())
    for cell, spelt in _spelt(signs, letters).items():
        page[place_of(cell)] = ord(spelt[0])
    if not labyrinth.hatch:
        page[wall_place(labyrinth.entrance, labyrinth.door)] = ord(Mark.START.value)
    return as_lines(page) + _legend(letters, in_ascii=True)


def _posts_and_walls(
    labyrinth: Labyrinth, route: Route | None, entities: Iterable[Entity], *, boxed: bool
) -> str:
    cells, things = checked_overlay(labyrinth, route, entities)
    page = posts_and_walls(*labyrinth._walls_and_rock(), boxed=boxed)
    page[:, :: PITCH // 2][_places_along(cells)] = ord("•" if boxed else ".")
    signs = signs_by_cell(things, start=labyrinth.entrance, goal=_goal(labyrinth, cells))
    letters = letters_for(signs.values())
    for cell, spelt in _spelt(signs, letters).items():
        # Right beside a Thing's letter, an E would be read as part of a word.
        apart = Mark.GOAL.value in spelt and not _MARKS.issuperset(spelt[:3])
        for offset, letter in zip((1, 3) if apart else (2, 1, 3), spelt, strict=False):
            page[2 * cell.row + 1, PITCH * cell.col + offset] = ord(letter)
    return as_lines(page) + _legend(letters, in_ascii=not boxed)


def _spelt(signs: dict[Cell, Signs], letters: dict[str, str]) -> dict[Cell, list[str]]:
    spellings = {
        here: list(dict.fromkeys(s.mark.value if s.mark else letters[s.kind] for s in here))
        for here in set(signs.values())
    }
    return {cell: spellings[here] for cell, here in signs.items()}


def _legend(letters: dict[str, str], *, in_ascii: bool) -> str:
    """In quotes, so that no kind can make its line look like a part of the drawing."""
    lines = [
        f"{letter} = {json.dumps(kind, ensure_ascii=in_ascii)}\n"
        for kind, letter in letters.items()
    ]
    return "".join(["\n", *lines]) if lines else ""


def _goal(labyrinth: Labyrinth, route: list[Cell]) -> Cell | None:
    return labyrinth.goal or (route[-1] if route else None)


def _places_along(route: list[Cell]) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """An index to the route's cells and to the openings between them."""
    cells = np.array(route, np.intp).reshape(-1, 2)
    places = np.concatenate([2 * cells + 1, cells[:-1] + cells[1:] + 1])
    return places[:, 0], places[:, 1]
