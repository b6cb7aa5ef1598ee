"""What lies on the floor: gold, mushrooms and beans."""

import math

from jaeger_play.animation.lighting import ramp
from jaeger_play.render.bean_styles import BEAN_COLORS
from jaeger_play.render.camera import placement
from jaeger_play.render.dressing.air import add_rising_sparks
from jaeger_play.render.dressing.chance import cell_randoms
from jaeger_play.render.dressing.underfoot import in_view
from jaeger_play.render.meshes import finds
from jaeger_play.render.meshes.finds import BIGGEST_PILE, MUSHROOM_GLOW
from jaeger_play.render.model import model
from jaeger_play.render.scene import FINE_WITHIN, Form, Prop, Scene, Spark, dimmed, linear
from libjaeger import Cell, Color


def add_finds(scene: Scene) -> None:
    game = scene.game
    for cell in filter(game.mushrooms.__contains__, scene.around):
        _add_mushrooms(scene, cell)
    for bean in filter(None, map(game.jellybeans.get, scene.cells)):
        _add_bean(scene, bean.cell, bean.color)
    for pile in filter(None, map(game.gold.get, scene.cells)):
        _add_pile(scene, pile.cell, pile.pieces)


def _add_mushrooms(scene: Scene, cell: Cell) -> None:
    corner = cell_randoms(scene.game.seed, cell)[4]
    east, south = 0.2 - 0.4 * (corner & 1), 0.2 - 0.2 * (corner & 2)
    if scene.in_steps:  # Which never shows the near corners of his cell.
        east = south = 0
    pulse = 0.8 + 0.12 * math.sin(scene.now * 1.7 + cell.row + cell.col)
    scene.light(cell, scene.at(cell, east, 0.2, south), dimmed(MUSHROOM_GLOW, pulse))
    if cell in scene.cells:
        mesh = model(finds.mushrooms, scene.distance(cell) < FINE_WITHIN)
        x, raised, z, scale = in_view(scene, cell.col + 0.5 + east, cell.row + 0.5 + south, 0.2)
        foot = scene.camera.local(x, raised, z)
        scene.props[cell].append(Prop(mesh, placement(foot, corner, scale)))
        at = scene.camera.local(x, raised + 0.14 * scale, z)
        scene.sparks.append(Spark(at, 0.17 * scale, dimmed(MUSHROOM_GLOW, 0.3)))


def _add_bean(scene: Scene, cell: Cell, color: Color) -> None:
    scene.props[cell].append(Prop(model(finds.dropped_bean, color), placement(scene.at(cell))))
    scene.shadows.append(placement(scene.at(cell, up=0.002), size=0.085))
    # At his feet it is below the view, so there its sugar rises round him and colours the walls.
    if underfoot := ramp(scene.distance(cell), 0.95, 0.55):
        hue = dimmed(linear(BEAN_COLORS[color]), underfoot)
        scene.light(cell, scene.at(cell, up=0.15), dimmed(hue, 0.9))
        add_rising_sparks(scene, cell, dimmed(hue, 0.3 if scene.effects.shining else 0.12), 12)


def _add_pile(scene: Scene, cell: Cell, pieces: int) -> None:
    turn, near = cell_randoms(scene.game.seed, cell)[5], scene.distance(cell) < FINE_WITHIN
    effects = scene.effects
    if scene.distance(cell) > effects.lighting.reach and not (scene.place and scene.place.light):
        return  # Or its own faint shine would give it away.
    mesh = model(finds.pile, min(pieces, BIGGEST_PILE), near)
    scene.props[cell].append(Prop(mesh, placement(scene.at(cell), turn)))
    if near:
        scene.shadows.append(placement(scene.at(cell, up=0.002), size=0.19))
    for offset in (0.0, 0.37, 0.71) if effects.shining else ():
        lap, share = divmod(scene.now * 1.1 + turn / 7 + offset, 1)
        angle = lap * 2.4 + offset * 9
        at = scene.at(cell, 0.055 * math.cos(angle), 0.05 + offset * 0.03, 0.055 * math.sin(angle))
        radius = 0.075 * math.sin(share * math.pi) ** 4
        scene.sparks.append(Spark(at, radius, (1, 0.9, 0.6), Form.GLINT))
