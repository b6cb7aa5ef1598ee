"""A wide light that flows along the passages, and so shows round corners."""

import math

from jaeger_play.gameplay.floor_plan import FloorPlan
from jaeger_play.gameplay.pose import cell_at
from jaeger_play.render.scene import Four
from libjaeger import Cell, Direction

REACH = 5  # Steps.


def aura_corners(plan: FloorPlan, x: float, z: float, cells: list[Cell]) -> dict[Cell, Four]:
    """For those cells that it reaches. Cells that are joined agree on the corners between them."""
    levels = _levels(plan, x, z)
    found = {}
    for cell in cells:
        if cell in levels:
            a, b, c, d = (_at_corner(plan, levels, cell, side) for side in Direction)
            found[cell] = a, b, c, d
    return found


def _levels(plan: FloorPlan, x: float, z: float) -> dict[Cell, float]:
    """It starts from two cells at once, so that it does not jump as its source crosses over."""
    here = cell_at(x, z)
    out = {
        way: (x % 1 - 0.5) * way.dcol + (z % 1 - 0.5) * way.drow
        for way in plan.shape(here).open_sides
    }
    way = max(out, key=out.__getitem__)
    gone = max(out[way], 0)
    steps, queue = {here: gone, here.neighbor(way): 1 - gone}, [here, here.neighbor(way)]
    for cell in queue:
        for beyond in map(cell.neighbor, plan.shape(cell).open_sides):
            if beyond not in steps and steps[cell] < REACH + 1:
                steps[beyond] = steps[cell] + 1
                queue.append(beyond)
    return {cell: math.exp(-0.55 * far) * max(0.0, 1 - far / REACH) for cell, far in steps.items()}


def _at_corner(plan: FloorPlan, levels: dict[Cell, float], cell: Cell, side: Direction) -> float:
    """The mean over the cells that can be reached by going round the corner at that side's left."""
    joined = {cell}
    for ways in (side, side.left, side.opposite), (side.left, side, side.right):
        at = cell
        for way in ways:
            if way not in plan.shape(at).open_sides:
                break
            joined.add(at := at.neighbor(way))
    return sum(levels.get(each, 0.0) for each in joined) / len(joined)
