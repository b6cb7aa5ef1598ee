import itertools

import numpy as np
import pytest

from jaeger_play.gameplay.live_game import LiveGame
from jaeger_play.render.errors import GraphicsError
from jaeger_play.render.quality import Quality
from jaeger_play.storage.settings import Settings
from jaeger_play.ui.hud import icons
from jaeger_play.ui.presentation import Presentation
from libjaeger import (
    Color,
    Direction,
    Game,
    Ghoulie,
    Gold,
    Hedi,
    Jellybean,
    Labyrinth,
    Mushroom,
    MushroomKind,
)
from tests.play.levels import RGB, corridor, dungeon, hall
from tests.play.pictures import changed, frame, grey


@pytest.mark.parametrize("col", [0, 1, 3])
def test_m1_good_and_bad_mushrooms_are_alike_pixel_for_pixel(capture, col):
    good, bad = (frame(capture, corridor(Mushroom((0, col), kind))) for kind in MushroomKind)
    assert np.array_equal(good, bad)
    assert changed(good, frame(capture, corridor())) > 30


def test_a_mushroom_lights_walls_but_not_through_them(capture):
    hairpin = Labyrinth([[2, 10, 12], [2, 10, 9]], (1, 0), Direction.WEST)

    def view(*cells):
        mushrooms = [Mushroom(cell, MushroomKind.GOOD) for cell in cells]
        game = Game(hairpin, seed=1, entities=[Hedi((0, 0), Direction.EAST), *mushrooms])
        return frame(capture, game, flashlight=False)

    assert np.array_equal(view((1, 1)), view())
    assert changed(view((0, 1))[:180], view()[:180]) > 1000


def test_beyond_the_beam_it_is_dark(capture):
    game = corridor(Hedi((0, 3), Direction.EAST), length=30)
    lit, unlit = grey(frame(capture, game)), grey(frame(capture, game, flashlight=False))
    assert lit[230:300, 270:370].mean() > 4 * lit[80:280, :40].mean()
    assert lit[156:162, 317:323].max() < 8
    assert unlit[100:300].mean() < 16


def test_each_bean_can_be_told_in_greyscale(capture):
    floors = [grey(frame(capture, corridor(Jellybean((0, 1), color)))) for color in Color]
    bare = grey(frame(capture, corridor()))
    # Compared as outlines, so that a mere difference in shade does not count.
    for one, other in itertools.combinations([np.abs(floor - bare) > 2 for floor in floors], 2):
        assert (one ^ other).sum() > 0.4 * one.sum()
    marks = [grey(np.asarray(icons.bean(color, 200)))[70:140, 65:135] > 240 for color in Color]
    for one, other in itertools.combinations(marks, 2):
        assert (one ^ other).sum() > 0.12 * one.sum()


def test_a_ghoulie_is_see_through_and_a_sated_one_looks_it(capture):
    hungry = frame(capture, corridor(Ghoulie((0, 1), RGB)))
    assert changed(hungry, frame(capture, corridor(Ghoulie((0, 1), RGB, 99)))) > 2000
    before_gold = frame(capture, corridor(Ghoulie((0, 1), RGB), Gold((0, 3), 8)))
    assert changed(hungry[190:230, 308:332], before_gold[190:230, 308:332]) > 30


def test_the_door_shows_from_afar(capture):
    far = frame(capture, corridor(Hedi((0, 7), Direction.WEST)), flashlight=False)
    assert grey(far)[130:190, 290:350].max() > 150


def test_antialiasing_draws_the_same_view(capture, monkeypatch):
    game = corridor(Gold((0, 1), 3), Ghoulie((0, 2), RGB))
    plain = frame(capture, game)
    monkeypatch.setattr(capture, "settings", Settings(quality=Quality.HIGH))
    assert 0 < np.abs(frame(capture, game) - plain).mean() < 4


@pytest.mark.parametrize("seed", range(3))
def test_there_is_no_gap_in_the_stone_of_halls_or_corridors(capture, monkeypatch, seed):
    from pyglet import gl

    clear = gl.glClearColor
    monkeypatch.setattr(gl, "glClearColor", lambda *_: clear(1, 0, 1, 1))
    labyrinth = dungeon(seed, 7)
    for turn, cell in enumerate(np.argwhere(labyrinth.floor).tolist()[::4]):
        live = LiveGame(Game(labyrinth, seed=1, entities=[Hedi(cell, Direction.EAST)]), None)
        live.pose.turn(turn * 2.4, turn % 3 * 0.3)
        pixels = np.asarray(capture.photograph(Presentation(live))).astype(int)
        assert (pixels[..., 2] - pixels[..., 1] > 200).sum() < 12


def test_a_hatch_shows_across_a_hall_with_no_pillar_in_the_way(capture):
    live = LiveGame(hall(Hedi((4, 0), Direction.EAST)), None)
    live.pose.yaw = live.pose.bearing(2.5, 2.5)
    presentation = Presentation(live)
    presentation.effects.flashlight = False
    assert grey(np.asarray(capture.photograph(presentation)))[60:110, 310:330].max() > 150


def test_a_picture_that_the_driver_cannot_draw_on_is_an_error(capture):
    from jaeger_play.render.target import Target

    with pytest.raises(GraphicsError, match="cannot draw a picture of 1000000x1"):
        Target((10**6, 1))
