import pytest

from jaeger_play.gameplay.pose import turn_between
from libjaeger import Ghoulie
from tests.play.levels import RGB, corridor, distance_to_walls, opened, wait


def test_the_view_is_eased_to_a_ghoulie_in_his_cell_but_the_mouse_stays_free():
    app = opened(corridor(Ghoulie((0, 0), RGB)))
    pose = app.live.pose
    pose.yaw = -1.0
    wait(app, 1)
    ghost = app.screen.effects.ghosts.near[0]
    assert abs(turn_between(pose.yaw, pose.bearing(ghost.x, ghost.z))) < 0.1
    assert 0.5 < pose.distance(ghost.x, ghost.z) < 0.8
    assert distance_to_walls(app.live.game.labyrinth, ghost.x, ghost.z) > 0.3
    yaw = pose.yaw
    app.screen.aim(400, 0)
    wait(app, 0.5)
    assert pose.yaw == pytest.approx(yaw + 1)
