from libjaeger import Ghoulie, Gold
from tests.play.levels import RGB, Page, choose, corridor, face_the_door, hold, opened, tap, wait


def test_the_end_screen_tallies_and_offers_the_same_or_a_new_labyrinth():
    game = corridor(Gold((0, 1), 4), Ghoulie((0, 3), RGB))
    start, app = game.digest(), opened(game)
    hold(app, "W", 1.5)
    tap(app, "1", "2", "3")
    hold(app, "S", 1.5)
    face_the_door(app)
    tap(app, "SPACE")
    ending = app.screen
    tap(app, "SPACE")  # One tap too many does not skip it.
    assert app.screen is ending
    assert (Page(app).words, ending.dimming) == ([], 1)  # The door is seen to open first.
    wait(app, 2)
    words = Page(app).words
    facts = {
        name: words[words.index(name) + 1] for name in ("Gold", "Time", "Ghoulies appeased", "Seed")
    }
    assert facts == {"Gold": "4 of 4", "Time": "0:02", "Ghoulies appeased": "1", "Seed": "1"}
    assert app.live.route.walks == "EEWW"
    choose(app, "This one again")
    assert app.live.game.digest() == start
    app.go(ending)
    choose(app, "A new labyrinth")
    assert (app.live.size, app.live.game.seed == game.seed) == ("1x8", False)
