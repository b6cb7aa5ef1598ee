"""What happens as time passes (T6, G1-G3, M3, M4)."""

from libjaeger.checks import shown
from libjaeger.errors import ArgumentError, PolicyError
from libjaeger.game import unchecked
from libjaeger.game.encounters import look_for_encounter, steal
from libjaeger.game.entities import Ghoulie, Hedi, MushroomKind
from libjaeger.game.events import Event, MushroomFaded
from libjaeger.game.policies import Policy, Situation, policy_name
from libjaeger.game.world import World
from libjaeger.grid import Direction

# Almost 14 hours of play. A step holds all its events in memory, and cannot be left half done.
MAX_ACTION_TICKS = 1_000_000
_HOOKS_OF_TICKS = "tick", "react", "asks"


def check_duration(action: object, ticks: int) -> None:
    if ticks > MAX_ACTION_TICKS:
        raise ArgumentError(
            f"{action!r} would last {shown(ticks)} ticks, and the limit for one action is "
            f"{MAX_ACTION_TICKS:,}; such rules can be played only in real time, WAIT by WAIT"
        )


def run_ticks(world: World, count: int, events: list[Event]) -> None:
    hooks = world.hooks
    if hooks is None or hooks.overridden.isdisjoint(_HOOKS_OF_TICKS):
        _run_classic_ticks(world, count, events)
        return
    end = world.tick + count
    while world.tick < end and not world.over and not world.ask():
        heard = len(events)
        _run_classic_ticks(world, hooks.next_tick(world, end) - world.tick, events, hooks.awaited)
        hooks.tick(world, events, heard)


def _run_classic_ticks(
    world: World, count: int, events: list[Event], awaited: tuple[type[Event], ...] = ()
) -> None:
    """It stops early after a tick that made an awaited event."""
    present, end_id = world.ghoulies.by_id, world.ghoulies.end_id
    period, heard = world.rules.ghoulie_ticks, len(events)
    for tick in range(world.tick + 1, world.tick + count + 1):
        world.tick, hedi = tick, world.hedi
        if hedi.mushroom is not None and tick >= hedi.mushroom.until:
            world.hedi = Hedi(hedi.cell, hedi.facing, hedi.gold)
            events.append(MushroomFaded(tick=tick, kind=hedi.mushroom.kind))
        met = world.encounter
        for id in range(-tick % period, end_id, period):
            if id in present and (met is None or id != met.ghoulie):
                _move_ghoulie(world, id, present[id], events)
        if met is not None and tick >= met.deadline:
            steal(world, met.ghoulie, events)
        if present and world.encounter is None:
            look_for_encounter(world, events)
        while awaited and heard < len(events):
            if isinstance(events[heard], awaited):
                return
            heard += 1


def _move_ghoulie(world: World, id: int, ghoulie: Ghoulie, events: list[Event]) -> None:
    tick, hedi, ghoulies = world.tick, world.hedi, world.ghoulies
    if not (options := ghoulies.moves(ghoulie.cell)):
        return
    policy = world.policies.calm if hedi.mushroom is None else _under_mushroom(world, ghoulie)
    rng, memory = world.rng, world.policy_memory
    try:
        move = policy(
            Situation(id, ghoulie, ghoulies.view, hedi, world.labyrinth, tick, options, rng, memory)
        )
    except ArgumentError as error:
        error.add_note(f"This came from policy {policy_name(policy)}, for Ghoulie {id}.")
        raise
    if move is None:
        return
    if type(move) is not Direction or move not in options:
        raise PolicyError(
            f"policy {policy_name(policy)} answered {shown(move)} for Ghoulie {id} in tick "
            f"{tick}; it must answer None or one of {', '.join(map(repr, options))}"
        )
    events.append(unchecked.ghoulie_moved(tick, id, ghoulie.cell, ghoulies.move(id, move)))


def _under_mushroom(world: World, ghoulie: Ghoulie) -> Policy:
    if world.hedi.holds(MushroomKind.GOOD):
        return world.policies.repelled
    if ghoulie.cell.distance(world.hedi.cell) <= world.rules.lure_range:
        return world.policies.lured
    return world.policies.calm
