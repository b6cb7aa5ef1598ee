"""A labyrinth as a file has it, which need not keep L3 to L5."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

import attrs
import numpy as np

from libjaeger.errors import FormatError
from libjaeger.game.entities import Entity
from libjaeger.grid import Cell, Direction
from libjaeger.labyrinth.arrays import Wall
from libjaeger.labyrinth.validation import cell_name, size_fault
from libjaeger.labyrinth.walls import Flags, Masks, is_floor


@attrs.frozen
class Flaw:
    """What was wrong and where, and what was done about it."""

    fault: str
    remedy: str
    in_walls: bool = True  # If not, it is only in a note such as the goal, and `strict` lets it by.


@attrs.frozen(kw_only=True, eq=False)
class Draft:
    """Neighbours agree, but the outer wall may have gaps and cells may be walled off."""

    masks: Masks
    # Where in the file a cell, or one of its sides, is.
    locate: Callable[[Cell, Direction | None], str]
    entrance: Cell | None = None
    door: Direction | None = None
    # The cells that are marked as a goal, of which the nearest counts.
    goals: Flags | None = None
    goal_name: str = "the goal"
    # Gaps that are marked as a way out, and so are the door only if there is no other.
    exits: frozenset[Wall] = frozenset()
    # If no start is marked: the marks that were not understood, and how often each occurs.
    unread: dict[str, int] = attrs.field(factory=dict)
    # Keywords for `Labyrinth` that the file states outright.
    notes: dict[str, Any] = attrs.field(factory=dict)
    # What the reader could not be sure of.
    doubts: tuple[Flaw, ...] = ()
    # Whether this kind of file may hold rock. If so, mending only opens a way to the goal.
    keeps_rock: bool = False
    # Squares need no outer wall, so a gap in it is no flaw.
    squares: bool = False
    # Of a level: where each entity is in the file, and it or why it is none. They are made on
    # demand, so that a wrong one does not keep the labyrinth from being read.
    entities: Iterable[tuple[str, Entity | str]] | None = None


def only(goal: object, masks: Masks) -> Flags | None:
    """As `Draft.goals`, for a goal that a file states outright."""
    flags = np.ones(masks.shape, np.bool_)
    if not isinstance(goal, Cell) or not is_floor(goal, flags):
        return None
    flags[goal] = False
    return ~flags


def named_walls(walls: Sequence[Wall], count: int = 0) -> str:
    """For a message: the first few, and how many more there are of these or of so many."""
    names = [f"the {side.name.lower()} side of {cell_name(cell)}" for cell, side in walls[:3]]
    more = (count or len(walls)) - len(names)
    return " and ".join(names + [f"{more:,} more"] * (more > 0))


def check_size(rows: int, cols: int, where: str) -> None:
    if fault := size_fault(rows, cols):
        raise FormatError(f"{where}: {fault}")
