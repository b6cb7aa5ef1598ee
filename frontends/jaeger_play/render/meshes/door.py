"""The door's ironwork, and the daylight beyond it."""

import math

import numpy as np

from jaeger_play.render.camera import Floats
from jaeger_play.render.meshes.parts import ball, box, rod
from jaeger_play.render.meshes.solids import IRON, joined, moved, surface, triangles, tube
from jaeger_play.render.meshes.vaults import WALL, arch, grid, lengths

DAYLIGHT = (1.0, 0.86, 0.6)


def iron_ring(radius: float) -> Floats:
    """Upright, facing south."""
    angles = np.linspace(0, 2 * np.pi, 9 if radius < 0.03 else 21)
    knots = [(radius * math.cos(a), radius * math.sin(a), 0, radius * 0.2) for a in angles]
    return surface(tube(knots, 5, 0), IRON, 0.35)


def door_fittings() -> Floats:
    """On the north side: a barred light, straps and a handle."""
    front = -WALL + 0.02
    angle = np.linspace(0, 2 * np.pi, 21)
    rim = grid(0.085 * np.cos(angle), 0.65 + 0.085 * np.sin(angle), front)
    parts = [
        surface([rim, np.broadcast_to((0, 0.65, front), rim.shape)], (0.85, 0.9, 1), 0, 4),
        moved(iron_ring(0.09), (0, 0.65, front)),
        moved(iron_ring(0.036), (0.22, 0.33, front + 0.01)),
    ]
    bars = front + 0.004
    parts.append(rod((-0.09, 0.65, bars), (0.09, 0.65, bars), 0.008, IRON, 0.3))
    parts.append(rod((0, 0.56, bars), (0, 0.74, bars), 0.008, IRON, 0.3))
    for height in (0.16, 0.47):
        strap = [[(x, height + up, front) for x in (-0.33, 0.3)] for up in (-0.02, 0.02)]
        parts.append(surface(strap, IRON, 0.1))
        rivets = np.linspace(-0.28, 0.26, 6)
        parts += [ball((x, height, front), 0.009, (0.2, 0.18, 0.15), 0.5, sides=6) for x in rivets]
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
    x, y = np.append(x, x[0]), np.pad(y, (0, 1)) + 0.006  # And back along the sill.
    gap = grid(x, y, -WALL + 0.022, lengths(x, y), 0.8)
    bloom = gap * (0.84, 0.86, 1, 1, 0) + (0, 0.055, 0, 0, 0)
    spill = gap * (0.97, 0.78, 1, 1, 0) + (0, 0.002, 0.6, 0, 0)
    sheets = [bloom, gap], [spill, gap * (1, 1, 1, 1, 0.8)]
    return joined(*(triangles(np.array(sheet, np.float32)) for sheet in sheets))
