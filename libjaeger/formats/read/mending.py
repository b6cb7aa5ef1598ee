"""Making a draft legal: by turning what is cut off to rock or, on request, by opening walls."""

from typing import Any

import numpy as np

from libjaeger.checks import listed
from libjaeger.errors import ArgumentError, FormatError, LabyrinthError
from libjaeger.formats.read.draft import Draft, Flaw, named_walls
from libjaeger.grid import Cell
from libjaeger.labyrinth import Labyrinth
from libjaeger.labyrinth.arrays import Wall
from libjaeger.labyrinth.connect import join_up, tunnel
from libjaeger.labyrinth.doors import plain_door
from libjaeger.labyrinth.regions import regions
from libjaeger.labyrinth.rock import joined_part
from libjaeger.labyrinth.routes import steps_from
from libjaeger.labyrinth.validation import cell_name, first_cell
from libjaeger.labyrinth.walls import Flags, Masks, each_side, open_floor

_MEND = "exact=False (--mend)"


def labyrinth_of(draft: Draft, mend: bool) -> tuple[Labyrinth, list[Flaw]]:
    masks = draft.masks & open_floor(draft.masks != 0)
    gaps = list(each_side(draft.masks ^ masks))  # They led to rock or off the grid.
    gaps.sort(key=lambda gap: (2 * gap[0].row + gap[1].drow, 2 * gap[0].col + gap[1].dcol))
    goals = np.zeros(masks.shape, np.bool_) if draft.goals is None else draft.goals
    doors = [gap for gap in gaps if gap not in draft.exits and not goals[gap[0]]]
    # A gap is a likelier start than marks of which there are several, but not than a lone one.
    marks = [repr(mark) for mark, count in draft.unread.items() if count == 1 or not doors]
    if marks and not draft.entrance and not mend:
        raise FormatError(
            f"no start is marked, and {listed(marks)} could be it; name it with start_letters "
            f"(--start-letters) or, if there is none, let {_MEND} choose one"
        )
    flaws = []
    if mend and not draft.keeps_rock:
        masks, opened = join_up(masks)
        for cell, _ in opened[:1]:
            fault = f"{draft.locate(cell, None)}: the cell at {cell_name(cell)} is walled off"
            flaws.append(Flaw(fault, f"opened {named_walls(opened)}"))
    masks = _reachable(draft, masks, goals, doors, mend, flaws)

    entrance = draft.entrance or next((cell for cell, _ in doors if masks[cell]), None)
    entrance = entrance or first_cell(masks * ~goals != 0 if masks[~goals].any() else masks != 0)
    gaps = sorted((gap for gap in gaps if masks[gap[0]]), key=draft.exits.__contains__)
    door = draft.door or next((side for it, side in gaps if it == entrance), None)
    door = door or plain_door(masks, entrance)
    gaps = [gap for gap in gaps if gap != (entrance, door)]
    goal = _nearest_goal(masks, goals, entrance)
    if draft.goals is not None and not goals.any() and len(gaps) == 1 and gaps[0][0] != entrance:
        goal = gaps[0][0]
    own = [gap for gap in gaps if gap[0] == goal]
    way_out = max(own, key=draft.exits.__contains__)[1] if own else None
    if not draft.squares and (shut := [gap for gap in gaps if gap != (goal, way_out)]):
        fault = f"{draft.locate(*shut[0])}: the outer wall has a gap besides the door"
        flaws.insert(0, Flaw(fault, f"shut {named_walls(shut)}"))

    # A note that does not fit is left out: the walls still hold.
    labyrinth, found = None, dict[str, Any](goal=goal, way_out=way_out, hatch=True)
    for name, note in draft.notes.items():
        try:
            labyrinth = Labyrinth(masks, entrance, door, **found | {name: note})
            found[name] = note
        except (ArgumentError, LabyrinthError) as error:
            if name == "goal" and isinstance(error, LabyrinthError) and not mend:
                raise FormatError(f"{error}, so it cannot be reached; {_MEND} drops it") from None
            flaws.append(Flaw(f'"{name}": {error}', "left it out", in_walls=False))
    return labyrinth or Labyrinth(masks, entrance, door, **found), [*draft.doubts, *flaws]


def _reachable(
    draft: Draft, masks: Masks, goals: Flags, doors: list[Wall], mend: bool, flaws: list[Flaw]
) -> Masks:
    """The part that holds the start, which must reach a goal or, if none is marked, the way out."""
    start, name = draft.entrance, draft.goal_name
    # Among squares, a notch in the border is no gap: it leads nowhere.
    ends = [it for it, side in doors if masks[it] & side.opposite.value or not draft.squares]
    ends = [cell for cell in ends if cell != start]
    if draft.goals is not None and not goals.any() and len(ends) == (1 if start else 2):
        goals, name = np.zeros_like(goals), "the way out"
        goals[ends.pop()] = True
    if start is None and ends and goals.any():
        region = regions(masks)[0].reshape(masks.shape)
        joined = np.isin(region, region[goals])
        start = next((cell for cell in ends if joined[cell]), ends[0])
    kept = joined_part(masks, start)
    if start is None and not kept.any():
        raise FormatError("there are no two open cells that join")
    if goals.any() and not kept[goals].any():
        fault = f"{draft.locate(first_cell(goals), None)}: {name} cannot be reached from the start"
        if not mend:
            raise FormatError(f"{fault}; {_MEND} opens a way to it")
        masks, opened = tunnel(masks, start or first_cell(kept), first_cell(goals))
        kept = joined_part(masks, first_cell(goals))
        flaws.append(Flaw(fault, f"opened {named_walls(opened)}"))
    if start and not kept.any():
        advice = "" if draft.keeps_rock else f"; {_MEND} opens a wall"
        raise FormatError(f"{draft.locate(start, None)}: the start is walled in{advice}")
    if (lost := (masks != 0) & ~kept).any():
        fault = f"{lost.sum():,} open cells cannot be reached from the start"
        flaws.append(Flaw(f"{draft.locate(first_cell(lost), None)}: {fault}", "they are now rock"))
    return masks * kept


def _nearest_goal(masks: Masks, goals: Flags, entrance: Cell) -> Cell | None:
    numbers, cols = np.flatnonzero(goals & (masks != 0)), masks.shape[1]
    if len(numbers) > 1:
        steps = steps_from(masks.tobytes(), cols, entrance.row * cols + entrance.col)[numbers]
        numbers = numbers[steps > 0][steps[steps > 0].argsort(kind="stable")]
    return Cell(*divmod(int(numbers[0]), cols)) if len(numbers) else None
