"""The door or the hatch, with its daylight."""

import math

from jaeger_play.animation.lighting import ramp
from jaeger_play.gameplay.pose import yaw_of
from jaeger_play.render.camera import placement
from jaeger_play.render.meshes import door, hatch
from jaeger_play.render.meshes.door import DAYLIGHT
from jaeger_play.render.meshes.vaults import PIER, WALL, door_leaf
from jaeger_play.render.model import model
from jaeger_play.render.scene import Prop, Scene, Spark, dimmed
from libjaeger import Cell, Direction


def add_way_out(scene: Scene) -> set[Cell]:
    """Returns the cells that it has furnished."""
    labyrinth = scene.game.labyrinth
    if labyrinth.entrance in scene.around:
        (_add_hatch if scene.plan.hatch else _add_door)(scene, labyrinth.entrance, labyrinth.door)
    return {labyrinth.entrance}


def _add_door(scene: Scene, cell: Cell, side: Direction) -> None:
    def outward(out: float, up: float) -> tuple[float, float, float]:
        return scene.at(cell, side.dcol * out, up, side.drow * out)

    ajar = ramp(scene.effects.door, 0, 1)
    scene.light(
        cell, outward(0.39 + 0.1 * ajar, 0.3 + 0.2 * ajar), dimmed(DAYLIGHT, 1.3 + 2 * ajar)
    )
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
    scene.sparks.append(Spark(outward(0.2, 0.63), 0.24 + 0.5 * ajar, dimmed(DAYLIGHT, 0.4)))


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
