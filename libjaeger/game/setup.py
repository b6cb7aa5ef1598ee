"""How a level begins: a scattered level (T1, T2) or a hand-made one."""

import itertools
from collections import defaultdict
from collections.abc import Iterable
from typing import Any, NamedTuple

import numpy as np

from libjaeger.checks import instance_of, shown
from libjaeger.errors import ArgumentError
from libjaeger.game.entities import (
    Color,
    Entity,
    Ghoulie,
    Gold,
    Hedi,
    Jellybean,
    Mushroom,
    MushroomKind,
    Thing,
    entity_type,
)
from libjaeger.game.rules import Rules
from libjaeger.game.snapshot import Snapshot
from libjaeger.grid import DIRECTIONS, Cell
from libjaeger.labyrinth import Labyrinth
from libjaeger.rng import Rng, Stream

_TRIPLES = tuple(itertools.product(Color, repeat=3))
_KINDS = tuple(MushroomKind)


class Level(NamedTuple):
    """A labyrinth and what is in it. With None for `entities`, a game scatters them by its seed."""

    labyrinth: Labyrinth
    entities: tuple[Entity, ...] | None


def unpacked(
    place: Labyrinth | Level, entities: Iterable[Entity] | None
) -> tuple[Labyrinth, Iterable[Entity] | None]:
    """A Level will do for a labyrinth. Entities that are given as well replace its own."""
    if isinstance(place, Level):
        entities = place.entities if entities is None else entities
        place = place.labyrinth
    return instance_of("labyrinth", place, Labyrinth), entities


def scattered_level(labyrinth: Labyrinth, seed: int, rules: Rules) -> Snapshot:
    rng = Rng.for_stream(seed, Stream.SCATTERING)
    entrance = labyrinth.entrance
    doorstep = [entrance, *(entrance.neighbor(side) for side in DIRECTIONS)]
    gold = tuple(
        Gold(cell, 1 + rng.below(rules.max_pile))
        for cell in _draw_cells(labyrinth, rng, rules.gold_percent, [entrance])
    )
    mushrooms = tuple(
        Mushroom(cell, rng.choice(_KINDS))
        for cell in _draw_cells(labyrinth, rng, rules.mushroom_percent, [entrance])
    )
    ghoulies = {
        id: Ghoulie(cell, rng.choice(_TRIPLES))
        for id, cell in enumerate(_draw_cells(labyrinth, rng, rules.ghoulie_percent, doorstep))
    }
    return Snapshot(
        hedi=_hedi_at_the_door(labyrinth),
        ghoulies=ghoulies,
        gold=gold,
        mushrooms=mushrooms,
        jellybeans=(),
        rng=Rng.for_stream(seed, Stream.PLAY).state,
    )


def hand_made_level(labyrinth: Labyrinth, seed: int, entities: Iterable[Entity]) -> Snapshot:
    if not isinstance(entities, Iterable):
        raise ArgumentError(f"entities must be a list of entities, not {shown(entities)}")
    given: defaultdict[type, list[Any]] = defaultdict(list)
    for entity in entities:
        given[entity_type(entity)].append(entity)
    if len(hedis := given[Hedi]) > 1:
        raise ArgumentError(f"a level may hold one Hedi, not {len(hedis)}")
    level = Snapshot(
        hedi=hedis[0] if hedis else _hedi_at_the_door(labyrinth),
        ghoulies=dict(enumerate(given[Ghoulie])),
        gold=tuple(given[Gold]),
        mushrooms=tuple(given[Mushroom]),
        jellybeans=tuple(given[Jellybean]),
        things=tuple(Thing(t.cell, t.kind, t.data, id=id) for id, t in enumerate(given[Thing])),
        next_thing_id=len(given[Thing]),
        rng=Rng.for_stream(seed, Stream.PLAY).state,
    )
    level.check(labyrinth)
    return level


def _hedi_at_the_door(labyrinth: Labyrinth) -> Hedi:
    facing = labyrinth.door.opposite
    while not labyrinth.is_open(labyrinth.entrance, facing):
        facing = facing.right
    return Hedi(labyrinth.entrance, facing)


def _draw_cells(labyrinth: Labyrinth, rng: Rng, percent: int, barred: list[Cell]) -> list[Cell]:
    """That share of the floor, as far as there is room.

    They come in random order, so that a Ghoulie's id says nothing of where it is.
    """
    cols = labyrinth.cols
    allowed = labyrinth.floor.flatten()
    share = -(-int(np.count_nonzero(allowed)) * percent // 100)
    allowed[[cell.row * cols + cell.col for cell in barred if cell in labyrinth]] = False
    room = np.flatnonzero(allowed)
    count = min(share, room.size)
    lots = rng.words(room.size)
    if count == 0:
        return []
    winners = np.argpartition(lots, count - 1)[:count]
    drawn = room[winners[np.argsort(lots[winners])]]
    return [Cell(*divmod(index, cols)) for index in drawn.tolist()]
