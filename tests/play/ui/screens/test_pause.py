import pytest

from tests.play.levels import corridor, opened, tap, wait


@pytest.mark.parametrize("key", ["ESCAPE", "H"])
def test_time_stands_still_in_a_menu(key):
    app = opened(corridor())
    tap(app, key)
    wait(app, 1)
    assert (app.live.game.tick, app.screen.moving, app.screen.holds_mouse) == (0, False, False)
    tap(app, key)
    wait(app, 1.01)
    assert app.live.game.tick in (19, 20)
