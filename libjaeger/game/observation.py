"""What Hedi can know (H5, M1): no coordinates, and no floor mushroom's kind."""

from typing import NamedTuple

from libjaeger.game.entities import Color, Encounter, HeldMushroom
from libjaeger.game.world import World
from libjaeger.grid import Cell, Direction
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
    hedi = world.hedi
    cell = hedi.cell
    view = [_sight(world, cell)]
    while hedi.facing in view[-1].tile.sides and len(view) <= world.rules.flashlight_range:
        cell = cell.neighbor(hedi.facing)
        view.append(_sight(world, cell))
    return Observation(
        world.tick, hedi.facing, hedi.gold, hedi.mushroom, world.encounter, tuple(view)
    )


def _sight(world: World, cell: Cell) -> Sight:
    pile, bean, id = world.gold.get(cell), world.jellybeans.get(cell), world.pack.id_at(cell)
    return Sight(
        world.tile(cell),
        world.labyrinth.door if cell == world.labyrinth.entrance else None,
        0 if pile is None else pile.pieces,
        None if bean is None else bean.color,
        cell in world.mushrooms,
        id is not None,
        id is not None and world.pack.by_id[id].is_sated(world.tick),
    )
