"""Matrices. The scene is drawn about the corner of Hedi's cell, where 32-bit floats are exact."""

import math
from typing import TypeAlias

import attrs
import numpy as np
from numpy.typing import NDArray

from jaeger_play.gameplay.pose import EYE_HEIGHT, RESTING_PITCH, Pose

Floats: TypeAlias = NDArray[np.float32]

_NEAR, _FAR = 0.02, 16.0


@attrs.frozen
class Lens:
    """`field_of_view` is in degrees across a 16:9 picture; a wider window sees more."""

    field_of_view: float = 95.0
    brightness: float = 1.0
    head_bob: bool = False
    steady: bool = False  # No flicker and no shaking.


def axes(yaw: float, pitch: float) -> Floats:
    """Rows: right, up and forward."""
    sin, cos, rise, level = math.sin(yaw), math.cos(yaw), math.sin(pitch), math.cos(pitch)
    rows = [[cos, 0, sin], [-sin * rise, level, cos * rise], [sin * level, rise, -cos * level]]
    return np.array(rows, np.float32)


class Camera:
    """A `framed` one sees wider, and looks down by shifting its picture, so walls stay upright."""

    def __init__(
        self,
        pose: Pose,
        lens: Lens,
        aspect: float,
        walked: float = 0.0,
        rise: float = 0.0,
        framed: bool = False,
    ) -> None:
        self.pose = pose
        self._origin = math.floor(pose.x), math.floor(pose.z)
        bob = 0.011 * math.sin(walked * math.tau) if lens.head_bob else 0.0
        self.eye = np.array(self.local(pose.x, EYE_HEIGHT + rise + bob, pose.z), np.float32)
        shift, zoom = (RESTING_PITCH, 1.2) if framed else (0.0, 1.0)
        self.axes = axes(pose.yaw, pose.pitch - shift)
        tall = math.tan(math.radians(lens.field_of_view) / 2) * 9 / 16 * zoom
        wide = min(tall * aspect, 3.0)  # Any wider, and the picture's corners would enter walls.
        tall = wide / aspect
        view = np.hstack([self.axes, -(self.axes @ self.eye)[:, None]])
        depth = view[2] * (_FAR + _NEAR) / (_FAR - _NEAR)
        depth[3] -= 2 * _FAR * _NEAR / (_FAR - _NEAR)
        view[1] -= shift * view[2]
        self.matrix = np.array([view[0] / wide, view[1] / tall, depth, view[2]], np.float32)
        # Seen from above, a pitched view spreads wider than a level one.
        reach = math.cos(pose.pitch) - tall * abs(math.sin(pose.pitch))
        self.half_angle = math.atan2(wide, reach) + 0.02 if reach > 0 else math.pi

    def local(self, x: float, y: float, z: float) -> tuple[float, float, float]:
        return x - self._origin[0], y, z - self._origin[1]


def pitched(angle: float, at: tuple[float, float, float] = (0, 0, 0)) -> Floats:
    """Tipped so that its top comes south, then moved."""
    sin, cos = math.sin(angle), math.cos(angle)
    rows = [[1, 0, 0, at[0]], [0, cos, -sin, at[1]], [0, sin, cos, at[2]], [0, 0, 0, 1]]
    return np.array(rows, np.float32)


def stretched(wide: float, tall: float, deep: float = 1.0) -> Floats:
    return np.diag(np.array([wide, tall, deep, 1], np.float32))


def placement(
    at: tuple[float, float, float], yaw: float = 0.0, size: float = 1.0, roll: float = 0.0
) -> Floats:
    """For a model built facing north: rolled about its nose, turned, then moved."""
    sin, cos = math.sin(yaw) * size, math.cos(yaw) * size
    lean, upright = math.sin(roll), math.cos(roll)
    rows = [
        [cos * upright, -cos * lean, -sin, at[0]],
        [size * lean, size * upright, 0, at[1]],
        [sin * upright, -sin * lean, cos, at[2]],
        [0, 0, 0, 1],
    ]
    return np.array(rows, np.float32)
