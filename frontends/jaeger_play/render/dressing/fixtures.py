"""Clutter along the walls, and a landmark at each junction."""

import functools
import math

from jaeger_play.animation.lighting import Point
from jaeger_play.gameplay.pose import yaw_of
from jaeger_play.render.camera import pitched, placement, stretched
from jaeger_play.render.dressing.chance import cell_randoms
from jaeger_play.render.dressing.landmarks import landmarks
from jaeger_play.render.meshes import wall_clutter
from jaeger_play.render.meshes.hanging_landmarks import inlay
from jaeger_play.render.meshes.solids import Rgb
from jaeger_play.render.meshes.vaults import WALL
from jaeger_play.render.model import model
from jaeger_play.render.scene import WHITE, Form, Prop, Scene, Spark, dimmed
from jaeger_play.render.style import Fixture, Style
from libjaeger import Cell, Direction, Labyrinth

_FIXTURES_WITHIN = 6.2  # Cells. Beyond that, only their flames could be made out.
_LANDMARK_LIGHT = 0.45

_BEHIND_A_BUST = pitched(math.pi / 2, (0, 0.45, 0.002 - WALL)) @ stretched(0.15, 1, 0.24)
BUST = Fixture((model(wall_clutter.cat_bust),), front=0.29, shadow=_BEHIND_A_BUST)
WALL_FOOT = placement((0, 0.002, 0.04 - WALL), size=0.13) @ stretched(2.6, 1)
CHAIN = Fixture((model(wall_clutter.chain),), front=None)
_INLAY = Fixture((model(inlay),), front=None)
_RUBBLE = Fixture((model(wall_clutter.rubble),), shadow=WALL_FOOT, front=None)
_ROOTS = Fixture((model(wall_clutter.roots),), front=None)
CELLAR = Style(clutter=(BUST, BUST, *[_RUBBLE] * 3, *[_ROOTS] * 3, CHAIN))


def add_fixtures(scene: Scene, furnished: set[Cell]) -> None:
    """In all but the cells that are furnished already."""
    planned = _planned(scene.game.labyrinth, scene.game.seed, scene.style)
    for cell in scene.around:
        if cell not in furnished:
            if cell not in planned:
                planned[cell] = _plan(scene, cell)
            for fixture, yaw, hue in planned[cell]:
                add_fixture(scene, cell, fixture, yaw, hue)


@functools.lru_cache(maxsize=2)
def _planned(*_: Labyrinth | int | Style) -> dict[Cell, list[tuple[Fixture, float, Rgb]]]:
    return {}


def _plan(scene: Scene, cell: Cell) -> list[tuple[Fixture, float, Rgb]]:
    seed, style, shape = scene.game.seed, scene.style, scene.plan.shape(cell)
    walls = [side for side in Direction if side not in shape.open_sides]
    if landmark := landmarks(scene.game.labyrinth, seed).at(cell, crossroads=not walls):
        piece, hue = landmark
        if walls:
            return [(piece, yaw_of(walls[0]), hue)]
        return [(piece, 0.0, hue), (_INLAY, 0.0, hue)]
    # By the labyrinth's size too, so that the levels of one game differ.
    randoms, found = cell_randoms(seed ^ scene.game.labyrinth.rows, cell), []
    for side, number in zip(Direction, randoms, strict=False):
        pick = number % (len(style.clutter) * style.one_wall_in)
        if side in walls and pick < len(style.clutter):
            found.append((style.clutter[pick], yaw_of(side), WHITE))
    return found


def add_fixture(scene: Scene, cell: Cell, fixture: Fixture, yaw: float, hue: Rgb = WHITE) -> None:
    y = 0.7 * (scene.style.vaulting.curve[-1][1] - 0.64) if fixture.hangs else 0.0
    (x, _, z), sin, cos = scene.at(cell), math.sin(yaw), math.cos(yaw)

    def turned(east: float, up: float, south: float) -> Point:
        return x + east * cos - south * sin, y + up, z + east * sin + south * cos

    lamps, beat = scene.effects.lighting.lamps, scene.now * 7 + cell.row * 5 + cell.col * 3
    waver = 1 + 0.07 * math.sin(beat) * math.sin(beat * 0.37) if fixture.flames else 1
    color = dimmed(fixture.color or hue, lamps * waver)
    if fixture.light:
        strength = 1 if fixture.color else _LANDMARK_LIGHT
        scene.light(cell, turned(*fixture.light), dimmed(color, strength))
    if cell not in scene.cells:
        return
    if fixture.front and fixture.models and not fixture.hangs:
        side = tuple(Direction)[round(yaw / math.tau * 4)]
        scene.effects.live.furniture[cell, side] = fixture.front
        east, _, south = scene.camera.eye - (x, 0, z)
        if scene.in_steps and east * sin - south * cos > fixture.front - 0.05:
            return  # That view looks out from the wall behind him, and so from inside this.
    for index, wick in enumerate(fixture.flames if lamps else ()):
        size = fixture.flame_size * math.sqrt(lamps) * (1 + 0.1 * math.sin(beat * 1.6 + index * 2))
        flame = dimmed(color, 1 / max(*color, 0.01))
        scene.sparks.append(Spark(turned(*wick), size, flame, Form.FLAME))
    if scene.distance(cell) < _FIXTURES_WITHIN:
        frame = placement((x, y, z), yaw)
        glow = 0.9 * lamps if fixture.light and not fixture.flames else 0.0
        dye = fixture.color if fixture.color and glow else hue
        scene.props[cell] += [Prop(mesh, frame, dye, glow) for mesh in fixture.models]
        if fixture.card:
            scene.cards.append((cell, Prop(fixture.card[0], frame @ fixture.card[1])))
        if fixture.shadow is not None:
            scene.shadows.append(frame @ fixture.shadow)
