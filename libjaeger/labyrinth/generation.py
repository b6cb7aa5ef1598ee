"""From a seed to a labyrinth (L6)."""

from collections.abc import Iterable

from libjaeger.checks import instance_of, shown, whole_number
from libjaeger.errors import ArgumentError
from libjaeger.grid import Cell, Direction
from libjaeger.labyrinth.carvers import CARVERS
from libjaeger.labyrinth.labyrinth import Labyrinth
from libjaeger.labyrinth.loops import open_dead_ends
from libjaeger.labyrinth.tiles import Shape
from libjaeger.labyrinth.tilesets.fitting import fit_to_shapes
from libjaeger.labyrinth.validation import outer_sides, size_fault
from libjaeger.rng import Rng, Stream

ALGORITHMS = tuple(CARVERS)

_EVERY_SHAPE = frozenset(Shape)


def generate(
    *,
    rows: int,
    cols: int,
    seed: int,
    algorithm: str = "kruskal",
    loop_percent: int = 10,
    shapes: Iterable[Shape | str] | None = None,
) -> Labyrinth:
    """The labyrinth of this seed and these options, the same on every machine.

    `algorithm` is one of `ALGORITHMS`. `loop_percent` is the share of dead ends to open up; 0 gives
    a perfect maze. `shapes` are the Shapes allowed, or their names. With fewer than all five, the
    maze is rewritten to fit them, which may raise `CannotExistError` or `GaveUpError`.
    """
    rows, cols = whole_number("rows", rows, 1), whole_number("cols", cols, 1)
    if fault := size_fault(rows, cols):
        raise ArgumentError(fault)
    if not isinstance(algorithm, str) or algorithm not in ALGORITHMS:
        allowed = ", ".join(ALGORITHMS)
        raise ArgumentError(f"algorithm must be one of {allowed}, not {shown(algorithm)}")
    loop_percent = whole_number("loop_percent", loop_percent, 0, 100)
    allowed_shapes = _EVERY_SHAPE if shapes is None else _checked_shapes(shapes)
    rng = Rng.for_stream(seed, Stream.CARVING)
    if allowed_shapes == _EVERY_SHAPE:
        tiles = CARVERS[algorithm](rows, cols, rng)
        entrance, door = _draw_door(rows, cols, rng)
        open_dead_ends(tiles, loop_percent, rng)  # Last, so that loop_percent changes nothing else.
        return Labyrinth._unchecked(tiles, entrance, door)
    entrance, door = _draw_door(rows, cols, rng)
    tiles = fit_to_shapes(rows, cols, allowed_shapes, CARVERS[algorithm], loop_percent, rng)
    return Labyrinth(tiles, entrance, door)


def _as_shape(shape: object) -> Shape:
    names = [member.value for member in Shape]
    if not isinstance(shape, str):
        return instance_of("each of shapes", shape, Shape)
    if shape not in names:
        raise ArgumentError(f"a shape's name must be one of {', '.join(names)}, not {shown(shape)}")
    return Shape(shape)


def _checked_shapes(shapes: object) -> frozenset[Shape]:
    if isinstance(shapes, Iterable) and not isinstance(shapes, str | bytes):
        checked = frozenset(map(_as_shape, shapes))
        if checked:
            return checked
    raise ArgumentError(
        "shapes must be None or a collection of at least one Shape, "
        f"such as [Shape.CORNER, Shape.TEE], not {shown(shapes)}"
    )


def _draw_door(rows: int, cols: int, rng: Rng) -> tuple[Cell, Direction]:
    """An edge cell, drawn evenly, and one of its outer walls (L5)."""
    if min(rows, cols) <= 2:
        cell = Cell(*divmod(rng.below(rows * cols), cols))
    elif (drawn := rng.below(2 * cols + 2 * (rows - 2))) < 2 * cols:
        cell = Cell(drawn % 2 * (rows - 1), drawn // 2)
    else:
        cell = Cell(1 + drawn // 2 - cols, drawn % 2 * (cols - 1))
    return cell, rng.choice(outer_sides(cell, rows, cols))
