"""From a carved maze to a labyrinth of the allowed shapes only."""

import numpy as np

from libjaeger.errors import CannotExistError, GaveUpError
from libjaeger.labyrinth.carvers import Carver
from libjaeger.labyrinth.tiles import Shape, Tile
from libjaeger.labyrinth.tilesets.obstacles import obstacle
from libjaeger.labyrinth.tilesets.sketch import Sketch
from libjaeger.labyrinth.tilesets.stages import cut_loops, join_regions, mend_misfits, open_up
from libjaeger.labyrinth.walls import Masks, inner_walls, tiles_from
from libjaeger.rng import Rng

# Work is counted in steps of search, never timed, so that a seed ends alike on every machine.
STEPS = 2_000_000
STEPS_PER_CELL = 100

_SMALL = 12 * 12
_RING_OF_FOUR = np.array([[Tile.ES.value, Tile.SW.value], [Tile.NE.value, Tile.NW.value]], np.uint8)


def fit_to_shapes(
    rows: int, cols: int, shapes: frozenset[Shape], carve: Carver, loop_percent: int, rng: Rng
) -> Masks:
    """Tiles of only these shapes that keep L1 to L4."""
    names = ", ".join(shape.value for shape in Shape if shape in shapes)
    order = f"a {rows}x{cols} labyrinth with only the shapes {names}"
    if why := obstacle(rows, cols, shapes):
        raise CannotExistError(f"{order} cannot exist: {why}")
    if min(rows, cols) == 1:
        return carve(rows, cols, rng)  # There is only the one corridor.
    if loop_percent == 100 and not obstacle(rows, cols, shapes - {Shape.DEAD_END}):
        shapes -= {Shape.DEAD_END}
    if min(rows, cols) == 2:
        shapes -= {Shape.CROSS}  # None fits.
        if shapes == {Shape.DEAD_END, Shape.CORNER} and rows != cols:
            return _zigzag(rows, cols, rng)

    allowance = steps = STEPS + STEPS_PER_CELL * rows * cols
    while allowance > 0:
        if shapes == {Shape.CORNER, Shape.CROSS} and rows * cols > _SMALL:
            # Fitted to a big maze, these lock into long staircases that no small rewrite can join.
            start = np.tile(_RING_OF_FOUR, (rows // 2, cols // 2))
        else:
            start = carve(rows, cols, rng)
        sketch = Sketch(start, rng, allowance)
        if _finish(sketch, shapes, loop_percent):
            return sketch.tiles
        allowance = sketch.allowance
    raise GaveUpError(
        f"gave up looking for {order} after {steps:,} steps; one may exist, "
        "so try another seed, a smaller size or more shapes"
    )


def _zigzag(rows: int, cols: int, rng: Rng) -> Masks:
    """One of the only two ways to fill a grid two cells wide with corners and dead ends."""
    walls = inner_walls(rows, cols).reshape(2, rows, cols)
    lengthwise = walls[0] if rows == 2 else walls[1].T
    first = rng.below(2)
    lengthwise[0, first::2] = lengthwise[1, 1 - first :: 2] = False
    return tiles_from(walls.ravel(), rows, cols)


def _finish(sketch: Sketch, shapes: frozenset[Shape], loop_percent: int) -> bool:
    has_dead_ends = Shape.DEAD_END in shapes
    if has_dead_ends and not shapes & {Shape.TEE, Shape.CROSS}:
        # With no junction it is one corridor, with two ends at most. Dead ends are easy to make
        # and hard to be rid of, so get as far as can be without them.
        sketch.aim_for(shapes - {Shape.DEAD_END})
        mend_misfits(sketch, spared=2)
        sketch.aim_for(shapes)
        if mend_misfits(sketch):
            join_regions(sketch, patience=5, daring=100)

    sketch.aim_for(shapes)
    if not mend_misfits(sketch):
        return False
    if has_dead_ends:
        cut_loops(sketch)
    if not join_regions(sketch, patience=100):
        return False
    if has_dead_ends:
        open_up(sketch, loop_percent)
    return True
