"""A mod's Things, each as its Look says."""

import math
from collections.abc import Callable
from typing import NamedTuple

from jaeger_play.animation.figures import Figure
from jaeger_play.animation.lighting import Point, blend, ramp
from jaeger_play.gameplay.pose import Pose, cell_at, yaw_of
from jaeger_play.render import cards
from jaeger_play.render.camera import Floats, pitched, placement, stretched
from jaeger_play.render.dressing.flats import on_floor, on_side
from jaeger_play.render.dressing.underfoot import in_view
from jaeger_play.render.meshes import floating_shapes, standing_shapes
from jaeger_play.render.meshes.creature import creature
from jaeger_play.render.meshes.solids import Rgb
from jaeger_play.render.meshes.vaults import PIER
from jaeger_play.render.model import model
from jaeger_play.render.scene import Form, Prop, Scene, Spark, dimmed, linear
from jaeger_play.skin.look import Look
from libjaeger import Cell, Direction

_MOST_IN_A_CELL = 8
_LABELS_WITHIN = 5
_LIGHTS_FROM = 0.3  # A fainter glow lights only the Thing itself.
_PICTURE_HEIGHT = 0.56
_PRESSED = 0.2  # Of its height, for a shape that is flat on the floor.
_STRUCK = (3.0, 0.35, 0.25)
_FACING = stretched(1, 1, 0)  # A card with no depth is lit alike whichever way it has turned.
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
            loose = [it for it in here if it.look and _is_loose(it.look)]
            for layer, figure in enumerate(here):
                if figure.side is None:
                    shared = loose[1:] and figure in loose
                    spread = loose.index(figure) / len(loose) if shared else None
                    _add_thing(scene, figure, layer, spread)
                elif figure.side not in scene.plan.shape(cell).open_sides:
                    add_on_side(scene, figure, cell, figure.side)
    around = set(scene.around) if figures.astir else ()
    for figure in figures.astir.values():
        if figure.removed_at == math.inf and figure.thing.cell not in around:
            figure.look = figures.look_of(figure.thing)
        elif figure.removed_at == math.inf or not figure.hit(scene.now):
            continue  # One that a blow has killed stays until that is seen.
        if figure.side is None:
            _add_thing(scene, figure)


def _floats(look: Look) -> bool:
    return not look.on and look.shape in _SHAPES and _SHAPES[look.shape].floats


def _is_loose(look: Look) -> bool:
    return _floats(look) or (look.shape == "picture" and not look.on)


def _paint(scene: Scene, figure: Figure, look: Look) -> tuple[Rgb, float]:
    """Its hue and glow, which a blow turns to a red flash."""
    glow = max(look.glow, 0.8) if look.shape in ("torch", "flame") else look.glow
    hit = figure.hit(scene.now)
    return blend(linear(look.color), _STRUCK, hit), glow + hit * (1 - glow)


def _card(scene: Scene, figure: Figure, look: Look, frame: Floats, stands: bool) -> Prop:
    assert look.picture
    hue, glow = _paint(scene, figure, look)
    # So that a crowd does not move as one.
    ahead = 0 if look.on else (figure.thing.id or 0) * 0.37
    picture = model(cards.sprite, look.picture, look.picture.frame_at(scene.now + ahead), stands)
    glow *= 1 - 0.8 * scene.place.light if scene.place else 1
    return Prop(picture, frame, hue, glow + 0.02 * (not look.on))


def _shine(scene: Scene, look: Look, cell: Cell, heart: Point, hue: Rgb, glow: float) -> Rgb:
    """Light its surroundings. Returns the light's colour."""
    if look.picture and glow:
        red, green, blue = cards.light_of(look.picture)
        hue = hue[0] * red, hue[1] * green, hue[2] * blue
    if glow >= _LIGHTS_FROM and cell in scene.game.labyrinth:
        scene.light(cell, heart, dimmed(hue, glow * min(look.size, 1.5)))
    return hue


def add_on_side(
    scene: Scene, figure: Figure, cell: Cell, side: Direction, door: bool = False, sunk: float = 0
) -> None:
    """As it is seen from that cell. A shape is pressed into a relief."""
    if (look := figure.look) is None or look.shape in ("gate", "wall"):
        return
    shape, (hue, glow) = _SHAPES.get(look.shape), _paint(scene, figure, look)
    height = look.size * (shape.height if shape else 1 if scene.place else 2 * PIER)
    up = (0 if door else max(0, (0.5 if scene.place else 0.42) - height / 2)) - sunk
    out = scene.wall - (0.05 if shape else 0)

    def at(out: float, up: float) -> Point:
        return scene.at(cell, side.dcol * out, up, side.drow * out)

    heart = at(out, up + (height + 0.04 * look.size if look.shape == "torch" else height / 2))
    _shine(scene, look, cell, at(out - 0.15, heart[1]), hue, glow)
    if cell not in scene.cells:
        return
    if shape is None:
        frame = on_side(scene, cell, side, height, up, out)
        scene.cards.append((cell, _card(scene, figure, look, frame, stands=door)))
    else:
        frame = placement(at(out, up + shape.floats * height / 2), yaw_of(side), look.size)
        scene.props[cell].append(
            Prop(model(shape.maker), frame @ stretched(1, 1, 0.4), hue, glow * 0.5)
        )
        if look.shape in ("torch", "flame"):
            _add_flame(scene, figure, heart, look.size, hue)
    add_label(scene, cell, look.label, at(out - 0.1, min(up + height + 0.02, 0.7)))


def _add_flame(scene: Scene, figure: Figure, at: Point, size: float, hue: Rgb) -> None:
    waver = 1 + 0.06 * math.sin(scene.now * 10 + 5 * (figure.thing.id or 0))
    scene.sparks.append(Spark(at, 0.2 * size * waver, hue, Form.FLAME))


def _add_thing(scene: Scene, figure: Figure, layer: int = 0, spread: float | None = None) -> None:
    """`spread` is its place, as a share of a turn, in a ring of those that share its cell."""
    look, now, (x, z) = figure.look, scene.now, figure.place(scene.now)
    if look is None or look.shape in ("gate", "wall"):
        return
    shape, beat = _SHAPES.get(look.shape), now * 2 + (figure.thing.id or 0)
    hue, glow = _paint(scene, figure, look)
    height = (shape.height if shape else _PICTURE_HEIGHT) * look.size * (_PRESSED if look.on else 1)
    base = max(0.28 - height / 2, 0.06) + 0.015 * math.sin(beat) if _floats(look) else 0.0
    middle = height + 0.04 * look.size if look.shape == "torch" else max(base + height / 2, 0.16)
    halo = _shine(scene, look, cell_at(x, z), scene.camera.local(x, middle, z), hue, glow)
    x, raised, z, scale = (x, 0, z, 1) if look.on else in_view(scene, x, z, base + height)
    if spread is not None:
        turn, out = spread * math.tau + 0.8, 0.19 * scale
        x, z = x + out * math.cos(turn), z + out * math.sin(turn)
    if (hit := figure.hit(now)) and not look.on:
        x, z = Pose(x, z, scene.pose.yaw).ahead(0.1 * hit, 0.04 * hit * math.sin(now * 60))
        scale *= math.sqrt(hit) if figure.removed_at < math.inf else 1

    def local(x: float, up: float, z: float) -> Point:
        return scene.camera.local(x, raised + up * scale, z)

    size, heart = look.size * scale, local(x, middle, z)
    if (cell := scene.showing(x, z, 0.3 if figure.progress(now) < 1 else 0)) is None:
        return
    grown = 0.2 + 0.8 * ramp(now - figure.changed_at, 0, 0.12)
    if shape is None:
        frame = placement(local(x, 0, z), scene.pose.yaw, height * scale * grown) @ _FACING
        frame = on_floor(scene, x, z, size, layer) if look.on else frame
        scene.cards.append((cell, _card(scene, figure, look, frame, stands=not look.on)))
    else:
        up = base + height / 2 if shape.floats else 0.0
        hop = math.sin(figure.progress(now) * math.pi) if look.shape == "creature" else 0.0
        breath = 1 + 0.025 * math.sin(beat * 1.5) if look.shape == "creature" else 1
        frame = placement(local(x, up + 0.05 * hop, z), _yaw(scene, figure, look, beat), size)
        if look.on:
            frame = frame @ (pitched(-math.pi / 2) if shape.floats else stretched(1, _PRESSED))
        own = glow * 0.8 + 0.04 if shape.floats else glow * (0.8 if look.shape == "pad" else 0.25)
        scene.props[cell].append(
            Prop(model(shape.maker), frame @ stretched(1, grown * breath), hue, own)
        )
    if not (look.on or raised) and (radius := (shape.shadow if shape else 0.15) * size):
        scene.shadows.append(placement(scene.camera.local(x, 0.002, z), size=radius))
    if look.shape == "torch":
        _add_flame(scene, figure, heart, size, hue)
    elif look.shape == "flame":
        for tongue, (east, south, tall) in enumerate(_TONGUES):
            radius = tall * size * grown * (1 + 0.1 * math.sin(beat * 4 + tongue * 2))
            at = local(x + east * size, radius * 0.45 / scale, z + south * size)
            scene.sparks.append(Spark(at, radius, hue, Form.FLAME))
    elif glow and height > 0.05 and not look.on:
        scene.sparks.append(
            Spark(
                heart, min(height * 1.1, 0.4) * scale, dimmed(halo, glow * (0.45 if shape else 0.2))
            )
        )
    if scale > 0.9:
        add_label(scene, cell, look.label, local(x, min(base + height + 0.02, 0.7), z))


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
        frame = placement(at, scene.pose.yaw) @ stretched(wide, wide / cards.LABEL_ASPECT, 0)
        scene.cards.append((cell, Prop(model(cards.label, words), frame, glow=1.0)))
