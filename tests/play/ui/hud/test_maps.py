import numpy as np
import pytest

from jaeger_play import Look, Skin
from jaeger_play.gameplay.live_game import LiveGame
from jaeger_play.ui.hud.maps import minimap, whole_map
from jaeger_play.ui.hud.style import ALARM
from libjaeger import (
    Action,
    Difficulty,
    Direction,
    Game,
    Labyrinth,
    Thing,
    generate,
)
from tests.play.levels import corridor
from tests.play.pictures import changed
from tests.play.skinned import maker


@pytest.mark.parametrize("size", [(1, 2), (12, 16), (300, 200), (2, 3000)])
def test_the_end_map_shows_the_route_at_any_size(size):
    live = LiveGame(Game(generate(rows=size[0], cols=size[1], seed=1), seed=1, entities=[]), None)
    before = np.asarray(whole_map(live, 300)).astype(int)
    for cell in live.game.labyrinth.path(live.route.start, live.game.labyrinth.farthest())[1:300]:
        way = next(way for way in Direction if live.game.hedi.cell.neighbor(way) == cell)
        live.step(Action.walk(live.game.hedi.facing, way))
    assert changed(np.asarray(whole_map(live, 300)).astype(int), before) > 10


def test_the_minimap_shows_what_he_has_seen_from_the_start():
    live = LiveGame(corridor(flashlight_range=1), Difficulty.EASY)
    middle_row = np.asarray(minimap(live, 70))[35, 5::10, 3]
    assert list(middle_row[3:] > 0) == [True, True, True, False]


@pytest.mark.parametrize(("shape", "marked"), [("gate", True), ("wall", False)])
def test_the_minimap_marks_a_gate_but_gives_away_no_secret_door(shape, marked):
    game = maker(
        start=lambda turn: turn.put(Thing((1, 2), "door")),
        shuts=lambda turn, cell, side: cell.neighbor(side) == (1, 2),
    )(1)
    live = LiveGame(game, None, Skin(map=True, looks={"door": Look(shape)}))
    assert (np.asarray(minimap(live, 140))[..., :3] == ALARM).all(axis=2).any() == marked


def test_the_end_map_leaves_rock_out_and_draws_a_hall_whole():
    walls = np.zeros((4, 4), bool)
    walls[2:, 2:] = True
    game = Game(Labyrinth.from_squares(walls=walls), seed=1, entities=[])
    solid = np.asarray(whole_map(LiveGame(game, None), 280))[..., 3] > 128  # 50 pixels a cell.
    assert solid[55:125, 55:225].all()
    assert not solid[145:, 145:].any()
