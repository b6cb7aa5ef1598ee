from libjaeger import Mushroom, MushroomKind
from tests.play.levels import Page, corridor, hold, opened, wait


def test_a_hint_comes_when_it_first_matters_and_never_again():
    for first_time in (True, False):
        app = opened(corridor(Mushroom((0, 6), MushroomKind.GOOD)))
        wait(app, 10)
        assert "look just alike" not in Page(app)
        hold(app, "W", 2)
        assert ("look just alike" in Page(app)) == first_time
        wait(app, 10)
