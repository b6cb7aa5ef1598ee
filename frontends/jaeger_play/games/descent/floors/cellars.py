"""What stands along the north walls of the cellars."""

import math

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from jaeger_play.render.camera import Floats
from jaeger_play.render.cards import card
from jaeger_play.render.meshes.parts import box, candle, rod, vessel
from jaeger_play.render.meshes.solids import (
    BLACK,
    BRASS,
    LYING_GRAIN,
    METAL,
    OAK,
    UPRIGHT_GRAIN,
    Rgb,
    joined,
    moved,
)
from jaeger_play.render.meshes.standing_shapes import barrel
from jaeger_play.render.meshes.vaults import WALL
from jaeger_play.render.textures import uniform
from libjaeger import Rng

_GLASS = (0.01, 0.07, 0.025)
WICKS = (0.0, 0.36, 0.1 - WALL), (0.04, 0.335, 0.12 - WALL), (-0.035, 0.32, 0.13 - WALL)


def _bottle(color: Rgb = _GLASS) -> Floats:
    profile = [(0, 0), (0.02, 0), (0.02, 0.075), (0.008, 0.1), (0.008, 0.135), (0, 0.135)]
    return vessel(profile, color, 0.3, sides=6)


def casks() -> Floats:
    """Three on their sides, with their heads towards the passage."""
    tap = rod((0, 0.36, 0.07), (0, 0.43, 0.07), 0.012, BRASS, METAL)
    cask = moved(joined(barrel((0.25, 0.13, 0.055)), tap), size=0.72, pitch=math.pi / 2)
    cask[:, 2] *= 0.6
    cask[cask[:, 9] == UPRIGHT_GRAIN, 9] = LYING_GRAIN
    return joined(
        *(moved(cask, (x, y, -WALL)) for x, y in ((-0.125, 0.12), (0.125, 0.12), (0, 0.33)))
    )


def lit_barrel() -> Floats:
    """With candles melted onto its head."""
    stand = moved(barrel((0.25, 0.13, 0.055)), (0, 0, 0.1 - WALL), size=0.66)
    return joined(
        stand,
        *(candle(wick, wick[1] - 0.24) for wick in WICKS),
        moved(_bottle(), (0.17, 0, 0.1 - WALL)),
    )


def wine_rack() -> Floats:
    rng, wood = Rng(2), np.multiply(OAK, 0.8)
    parts = [box((0, 0.29, 0.005 - WALL), (0.26, 0.29, 0.003), BLACK)]
    parts += [
        box((x, 0.29, 0.04 - WALL), (0.008, 0.29, 0.04), wood, UPRIGHT_GRAIN)
        for x in (-0.26, -0.087, 0.087, 0.26)
    ]
    necks = [
        moved(_bottle(color), pitch=math.pi / 2) for color in (_GLASS, _GLASS, (0.1, 0.008, 0.01))
    ]
    for y in np.linspace(0.1, 0.58, 6):
        parts.append(box((0, y, 0.04 - WALL), (0.27, 0.007, 0.045), wood, LYING_GRAIN))
        parts += [
            moved(necks[rng.below(3)], (x, y + 0.027, -WALL))
            for x in np.linspace(-0.215, 0.215, 6)
            if y < 0.5 and rng.below(4)
        ]
    return joined(*parts)


def cobweb() -> NDArray[np.uint8]:
    """It spreads from its top left corner."""
    image, rng = Image.new("RGBA", (512, 512), (255, 255, 255, 0)), Rng(5)
    draw, silk = ImageDraw.Draw(image), (215, 215, 210, 200)
    turns = np.linspace(0.03, 1.54, 8) + (uniform(rng, 8) - 0.5) * 0.1
    for turn in turns:
        draw.line([(0, 0), (500 * math.cos(turn), 500 * math.sin(turn))], silk, 3)
    between = np.linspace(0, 7, 43)
    for out in range(50, 480, 36):
        turn, sag = (
            np.interp(between, range(8), turns),
            1 - 0.07 * np.abs(np.sin(between * math.pi)),
        )
        points = list(zip(out * sag * np.cos(turn), out * sag * np.sin(turn), strict=True))
        draw.line(points[rng.below(2) * 6 * (out > 250) :], silk, 2)
    return card(image.reduce(2))
