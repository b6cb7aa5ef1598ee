"""Putting, moving and removing entities for a mod, so that the game stays a possible one."""

from typing import Any

import attrs

from libjaeger.checks import shown
from libjaeger.errors import ArgumentError
from libjaeger.game.entities import Entity, Ghoulie, Gold, Hedi, Mushroom, Thing, entity_type
from libjaeger.game.events import EntityMoved, EntityPut, EntityRemoved, Event
from libjaeger.game.journal import CellTable
from libjaeger.game.values import checked_value
from libjaeger.game.world import World
from libjaeger.grid import Cell
from libjaeger.labyrinth.validation import check_on_floor


def put(world: World, entity: Entity, events: list[Event]) -> Entity:
    entity_type(entity)
    check_on_floor(_name(entity), entity.cell, world.labyrinth.floor)
    if not isinstance(entity, Thing):
        for number in attrs.astuple(entity):
            if isinstance(number, int):
                checked_value(number)
    origin = entity.cell
    if isinstance(entity, Thing):
        origin = (world.mod_state.thing(entity.id) or entity).cell
        entity = world.mod_state.put(entity)
    elif isinstance(entity, Hedi):
        origin, world.hedi = world.hedi.cell, entity
        if origin != entity.cell:
            world.encounter = None
    elif isinstance(entity, Ghoulie):
        id, met = world.ghoulies.id_at(entity.cell), world.encounter
        world.ghoulies.put(world.ghoulies.free_id() if id is None else id, entity)
        if met and met.ghoulie == id and met.triple != entity.triple:
            world.encounter = attrs.evolve(met, triple=entity.triple, progress=0)
    else:
        _table(world, entity).put(entity)
    if origin == entity.cell:
        events.append(EntityPut(tick=world.tick, entity=entity))
    else:
        events.append(EntityMoved(tick=world.tick, entity=entity, origin=origin))
    return entity


def move(world: World, entity: Entity, cell: Cell, events: list[Event]) -> Entity:
    entity = _present(world, entity)
    moved = attrs.evolve(entity, cell=cell)
    if isinstance(entity, Thing | Hedi) or cell == entity.cell:
        return put(world, moved, events)
    check_on_floor(_name(entity), cell, world.labyrinth.floor)
    if _in_cell(world, moved) is not None:
        raise ArgumentError(f"cell {tuple(cell)} has a {_name(entity)} already; one is the most")
    if isinstance(moved, Ghoulie):
        world.ghoulies.put(_leaving(world, entity.cell), moved)
    else:
        _table(world, entity).pop(entity.cell)
        _table(world, entity).put(moved)
    events.append(EntityMoved(tick=world.tick, entity=moved, origin=entity.cell))
    return moved


def remove(world: World, entity: Entity, events: list[Event]) -> None:
    entity = _present(world, entity)
    if isinstance(entity, Hedi):
        raise ArgumentError("Hedi cannot be removed; turn.end ends the game")
    if isinstance(entity, Thing):
        world.mod_state.remove(entity)
    elif isinstance(entity, Ghoulie):
        world.ghoulies.remove(_leaving(world, entity.cell))
    else:
        _table(world, entity).pop(entity.cell)
    events.append(EntityRemoved(tick=world.tick, entity=entity))


def _present(world: World, entity: Entity) -> Entity:
    """The entity as it is now: a Thing goes by its id if it has one, and the others by cell."""
    found: Entity | None
    if entity_type(entity) is Hedi:
        found = world.hedi
    elif not isinstance(entity, Thing):
        found = _in_cell(world, entity)
    elif entity.id is None:
        here = world.mod_state.at(entity.cell)
        found = next((thing for thing in here if thing == entity), None)
    else:
        found = world.mod_state.thing(entity.id)
    if found is None:
        raise ArgumentError(f"there is no such {_name(entity)} at {shown(tuple(entity.cell))}")
    return found


def _in_cell(world: World, entity: Entity) -> Entity | None:
    """The one of its type in its cell."""
    if not isinstance(entity, Ghoulie):
        return _table(world, entity).by_cell.get(entity.cell)
    id = world.ghoulies.id_at(entity.cell) if entity.cell in world.labyrinth else None
    return None if id is None else world.ghoulies.by_id[id]


def _leaving(world: World, cell: Cell) -> int:
    """The id of the Ghoulie that is to leave that cell. Its encounter ends."""
    id = world.ghoulies.id_at(cell) or 0  # There is one.
    if world.encounter and world.encounter.ghoulie == id:
        world.encounter = None
    return id


def _table(world: World, entity: Entity) -> CellTable[Any]:
    if isinstance(entity, Gold):
        return world.gold
    return world.mushrooms if isinstance(entity, Mushroom) else world.jellybeans


def _name(entity: Entity) -> str:
    return f"Thing {entity.kind!r}" if isinstance(entity, Thing) else type(entity).__name__
