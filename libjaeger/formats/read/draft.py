"""A labyrinth as a file has it, and its mending into one that keeps L3 to L5."""

from collections.abc import Callable
from typing import TypeAlias

import attrs
import numpy as np
from numpy.typing import NDArray

from libjaeger.errors import FormatError
from libjaeger.grid import DIRECTIONS, Cell, Direction
from libjaeger.labyrinth import Labyrinth
from libjaeger.labyrinth.connect import join_up
from libjaeger.labyrinth.validation import cell_name, size_fault

Wall: TypeAlias = tuple[Cell, Direction]

_WALLS_NAMED = 3
_EDGES = {
    Direction.NORTH: np.s_[:1, :],
    Direction.EAST: np.s_[:, -1:],
    Direction.SOUTH: np.s_[-1:, :],
    Direction.WEST: np.s_[:, :1],
}


@attrs.frozen
class Flaw:
    """What was wrong and where, and what was done about it."""

    fault: str
    remedy: str


@attrs.frozen(kw_only=True, eq=False)
class Draft:
    """Neighbours agree, but the outer wall may have gaps and cells may be walled off."""

    masks: NDArray[np.uint8]
    # Where in the file a cell, or one of its sides, is.
    locate: Callable[[Cell, Direction | None], str]
    entrance: Cell | None = None
    door: Direction | None = None
    # Gaps that are marked as a way out, and so are the door only if there is no other.
    exits: frozenset[Wall] = frozenset()
    # What the reader could not be sure of.
    doubts: tuple[Flaw, ...] = ()
    # Unlike JSON, a drawing does not say its size, so it can lose rows unnoticed.
    drawn: bool = False


def check_size(rows: int, cols: int, where: str) -> None:
    if fault := size_fault(rows, cols):
        raise FormatError(f"{where}: {fault}")


def mend(draft: Draft) -> tuple[Labyrinth, list[Flaw]]:
    masks = draft.masks.copy()
    gaps = _shut_outer_wall(masks)
    masks, opened = join_up(masks)
    entrance, door = _way_in(draft, masks, gaps)
    flaws = []
    if draft.entrance is not None and (
        draft.entrance != entrance or draft.door not in (None, door)
    ):
        what = "the entrance is not an edge cell"
        if draft.entrance == entrance:
            what = "the door is not in the outer wall"
        fault = f"{draft.locate(draft.entrance, None)}: {what}"
        flaws.append(Flaw(fault, f"the door is now {_named([(entrance, door)])}"))
    if shut := [gap for gap in gaps if gap != (entrance, door)]:
        what = "a gap" if len(shut) == 1 else f"{len(shut):,} gaps"
        fault = f"{draft.locate(*shut[0])}: the outer wall has {what} besides the door"
        flaws.append(Flaw(fault, f"shut {_named(shut)}"))
    if opened:
        cell = opened[0][0]
        fault = f"{draft.locate(cell, None)}: the cell at {cell_name(cell)} is walled off"
        if len(opened) > 1:
            fault += f", and the labyrinth falls into {len(opened) + 1:,} parts"
        flaws.append(Flaw(fault, f"opened {_named(opened)}"))
    if flaws and _may_be_cut_off(draft, gaps):
        flaws[0] = Flaw(f"{flaws[0].fault} (is the drawing cut off?)", flaws[0].remedy)
    return Labyrinth(masks, entrance, door), [*draft.doubts, *flaws]


def _may_be_cut_off(draft: Draft, gaps: list[Wall]) -> bool:
    """A top or bottom wall with a gap that no mark explains may be an inner wall."""
    return draft.drawn and any(
        side.drow
        and (cell, side) not in draft.exits
        and (cell, side) != (draft.entrance, draft.door)
        for cell, side in gaps
    )


def _shut_outer_wall(masks: NDArray[np.uint8]) -> list[Wall]:
    """Shut it in place. The gaps that it had are listed in reading order."""
    rows, cols = masks.shape
    gaps = []
    for side, edge in _EDGES.items():
        first_row = rows - 1 if side is Direction.SOUTH else 0
        first_col = cols - 1 if side is Direction.EAST else 0
        for row, col in np.argwhere(masks[edge] & side.value).tolist():
            gaps.append((Cell(first_row + row, first_col + col), side))
        masks[edge] &= 15 - side.value
    return sorted(
        gaps, key=lambda gap: (2 * gap[0].row + gap[1].drow, 2 * gap[0].col + gap[1].dcol)
    )


def _way_in(draft: Draft, masks: NDArray[np.uint8], gaps: list[Wall]) -> Wall:
    gaps = sorted(gaps, key=draft.exits.__contains__)
    if draft.entrance is None:
        return gaps[0] if gaps else (Cell(0, 0), Direction.NORTH)
    rows, cols = masks.shape
    row, col = draft.entrance
    edge_cells = (Cell(0, col), Cell(row, cols - 1), Cell(rows - 1, col), Cell(row, 0))
    walls = list(zip(edge_cells, DIRECTIONS, strict=True))
    own = [wall for wall in walls if wall[0] == draft.entrance]
    if not own:
        return gaps[0] if gaps else min(walls, key=lambda wall: wall[0].distance((row, col)))
    # With nothing else to go by, it is the door that lets Hedi walk straight in.
    return max(
        own,
        key=lambda wall: (
            wall[1] is draft.door,
            wall in gaps and wall not in draft.exits,
            wall in gaps,
            bool(masks[row, col] & wall[1].opposite.value),
        ),
    )


def _named(walls: list[Wall]) -> str:
    names = [
        f"the {side.name.lower()} side of {cell_name(cell)}" for cell, side in walls[:_WALLS_NAMED]
    ]
    if len(walls) > _WALLS_NAMED:
        names.append(f"{len(walls) - _WALLS_NAMED:,} more")
    return " and ".join(names)
