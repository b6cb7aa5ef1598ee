from libjaeger import Ghoulie
from tests.play.levels import RGB, Page, corridor, opened, tap, wait


def test_a_second_ghoulie_is_not_muddled_with_the_first():
    app = opened(corridor(Ghoulie((0, 0), RGB), Ghoulie((0, 1), RGB)))
    wait(app, 1)
    tap(app, "R", "G", "B")
    wait(app, 0.4)
    assert list(app.screen.effects.ghosts.near) == [1]
    assert "Appeased" not in Page(app)
