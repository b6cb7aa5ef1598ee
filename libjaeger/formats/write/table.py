"""A labyrinth as a table of walls, for a spreadsheet or a solver."""

from collections.abc import Iterable

import numpy as np

from libjaeger.formats.marks import Mark, Route, checked_overlay
from libjaeger.game.entities import Entity
from libjaeger.labyrinth import Labyrinth
from libjaeger.labyrinth.lattice import place_of, wall_place


def to_csv(
    labyrinth: Labyrinth, *, route: Route | None = None, entities: Iterable[Entity] = ()
) -> str:
    """`to_walls` as 1 and 0, with S and E where `to_blocks` has them, and dots on a route.

    Entities are left out, since a reader of such tables would take their letters for ends.
    """
    cells, _ = checked_overlay(labyrinth, route, entities)
    table = np.where(labyrinth.to_walls(doors=True), "1", "0")
    for here, there in zip(cells, cells[1:] + cells[-1:], strict=True):
        table[place_of(here)] = table[here.row + there.row + 1, here.col + there.col + 1] = "."
    if goal := labyrinth.goal or (cells[-1] if cells else None):
        way_out = labyrinth.way_out
        table[wall_place(goal, way_out) if way_out else place_of(goal)] = Mark.GOAL.value
    entrance, door = labyrinth.entrance, labyrinth.door
    table[place_of(entrance) if labyrinth.hatch else wall_place(entrance, door)] = Mark.START.value
    return "".join(",".join(row.tolist()) + "\n" for row in table)
