"""The sky over a Scenery that has no ceiling."""

import math

import numpy as np
from PIL import Image

from jaeger_play.animation.lighting import blend
from jaeger_play.render.camera import Floats
from jaeger_play.render.meshes.solids import triangles
from jaeger_play.render.meshes.vaults import grid
from jaeger_play.render.textures import SIZE, noise, uniform
from jaeger_play.skin.picture import Ink, Picture
from libjaeger import Rng

_NIGHT, _DAY = (4, 6, 18), (74, 140, 226)
_ROWS = 384


def dome() -> Floats:
    """Directions, each with its share of a turn from the north and its angle above the horizon."""
    up = np.array([-math.pi / 2, 0, 0.04, *np.linspace(0.1, math.pi / 2, 14)])[:, None]
    share = np.linspace(0, 1, 33)[None]
    east, north = (np.cos(up) * part(share * math.tau) for part in (np.sin, np.cos))
    return triangles(grid(east, np.sin(up), -north, share, up))


def painted_sky(ink: Ink | None, light: float) -> Picture:
    """From overhead down to a paler horizon. A bright one has clouds, and a dark one stars."""
    color = np.array(ink or blend(_NIGHT, _DAY, light**2), np.float32) / 255
    bright, rng = float(color.max()), Rng(7)
    up = np.linspace(math.pi / 2, 0, _ROWS, dtype=np.float32)[:, None]
    turn = np.linspace(0, math.tau, 4 * _ROWS, endpoint=False, dtype=np.float32)
    white = color * 0.15 + min(0.85, bright)
    pale = 0.62 * (1 - np.sin(up)) ** 3
    if bright > 0.25:
        out = np.cos(up) / (np.sin(up) + 0.25) * SIZE / 4
        down, across = ((out * part(turn)).astype(int) % SIZE for part in (np.sin, np.cos))
        cloud = np.clip(noise(rng, 8, 8, 6)[down, across] * 1.5 - 0.2, 0, 1)
        pale = pale + (1 - pale) * cloud * (2 - cloud) * np.clip(up * 5, 0, 0.9)
        stars = np.zeros_like(cloud)
    else:
        chance = uniform(rng, _ROWS, len(turn)) / (np.cos(up) ** 2 * np.minimum(up * 4, 1) + 1e-6)
        stars = np.clip(1 - chance * 300, 0, 1) ** 2
    pixels = color + (white - color) * pale[..., None] + stars[..., None]
    return Picture((Image.fromarray((pixels.clip(0, 1) * 255).astype(np.uint8)).convert("RGBA"),))
