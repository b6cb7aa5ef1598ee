"""The way out where the door is inland: an opening overhead, with a ladder on its north side."""

import numpy as np

from jaeger_play.render.camera import Floats
from jaeger_play.render.meshes.door import DAYLIGHT
from jaeger_play.render.meshes.halls import BEAM_DEPTH
from jaeger_play.render.meshes.parts import vessel
from jaeger_play.render.meshes.solids import (
    banded,
    faceted,
    joined,
    lathed,
    surface,
    triangles,
    tube,
)
from jaeger_play.render.meshes.vaults import RISE, SPRING, Vaulting

_RADIUS = 0.19
_WOOD = (0.34, 0.19, 0.08)


def hatch_height(in_hall: bool) -> float:
    """Of its rim."""
    return Vaulting().ceiling - BEAM_DEPTH if in_hall else SPRING + RISE - 0.02


def hatch(in_hall: bool) -> Floats:
    """A wooden collar with the sky in it, and the ladder."""
    rim = hatch_height(in_hall)
    collar = [
        (_RADIUS, rim + 0.05),
        (_RADIUS, rim),
        (_RADIUS + 0.05, rim),
        (_RADIUS + 0.06, rim + 0.12),
    ]
    lit = joined(banded([1, 0.4], DAYLIGHT), banded([0.4, 0.1], _WOOD))
    sky = vessel([(0, rim + 0.045), (_RADIUS, rim + 0.045)], (0.8, 0.9, 1), 0, 4, 16)
    parts = [faceted(vessel(collar, lit, 0, 0.5, 16)), sky]

    def on_ladder(x: float, share: float, radius: float) -> tuple[float, float, float, float]:
        return x, share * (rim + 0.05), -0.36 + 0.22 * share, radius

    rungs = round(rim / 0.105)
    poles = [[on_ladder(x, share, 0.012) for share in (0, 1)] for x in (-0.09, 0.09)]
    poles += [
        [on_ladder(x, rung / rungs, 0.008) for x in (-0.11, 0.11)] for rung in range(1, rungs)
    ]
    return joined(*parts, *(surface(tube(pole, 6, 0), _WOOD, 0.03, 0.25) for pole in poles))


def sunbeam(in_hall: bool) -> Floats:
    """The light that falls through it, and the patch where it lands. Laid out as `daylight` is."""
    patch = _sheet([(0, 0.004), (0.22, 0.004), (0.31, 0.004)], [0.55, 0.5, 0], streaks=0)
    shaft = _sheet([(0.3, 0.004), (_RADIUS, hatch_height(in_hall))], [0.1, 0.6], streaks=1.7)
    return joined(patch, shaft)


def _sheet(profile: list[tuple[float, float]], strengths: list[float], streaks: float) -> Floats:
    along, strength = np.meshgrid(np.linspace(0, streaks, 25), strengths)
    return triangles(np.dstack([lathed(profile, 24), along, strength]).astype(np.float32))
