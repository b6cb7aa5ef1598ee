from libjaeger import Difficulty
from tests.play.levels import corridor, opened, tap


def test_the_mouse_works_a_menu():
    app = opened()
    menu = app.screen
    menu.point(menu.left + 50, menu.top + menu.row_height * 1.5, click=True)
    assert app.hunt.difficulty is Difficulty.HARD
    menu.point(menu.left + menu.width - 186, menu.top + menu.row_height * 1.5, click=True)
    assert app.hunt.difficulty is Difficulty.NORMAL


def test_a_nudge_of_the_freed_mouse_chooses_nothing():
    app = opened(corridor())
    tap(app, "ESCAPE")
    for x in (640, 642):
        app.screen.point(x, 320, click=False)
    assert app.screen.selected == 0
    app.screen.point(700, 320, click=False)
    assert app.screen.selected == 2
