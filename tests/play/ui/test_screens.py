"""The whole game through its screens, with no window."""

import json
from types import SimpleNamespace

import pytest

from jaeger_play.gameplay.difficulty import Difficulty
from jaeger_play.gameplay.playback import Demo, Replay
from jaeger_play.input.gamepad import Gamepads
from jaeger_play.ui.screens.watching import Watching
from libjaeger import Action, Color, Game, Ghoulie, Gold, Mushroom, MushroomKind, generate
from tests.play.levels import RGB, choose, corridor, hold, opened, screen, tap, wait


class Page:
    """A canvas that keeps the words."""

    left, top, right, bottom = 0, 0, 1280, 720

    def __init__(self, app):
        self.words, self.pictures = [], []
        app.screen.draw(self)

    def text(self, text, *_, **__):
        self.words.append(text)

    def picture(self, key, *_, **__):
        self.pictures.append(key)

    def measure(self, *_):
        return 100, 20

    def box(self, *_, **__):
        pass

    def __contains__(self, part):
        return any(part in text for text in self.words)


def face_the_door(app):
    app.hunt.pose.look(3.14, 0)
    wait(app, 0.1)


def test_the_title_starts_the_game_that_was_chosen_there():
    app = opened(seed=5)
    choose(app, "Difficulty")
    choose(app, "Labyrinth")
    choose(app, "New game")
    assert app.hunt.game.rules == Difficulty.HARD.rules
    assert app.hunt.game.labyrinth == generate(rows=18, cols=24, seed=5)
    assert opened().plan.difficulty is Difficulty.HARD


def test_leaving_needs_him_to_face_the_door_and_asks_once_if_gold_is_left():
    app = opened(corridor(Gold((0, 5), 3)))
    tap(app, "SPACE")
    assert "Face the door" in Page(app)
    face_the_door(app)
    tap(app, "SPACE")
    assert "3 gold still lies" in Page(app)
    tap(app, "ESCAPE")
    assert (screen(app), app.hunt.game.over) == ("Playing", False)
    tap(app, "SPACE", "SPACE")
    assert (screen(app), app.hunt.game.over) == ("Ending", True)


def test_the_end_screen_tallies_and_offers_the_same_or_a_new_labyrinth():
    game = corridor(Gold((0, 1), 4), Ghoulie((0, 3), RGB))
    start, app = game.digest(), opened(game)
    hold(app, "W", 1.5)
    tap(app, "1", "2", "3")
    hold(app, "S", 1.5)
    face_the_door(app)
    tap(app, "SPACE")
    words = Page(app).words
    facts = {
        name: words[words.index(name) + 1] for name in ("Gold", "Time", "Ghoulies appeased", "Seed")
    }
    assert facts == {"Gold": "4 of 4", "Time": "0:03", "Ghoulies appeased": "1", "Seed": "1"}
    assert [cell.col for cell in app.hunt.route] == [0, 1, 2, 1, 0]
    ending = app.screen
    tap(app, "SPACE")  # One tap too many does not skip it.
    assert app.screen is ending
    wait(app, 1)
    choose(app, "This one again")
    assert app.hunt.game.digest() == start
    app.go(ending)
    choose(app, "A new labyrinth")
    assert (app.hunt.size, app.hunt.game.seed == game.seed) == ("1x8", False)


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
    left = (app.hunt.game.encounter.deadline - app.hunt.game.tick) / 20
    page = Page(app)
    assert page.pictures[-4:] == [Color.RED, "tick", Color.GREEN, Color.BLUE]
    assert f"{left:.1f} s" in page


@pytest.mark.parametrize("difficulty", Difficulty)
def test_only_easy_has_a_map(difficulty):
    app = opened(seed=1)
    app.plan.difficulty = difficulty
    tap(app, "ENTER")
    has_map = any("minimap" in str(key) for key in Page(app).pictures)
    assert has_map == (difficulty is Difficulty.EASY)


@pytest.mark.parametrize("key", ["ESCAPE", "H"])
def test_time_stands_still_in_a_menu(key):
    app = opened(corridor())
    tap(app, key)
    wait(app, 1)
    assert (app.hunt.game.tick, app.screen.moving, app.screen.holds_mouse) == (0, False, False)
    tap(app, key)
    wait(app, 1.01)
    assert app.hunt.game.tick in (19, 20)


def test_a_hint_comes_when_it_first_matters_and_never_again():
    for first_time in (True, False):
        app = opened(corridor(Mushroom((0, 6), MushroomKind.GOOD)))
        wait(app, 10)
        assert "look just alike" not in Page(app)
        hold(app, "W", 2)
        assert ("look just alike" in Page(app)) == first_time
        wait(app, 10)


def test_settings_take_effect_and_last():
    app = opened(corridor())
    tap(app, "ESCAPE")
    choose(app, "Settings")
    tap(app, *["RIGHT"] * 10, "DOWN", "ENTER", "DOWN", *["LEFT"] * 20, "ESCAPE", "ESCAPE")
    app = opened(corridor())
    pose = app.hunt.pose
    yaw, pitch = pose.yaw, pose.pitch
    app.screen.look(100, 100)
    assert (pose.yaw - yaw, pose.pitch - pitch) == pytest.approx((0.5, -0.5))
    assert app.settings.current.lens.field_of_view == 60


def test_the_mouse_works_a_menu():
    app = opened()
    menu = app.screen
    menu.point(menu.left + 50, menu.top + menu.row_height * 1.5, click=True)
    assert app.plan.difficulty is Difficulty.HARD
    menu.point(menu.left + menu.width - 186, menu.top + menu.row_height * 1.5, click=True)
    assert app.plan.difficulty is Difficulty.NORMAL


def test_a_nudge_of_the_freed_mouse_chooses_nothing():
    app = opened(corridor())
    tap(app, "ESCAPE")
    for x in (640, 642):
        app.screen.point(x, 360, click=False)
    assert app.screen.selected == 0
    app.screen.point(700, 360, click=False)
    assert app.screen.selected == 2


def test_a_second_ghoulie_is_not_muddled_with_the_first():
    app = opened(corridor(Ghoulie((0, 0), RGB), Ghoulie((0, 1), RGB)))
    wait(app, 1)
    tap(app, "R", "G", "B")
    wait(app, 0.4)
    assert list(app.screen.stage.ghosts.near) == [1]
    assert "Appeased" not in Page(app)


def test_keys_can_be_rebound_for_azerty(home):
    keys = {"forward": "z", "step_left": ["Q"], "eat": ["F"]}
    (home / "settings.json").write_text(json.dumps({"keys": keys}))
    app = opened(corridor())
    hold(app, "W", 1)
    assert app.hunt.game.hedi.cell == (0, 0)
    hold(app, "Z", 1)
    assert app.hunt.game.hedi.cell.col > 1
    tap(app, "SHIFT+1", "SHIFT+4")
    assert "F: eat the red bean" in Page(app)
    tap(app, "F")
    assert app.hunt.game.history[-3:] == (Action.THROW_RED, Action.DROP_RED, Action.EAT)
    assert app.screen.stage.flashlight


def test_a_gamepad_plays_a_whole_game():
    app = opened(seed=1)
    pad = Gamepads(app.controls, lambda press: app.screen.press(press))

    def press(*buttons):
        for button in buttons:
            pad.on_button_press(None, button)
        for button in buttons:
            pad.on_button_release(None, button)

    def tilt(stick, x, y, seconds):
        pad.on_stick_motion(None, stick, SimpleNamespace(x=x, y=y))
        wait(app, seconds)
        pad.on_stick_motion(None, stick, SimpleNamespace(x=0.1, y=-0.1))  # A stick rests askew.

    tilt("leftstick", 0, -1, 0)
    for x, y in ((-1, 0), (0, 0), (0, 1), (0, 0)):
        pad.on_dpad_motion(None, SimpleNamespace(x=x, y=y))
    press("a")
    assert (screen(app), app.hunt.difficulty) == ("Playing", Difficulty.EASY)

    game = corridor(Gold((0, 1), 2), Mushroom((0, 2), MushroomKind.BAD), Ghoulie((0, 3), RGB))
    app.play(type(app.hunt)(game, None))
    wait(app, 2)
    assert app.hunt.pose.x == 0.5
    tilt("leftstick", 0, 1, 1.5)
    assert Page(app).words[2:5] == ["B", "A", "X"]
    for buttons in (["b"], ["a"], ["x"], ["rightshoulder"], ["leftshoulder", "x"]):
        press(*buttons)
    assert (len(game.ghoulies), len(game.mushrooms), game.jellybeans[0, 2].color) == (
        0,
        0,
        Color.BLUE,
    )
    press("y")
    press("start")
    assert (screen(app), len(game.jellybeans)) == ("Pause", 0)
    press("start")
    tilt("leftstick", 0, -1, 1.5)
    tilt("rightstick", 1, 0, 1.2)
    press("rightshoulder")
    assert (screen(app), game.hedi.gold) == ("Ending", 2)


def watch(performance):
    app = opened()
    app.go(Watching(app, performance))
    return app


def test_a_replay_has_pause_and_speed_keys():
    game = corridor()
    for _ in range(400):
        game.step(Action.WAIT)
    app, ticks = watch(Replay(game, {})), []
    for keys in ([], ["SPACE"], ["SPACE", "RIGHT"], ["LEFT", "LEFT"]):
        tap(app, *keys)
        before = app.hunt.game.tick
        wait(app, 1)
        ticks.append(app.hunt.game.tick - before)
    assert ticks == pytest.approx([20, 0, 40, 10], abs=1)


def test_a_replay_says_if_it_does_not_end_on_the_snapshot(monkeypatch):
    game = corridor(Gold((0, 1), 2))
    game.step(Action.FORWARD)
    app = watch(Replay(game, {}))
    wait(app, 2)
    assert (screen(app), app.notices) == ("Ending", {})
    assert "Still inside" in Page(app)
    tap(app, "ESCAPE")
    assert not app.running

    monkeypatch.setattr(Game, "history", (Action.TURN_LEFT,))
    app = watch(Replay(game, {}))
    wait(app, 2)
    assert "did not end as the recorded game did" in "".join(app.notices)


def test_a_demo_wins_and_touches_neither_save_nor_scores(home):
    app = watch(Demo(Game.new(seed=2, rows=3, cols=4, rules=Difficulty.NORMAL.rules), {}))
    tap(app, "UP", "UP", "UP")
    wait(app, 12)
    app.close()
    assert "Every last coin!" in Page(app)
    assert [path.name for path in home.iterdir()] == ["settings.json"]
