"""Landmarks that stand against the north wall of a junction. Each has a part that is dyed."""

import math

import numpy as np

from jaeger_play.render.camera import Floats
from jaeger_play.render.meshes.cat import head
from jaeger_play.render.meshes.parts import (
    ball,
    box,
    candle,
    hoop,
    limb,
    paired,
    plate,
    rod,
    star,
    vessel,
)
from jaeger_play.render.meshes.solids import (
    BLACK,
    BONE,
    BRASS,
    IRON,
    LYING_GRAIN,
    METAL,
    OAK,
    UPRIGHT_GRAIN,
    dyed,
    joined,
    moved,
)
from jaeger_play.render.meshes.vaults import WALL

WICKS = (-0.27, 0.52, 0.07 - WALL), (0.27, 0.52, 0.07 - WALL)
_STEEL = (0.3, 0.32, 0.35)
MARBLE = (0.56, 0.54, 0.5)


def on_wall(*parts: Floats, up: float = 0.0, out: float = 0.02) -> Floats:
    return moved(joined(*parts), (0, up, out - WALL))


def sconces() -> Floats:
    """A pair, with their candles. They reach out far enough to be seen along the passage."""
    x, y, z = WICKS[1]
    arm = limb(
        [(x, y - 0.12, -WALL, 0.007), (x, y - 0.17, z - 0.02, 0.006), (x, y - 0.09, z, 0.006)],
        IRON,
        0.4,
    )
    dish = moved(
        vessel([(0, 0), (0.028, 0.012), (0, 0.012)], BRASS, METAL, sides=8), (x, y - 0.095, z)
    )
    return paired(joined(arm, dish, candle((x, y, z), 0.085)))


def cat_statue() -> Floats:
    """Seated and tall, with jewels for eyes."""
    body = limb(
        [
            (0, 0.13, -0.01, 0.085),
            (0, 0.22, -0.01, 0.105),
            (0, 0.36, 0.01, 0.066),
            (0, 0.47, 0.015, 0.04),
            (0, 0.52, 0.015, 0.04),
        ],
        MARBLE,
        0.1,
        sides=10,
    )
    half = joined(
        limb(
            [(0.036, 0.38, 0.045, 0.026), (0.032, 0.25, 0.085, 0.019), (0.03, 0.14, 0.085, 0.018)],
            MARBLE,
            0.1,
        ),
        ball((0.032, 0.145, 0.095), (0.024, 0.017, 0.028), MARBLE),
        ball((0.075, 0.19, 0.02), (0.042, 0.065, 0.06), MARBLE),
        moved(
            ball((0, 0, 0), (0.019, 0.01, 0.008), dyed(), 0.8, 1.5), (0.032, 0.555, 0.077), roll=0.3
        ),
        ball((0.012, 0.522, 0.075), (0.017, 0.014, 0.014), MARBLE),
    )
    skull = moved(head(12), (0, 0.545, 0.025), math.pi, 0.68)
    skull[:, 6:9] = MARBLE
    collar = moved(hoop(0.046, 0.011, dyed(), 0.6, 0.2), (0, 0.465, 0.017), pitch=1.8)
    plinth = (
        box((0, 0.055, 0.01), (0.13, 0.055, 0.1), np.multiply(MARBLE, 0.5)),
        box((0, 0.12, 0.01), (0.145, 0.012, 0.115), MARBLE),
    )
    return on_wall(
        body,
        paired(half),
        skull,
        collar,
        *plinth,
        ball((0, 0.535, 0.087), (0.008, 0.005, 0.005), BLACK),
        out=0.06,
    )


def armour() -> Floats:
    steel = _STEEL, METAL
    half = joined(
        limb([(0.04, 0.32, 0, 0.038), (0.045, 0.18, 0.008, 0.027), (0.045, 0.04, 0, 0.02)], *steel),
        ball((0.045, 0.18, 0.022), 0.027, *steel),
        ball((0.048, 0.045, 0.025), (0.024, 0.018, 0.052), *steel),
        ball((0.092, 0.5, 0), (0.044, 0.036, 0.044), *steel),
        limb(
            [(0.1, 0.49, 0, 0.025), (0.125, 0.39, 0.01, 0.023), (0.02, 0.36, 0.085, 0.019)], *steel
        ),
    )
    blade = [(0, 0.03), (0.014, 0.08), (0.014, 0.32), (-0.014, 0.32), (-0.014, 0.08)]
    plume = [
        (0, 0.63, 0, 0.006),
        (0, 0.71, 0.01, 0.03),
        (0.07, 0.71, 0.01, 0.025),
        (0.1, 0.63, 0.01, 0.003),
    ]
    trunk = vessel([(0.085, 0.28), (0.055, 0.37), (0.08, 0.46), (0.06, 0.52), (0.02, 0.54)], *steel)
    helm = moved(
        vessel([(0.04, 0), (0.045, 0.06), (0.032, 0.095), (0, 0.11)], *steel), (0, 0.535, 0)
    )
    return on_wall(
        paired(half),
        trunk,
        helm,
        box((0, 0.59, 0.035), (0.03, 0.005, 0.012), BLACK),
        box((0, 0.568, 0.038), (0.004, 0.02, 0.009), BLACK),
        limb(plume, dyed(), 0, 0.1),
        moved(plate(blade, 0.005, (0.6, 0.6, 0.65), METAL), (0, 0, 0.098)),
        box((0, 0.325, 0.098), (0.05, 0.007, 0.008), BRASS, METAL),
        box((0, 0.36, -0.045), (0.14, 0.3, 0.004), dyed(0.4)),
        box((0, 0.015, 0.02), (0.12, 0.015, 0.09), OAK, LYING_GRAIN),
        out=0.06,
    )


def clock() -> Floats:
    wood = OAK, UPRIGHT_GRAIN
    mark = box((0, 0.055, 0), (0.003, 0.009, 0.002), BLACK)
    marks = [moved(mark, (0, 0.585, 0.065), roll=hour * math.tau / 12) for hour in range(12)]
    hands = [
        moved(box((0, long, 0), (0.004, long, 0.002), BLACK), (0, 0.585, 0.067), roll=turn)
        for long, turn in ((0.018, 0.1), (0.026, 0.6))
    ]
    return on_wall(
        box((0, 0.06, 0), (0.105, 0.06, 0.065), *wood),
        box((0, 0.3, 0), (0.078, 0.19, 0.05), *wood),
        box((0, 0.585, 0), (0.1, 0.1, 0.06), *wood),
        plate([(-0.12, 0.68), (0.12, 0.68), (0, 0.75)], 0.14, OAK, LYING_GRAIN),
        box((0, 0.3, 0.05), (0.052, 0.155, 0.003), dyed(0.25), 0.3, 0.15),
        rod((0, 0.45, 0.056), (0.012, 0.22, 0.056), 0.004, BRASS, METAL),
        ball((0.013, 0.21, 0.056), (0.032, 0.032, 0.008), BRASS, METAL),
        moved(plate(star(10, 0.072, 0.072), 0.006, (0.8, 0.72, 0.5), 0, 0.25), (0, 0.585, 0.061)),
        moved(hoop(0.075, 0.007, BRASS, METAL), (0, 0.585, 0.063)),
        *marks,
        *hands,
        out=0.065,
    )


def organ() -> Floats:
    parts = [
        box((0, 0.11, 0), (0.21, 0.11, 0.06), OAK, UPRIGHT_GRAIN),
        box((0, 0.215, 0.075), (0.19, 0.01, 0.025), BONE, 0.3),
        box((0, 0.44, 0.024), (0.19, 0.012, 0.004), dyed(), 0.3, 0.1),
    ]
    for index in range(-4, 5):
        x, tall = index * 0.043, 0.72 - abs(index) * 0.055
        pipe = [(0.005, 0.22), (0.02, 0.29), (0.02, tall), (0, tall)]
        parts += [
            moved(vessel(pipe, BRASS, METAL, sides=8), (x, 0, 0)),
            box((x, 0.315, 0.017), (0.01, 0.012, 0.004), BLACK),
            box((x * 0.95, 0.228, 0.07), (0.008, 0.005, 0.015), BLACK),
        ]
    return on_wall(*parts, out=0.06)


def anchor() -> Floats:
    paint = dyed(0.25), 0.25
    arm = limb(
        [(0, 0.09, 0, 0.024), (0.1, 0.1, 0, 0.02), (0.17, 0.19, 0, 0.016), (0.185, 0.26, 0, 0.01)],
        *paint,
    )
    fluke = plate([(0.14, 0.23), (0.22, 0.21), (0.195, 0.32)], 0.02, *paint)
    rope = [
        (0.034 * math.sin(turn * 1.5), 0.66 - turn * 0.045, 0.034 * math.cos(turn * 1.5), 0.009)
        for turn in range(12)
    ]
    return on_wall(
        paired(joined(arm, fluke, ball((0.11, 0.56, 0), 0.022, BRASS, METAL))),
        rod((0, 0.06, 0), (0, 0.63, 0), 0.02, *paint),
        rod((-0.11, 0.56, 0), (0.11, 0.56, 0), 0.014, *paint),
        moved(hoop(0.04, 0.01, BRASS, METAL), (0, 0.665, 0)),
        limb(rope, BONE),
        out=0.06,
    )
