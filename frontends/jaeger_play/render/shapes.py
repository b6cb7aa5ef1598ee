"""The built-in shapes of Looks, for every view."""

from collections.abc import Callable
from typing import NamedTuple

from jaeger_play.render.camera import Floats
from jaeger_play.render.meshes import floating_shapes as floating
from jaeger_play.render.meshes import standing_shapes as standing
from jaeger_play.render.meshes.creature import creature
from jaeger_play.skin.look import Look


class Shape(NamedTuple):
    """It is built facing south. One that floats is built round the origin, and turns."""

    maker: Callable[[], Floats]
    height: float
    shadow: float = 0.1
    floats: bool = False


SHAPES = {
    **{
        name: Shape(getattr(floating, name), 0.26, 0.07, floats=True)
        for name in ("key", "orb", "gem", "coin", "heart", "potion", "marker")
    },
    "crate": Shape(standing.crate, 0.36, 0.42),
    "barrel": Shape(standing.barrel, 0.38, 0.26),
    "chest": Shape(standing.chest, 0.26, 0.28),
    "pad": Shape(standing.pad, 0.03, 0),
    "spikes": Shape(standing.spikes, 0.3, 0),
    "stairs": Shape(standing.stairs, 0.6, 0.3),
    "portal": Shape(standing.portal, 0.7, 0.2),
    "lever": Shape(standing.lever, 0.36, 0.16),
    "torch": Shape(standing.torch, 0.5),
    "flame": Shape(standing.embers, 0.4, 0.3),
    "flag": Shape(standing.flag, 0.66),
    "creature": Shape(creature, 0.44, 0.2),
}
FLOATING = frozenset(name for name, shape in SHAPES.items() if shape.floats)


def floats(look: Look) -> bool:
    return look.shape in FLOATING and not look.on


def glow_of(look: Look) -> float:
    return max(look.glow, 0.8) if look.shape in ("torch", "flame") else look.glow
