"""Pictures that lie on the floor or on a side of their cell, and a Scenery's way out."""

import functools
import math

from PIL import Image, ImageDraw

from jaeger_play.gameplay.pose import yaw_of
from jaeger_play.render import cards
from jaeger_play.render.camera import Floats, pitched, placement, stretched
from jaeger_play.render.meshes.solids import Rgb
from jaeger_play.render.model import model
from jaeger_play.render.scene import Form, Prop, Scene, Spark, dimmed
from jaeger_play.skin.picture import Picture
from libjaeger import Action, Cell, Direction

_PROUD = 0.004  # Of what it is on.
_WAY_OUT = (0.75, 1.0, 0.85)


def on_floor(scene: Scene, x: float, z: float, size: float, layer: int = 0) -> Floats:
    """A card's placement, with its top to the north."""
    at = scene.camera.local(x, _PROUD + 0.0005 * layer, z + size / 2)
    return pitched(-math.pi / 2, at) @ stretched(size, size)


def on_side(
    scene: Scene, cell: Cell, side: Direction, size: float, up: float, out: float
) -> Floats:
    """A card's placement, facing into the cell, with its foot so far up and out from the centre."""
    at = scene.at(cell, side.dcol * (out - _PROUD), up, side.drow * (out - _PROUD))
    return placement(at, yaw_of(side)) @ stretched(size, size)


def add_plain_way_out(scene: Scene) -> None:
    """A bright doorway or, where the labyrinth has a hatch, a ring of light on the floor."""
    labyrinth = scene.game.labyrinth
    cell, side, hatch = labyrinth.entrance, labyrinth.door, scene.plan.hatch
    if cell not in scene.around or Action.LEAVE not in scene.game.actions:
        return
    out = 0 if hatch else 0.25
    scene.light(cell, scene.at(cell, side.dcol * out, 0.3, side.drow * out), dimmed(_WAY_OUT, 0.6))
    if cell not in scene.cells:
        return
    frame = on_side(scene, cell, side, 1, 0, scene.wall)
    if hatch:
        frame = on_floor(scene, cell.col + 0.5, cell.row + 0.5, 0.85)
        add_rising_sparks(scene, cell, _WAY_OUT)
    glow = 1 - 0.8 * (scene.place.light if scene.place else 0)
    scene.cards.append((cell, Prop(model(cards.sprite, _way_out(hatch)), frame, glow=glow)))


def add_rising_sparks(scene: Scene, cell: Cell, hue: Rgb, count: int = 48) -> None:
    """In a ring, so that one who stands in the cell sees them whichever way he looks."""
    for index in range(count):
        share, angle = (scene.now * 0.3 + index * 0.618) % 1, index * math.tau / count
        at = scene.at(cell, 0.33 * math.cos(angle), 0.2 + 0.32 * share, 0.33 * math.sin(angle))
        scene.sparks.append(Spark(at, 0.02, dimmed(hue, 4 * math.sin(share * math.pi)), Form.GLINT))


@functools.cache
def _way_out(hatch: bool) -> Picture:
    image = Image.new("RGBA", (1024, 1024))
    draw, dark, pale = ImageDraw.Draw(image), (38, 44, 48), (236, 255, 244)
    if hatch:
        draw.ellipse((40, 40, 984, 984), dark)
        draw.ellipse((100, 100, 924, 924), pale)
    else:
        draw.rounded_rectangle((212, 150, 812, 1100), 36, dark)
        draw.rounded_rectangle((252, 190, 772, 1100), 12, pale)
    for y in 440, 600:
        draw.line([(392, y + 70), (512, y - 50), (632, y + 70)], (40, 170, 100), 52, "curve")
    return Picture((image,))
