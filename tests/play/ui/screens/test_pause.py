import pytest

from tests.play.levels import Page, choose, corridor, kept, opened, played, tap, wait


@pytest.mark.parametrize("key", ["ESCAPE", "H"])
def test_time_stands_still_in_a_menu(key):
    app = opened(corridor())
    tap(app, key)
    wait(app, 1)
    assert (app.live.game.tick, app.screen.moving, app.screen.holds_mouse) == (0, False, False)
    tap(app, key)
    wait(app, 1.01)
    assert app.live.game.tick in (19, 20)


def test_restart_asks_and_then_begins_the_same_game():
    app = played()
    old = app.live.game
    tap(app, "ESCAPE")
    for label in "Restart", "No", "Restart":
        choose(app, label)
        assert app.live.game is old
    choose(app, "Restart")
    assert app.live.game.digest() == old.restart().digest()


def test_giving_up_shows_the_map_and_neither_scores_nor_leaves_a_save(home):
    played().close()
    app = opened()
    tap(app, "ENTER", "ESCAPE")
    for _ in range(2):
        choose(app, "Give up")
    app.close()
    assert "Given up" in Page(app)
    assert kept(home) == ["settings.json"]
