"""From a seed to a labyrinth (L6)."""

from collections.abc import Iterable

import numpy as np

from libjaeger.checks import shown, whole_number
from libjaeger.errors import ArgumentError
from libjaeger.grid import Cell, Direction
from libjaeger.labyrinth.labyrinth import Labyrinth
from libjaeger.labyrinth.legality import outer_sides, size_fault
from libjaeger.labyrinth.regions import spanning_tree
from libjaeger.labyrinth.tiles import Shape
from libjaeger.labyrinth.walls import Masks, cells_beside, inner_walls, tiles_from
from libjaeger.rng import Rng, Stream

ALGORITHMS = ("kruskal", "backtracker", "prim", "wilson", "division", "sidewinder")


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
    tiles = _kruskal(rows, cols, rng)
    _open_dead_ends(tiles, loop_percent, rng)
    return Labyrinth._unchecked(tiles, entrance, door)


def _kruskal(rows: int, cols: int, rng: Rng) -> Masks:
    walls = np.flatnonzero(inner_walls(rows, cols))
    walls = walls[np.argsort(rng.words(len(walls)))]
    opened = np.zeros(2 * rows * cols, np.bool_)
    opened[walls[spanning_tree(rows * cols, *cells_beside(walls, rows, cols))]] = True
    return tiles_from(opened, rows, cols)


def _open_dead_ends(tiles: Masks, percent: int, rng: Rng) -> None:
    rows, cols = tiles.shape
    ends = np.flatnonzero(tiles & (tiles - np.uint8(1)) == 0)
    ends = ends[np.argsort(rng.words(len(ends)))[: (len(ends) * percent + 99) // 100]]
    for end in ends.tolist():
        cell = Cell(*divmod(end, cols))
        outer = outer_sides(cell, rows, cols)
        if shut := [s for s in Direction if s not in outer and not tiles[cell] & s.value]:
            side = rng.choice(shut)
            tiles[cell] |= side.value
            tiles[cell.neighbor(side)] |= side.opposite.value


def _draw_door(rows: int, cols: int, rng: Rng) -> tuple[Cell, Direction]:
    """An edge cell, drawn evenly, and one of its outer walls (L5)."""
    if min(rows, cols) <= 2:
        cell = Cell(*divmod(rng.below(rows * cols), cols))
    elif (drawn := rng.below(2 * cols + 2 * (rows - 2))) < 2 * cols:
        cell = Cell(drawn % 2 * (rows - 1), drawn // 2)
    else:
        cell = Cell(1 + drawn // 2 - cols, drawn % 2 * (cols - 1))
    return cell, rng.choice(outer_sides(cell, rows, cols))
