"""Steps through the corridors, and what Hedi hears along them."""

import functools
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from libjaeger import Cell, Direction, Labyrinth
from libjaeger.descent.run import Mood, RunState


class Sound(NamedTuple):
    """Of the "baron", "key", "lift" or "gold": the side that it comes from, None if it is here."""

    source: str
    direction: Direction | None
    steps: int


@functools.lru_cache(maxsize=4096)
def _field(labyrinth: Labyrinth, origin: Cell) -> Sequence[int]:
    return labyrinth.distances(origin).ravel().data


def steps_between(labyrinth: Labyrinth, cell: Cell, goal: Cell) -> int:
    return _field(labyrinth, goal)[cell.row * labyrinth.cols + cell.col]


def ways(labyrinth: Labyrinth, cell: Cell, goal: Cell) -> dict[Direction, int]:
    """For each open side of the cell, the steps that would be left beyond it."""
    field, cols = _field(labyrinth, goal), labyrinth.cols
    here = cell.row * cols + cell.col
    return {side: field[here + side.drow * cols + side.dcol] for side in labyrinth.tile(cell).sides}


def sounds(run: RunState) -> tuple[Sound, ...]:
    return tuple(sound for source in _sources(run) if (sound := heard(run, *source)))


def heard(run: RunState, source: str, cell: Cell, reach: int) -> Sound | None:
    here = run.game.hedi.cell
    if here.distance(cell) > reach:
        return None
    labyrinth = run.game.labyrinth
    if (steps := steps_between(labyrinth, here, cell)) > reach:
        return None
    if not steps:
        return Sound(source, None, 0)
    onward = ways(labyrinth, here, cell)
    return Sound(source, min(onward, key=onward.__getitem__), steps)


def _sources(run: RunState) -> Iterator[tuple[str, Cell, int]]:
    tuning, charms, game = run.tuning, run.charms, run.game
    reach = tuning.trumpet_hearing if "trumpet" in charms else tuning.hearing
    if run.mood not in (Mood.STIRRING, Mood.WAITING):
        yield "baron", run.baron, tuning.baron_hearing
    if not (run.has_key or run.in_vault):
        yield "key", run.chair, reach
    if run.has_key and "bell" in charms:
        reach = max(reach, tuning.bell_hearing)
    yield "lift", game.labyrinth.entrance, reach
    if "rod" in charms and game.gold:
        field, cols = _field(game.labyrinth, game.hedi.cell), game.labyrinth.cols
        _, nearest = min((field[cell.row * cols + cell.col], cell) for cell in game.gold)
        yield "gold", nearest, tuning.rod_hearing
