import numpy as np
import pytest

from jaeger_play.gameplay.live_game import LiveGame
from jaeger_play.render.camera import Lens
from jaeger_play.render.dressing.landmarks import landmarks
from jaeger_play.render.stage import Stage
from libjaeger import Cell, Direction, Game, Hedi, Labyrinth, generate


@pytest.mark.parametrize("seed", range(5))
def test_each_junction_has_a_landmark_like_no_other_or_opens_onto_a_junction(seed):
    labyrinth = generate(rows=12, cols=16, seed=seed)
    sides = {Cell(*at): labyrinth.tile(at).sides for at in np.ndindex(12, 16)}
    found = {cell: landmarks(labyrinth, seed).at(cell, len(sides[cell]) == 4) for cell in sides}
    marked = [cell for cell in sides if found[cell]]
    assert len({found[cell] for cell in marked}) == len(marked) > 8
    assert all(len(sides[cell]) >= 3 for cell in marked)
    for cell, ways in sides.items():
        if len(ways) >= 3 and not found[cell]:
            beside = [len(sides[cell.neighbor(way)]) for way in ways]
            assert (
                max(beside) >= 3
                or not labyrinth.to_walls()[::2, ::2][
                    cell.row : cell.row + 2, cell.col : cell.col + 2
                ].all()
            )


def test_one_that_is_drawn_keeps_him_off_its_wall():
    tee = Labyrinth.from_squares(walls=[[1, 0, 1], [1, 0, 0], [1, 0, 1]], start=(0, 1))
    live = LiveGame(Game(tee, seed=1, entities=[Hedi((0, 1), Direction.SOUTH)]), None)
    stage = Stage(live)
    stage.compose(stage.camera(Lens(), 2))
    assert [side for cell, side in live.furniture if cell == (1, 1)] == [Direction.WEST]
