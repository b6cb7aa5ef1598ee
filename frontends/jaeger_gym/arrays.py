"""An `Observation` as arrays of fixed shape."""

from typing import Any, TypeAlias

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from libjaeger import Color, Direction, MushroomKind, Observation, Rules, Sight, Tile

Arrays: TypeAlias = dict[str, NDArray[np.int16]]

VIEW_FIELDS = (
    "lit",
    "open_ahead",
    "open_right",
    "open_behind",
    "open_left",
    "door",
    "gold",
    "red_bean",
    "green_bean",
    "blue_bean",
    "mushroom",
    "ghoulie",
    "sated",
)
HEDI_FIELDS = ("north", "east", "south", "west", "gold", "good_ticks", "bad_ticks")
ENCOUNTER_FIELDS = (
    *(f"{place}_{color.value}" for place in ("first", "second", "third") for color in Color),
    "progress",
    "ticks",
)

# Counts have one bound whatever the size and rules, so that a learner trained on one setting
# accepts another's spaces.
_MOST = 2**15 - 1
_HIGH = {"gold": _MOST, "good_ticks": _MOST, "bad_ticks": _MOST, "ticks": _MOST, "progress": 2}

_FACINGS = {facing: [int(facing is side) for side in Direction] for facing in Direction}
_COLORS = {bean: [int(bean is color) for color in Color] for bean in (None, *Color)}
# By Hedi's facing, not by the compass, since that is how actions go.
_OPENINGS = {
    (tile, way): [int(side in tile.sides) for side in (way, way.right, way.opposite, way.left)]
    for tile in Tile
    for way in Direction
}


def space_for(rules: Rules) -> spaces.Space[Any]:
    return spaces.Dict(
        {
            "view": _box(VIEW_FIELDS, rules.flashlight_range + 1),
            "hedi": _box(HEDI_FIELDS),
            "encounter": _box(ENCOUNTER_FIELDS),
        }
    )


def _box(fields: tuple[str, ...], *rows: int) -> spaces.Box:
    high = np.array([_HIGH.get(field, 1) for field in fields], np.int16)
    return spaces.Box(0, np.tile(high, (*rows, 1)), dtype=np.int16)


def to_arrays(seen: Observation, rules: Rules) -> Arrays:
    view = np.zeros((rules.flashlight_range + 1, len(VIEW_FIELDS)), np.int16)
    view[: len(seen.view)] = [_sight(sight, seen.facing) for sight in seen.view]
    return {
        "view": view,
        "hedi": np.array(_hedi(seen), np.int16),
        "encounter": np.array(_encounter(seen), np.int16),
    }


def _sight(sight: Sight, facing: Direction) -> list[int]:
    return [
        1,
        *_OPENINGS[sight.tile, facing],
        sight.door is not None,
        min(sight.gold, _MOST),
        *_COLORS[sight.bean],
        sight.mushroom,
        sight.ghoulie,
        sight.sated,
    ]


def _hedi(seen: Observation) -> list[int]:
    timers = [0, 0]
    if held := seen.mushroom:
        timers[held.kind is MushroomKind.BAD] = min(held.until - seen.tick, _MOST)
    return [*_FACINGS[seen.facing], min(seen.gold, _MOST), *timers]


def _encounter(seen: Observation) -> list[int]:
    if (met := seen.encounter) is None:
        return [0] * len(ENCOUNTER_FIELDS)
    triple = [flag for color in met.triple for flag in _COLORS[color]]
    return [*triple, met.progress, min(met.deadline - seen.tick, _MOST)]
