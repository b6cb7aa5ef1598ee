"""Micromouse's two forms that are not drawings: mms's .num, and the binary .maz.

Both count x eastwards and y northwards. The mouse starts in the south-west, for the centre.
"""

import math
import re
from collections.abc import Callable

import numpy as np

from libjaeger.errors import FormatError
from libjaeger.formats.read.decoding import TABLE_OF_SIDES
from libjaeger.formats.read.draft import Draft, Flaw, check_size
from libjaeger.grid import DIRECTIONS, Cell
from libjaeger.labyrinth.arrays import WALL_PLACES
from libjaeger.labyrinth.lattice import masks_of
from libjaeger.labyrinth.validation import first_cell
from libjaeger.labyrinth.walls import Masks, inner_sides

_MAZ_SIZES = (16 * 16, 32 * 32)
_NUM_LINE = re.compile(r"[ \t]*(\d{1,7})[ \t,;]+(\d{1,7})" + r"[ \t,;]+([01])" * 4 + r"[ \t,;]*")
_NUMBERS = re.compile(r"[ \t]*\d+[ \t,;]+\d[\d \t,;]*")


def read_maz(content: bytes) -> Draft | None:
    """A byte to each cell, column by column. Its low four bits are the walls."""
    if len(content) not in _MAZ_SIZES:
        return None
    side = math.isqrt(len(content))
    cells = np.frombuffer(content, np.uint8).reshape(side, side).T[::-1]
    walls: Masks = cells & np.uint8(15)
    # It has no signature, but text of this length has neither such bytes nor an outer wall.
    if (cells < 32).mean() < 0.5 or _outer_wall_share(walls) < 0.75:
        return None
    return _draft(walls, lambda cell: f"byte {cell.col * side + side - cell.row}")


def read_num(text: str) -> Draft | None:
    """A line to each cell: x, y, and 1 for a wall to the north, east, south and west."""
    found = []
    for number, line in enumerate(text.split("\n"), 1):
        if match := _NUM_LINE.fullmatch(line):
            found.append((number, *map(int, match.groups())))
        elif _NUMBERS.fullmatch(line):
            if not any(max(cell[1:3]) > 1 for cell in found):
                return None
            raise FormatError(f"line {number}: expected x, y and four walls, each 0 or 1")
    if len(found) < 2:
        return None
    table = np.array(found)
    rows, cols = int(table[:, 2].max()) + 1, int(table[:, 1].max()) + 1
    may_be_table = max(rows, cols) <= 2  # Of 0 and 1, and six squares wide.
    check_size(rows, 2 if may_be_table else cols, f"line {found[-1][0]}")
    cells = rows - 1 - table[:, 2], table[:, 1]
    walls, lines = np.zeros((rows, cols), np.uint8), np.zeros((rows, cols), np.intp)
    walls[cells], lines[cells] = table[:, 3:] @ [side.value for side in DIRECTIONS], table[:, 0]
    if may_be_table and (len(found) != max(2, rows * cols) or _outer_wall_share(walls) < 1):
        return None
    if lines.all() and _outer_wall_share(walls) < 0.75:  # Its axes or its sides are others.
        raise FormatError(f"this is {TABLE_OF_SIDES}")
    if (repeated := lines[cells] != table[:, 0]).any():
        raise FormatError(f"line {table[repeated.argmax(), 0]}: this cell is given twice")
    if not lines.all():
        row, col = first_cell(lines == 0)
        raise FormatError(f"no line has x={col}, y={rows - 1 - row}; is the file cut off?")
    return _draft(walls, lambda cell: f"line {lines[cell]}")


def _outer_wall_share(walls: Masks) -> float:
    outer = 15 - inner_sides(*walls.shape)
    return float(np.unpackbits(walls & outer).sum() / np.unpackbits(outer).sum())


def _draft(walls: Masks, where: Callable[[Cell], str]) -> Draft:
    rows, cols = walls.shape
    solid = np.zeros((2 * rows + 1, 2 * cols + 1), np.bool_)
    for side, places in WALL_PLACES.items():
        solid[places] |= walls & side.value != 0
    masks, doubts = masks_of(solid), []
    if (one_sided := masks != 15 - walls).any():
        fault = f"{where(first_cell(one_sided))}: a neighbour has a wall where this cell is open"
        doubts.append(Flaw(fault, "kept the wall"))
    centre = np.zeros(walls.shape, np.bool_)
    centre[(rows - 1) // 2 : rows // 2 + 1, (cols - 1) // 2 : cols // 2 + 1] = True
    return Draft(
        masks=masks,
        locate=lambda cell, _: where(cell),
        entrance=Cell(rows - 1, 0),
        goals=centre,
        doubts=tuple(doubts),
        goal_name="the centre",
        keeps_rock=True,
    )
