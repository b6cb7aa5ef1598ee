"""The shape of the Look "creature": a horned imp on four legs, facing south."""

import math

import numpy as np

from jaeger_play.render.camera import Floats
from jaeger_play.render.meshes.parts import ball, limb, paired, vessel
from jaeger_play.render.meshes.solids import BLACK, dyed, ellipsoid, joined, moved, surface


def creature() -> Floats:
    hide, dark, tooth = dyed(0.75), dyed(0.3), (0.85, 0.8, 0.65)
    body = ellipsoid((0, 0.23, 0), (0.15, 0.14, 0.16), 18)
    shade = np.clip(0.25 + (body[..., 1:2] - 0.1) * 2.6, 0.2, 0.9)
    leg = joined(
        limb([(0.09, 0.18, 0, 0.045), (0.145, 0.11, 0, 0.03), (0.125, 0.02, 0, 0.024)], dark),
        ball((0.125, 0.018, 0.02), (0.036, 0.022, 0.048), dark),
    )
    fangs = [
        moved(vessel([(0.012, 0), (0, long)], tooth, 0.3, 0.15, 5), (x, y, z), roll=roll)
        for x, y, z, long, roll in (
            (0.018, 0.212, 0.172, 0.03, math.pi),
            (0.046, 0.214, 0.162, 0.034, math.pi),
            (0.07, 0.17, 0.143, 0.058, -0.15),
        )
    ]
    eye = ball((0, 0, 0), (0.04, 0.029, 0.022), (1, 0.85, 0.3), 0.3, 1.2)
    horn = (0.075, 0.33, 0.03, 0.028), (0.14, 0.37, 0.03, 0.02), (0.125, 0.46, 0.05, 0.001)
    brow = (0.012, 0.283, 0.158, 0.009), (0.06, 0.312, 0.14, 0.013), (0.108, 0.322, 0.1, 0.005)
    half = joined(
        *(moved(leg, (0, 0, z)) for z in (0.08, -0.08)),
        *fangs,
        limb(horn, tooth, 0.3),
        moved(eye, (0.058, 0.278, 0.132), -0.3, roll=0.35),
        ball((0.054, 0.275, 0.153), (0.008, 0.02, 0.005), BLACK),
        limb(brow, dyed(0.1)),
    )
    spines = [
        moved(vessel([(0.025, 0.13), (0, 0.2)], dark, sides=5), (0, 0.23, -0.015), pitch=-back)
        for back in (0.1, 0.55, 1.0)
    ]
    tail = limb(
        [
            (0, 0.2, -0.13, 0.03),
            (0, 0.17, -0.25, 0.018),
            (0.03, 0.3, -0.3, 0.012),
            (0.02, 0.36, -0.25, 0.002),
        ],
        hide,
    )
    mouth = ball((0, 0.19, 0.122), (0.09, 0.034, 0.048), (0.02, 0.002, 0.002), sides=12)
    return joined(surface(body, shade * dyed(), 0.1), paired(half), *spines, tail, mouth)
