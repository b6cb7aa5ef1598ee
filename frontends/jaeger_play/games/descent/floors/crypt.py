"""The crypt's columns and ribs, and what stands along its north walls."""

import math

import numpy as np

from jaeger_play.gameplay.floor_plan import CellShape
from jaeger_play.render.camera import Floats
from jaeger_play.render.meshes.cat import head
from jaeger_play.render.meshes.parts import ball, box, candle, limb, paired, plate, vessel
from jaeger_play.render.meshes.solids import BLACK, BONE, IRON, joined, moved, surface, tube
from jaeger_play.render.meshes.vaults import PIER, WALL, carved
from jaeger_play.render.textures import uniform
from libjaeger import Rng

SPRING, RIB = 0.55, 0.07
# Each half of a pointed arch is struck from beyond the foot of the other.
POINTED = tuple(
    (2.6 * math.cos(turn) - 1.6, SPRING + 0.78 * math.sin(turn))
    for turn in np.linspace(0, math.acos(1.6 / 2.6), 6)
)
WICKS = tuple((x, 0.5 - abs(x) * 0.6, 0.1 - WALL) for x in (-0.09, 0.0, 0.09))
_STONE = (0.42, 0.45, 0.5)


def shaft_and_rib(shape: CellShape) -> list[Floats]:
    """At the north-west corner, from the floor to the crown of the vault."""
    foot = PIER - 0.008
    column = [
        (0.045, 0),
        (0.045, 0.05),
        (0.024, 0.08),
        (0.024, SPRING - 0.06),
        (0.046, SPRING - 0.01),
        (0.046, SPRING + 0.015),
        (0, SPRING + 0.016),
    ]
    knots = [(-x * foot, y + RIB * (1 - x) - 0.005, -x * foot, 0.019) for x, y in POINTED]
    solid = joined(
        moved(vessel(column, (1, 1, 1), sides=7), (-foot, 0, -foot)),
        surface(tube(knots, 4, 0), (1, 1, 1)),
    )
    return [carved(solid, 0.42, on_wall=False)]


def _skull() -> Floats:
    half = joined(
        ball((0.0135, 0.0, 0.0255), (0.0105, 0.0115, 0.008), BLACK, sides=6),
        box((0.005, -0.034, 0.027), (0.0035, 0.006, 0.003), BONE),
    )
    return joined(
        ball((0, 0.008, 0), (0.033, 0.033, 0.033), BONE, sides=8),
        box((0, -0.02, 0.013), (0.017, 0.011, 0.016), np.multiply(BONE, 0.8)),
        moved(
            plate([(-0.005, -0.005), (0.005, -0.005), (0, 0.007)], 0.004, BLACK), (0, -0.015, 0.03)
        ),
        paired(half),
    )


def ossuary() -> Floats:
    """Shelves of the Baron's forebears."""
    rng, skull = Rng(4), _skull()
    parts = [
        box((0, 0.4, 0.004 - WALL), (0.25, 0.2, 0.002), BLACK),
        paired(box((0.26, 0.4, 0.03 - WALL), (0.016, 0.21, 0.035), _STONE)),
    ]
    for y in 0.2, 0.335, 0.47, 0.605:
        parts.append(box((0, y, 0.04 - WALL), (0.28, 0.012, 0.046), _STONE))
        for x in np.linspace(-0.19, 0.19, 5) if y < 0.6 else ():
            turn, tilt, there = uniform(rng, 3) - 0.5
            if there > -0.35:
                parts.append(
                    moved(skull, (x, y + 0.056, 0.043 - WALL), turn * 1.3, 1.12, tilt * 0.5)
                )
    return joined(*parts)


def tomb() -> Floats:
    """With a stone cat asleep on its lid."""
    z = 0.075 - WALL
    skull = moved(head(10), (-0.09, 0.275, z + 0.03), math.pi + 0.3, 0.45, 0.3)
    skull[:, 6:9] = _STONE
    arcade = [
        moved(
            plate(
                [(-0.03, 0), (0.03, 0), (0.03, 0.08), (0, 0.125), (-0.03, 0.08)],
                0.004,
                np.multiply(_STONE, 0.15),
            ),
            (x, 0.055, z + 0.075),
        )
        for x in np.linspace(-0.18, 0.18, 5)
    ]
    return joined(
        box((0, 0.11, z), (0.24, 0.11, 0.075), np.multiply(_STONE, 0.7)),
        *(box((0, y, z), (0.26, 0.016, 0.092), _STONE) for y in (0.016, 0.22)),
        *arcade,
        skull,
        ball((0.02, 0.265, z), (0.11, 0.05, 0.06), _STONE),
        limb(
            [
                (0.11, 0.25, z, 0.016),
                (0.13, 0.25, z + 0.08, 0.015),
                (0.02, 0.245, z + 0.08, 0.013),
                (0.0, 0.17, z + 0.1, 0.008),
            ],
            _STONE,
        ),
    )


def candelabrum() -> Floats:
    z = 0.1 - WALL
    stem = moved(
        vessel(
            [(0.06, 0), (0.012, 0.04), (0.008, 0.2), (0.018, 0.22), (0.008, 0.24), (0.008, 0.42)],
            IRON,
            0.5,
            sides=6,
        ),
        (0, 0, z),
    )
    arm = limb([(0, 0.32, z, 0.006), (0.09, 0.3, z, 0.006), (0.09, 0.37, z, 0.007)], IRON, 0.5)
    return joined(
        stem,
        paired(arm),
        *(candle(wick, 0.085) for wick in WICKS),
        moved(_skull(), (0.13, 0.04, z), 0.5, 1.1, 0.3),
    )
