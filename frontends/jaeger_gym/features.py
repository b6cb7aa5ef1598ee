"""An `Observation` as one row of numbers from 0 to 1, just as `Batch.observe` makes it."""

from typing import TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from jaeger_gym.arrays import ENCOUNTER_FIELDS, HEDI_FIELDS
from libjaeger import Color, Direction, MushroomKind, Observation, Rules, Sight

Features: TypeAlias = NDArray[np.float32]

_SIDES = "ahead", "right", "behind", "left"
_OWN_FIELDS = (*HEDI_FIELDS, *ENCOUNTER_FIELDS)
_SIGHT_FIELDS = (
    "lit",
    *(f"{what}_{side}" for what in ("open", "door") for side in _SIDES),
    "gold",
    *(f"{color.value}_bean" for color in Color),
    "mushroom",
    "ghoulie",
    "sated",
)
_TRIPLE = slice(_OWN_FIELDS.index("first_red"), _OWN_FIELDS.index("progress"))
_TIME_LEFT = _OWN_FIELDS.index("ticks")
_COMPASS, _COLORS = tuple(Direction), tuple(Color)


def feature_names(rules: Rules) -> tuple[str, ...]:
    cells = range(rules.flashlight_range + 1)
    return (*_OWN_FIELDS, *(f"{field}_{cell}" for cell in cells for field in _SIGHT_FIELDS))


def full_purse(rules: Rules, cells: int) -> int:
    """The most gold that scattering could lay out. The true total is not Hedi's to know."""
    return max(-(-cells * rules.gold_percent // 100) * rules.max_pile, 1)


def to_features(seen: Observation, rules: Rules, purse: int) -> Features:
    row: list[float] = [seen.facing is side for side in _COMPASS]
    row += seen.gold / purse, 0, 0
    if held := seen.mushroom:
        row[-1 if held.kind is MushroomKind.BAD else -2] = (
            held.until - seen.tick
        ) / rules.mushroom_ticks
    if met := seen.encounter:
        row += (wanted is color for wanted in met.triple for color in _COLORS)
        row += met.progress / 2, (met.deadline - seen.tick) / rules.encounter_ticks
    else:
        row += [0] * len(ENCOUNTER_FIELDS)
    sides = seen.facing, seen.facing.right, seen.facing.opposite, seen.facing.left
    for sight in seen.view[: rules.flashlight_range + 1]:
        row += _sight(sight, sides, rules.max_pile)
    features = np.zeros(
        len(_OWN_FIELDS) + len(_SIGHT_FIELDS) * (rules.flashlight_range + 1), np.float32
    )
    features[: len(row)] = row
    return features.clip(0, 1)  # Levels and mods can outdo the rules' numbers.


def _sight(sight: Sight, sides: tuple[Direction, ...], max_pile: int) -> list[float]:
    opened = sight.tile.sides
    return [
        1,
        *(side in opened for side in sides),
        *(side is sight.door for side in sides),
        sight.gold / (sight.gold + max_pile),  # Loot can make a pile of any size.
        *(sight.bean is color for color in _COLORS),
        sight.mushroom,
        sight.ghoulie,
        sight.sated,
    ]


def hide_old_triples(features: Features, ticks_passed: ArrayLike, rules: Rules) -> None:
    """In a row or in rows, blank the triple unless the encounter began in the last step."""
    age = np.rint((1 - features[..., _TIME_LEFT].astype(float)) * rules.encounter_ticks)
    features[..., _TRIPLE] *= (age < np.asarray(ticks_passed))[..., None]
