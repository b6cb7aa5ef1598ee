from libjaeger import Gold, load_game
from tests.play.levels import choose, corridor, leave, opened, played, wait


def test_a_finished_game_is_scored_and_not_offered_again(home):
    played().close()
    app = opened()
    choose(app, "Continue")
    leave(app)
    app.close()
    app = opened()
    assert "Continue" not in [item.label for item in app.screen.items()]
    assert [score.gold for score in app.files.scores.best("normal", "1x8")] == [3]


def test_a_game_in_which_nothing_happened_replaces_no_recording(tmp_path):
    path = tmp_path / "run.json"
    app = opened(record=path, seed=3)
    choose(app, "New game")
    app.close()
    assert load_game(path).seed == 3

    app = opened(corridor(Gold((0, 5), 1)), record=path)
    leave(app)
    wait(app, 1)
    choose(app, "A new labyrinth")
    wait(app, 1)
    app.close()
    opened(record=path).close()
    assert load_game(path).over
