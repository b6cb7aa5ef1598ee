"""Landmarks for a crossroads: each hangs above Hedi's head, over a star in the floor."""

import math

import numpy as np

from jaeger_play.render.camera import Floats
from jaeger_play.render.meshes.parts import (
    around,
    ball,
    candle,
    hoop,
    limb,
    plate,
    rod,
    star,
    vessel,
)
from jaeger_play.render.meshes.solids import (
    BRASS,
    IRON,
    METAL,
    banded,
    dyed,
    faceted,
    joined,
    moved,
)
from jaeger_play.render.meshes.vaults import grid

WICKS = tuple(
    (0.13 * math.cos(turn), 0.68, 0.13 * math.sin(turn)) for turn in np.linspace(0, math.tau, 6)[1:]
)


def _hung(*parts: Floats, top: float) -> Floats:
    return joined(*parts, rod((0, top, 0), (0, 1.0, 0), 0.005, IRON, 0.4))


def inlay() -> Floats:
    rings = (hoop(radius, 0.004, BRASS, METAL, sides=24) for radius in (0.26, 0.235))
    rays = plate(star(8, 0.23, 0.08), 0.006, dyed(0.3), 0.2)
    return moved(
        joined(rays, plate(star(12, 0.26, 0.26), 0.003, (0.03, 0.03, 0.035)), *rings),
        pitch=-math.pi / 2,
    )


def chandelier() -> Floats:
    stays = [rod((x, 0.61, z), (0, 0.78, 0), 0.003, IRON, 0.4) for x, _, z in WICKS]
    wheel = moved(hoop(0.13, 0.011, BRASS, METAL), (0, 0.605, 0), pitch=math.pi / 2)
    return _hung(wheel, *stays, *(candle(wick, 0.07) for wick in WICKS), top=0.78)


def birdcage() -> Floats:
    knots = (0.08, 0.56, 0, 0.003), (0.08, 0.72, 0, 0.003), (0, 0.77, 0, 0.003)
    wire = limb(knots, BRASS, METAL, 0.1, sides=4)
    bird = joined(
        ball((0, 0.625, 0), (0.036, 0.028, 0.026), dyed()),
        ball((0.028, 0.66, 0), 0.019, dyed()),
        limb([(-0.02, 0.625, 0, 0.015), (-0.07, 0.6, 0, 0.003)], dyed()),
        limb([(0.04, 0.66, 0, 0.007), (0.065, 0.656, 0, 0.001)], BRASS, 0, 1),
    )
    tray = moved(hoop(0.08, 0.008, BRASS, METAL, 0.1), (0, 0.56, 0), pitch=math.pi / 2)
    return _hung(around(wire, 12), moved(bird, yaw=0.8), tray, top=0.76)


def moon() -> Floats:
    turns, fat = np.linspace(1.1, 5.4, 11), 0.036 * np.sin(np.linspace(0, math.pi, 11))
    knots = grid(0.095 * np.cos(turns), 0.66 + 0.095 * np.sin(turns), 0, 0.001 + fat).tolist()
    return _hung(moved(limb(knots, dyed(), 0.3, sides=8), yaw=math.pi / 4), top=0.75)


def star_lamp() -> Floats:
    ray = faceted(vessel([(0.036, 0.025), (0, 0.115)], banded([1, 0.3], dyed()), 0.4, sides=4))
    rays = [
        around(moved(ray, roll=tilt), count, tilt)
        for tilt, count in ((0, 1), (1.1, 5), (2.05, 5), (math.pi, 1))
    ]
    return _hung(moved(joined(*rays), (0, 0.665, 0)), top=0.76)
