"""A mod's Things, each as its Look says."""

import math

from jaeger_play.animation.figures import MOST_IN_A_CELL, Figure
from jaeger_play.animation.lighting import Point, blend
from jaeger_play.gameplay.pose import Pose, cell_at, yaw_of
from jaeger_play.render import cards
from jaeger_play.render.camera import Floats, pitched, placement, stretched
from jaeger_play.render.dressing.flats import on_floor, on_side
from jaeger_play.render.dressing.underfoot import in_view
from jaeger_play.render.meshes.solids import Rgb
from jaeger_play.render.meshes.vaults import PIER
from jaeger_play.render.model import model
from jaeger_play.render.scene import Form, Prop, Scene, Spark, dimmed, linear
from jaeger_play.render.shapes import SHAPES, floats, glow_of
from jaeger_play.skin.look import Look
from libjaeger import Cell, Direction

_LABELS_WITHIN = 5
_UNDER_THE_VAULT = 0.7  # The highest foot of a label.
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


def add_things(scene: Scene) -> None:
    figures = scene.effects.figures
    for cell in filter(scene.game.things_at, scene.around):
        here = figures.at(cell)[-MOST_IN_A_CELL:]
        loose = [it for it in here if floats(it.look) or (it.look.picture and not it.look.on)]
        for layer, figure in enumerate(here):
            if figure.side is None:
                shared = len(loose) > 1 and figure in loose
                _add_thing(
                    scene, figure, layer, loose.index(figure) / len(loose) if shared else None
                )
            elif figure.side not in scene.plan.shape(cell).open_sides:
                add_on_side(scene, figure, cell, figure.side)
    for figure in figures.astir.values():
        # One that a blow has killed stays until that is seen, and one may glide out of sight.
        dying = figure.removed and figure.hit(scene.now)
        going = not figure.removed and figure.thing.cell not in scene.around
        if (dying or (going and figures.see(figure))) and figure.side is None:
            _add_thing(scene, figure)


def _paint(scene: Scene, figure: Figure) -> tuple[Rgb, float]:
    """Its hue and glow, which a blow turns to a red flash."""
    glow, hit = glow_of(figure.look), figure.hit(scene.now)
    return blend(linear(figure.look.color), _STRUCK, hit), glow + hit * (1 - glow)


def _card(scene: Scene, figure: Figure, frame: Floats, stands: bool) -> Prop:
    look, (hue, glow), now = figure.look, _paint(scene, figure), scene.now
    assert look.picture
    if scene.place:
        glow *= 1 - 0.8 * scene.place.light
    if not look.on:
        glow += 0.02
        now += (figure.thing.id or 0) * 0.37  # So that a crowd does not move as one.
    return Prop(
        model(cards.sprite, look.picture, look.picture.frame_at(now), stands), frame, hue, glow
    )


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
    if (look := figure.look).shape in ("gate", "wall"):
        return
    shape, (hue, glow) = SHAPES.get(look.shape), _paint(scene, figure)
    height = look.size * (shape.height if shape else 1 if scene.place else 2 * PIER)
    up = (0 if door else max(0, (0.5 if scene.place else 0.42) - height / 2)) - sunk
    out = scene.wall - (0.05 if shape else 0)
    middle = up + (height + 0.04 * look.size if look.shape == "torch" else height / 2)
    _shine(scene, look, cell, scene.towards(cell, side, out - 0.15, middle), hue, glow)
    if cell not in scene.cells:
        return
    if shape is None:
        frame = on_side(scene, cell, side, height, up, out)
        scene.cards.append((cell, _card(scene, figure, frame, stands=door)))
    else:
        at = scene.towards(cell, side, out, middle if shape.floats else up)
        frame = placement(at, yaw_of(side), look.size) @ stretched(1, 1, 0.4)
        scene.props[cell].append(Prop(model(shape.maker), frame, hue, glow * 0.5))
        if look.shape in ("torch", "flame"):
            _add_flame(scene, figure, scene.towards(cell, side, out, middle), look.size, hue)
    top = min(up + height + 0.02, _UNDER_THE_VAULT)
    add_label(scene, cell, look.label, scene.towards(cell, side, out - 0.1, top))


def _add_flame(scene: Scene, figure: Figure, at: Point, size: float, hue: Rgb) -> None:
    waver = 1 + 0.06 * math.sin(scene.now * 10 + 5 * (figure.thing.id or 0))
    scene.sparks.append(Spark(at, 0.2 * size * waver, hue, Form.FLAME))


def _add_thing(scene: Scene, figure: Figure, layer: int = 0, spread: float | None = None) -> None:
    """`spread` is its place, as a share of a turn, in a ring of those that share its cell."""
    look, now, (x, z) = figure.look, scene.now, figure.place(scene.now)
    if look.shape in ("gate", "wall"):
        return
    shape, beat = SHAPES.get(look.shape), now * 2 + (figure.thing.id or 0)
    hue, glow = _paint(scene, figure)
    height = (shape.height if shape else _PICTURE_HEIGHT) * look.size * (_PRESSED if look.on else 1)
    base = max(0.28 - height / 2, 0.06) + 0.015 * math.sin(beat) if floats(look) else 0.0
    middle = height + 0.04 * look.size if look.shape == "torch" else max(base + height / 2, 0.16)
    halo = _shine(scene, look, cell_at(x, z), scene.camera.local(x, middle, z), hue, glow)
    x, raised, z, scale = (x, 0, z, 1) if look.on else in_view(scene, x, z, base + height)
    if spread is not None:
        turn, out = spread * math.tau + 0.8, 0.19 * scale
        x, z = x + out * math.cos(turn), z + out * math.sin(turn)
    if (hit := figure.hit(now)) and not look.on:
        x, z = Pose(x, z, scene.pose.yaw).ahead(0.1 * hit, 0.04 * hit * math.sin(now * 60))
        scale *= math.sqrt(hit) if figure.removed else 1
    if (cell := scene.showing(x, z, 0.3 if figure.progress(now) < 1 else 0)) is None:
        return

    def above(up: float) -> Point:
        return scene.camera.local(x, raised + up * scale, z)

    size, grown = look.size * scale, figure.grown(now)
    if shape is None:
        frame = placement(above(0), scene.pose.yaw, height * scale * grown) @ _FACING
        frame = on_floor(scene, x, z, size, layer) if look.on else frame
        scene.cards.append((cell, _card(scene, figure, frame, stands=not look.on)))
    else:
        up, tall = base + height / 2 if shape.floats else 0.0, grown
        if look.shape == "creature":  # It hops as it goes, and breathes.
            up = 0.05 * math.sin(figure.progress(now) * math.pi)
            tall *= 1 + 0.025 * math.sin(beat * 1.5)
        frame = placement(above(up), _yaw(scene, figure, beat), size)
        if look.on:
            frame = frame @ (pitched(-math.pi / 2) if shape.floats else stretched(1, _PRESSED))
        own = glow * 0.8 + 0.04 if shape.floats else glow * (0.8 if look.shape == "pad" else 0.25)
        scene.props[cell].append(Prop(model(shape.maker), frame @ stretched(1, tall), hue, own))
    if not (look.on or raised) and (radius := (shape.shadow if shape else 0.15) * size):
        scene.shadows.append(placement(scene.camera.local(x, 0.002, z), size=radius))
    if look.shape == "torch":
        _add_flame(scene, figure, above(middle), size, hue)
    elif look.shape == "flame":
        for tongue, (east, south, tall) in enumerate(_TONGUES):
            radius = tall * size * grown * (1 + 0.1 * math.sin(beat * 4 + tongue * 2))
            at = scene.camera.local(x + east * size, raised + radius * 0.45, z + south * size)
            scene.sparks.append(Spark(at, radius, hue, Form.FLAME))
    elif glow and height > 0.05 and not look.on:
        halo = dimmed(halo, glow * (0.45 if shape else 0.2))
        scene.sparks.append(Spark(above(middle), min(height * 1.1, 0.4) * scale, halo))
    if scale > 0.9:
        add_label(scene, cell, look.label, above(base + height + 0.02))


def _yaw(scene: Scene, figure: Figure, beat: float) -> float:
    shape = figure.look.shape
    if floats(figure.look):
        return beat * 0.6
    if shape == "creature" and (heading := figure.yaw(scene.now)) is not None:
        return heading + math.pi
    if shape in ("creature", "portal"):
        return scene.pose.bearing(*figure.place(scene.now))
    if shape in ("crate", "barrel"):
        return 0.0
    return yaw_of(scene.plan.shape(figure.thing.cell).open_sides[-1].opposite)


def add_label(scene: Scene, cell: Cell, words: str, at: Point) -> None:
    if words and (far := scene.distance(cell)) < _LABELS_WITHIN:
        # It grows with distance, though not as fast, so that it can be read from a few cells off.
        wide, (x, y, z) = 0.34 + 0.2 * far, at
        tall = wide / cards.LABEL_ASPECT
        y = min(y, 1 - tall if scene.place else _UNDER_THE_VAULT)
        frame = placement((x, y, z), scene.pose.yaw) @ stretched(wide, tall, 0)
        scene.cards.append((cell, Prop(model(cards.label, words), frame, glow=1.0)))
