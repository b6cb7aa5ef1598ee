"""Where the eye is. A cell is one unit: x runs east, z south and y up.

Yaw is in radians, clockwise from north; a positive pitch looks up.
"""

import math

import attrs

from libjaeger import Cell, Direction, Hedi

SPEED = 2.5  # Cells a second.
EYE_HEIGHT = 0.46
RESTING_PITCH = -0.1  # What matters lies on the floor.
MAX_PITCH = 1.35


def yaw_of(direction: Direction) -> float:
    return math.atan2(direction.dcol, -direction.drow)


def turn_between(start: float, goal: float) -> float:
    """The shorter turn from one yaw to another, positive to the right."""
    return math.remainder(goal - start, math.tau)


def centre(cell: Cell) -> tuple[float, float]:
    return cell.col + 0.5, cell.row + 0.5


def cell_at(x: float, z: float) -> Cell:
    return Cell(math.floor(z), math.floor(x))


def easing(rate: float, seconds: float) -> float:
    """The share of a gap to close in this frame, so that easing looks alike at any frame rate."""
    return 1 - math.exp(-rate * seconds)


@attrs.define
class Pose:
    x: float
    z: float
    yaw: float
    pitch: float = RESTING_PITCH

    @classmethod
    def of(cls, hedi: Hedi) -> "Pose":
        return cls(*centre(hedi.cell), yaw_of(hedi.facing))

    def ahead(self, forward: float, right: float = 0.0) -> tuple[float, float]:
        """The point so far in front and so far to the right."""
        sin, cos = math.sin(self.yaw), math.cos(self.yaw)
        return self.x + forward * sin + right * cos, self.z - forward * cos + right * sin

    def bearing(self, x: float, z: float) -> float:
        """The yaw that looks at a point."""
        return math.atan2(x - self.x, self.z - z)

    def distance(self, x: float, z: float) -> float:
        return math.hypot(x - self.x, z - self.z)

    def turn(self, right: float, up: float) -> None:
        self.yaw = math.remainder(self.yaw + right, math.tau)
        self.pitch = max(-MAX_PITCH, min(MAX_PITCH, self.pitch + up))

    def ease_towards(self, yaw: float, pitch: float, share: float) -> None:
        self.turn(turn_between(self.yaw, yaw) * share, (pitch - self.pitch) * share)
