"""Sliding along walls.

To Hedi's centre every wall is a capsule: a line along the grid, widened by CLEARANCE, with a round
post at each end. Walls run smoothly into posts, so there is nothing to snag on.
"""

import math
from collections.abc import Mapping

from jaeger_play.gameplay.floor_plan import floor_plan
from jaeger_play.gameplay.pose import cell_at
from libjaeger import Cell, Direction, Game, Labyrinth

# Half the thickness of a wall at its piers, and Hedi's own radius.
CLEARANCE = 0.31
_ELBOW_ROOM = 0.19


def keep_clear(labyrinth: Labyrinth, cell: Cell, x: float, z: float) -> tuple[float, float]:
    """The nearest place to a point in or just beyond `cell` that is clear of the walls."""
    plan = floor_plan(labyrinth)
    post_x, post_z = round(x), round(z)
    gap = math.hypot(x - post_x, z - post_z)
    if 0 < gap < CLEARANCE and plan.has_pier(post_x, post_z):
        x = post_x + (x - post_x) * CLEARANCE / gap
        z = post_z + (z - post_z) * CLEARANCE / gap
    sides = plan.shape(cell).open_sides
    if Direction.NORTH not in sides:
        z = max(z, cell.row + CLEARANCE)
    if Direction.SOUTH not in sides:
        z = min(z, cell.row + 1 - CLEARANCE)
    if Direction.WEST not in sides:
        x = max(x, cell.col + CLEARANCE)
    if Direction.EAST not in sides:
        x = min(x, cell.col + 1 - CLEARANCE)
    return x, z


def clear_of_furniture(
    furniture: Mapping[tuple[Cell, Direction], float],
    labyrinth: Labyrinth,
    cell: Cell,
    x: float,
    z: float,
) -> tuple[float, float]:
    """It moves him away from its wall, but not at the cell's edge, so it never bars his way."""
    for side in Direction:
        if (front := furniture.get((cell, side))) is not None and not labyrinth.is_open(cell, side):
            east, south = x - cell.col - 0.5, z - cell.row - 0.5
            out, along = east * side.dcol + south * side.drow, east * side.drow + south * side.dcol
            share = min(1.0, (0.5 - abs(along)) / 0.25)
            back = max(0.0, out - (0.5 - CLEARANCE) * (1 - share) - (front - _ELBOW_ROOM) * share)
            x, z = x - back * side.dcol, z - back * side.drow
    return x, z


def space_ahead(game: Game, x: float, z: float, yaw: float, limit: float) -> float:
    """How far a thrown thing can fly from a point before it nears a wall or a shut passage."""
    labyrinth, step, gone = game.labyrinth, 0.05, 0.0
    while gone < limit:
        before, x, z = cell_at(x, z), x + step * math.sin(yaw), z - step * math.cos(yaw)
        cell = cell_at(x, z)
        if cell not in labyrinth or math.dist((x, z), keep_clear(labyrinth, cell, x, z)) > 0.1:
            break
        if any(before.neighbor(way) == cell and not game.is_open(before, way) for way in Direction):
            return max(0.0, gone - 0.15)
        gone += step
    return gone
