from libjaeger import Difficulty, generate
from tests.play.levels import choose, opened


def test_the_title_starts_the_game_that_was_chosen_there():
    app = opened(seed=5)
    choose(app, "Difficulty")
    choose(app, "Labyrinth")
    choose(app, "New game")
    assert app.live.game.rules == Difficulty.HARD.rules(realtime=True)
    assert app.live.game.labyrinth == generate(rows=18, cols=24, seed=5)
    assert opened().new_game.difficulty is Difficulty.HARD
