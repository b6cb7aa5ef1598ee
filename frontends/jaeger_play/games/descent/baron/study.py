"""The furniture of the Baron's study, each piece against a north wall."""

import math

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from jaeger_play.games.descent.baron.figure import CHAIR_BACK
from jaeger_play.render.camera import Floats
from jaeger_play.render.cards import card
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
    UPRIGHT_GRAIN,
    ellipsoid,
    joined,
    moved,
    surface,
)
from jaeger_play.render.meshes.vaults import WALL, grid
from jaeger_play.render.textures import uniform
from libjaeger import Rng

FIRE = tuple(
    (x, 0.095 + up, 0.075 - WALL)
    for x, up in ((-0.07, 0), (-0.035, 0.02), (0, 0.035), (0.04, 0.018), (0.075, 0))
)
MANTEL_WICKS = (-0.23, 0.5, 0.07 - WALL), (0.23, 0.48, 0.07 - WALL)
DESK_WICK = (0.16, 0.36, 0.08 - WALL)
_VELVET = (0.17, 0.008, 0.014)
_MAHOGANY = (0.13, 0.045, 0.022)
_SPINES = (
    (0.25, 0.03, 0.02),
    (0.03, 0.11, 0.05),
    (0.03, 0.05, 0.16),
    (0.2, 0.1, 0.035),
    (0.4, 0.3, 0.16),
    (0.04, 0.03, 0.03),
)


def chair() -> Floats:
    """A wing chair, whose back has the ears of a cat."""
    across, up = np.linspace(-1, 1, 21)[None], np.linspace(0, 1, 19)[:, None]
    tufts = np.abs(np.sin(across * 4.7 + up * 11) * np.sin(across * 4.7 - up * 11)) ** 0.6
    y = 0.17 + up * (0.52 - 0.05 * across**2)
    back = grid(across * (0.14 + 0.04 * up), y, -0.115 + 0.085 * across**4 + 0.016 * tufts)
    edge = [(x, y, z, 0.014) for x, y, z in (*back[::3, -1], *back[-1, :9:-2])]
    half = joined(
        limb(edge, BRASS, METAL),
        moved(
            plate([(0.06, 0.68), (0.17, 0.645), (0.165, 0.78)], 0.025, BRASS, 0.3), (0, 0, -0.075)
        ),
        limb(
            [
                (0.15, 0.27, -0.08, 0.03),
                (0.16, 0.27, 0.08, 0.033),
                (0.16, 0.26, 0.11, 0.03),
                (0.16, 0.255, 0.115, 0),
            ],
            _VELVET,
            sides=8,
        ),
        box((0.15, 0.18, 0), (0.02, 0.08, 0.1), np.multiply(_VELVET, 0.6)),
        *(
            limb(
                [
                    (0.14, 0.11, z, 0.024),
                    (0.17, 0.07, z * 1.2, 0.018),
                    (0.14, 0.02, z, 0.01),
                    (0.16, 0, z * 1.2, 0.02),
                ],
                _MAHOGANY,
                0.3,
            )
            for z in (-0.09, 0.09)
        ),
    )
    whole = joined(
        surface(back, (0.35 + 0.8 * tufts)[..., None] * _VELVET),
        surface(back[::-6, ::2] - (0, 0, 0.02), _MAHOGANY),
        paired(half),
        box((0, 0.12, 0), (0.165, 0.025, 0.115), _MAHOGANY, 0.3),
        ball((0, 0.155, 0.01), (0.15, 0.04, 0.125), _VELVET, sides=12),
    )
    return moved(whole, (0, 0, -CHAIR_BACK + 0.02))


def hearth() -> Floats:
    stone = (0.14, 0.13, 0.12)
    jamb = joined(
        box((0.2, 0.16, 0.05), (0.04, 0.16, 0.05), stone),
        box((0.2, 0.02, 0.055), (0.05, 0.02, 0.06), stone),
    )
    logs = [
        rod((-0.11, y, z), (0.11, 0.07 - y, 0.15 - z), 0.02, (0.3, 0.03, 0.003), 0, 0.4)
        for y, z in ((0.025, 0.1), (0.05, 0.09))
    ]
    grate = [
        rod((x, 0, 0.125), (x, 0.085, 0.13), 0.005, IRON, 0.4) for x in np.linspace(-0.12, 0.12, 7)
    ]
    whole = joined(
        paired(jamb),
        *logs,
        *grate,
        box((0, 0.15, 0.006), (0.17, 0.15, 0.003), (0.02, 0.012, 0.008)),
        box((0, 0.335, 0.05), (0.24, 0.04, 0.055), stone),
        box((0, 0.385, 0.06), (0.28, 0.012, 0.07), _MAHOGANY, 0.3),
        moved(hoop(0.115, 0.014, BRASS, METAL, sides=20), (0, 0.56, 0.05)),
        moved(plate(star(10, 0.112, 0.112), 0.06, (0.02, 0.035, 0.03)), (0, 0.56, 0.015)),
    )
    cameo = moved(head(12), (0, 0.535, 0.05 - WALL), math.pi, 0.62)
    cameo[:, 6:9] = BONE
    eyes = paired(
        moved(
            ball((0, 0, 0), (0.016, 0.008, 0.006), (0.3, 0.9, 0.2), 0.5, 0.7),
            (0.029, 0.543, 0.098 - WALL),
            roll=0.3,
        )
    )
    return joined(
        moved(whole, (0, 0, -WALL)),
        cameo,
        eyes,
        *(candle(wick, wick[1] - 0.395) for wick in MANTEL_WICKS),
    )


def bookcase() -> Floats:
    rng = Rng(12)
    parts = [
        box((0, 0.37, 0.004), (0.29, 0.37, 0.003), BLACK),
        paired(box((0.295, 0.37, 0.05), (0.014, 0.37, 0.05), _MAHOGANY, UPRIGHT_GRAIN)),
    ]
    for y in np.linspace(0.04, 0.74, 6):
        parts.append(box((0, y, 0.05), (0.31, 0.011, 0.055), _MAHOGANY, LYING_GRAIN))
        x = -0.28
        while y < 0.7 and x < 0.24:
            thick, tall, deep = uniform(rng, 3) * (0.01, 0.017, 0.02) + (0.01, 0.04, 0.06)
            if rng.below(9):
                parts.append(
                    box(
                        (x + thick, y + 0.011 + tall, deep / 2),
                        (thick * 0.92, tall, deep / 2),
                        _SPINES[rng.below(6)],
                        0.05,
                    )
                )
                parts.append(
                    surface(
                        grid(
                            [x + 0.003, x + 2 * thick - 0.003],
                            [[y + tall * 1.6], [y + tall * 1.75]],
                            deep + 0.001,
                        ),
                        BRASS,
                        METAL,
                    )
                )
            x += 2 * thick
    return moved(joined(*parts), (0, 0, -WALL))


def desk() -> Floats:
    leg = vessel([(0.008, 0), (0.018, 0.16), (0.01, 0.18), (0.016, 0.21)], _MAHOGANY, 0.3, sides=6)
    globe = ellipsoid((-0.14, 0.345, 0.08), (0.06,) * 3, 14)
    land = np.sin(globe[..., :1] * 70) * np.sin(globe[..., 1:2] * 60 + globe[..., 2:] * 50) > 0.15
    whole = joined(
        paired(joined(*(moved(leg, (0.21, 0, z)) for z in (0.02, 0.14)))),
        box((0, 0.225, 0.08), (0.23, 0.022, 0.075), _MAHOGANY, LYING_GRAIN),
        box((0, 0.252, 0.085), (0.25, 0.006, 0.088), _MAHOGANY, 0.3),
        surface(globe, np.where(land, (0.4, 0.28, 0.1), (0.05, 0.14, 0.16)), 0.3),
        moved(hoop(0.07, 0.004, BRASS, METAL), (-0.14, 0.345, 0.08), 0.5),
        rod((-0.14, 0.25, 0.08), (-0.14, 0.28, 0.08), 0.012, BRASS, METAL),
        moved(
            paired(moved(box((0.036, 0, 0), (0.036, 0.006, 0.045), BONE), roll=0.12)),
            (0.03, 0.275, 0.1),
            pitch=0.35,
        ),
    )
    return joined(moved(whole, (0, 0, -WALL)), candle(DESK_WICK, 0.1))


def rug() -> NDArray[np.uint8]:
    image = Image.new("RGBA", (512, 512))
    draw, red, night, gold = ImageDraw.Draw(image), (84, 24, 24), (26, 26, 40), (124, 96, 54)
    for inset, ink in (0, gold), (6, night), (44, gold), (50, red), (62, gold), (65, red):
        draw.rectangle((inset, inset, 511 - inset, 511 - inset), ink)
    for along in range(25, 500, 33):
        for x, y in (along, 25), (along, 487), (25, along), (487, along):
            draw.regular_polygon((x, y, 12), 4, 45, gold)
    for x in range(96, 440, 40):
        for y in range(96, 440, 40):
            draw.regular_polygon((x, y, 8), 4, 45, night if (x + y) % 80 == 32 else (110, 66, 42))
    for radius, ink in (135, gold), (128, night), (92, gold), (86, red), (44, gold), (22, night):
        draw.polygon([(256 + x, 256 + y) for x, y in star(8, radius, radius * 0.78)], ink)
    wear = (
        np.asarray(Image.fromarray(uniform(Rng(1), 24, 24)).resize((512, 512))) * 0.4
        + uniform(Rng(2), 512, 512) * 0.3
    )
    worn = card(image).copy()
    worn[0, ..., :3] = worn[0, ..., :3] * (0.6 + wear[..., None])
    return worn
