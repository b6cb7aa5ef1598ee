"""How a dark level is lit: a coarse map of light, in which walls cast shadows."""

import functools
import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from jaeger_play.render.top.ground import OPEN, Octets
from jaeger_play.skin.picture import Ink

WARM = 255, 238, 200
SAMPLES = 4  # To a cell. The first lies on its edge.


class Shine(NamedTuple):
    """Its `reach` is in cells. With a `yaw` it is a beam."""

    x: float
    z: float
    ink: Ink
    reach: float
    yaw: float | None = None


@functools.cache
def _rays(radius: int) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """Down and across: the samples passed on the way from a square's middle to each of its own."""
    along = np.linspace(0, 1, radius + 2)[:, None, None, None]
    square = np.mgrid[-radius : radius + 1, -radius : radius + 1]
    down, across = np.rint(along * square).astype(np.intp).swapaxes(0, 1) + radius
    return down, across


def gloom(grid: Octets, daylight: float, lamps: list[Shine]) -> Octets:
    """A veil for a part of the grid, from whose corner the lamps are measured.

    It darkens by its alpha and adds a tinge, since a software renderer is slow to multiply colours.
    """
    rows, cols = (np.arange(side // 2 * SAMPLES + 1) for side in grid.shape)
    solid = grid[np.ix_(*(it // SAMPLES * 2 + (it % SAMPLES > 0) for it in (rows, cols)))] != OPEN
    rim = math.ceil(SAMPLES * max((lamp.reach for lamp in lamps), default=0)) + 1
    solid = np.pad(solid, rim)
    light = np.full((*solid.shape, 3), math.sqrt(daylight))
    for lamp in lamps:
        radius = math.ceil(SAMPLES * lamp.reach)
        row, col = round(lamp.z * SAMPLES), round(lamp.x * SAMPLES)
        if not (0 <= row < len(rows) and 0 <= col < len(cols)):
            continue
        square = tuple(slice(at + rim - radius, at + rim + radius + 1) for at in (row, col))
        passed = solid[square][_rays(radius)]
        # A wall's top is lit, and what lies behind it is not.
        seen = ~(passed[:-1] & ~passed[1:]).any(axis=0) | passed[0]
        seen = seen * (1 - passed.mean(axis=0) * lamp.reach / 2.5).clip(0)
        south, east = np.ogrid[-radius : radius + 1, -radius : radius + 1]
        south, east = (south + row) / SAMPLES - lamp.z, (east + col) / SAMPLES - lamp.x
        far = np.hypot(east, south) + 1e-6
        power = 1.3 * seen * (1 - far / lamp.reach).clip(0)
        if lamp.yaw is not None:
            aim = (east * math.sin(lamp.yaw) - south * math.cos(lamp.yaw)) / far
            power *= ((aim - 0.7) * 5).clip(0, 1)
        light[square] += power[..., None] * lamp.ink / 255
    light = light[rim:-rim, rim:-rim]
    most, least = light.max(axis=2, keepdims=True), light.min(axis=2, keepdims=True)
    tinge = 0.13 * (light - least) / np.maximum(most, 1)
    return np.asarray(255 * np.dstack([tinge, 1 - ((most + least) / 2).clip(0, 1)]), np.uint8)
