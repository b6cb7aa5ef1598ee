"""The shapes of Looks that stand on the floor, facing south."""

import math

import numpy as np

from jaeger_play.render.camera import Floats
from jaeger_play.render.meshes.parts import around, ball, box, limb, plate, rod, star, vessel
from jaeger_play.render.meshes.solids import (
    BLACK,
    BRASS,
    IRON,
    LYING_GRAIN,
    METAL,
    OAK,
    UPRIGHT_GRAIN,
    Rgb,
    banded,
    dyed,
    faceted,
    joined,
    moved,
    surface,
)
from jaeger_play.render.meshes.vaults import grid

_DYED = dyed()
_STONE = (0.3, 0.29, 0.27)


def gate() -> Floats:
    """Bars over dark boards, on the north edge. It fills a hall's bay; an arch hides the rest."""
    bars = [
        moved(vessel([(0, 0), (0.013, 0.05), (0.013, 1.25)], dyed(), METAL, sides=5), (x, 0, -0.46))
        for x in np.linspace(-0.45, 0.45, 10)
    ]
    rails = [
        box((0, y, -0.46), (0.5, 0.014, 0.017), dyed(0.6), METAL) for y in (0.12, 0.42, 0.72, 1.02)
    ]
    lock = [
        moved(plate(star(4, 0.075, 0.058), 0.03, dyed(), METAL), (0, 0.42, -0.445)),
        ball((0, 0.432, -0.43), (0.016, 0.016, 0.004), BLACK),
        box((0, 0.406, -0.43), (0.007, 0.02, 0.003), BLACK),
    ]
    boards = box((0, 0.625, -0.49), (0.5, 0.625, 0.008), np.multiply(OAK, 0.25), UPRIGHT_GRAIN)
    return joined(*bars, *rails, *lock, boards)


def crate() -> Floats:
    """Low enough to be seen over."""
    half, tall, batten = 0.26, 0.17, dyed(1.25)
    brace = box((0, 0, 0), (0.25, 0.024, 0.008), batten, LYING_GRAIN)
    out, post = half - 0.026, tall + 0.002
    side = joined(
        moved(brace, (0, tall, half - 0.006), roll=0.5),
        box((out, post, out), (0.032, post, 0.032), batten, UPRIGHT_GRAIN),
        *(box((0, y, out), (0.23, 0.027, 0.03), batten, LYING_GRAIN) for y in (0.027, 0.314)),
        *(
            ball((x, y, half + 0.006), 0.008, IRON, 0.5, sides=5)
            for x in (-0.235, 0.235)
            for y in (0.03, 0.31)
        ),
    )
    return joined(
        box((0, tall, 0), (half - 0.012, tall - 0.012, half - 0.012), dyed(0.7), UPRIGHT_GRAIN),
        around(side, 4),
    )


def barrel(color: Rgb = _DYED) -> Floats:
    staves = [(0.135, 0), (0.162, 0.09), (0.172, 0.19), (0.162, 0.29), (0.135, 0.38)]
    lid = [(0.135, 0.38), (0.122, 0.38), (0.122, 0.36), (0, 0.36)]
    radii, heights = np.transpose(staves)
    edges = [(low, low + 0.026) for low in (0.025, 0.11, 0.245, 0.33)]
    hoops = [[(np.interp(y, heights, radii) + 0.004, y) for y in pair] for pair in edges]
    return joined(
        vessel(staves, color, UPRIGHT_GRAIN, sides=14),
        faceted(vessel(lid, np.multiply(color, 0.8), UPRIGHT_GRAIN, sides=14)),
        *(vessel(profile, IRON, 0.4, sides=14) for profile in hoops),
    )


def _half_round(wide: float, tall: float) -> list[tuple[float, float]]:
    return [(wide * math.cos(turn), tall * math.sin(turn)) for turn in np.linspace(0, math.pi, 9)]


def chest() -> Floats:
    outline = [(-0.115, 0), (0.115, 0), *((x, 0.16 + y) for x, y in _half_round(0.115, 0.095))]

    def section(x: float, thick: float, size: float, color: Rgb, gloss: float) -> Floats:
        return moved(plate(outline, thick, color, gloss), (x, 0, 0), math.pi / 2, size)

    return joined(
        section(0, 0.36, 1, dyed(), LYING_GRAIN),
        *(section(x, 0.03, 1.035, BRASS, METAL) for x in (-0.17, -0.08, 0.08, 0.17)),
        box((0, 0.16, 0), (0.183, 0.005, 0.118), BLACK),
        box((0, 0.15, 0.12), (0.026, 0.032, 0.008), BRASS, METAL),
        box((0, 0.145, 0.127), (0.005, 0.013, 0.003), BLACK),
    )


def pad() -> Floats:
    """Wider than a crate, so that it shows from under one."""
    rings = [
        vessel([(outer, 0.016), (outer - 0.03, 0.016)], dyed(), 0.3, sides=24)
        for outer in (0.315, 0.22)
    ]
    slab = faceted(vessel([(0.345, 0), (0.33, 0.014), (0, 0.014)], dyed(0.1), sides=24))
    return joined(
        slab,
        *rings,
        moved(plate(star(4, 0.14, 0.05), 0.006, dyed(), 0.3), (0, 0.015, 0), pitch=-math.pi / 2),
    )


def spikes() -> Floats:
    profile = [(0.026, 0.01), (0.014, 0.15), (0, 0.28)]
    spike = faceted(vessel(profile, banded([0.2, 0.6, 1], dyed()), 0.6, sides=4))
    rows = np.linspace(-0.22, 0.22, 4)
    points = [
        moved(spike, (x, 0, z), x * 9 + z * 5, 0.95 + 0.15 * math.sin(x * 40 + z * 23))
        for x in rows
        for z in rows
    ]
    return joined(box((0, 0, 0), (0.29, 0.014, 0.29), IRON, 0.2), *points)


def stairs() -> Floats:
    """They wind up round a newel, into the vault."""
    wedge = plate([(0, 0.012), (-0.085, -0.3), (0.085, -0.3)], 0.04, dyed(0.6))
    tread = moved(wedge, pitch=-math.pi / 2)
    parts, rail = [vessel([(0.045, 0), (0.03, 0.05), (0.03, 1.25)], dyed(0.5))], []
    for step in range(21):
        turn, up = -step * 0.5, 0.03 + step * 0.058
        x, z = -0.285 * math.sin(turn), 0.285 * math.cos(turn)
        parts += [
            moved(tread, (0, up, 0), turn),
            rod((x, up, z), (x, up + 0.17, z), 0.005, IRON, 0.4),
        ]
        rail.append((x, up + 0.17, z, 0.009))
    return joined(*parts, limb(rail, BRASS, METAL))


def portal() -> Floats:
    turn, out = np.linspace(0, math.tau, 37)[None], np.linspace(1, 0, 12)[:, None]
    swirl = (0.1 + 0.6 * np.sin(turn * 1.5 + out * 7) ** 2) * out + 0.9 * (1 - out) ** 4
    disc = grid(0.25 * out * np.cos(turn), 0.25 * out * np.sin(turn), 0)
    pool = surface(disc, swirl[..., None] * dyed(), 0, 0.7)
    stone = joined(
        box((0, 0.28, 0), (0.052, 0.04, 0.04), _STONE),
        moved(plate(star(2, 0.024, 0.015), 0.086, dyed(), 0, 1), (0, 0.28, 0)),
    )
    ring = joined(pool, *(moved(stone, roll=index * math.tau / 14) for index in range(14)))
    return joined(moved(ring, (0, 0.36, 0)), box((0, 0.025, 0), (0.2, 0.025, 0.08), _STONE))


def lever() -> Floats:
    quadrant = plate(_half_round(0.075, 0.075), 0.01, BRASS, METAL)
    return joined(
        box((0, 0.03, 0), (0.1, 0.03, 0.07), _STONE),
        *(moved(quadrant, (0, 0.06, z)) for z in (-0.02, 0.02)),
        rod((0, 0.06, 0), (0.1, 0.32, 0), 0.01, (0.3, 0.3, 0.32), METAL),
        ball((0.104, 0.33, 0), 0.032, dyed(), 0.6, sides=12),
    )


def embers() -> Floats:
    """What lies under a flame, which is made of sparks."""
    coal = faceted(ball((0.07, 0.01, 0), (0.05, 0.03, 0.04), dyed(0.5), sides=5))
    return joined(around(coal, 5), around(moved(coal, (0.09, -0.01, 0)), 7, 0.4))


def torch() -> Floats:
    """Its flame is a spark."""
    leg = (
        (0.11, 0, 0, 0.009),
        (0.09, 0.07, 0, 0.008),
        (0.01, 0.1, 0, 0.008),
        (0.008, 0.42, 0, 0.008),
    )
    prong = (0.01, 0.41, 0, 0.006), (0.06, 0.45, 0, 0.006), (0.062, 0.53, 0, 0.002)
    return joined(
        around(limb(leg, IRON, 0.4), 3),
        around(limb(prong, IRON, 0.4), 6),
        ball((0, 0.47, 0), (0.045, 0.035, 0.045), dyed(), 0, 0.6),
    )


def flag() -> Floats:
    out, up = np.linspace(0, 1, 13)[None], np.linspace(-1, 1, 5)[:, None]
    x = 0.28 * out * (0.8 + 0.2 * np.abs(up))
    points = grid(x, 0.54 + up * 0.085 - 0.03 * out**2, 0.03 * out * np.sin(out * 9 + up))
    pole = vessel(
        [(0.06, 0), (0.05, 0.025), (0.009, 0.04), (0.007, 0.65)], (0.35, 0.3, 0.22), 0.3, sides=8
    )
    return joined(
        surface(points, dyed()),
        surface(points[::-1], dyed()),
        pole,
        ball((0, 0.66, 0), 0.017, BRASS, METAL),
    )
