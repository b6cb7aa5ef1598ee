"""A scene's light, under the names that the shaders know it by."""

from typing import Any

import numpy as np

from jaeger_play.render.camera import Floats, Lens, axes
from jaeger_play.render.place import SIGHT
from jaeger_play.render.scene import MOST_GLOWS, Scene, dimmed
from libjaeger import Cell

# Right of the eye, below it and behind it: light from the eye itself would flatten the stone.
_HAND = np.array([0.07, -0.09, -0.03], np.float32)
NO_GLOWS = np.zeros((2 * MOST_GLOWS, 3), np.float32)


def shared_uniforms(scene: Scene, lens: Lens) -> dict[str, Any]:
    effects, camera, style = scene.effects, scene.camera, scene.style
    lighting = effects.lighting
    strength = lighting.strength if effects.flashlight else 0.0
    beam = strength if lens.steady else strength * lighting.flicker
    exposure = dimmed(effects.tint, lighting.exposure * lens.brightness**2)
    if place := scene.place:
        beam *= 1 - 0.8 * place.light if place.flashlight else 0
        own = {
            "ambient": place.ambient,
            "sun": place.sun,
            "dimness": 2.5 * (1 - place.light) ** 1.5,
            "horizon": tuple(np.sqrt(exposure) * place.haze),
            "haze_shape": ((SIGHT - 1) ** -2, 0.85 if place.outdoors else 0.35 + 0.2 * place.light),
        }
    else:
        own = {
            "growth": style.growth,
            "growth_glow": dimmed(style.growth_glow, lighting.lamps),
            "dampness": style.dampness,
            "aura_at": scene.aura.at,
            "aura_color": scene.aura.color,
        }
    return {
        **own,
        "camera": camera.matrix,
        "eye": camera.eye,
        "eye_axes": camera.axes,
        "hand": camera.eye + _HAND @ camera.axes,
        "beam_axes": axes(effects.beam.yaw, effects.beam.pitch - 0.03),
        "lighting": [
            (*lighting.color, beam),
            (*lighting.gloom, lighting.narrowing),
            (*exposure, lighting.reach**-2),
        ],
        "haze": dimmed(style.haze, min(beam, 1)),
        "now": effects.now % 3600,
    }


def glow_uniform(scene: Scene, cell: Cell) -> tuple[int, Floats]:
    """How many there are; and place and colour by turns, padded with dark ones."""
    if not (glows := scene.glows(cell)):
        return 0, NO_GLOWS
    rows = NO_GLOWS.copy()
    rows[: 2 * len(glows)] = [row for glow in glows for row in glow]
    return len(glows), rows
