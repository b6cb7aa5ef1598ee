import pytest

from libjaeger import Color, Ghoulie, Gold
from tests.play.levels import RGB, Page, corridor, face_the_door, hall, opened, screen, tap, wait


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
    app = opened(corridor(Ghoulie((0, 1), RGB)))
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
