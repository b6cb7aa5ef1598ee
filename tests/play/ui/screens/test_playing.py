import pytest

from jaeger_play.input.commands import Command
from libjaeger import Color, Ghoulie, Gold
from tests.play.levels import (
    RGB,
    Page,
    corridor,
    face_the_door,
    hall,
    opened,
    schooled,
    screen,
    tap,
    wait,
)


def test_leaving_needs_him_to_face_the_door_and_asks_once_if_gold_is_left():
    app = opened(corridor(Gold((0, 5), 3)))
    tap(app, "SPACE")
    assert "Face the door" in Page(app)
    face_the_door(app)
    tap(app, "SPACE")
    assert "3 gold still lies" in Page(app)
    tap(app, "ESCAPE")
    assert (screen(app), app.live.game.over) == ("Hunting", False)
    tap(app, "SPACE", "SPACE")
    assert (screen(app), app.live.game.over) == ("HuntOver", True)


@pytest.mark.parametrize("yaw", [0, 1.6, 3.1, -1.6])
def test_a_hatch_is_a_way_out_whichever_way_he_looks(yaw):
    app = opened(hall())
    app.live.pose.yaw = yaw
    wait(app, 0.1)
    assert "back to the hatch" in Page(app)
    assert "climb out" in Page(app)
    tap(app, "SPACE")
    assert screen(app) == "HuntOver"


def test_a_bean_dropped_on_another_takes_its_place():
    app = opened(corridor())
    tap(app, "4", "6")
    assert [bean.color for bean in app.live.game.jellybeans.values()] == [Color.BLUE]
    assert "Dropped a blue bean" in Page(app)


def test_a_game_saved_in_an_encounter_waits_with_the_triple_in_view():
    app = schooled(corridor(Ghoulie((0, 1), RGB)))
    wait(app, 3.5)
    tap(app, "R")
    app.close()
    app = opened()
    tap(app, "ENTER")
    tick = app.live.game.tick
    wait(app, 5)
    assert (app.live.game.tick, "Paused" in Page(app), "0:03" in Page(app)) == (tick, True, True)
    assert Color.GREEN in Page(app).pictures
    tap(app, "G", "B")
    wait(app, 1)
    assert (app.live.appeased, app.live.game.tick > tick) == (1, True)


def test_a_new_hunt_starts_paused_and_a_newcomers_first_cat_waits_for_his_bean():
    app = opened(seed=572375)
    tap(app, "ENTER")
    game = app.live.game
    wait(app, 1)
    assert game.steps == 0
    tap(app, "ENTER")
    wait(app, 12)
    assert (game.encounter.deadline - game.tick >= 79, "waits until" in Page(app)) == (True, True)
    met = game.tick
    tap(app, "SHIFT+" + game.encounter.triple[0].name[0])  # It throws, Shift or no Shift.
    wait(app, 1)
    assert (game.encounter.progress, game.jellybeans, game.tick > met) == (1, {}, True)


def test_a_mouse_button_can_be_bound():
    app = opened(corridor())
    app.controls.bind(app.settings.current.keys | {Command.DROP_RED: ("MOUSE_RIGHT",)})
    app.screen.press(app.controls.key_down("MOUSE_RIGHT", False, ""))
    assert (len(app.live.game.jellybeans), app.controls.label(Command.DROP_RED)) == (
        1,
        "Mouse Right",
    )
