import pytest

from jaeger_play import Skin
from jaeger_play.launcher.playing import opened
from libjaeger import Action, Ask
from tests.play.levels import Page, screen, tap, wait
from tests.play.skinned import PLACE, maker, playing

WARES = [f"Ware {number}" for number in range(1, 21)]


def asking(ask):
    return {
        "asks": lambda turn: None if "chose" in turn.memory else ask,
        "answered": lambda turn, index: turn.memory.update(chose=index),
    }


def chose(app):
    return app.live.game.memory("scripted").get("chose")


@pytest.mark.parametrize("view", ["free", "step", "top"])
@pytest.mark.parametrize(
    ("keys", "index"),
    [(["3"], 2), (["DOWN", "S", "SPACE"], 2), (["UP", "ENTER"], 19), (["ESCAPE"], 7)],
)
def test_digits_arrows_and_escape_answer_and_nothing_else_is_sent(view, keys, index):
    app = playing(view, realtime=True, **asking(Ask("Buy?", WARES, cancel=7)))
    tap(app, "R", "D")
    wait(app, 1)
    assert not app.screen.holds_mouse
    tap(app, *keys)
    assert (chose(app), app.live.game.steps) == (index, 1)


def test_with_nothing_to_cancel_escape_pauses():
    app = playing(**asking(Ask("Well?", ["Yes"])))
    tap(app, "ESCAPE")
    assert (screen(app), chose(app)) == ("Pause", None)


def test_the_list_scrolls_for_the_wheel_and_the_mouse_and_a_gamepad_choose_from_it():
    app = playing(**asking(Ask("Buy?", WARES)))
    for _ in range(9):
        app.screen.scroll(-1)
    assert [word for word in Page(app).words if word in WARES] == WARES[4:10]
    app.screen.point(400, 460, click=False)
    app.screen.press(app.controls.button_down("DOWN"))
    app.screen.press(app.controls.button_down("A"))
    assert chose(app) == 5


def test_every_word_of_a_long_text_is_shown_before_its_options():
    words = [f"word{number}" for number in range(1000)]
    app, read = playing(**asking(Ask(" ".join(words), ["Done"], title="A sign"))), []
    while chose(app) is None:
        read += " ".join(Page(app).words).split()
        app.screen.point(400, 660, click=True)
    assert ([word for word in read if word.startswith("word")], read.count("Done")) == (words, 1)


def test_a_bots_answer_is_seen_before_it_is_given():
    game = maker(**asking(Ask("Buy?", WARES)))(1)
    app = opened(
        game,
        Skin(view="step", scenery=PLACE),
        lambda seen: "answer 15" if seen.ask else Action.WAIT,
    )
    wait(app, 1.5)
    assert ("Ware 15" in Page(app), game.steps) == (True, 0)
    wait(app, 1.5)
    assert game.history[0] == "answer 15"
    assert 4 <= game.steps <= 7  # A turn at a time.
