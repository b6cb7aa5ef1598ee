"""The things that lie about, and the door's ironwork."""

import math

import numpy as np

from jaeger_play.render.bean_styles import BEAN_COLORS, mark_outline
from jaeger_play.render.camera import Floats
from jaeger_play.render.meshes.parts import box
from jaeger_play.render.meshes.solids import (
    IRON,
    ellipsoid,
    joined,
    lathed,
    moved,
    surface,
    triangles,
    tube,
)
from jaeger_play.render.meshes.vaults import WALL, arch, grid
from jaeger_play.render.textures import uniform
from libjaeger import Color, Rng

GOLD = (1.0, 0.6, 0.1)
MUSHROOM_GLOW = (0.1, 0.85, 0.7)
DAYLIGHT = (1.0, 0.86, 0.6)
BIGGEST_PILE = 8
_COIN = 0.034
_THICK = 0.008


def coin(flying: bool = True) -> Floats:
    """With a raised rim and a boss on each face, to catch the light."""
    face = [(0.94, 1.0), (0.8, 1.0), (0.72, 0.5), (0.45, 0.5), (0.3, 1.1), (0, 1.2)]
    back = [(radius, -height) for radius, height in reversed(face)]
    profile = [*back, (1, 0), *face] if flying else [back[-1], (1, 0), *face]
    shade = np.array([0.35 + 0.6 * abs(height) for _, height in profile])[:, None, None]
    return surface(
        lathed(np.array(profile) * (_COIN, _THICK / 2), 20 if flying else 12),
        shade * GOLD,
        1.0,
        0.45 if flying else 0.05,
    )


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
            coins.append(
                moved(surface(lathed(profile, 6), np.multiply(GOLD, 0.7), 1, 0.05), (x, 0, z))
            )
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
    points[..., 0] *= 1 + 1.5 * points[..., 1] ** 2
    points[..., 2] *= 1 + 1.5 * points[..., 1] ** 2
    points[..., 0] += 0.1 * np.cos(points[..., 1] * 6.0)
    linear = (np.array(BEAN_COLORS[color]) / 255) ** 2.4
    return moved(surface(points, linear, 0.5, 0.12), roll=math.pi / 2)


def dropped_bean(color: Color) -> Floats:
    """The bean, ringed by its mark in spilt sugar, which shows from several cells away."""
    outline = np.array([*mark_outline(color), mark_outline(color)[0]])
    rings = [
        np.stack([outline[:, 0] * size, np.full(len(outline), 0.004), -outline[:, 1] * size], -1)
        for size in (0.165, 0.135)
    ]
    sugar = (np.array(BEAN_COLORS[color]) / 255 * 0.8 + 0.2) ** 2
    return joined(
        moved(bean(color), (0, 0.03, 0), math.pi / 4, 0.125), surface(rings, sugar * 0.6, 0, 0.5)
    )


def mushrooms(fine: bool = True) -> Floats:
    """One mesh, good or bad (M1): a tall one and two little ones."""
    sides = 16 if fine else 6
    stem = lathed([(0.2, 0), (0.13, 0.15), (0.1, 0.55), (0.12, 0.9)], 8 if fine else 4)
    gills = lathed([(0.1, 0.84), (0.3, 0.8), (0.52, 0.76)], sides)
    angle = np.linspace(0, np.pi / 2, 6)
    cap = lathed(np.stack([0.52 * np.cos(angle), 0.76 + 0.42 * np.sin(angle)], -1), sides)
    glow = np.array(MUSHROOM_GLOW)
    parts = [
        surface(stem, np.linspace(0.15, 0.7, 4)[:, None, None] * (0.55, 0.9, 0.8), 0, 0.6),
        surface(gills, (0.6, 1, 0.9), 0, 1.2),
        surface(cap, np.geomspace(0.8, 0.07, 6)[:, None, None] * glow, 0.06, 0.9),
    ]
    for spot in range(9 if fine else 0):
        turn, up = spot * 2.4, 0.25 + 0.13 * spot
        out = 0.49 * math.cos(up)
        at = out * math.cos(turn), 0.76 + 0.39 * math.sin(up), out * math.sin(turn)
        parts.append(surface(ellipsoid(at, (0.065,) * 3, 6), (0.75, 1, 0.95), 0, 1.6))
    one = joined(*parts)
    return joined(
        moved(one, size=0.15, roll=0.08),
        moved(one, (0.075, 0, 0.03), 1, 0.085, -0.35),
        moved(one, (-0.05, 0, 0.06), 0.3, 0.06, 0.4),
    )


def iron_ring(radius: float) -> Floats:
    """Upright, facing south."""
    angles = np.linspace(0, 2 * np.pi, 9 if radius < 0.03 else 21)
    knots = [(radius * math.cos(a), radius * math.sin(a), 0, radius * 0.2) for a in angles]
    return surface(tube(knots, 5, 0), IRON, 0.35)


def door_fittings() -> Floats:
    """On the north side: a barred light, straps and a handle."""
    front = -WALL + 0.02
    angle = np.linspace(0, 2 * np.pi, 21)
    rim = np.stack([0.085 * np.cos(angle), 0.65 + 0.085 * np.sin(angle), 0 * angle + front], -1)
    parts = [
        surface([rim, np.broadcast_to((0, 0.65, front), rim.shape)], (0.85, 0.9, 1), 0, 4),
        moved(iron_ring(0.09), (0, 0.65, front)),
        moved(iron_ring(0.036), (0.22, 0.33, front + 0.01)),
    ]
    for bar in ((-0.09, 0.65, 0.09, 0.65), (0, 0.56, 0, 0.74)):
        ends = [(*bar[:2], front + 0.004, 0.008), (*bar[2:], front + 0.004, 0.008)]
        parts.append(surface(tube(ends, 5, 0), IRON, 0.3))
    for height in (0.16, 0.47):
        strap = [[(x, height + up, front) for x in (-0.33, 0.3)] for up in (-0.02, 0.02)]
        parts.append(surface(strap, IRON, 0.1))
        parts += [
            surface(ellipsoid((x, height, front), (0.009,) * 3, 6), (0.2, 0.18, 0.15), 0.5)
            for x in np.linspace(-0.28, 0.26, 6)
        ]
    return joined(*parts)


def door_gap() -> Floats:
    """The day behind the door, which shows round its edge."""
    x, y = (line[2:-2] for line in arch())
    return surface(grid(x, [0 * y, y], -WALL + 0.008), DAYLIGHT, 0, 2.2)


def outdoors() -> Floats:
    """What the open door shows: steps up to a green hill, under the morning sky."""
    heights = np.array([-0.1, 0.45, 0.8, 1.3, 2.6])[:, None]
    sky = [(1, 0.8, 0.45), (1, 0.85, 0.55), (0.7, 0.72, 0.66), (0.25, 0.45, 0.8), (0.1, 0.25, 0.7)]
    parts = [surface(grid([-3, 3], heights, -2.2), np.array(sky)[:, None], 0, 2.4)]
    x = np.linspace(-3, 3, 41)
    for z, high, green in (-2.1, 0.56, (0.3, 0.42, 0.2)), (-1.9, 0.42, (0.13, 0.3, 0.04)):
        brow = high + 0.07 * np.sin(x * 3 + z * 9) + 0.02 * np.sin(x * 8)
        parts.append(surface(grid(x, [0 * x, brow], z), green, 0, 1.2))
    for step in range(7):
        shade = np.multiply((0.9, 0.6, 0.28), 0.25 + step * 0.16)
        at = 0, step * 0.045 - 0.1, -0.75 - step * 0.17
        parts.append(box(at, (2.5, 0.1, 0.25), shade, 0, 0.9))
    return joined(*parts)


def daylight() -> Floats:
    """Sheets of light from the gap round the door: position, place along the gap, strength."""
    x, y = arch(inset=0.008)
    x, y = np.append(x, x[0]), np.append(y, 0) + 0.006  # And back along the sill.
    along = np.concatenate([[0], np.cumsum(np.hypot(np.diff(x), np.diff(y)))])
    gap = np.stack([x, y, np.full_like(x, -WALL + 0.022), along, np.full_like(x, 0.8)], -1)
    bloom = gap * (0.84, 0.86, 1, 1, 0) + (0, 0.055, 0, 0, 0)
    spill = gap * (0.97, 0.78, 1, 1, 0) + (0, 0.002, 0.6, 0, 0)
    sheets = [bloom, gap], [spill, gap * (1, 1, 1, 1, 0.8)]
    return joined(*(triangles(np.array(sheet, np.float32)) for sheet in sheets))
