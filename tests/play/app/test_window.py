"""The real window, under Xvfb, with real keys."""

import json
import math
import signal

import pytest

from libjaeger import (
    Action,
    Direction,
    Game,
    Ghoulie,
    Gold,
    Hedi,
    Mushroom,
    MushroomKind,
    descent,
    generate,
    load_game,
    save_game,
)
from tests.play.levels import RGB, corridor, hall, saves


def test_a_whole_game(launch, tmp_path, home):
    level, record = tmp_path / "level.json", tmp_path / "record.json"
    entities = [
        Gold((0, 1), 5),
        Mushroom((0, 2), MushroomKind.BAD),
        Ghoulie((0, 3), RGB),
        Mushroom((0, 5), MushroomKind.GOOD),
        Ghoulie((0, 6), RGB),
    ]
    save_game(corridor(*entities, max_theft=1, sated_ticks=9999, mushroom_ticks=9999), level)
    hedi = launch("--resume", level, "--record", record)

    hedi.tap("shift+g", beans=["green"])
    hedi.tap("e", beans=[])
    hedi.tap("6", beans=["blue"])
    hedi.tap("f", flashlight=False)
    hedi.hold("w", triple=["red", "green", "blue"], gold=5, cell=[0, 2])
    hedi.tap("r", "2", "b", ghoulies=1, triple=None)
    hedi.tap("space", mushroom="bad")
    hedi.hold("Up", triple=["red", "green", "blue"], cell=[0, 5])
    hedi.until(triple=None, gold=4)
    hedi.tap("space", mushroom="good")
    hedi.hold("s", cell=[0, 0])
    hedi.hold("Left", lambda state: abs(state["yaw"] + math.pi / 2) < 0.9)
    gold = hedi.tap("space", test=lambda state: state["screen"] != "Hunting")["gold"]
    if gold < 5:  # The stolen piece did not land on his way back.
        hedi.tap("Return")
    hedi.until(screen="HuntOver", moving=False)
    hedi.x("key", "Up", "Return")

    assert hedi.exit() == (0, "")
    game = load_game(record)
    assert (game.over, game.hedi.gold) == (True, gold)
    assert json.loads((home / "scores.json").read_text())["scores"][0]["gold"] == gold


@pytest.mark.parametrize("how", [signal.SIGTERM, signal.SIGINT])
def test_enter_starts_the_labyrinth_of_the_seed_and_a_signal_loses_nothing(
    launch, tmp_path, home, how
):
    hedi = launch("--seed", 7, "--size", "5x6", "--record", tmp_path / "record.json")
    hedi.until(screen="ClassicTitle")
    hedi.tap("Return", screen="Hunting")
    hedi.tap("4", beans=["red"])
    hedi.process.send_signal(how)

    assert hedi.exit() == (0, "")
    game = load_game(tmp_path / "record.json")
    assert game.labyrinth == generate(rows=5, cols=6, seed=7)
    assert Action.DROP_RED in game.history
    assert load_game(saves(home)[0]).digest() == game.digest()


def test_the_mouse_looks_and_losing_focus_pauses_and_lets_go(launch, tmp_path):
    save_game(corridor(length=200), tmp_path / "level.json")
    hedi = launch("--resume", tmp_path / "level.json")
    hedi.tap("Return", test=lambda state: state["tick"] > 10)
    hedi.x("mousemove_relative", 1, 0, "sleep", 0.2)  # pyglet takes the first move as the start.
    hedi.x("mousemove_relative", "--", 60, -40)
    looked = hedi.until(lambda state: state["yaw"] > math.pi / 2 + 0.1 and state["pitch"] > -0.05)

    hedi.x("keydown", "w")
    hedi.until(lambda state: state["cell"][1] > 0)
    hedi.x("windowunmap", "--sync", hedi.window)
    paused = hedi.until(screen="Pause")
    hedi.x("keyup", "w", "mousemove", 5, 5, "windowmap", "--sync", hedi.window)
    hedi.focus()
    assert hedi.state["tick"] == paused["tick"]

    hedi.tap("Escape", screen="Hunting")
    later = hedi.until(lambda state: state["tick"] > paused["tick"] + 20)
    assert later["at"][0] < paused["at"][0] + 0.5
    assert later["yaw"] == looked["yaw"]
    hedi.hold("w", lambda state: state["at"][0] > later["at"][0] + 0.5)


def test_a_replay_ends_and_keeps_nothing(launch, tmp_path, home):
    game = Game.new(seed=3, rows=3, cols=3)
    for action in [Action.TURN_LEFT] * 80 + [Action.LEAVE]:
        game.step(action)
    save_game(game, tmp_path / "run.json")
    viewer = launch("--replay", tmp_path / "run.json")
    viewer.x("windowsize", viewer.window, 900, 400)
    viewer.tap("Right", "Right", "Right", screen="HuntOver", moving=False, tick=game.tick)
    viewer.x("key", "Down", "Return")
    assert viewer.exit() == (0, "")
    assert not list(home.iterdir())


def test_the_key_that_switched_fullscreen_still_works(launch):
    hedi = launch()
    hedi.tap("Up", "Up", "Up", "Return", screen="SettingsMenu")
    before = hedi.x("getwindowgeometry", hedi.window)
    hedi.tap("Up", "Up", "Up", "Up", "Return", fullscreen=True)
    hedi.focus()
    assert "640x360" in before
    assert "1280x720" in hedi.x("getwindowgeometry", hedi.window)
    hedi.tap("Escape", screen="Title")
    hedi.tap("Down", "Down", "Down", "Return", screen="DescentTitle")
    hedi.tap("Return", screen="Descending")


def test_he_crosses_a_hall_diagonally(launch, tmp_path):
    save_game(hall(Hedi((4, 0), Direction.NORTH)), tmp_path / "level.json")
    hedi = launch("--resume", tmp_path / "level.json")
    hedi.x("keydown", "w", "keydown", "d")
    try:
        hedi.until(cell=[0, 4])
    finally:
        hedi.x("keyup", "w", "keyup", "d")
    assert hedi.state["facing"] == "NORTH"


def test_a_run_of_descent_is_given_up_shared_and_begun_again(launch, tmp_path, home):
    hedi = launch("--descent", "--seed", 7, "--record", tmp_path / "run.json")
    hedi.tap("4", screen="Descending", beans=["red"])
    hedi.tap("Escape", screen="Pause")
    hedi.tap("Up", "Up", "Up", "Return", screen="Question")
    hedi.tap("Up", "Return", screen="RunOver", moving=False)
    hedi.tap("Down", "Down", "Return", "Up", "Up", "Return", screen="Descending", beans=[])
    hedi.process.terminate()
    assert hedi.exit() == (0, "")
    assert load_game(tmp_path / "run.json", mods=descent.MODS).ending == "gave up"
    assert json.loads((home / "descent.json").read_text())["runs"][0]["seed"] == "7"
