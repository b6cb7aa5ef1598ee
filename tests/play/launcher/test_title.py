from libjaeger import Difficulty, generate
from tests.play.levels import choose, opened, tap


def test_the_title_starts_the_game_that_was_chosen_there():
    app = opened(seed=5)
    choose(app, "Difficulty")
    choose(app, "Labyrinth")
    choose(app, "New game")
    assert app.live.game.rules == Difficulty.HARD.rules(realtime=True)
    assert app.live.game.labyrinth == generate(rows=18, cols=24, seed=5)
    assert opened().hunt.difficulty is Difficulty.HARD


def test_descent_comes_first_and_both_games_take_a_typed_seed():
    for page, kind in ("Descent", 1), ("The classic hunt", 0):
        app = opened()
        app.go_to_title()
        assert [item.label for item in app.screen.items()[:2]] == ["Descent", "The classic hunt"]
        choose(app, page)
        tap(app, "UP", "UP", "4", "X", "NUM_2", "9", "BACKSPACE", "7", "ENTER", "ENTER")
        assert (app.live.game.seed, len(app.live.game.mods)) == (427, kind)


def test_no_seed_can_be_typed_that_is_too_large():
    app = opened()
    tap(app, "UP", "UP", *"9" * 25, "ENTER", "ENTER")
    assert app.live.game.seed == 10**19 - 1


def test_notices_keep_clear_of_the_name():
    middle, _, width = opened().screen.notice_area
    assert middle - width / 2 > 600
