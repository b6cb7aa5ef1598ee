"""What was left on the walls, and what has grown or fallen since. All on the north side."""

import numpy as np

from jaeger_play.render.camera import Floats
from jaeger_play.render.meshes.cat import head
from jaeger_play.render.meshes.door import iron_ring
from jaeger_play.render.meshes.parts import ball, limb, vessel
from jaeger_play.render.meshes.solids import ellipsoid, faceted, joined, moved, surface
from jaeger_play.render.meshes.vaults import WALL, carved
from jaeger_play.render.textures import uniform
from libjaeger import Rng

_STONE = (1.0, 1.0, 1.0)


def cat_bust() -> Floats:
    """A cat's head, on a bracket."""
    shadow = (0.06, 0.06, 0.06)
    eyes = [
        ball((x, 0.008, -0.078), (0.022, 0.011, 0.008), shadow, sides=8) for x in (-0.042, 0.042)
    ]
    muzzle = [
        ball((x, -0.035, -0.07), (0.024, 0.02, 0.022), _STONE, sides=8) for x in (-0.017, 0.017)
    ]
    nose = ball((0, -0.018, -0.088), (0.011, 0.007, 0.007), shadow, sides=6)
    chest = ball((0, -0.13, 0.02), (0.075, 0.1, 0.06), (0.8, 0.8, 0.8), sides=12)
    profile = [(0, -0.33), (0.05, -0.3), (0.07, -0.23), (0.115, -0.2), (0.115, -0.17), (0, -0.17)]
    bracket = faceted(vessel(profile, (0.7, 0.7, 0.7), sides=8))
    bust = joined(head(12), *eyes, *muzzle, nose, chest, bracket)
    return carved(moved(bust, (0, 0.54, -WALL + 0.03), np.pi, 0.72), 0.65)


def rubble(pale: float = 0.65) -> Floats:
    rng, stones = Rng(3), []
    for index in range(9):
        along, out, turn = uniform(rng, 3)
        size = 0.058 * 0.84**index
        points = ellipsoid((0, 0, 0), (1.3, 0.75, 1), 6)
        points[1:-1, 1:-1] *= 0.8 + 0.4 * uniform(rng, 3, 5, 1)
        at = (along - 0.5) * 0.5, size * 0.4, -WALL + 0.03 + out * 0.014 * index
        stones.append(moved(surface(points, (0.75, 0.72, 0.68)), at, turn * 6, size, turn - 0.5))
    return carved(faceted(joined(*stones)), pale)


def roots() -> Floats:
    rng, strands = Rng(8), []
    for strand in range(9):
        x, length = (strand - 4) * 0.055, 0.25 + 0.45 * uniform(rng, 1)[0]
        wander = np.cumsum(uniform(rng, 7) - 0.5) * 0.06
        knots = [
            (x + wander[k], 0.86 - length * k / 6, -WALL + 0.008, 0.011 * (1 - k / 6.2))
            for k in range(7)
        ]
        strands.append(limb(knots, (0.13, 0.085, 0.04), 0.03, sides=4))
    return joined(*strands)


def chain() -> Floats:
    links = [
        moved(iron_ring(0.017), (0.1, 0.6 - 0.025 * link, -WALL + 0.018), 0.3 + link % 2 * 1.3)
        for link in range(9)
    ]
    rings = [
        moved(iron_ring(size), (0.1, y, -WALL + 0.012))
        for size, y in ((0.025, 0.63), (0.042, 0.35))
    ]
    return joined(*links, *rings)
