import pytest

from jaeger_play.gameplay.difficulty import Difficulty
from jaeger_play.gameplay.playback import DemoPlayback, ReplayPlayback
from jaeger_play.ui.screens.watching import Watching
from libjaeger import Action, Game, Gold
from tests.play.levels import Page, corridor, opened, screen, tap, wait


def watch(playback):
    app = opened()
    app.go(Watching(app, playback))
    return app


def test_a_replay_has_pause_and_speed_keys():
    game = corridor()
    for _ in range(400):
        game.step(Action.WAIT)
    app, ticks = watch(ReplayPlayback(game, {})), []
    for keys in ([], ["SPACE"], ["SPACE", "RIGHT"], ["LEFT", "LEFT"]):
        tap(app, *keys)
        before = app.live.game.tick
        wait(app, 1)
        ticks.append(app.live.game.tick - before)
    assert ticks == pytest.approx([20, 0, 40, 10], abs=1)


def test_a_replay_says_if_it_does_not_end_on_the_snapshot(monkeypatch):
    game = corridor(Gold((0, 1), 2))
    game.step(Action.FORWARD)
    app = watch(ReplayPlayback(game, {}))
    wait(app, 2)
    assert (screen(app), app.notices) == ("Ending", {})
    assert "Still inside" in Page(app)
    tap(app, "ESCAPE")
    assert not app.running

    monkeypatch.setattr(Game, "history", (Action.TURN_LEFT,))
    app = watch(ReplayPlayback(game, {}))
    wait(app, 2)
    assert "did not end as the recorded game did" in "".join(app.notices)


def test_a_demo_wins_and_touches_neither_save_nor_scores(home):
    app = watch(DemoPlayback(Game.new(seed=2, rows=3, cols=4, rules=Difficulty.NORMAL.rules), {}))
    tap(app, "UP", "UP", "UP")
    wait(app, 12)
    app.close()
    assert "Every last coin!" in Page(app)
    assert [path.name for path in home.iterdir()] == ["settings.json"]
