"""Putting the lift together: its cage, its gate, its dial and its levers."""

import math

from jaeger_play.animation.lighting import ramp
from jaeger_play.gameplay.pose import yaw_of
from jaeger_play.games.descent.lift import cage
from jaeger_play.render.camera import placement, stretched
from jaeger_play.render.model import model
from jaeger_play.render.scene import Prop, Scene, Spark, dimmed
from libjaeger import Direction
from libjaeger.descent import Status

LAMP = (1.0, 0.72, 0.36)


def add_lift(scene: Scene, run: Status, shut: float) -> None:
    cell = run.lift_cell
    scene.light(cell, scene.at(cell, up=cage.ROOF - 0.22), dimmed(LAMP, 1.7))
    if cell in scene.cells:
        scene.sparks.append(Spark(scene.at(cell, up=cage.ROOF - 0.06), 0.2, dimmed(LAMP, 0.7)))
        scene.props[cell] += lift_parts(scene, run, shut)


def lift_parts(scene: Scene, run: Status, shut: float) -> list[Prop]:
    at, labyrinth = scene.at(run.lift_cell), scene.game.labyrinth
    props = [Prop(model(cage.cage), placement(at), LAMP)]
    for side in Direction:
        frame = placement(at, yaw_of(side))
        if not labyrinth.is_open(run.lift_cell, side):
            props.append(Prop(model(cage.panelling), frame))
            continue
        folded = stretched(0.14 + 0.86 * ramp(shut, 0, 1), 1)
        for end in (-1, 1):
            hinge = placement((end * cage.HALF, 0, -cage.HALF), math.pi if end > 0 else 0)
            props.append(Prop(model(cage.gate), frame @ hinge @ folded))
    frame = placement(at, yaw_of(labyrinth.door))
    needle = frame @ placement(cage.DIAL, roll=cage.needle_angle(run.floor))
    props += [Prop(model(cage.controls), frame), Prop(model(cage.needle), needle)]
    glow = 0.5 if run.has_key else 0
    for place, hue in zip(cage.LEVERS, ((0.05, 0.6, 0.12), (0.7, 0.03, 0.02)), strict=True):
        props.append(Prop(model(cage.handle), frame @ placement(place), hue, glow))
    return props
