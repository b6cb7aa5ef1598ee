"""From a seed to a labyrinth (L6)."""

from collections.abc import Iterable

from libjaeger.checks import shown, whole_number
from libjaeger.errors import ArgumentError
from libjaeger.grid import Cell, Direction
from libjaeger.labyrinth.carvers import CARVERS
from libjaeger.labyrinth.labyrinth import Labyrinth
from libjaeger.labyrinth.legality import outer_sides, size_fault
from libjaeger.labyrinth.loops import open_dead_ends
from libjaeger.labyrinth.tiles import Shape
from libjaeger.rng import Rng, Stream

ALGORITHMS = tuple(CARVERS)


def generate(
    *,
    rows: int,
    cols: int,
    seed: int,
    algorithm: str = "kruskal",
    loop_percent: int = 10,
    shapes: Iterable[Shape] | None = None,
) -> Labyrinth:
    """The labyrinth of this seed and these options, the same on every machine."""
    rows, cols = whole_number("rows", rows, 1), whole_number("cols", cols, 1)
    if fault := size_fault(rows, cols):
        raise ArgumentError(fault)
    if not isinstance(algorithm, str) or algorithm not in ALGORITHMS:
        allowed = ", ".join(ALGORITHMS)
        raise ArgumentError(f"algorithm must be one of {allowed}, not {shown(algorithm)}")
    loop_percent = whole_number("loop_percent", loop_percent, 0, 100)
    rng = Rng.for_stream(seed, Stream.CARVING)
    entrance, door = _draw_door(rows, cols, rng)
    tiles = CARVERS[algorithm](rows, cols, rng)
    open_dead_ends(tiles, loop_percent, rng)
    return Labyrinth._unchecked(tiles, entrance, door)


def _draw_door(rows: int, cols: int, rng: Rng) -> tuple[Cell, Direction]:
    """An edge cell, drawn evenly, and one of its outer walls (L5)."""
    if min(rows, cols) <= 2:
        cell = Cell(*divmod(rng.below(rows * cols), cols))
    elif (drawn := rng.below(2 * cols + 2 * (rows - 2))) < 2 * cols:
        cell = Cell(drawn % 2 * (rows - 1), drawn // 2)
    else:
        cell = Cell(1 + drawn // 2 - cols, drawn % 2 * (cols - 1))
    return cell, rng.choice(outer_sides(cell, rows, cols))
