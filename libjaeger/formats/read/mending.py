"""Making a draft legal: by turning what is cut off to rock or, on request, by opening walls."""

from typing import Any

from libjaeger.errors import ArgumentError, FormatError, LabyrinthError
from libjaeger.formats.read.draft import MEND, Draft, Flaw, named_walls
from libjaeger.formats.read.ways_in import (
    ends_to_join,
    exact_way_in,
    mended_way_in,
    refuse_doubtful_start,
    way_out,
)
from libjaeger.labyrinth import Labyrinth
from libjaeger.labyrinth.arrays import Wall
from libjaeger.labyrinth.connect import join_up, tunnel
from libjaeger.labyrinth.rock import joined_part
from libjaeger.labyrinth.validation import cell_name, first_cell
from libjaeger.labyrinth.walls import Masks, each_side, open_floor


def labyrinth_of(draft: Draft, mend: bool) -> tuple[Labyrinth, list[Flaw]]:
    exact = draft.keeps_rock or not mend
    masks, gaps = _with_outer_wall_shut(draft.masks)
    goals = draft.goals
    exits = {gap for gap in gaps if gap in draft.exits or (goals is not None and goals[gap[0]])}
    if not mend:
        refuse_doubtful_start(draft, has_door=not exits.issuperset(gaps))
    if exact:
        masks, joining = _reachable(draft, masks, [gap for gap in gaps if gap not in exits], mend)
    else:
        masks, joining = _joined(draft, masks)
    gaps = [gap for gap in gaps if masks[gap[0]]]
    entrance, door = (exact_way_in if exact else mended_way_in)(draft, masks, gaps, exits)
    others = [gap for gap in gaps if gap != (entrance, door)]
    goal, side = way_out(draft, masks, entrance, others, take_unmarked=exact)

    flaws = _moved(draft, (entrance, door))
    if not draft.squares and (shut := [gap for gap in others if gap != (goal, side)]):
        what = "a gap" if len(shut) == 1 else f"{len(shut):,} gaps"
        fault = f"{draft.locate(*shut[0])}: the outer wall has {what} besides the door"
        flaws.append(Flaw(fault, f"shut {named_walls(shut, len(shut))}"))
    flaws += joining
    # A top or bottom wall with a gap that no mark explains may be an inner wall.
    unexplained = set(gaps) - exits - {(draft.entrance, draft.door)}
    if flaws and draft.drawn and any(gap[1].drow for gap in unexplained):
        flaws[0] = Flaw(f"{flaws[0].fault} (is the drawing cut off?)", flaws[0].remedy)

    # A note that does not fit is left out: the walls still hold.
    labyrinth, found = None, dict[str, Any](goal=goal, way_out=side, hatch=True)
    for name, note in draft.notes.items():
        try:
            labyrinth = Labyrinth(masks, entrance, door, **found | {name: note})
            found[name] = note
        except (ArgumentError, LabyrinthError) as error:
            if name == "goal" and isinstance(error, LabyrinthError) and not mend:
                raise FormatError(f"{error}, so it cannot be reached; {MEND} drops it") from None
            flaws.append(Flaw(f'"{name}": {error}', "left it out", in_walls=False))
    return labyrinth or Labyrinth(masks, entrance, door, **found), [*draft.doubts, *flaws]


def _with_outer_wall_shut(drawn: Masks) -> tuple[Masks, list[Wall]]:
    """Also the gaps that led to rock or off the grid, in reading order."""
    masks = drawn & open_floor(drawn != 0)
    gaps = list(each_side(drawn ^ masks))
    gaps.sort(key=lambda gap: (2 * gap[0].row + gap[1].drow, 2 * gap[0].col + gap[1].dcol))
    return masks, gaps


def _joined(draft: Draft, masks: Masks) -> tuple[Masks, list[Flaw]]:
    masks, opened = join_up(masks)
    if not opened:
        return masks, []
    cell = opened[0][0]
    fault = f"{draft.locate(cell, None)}: the cell at {cell_name(cell)} is walled off"
    if len(opened) > 1:
        fault += f", and the labyrinth falls into {len(opened) + 1:,} parts"
    return masks, [Flaw(fault, f"opened {named_walls(opened, len(opened))}")]


def _reachable(
    draft: Draft, masks: Masks, gaps: list[Wall], mend: bool
) -> tuple[Masks, list[Flaw]]:
    start, goals = ends_to_join(draft, masks, gaps)
    kept, flaws = joined_part(masks, start), []
    if start is None and not kept.any():
        raise FormatError("there are no two open cells that join")
    if goals.any() and not kept[goals].any():
        name = draft.goal_name if goals is draft.goals else "the way out"
        fault = f"{draft.locate(first_cell(goals), None)}: {name} cannot be reached from the start"
        if not mend:
            raise FormatError(f"{fault}; {MEND} opens a way to it")
        masks, opened = tunnel(masks, start or first_cell(kept), first_cell(goals))
        kept = joined_part(masks, first_cell(goals))
        flaws.append(Flaw(fault, f"opened {named_walls(opened, len(opened))}"))
    if start and not kept.any():
        advice = "" if draft.keeps_rock else f"; {MEND} opens a wall"
        raise FormatError(f"{draft.locate(start, None)}: the start is walled in{advice}")
    if (lost := (masks != 0) & ~kept).any():
        fault = (
            f"{draft.locate(first_cell(lost), None)}: {lost.sum():,} open cells cannot be reached "
            f"from the {'start' if start else 'largest part'}"
        )
        flaws.append(Flaw(fault, "they are now rock"))
    return masks * kept, flaws


def _moved(draft: Draft, way_in: Wall) -> list[Flaw]:
    entrance, door = way_in
    if draft.entrance is None or (draft.entrance == entrance and draft.door in (None, door)):
        return []
    what = "the entrance is not an edge cell"
    if draft.entrance == entrance:
        what = "the door is not in the outer wall"
    remedy = f"the door is now {named_walls([way_in], 1)}"
    return [Flaw(f"{draft.locate(draft.entrance, None)}: {what}", remedy)]
