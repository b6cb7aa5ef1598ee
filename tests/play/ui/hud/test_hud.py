import pytest

from jaeger_play.ui.hud.style import ALARM, GOLDEN
from libjaeger import Color, Difficulty, Gauge, Ghoulie, Mushroom, MushroomKind
from tests.play.gameplay.scripted import modded
from tests.play.levels import RGB, Page, corridor, hold, opened, tap


def test_the_hud_tells_of_beans_mushrooms_and_encounters():
    app = opened(corridor(Mushroom((0, 0), MushroomKind.BAD), Ghoulie((0, 2), RGB)))
    assert "pick the mushroom" in Page(app)
    assert not any("bad" in text.lower() for text in Page(app).words)
    tap(app, "SHIFT+B", "E")
    assert "Yuck!" in Page(app)
    tap(app, "SPACE")
    assert "Bad: 8 s" in Page(app)
    hold(app, "W", 0.5)
    tap(app, "R")
    left = (app.live.game.encounter.deadline - app.live.game.tick) / 20
    page = Page(app)
    assert page.pictures[-4:] == [Color.RED, "tick", Color.GREEN, Color.BLUE]
    assert f"{left:.1f} s" in page


@pytest.mark.parametrize("difficulty", Difficulty)
def test_only_easy_has_a_map(difficulty):
    app = opened(seed=1)
    app.hunt.difficulty = difficulty
    tap(app, "ENTER")
    has_map = any("minimap" in str(key) for key in Page(app).pictures)
    assert has_map == (difficulty is Difficulty.EASY)


@pytest.mark.parametrize(("value", "ink", "width"), [(1, ALARM, 20), (7, GOLDEN, 140)])
def test_a_gauge_is_filled_by_its_value(value, ink, width):
    page = Page(opened(modded(hud=lambda turn: [Gauge("Air", value, 10)]).game))
    assert page.widths(ink) == [pytest.approx(width)]
