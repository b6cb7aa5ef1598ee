"""What stands across a passage: a gate where a mod has shut it, a door, or a secret one's wall."""

import functools

import numpy as np

from jaeger_play.animation.effects import Effects
from jaeger_play.animation.figures import LEAVING_SECONDS, Figure
from jaeger_play.animation.lighting import ramp
from jaeger_play.gameplay.floor_plan import CellShape
from jaeger_play.gameplay.pose import centre, yaw_of
from jaeger_play.render.camera import placement, stretched
from jaeger_play.render.dressing.flats import on_side
from jaeger_play.render.dressing.things import add_label, add_on_side
from jaeger_play.render.meshes.standing_shapes import gate
from jaeger_play.render.model import model
from jaeger_play.render.scene import Prop, Scene, dimmed, linear
from jaeger_play.skin.look import Look
from jaeger_play.skin.picture import Picture
from libjaeger import Cell, Direction

_PLAIN, _WALL = Look("gate"), Look("wall")
_RAISED = 0.58


class Barriers:
    """For one frame."""

    def __init__(self, effects: Effects) -> None:
        self._game, self._figures = effects.game, effects.figures
        self._at = functools.cache(effects.figures.at)
        self._across = functools.cache(self._find_across)

    def hides(self, cell: Cell, side: Direction) -> bool:
        return self._across(cell, side) is not None

    def _find_across(self, cell: Cell, side: Direction) -> Look | None:
        """What blocks the view through that open side. A shut door is drawn on a wall."""
        beyond, here = self._at(cell.neighbor(side)), self._at(cell)
        doors = _looks(here, side) + _looks(beyond, side.opposite)
        standing = _looks(beyond, None)
        if any(look.shape == "wall" for look in doors + standing):
            return _WALL
        if self._game.is_open(cell, side):
            return None
        for look in doors + standing + _looks(here, None):
            if look.shape == "gate":
                return look
        if doors:
            return None if all(_is_grille(look.picture) for look in doors) else _WALL
        # A Thing that shuts the way speaks for itself, unless it is a mere marker.
        if any(look.shape != "marker" for look in standing) or self._is_obstacle(cell, here):
            return None
        return (*standing, _PLAIN)[0]

    def _is_obstacle(self, cell: Cell, here: list[Figure]) -> bool:
        """For a mod that shuts the ways out of a solid Thing's cell, as well as those in."""
        game = self._game
        sides = game.labyrinth.tile(cell).sides
        shut_in = not any(game.is_open(cell, way) for way in sides)
        return shut_in and cell != game.hedi.cell and bool(_looks(here, None))

    def add_to(self, scene: Scene) -> None:
        for cell in scene.cells:
            for side in scene.plan.shape(cell).open_sides:
                if _faces_him(scene, cell, side):
                    self._add_side(scene, cell, side)
            for figure in self._at(cell):
                if figure.look.shape == "gate":
                    self._add_idle_gate(scene, cell, figure.look)
        for figure in self._figures.leaving:
            _add_leaving(scene, figure)

    def _add_side(self, scene: Scene, cell: Cell, side: Direction) -> None:
        look = self._across(cell, side)
        if look is _WALL:
            scene.cells[cell] = _walled(scene.cells[cell], side)
        elif look:
            _add_gate(scene, cell, side, look, 0)
        for owner, its_side in (cell, side), (cell.neighbor(side), side.opposite):
            for figure in self._at(owner):
                if figure.side is its_side:
                    add_on_side(scene, figure, cell, side, door=True)

    def _add_idle_gate(self, scene: Scene, cell: Cell, look: Look) -> None:
        """One that shuts no way hangs raised, over the way in that is nearest to him."""
        sides = scene.plan.shape(cell).open_sides
        if not any(
            self.hides(cell, way) or self.hides(cell.neighbor(way), way.opposite) for way in sides
        ):
            side = min(sides, key=lambda way: scene.distance(cell.neighbor(way)))
            outside = cell.neighbor(side)
            if outside in scene.cells and _faces_him(scene, outside, side.opposite):
                cell, side = outside, side.opposite
            _add_gate(scene, cell, side, look, _RAISED)


def _looks(figures: list[Figure], side: Direction | None) -> list[Look]:
    return [figure.look for figure in figures if figure.side is side]


@functools.lru_cache(maxsize=256)
def _is_grille(picture: Picture | None) -> bool:
    """Whether its middle can be seen through. Clear corners alone are those of an arch."""
    if picture is None:
        return False
    alpha = np.asarray(picture.frames[0].resize((48, 48), 0).getchannel("A"))
    return bool((alpha[16:32, 16:32] < 128).mean() > 0.15)


def _walled(shape: CellShape, side: Direction) -> CellShape:
    return shape._replace(
        open_sides=tuple(it for it in shape.open_sides if it is not side),
        wide_sides=tuple(it for it in shape.wide_sides if it is not side),
        open_corners=tuple(it for it in shape.open_corners if it not in (side, side.right)),
    )


def _faces_him(scene: Scene, cell: Cell, side: Direction) -> bool:
    x, z = centre(cell)
    return (scene.pose.x - x) * side.dcol + (scene.pose.z - z) * side.drow < 0.5


def _add_leaving(scene: Scene, figure: Figure) -> None:
    """A gate that is taken away rises, and a door or a secret one sinks."""
    home, gone = figure.thing.cell, ramp(scene.now - figure.removed_at, 0, LEAVING_SECONDS)
    for way in scene.plan.shape(home).open_sides:
        cell, side = home.neighbor(way), way.opposite
        if figure.side and not _faces_him(scene, cell, side):
            cell, side = home, way
        if figure.side in (way, None) and cell in scene.cells and _faces_him(scene, cell, side):
            if figure.look.shape == "gate":
                _add_gate(scene, cell, side, figure.look, 1.3 * gone)
            elif figure.look.shape == "wall" and scene.place:
                frame = on_side(scene, cell, side, 1, -gone, scene.wall)
                scene.cards.append((cell, Prop(scene.place.picture("wall", scene.now)[0], frame)))
            elif figure.side:
                add_on_side(scene, figure, cell, side, door=True, sunk=gone)


def _add_gate(scene: Scene, cell: Cell, side: Direction, look: Look, up: float) -> None:
    hue, place = linear(look.color), scene.place
    # With no ceiling to hang from, it goes into the ground.
    at = scene.at(cell, up=-1.6 * up if place and place.outdoors else up)
    frame = placement(at, yaw_of(side)) @ stretched(1, 0.8 if place else 1)
    scene.props[cell].append(Prop(model(gate), frame, hue, look.glow))
    if not up:
        at = scene.towards(cell, side, 0.3, 0.45)
        scene.light(cell, at, dimmed(hue, look.glow * 0.7))
        add_label(scene, cell, look.label, (at[0], 0.55, at[2]))
