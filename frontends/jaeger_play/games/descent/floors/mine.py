"""The mine's timbering, and what stands along its north walls."""

import numpy as np

from jaeger_play.gameplay.floor_plan import CellShape
from jaeger_play.render.camera import Floats
from jaeger_play.render.meshes.parts import (
    around,
    ball,
    box,
    hoop,
    limb,
    paired,
    plate,
    rod,
    star,
    vessel,
)
from jaeger_play.render.meshes.solids import BRASS, IRON, METAL, OAK, dyed, faceted, joined, moved
from jaeger_play.render.meshes.vaults import WALL, carved
from jaeger_play.render.textures import uniform
from libjaeger import Rng

# Two leaning props and a cap. The points close together keep the corners sharp.
TIMBERED = (1.0, 0.17), (0.9, 0.66), (0.885, 0.675), (0.63, 0.82), (0.6, 0.825), (0.0, 0.826)
WICK = (0.12, 0.5, 0.11 - WALL)
_ROCK = (0.5, 0.48, 0.6)


def stalactites(shape: CellShape) -> list[Floats]:
    rng, cones = Rng(len(shape.open_sides)), []
    for _ in range(2):
        x, z, long = uniform(rng, 3)
        profile = [(0, -0.12 - 0.16 * long), (0.014, -0.09), (0.05, 0.02)]
        cones.append(
            moved(vessel(profile, _ROCK, sides=5), ((x - 0.5) * 0.44, 0.91, -0.08 - z * 0.17))
        )
    return [carved(faceted(joined(*cones)), on_wall=False)]


def crystals() -> Floats:
    rng, shade = Rng(6), np.array([0.1, 0.55, 1.2])[:, None, None]
    prism = faceted(vessel([(0.1, -0.2), (0.14, 0.75), (0, 1)], shade * dyed(), 0.8, sides=5))
    prism[:, 6:9] *= (0.35 + np.arange(len(prism)) // 6 * 0.37 % 0.7)[:, None]
    parts = []
    for index in range(11):
        along, lean, spin = uniform(rng, 3) - 0.5
        at = along * 0.04 * index, 0, 0.06 - WALL + abs(spin) * 0.12
        parts.append(
            moved(
                moved(prism, yaw=spin * 6),
                at,
                0,
                0.4 * 0.87**index,
                -along * 0.2 * index - 0.1,
                lean * 0.4 + 0.1,
            )
        )
    return joined(*parts)


def lantern() -> Floats:
    """On a hook, with a pick left under it."""
    x, y, z = WICK
    frame = around(rod((0.03, -0.045, 0), (0.024, 0.04, 0), 0.003, IRON, 0.4), 4, 0.7)
    caps = (
        vessel([(0.036, 0.038), (0.008, 0.068), (0, 0.07)], IRON, 0.4, sides=6),
        vessel([(0, -0.058), (0.034, -0.058), (0.034, -0.042), (0, -0.04)], BRASS, METAL, sides=6),
    )
    hook = limb(
        [(x, y + 0.1, -WALL - 0.02, 0.005), (x, y + 0.13, z, 0.005), (x, y + 0.06, z, 0.004)],
        IRON,
        0.4,
    )
    pick = joined(
        rod((0, 0, 0), (0, 0.33, 0), 0.01, np.multiply(OAK, 2)),
        paired(
            limb(
                [(0, 0.32, 0, 0.016), (0.07, 0.315, 0, 0.012), (0.135, 0.265, 0, 0.001)],
                (0.25, 0.25, 0.27),
                METAL,
            )
        ),
    )
    return joined(
        moved(joined(frame, *caps), WICK),
        hook,
        moved(pick, (-0.1, 0, 0.15 - WALL), roll=0.15, pitch=-0.25),
    )


def ore_cart() -> Floats:
    rng, z, rust = Rng(9), 0.11 - WALL, (0.16, 0.06, 0.03)
    tub = plate([(-0.13, 0.06), (0.13, 0.06), (0.17, 0.23), (-0.17, 0.23)], 0.15, rust, 0.1)
    wheel = joined(
        hoop(0.042, 0.009, IRON, 0.5, sides=10), plate(star(3, 0.04, 0.008), 0.008, IRON, 0.5)
    )
    ore = [
        faceted(
            ball(
                ((x - 0.5) * 0.26, 0.235, (y - 0.5) * 0.09),
                (0.04, 0.03 + 0.02 * y, 0.035),
                (0.09, 0.08, 0.1),
                0.2,
                sides=5,
            )
        )
        for x, y in uniform(rng, 9, 2)
    ]
    whole = joined(
        tub,
        box((0, 0.225, 0), (0.178, 0.009, 0.082), IRON, 0.4),
        paired(moved(wheel, (0.085, 0.055, 0.082))),
        *ore,
        box((0, 0.005, 0.08), (0.3, 0.005, 0.006), IRON, 0.6),
    )
    return moved(whole, (0, 0, z))
