"""What the values of a table or an array stand for."""

import contextlib
import functools
import itertools
import re
from typing import Any

import numpy as np
from numpy.typing import NDArray

from libjaeger.errors import FormatError
from libjaeger.formats.read.grids.grid import Grid, rim
from libjaeger.formats.read.letters import Letters, Where

# Gymnasium-Robotics marks a reset with r, a goal with g, and a square for either with c.
_LETTERS = Letters(wall="1#", start="SsAP@rRcC", goal="EeBGgcC")
ENDS = frozenset(_LETTERS.start + _LETTERS.goal)

_FLOOR = "0. "
_PRIVATE = range(0xE000, 0xF900)  # Characters that stand in for longer values.


@functools.lru_cache(maxsize=4096)
def plain(value: str) -> str:
    """One spelling for each value: 1.0, 1e0, "1" and TRUE are all 1."""
    value = value.strip().strip("\"'").strip()
    if re.match(r"[-+]?\d", value := {"true": "1", "false": "0"}.get(value.lower(), value)):
        with contextlib.suppress(ValueError):
            return f"{float(value.replace(',', '.')) + 0:.12g}"
    return value


def grid_of_values(values: list[str], picks: NDArray[Any], where: Where) -> Grid:
    """`picks` has, for each square, the index of its value."""
    stand_ins = map(chr, itertools.chain(_PRIVATE, itertools.repeat(_PRIVATE.stop)))
    names = {it: it if len(it) == 1 and it < "\ue000" else next(stand_ins) for it in values}
    names[""] = " "
    codes = np.array([ord(names[value]) for value in values], np.uint16)[picks]
    grid = Grid(codes, _LETTERS, where, _FLOOR, names=names)
    if not all(re.fullmatch(r"-?\d{1,10}", value) for value in values):
        return grid
    numbers = np.array(list(map(int, values)))
    # Tiled exports -1 where there is no tile. With only 0 and 1 beside it, it may be the wall.
    if "-1" in values and (numbers.max() > 1 or (rim(codes) != ord(names["-1"])).mean() > 0.8):
        tiles = "".join(names[value] for value in values if value != "-1")
        return Grid(codes, Letters(wall=tiles), where, names["-1"], names=names)
    if numbers.min() >= 0 and 8 < numbers.max() < 16 and len(values) > 4 and codes.shape[1] > 1:
        sides = numbers.astype(np.uint8)[picks]
        for east, west in itertools.permutations(range(4), 2):
            if (sides[:, :-1] >> east & 1 == sides[:, 1:] >> west & 1).all():
                raise FormatError(
                    "these values are each cell's sides, as bits; Labyrinth(tiles, entrance, door) "
                    "takes the sum of the open ones: north 1, east 2, south 4, west 8"
                )
    return grid
