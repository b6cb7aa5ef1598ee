"""The cellar's door or hatch with its daylight, and a Scenery's plain way out."""

import functools
import math

from PIL import Image, ImageDraw

from jaeger_play.animation.lighting import ramp
from jaeger_play.gameplay.pose import yaw_of
from jaeger_play.render import cards
from jaeger_play.render.camera import placement
from jaeger_play.render.dressing.air import add_rising_sparks
from jaeger_play.render.dressing.flats import on_floor, on_side
from jaeger_play.render.meshes import door, hatch
from jaeger_play.render.meshes.door import DAYLIGHT
from jaeger_play.render.meshes.vaults import PIER, WALL, door_leaf
from jaeger_play.render.model import model
from jaeger_play.render.place import Place
from jaeger_play.render.scene import Prop, Scene, Spark, dimmed
from jaeger_play.skin.picture import Picture
from libjaeger import Action, Cell, Direction

_WAY_OUT = (0.75, 1.0, 0.85)


def add_way_out(scene: Scene) -> set[Cell]:
    """Returns the cells that it has furnished."""
    labyrinth = scene.game.labyrinth
    if labyrinth.entrance in scene.around:
        (_add_hatch if scene.plan.hatch else _add_door)(scene, labyrinth.entrance, labyrinth.door)
    return {labyrinth.entrance}


def _add_door(scene: Scene, cell: Cell, side: Direction) -> None:
    ajar = ramp(scene.effects.door, 0, 1)
    at = scene.towards(cell, side, 0.39 + 0.1 * ajar, 0.3 + 0.2 * ajar)
    scene.light(cell, at, dimmed(DAYLIGHT, 1.3 + 2 * ajar))
    if cell not in scene.cells:
        return
    leaf = frame = placement(scene.at(cell), yaw_of(side))
    if ajar:
        shape = scene.cells[cell]
        scene.cells[cell] = shape._replace(open_sides=(*shape.open_sides, side))
        leaf = frame @ placement((-PIER, 0, -WALL), -1.45 * ajar) @ placement((PIER, 0, WALL))
    scene.props[cell] += [
        Prop(model(door_leaf), leaf),
        Prop(model(door.door_fittings), leaf),
        Prop(model(door.outdoors if ajar else door.door_gap), frame),
    ]
    scene.shafts.append(Prop(model(door.daylight), frame))
    at = scene.towards(cell, side, 0.2, 0.63)
    scene.sparks.append(Spark(at, 0.24 + 0.5 * ajar, dimmed(DAYLIGHT, 0.4)))


def _add_hatch(scene: Scene, cell: Cell, side: Direction) -> None:
    scene.light(cell, scene.at(cell, up=0.45), dimmed(DAYLIGHT, 1.3 + 3 * scene.effects.door))
    if (shape := scene.cells.get(cell)) is None:
        return
    # The ladder stands out of the way: against a wall if there is one, else in a corner.
    wall = next((way for way in (side, *Direction) if way not in shape.open_sides), None)
    frame = placement(scene.at(cell), yaw_of(wall) if wall else yaw_of(side) + math.pi / 4)
    scene.props[cell].append(Prop(model(hatch.hatch, shape.in_hall), frame))
    scene.shafts.append(Prop(model(hatch.sunbeam, shape.in_hall), frame))
    under = scene.at(cell, up=hatch.hatch_height(shape.in_hall) - 0.08)
    scene.sparks.append(Spark(under, 0.3, dimmed(DAYLIGHT, 0.35)))


def add_plain_way_out(scene: Scene, place: Place) -> None:
    """A bright doorway or, where the labyrinth has a hatch, a ring of light on the floor."""
    labyrinth = scene.game.labyrinth
    cell, side, inland = labyrinth.entrance, labyrinth.door, scene.plan.hatch
    if cell not in scene.around or Action.LEAVE not in scene.game.actions:
        return
    scene.light(cell, scene.towards(cell, side, 0 if inland else 0.25, 0.3), dimmed(_WAY_OUT, 0.6))
    if cell not in scene.cells:
        return
    frame = on_side(scene, cell, side, 1, 0, scene.wall)
    if inland:
        frame = on_floor(scene, cell.col + 0.5, cell.row + 0.5, 0.85)
        add_rising_sparks(scene, cell, _WAY_OUT, 48)
    glow = 1 - 0.8 * place.light
    scene.cards.append((cell, Prop(model(cards.sprite, _sign(inland)), frame, glow=glow)))


@functools.cache
def _sign(inland: bool) -> Picture:
    image = Image.new("RGBA", (1024, 1024))
    draw, dark, pale = ImageDraw.Draw(image), (38, 44, 48), (236, 255, 244)
    if inland:
        draw.ellipse((40, 40, 984, 984), dark)
        draw.ellipse((100, 100, 924, 924), pale)
    else:
        draw.rounded_rectangle((212, 150, 812, 1100), 36, dark)
        draw.rounded_rectangle((252, 190, 772, 1100), 12, pale)
    for y in 440, 600:
        draw.line([(392, y + 70), (512, y - 50), (632, y + 70)], (40, 170, 100), 52, "curve")
    return Picture((image,))
