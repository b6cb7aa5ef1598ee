"""An `Observation` as one row of numbers from 0 to 1, just as `Batch.observe` makes it."""

import functools
from typing import TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from libjaeger import Color, Direction, MushroomKind, Observation, Rules, Sight

Features: TypeAlias = NDArray[np.float32]

SIDES = "ahead", "right", "behind", "left"
_OWN_FIELDS = (
    *("north", "east", "south", "west", "gold", "good_ticks", "bad_ticks"),
    *(f"{place}_{color.value}" for place in ("first", "second", "third") for color in Color),
    *("progress", "ticks"),
)
_SIGHT_FIELDS = (
    "lit",
    *(f"{what}_{side}" for what in ("open", "door") for side in SIDES),
    "gold",
    *(f"{color.value}_bean" for color in Color),
    "mushroom",
    "ghoulie",
    "sated",
)
_PURSE, _GOOD, _BAD, _TRIPLE, _PROGRESS, _TICKS = map(
    _OWN_FIELDS.index, ("gold", "good_ticks", "bad_ticks", "first_red", "progress", "ticks")
)
_VIEW, _SIGHT = len(_OWN_FIELDS), len(_SIGHT_FIELDS)
_COMPASS, _COLORS = tuple(Direction), tuple(Color)


def feature_names(rules: Rules) -> tuple[str, ...]:
    cells = range(rules.flashlight_range + 1)
    return (*_OWN_FIELDS, *(f"{field}_{cell}" for cell in cells for field in _SIGHT_FIELDS))


def full_purse(rules: Rules, cells: int) -> int:
    """The most gold that scattering could lay out. The true total is not Hedi's to know."""
    return max(-(-cells * rules.gold_percent // 100) * rules.max_pile, 1)


def sides_from(facing: Direction) -> tuple[Direction, ...]:
    """In the order of `SIDES`."""
    return facing, facing.right, facing.opposite, facing.left


def to_features(seen: Observation, rules: Rules, purse: int, spare: int = 0) -> Features:
    """With that many zeros to spare at its end. Levels and mods can outdo the rules' numbers."""
    facing, cells = seen.facing, rules.flashlight_range + 1
    row = np.zeros(_VIEW + _SIGHT * cells + spare, np.float32)
    row[_COMPASS.index(facing)] = 1
    row[_PURSE] = seen.gold / purse if seen.gold < purse else 1
    if held := seen.mushroom:
        share = min((held.until - seen.tick) / rules.mushroom_ticks, 1)
        row[_BAD if held.kind is MushroomKind.BAD else _GOOD] = max(share, 0)
    if met := seen.encounter:
        for place, color in enumerate(met.triple):
            row[_TRIPLE + len(_COLORS) * place + _COLORS.index(color)] = 1
        row[_PROGRESS] = met.progress / 2
        row[_TICKS] = max(min((met.deadline - seen.tick) / rules.encounter_ticks, 1), 0)
    start = _VIEW
    for sight in seen.view[:cells]:
        row[start : start + _SIGHT] = _sight(sight, facing, rules.max_pile)
        start += _SIGHT
    return row


@functools.lru_cache(maxsize=8192)
def _sight(sight: Sight, facing: Direction, max_pile: int) -> Features:
    fields = [
        1,
        *(side in sight.tile.sides for side in sides_from(facing)),
        *(side is sight.door for side in sides_from(facing)),
        sight.gold / (sight.gold + max_pile),  # Loot can make a pile of any size.
        *(sight.bean is color for color in _COLORS),
        sight.mushroom,
        sight.ghoulie,
        sight.sated,
    ]
    return np.array(fields, np.float32)


def hide_old_triples(features: Features, ticks_passed: ArrayLike, rules: Rules) -> None:
    """In a row or in rows, blank the triple unless the encounter began in the last step."""
    age = np.rint((1 - features[..., _TICKS].astype(float)) * rules.encounter_ticks)
    triples = features[..., _TRIPLE:_PROGRESS]
    triples[age >= np.asarray(ticks_passed)] = 0
