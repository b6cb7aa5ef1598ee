"""What the engine itself knows: the way out, gold, beans, mushrooms, Ghoulies, and what flies."""

import math

from jaeger_play.animation.effects import BURST_SECONDS, Effects
from jaeger_play.gameplay.pose import centre, yaw_of
from jaeger_play.render.bean_styles import BEAN_COLORS
from jaeger_play.render.meshes import finds, floating_shapes
from jaeger_play.render.model import Model, model
from jaeger_play.render.top.cast import Bearing, add_look
from jaeger_play.render.top.collage import AIR, FLOOR, STANDING, Collage, Spot
from jaeger_play.render.top.figurines import arrow, blur, figurine, ghoulie
from jaeger_play.render.top.light import WARM
from jaeger_play.skin.look import Look
from libjaeger import Action, Cell, Color, Game

_GOLD, _MUSHROOM = (255, 200, 70), (60, 220, 190)
_GHOSTLY, _SATED = (170, 210, 255), (255, 205, 130)
_STAIRS = Look("stairs", size=0.85, glow=0.3, on="floor")


def _add_mesh(collage: Collage, layer: int, mesh: Model, at: Spot, size: float, up: float) -> None:
    picture = model(figurine, mesh, _GOLD, collage.pixels(size), 0.6)
    collage.put(layer, picture, at, (size, size), up)


def add_way_out(collage: Collage, game: Game, thin: bool) -> None:
    """Only a `thin` wall can have a gap for the door."""
    (x, z), way = centre(game.labyrinth.entrance), game.labyrinth.door
    if Action.LEAVE not in game.actions:
        return
    if game.labyrinth.hatch or not thin:
        add_look(collage, _STAIRS, (x, z), Bearing())
    else:
        at = x + 0.6 * way.dcol, z + 0.6 * way.drow
        collage.put(FLOOR, model(arrow, collage.cell, yaw_of(way)), at, (1, 1))
        collage.glow(at, WARM, 0.4, 0.6)


def add_finds(collage: Collage, game: Game, cells: list[Cell]) -> None:
    for pile in filter(None, map(game.gold.get, cells)):
        pieces, at = min(pile.pieces, finds.BIGGEST_PILE), centre(pile.cell)
        _add_mesh(collage, STANDING, model(finds.pile, pieces), at, 0.42 + pieces / 32, 0.1)
    for bean in filter(None, map(game.jellybeans.get, cells)):
        mesh = model(finds.dropped_bean, bean.color)
        _add_mesh(collage, FLOOR, mesh, centre(bean.cell), 0.7, 0.1)
    for cell in filter(game.mushrooms.__contains__, cells):
        _add_mesh(collage, STANDING, model(finds.mushrooms), centre(cell), 0.55, 0.06)
        collage.glow(centre(cell), _MUSHROOM, 0.4, 0.5)


def add_air(collage: Collage, effects: Effects) -> None:
    for ghost in effects.ghosts.near.values():
        at, solid = (ghost.x, ghost.z), 1 - ghost.dissolved
        ink = _SATED if ghost.sated > 0.5 else _GHOSTLY
        picture = model(ghoulie, ghost.face, ink, collage.cell)
        collage.put(AIR, picture, at, (1, 1), 2 * ghost.y - 0.8, 0.92 * solid)
        collage.glow(at, ink, 0.3 * solid, 0.7)
    for flier in effects.fliers:
        if flier.starts <= collage.now:
            x, y, z = flier.place(collage.now)
            mesh = model(finds.bean, flier.bean) if flier.bean else model(floating_shapes.coin)
            _add_mesh(collage, AIR, mesh, (x, z), 0.25, y)
    for burst in effects.bursts:
        if (share := (collage.now - burst.starts) / BURST_SECONDS) >= 0:
            ink = BEAN_COLORS[burst.color] if isinstance(burst.color, Color) else burst.color
            for index in range(9):
                turn, out = index * 2.4, (0.3 + index / 30) * math.sqrt(share)
                at = burst.at[0] + out * math.cos(turn), burst.at[2] + out * math.sin(turn)
                collage.put(AIR, model(blur, ink, 1), at, (0.13, 0.13), 0, (1 - share) ** 2)
