"""What Hedi can know (H5, M1): no coordinates, and no floor mushroom's kind."""

from typing import Any, NamedTuple

from libjaeger.game.ask import Ask
from libjaeger.game.entities import Color, Encounter, HeldMushroom, Thing
from libjaeger.game.narration import narration
from libjaeger.game.world import World
from libjaeger.grid import Cell, Direction
from libjaeger.labyrinth import Tile


class Sight(NamedTuple):
    """One cell in the flashlight. `door` is the side that holds the door; `gold` is in pieces.

    `things` are the kind and data of each Thing that shows there.
    """

    tile: Tile
    door: Direction | None
    gold: int
    bean: Color | None
    mushroom: bool
    ghoulie: bool
    sated: bool
    things: tuple[tuple[str, Any], ...] = ()


class Observation(NamedTuple):
    """What Hedi can know. It has no coordinates. `str` gives it in plain words.

    `gold` is what he carries, and `mushroom` the one in his hand. `view` starts with his own cell
    and runs straight ahead. If it ends at a side that a mod has `shut`, `obstacles` are the kind
    and data of each Thing that shows just beyond. `senses` are the name and value of all else that
    the game's mods let him know, and `ask` is the open `Ask`.
    """

    tick: int
    facing: Direction
    gold: int
    mushroom: HeldMushroom | None
    encounter: Encounter | None
    view: tuple[Sight, ...]
    senses: tuple[tuple[str, Any], ...] = ()
    ask: Ask | None = None
    shut: bool = False
    obstacles: tuple[tuple[str, Any], ...] = ()

    def __str__(self) -> str:
        return "\n".join(narration(self))


def observe(world: World) -> Observation:
    hedi, labyrinth, hooks = world.hedi, world.labyrinth, world.hooks
    ghoulies, any_things = world.ghoulies, world.mod_state.next_id > 0
    cell, facing, view, shut = hedi.cell, hedi.facing, [], False
    gold, beans, mushrooms = world.gold.by_cell, world.jellybeans.by_cell, world.mushrooms.by_cell
    while True:
        tile, id = world.tile(cell), ghoulies.id_at(cell)
        pile, bean = gold.get(cell), beans.get(cell)
        sight = Sight(
            tile,
            labyrinth.door if cell == labyrinth.entrance else None,
            0 if pile is None else pile.pieces,
            None if bean is None else bean.color,
            cell in mushrooms,
            id is not None,
            id is not None and ghoulies.by_id[id].is_sated(world.tick),
            _things_seen(world, cell) if any_things else (),
        )
        view.append(sight)
        if facing not in tile.sides or len(view) > world.rules.flashlight_range:
            break
        shut = world.is_shut(cell, facing)
        cell = cell.neighbor(facing)
        if shut:
            break
    return Observation(
        world.tick,
        facing,
        hedi.gold,
        hedi.mushroom,
        world.encounter,
        tuple(view),
        hooks.senses(world) if hooks else (),
        world.ask(),
        shut,
        _things_seen(world, cell) if shut else (),
    )


def as_seen(world: World, thing: Thing) -> tuple[str, Any] | None:
    return world.hooks.shows(world, thing) if world.hooks else (thing.kind, thing.data)


def _things_seen(world: World, cell: Cell) -> tuple[tuple[str, Any], ...]:
    here = world.mod_state.at(cell)
    return tuple(filter(None, [as_seen(world, thing) for thing in here])) if here else ()
