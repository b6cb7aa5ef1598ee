"""The lift's cage. Its sides, gate and levers are built on the north."""

import math

import numpy as np

from jaeger_play.render.camera import Floats
from jaeger_play.render.meshes.parts import around, ball, box, hoop, plate, rod, star, vessel
from jaeger_play.render.meshes.solids import (
    BLACK,
    BRASS,
    IRON,
    METAL,
    OAK,
    UPRIGHT_GRAIN,
    dyed,
    joined,
    moved,
)

HALF = 0.315
ROOF = 0.76
DIAL = (0, 0.6, 0.03 - HALF)
LEVERS = (-0.12, 0.3, 0.05 - HALF), (0.12, 0.3, 0.05 - HALF)
_PAINT = (0.012, 0.035, 0.03)


def cage() -> Floats:
    """Its floor, posts, frieze and roof."""
    post = vessel(
        [
            (0.03, 0),
            (0.03, 0.06),
            (0.017, 0.08),
            (0.017, ROOF - 0.1),
            (0.03, ROOF - 0.07),
            (0.03, ROOF),
        ],
        BRASS,
        METAL,
        sides=8,
    )
    rings = [
        moved(hoop(0.026, 0.004, BRASS, METAL, 0.1, sides=10), (x, ROOF - 0.04, -HALF))
        for x in np.linspace(-0.26, 0.26, 10)
    ]
    side = joined(
        moved(post, (-HALF, 0, -HALF)),
        *rings,
        *(
            box((0, y, -HALF), (HALF, 0.007, 0.012), BRASS, METAL)
            for y in (0.012, ROOF - 0.075, ROOF - 0.005)
        ),
    )
    inlay = joined(
        plate(star(12, 0.2, 0.08), 0.004, BRASS, 0.3), hoop(0.22, 0.005, BRASS, METAL, sides=24)
    )
    shade = vessel([(0.07, ROOF - 0.045), (0.02, ROOF - 0.01), (0, ROOF)], BRASS, METAL)
    return joined(
        around(side, 4),
        shade,
        box((0, 0, 0), (HALF, 0.008, HALF), OAK, UPRIGHT_GRAIN),
        box((0, ROOF + 0.005, 0), (HALF, 0.005, HALF), _PAINT, 0.1),
        moved(inlay, (0, 0.008, 0), pitch=-math.pi / 2),
        ball((0, ROOF - 0.05, 0), (0.032,) * 3, dyed(), 0, 3),
    )


def panelling() -> Floats:
    bars = [
        rod((x, 0.26, -HALF), (x, ROOF - 0.075, -HALF), 0.005, BRASS, METAL)
        for x in np.linspace(-0.25, 0.25, 9)
    ]
    lozenges = [
        moved(plate(star(2, 0.075, 0.05), 0.004, BRASS, METAL), (x, 0.135, 0.007 - HALF))
        for x in (-0.19, 0, 0.19)
    ]
    return joined(
        *bars,
        *lozenges,
        box((0, 0.13, -HALF), (HALF, 0.13, 0.006), _PAINT, 0.2),
        box((0, 0.26, -HALF), (HALF, 0.009, 0.016), BRASS, METAL),
    )


def gate() -> Floats:
    """One leaf of a folding lattice, from x = 0 to the middle of the way. It is drawn squeezed."""
    bay, top, bars = HALF / 3, ROOF - 0.08, []
    for index in range(4):
        x = index * bay
        bars.append(
            box((x, top / 2, 0), (0.006, top / 2, 0.006), IRON if index < 3 else BRASS, METAL)
        )
        # It is open at the height of the eyes, so that he can see what is coming.
        for ends in ((0.03, 0.2), (0.2, 0.37), (top - 0.08, top)) if index < 3 else ():
            bars += [
                rod((x, a, 0.006), (x + bay, b, 0.006), 0.003, BRASS, METAL)
                for a, b in (ends, ends[::-1])
            ]
    return joined(*bars)


def controls() -> Floats:
    """The dial of the twelve floors, and the plate of the levers."""
    marks = [
        moved(box((0, 0.088, 0.006), (0.003, 0.011, 0.002), BLACK), DIAL, roll=needle_angle(floor))
        for floor in range(1, 13)
    ]
    face = np.array(
        [(math.cos(turn), math.sin(turn)) for turn in np.linspace(-0.15, math.pi + 0.15, 15)]
    )
    slots = [box((x, y, z - 0.012), (0.008, 0.07, 0.004), BLACK) for x, y, z in LEVERS]
    return joined(
        moved(plate(face * 0.122, 0.006, BRASS, METAL), DIAL),
        moved(plate(face * 0.108, 0.012, (0.8, 0.7, 0.45), 0, 0.3), DIAL),
        *marks,
        *slots,
        box((0, 0.33, 0.02 - HALF), (0.2, 0.13, 0.014), _PAINT, 0.2),
        box((0, 0.33, 0.015 - HALF), (0.21, 0.14, 0.014), BRASS, METAL),
        *(
            moved(
                plate(star(3, 0.03, 0.015), 0.004, BRASS, 0.3, 0.3),
                (x * 0.4, 0.39, z - 0.014),
                roll=math.pi * (x > 0),
            )
            for x, _, z in LEVERS
        ),
    )


def needle_angle(floor: float) -> float:
    return 1.4 - 2.8 * (floor - 1) / 11


def needle() -> Floats:
    return moved(
        plate([(-0.008, -0.01), (0.008, -0.01), (0, 0.09)], 0.004, (0.3, 0.01, 0.005)),
        (0, 0, 0.011),
    )


def handle() -> Floats:
    return joined(
        rod((0, 0, -0.01), (0, 0.1, 0.05), 0.007, BRASS, METAL),
        ball((0, 0.105, 0.053), (0.022,) * 3, dyed(), 0.7, sides=12),
    )
