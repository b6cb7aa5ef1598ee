"""Frames drawn offscreen."""

import itertools
import math

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from jaeger_play.gameplay.collision import keep_clear
from jaeger_play.gameplay.live_game import Hunt
from jaeger_play.gameplay.pose import Pose, cell_at
from jaeger_play.render.quality import Detail, Governor, Quality
from jaeger_play.render.visibility import VIEW_DISTANCE, visible_cells
from jaeger_play.storage.settings import Settings
from jaeger_play.ui.hud import icons
from jaeger_play.ui.hud.maps import minimap, whole_map
from jaeger_play.ui.presentation import Show
from libjaeger import (
    Action,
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
    generate,
)
from tests.play.levels import RGB, corridor


def frame(studio, game, flashlight=True):
    show = Show(Hunt(game, None))
    show.stage.settle(1)
    show.stage.flashlight = flashlight
    return np.asarray(studio.photograph(show)).astype(int)


def changed(one, other, by=24):
    return int((np.abs(one - other).reshape(*one.shape[:2], -1).max(axis=2) > by).sum())


def grey(pixels):
    return pixels[..., :3] @ [0.299, 0.587, 0.114]


@pytest.mark.parametrize("col", [0, 1, 3])
def test_m1_good_and_bad_mushrooms_are_alike_pixel_for_pixel(studio, col):
    good, bad = (frame(studio, corridor(Mushroom((0, col), kind))) for kind in MushroomKind)
    assert np.array_equal(good, bad)
    assert changed(good, frame(studio, corridor())) > 30


def test_a_mushroom_lights_walls_but_not_through_them(studio):
    hairpin = Labyrinth([[2, 10, 12], [2, 10, 9]], (1, 0), Direction.WEST)

    def view(*cells):
        mushrooms = [Mushroom(cell, MushroomKind.GOOD) for cell in cells]
        game = Game(hairpin, seed=1, entities=[Hedi((0, 0), Direction.EAST), *mushrooms])
        return frame(studio, game, flashlight=False)

    assert np.array_equal(view((1, 1)), view())
    assert changed(view((0, 1))[:180], view()[:180]) > 1000


def test_beyond_the_beam_it_is_dark(studio):
    game = corridor(Hedi((0, 3), Direction.EAST), length=30)
    lit, unlit = grey(frame(studio, game)), grey(frame(studio, game, flashlight=False))
    assert lit[230:300, 270:370].mean() > 4 * lit[80:280, :40].mean()
    assert lit[156:162, 317:323].max() < 8
    assert unlit[100:300].mean() < 16


def test_each_bean_can_be_told_in_greyscale(studio):
    floors = [grey(frame(studio, corridor(Jellybean((0, 1), color)))) for color in Color]
    bare = grey(frame(studio, corridor()))
    # Compared as outlines, so that a mere difference in shade does not count.
    for one, other in itertools.combinations([np.abs(floor - bare) > 2 for floor in floors], 2):
        assert (one ^ other).sum() > 0.4 * one.sum()
    marks = [grey(np.asarray(icons.bean(color, 200)))[70:140, 65:135] > 240 for color in Color]
    for one, other in itertools.combinations(marks, 2):
        assert (one ^ other).sum() > 0.12 * one.sum()


def test_a_ghoulie_is_see_through_and_a_sated_one_looks_it(studio):
    hungry = frame(studio, corridor(Ghoulie((0, 1), RGB)))
    assert changed(hungry, frame(studio, corridor(Ghoulie((0, 1), RGB, 99)))) > 2000
    before_gold = frame(studio, corridor(Ghoulie((0, 1), RGB), Gold((0, 3), 8)))
    assert changed(hungry[190:230, 308:332], before_gold[190:230, 308:332]) > 30


def test_the_door_shows_from_afar(studio):
    far = frame(studio, corridor(Hedi((0, 7), Direction.WEST)), flashlight=False)
    assert grey(far)[130:190, 290:350].max() > 150


def test_antialiasing_draws_the_same_view(studio, monkeypatch):
    game = corridor(Gold((0, 1), 3), Ghoulie((0, 2), RGB))
    plain = frame(studio, game)
    monkeypatch.setattr(studio, "settings", Settings(quality=Quality.HIGH))
    assert 0 < np.abs(frame(studio, game) - plain).mean() < 4


@settings(max_examples=60)
@given(
    st.integers(0, 99),
    st.floats(0, 0.999),
    st.floats(0, 0.999),
    st.floats(-4, 4),
    st.floats(0.5, math.pi),
)
def test_every_cell_that_a_ray_reaches_is_drawn(seed, east, south, yaw, half_angle):
    labyrinth = generate(rows=9, cols=9, seed=seed, loop_percent=100)
    pose = Pose(*keep_clear(labyrinth, cell_at(4, 4), 4 + east, 4 + south), yaw)
    visible = visible_cells(labyrinth, pose, half_angle)
    for angle in yaw + np.linspace(-half_angle, half_angle, 25)[1:-1]:
        x, z, cell = pose.x, pose.z, cell_at(pose.x, pose.z)
        while math.hypot(x - round(x), z - round(z)) > 0.1:
            x, z = x + 0.03 * math.sin(angle), z - 0.03 * math.cos(angle)
            if cell_at(x, z) not in (cell, *map(cell.neighbor, labyrinth.tile(cell).sides)):
                break
            cell = cell_at(x, z)
            assert cell in visible


def test_only_what_is_near_and_ahead_is_drawn():
    game = corridor(Hedi((0, 50), Direction.EAST), length=100)
    cells = visible_cells(game.labyrinth, Pose.of(game.hedi), 0.9)
    assert [cell.col for cell in cells] == list(range(50, 51 + VIEW_DISTANCE))


def test_auto_quality_finds_the_scale_that_holds_the_frame_rate():
    governor = Governor("llvmpipe (LLVM 15)", (1280, 720))
    for whole_frame in (0.2, 0.05, 0.01):
        for _ in range(400):
            governor.frame_took(
                took := 0.008 + whole_frame * governor.detail(Quality.AUTO).scale ** 2
            )
        assert took < 1 / 30
        assert took > 1 / 50 or governor.detail(Quality.AUTO).scale == 1


def test_a_gpu_keeps_full_resolution_and_antialiasing_even_on_a_30_hz_screen():
    governor = Governor("GeForce RTX 3060", (3840, 2160))
    for _ in range(100):
        governor.frame_took(1 / 30)
    assert governor.detail(Quality.AUTO) == Detail(1.0, True)


@pytest.mark.parametrize("size", [(1, 2), (12, 16), (300, 200), (2, 3000)])
def test_the_end_map_shows_the_route_at_any_size(size):
    hunt = Hunt(Game(generate(rows=size[0], cols=size[1], seed=1), seed=1, entities=[]), None)
    before = np.asarray(whole_map(hunt, 300)).astype(int)
    for cell in hunt.game.labyrinth.path(hunt.route[0], hunt.game.labyrinth.farthest())[1:300]:
        way = next(way for way in Direction if hunt.game.hedi.cell.neighbor(way) == cell)
        hunt.step(Action.walk(hunt.game.hedi.facing, way))
    assert changed(np.asarray(whole_map(hunt, 300)).astype(int), before) > 10


def test_the_minimap_shows_only_visited_cells():
    hunt = Hunt(corridor(), None)
    hunt.step(Action.FORWARD)
    middle_row = np.asarray(minimap(hunt, 90))[45, 5::10, 3]
    assert list(middle_row[3:] > 0) == [True, True, False, False, False, False]


def test_one_long_frame_does_not_cost_a_gpu_its_antialiasing():
    governor = Governor("GeForce RTX 3060", (1280, 720))
    for seconds in [1.7, *[1 / 60] * 30]:  # The first is a vast labyrinth being set up.
        governor.frame_took(seconds)
    assert governor.detail(Quality.AUTO) == Detail(1.0, True)
