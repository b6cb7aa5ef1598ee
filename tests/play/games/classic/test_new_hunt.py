import numpy as np
import pytest
from PIL import Image

from jaeger_options.order import Order
from jaeger_play.gameplay.live_game import LiveGame
from jaeger_play.games.classic.new_hunt import NewHunt
from libjaeger import Difficulty, Game, Gold, Thing, generate, save_level
from tests.play.levels import commanded, corridor, dungeon, tap


def after(labyrinth, **order):
    new_game = NewHunt(Order(seed=5, **order), Difficulty.NORMAL)
    new_game.follow(LiveGame(Game(labyrinth, seed=1), None))
    return new_game


def test_a_resumed_shape_is_carved_anew_and_scored_apart():
    mask = np.tri(6, dtype=bool)
    new_game = after(generate(rows=6, cols=6, seed=1, mask=mask))
    live = new_game.make()
    assert live.game.labyrinth == generate(rows=6, cols=6, seed=5, mask=mask)
    assert live.size == new_game.size_name == "6x6 shaped"


def test_a_resumed_dungeon_is_followed_by_another():
    labyrinth = after(dungeon(1)).make().game.labyrinth
    assert labyrinth.rooms
    assert not labyrinth.floor.all()


def test_a_mask_holds_for_every_new_game_whatever_was_played_between(tmp_path):
    Image.fromarray(~np.tri(8, dtype=bool)).save(tmp_path / "mask.png")
    new_game = after(dungeon(1), mask=str(tmp_path / "mask.png"), size=(8, 8))
    first = new_game.make().game.labyrinth
    new_game.seed = 6
    second = new_game.make().game.labyrinth
    assert first != second
    assert np.array_equal(first.floor, second.floor)
    assert (new_game.size_is_open, new_game.size_name) == (False, "8x8 shaped")


def test_rooms_hold_at_another_size():
    new_game = NewHunt(Order(seed=5, rooms=3), Difficulty.NORMAL)
    new_game.size = 18, 24
    assert new_game.make().game.labyrinth == generate(rows=18, cols=24, seed=5, rooms=3)


@pytest.mark.parametrize("name", ["level.json", "level.tmj"])
def test_a_level_file_is_played_as_it_was_laid_out(tmp_path, name):
    game = corridor(Gold((0, 3), 9), Thing((0, 5), "statue"))
    save_level(game.labyrinth, tmp_path / name, entities=game.entities)
    app = commanded("--from", tmp_path / name)
    tap(app, "ENTER")
    assert app.live.game.entities == game.entities
