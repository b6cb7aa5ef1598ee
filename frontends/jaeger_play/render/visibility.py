"""Which cells can be seen from a place: the only ones that get drawn."""

import math
from collections import deque

from jaeger_play.gameplay.pose import Pose, cell_at
from libjaeger import Cell, Labyrinth

VIEW_DISTANCE = 10


def visible_cells(labyrinth: Labyrinth, pose: Pose, half_angle: float) -> list[Cell]:
    """Nearest first. The view's wedge is narrowed by each archway that it passes through."""
    start = cell_at(pose.x, pose.z)
    seen = {start: None}
    # Two halves, so that no wedge is as wide as a half turn, even when he looks straight down.
    queue = deque([(start, -half_angle, 0.0), (start, 0.0, half_angle)])
    while queue:
        cell, left, right = queue.popleft()
        for side in labyrinth.tile(cell).sides:
            beyond = cell.neighbor(side)
            if not start.distance(cell) < start.distance(beyond) <= VIEW_DISTANCE:
                continue
            x, z = cell.col + 0.5 + side.dcol / 2, cell.row + 0.5 + side.drow / 2
            wedge = (left, right)
            if _depth(pose, x, z, side.dcol, side.drow) > 0.05:
                wedge = _narrowed(pose, left, right, x, z, side.drow / 2, side.dcol / 2)
            if wedge[0] < wedge[1]:
                seen[beyond] = None
                queue.append((beyond, *wedge))
    return list(seen)


def _depth(pose: Pose, x: float, z: float, east: int, south: int) -> float:
    """How far the eye is from an archway's plane. Standing in it, he may see anything beyond."""
    return (x - pose.x) * east + (z - pose.z) * south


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
