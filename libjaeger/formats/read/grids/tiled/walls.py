"""From tiles as somebody painted them to tiles that fit and all join."""

import itertools

import numpy as np

from libjaeger.errors import FormatError
from libjaeger.formats.read.draft import Flaw, named_walls
from libjaeger.formats.read.grids.tiled.tilesets import NO_TILE
from libjaeger.grid import DIRECTIONS, Cell
from libjaeger.labyrinth.connect import join_up
from libjaeger.labyrinth.rock import joined_part
from libjaeger.labyrinth.validation import cell_name, first_cell
from libjaeger.labyrinth.walls import Masks, each_side, is_floor, open_floor, sides_towards


def settled(painted: Masks, start: Cell | None, exact: bool) -> tuple[Masks, list[Flaw]]:
    """A wall stands if either tile has it, unless that cuts floor off. The rest becomes rock."""
    floor = painted != NO_TILE
    drawn = painted * floor
    offered = np.zeros_like(drawn)  # The sides on which the neighbour is open.
    for side in DIRECTIONS:
        offered |= sides_towards(drawn & side.opposite.value != 0) & np.uint8(side.value)
    masks = drawn & offered
    if not exact:
        inner = open_floor(floor)
        masks, _ = join_up(masks, inner, (drawn | offered) & inner)

    flaws = []
    if (shut := drawn & ~masks).any():
        fault = f"{cell_name(first_cell(shut != 0))}: a tile is open where the next has a wall"
        flaws.append(Flaw(fault, f"shut {_named(shut)}"))
    if (opened := masks & ~drawn).any():
        fault = f"{cell_name(first_cell(opened != 0))}: the walls cut the labyrinth apart"
        flaws.append(Flaw(fault, f"opened {_named(opened)}, as exact=True (--exact) would not"))
    kept = joined_part(masks, start if start and is_floor(start, masks != 0) else None)
    if not kept.any():
        raise FormatError("there are no two tiles that join")
    if (lost := floor & ~kept).any():
        fault = f"{cell_name(first_cell(lost))}: this tile cannot be reached from the door"
        others = f" and {more:,} more are" if (more := lost.sum() - 1) else " is"
        flaws.append(Flaw(fault, f"it{others} now rock"))
    return masks * kept, flaws


def _named(sides: Masks) -> str:
    return named_walls(list(itertools.islice(each_side(sides), 3)), int(np.unpackbits(sides).sum()))
