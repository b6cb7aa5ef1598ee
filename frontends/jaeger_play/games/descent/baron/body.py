"""The Baron's body, facing south. Each part has its joint at the origin, and limbs hang down."""

import math

import numpy as np

from jaeger_play.games.descent.baron.head import solid
from jaeger_play.render.camera import Floats
from jaeger_play.render.meshes.parts import paired
from jaeger_play.render.meshes.solids import ellipsoid, joined, lathed, moved, triangles, tube
from jaeger_play.render.meshes.vaults import grid
from jaeger_play.render.textures import uniform
from libjaeger import Rng

NECK = (0, 0.283, 0.045)  # Where the middle of his head is, from his hips.
SHOULDER = (0.095, 0.185, 0)
UPPER_ARM = 0.13
_CLOTH, _LINEN, _SKIN, _BRAID = (
    (0.016, 0.018, 0.02),
    (0.4, 0.4, 0.38),
    (0.36, 0.38, 0.35),
    (0.9, 0.75, 0.35),
)


def _drape(
    profile: list[tuple[float, float]], folds: int, rags: float, gap: float, fraying: float
) -> Floats:
    """Cloth that hangs from the first of (radius, height) to the last, open by `gap` in front."""
    down = np.linspace(0, 1, 10)[:, None]
    radius, y = (
        np.interp(down, np.linspace(0, 1, len(profile)), line) for line in np.transpose(profile)
    )
    turn = np.linspace(gap, math.tau - gap, 61)[None]
    radius = radius * (1 + 0.16 * down * np.sin(turn * folds + 1.5 * np.sin(turn * 3)))
    y = y + rags * down**3 * uniform(Rng(folds), 1, 61)
    cloth = solid(grid(radius * np.sin(turn), y, radius * np.cos(turn) * 0.72), _CLOTH)
    loose = triangles(np.broadcast_to(down, y.shape)[..., None].astype(np.float32))[:, 0]
    cloth[:, 9], cloth[:, 10] = (
        loose**2 * fraying,
        1 - np.clip(loose * 1.6 - 0.6, 0, 1) * fraying * 0.85,
    )
    return cloth


def trunk() -> Floats:
    """In a caped greatcoat, with its collar turned up."""
    chest = lathed(
        [(0.068, -0.02), (0.068, 0.05), (0.078, 0.13), (0.08, 0.18), (0.03, 0.215)], 16
    ) * (1, 1, 0.75)
    cape = _drape(
        [(0.035, 0.222), (0.105, 0.208), (0.135, 0.16), (0.15, 0.1), (0.158, 0.045)],
        11,
        0.035,
        0.42,
        0.45,
    )
    turn, up = np.linspace(0.95, math.tau - 0.95, 17)[None], np.linspace(0, 1, 4)[:, None]
    flare = 0.042 + 0.05 * up**2
    collar = grid(
        flare * np.sin(turn),
        0.21 + up * (0.075 + 0.02 * np.cos(turn)),
        flare * np.cos(turn) * 0.85 + 0.005,
    )
    ruffles = [
        solid(
            ellipsoid(
                (0, 0.2 - index * 0.017, 0.05 + index * 0.003),
                (0.023 - index * 0.004, 0.012, 0.012),
                8,
            ),
            _LINEN,
        )
        for index in range(4)
    ]
    buttons = [
        solid(ellipsoid((0.02, y, 0.048 + y * 0.07), (0.0045,) * 3, 6), _BRAID)
        for y in (0.02, 0.05, 0.08, 0.11)
    ]
    chain = solid(
        tube(
            [
                (0.02, 0.05, 0.048, 0.0016),
                (0.036, 0.015, 0.044, 0.0016),
                (0.052, 0.05, 0.03, 0.0016),
            ],
            4,
        ),
        _BRAID,
    )
    return joined(
        solid(chest, np.multiply(_CLOTH, 1.8)),
        cape,
        solid(collar, _CLOTH),
        *ruffles,
        paired(joined(*buttons)),
        chain,
    )


def skirts() -> Floats:
    """The coat hangs open and in rags, over the mist where his legs should be."""
    coat = _drape(
        [(0.07, 0.012), (0.088, -0.07), (0.1, -0.16), (0.115, -0.24), (0.135, -0.33)],
        13,
        0.17,
        0.3,
        0.9,
    )
    wisp = _drape(
        [(0.06, 0.01), (0.062, -0.07), (0.045, -0.17), (0.03, -0.26), (0.02, -0.34)], 5, 0.03, 0, 1
    )
    wisp[:, 10] *= 0.6
    belt = lathed([(0.073, -0.008), (0.07, 0.016)], 16) * (1, 1, 0.78)
    buckle = solid(ellipsoid((0, 0.004, 0.056), (0.013, 0.011, 0.003), 8), _BRAID)
    return joined(coat, wisp, solid(belt, np.multiply(_CLOTH, 3)), buckle)


def lap() -> Floats:
    """He has legs only while he sits."""
    leg = solid(
        tube(
            [
                (0.035, 0.01, 0, 0.036),
                (0.055, 0.03, 0.15, 0.028),
                (0.057, 0.02, 0.175, 0.026),
                (0.045, -0.17, 0.17, 0.015),
            ],
            8,
        ),
        np.multiply(_CLOTH, 1.8),
    )
    slipper = solid(
        tube(
            [
                (0.045, -0.175, 0.15, 0.016),
                (0.052, -0.18, 0.21, 0.02),
                (0.06, -0.175, 0.25, 0.008),
                (0.062, -0.155, 0.255, 0.001),
            ],
            6,
        ),
        np.multiply(_SKIN, 0.4),
    )
    return paired(joined(leg, slipper))


def upper_arm() -> Floats:
    return solid(
        tube(
            [
                (0, 0.015, 0, 0.012),
                (0, 0, 0, 0.028),
                (0, -UPPER_ARM, 0, 0.022),
                (0, -UPPER_ARM - 0.02, 0, 0.006),
            ],
            8,
            1,
        ),
        _CLOTH,
    )


def forearm() -> Floats:
    """With a long hand, whose fingers curl away from its back, which is to the south."""
    sleeve = solid(
        tube(
            [(0, 0.02, 0, 0.004), (0, 0.005, 0, 0.022), (0, -0.06, 0, 0.018), (0, -0.1, 0, 0.022)],
            10,
            1,
        ),
        _CLOTH,
    )
    cuff = lathed([(0.021, -0.113), (0.015, -0.104), (0.012, -0.09)], 24)
    cuff[:2, 1::2] *= (0.8, 0.98, 0.8)
    hand = tube(
        [
            (0, -0.09, 0, 0.01),
            (0, -0.118, 0, 0.007),
            (0, -0.14, 0, 0.016),
            (0, -0.162, 0, 0.019),
            (0, -0.166, 0, 0.002),
        ],
        10,
    )
    hand[..., 2] *= np.linspace(0.9, 0.25, len(hand))[:, None]
    parts = [sleeve, solid(cuff, _LINEN), solid(hand, _SKIN)]
    # How far out each joint is, how far it is bent, and how thick. The last is a nail.
    joints = (
        (0, 0, 0.003),
        (0.03, 0.003, 0.003),
        (0.038, 0.005, 0.0058),
        (0.046, 0.005, 0.0024),
        (0.058, 0.003, 0.0022),
        (0.063, 0.001, 0.0046),
        (0.068, -0.003, 0.002),
        (0.075, -0.011, 0.002),
        (0.078, -0.015, 0.0036),
        (0.082, -0.024, 0.0016),
        (0.086, -0.042, 0.0002),
    )
    for fan, long in (-1.05, 0.66), (-0.34, 0.95), (-0.08, 1.05), (0.18, 1.0), (0.46, 0.84):
        knots = [(0, -out * long, z, radius) for out, z, radius in joints]
        parts.append(moved(solid(tube(knots, 5, 1), _SKIN), (fan * 0.006, -0.124, 0), roll=fan))
    return joined(*parts)
