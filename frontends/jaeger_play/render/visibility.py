"""Which cells can be seen from a place: the only ones that get drawn."""

import math
from collections.abc import Callable

from jaeger_play.gameplay.floor_plan import floor_plan
from jaeger_play.gameplay.pose import Pose, cell_at
from libjaeger import Cell, Direction, Labyrinth

VIEW_DISTANCE = 10


def visible_cells(
    labyrinth: Labyrinth,
    pose: Pose,
    half_angle: float,
    hides: Callable[[Cell, Direction], bool] | None = None,
    reach: int = VIEW_DISTANCE,
) -> list[Cell]:
    """Nearest first. The view's wedge is narrowed by each opening that it passes through.

    `hides` tells whether something blocks the view through an open side.
    """
    plan, start = floor_plan(labyrinth), cell_at(pose.x, pose.z)
    seen = {start: None}
    # Two halves, so that no wedge is as wide as a half turn, even when he looks straight down.
    ring = {(start, 0): (-half_angle, 0.0), (start, 1): (0.0, half_angle)}
    while ring:
        inner, ring = ring, {}
        for (cell, half), (left, right) in inner.items():
            down, across = cell.row - start.row, cell.col - start.col
            for side in plan.shape(cell).open_sides:
                drow, dcol = side.drow, side.dcol
                outward = down * drow + across * dcol >= 0
                if not outward or math.hypot(down + drow, across + dcol) > reach:
                    continue
                x, z = cell.col + 0.5 + dcol / 2, cell.row + 0.5 + drow / 2
                wedge = (left, right)
                # Standing in an archway, he may see anything beyond it.
                if (x - pose.x) * dcol + (z - pose.z) * drow > 0.05:
                    wedge = _narrowed(pose, left, right, x, z, drow / 2, dcol / 2)
                if wedge[0] < wedge[1] and not (hides and hides(cell, side)):
                    beyond = Cell(cell.row + drow, cell.col + dcol)
                    # Wedges that meet in a cell go on as one, or a hall would have thousands.
                    other = ring.get((beyond, half), wedge)
                    ring[beyond, half] = min(wedge[0], other[0]), max(wedge[1], other[1])
                    seen[beyond] = None
    return list(seen)


def _narrowed(
    pose: Pose, left: float, right: float, x: float, z: float, half_x: float, half_z: float
) -> tuple[float, float]:
    # Measured from the wedge's middle, so that the archway's ends cannot wrap round separately.
    middle = (left + right) / 2
    bearing = pose.bearing(x, z)
    through = middle + math.remainder(bearing - pose.yaw - middle, math.tau)
    ends = [
        through + math.remainder(pose.bearing(x + s * half_x, z + s * half_z) - bearing, math.tau)
        for s in (-1, 1)
    ]
    return max(left, min(ends)), min(right, max(ends))
