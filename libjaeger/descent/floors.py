"""Making a floor from its seed, and arriving on it."""

import functools
from typing import NamedTuple

from libjaeger import Cell, Direction, Gold, Labyrinth, Rng, Room, Shape, Thing, Turn, generate
from libjaeger.descent import baron, battery, lamp, vault
from libjaeger.descent.cats import HAUNTS
from libjaeger.descent.charms import shuffled
from libjaeger.descent.run import RunState
from libjaeger.descent.tuning import FLOORS_TO_A_REGION, VAULT, Tuning, region_of, side_of

_ROOM_SIDES = 2, 3
_SIDE_TO_A_ROOM = 4


class Plan(NamedTuple):
    labyrinth: Labyrinth
    study: Room
    chair: Cell
    facing: Direction


def arrive(turn: Turn, run: RunState, floor: int) -> None:
    run.floor, run.arrived_at = floor, turn.tick
    run.has_key, run.shut_at, run.chosen, run.swapped = False, None, None, 0
    if run.in_vault:
        vault.enter(turn, run)
    else:
        _enter(turn, run)
    run.cats = _cats(run, len(turn.ghoulies))
    battery.set_drain(run, battery.drain_now(run))
    lamp.adjust(turn, run)
    baron.seat(turn, run)
    turn.emit("arrived", floor)


def _enter(turn: Turn, run: RunState) -> None:
    tuning, floor, seed = run.tuning, run.floor, run.seeds[run.floor - 1]
    plan = plan_floor(seed, floor, tuning)
    turn.change_rules(
        ghoulie_percent=min(tuning.most_ghoulie_percent, tuning.ghoulie_percent + floor)
    )
    turn.enter(plan.labyrinth, seed=seed)
    for in_the_way in filter(None, (turn.gold.get(plan.chair), turn.mushrooms.get(plan.chair))):
        turn.remove(in_the_way)
    percent = _pile_percent(tuning, run.charms)
    for pile in list(turn.gold.values()):
        turn.put(Gold(pile.cell, (pile.pieces * tuning.worth(floor) * percent + 50) // 100))
    turn.put(Thing(plan.chair, "chair", plan.facing))
    turn.put(Thing(plan.chair, "key"))
    run.study, run.chair, run.chair_facing = (*plan.study,), plan.chair, plan.facing


def likely_gold(run: RunState, floor: int, charms: tuple[str, ...]) -> int:
    """What such a floor holds on average, to two figures. It gives nothing of this seed's away."""
    tuning, rules = run.tuning, run.game.rules
    if floor == VAULT:
        return vault.hoard_gold(run)
    piles = side_of(tuning, floor) ** 2 * rules.gold_percent / 100
    pieces = (1 + rules.max_pile) / 2 * tuning.worth(floor) * _pile_percent(tuning, charms) / 100
    return int(float(f"{piles * pieces:.2g}"))


def _pile_percent(tuning: Tuning, charms: tuple[str, ...]) -> int:
    return 100 + (tuning.ring_percent if "ring" in charms else 0)


@functools.lru_cache(maxsize=32)
def plan_floor(seed: int, floor: int, tuning: Tuning) -> Plan:
    """The first of the seed's labyrinths that has a fit place for the chair."""
    rng, side = Rng(seed), side_of(tuning, floor)
    while True:
        labyrinth = generate(
            rows=side,
            cols=side,
            seed=rng.below(2**64),
            loop_percent=tuning.loop_percent,
            rooms=max(side // _SIDE_TO_A_ROOM, 2),
            room_sides=_ROOM_SIDES,
        )
        if plans := _places_for_the_chair(labyrinth, tuning.key_percent):
            return rng.choice(plans)


def _places_for_the_chair(labyrinth: Labyrinth, percent: int) -> list[Plan]:
    """Corners of rooms, far from the lift and out of every doorway. The lift is in no room."""
    steps, lift, plans = labyrinth.distances(labyrinth.entrance), labyrinth.entrance, []
    for room in labyrinth.rooms:
        south, east = room.row + room.rows - 1, room.col + room.cols - 1
        if room.row <= lift.row <= south and room.col <= lift.col <= east:
            return []
        for cell in (Cell(row, col) for row in (room.row, south) for col in (room.col, east)):
            tile = labyrinth.tile(cell)
            if tile.shape is Shape.CORNER and 100 * steps[cell] >= percent * steps.max():
                facing = min(tile.sides, key=lambda side: int(steps[cell.neighbor(side)]))
                plans.append(Plan(labyrinth, room, cell, facing))
    return plans


def _cats(run: RunState, count: int) -> tuple[int, ...]:
    """The floors of one region share out its cats, so that none is met on two."""
    if not count:
        return ()
    region = region_of(run.floor)
    deck = shuffled(HAUNTS[region], Rng(run.seeds[region * FLOORS_TO_A_REGION] // 2))
    share = deck[(run.floor - 1) % FLOORS_TO_A_REGION :: FLOORS_TO_A_REGION]
    return tuple(share[id % len(share)] for id in range(count))
