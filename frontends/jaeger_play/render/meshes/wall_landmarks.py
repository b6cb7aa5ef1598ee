"""Landmarks that hang on the north wall of a junction. Each has a part that is dyed."""

import math

import numpy as np

from jaeger_play.render.camera import Floats
from jaeger_play.render.meshes.parts import ball, box, hoop, paired, plate, rod, star
from jaeger_play.render.meshes.solids import (
    BLACK,
    BONE,
    BRASS,
    LYING_GRAIN,
    METAL,
    OAK,
    dyed,
    ellipsoid,
    joined,
    moved,
    surface,
)
from jaeger_play.render.meshes.standing_landmarks import MARBLE, on_wall
from jaeger_play.render.meshes.vaults import grid


def banner() -> Floats:
    """With a paw for its device."""
    across, down = np.linspace(-1, 1, 17)[None], np.linspace(1, 0, 4)[:, None]
    y = 0.7 - down * (0.46 + 0.12 * np.abs(across))
    cloth = surface(grid(across * 0.17, y, 0.011 * np.sin(across * 9) * (0.3 + down)), dyed(0.4))
    toes = [
        ball((x, y, 0.016), (0.021, 0.029, 0.004), BRASS, 0.2, 0.2)
        for x, y in ((0.028, 0.54), (0.075, 0.495))
    ]
    pole = rod((-0.21, 0.7, 0.005), (0.21, 0.7, 0.005), 0.009, BRASS, METAL)
    return on_wall(
        cloth,
        pole,
        paired(joined(*toes)),
        ball((0, 0.445, 0.016), (0.058, 0.047, 0.004), BRASS, 0.2, 0.2),
        out=0.04,
    )


def fish() -> Floats:
    """The one that did not get away."""
    body = ellipsoid((0, 0, 0), (0.18, 0.06, 0.03), 14)
    scales = (0.9 - body[..., 1:2] * 7) * (0.8 + 0.2 * np.sin(body[..., :1] * 120))
    fins = (
        [(0.14, 0), (0.23, -0.085), (0.205, 0), (0.23, 0.085)],
        [(-0.07, 0.04), (0.09, 0.03), (0.05, 0.12), (-0.03, 0.13)],
        [(0, -0.04), (0.06, -0.1), (0.06, -0.04)],
    )
    whole = joined(
        surface(body, scales * dyed(0.6), METAL),
        *(plate(fin, 0.008, BRASS, METAL) for fin in fins),
        ball((-0.125, 0.014, 0.018), (0.012, 0.012, 0.006), (0.9, 0.85, 0.6), 0, 0.4),
        ball((-0.126, 0.014, 0.023), (0.006, 0.006, 0.003), BLACK),
        rod((-0.18, -0.004, 0.004), (-0.125, -0.018, 0.021), 0.002, BLACK),
    )
    board = plate(np.multiply(star(10, 1, 1), (0.215, 0.16)), 0.02, OAK, LYING_GRAIN)
    return on_wall(board, moved(whole, (-0.02, 0, 0.022), roll=-0.15), up=0.47, out=0.04)


def shield() -> Floats:
    """Over two crossed swords."""
    edge = [(0.08, -0.09), (0.115, 0), (0.115, 0.12)]
    outline = np.array([(0, -0.16), *edge, *((-x, y) for x, y in reversed(edge))])
    blade = [(-0.014, -0.2), (0.014, -0.2), (0.014, 0.26), (0, 0.31), (-0.014, 0.26)]
    sword = joined(
        plate(blade, 0.006, (0.6, 0.6, 0.65), METAL),
        box((0, -0.2, 0), (0.05, 0.008, 0.009), BRASS, METAL),
        rod((0, -0.2, 0), (0, -0.27, 0), 0.01, OAK),
        ball((0, -0.28, 0), 0.017, BRASS, METAL),
    )
    return on_wall(
        paired(moved(sword, roll=0.62)),
        moved(plate(outline * 1.1, 0.014, BRASS, METAL), (0, 0, 0.015)),
        moved(plate(outline, 0.014, dyed(0.7), 0.2), (0, 0, 0.02)),
        moved(plate(star(5, 0.075, 0.03), 0.01, BONE, 0.3, 0.1), (0, 0, 0.028)),
        up=0.45,
        out=0.045,
    )


def rose_window() -> Floats:
    """Lit from behind, though there is nothing there but earth."""
    petal = np.array(
        [(0, 0.065), (0.036, 0.15), (0.028, 0.19), (0, 0.21), (-0.028, 0.19), (-0.036, 0.15)]
    )
    panes = [
        moved(part, roll=index * math.tau / 12)
        for index in range(12)
        for part in (
            plate(petal, 0.01, dyed(1 if index % 2 else 0.45)),
            moved(plate(star(2, 0.016, 0.012), 0.01, (1, 0.8, 0.4), 0, 0.8), (0.053, 0.2, 0)),
        )
    ]
    back = moved(plate(star(10, 0.235, 0.235), 0.004, BLACK), (0, 0, -0.004))
    return on_wall(
        back,
        *panes,
        plate(star(6, 0.052, 0.04), 0.01, (1, 0.85, 0.5), 0, 1),
        hoop(0.24, 0.022, MARBLE, sides=24),
        up=0.46,
        out=0.05,
    )
