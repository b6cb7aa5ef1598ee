"""Pictures that lie on the floor or on a side of their cell."""

import math

from jaeger_play.gameplay.pose import yaw_of
from jaeger_play.render.camera import Floats, pitched, placement, stretched
from jaeger_play.render.scene import Scene
from libjaeger import Cell, Direction

_PROUD = 0.004  # Of what it is on.


def on_floor(scene: Scene, x: float, z: float, size: float, layer: int = 0) -> Floats:
    """A card's placement, with its top to the north."""
    at = scene.camera.local(x, _PROUD + 0.0005 * layer, z + size / 2)
    return pitched(-math.pi / 2, at) @ stretched(size, size)


def on_side(
    scene: Scene, cell: Cell, side: Direction, size: float, up: float, out: float
) -> Floats:
    """A card's placement, facing into the cell, with its foot so far up and out from the centre."""
    return placement(scene.towards(cell, side, out - _PROUD, up), yaw_of(side)) @ stretched(
        size, size
    )
