"""Passages that a mod has shut."""

import math

from jaeger_play.animation.effects import Effects
from jaeger_play.animation.figures import LEAVING_SECONDS, Figure
from jaeger_play.animation.lighting import ramp
from jaeger_play.gameplay.pose import centre, yaw_of
from jaeger_play.render.camera import placement
from jaeger_play.render.dressing.things import add_label
from jaeger_play.render.meshes.standing_shapes import gate
from jaeger_play.render.model import model
from jaeger_play.render.scene import Prop, Scene, dimmed, linear
from jaeger_play.skin.look import BULKY, Look
from libjaeger import Cell, Direction

_PLAIN = Look("gate")
_RAISED = 0.58


class Barriers:
    """For one frame."""

    def __init__(self, effects: Effects) -> None:
        self._game, self._figures = effects.game, effects.figures
        self._found: dict[tuple[Cell, Direction], Look | None] = {}

    def hides(self, cell: Cell, side: Direction) -> bool:
        return self._across(cell, side) is not None

    def _across(self, cell: Cell, side: Direction) -> Look | None:
        """What is drawn across that open side. A crate that shuts the way speaks for itself."""
        if (cell, side) not in self._found:
            self._found[cell, side] = None
            if not self._game.is_open(cell, side):
                beyond, here = (
                    [figure.look for figure in self._figures.at(it) if figure.look]
                    for it in (cell.neighbor(side), cell)
                )
                gates = [look for look in (*beyond, *here) if look.shape == "gate"]
                named = [look for look in beyond if look.shape == "marker"]
                if gates or not any(look.shape in BULKY for look in beyond):
                    self._found[cell, side] = (*gates, *named, _PLAIN)[0]
        return self._found[cell, side]

    def add_to(self, scene: Scene) -> None:
        for cell in scene.cells:
            for side in scene.plan.shape(cell).open_sides:
                if _faces_him(scene, cell, side) and (look := self._across(cell, side)):
                    _add_gate(scene, cell, side, look, 0)
            for figure in self._figures.at(cell):
                if figure.look and figure.look.shape == "gate":
                    self._add_idle_gate(scene, cell, figure.look)
        for figure in self._figures.astir.values():
            if figure.look and figure.look.shape == "gate" and figure.removed_at < math.inf:
                _add_rising_gate(scene, figure, figure.look)

    def _add_idle_gate(self, scene: Scene, cell: Cell, look: Look) -> None:
        """One that shuts no way hangs raised, over the way in that is nearest to him."""
        sides = scene.plan.shape(cell).open_sides
        if not any(
            self.hides(cell, way) or self.hides(cell.neighbor(way), way.opposite) for way in sides
        ):
            side = min(sides, key=lambda way: scene.distance(cell.neighbor(way)))
            outside = cell.neighbor(side)
            _add_gate(
                scene,
                *(
                    (outside, side.opposite)
                    if outside in scene.cells and _faces_him(scene, outside, side.opposite)
                    else (cell, side)
                ),
                look,
                _RAISED,
            )


def _faces_him(scene: Scene, cell: Cell, side: Direction) -> bool:
    x, z = centre(cell)
    return (scene.pose.x - x) * side.dcol + (scene.pose.z - z) * side.drow < 0.5


def _add_rising_gate(scene: Scene, figure: Figure, look: Look) -> None:
    cell, up = figure.thing.cell, 1.3 * ramp(scene.now - figure.removed_at, 0, LEAVING_SECONDS)
    for side in scene.plan.shape(cell).open_sides:
        outside = cell.neighbor(side)
        if outside in scene.cells and _faces_him(scene, outside, side.opposite):
            _add_gate(scene, outside, side.opposite, look, up)


def _add_gate(scene: Scene, cell: Cell, side: Direction, look: Look, up: float) -> None:
    hue = linear(look.color)
    scene.props[cell].append(
        Prop(model(gate), placement(scene.at(cell, up=up), yaw_of(side)), hue, look.glow)
    )
    if not up:
        at = scene.at(cell, side.dcol * 0.3, 0.45, side.drow * 0.3)
        scene.light(cell, at, dimmed(hue, look.glow * 0.7))
        add_label(scene, cell, look.label, (at[0], 0.55, at[2]))
