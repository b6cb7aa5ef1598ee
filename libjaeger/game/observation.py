"""What Hedi can know (H5, M1): no coordinates, and no floor mushroom's kind."""

from typing import NamedTuple

from libjaeger.game.entities import Color, Encounter, HeldMushroom
from libjaeger.game.world import World
from libjaeger.grid import Direction
from libjaeger.labyrinth import Tile


class Sight(NamedTuple):
    """One cell in the flashlight. `door` is the side that holds the door; `gold` is in pieces."""

    tile: Tile
    door: Direction | None
    gold: int
    bean: Color | None
    mushroom: bool
    ghoulie: bool
    sated: bool


class Observation(NamedTuple):
    """`view` starts with Hedi's own cell and runs straight ahead."""

    tick: int
    facing: Direction
    gold: int
    mushroom: HeldMushroom | None
    encounter: Encounter | None
    view: tuple[Sight, ...]


def observe(world: World) -> Observation:
    hedi, labyrinth = world.hedi, world.labyrinth
    cell, view = hedi.cell, []
    while True:
        tile, id = world.tile(cell), world.ghoulies.id_at(cell)
        pile, bean = world.gold.by_cell.get(cell), world.jellybeans.by_cell.get(cell)
        sight = Sight(
            tile,
            labyrinth.door if cell == labyrinth.entrance else None,
            0 if pile is None else pile.pieces,
            None if bean is None else bean.color,
            cell in world.mushrooms.by_cell,
            id is not None,
            id is not None and world.ghoulies.by_id[id].is_sated(world.tick),
        )
        view.append(sight)
        if hedi.facing not in tile.sides or len(view) > world.rules.flashlight_range:
            break
        cell = cell.neighbor(hedi.facing)
    return Observation(
        world.tick, hedi.facing, hedi.gold, hedi.mushroom, world.encounter, tuple(view)
    )
