import pytest

from tests.play.levels import choose, corridor, opened, tap


def test_settings_take_effect_and_last():
    app = opened(corridor())
    tap(app, "ESCAPE")
    choose(app, "Settings")
    tap(app, *["RIGHT"] * 10, "DOWN", "ENTER", "DOWN", *["LEFT"] * 20, "ESCAPE", "ESCAPE")
    app = opened(corridor())
    pose = app.live.pose
    yaw, pitch = pose.yaw, pose.pitch
    app.screen.aim(100, 100)
    assert (pose.yaw - yaw, pose.pitch - pitch) == pytest.approx((0.5, -0.5))
    assert app.settings.current.lens.field_of_view == 60
