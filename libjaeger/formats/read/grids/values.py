"""What the values of a table or an array stand for."""

import itertools
import re
from typing import Any

import numpy as np
from numpy.typing import NDArray

from libjaeger.errors import FormatError
from libjaeger.formats.read.decoding import TABLE_OF_SIDES
from libjaeger.formats.read.grids.grid import Grid
from libjaeger.formats.read.letters import Letters, Where
from libjaeger.labyrinth.walls import rim

# Gymnasium-Robotics marks a reset with r, a goal with g, and a square for either with c.
_LETTERS = Letters(wall="1#", start="SsAP@rRcC", goal="EeBGgcC")
ENDS = frozenset(_LETTERS.start + _LETTERS.goal)

_FLOOR = "0. "
_SIDES = re.compile("1[0-5]|[0-9a-fA-F]")  # Four bits.
_PRIVATE = range(0xE000, 0xF900)  # Characters that stand in for longer values.


def grid_of_values(values: list[str], picks: NDArray[Any], where: Where) -> Grid:
    """`picks` has, for each square, the index of its value."""
    stand_ins = map(chr, itertools.chain(_PRIVATE, itertools.repeat(_PRIVATE.stop)))
    names = {it: it if len(it) == 1 and it < "\ue000" else next(stand_ins) for it in values}
    names[""] = " "
    codes = np.array([ord(names[value]) for value in values], np.uint16)[picks]
    # Tiled exports -1 where there is no tile. With only 0 and 1 beside it, it may be the wall.
    tiles = {value for value in values if value != "-1"}
    is_layer = "-1" in values and all(re.fullmatch(r"-?\d+", tile) for tile in tiles)
    if is_layer and (tiles - {"0", "1"} or (rim(codes) != ord(names["-1"])).mean() > 0.8):
        walls = Letters(wall="".join(names[tile] for tile in tiles))
        return Grid(codes, walls, where, names["-1"], names=names)
    if len(values) > 4 and codes.shape[1] > 1 and all(map(_SIDES.fullmatch, values)):
        sides = np.array([int(it, 10 if it.isdigit() else 16) for it in values], np.uint8)[picks]
        for east, west in itertools.permutations(range(4), 2):
            ours, theirs = sides[:, :-1] >> east & 1, sides[:, 1:] >> west & 1
            if ours.any() and (ours == theirs).all():
                raise FormatError(f"this is {TABLE_OF_SIDES}")
    return Grid(codes, _LETTERS, where, _FLOOR, names=names)
