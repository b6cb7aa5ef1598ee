"""The vault: rings of galleries round a hall, where the Baron sleeps before his hoard.

Each stretch of gallery has one door inwards and any number outwards. So every door leads towards
the hoard, and the way back has to be marked.
"""

import functools

import numpy as np

from libjaeger import Cell, Direction, Labyrinth, Rng, Room, Thing, Turn
from libjaeger.descent import baron, battery
from libjaeger.descent.charms import earn, shuffled
from libjaeger.descent.run import NEVER, Mood, RunState

_RINGS = 3, 4, 5, 6  # How far each lies from the hoard.
_DOORS_TO_A_RING = 5
_ROUTE_STEPS = range(26, 31)
_MIDDLE = _RINGS[-1]

HOARD = Cell(_MIDDLE, _MIDDLE)
HALL = Room(_MIDDLE - 2, _MIDDLE - 2, 5, 5)
THRONE = Cell(HALL.row, _MIDDLE)
_LIFT = Cell(2 * _MIDDLE + 1, _MIDDLE)
_HALL_DOOR = Cell(_MIDDLE + _RINGS[0], _MIDDLE)  # It faces the throne.


def enter(turn: Turn, run: RunState) -> None:
    turn.enter(plan_vault(run.seeds[-1] // 2), [Thing(HOARD, "hoard")])
    run.study, run.chair, run.chair_facing = (*HALL,), THRONE, Direction.SOUTH


def hoard_gold(run: RunState) -> int:
    """It grows with his purse, or the best way down would be in the dark with none."""
    return run.tuning.hoard_gold + run.game.hedi.gold * run.tuning.hoard_percent // 100


def take_hoard(turn: Turn, run: RunState) -> None:
    """Every light goes out, the flashlight too."""
    run.has_key, run.dark_at = True, NEVER
    turn.remove(*turn.things_of("hoard"))
    pieces = hoard_gold(run)
    earn(turn, pieces)
    turn.emit("hoard taken", pieces)
    battery.put_out(turn, run)
    baron.stand(turn, run, Mood.WAITING, run.tuning.vault_grace_ticks)


@functools.lru_cache(maxsize=8)
def plan_vault(seed: int) -> Labyrinth:
    """The first of the seed's vaults whose way in has a fit length."""
    rng = Rng(seed)
    while True:
        labyrinth = _drawn(rng)
        if int(labyrinth.distances(_LIFT)[HOARD]) in _ROUTE_STEPS:
            return labyrinth


def _drawn(rng: Rng) -> Labyrinth:
    masks = np.zeros((_LIFT.row + 1, 2 * _MIDDLE + 1), np.uint8)

    def join(cell: Cell, other: Cell) -> None:
        side = next(side for side in Direction if cell.neighbor(side) == other)
        masks[cell] |= side.value
        masks[other] |= side.opposite.value

    join(_LIFT, _LIFT.neighbor(Direction.NORTH))
    for row in range(HALL.row, HALL.row + HALL.rows):
        for col in range(HALL.col, HALL.col + HALL.cols - 1):
            join(Cell(row, col), Cell(row, col + 1))
            join(Cell(col, row), Cell(col + 1, row))
    for radius in _RINGS:
        ring = _ring(radius)
        doors = [cell for cell in ring if _inwards(cell)]
        doors = [_HALL_DOOR] if radius == _RINGS[0] else shuffled(doors, rng)[:_DOORS_TO_A_RING]
        for door in doors:
            join(door, *_inwards(door))
        # One wall stands somewhere between each door and the next.
        places = sorted(map(ring.index, doors))
        ends = zip(places, [*places[1:], places[0] + len(ring)], strict=True)
        walls = {(start + rng.below(end - start)) % len(ring) for start, end in ends}
        for place, cell in enumerate(ring):
            if place not in walls:
                join(cell, ring[(place + 1) % len(ring)])
    return Labyrinth(masks, _LIFT, Direction.SOUTH, rooms=[HALL])


@functools.cache
def _ring(radius: int) -> list[Cell]:
    """Clockwise from its north-west corner."""
    cells = [Cell(_MIDDLE - radius, _MIDDLE - radius)]
    for side in Direction.EAST, Direction.SOUTH, Direction.WEST, Direction.NORTH:
        for _ in range(2 * radius):
            cells.append(cells[-1].neighbor(side))
    return cells[:-1]


@functools.cache
def _inwards(cell: Cell) -> list[Cell]:
    """Its neighbour in the next ring. A corner has none."""
    return [each for each in map(cell.neighbor, Direction) if _radius(each) < _radius(cell)]


def _radius(cell: Cell) -> int:
    return max(abs(cell.row - _MIDDLE), abs(cell.col - _MIDDLE))
