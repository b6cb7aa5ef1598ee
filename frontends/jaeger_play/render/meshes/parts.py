"""Ready-made solids, from which furniture is put together. Flat ones face south."""

import functools
import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from jaeger_play.render.camera import Floats
from jaeger_play.render.meshes.solids import (
    Rgb,
    banded,
    ellipsoid,
    faceted,
    joined,
    lathed,
    mirrored,
    moved,
    surface,
    tube,
)

_WAX = (0.8, 0.7, 0.5)


def plate(
    outline: ArrayLike, thick: float, color: ArrayLike, gloss: float = 0, glow: float = 0
) -> Floats:
    """An anticlockwise outline of (x, y), every point of which its middle can see."""
    points = np.asarray(outline, np.float32)
    middle, points = points.mean(axis=0), np.concatenate([points, points[:1]])
    rows = [(middle, -thick / 2), (points, -thick / 2), (points, thick / 2), (middle, thick / 2)]
    grid = [np.column_stack([xy + 0 * points, np.full(len(points), z)]) for xy, z in rows]
    return faceted(surface(grid, color, gloss, glow))


@functools.cache
def _cube() -> Floats:
    corners = [[(-1, -1, 1), (1, -1, 1)], [(-1, 1, 1), (1, 1, 1)]]
    face, quarter = surface(corners, (1, 1, 1)), math.pi / 2
    sides = [moved(face, yaw=turn * quarter) for turn in range(4)]
    return joined(*sides, moved(face, pitch=quarter), moved(face, pitch=-quarter))


def box(
    at: ArrayLike, radii: ArrayLike, color: ArrayLike, gloss: float = 0, glow: float = 0
) -> Floats:
    cube = _cube().copy()
    cube[:, :3] = cube[:, :3] * np.asarray(radii) + np.asarray(at)
    cube[:, 6:9], cube[:, 9:] = np.asarray(color), (gloss, glow)
    return cube


def ball(
    at: ArrayLike,
    radii: ArrayLike,
    color: ArrayLike,
    gloss: float = 0,
    glow: float = 0,
    sides: int = 9,
) -> Floats:
    return surface(ellipsoid(at, radii, sides), color, gloss, glow)


def rod(
    start: Rgb, end: Rgb, radius: float, color: ArrayLike, gloss: float = 0, glow: float = 0
) -> Floats:
    return surface(tube([(*start, radius), (*end, radius)], 5, 0), color, gloss, glow)


def limb(
    knots: Sequence[Sequence[float]],
    color: ArrayLike,
    gloss: float = 0,
    glow: float = 0,
    sides: int = 6,
) -> Floats:
    """A smooth curve through (x, y, z, radius) knots."""
    return surface(tube(knots, sides, 1), color, gloss, glow)


def vessel(
    profile: ArrayLike, color: ArrayLike, gloss: float = 0, glow: float = 0, sides: int = 12
) -> Floats:
    """Points of (radius, height), from the bottom up, turned on a lathe."""
    return surface(lathed(profile, sides), color, gloss, glow)


def hoop(
    radius: float,
    thick: float,
    color: ArrayLike,
    gloss: float = 0,
    glow: float = 0,
    sides: int = 16,
) -> Floats:
    """Upright, about the origin."""
    round_it = np.linspace(0, math.tau, 4 if thick < 0.0055 else 6) + math.pi / 2
    profile = np.stack([radius + thick * np.cos(round_it), thick * np.sin(round_it)], axis=-1)
    return moved(vessel(profile, color, gloss, glow, sides), pitch=math.pi / 2)


def star(points: int, outer: float, inner: float) -> list[tuple[float, float]]:
    """An outline with a point at the top. With equal radii it is a disc."""
    turns = [
        (index * math.pi / points, inner if index % 2 else outer) for index in range(2 * points)
    ]
    return [(-radius * math.sin(turn), radius * math.cos(turn)) for turn, radius in turns]


def candle(wick: Rgb, height: float) -> Floats:
    """It hangs from its wick, where a flame is put."""
    profile = [(0.015, -height), (0.0105, 0.012 - height), (0.01, -0.018), (0, -0.017)]
    return moved(vessel(profile, banded([0.25, 0.35, 1, 1], _WAX), 0, 0.12, 6), wick)


def around(solid: Floats, count: int, start: float = 0.0) -> Floats:
    """Copies, evenly turned about the vertical."""
    return joined(*(moved(solid, yaw=start + turn * math.tau / count) for turn in range(count)))


def paired(solid: Floats) -> Floats:
    return joined(solid, mirrored(solid))
