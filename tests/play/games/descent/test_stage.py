import itertools
import math

import numpy as np
import pytest

from jaeger_play.gameplay.live_game import LiveGame
from jaeger_play.gameplay.pose import Pose, centre, yaw_of
from jaeger_play.games.descent.coats import PATTERNS
from jaeger_play.games.descent.stage import DescentStage
from jaeger_play.storage.settings import Settings
from libjaeger import Action
from libjaeger.descent import CAT_COUNT, Player, cat, new_game, status
from tests.play.games.descent.walking import walk_to
from tests.play.pictures import changed
from tests.play.render.views import view


def run(floor=1):
    live = LiveGame(new_game(3, first_floor=floor), None)
    return live, DescentStage(live)


def test_the_three_regions_differ_in_colour(capture):
    means = [view(capture, run(floor)[0]).mean(axis=(0, 1)) for floor in (1, 5, 9)]
    for one, other in itertools.combinations([mean / mean.sum() for mean in means], 2):
        assert np.abs(one - other).sum() > 0.04


@pytest.mark.parametrize("floor", [1, 5, 9])
def test_there_is_no_gap_in_the_stone(capture, monkeypatch, floor):
    from pyglet import gl

    clear = gl.glClearColor
    monkeypatch.setattr(gl, "glClearColor", lambda *_: clear(1, 0, 1, 1))
    live, stage = run(floor)
    for turn, cell in enumerate(np.argwhere(live.game.labyrinth.floor).tolist()[::23]):
        live.pose.x, live.pose.z, live.pose.yaw, live.pose.pitch = (
            cell[1] + 0.5,
            cell[0] + 0.5,
            turn * 2.4,
            turn % 3 * 0.4,
        )
        assert (view(capture, live, stage) == (255, 0, 255)).all(axis=2).sum() < 12


def test_the_baron_sleeps_in_his_chair_by_his_own_light(capture):
    live, stage = run()
    chair = Pose(*centre(status(live.game).chair), yaw_of(status(live.game).chair_facing))
    (live.pose.x, live.pose.z), live.pose.yaw = chair.ahead(0.7), chair.yaw + math.pi
    live.step("lamp")
    stage.effects.settle(1)
    red, green, _ = view(capture, live, stage)[90:260, 280:360].reshape(-1, 3).T
    assert (green > red + 30).sum() > 1000


@pytest.mark.parametrize("floor", [1, 5, 9])
def test_with_the_lamp_off_it_is_dark_but_for_his_beans(capture, floor):
    live, stage = run(floor)
    way = live.game.labyrinth.path(live.game.hedi.cell, status(live.game).chair)
    walk_to(live, way[4])
    live.pose.x, live.pose.z = centre(way[3])
    live.pose.yaw = live.pose.bearing(*centre(way[4]))

    def seen(action):
        live.step(action)
        stage.effects.settle(1)
        return view(capture, live, stage).astype(int)

    lit, dark, marked = seen(Action.WAIT), seen("lamp"), seen(Action.DROP_GREEN)
    assert np.median(dark) < min(12, np.median(lit) / 2)
    assert (marked[..., 1] > dark[..., 1] + 25).mean() > 0.05


def test_the_gate_shuts_and_opens_again_below():
    (live, stage), bot = run(), Player("expert")
    while not status(live.game).lift:
        live.step(bot(live.game.observe()))
    gates = []
    for action in None, "descend":
        assert action is None or live.step(action)
        for _ in range(15):
            stage.effects.update(0.1)
            gates.append(stage.effects.gate)
    assert 0 < gates[3] < gates[14] == gates[15] == 1 > gates[22] > gates[-1] == 0


def test_a_player_can_be_spared_flicker_and_shaking(capture):
    live, stage = run()
    stage.effects.settle(1)
    calm, spared = view(capture, live, stage), Settings(reduce_flashing=True)
    stage.effects.lighting.flicker, stage.effects.lighting.shake = 0.1, 0.02
    assert changed(calm, view(capture, live, stage)) > 1000
    assert np.array_equal(calm, view(capture, live, stage, spared))


def test_every_coat_can_be_drawn():
    assert {cat(number).coat.pattern for number in range(1, CAT_COUNT + 1)} == {*PATTERNS}
