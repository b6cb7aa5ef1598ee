"""The Baron's head, facing south with its middle at the origin.

As spectre.glsl has it, gloss here is how a vertex moves, and glow what it is made of.
"""

import math

import numpy as np
from numpy.typing import ArrayLike

from jaeger_play.render.camera import Floats
from jaeger_play.render.meshes.parts import hoop, paired
from jaeger_play.render.meshes.solids import (
    ellipsoid,
    joined,
    lathed,
    moved,
    surface,
    triangles,
    tube,
)
from jaeger_play.render.meshes.vaults import grid
from jaeger_play.render.textures import uniform
from libjaeger import Rng

_RADII = np.array([0.05, 0.078, 0.056], np.float32)
_MOUTH = -0.5
_SKIN, _HAIR, _SILK = (0.62, 0.64, 0.6), (0.6, 0.6, 0.6), (0.012, 0.013, 0.015)
EYES = (-0.0195, 0.0125, 0.043), (0.0195, 0.0125, 0.043)
_EYE = 2.0

# Where each lies, how wide and tall it is, its slant, how far it stands out, and how dark it is.
_FEATURES = (
    (0.39, 0.17, 0.25, 0.135, 0.15, -0.019, 1.25),  # Sockets.
    (0.34, 0.35, 0.34, 0.07, 0.4, 0.012, -0.15),  # Brows.
    (0.4, -0.02, 0.19, 0.028, 0.25, 0.003, 0.0),  # Bags, and the creases under them.
    (0.38, -0.075, 0.2, 0.022, 0.3, -0.002, 0.4),
    (0.0, 0.06, 0.085, 0.2, 0.0, 0.02, 0.0),  # The nose: bridge, hook and nostrils.
    (0.0, -0.16, 0.1, 0.1, 0.0, 0.03, -0.1),
    (0.17, -0.2, 0.085, 0.055, 0.0, 0.011, 0.1),
    (0.11, -0.27, 0.07, 0.03, 0.3, -0.003, 0.8),
    (0.68, -0.08, 0.18, 0.085, 0.4, 0.013, -0.15),  # Cheekbones, and the hollows under them.
    (0.62, -0.38, 0.2, 0.17, 0.5, -0.013, 0.72),
    (0.33, -0.34, 0.035, 0.14, 0.0, -0.003, 0.45),
    (0.85, 0.42, 0.15, 0.15, 0.0, -0.006, 0.4),  # Temples.
    (0.07, 0.38, 0.025, 0.11, 0.0, -0.003, 0.55),  # A frown.
    (0.0, -0.82, 0.25, 0.13, 0.0, 0.018, 0.0),  # The chin.
)


def strand(
    knots: list[tuple[float, float, float, float]], flutter: float = 0.0, jaw: float = 0.0
) -> Floats:
    hair = surface(tube(knots, 3, 2 if flutter else 1), _HAIR, 0, 1)
    along = np.linspace(0, 1, len(hair))
    hair[:, 9], hair[:, 10] = along**2 * flutter - jaw, 1 - 0.5 * along**2 * bool(flutter)
    return hair


def solid(points: ArrayLike, color: ArrayLike, motion: float = 0.0) -> Floats:
    return surface(points, color, motion, 1)


def _face() -> Floats:
    share = np.linspace(-1, 1, 45)[None]
    round_it = math.pi * (0.3 * share + 0.7 * share**5)  # Most of the points go to the front.
    y = np.sin(np.linspace(-1, 1, 45) * math.pi / 2 * 0.999)[:, None]
    y = (y + np.linspace(-1, 1, 45)[:, None] * 2) / 3
    girth = (1 - np.abs(y) ** 3) ** 0.45
    x, z = girth * np.sin(round_it), girth * np.cos(round_it)
    front, wide = np.clip(z * 3, 0, 1), np.abs(x)
    out, dark = np.zeros_like(x), np.zeros_like(x)
    for at_x, at_y, half_x, half_y, slant, proud, shadow in _FEATURES:
        bump = np.exp(
            -(((wide - at_x) / half_x) ** 2) - ((y - at_y - slant * (wide - at_x)) / half_y) ** 2
        )
        out, dark = out + proud * bump, dark + shadow * bump
    lines = np.sin(y * 48 + np.cos(x * 5)) * np.exp(-(((y - 0.56) / 0.13) ** 2))
    lips = y - _MOUTH + 0.25 * x**2
    mouth = np.exp(-((x / 0.42) ** 6) - (lips / 0.06) ** 4)
    out, dark = out + lines * 0.0008 - mouth * 0.012, dark - lines * 0.15 + mouth * 2
    narrow = 1 - 0.3 * np.clip(-y, 0, 1) ** 1.5
    points = grid(x * narrow, y, z) * _RADII + grid(0, 0, out * front)
    paint = np.clip(1 - dark * front, 0, 1.2)[..., None] ** 2 * _SKIN
    face = solid(points, paint)
    # At the mouth the jaw parts sharply, and towards the ears by degrees.
    drop = np.clip(0.5 - lips / (0.07 + 1.2 * np.clip(wide - 0.35, 0, 1)), 0, 1) * np.clip(
        z * 2 + 0.8, 0, 1
    )
    face[:, 9] = -triangles(drop[..., None].astype(np.float32))[:, 0]
    return face


def _teeth() -> Floats:
    teeth = []
    for index, x in enumerate(np.linspace(-0.0135, 0.0135, 7)):
        z, long = 0.0535 - 28 * x * x, 0.006 + 0.004 * (index * 0.61 % 1)
        teeth.append(
            solid(tube([(x, -0.035, z, 0.0024), (x * 1.03, -0.037 - long, z, 0.001)], 4, 0), _HAIR)
        )
        if index != 2:
            teeth.append(
                solid(
                    tube(
                        [(x, -0.046, z - 0.002, 0.0022), (x, -0.046 + long, z - 0.002, 0.001)], 4, 0
                    ),
                    _HAIR,
                    -1,
                )
            )
    return joined(*teeth)


def _hair() -> Floats:
    """That of one side: a lank mane, a brow, half the moustache and half the beard."""
    rng, strands = Rng(7), []
    for index in range(16):
        turn, (wild, long) = 1.25 + index * 0.12, uniform(rng, 2)
        x, z = math.sin(turn), math.cos(turn)
        path = (
            (0.044, 0.052, 0.005),
            (0.06, 0.02, 0.007),
            (0.06 + 0.02 * wild, -0.03, 0.006),
            (0.07 + 0.05 * wild, -0.06 - 0.06 * long, 0.0005),
        )
        strands.append(
            strand([(x * out, y, z * out * 1.05, radius) for out, y, radius in path], 0.7)
        )
    for index in range(5):
        by = index * 0.0022
        strands += [
            strand(
                [
                    (0.001, -0.024 - by * 0.4, 0.066, 0.003),
                    (0.02, -0.024 - by, 0.063, 0.0045),
                    (0.036 - by, -0.042 - by, 0.054, 0.0035),
                    (0.04 - by * 1.5, -0.08 - by * 3, 0.052, 0.0003),
                ]
            ),
            strand(
                [
                    (0.005 + by * 2, 0.021 + by, 0.062 - by * 0.5, 0.002),
                    (0.02 + by * 2, 0.03 + by, 0.062 - by, 0.0028),
                    (0.036 + by * 2.5, 0.04 + by * 1.5, 0.056 - by, 0.0002),
                ]
            ),
        ]
    strands += [
        strand(
            [
                (x, -0.066, 0.05, 0.004),
                (x * 1.2, -0.085, 0.058, 0.004),
                (x * 0.2, -0.125 + x * 3, 0.064, 0.0003),
            ],
            jaw=1,
        )
        for x in (0.002, 0.007)
    ]
    return joined(
        *strands, solid(ellipsoid((0.051, 0.002, -0.002), (0.006, 0.02, 0.011), 8), _SKIN)
    )


def _hat() -> Floats:
    profile = [
        (0.04, 0.0),
        (0.088, -0.002),
        (0.09, 0.003),
        (0.054, 0.005),
        (0.052, 0.008),
        (0.0515, 0.028),
        (0.05, 0.03),
        (0.052, 0.08),
        (0.061, 0.125),
        (0.058, 0.128),
        (0, 0.126),
    ]
    points = lathed(profile, 24)
    points[:3, :, 1] += 2.4 * points[:3, :, 0] ** 2
    points[..., 2] *= 1.1
    paint = np.array([_SILK] * 4 + [(0.1, 0.09, 0.09)] * 2 + [_SILK] * 5)[:, None]
    return moved(solid(points, paint), (0.002, 0.056, -0.003), roll=-0.1, pitch=-0.12)


def baron_head() -> Floats:
    monocle = moved(hoop(0.0155, 0.0012, (1.3, 1.1, 0.5), 0, 1), (0.02, 0.011, 0.056), -0.15)
    cord = solid(
        tube(
            [
                (0.035, 0.008, 0.053, 0.0007),
                (0.056, -0.05, 0.05, 0.0007),
                (0.045, -0.12, 0.04, 0.0007),
            ],
            3,
        ),
        _HAIR,
    )
    eyes = [surface(ellipsoid(at, (0.0052, 0.003, 0.004), 8), _SKIN, 0, _EYE) for at in EYES]
    neck = solid(
        tube(
            [(0, -0.12, -0.025, 0.026), (0, -0.08, -0.018, 0.018), (0, -0.03, -0.01, 0.026)], 8, 1
        ),
        np.multiply(_SKIN, 0.25),
    )
    return joined(_face(), _teeth(), paired(_hair()), _hat(), monocle, cord, *eyes, neck)
