import pytest

from libjaeger import Gold
from tests.play.levels import Page, corridor, face_the_door, hall, opened, screen, tap, wait


def test_leaving_needs_him_to_face_the_door_and_asks_once_if_gold_is_left():
    app = opened(corridor(Gold((0, 5), 3)))
    tap(app, "SPACE")
    assert "Face the door" in Page(app)
    face_the_door(app)
    tap(app, "SPACE")
    assert "3 gold still lies" in Page(app)
    tap(app, "ESCAPE")
    assert (screen(app), app.live.game.over) == ("Playing", False)
    tap(app, "SPACE", "SPACE")
    assert (screen(app), app.live.game.over) == ("Ending", True)


@pytest.mark.parametrize("yaw", [0, 1.6, 3.1, -1.6])
def test_a_hatch_is_a_way_out_whichever_way_he_looks(yaw):
    app = opened(hall())
    app.live.pose.yaw = yaw
    wait(app, 0.1)
    assert "back to the hatch" in Page(app)
    assert "climb out" in Page(app)
    tap(app, "SPACE")
    assert screen(app) == "Ending"
