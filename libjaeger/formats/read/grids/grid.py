"""What every front end makes of its kind of file: one character to each square."""

import contextlib
import functools
import itertools
import re
from typing import Any

import attrs
import numpy as np
from numpy.typing import NDArray

from libjaeger.errors import FormatError
from libjaeger.formats.read.decoding import TABLE_OF_SIDES
from libjaeger.formats.read.letters import Codes, Letters, Where, holding
from libjaeger.labyrinth import MAX_CELLS
from libjaeger.labyrinth.walls import Flags, rim

# As walls and cells in turn, the longest labyrinth takes a little over six squares to a cell.
MAX_SQUARES = 6 * MAX_CELLS + 3
_LIMIT = f"a labyrinth has 2 to {MAX_CELLS:,} cells"
# Gymnasium-Robotics marks a reset with r, a goal with g, and a square for either with c.
_LETTERS = Letters(wall="1#", start="SsAP@rRcC", goal="EeBGgcC")
ENDS = frozenset(_LETTERS.start + _LETTERS.goal)
_FLOOR = "0. "
_SIDES = re.compile("1[0-5]|[0-9a-fA-F]")  # Four bits.
_PRIVATE = range(0xE000, 0xF900)  # Characters that stand in for longer values.


@attrs.frozen(eq=False)
class Grid:
    codes: Codes
    letters: Letters  # Those of this kind of file.
    where: Where  # Where in the file a square is.
    # The letters for floor, if others are to be refused. With None, all that is not wall is floor.
    floor: str | None = None
    # Of a table: the character that stands for each value, which may be longer.
    names: dict[str, str] = attrs.field(factory=dict)

    def has(self, characters: str) -> Flags:
        return holding(self.codes, characters)

    def spelt(self, letters: str) -> str:
        """A user's letters. In a table they may be longer values, with commas between them."""
        named = letters.split(",") if self.names else [letters]
        return "".join(self.names.get(plain(it), it * (len(named) == 1)) for it in named if it)

    def value(self, letter: str) -> str:
        return next((value for value, it in self.names.items() if it == letter), letter)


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


def check_squares(rows: int, cols: int) -> None:
    """Before the memory for them is taken."""
    if not 0 < rows * cols <= MAX_SQUARES:
        raise FormatError(f"a grid of {rows}x{cols} is out of range; {_LIMIT}")


def check_count(guess: int, most: int) -> None:
    """Before they are parsed. Numbers of rows and padding may add a half to the guess."""
    if guess > 1.5 * most:
        raise FormatError(f"there are far too many squares here; {_LIMIT}")
