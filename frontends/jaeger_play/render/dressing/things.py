"""A mod's Things, each as its Look says."""

import math
from collections.abc import Callable
from typing import NamedTuple

from jaeger_play.animation.figures import Figure
from jaeger_play.animation.lighting import Point, ramp
from jaeger_play.gameplay.pose import cell_at, yaw_of
from jaeger_play.render import cards
from jaeger_play.render.camera import Floats, placement, stretched
from jaeger_play.render.meshes import floating_shapes, standing_shapes
from jaeger_play.render.meshes.creature import creature
from jaeger_play.render.model import model
from jaeger_play.render.scene import Form, Prop, Scene, Spark, dimmed, linear
from jaeger_play.skin.look import Look
from libjaeger import Cell

_MOST_IN_A_CELL = 8
_LABELS_WITHIN = 5
_LIGHTS_FROM = 0.3  # A fainter glow lights only the Thing itself.
_PICTURE_HEIGHT = 0.56
# Of a flame: how far east and south each stands, and its size.
_TONGUES = (
    (0, 0, 0.46),
    (0.12, 0.05, 0.3),
    (-0.05, 0.12, 0.26),
    (-0.12, -0.06, 0.32),
    (0.06, -0.12, 0.24),
)


class _Shape(NamedTuple):
    """It is built facing south. One that floats is built round the origin, and turns."""

    maker: Callable[[], Floats]
    height: float
    shadow: float = 0.1
    floats: bool = False


_SHAPES = {
    **{
        name: _Shape(getattr(floating_shapes, name), 0.26, 0.07, floats=True)
        for name in ("key", "orb", "gem", "coin", "heart", "potion", "marker")
    },
    "crate": _Shape(standing_shapes.crate, 0.36, 0.42),
    "barrel": _Shape(standing_shapes.barrel, 0.38, 0.26),
    "chest": _Shape(standing_shapes.chest, 0.26, 0.28),
    "pad": _Shape(standing_shapes.pad, 0.03, 0),
    "spikes": _Shape(standing_shapes.spikes, 0.3, 0),
    "stairs": _Shape(standing_shapes.stairs, 0.6, 0.3),
    "portal": _Shape(standing_shapes.portal, 0.7, 0.2),
    "lever": _Shape(standing_shapes.lever, 0.36, 0.16),
    "torch": _Shape(standing_shapes.torch, 0.5),
    "flame": _Shape(standing_shapes.embers, 0.4, 0.3),
    "flag": _Shape(standing_shapes.flag, 0.66),
    "creature": _Shape(creature, 0.44, 0.2),
}


def add_things(scene: Scene) -> None:
    figures = scene.effects.figures
    for cell in scene.around:
        if scene.game.things_at(cell):
            here = figures.at(cell)[-_MOST_IN_A_CELL:]
            loose = [
                it for it in here if it.look and (it.look.shape == "picture" or _floats(it.look))
            ]
            for figure in here:
                spread = [
                    index / len(loose)
                    for index, it in enumerate(loose)
                    if it is figure and loose[1:]
                ]
                _add_thing(scene, figure, *spread)
    around = set(scene.around) if figures.astir else ()
    for figure in figures.astir.values():
        if figure.removed_at == math.inf and figure.thing.cell not in around:
            figure.look = figures.look_of(figure.thing)
            _add_thing(scene, figure)


def _floats(look: Look) -> bool:
    return look.shape in _SHAPES and _SHAPES[look.shape].floats


def _add_thing(scene: Scene, figure: Figure, spread: float | None = None) -> None:
    """`spread` is its place, as a share of a turn, in a ring of those that share its cell."""
    look, now, (x, z) = figure.look, scene.now, figure.place(scene.now)
    if look is None or look.shape in ("gate", "wall"):
        return
    if spread is not None:
        x, z = (
            x + 0.19 * math.cos(spread * math.tau + 0.8),
            z + 0.19 * math.sin(spread * math.tau + 0.8),
        )
    shape, hue, beat = _SHAPES.get(look.shape), linear(look.color), now * 2 + (figure.thing.id or 0)
    height = (shape.height if shape else _PICTURE_HEIGHT) * look.size
    base = max(0.28 - height / 2, 0.06) + 0.015 * math.sin(beat) if _floats(look) else 0.0
    heart = scene.camera.local(x, max(base + height / 2, 0.16), z)
    if look.shape == "torch":
        heart = scene.camera.local(x, height + 0.04 * look.size, z)
    glow = max(look.glow, 0.8) if look.shape in ("torch", "flame") else look.glow
    if glow >= _LIGHTS_FROM and cell_at(x, z) in scene.game.labyrinth:
        scene.light(cell_at(x, z), heart, dimmed(hue, glow * min(look.size, 1.5)))
    if (cell := scene.showing(x, z, 0.3 if figure.progress(now) < 1 else 0)) is None:
        return
    grown = 0.2 + 0.8 * ramp(now - figure.changed_at, 0, 0.12)
    if shape is None:
        frame = placement(scene.camera.local(x, 0, z), scene.pose.yaw, height * grown)
        scene.cards.append((cell, Prop(model(cards.sprite, look.picture), frame, hue, 0.02 + glow)))
    else:
        up = base + height / 2 if shape.floats else 0.0
        hop = math.sin(figure.progress(now) * math.pi) if look.shape == "creature" else 0.0
        breath = 1 + 0.025 * math.sin(beat * 1.5) if look.shape == "creature" else 1
        frame = placement(
            scene.camera.local(x, up + 0.05 * hop, z), _yaw(scene, figure, look, beat), look.size
        )
        own = glow * 0.8 + 0.04 if shape.floats else glow * (0.8 if look.shape == "pad" else 0.25)
        scene.props[cell].append(
            Prop(model(shape.maker), frame @ stretched(1, grown * breath), hue, own)
        )
    if radius := (shape.shadow if shape else 0.15) * look.size:
        scene.shadows.append(placement(scene.camera.local(x, 0.002, z), size=radius))
    if look.shape == "torch":
        scene.sparks.append(
            Spark(heart, 0.2 * look.size * (1 + 0.06 * math.sin(beat * 5)), hue, Form.FLAME)
        )
    elif look.shape == "flame":
        for tongue, (east, south, tall) in enumerate(_TONGUES):
            radius = tall * look.size * grown * (1 + 0.1 * math.sin(beat * 4 + tongue * 2))
            at = scene.camera.local(x + east * look.size, radius * 0.45, z + south * look.size)
            scene.sparks.append(Spark(at, radius, hue, Form.FLAME))
    elif glow and height > 0.05:
        scene.sparks.append(Spark(heart, min(height * 1.1, 0.4), dimmed(hue, glow * 0.45)))
    add_label(scene, cell, look.label, scene.camera.local(x, min(base + height + 0.02, 0.7), z))


def _yaw(scene: Scene, figure: Figure, look: Look, beat: float) -> float:
    if _floats(look):
        return beat * 0.6
    x, z = figure.place(scene.now)
    if look.shape == "creature" and (heading := figure.yaw(scene.now)) is not None:
        return heading + math.pi
    if look.shape in ("creature", "portal"):
        return scene.pose.bearing(x, z)
    if look.shape in ("crate", "barrel"):
        return 0.0
    return yaw_of(scene.plan.shape(figure.thing.cell).open_sides[-1].opposite)


def add_label(scene: Scene, cell: Cell, words: str, at: Point) -> None:
    if words and (far := scene.distance(cell)) < _LABELS_WITHIN:
        # It grows with distance, though not as fast, so that it can be read from a few cells off.
        wide = 0.34 + 0.2 * far
        frame = placement(at, scene.pose.yaw) @ stretched(wide, wide / cards.LABEL_ASPECT)
        scene.cards.append((cell, Prop(model(cards.label, words), frame, glow=1.0)))
