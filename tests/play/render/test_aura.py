import numpy as np
import pytest

from jaeger_play.gameplay.floor_plan import floor_plan
from jaeger_play.render.aura import aura_corners
from libjaeger import Cell, Direction, Labyrinth, generate


def lit(labyrinth, x, z):
    cells = [*map(Cell._make, np.argwhere(labyrinth.floor).tolist())]
    return aura_corners(floor_plan(labyrinth), x, z, cells)


def test_it_goes_round_a_corner_but_not_through_a_wall():
    hairpin = Labyrinth([[2, 10, 10, 10, 12], [2, 10, 10, 10, 9]], (1, 0), Direction.WEST)
    assert Cell(1, 0) not in lit(hairpin, 0.5, 0.5)
    assert min(lit(hairpin, 3.5, 0.5)[Cell(1, 4)]) > 0.05


@pytest.mark.parametrize("seed", range(3))
def test_it_has_no_seams_and_does_not_jump_as_its_source_crosses_over(seed):
    labyrinth = generate(rows=7, cols=7, seed=seed, loop_percent=60, rooms=2)
    row, col = next(a for a, b in labyrinth.edges().tolist()[20:] if a[0] == b[0])
    before, after = (lit(labyrinth, col + 1 + by, row + 0.5) for by in (-1e-4, 1e-4))
    for cell, corners in before.items():
        assert after.get(cell, (0,) * 4) == pytest.approx(corners, abs=0.01)
        if labyrinth.is_open(cell, Direction.EAST) and (
            east := before.get(cell.neighbor(Direction.EAST))
        ):
            assert corners[1:3] == pytest.approx(east[::3])
