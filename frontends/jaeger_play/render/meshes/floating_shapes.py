"""The shapes of Looks that float. Each is round the origin, and a quarter of a cell tall."""

import math

import numpy as np

from jaeger_play.render.camera import Floats
from jaeger_play.render.meshes.parts import ball, box, hoop, plate, star, vessel
from jaeger_play.render.meshes.solids import METAL, banded, dyed, faceted, joined, moved, surface
from jaeger_play.render.meshes.vaults import grid


def key() -> Floats:
    gold = dyed(), METAL
    lobe = hoop(0.024, 0.007, *gold)
    lobes = [moved(lobe, (x, y, 0)) for x, y in ((0, 0.105), (-0.027, 0.065), (0.027, 0.065))]
    shank = [
        (0, -0.13),
        (0.009, -0.125),
        (0.008, 0.015),
        (0.017, 0.025),
        (0.008, 0.035),
        (0.008, 0.06),
    ]
    bit = (
        box((0.015, -0.088, 0), (0.012, 0.028, 0.005), *gold),
        box((0.038, -0.108, 0), (0.014, 0.008, 0.005), *gold),
        box((0.038, -0.07, 0), (0.014, 0.01, 0.005), *gold),
    )
    return moved(joined(*lobes, vessel(shank, *gold, sides=8), *bit), roll=-0.3)


def orb() -> Floats:
    return ball((0, 0, 0), 0.1, dyed(), 0.6, sides=18)


def gem() -> Floats:
    profile = [(0, -0.11), (0.105, 0.03), (0.105, 0.04), (0.06, 0.095), (0, 0.095)]
    stone = faceted(vessel(profile, dyed(), 0.8, sides=8))
    stone[:, 6:9] *= (0.45 + np.arange(len(stone)) // 3 * 0.37 % 0.7)[:, None]
    return stone


def coin() -> Floats:
    face = [(0.1, 0.012), (0.085, 0.012), (0.08, 0.005), (0, 0.005)]
    shade = banded([0.5, 0.5, 1, 1, 1, 1, 0.5, 0.5], dyed())
    disc = vessel([*((radius, -up) for radius, up in face[::-1]), *face], shade, METAL, sides=20)
    return joined(
        moved(faceted(disc), pitch=math.pi / 2), plate(star(5, 0.062, 0.027), 0.026, dyed(), METAL)
    )


def heart() -> Floats:
    turn, out = np.linspace(0, math.tau, 33)[None], np.linspace(0, math.pi, 9)[:, None]
    x = -0.105 * np.sin(turn) ** 3
    y = sum(size * np.cos(n * turn) for n, size in enumerate((0.085, -0.033, -0.013, -0.006), 1))
    return surface(grid(x * np.sin(out), y * np.sin(out) + 0.01, -0.05 * np.cos(out)), dyed(), 0.5)


def potion() -> Floats:
    brew = [(0, -0.115), (0.05, -0.108), (0.08, -0.07), (0.085, -0.035), (0.07, 0.005)]
    glass = [
        (0.07, 0.005),
        (0.042, 0.032),
        (0.022, 0.046),
        (0.021, 0.085),
        (0.031, 0.092),
        (0.02, 0.098),
    ]
    cork = [(0.018, 0.09), (0.023, 0.125), (0, 0.126)]
    return joined(
        vessel(brew, dyed(), 0.7, sides=16),
        vessel(glass, (0.25, 0.33, 0.38), 0.8, sides=16),
        vessel(cork, (0.4, 0.22, 0.1)),
    )


def marker() -> Floats:
    diamond = faceted(vessel([(0, -0.12), (0.062, 0), (0, 0.12)], dyed(), 0.4, sides=4))
    return joined(diamond, moved(hoop(0.092, 0.005, dyed(), METAL), roll=0.25, pitch=math.pi / 2))
