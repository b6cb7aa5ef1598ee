"""Hedi's hands and his flashlight, in centimetres. They point north."""

import math

from jaeger_play.render.camera import Floats
from jaeger_play.render.meshes.parts import ball, box, limb, vessel
from jaeger_play.render.meshes.solids import METAL, dyed, joined, mirrored, moved

_SKIN, _CUFF, _LODEN = (0.36, 0.2, 0.13), (0.075, 0.035, 0.018), (0.022, 0.04, 0.02)
_ENAMEL, _BRASS = (0.3, 0.03, 0.02), (0.62, 0.42, 0.15)


def _arm() -> Floats:
    """A right forearm, which ends at the wrist."""
    return joined(
        limb([(3.2, -2, 3, 2.6), (4.4, -3.6, 7.5, 2.5)], _SKIN, sides=8),
        limb([(4.2, -3.3, 6.6, 2), (4.2, -3.3, 6.7, 3.5), (5, -4.4, 9.4, 3.7)], _CUFF, sides=8),
        limb([(4.9, -4.3, 9.2, 3.3), (7, -7, 16, 4.6), (12, -14, 34, 5)], _LODEN, sides=8),
    )


def fist() -> Floats:
    """Round the flashlight, whose rim takes the dye."""
    parts = (
        ([(0, -6.5), (1.5, -6.4), (2, -5.8), (2, -4.6), (1.7, -4.5)], _BRASS, METAL),
        ([(1.75, -4.6), (1.8, 9), (1.9, 9.4)], _ENAMEL, 0.5),
        ([(1.9, 9.3), (2.1, 10), (3.3, 13), (3.5, 13.2), (3.5, 15)], _BRASS, METAL),
        ([(3.5, 15), (3.6, 15.1), (3.6, 15.7), (0, 15.8)], dyed(0.25), 0),
    )
    flashlight = moved(joined(*(vessel(*part) for part in parts)), pitch=-math.pi / 2)
    curl = (3.2, -0.6, 1.15), (1.8, -2.9, 1.1), (-1.4, -2.7, 1.05), (-2.8, -0.4, 1), (-2, 1.3, 0.9)
    fingers = (
        limb([(x, y, z, radius) for x, y, radius in curl] + [(-1.7, 1.9, z, 0.1)], _SKIN)
        for z in (-5.2, -3.1, -1, 1.1)
    )
    switch = box((0, 1.9, -7), (0.55, 0.4, 1.2), _BRASS, METAL)
    return joined(flashlight, switch, ball((3, -1, -0.8), (2, 3, 5.2), _SKIN), *fingers, _arm())


def thumb() -> Floats:
    knots = (3, 0, 3, 1.9), (2, 2, 0, 1.6), (0.6, 3.5, -3, 1.25), (0, 3.3, -6.2, 1.15)
    return limb([*knots, (0, 3.1, -7.2, 0.2)], _SKIN, sides=8)


def open_hand() -> Floats:
    """The left one, palm down, as it lets a bean go."""
    fingers = (
        limb(
            [
                (3 + x, -1, -2, 1.2),
                (3 + x * 1.3, 0.4, -length * 0.65, 1.05),
                (3 + x * 1.6, -0.4, -length, 0.9),
                (3 + x * 1.6, -0.7, -length - 0.8, 0.1),
            ],
            _SKIN,
        )
        for x, length in ((-2.7, 11.5), (-0.9, 12.5), (0.9, 11.7), (2.6, 9.6))
    )
    apart = limb(
        [(1, -2, 2, 1.7), (-2.5, -2.4, -1, 1.2), (-4, -2, -5, 1), (-4.2, -2, -6, 0.1)], _SKIN
    )
    return mirrored(joined(ball((3, -1.3, -0.5), (4, 1.9, 5), _SKIN), apart, *fingers, _arm()))
