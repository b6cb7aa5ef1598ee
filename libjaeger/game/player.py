"""What each of Hedi's actions does (H1-H4, M2, T3, T5)."""

from libjaeger.game.actions import ANSWERS, DROPS, HEADINGS, THROWS, TURNS, WAIT, Action
from libjaeger.game.encounters import feed, slip_away
from libjaeger.game.entities import Color, Hedi, HeldMushroom, Jellybean, MushroomKind
from libjaeger.game.events import (
    BeanDropped,
    BeanEaten,
    BeanThrown,
    Ended,
    Escaped,
    Event,
    GoldTaken,
    MushroomPicked,
    Refused,
    Turned,
    Walked,
)
from libjaeger.game.refusals import refusal, rules_refusal
from libjaeger.game.world import World
from libjaeger.grid import Direction

ESCAPED = "escaped"
_HOOKS_OF_ACTIONS = "act", "refuses", "asks"


def act(world: World, action: Action | str, events: list[Event]) -> int:
    """Do the action at once; returns how many ticks it lasts under rules that are not realtime."""
    hooks = world.hooks
    if action is WAIT and (hooks is None or hooks.overridden.isdisjoint(_HOOKS_OF_ACTIONS)):
        return 1  # In real time, most steps are this one.
    reason, words = refusal(world, action)
    if reason is None and hooks is not None:
        if isinstance(action, str) and action not in hooks.actions:
            hooks.answer(world, ANSWERS.index(action), events)
            return 0
        if (ticks := hooks.act(world, action, events)) is not None:
            return ticks
        if events and isinstance(action, Action):  # A mod changed something, and left the rest.
            reason = rules_refusal(world, action)
    if reason is not None:
        events.append(Refused(tick=world.tick, action=action, reason=reason, words=words))
        return 1
    if action is WAIT or isinstance(action, str):
        return 1
    hedi, tick = world.hedi, world.tick
    if action in HEADINGS:
        _walk(world, HEADINGS[action][hedi.facing], events)
    elif action in TURNS:
        facing = TURNS[action][hedi.facing]
        world.hedi = Hedi(hedi.cell, facing, hedi.gold, hedi.mushroom)
        events.append(Turned(tick=tick, facing=facing))
    elif action in THROWS:
        _throw(world, THROWS[action], events)
    elif action in DROPS:
        world.jellybeans.put(Jellybean(hedi.cell, DROPS[action]))
        events.append(BeanDropped(tick=tick, cell=hedi.cell, color=DROPS[action]))
    elif action is Action.EAT:
        bean = world.jellybeans.pop(hedi.cell)
        events.append(BeanEaten(tick=tick, cell=bean.cell, color=bean.color))
    elif action is Action.PICK_UP:
        _pick_up(world, events)
    elif action is Action.LEAVE:
        end(world, ESCAPED, events)
    return world.rules.duration(action)


def end(world: World, ending: str, events: list[Event]) -> None:
    """The first ending stands."""
    if world.over:
        return
    world.over = True
    if ending == ESCAPED:
        events.append(Escaped(tick=world.tick, gold=world.hedi.gold))
    else:
        world.ending = ending
        events.append(Ended(tick=world.tick, ending=ending))


def _walk(world: World, direction: Direction, events: list[Event]) -> None:
    hedi = world.hedi
    cell = hedi.cell.neighbor(direction)
    events.append(Walked(tick=world.tick, origin=hedi.cell, cell=cell, direction=direction))
    gold = hedi.gold
    if cell in world.gold.by_cell:
        pile = world.gold.pop(cell)
        gold += pile.pieces
        events.append(GoldTaken(tick=world.tick, cell=cell, pieces=pile.pieces))
    world.hedi = Hedi(cell, hedi.facing, gold, hedi.mushroom)
    if (id := world.ghoulies.id_at(cell)) is not None and hedi.holds(MushroomKind.GOOD):
        slip_away(world, id, events)


def _throw(world: World, color: Color, events: list[Event]) -> None:
    if world.encounter is None:
        events.append(BeanThrown(tick=world.tick, color=color))
    else:
        feed(world, world.encounter, color, events)


def _pick_up(world: World, events: list[Event]) -> None:
    hedi = world.hedi
    kind = world.mushrooms.pop(hedi.cell).kind
    until = world.tick + world.rules.mushroom_ticks
    world.hedi = Hedi(hedi.cell, hedi.facing, hedi.gold, HeldMushroom(kind, until))
    good = kind is MushroomKind.GOOD
    ended = world.encounter if good else None
    events.append(
        MushroomPicked(
            tick=world.tick, cell=hedi.cell, kind=kind, until=until, ends_encounter=bool(ended)
        )
    )
    if good:
        world.encounter = None
        underfoot = world.ghoulies.id_at(hedi.cell)
        if underfoot is not None:
            slip_away(world, underfoot, events)
        if ended and ended.ghoulie != underfoot:
            slip_away(world, ended.ghoulie, events)
