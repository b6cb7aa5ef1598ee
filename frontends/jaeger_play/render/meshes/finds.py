"""What lies on the floor: coins, beans and mushrooms."""

import math

import numpy as np

from jaeger_play.render.bean_styles import BEAN_COLORS, mark_outline
from jaeger_play.render.camera import Floats
from jaeger_play.render.meshes.parts import ball, vessel
from jaeger_play.render.meshes.solids import banded, ellipsoid, joined, lathed, moved, surface
from jaeger_play.render.meshes.vaults import grid
from jaeger_play.render.textures import uniform
from libjaeger import Color, Rng

GOLD = (1.0, 0.6, 0.1)
MUSHROOM_GLOW = (0.1, 0.85, 0.7)
BIGGEST_PILE = 8
_COIN = 0.034
_THICK = 0.008


def coin(flying: bool = True) -> Floats:
    """With a raised rim and a boss on each face, to catch the light."""
    face = [(0.94, 1.0), (0.8, 1.0), (0.72, 0.5), (0.45, 0.5), (0.3, 1.1), (0, 1.2)]
    back = [(radius, -height) for radius, height in reversed(face)]
    profile = [*back, (1, 0), *face] if flying else [back[-1], (1, 0), *face]
    gold = banded([0.35 + 0.6 * abs(height) for _, height in profile], GOLD)
    glow, sides = (0.45, 20) if flying else (0.05, 12)
    return vessel(np.array(profile) * (_COIN, _THICK / 2), gold, 1.0, glow, sides)


def pile(pieces: int, fine: bool = True) -> Floats:
    """A stack for each piece, and some coins astray, so that a richer pile is plainly bigger."""
    rng, one, coins = Rng(pieces), coin(flying=False), []
    rim = one[: 3 * 12 * 6]  # Its first three bands: no more shows of a coin under another.
    for stack in range(pieces):
        angle, out = stack * 2.4, 0.052 * math.sqrt(stack)
        x, z = out * math.cos(angle), out * math.sin(angle)
        height = max(2, 4 + pieces - 2 * stack)
        if not fine:
            profile = [(_COIN, 0), (_COIN, height * _THICK), (0, height * _THICK)]
            coins.append(moved(vessel(profile, np.multiply(GOLD, 0.7), 1, 0.05, 6), (x, 0, z)))
            continue
        for level in range(height):
            dx, dz = (uniform(rng, 2) - 0.5) * 0.011
            at = x + dx, (level + 0.5) * _THICK, z + dz
            coins.append(moved(one if level == height - 1 else rim, at))
    for stray in range(2 + pieces // 2 if fine else 0):
        angle, out = stray * 2.1 + 1, 0.05 + 0.045 * math.sqrt(pieces)
        at = out * math.cos(angle), 0.006, out * math.sin(angle)
        coins.append(moved(one, at, angle, roll=-0.12))
    return joined(*coins)


def bean(color: Color) -> Floats:
    """Kidney-shaped, and about a unit long."""
    points = ellipsoid((0, 0, 0), (0.24, 0.5, 0.23), 16)
    points[..., ::2] *= 1 + 1.5 * points[..., 1:2] ** 2
    points[..., 0] += 0.1 * np.cos(points[..., 1] * 6.0)
    linear = (np.array(BEAN_COLORS[color]) / 255) ** 2.4
    return moved(surface(points, linear, 0.5, 0.12), roll=math.pi / 2)


def dropped_bean(color: Color) -> Floats:
    """The bean, ringed by its mark in spilt sugar, which shows from several cells away."""
    x, y = np.transpose([*mark_outline(color), mark_outline(color)[0]])
    rings = [grid(x * size, 0.004, -y * size) for size in (0.165, 0.135)]
    sugar = (np.array(BEAN_COLORS[color]) / 255 * 0.8 + 0.2) ** 2
    return joined(
        moved(bean(color), (0, 0.03, 0), math.pi / 4, 0.125), surface(rings, sugar * 0.6, 0, 0.5)
    )


def mushrooms(fine: bool = True) -> Floats:
    """Good or bad, they look alike: a tall one and two little ones."""
    sides = 16 if fine else 6
    stem = lathed([(0.2, 0), (0.13, 0.15), (0.1, 0.55), (0.12, 0.9)], 8 if fine else 4)
    gills = lathed([(0.1, 0.84), (0.3, 0.8), (0.52, 0.76)], sides)
    angle = np.linspace(0, np.pi / 2, 6)
    cap = lathed(np.stack([0.52 * np.cos(angle), 0.76 + 0.42 * np.sin(angle)], -1), sides)
    parts = [
        surface(stem, banded(np.linspace(0.15, 0.7, 4), (0.55, 0.9, 0.8)), 0, 0.6),
        surface(gills, (0.6, 1, 0.9), 0, 1.2),
        surface(cap, banded(np.geomspace(0.8, 0.07, 6), MUSHROOM_GLOW), 0.06, 0.9),
    ]
    for spot in range(9 if fine else 0):
        turn, up = spot * 2.4, 0.25 + 0.13 * spot
        out = 0.49 * math.cos(up)
        at = out * math.cos(turn), 0.76 + 0.39 * math.sin(up), out * math.sin(turn)
        parts.append(ball(at, 0.065, (0.75, 1, 0.95), 0, 1.6, 6))
    one = joined(*parts)
    return joined(
        moved(one, size=0.15, roll=0.08),
        moved(one, (0.075, 0, 0.03), 1, 0.085, -0.35),
        moved(one, (-0.05, 0, 0.06), 0.3, 0.06, 0.4),
    )
