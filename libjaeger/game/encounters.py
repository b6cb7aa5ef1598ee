"""Meeting a Ghoulie: how it begins, and its three ends (G4-G7, M3)."""

import attrs

from libjaeger.game.entities import Color, Encounter, Ghoulie, Gold, MushroomKind
from libjaeger.game.events import (
    BeanThrown,
    EncounterBegan,
    Event,
    GhoulieAppeased,
    GhoulieFled,
    GoldStolen,
)
from libjaeger.game.world import World
from libjaeger.grid import Cell


def look_for_encounter(world: World, events: list[Event]) -> None:
    """G4."""
    hedi = world.hedi
    underfoot, ahead = world.ghoulies.ids_at_and_beyond(hedi.cell, hedi.facing)
    if underfoot >= 0 and _confront(world, underfoot, events):
        return
    if ahead < 0 or hedi.facing not in world.tile(hedi.cell).sides:
        return
    if not world.is_shut(hedi.cell, hedi.facing):
        _confront(world, ahead, events)


def _confront(world: World, id: int, events: list[Event]) -> bool:
    ghoulie = world.ghoulies.by_id[id]
    if ghoulie.is_sated(world.tick) or world.hedi.holds(MushroomKind.GOOD):
        return False
    cell, triple, deadline = ghoulie.cell, ghoulie.triple, world.tick + world.rules.encounter_ticks
    world.encounter = Encounter(id, triple, 0, deadline)
    events.append(
        EncounterBegan(tick=world.tick, ghoulie=id, cell=cell, triple=triple, deadline=deadline)
    )
    return True


def feed(world: World, encounter: Encounter, color: Color, events: list[Event]) -> None:
    """G5."""
    id, triple = encounter.ghoulie, encounter.triple
    # Throws from before the present run can never count again, so progress is all we keep.
    run = (*triple[: encounter.progress], color)
    while run != triple[: len(run)]:
        run = run[1:]
    progress, wanted = len(run), len(run) > encounter.progress
    events.append(
        BeanThrown(tick=world.tick, color=color, ghoulie=id, wanted=wanted, progress=progress)
    )
    if progress < len(triple):
        world.encounter = Encounter(id, triple, progress, encounter.deadline)
        return
    events.append(GhoulieAppeased(tick=world.tick, ghoulie=id, cell=world.ghoulies.by_id[id].cell))
    world.ghoulies.remove(id)
    world.encounter = None


def steal(world: World, id: int, events: list[Event]) -> None:
    """G6 and G7."""
    hedi = world.hedi
    pieces = min(1 + world.rng.below(world.rules.max_theft), hedi.gold)
    if world.hooks and (instead := world.hooks.first(world, "steals", pieces)) is not None:
        pieces = min(instead, hedi.gold)
    cell = None
    if pieces:
        cell = _any_cell_but(world, hedi.cell)
        already = pile.pieces if (pile := world.gold.by_cell.get(cell)) else 0
        world.gold.put(Gold(cell, already + pieces))
        world.hedi = attrs.evolve(hedi, gold=hedi.gold - pieces)
    until = world.tick + world.rules.sated_ticks
    thief = world.ghoulies.by_id[id]
    world.ghoulies.put(id, Ghoulie(thief.cell, thief.triple, until))
    world.encounter = None
    events.append(
        GoldStolen(tick=world.tick, ghoulie=id, pieces=pieces, cell=cell, sated_until=until)
    )
    slip_away(world, id, events)


def _any_cell_but(world: World, barred: Cell) -> Cell:
    cols, floor = world.labyrinth.cols, world.floor
    index = world.rng.below(len(floor) - 1)
    if floor[index] >= barred.row * cols + barred.col:
        index += 1
    return Cell(*divmod(floor[index], cols))


def slip_away(world: World, id: int, events: list[Event]) -> None:
    """Into an adjoining cell that holds neither a Ghoulie nor Hedi, if there is one (G6)."""
    origin = world.ghoulies.by_id[id].cell
    ways = [way for way in world.ghoulies.moves(origin) if origin.neighbor(way) != world.hedi.cell]
    if ways:
        cell = world.ghoulies.move(id, world.rng.choice(ways))
        events.append(GhoulieFled(tick=world.tick, ghoulie=id, origin=origin, cell=cell))
