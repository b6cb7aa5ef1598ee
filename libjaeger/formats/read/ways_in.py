"""Choosing the door, the goal and the way out, from a draft's marks and its gaps."""

import numpy as np

from libjaeger.checks import listed
from libjaeger.errors import FormatError
from libjaeger.formats.read.draft import MEND, Draft
from libjaeger.grid import DIRECTIONS, Cell, Direction
from libjaeger.labyrinth.arrays import Wall
from libjaeger.labyrinth.doors import plain_door
from libjaeger.labyrinth.regions import regions
from libjaeger.labyrinth.routes import steps_from
from libjaeger.labyrinth.validation import first_cell
from libjaeger.labyrinth.walls import Flags, Masks


def refuse_doubtful_start(draft: Draft, *, has_door: bool) -> None:
    """A gap is a likelier start than marks of which there are several, but not than a lone one."""
    marks = [mark for mark, count in draft.unread.items() if count == 1 or not has_door]
    if marks and not (draft.entrance or draft.other_start):
        raise FormatError(
            f"no start is marked, and {listed(list(map(repr, marks)))} could be it; name it with "
            f"start_letters (--start-letters) or, if there is none, let {MEND} choose one"
        )


def ends_to_join(draft: Draft, masks: Masks, gaps: list[Wall]) -> tuple[Cell | None, Flags]:
    """The start, and the cells of which it must reach one. `gaps` are not marked as ways out."""
    start = draft.entrance or draft.other_start
    goals = np.zeros(masks.shape, np.bool_) if draft.goals is None else draft.goals
    # Among squares, a notch in the border is no gap: it leads nowhere.
    doors = [
        cell
        for cell, side in gaps
        if cell != start and (masks[cell] & side.opposite.value or not draft.squares)
    ]
    if draft.goals is not None and not goals.any() and len(doors) == (1 if start else 2):
        goals = np.zeros_like(goals)
        goals[doors.pop()] = True
    if start is None and doors and goals.any():
        region = regions(masks)[0].reshape(masks.shape)
        joined = np.isin(region, region[goals])
        start = next((cell for cell in doors if joined[cell]), doors[0])
    return start, goals


def exact_way_in(draft: Draft, masks: Masks, gaps: list[Wall], exits: set[Wall]) -> Wall:
    """A start stays where it is marked."""
    start = draft.entrance or draft.other_start
    if start is None:
        start = next((gap[0] for gap in gaps if gap not in exits), first_cell(masks != 0))
    own = sorted((gap for gap in gaps if gap[0] == start), key=draft.exits.__contains__)
    return start, draft.door or (own[0][1] if own else plain_door(masks, start))


def mended_way_in(draft: Draft, masks: Masks, gaps: list[Wall], exits: set[Wall]) -> Wall:
    """An entrance moves to the edge, if it is not there."""
    gaps = sorted(gaps, key=lambda gap: (gap in draft.exits, gap in exits))
    if draft.entrance is None:
        if draft.other_start and exits.issuperset(gaps):
            return draft.other_start, plain_door(masks, draft.other_start)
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


def way_out(
    draft: Draft, masks: Masks, entrance: Cell, gaps: list[Wall], *, take_unmarked: bool
) -> tuple[Cell | None, Direction | None]:
    """The goal, and its gap if it has one. `gaps` are those besides the door."""
    if draft.goals is None:
        return None, None
    if not draft.goals.any():
        lone = take_unmarked and len(gaps) == 1 and gaps[0][0] != entrance
        return gaps[0] if lone else (None, None)
    goals = draft.goals & (masks != 0)
    goals[entrance] &= entrance == draft.entrance and goals.sum() == 1
    numbers, cols = np.flatnonzero(goals), masks.shape[1]
    if len(numbers) == 0:
        return None, None
    if len(numbers) > 1:
        steps = steps_from(masks.tobytes(), cols, entrance.row * cols + entrance.col)
        numbers = numbers[steps[numbers].argsort(kind="stable")]
    goal = Cell(*divmod(int(numbers[0]), cols))
    own = [gap for gap in gaps if gap[0] == goal]
    return max(own, key=draft.exits.__contains__) if own else (goal, None)
