import sys
from types import SimpleNamespace
from unittest.mock import MagicMock

import pyglet
from pyglet.event import EventDispatcher

from jaeger_play.input import gamepad
from jaeger_play.input.gamepad import Gamepads
from libjaeger import Color, Difficulty, Ghoulie, Gold, Mushroom, MushroomKind
from tests.play.levels import (
    RGB,
    Page,
    corridor,
    opened,
    screen,
    wait,
)
from tests.play.stand_ins import ignore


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
    assert (screen(app), app.live.difficulty) == ("Hunting", Difficulty.EASY)

    game = corridor(Gold((0, 1), 2), Mushroom((0, 2), MushroomKind.BAD), Ghoulie((0, 3), RGB))
    app.play(type(app.live)(game, None))
    wait(app, 2)
    assert app.live.pose.x == 0.5
    tilt("leftstick", 0, 1, 1.5)
    assert Page(app).words[3:6] == ["B", "A", "X"]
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
    assert (screen(app), game.hedi.gold) == ("HuntOver", 2)


def test_a_pad_that_reconnects_counts_each_press_once(monkeypatch):
    monkeypatch.setitem(sys.modules, "pyglet.input", SimpleNamespace(DeviceException=OSError))

    class Pad(EventDispatcher):
        event_types = ("on_button_press",)
        open = ignore

    presses, pad = [], Pad()
    pads = Gamepads(opened().controls, presses.append)
    for _ in range(3):
        pads.on_connect(pad)
        pad.dispatch_event("on_button_press", pad, "a")
        pads.on_disconnect(pad)
    assert len(presses) == 3


def test_an_xinput_that_lacks_a_function_is_passed_over(monkeypatch):
    module = MagicMock()

    def load(_):
        if not pyglet.options.win32_disable_xinput:
            raise AttributeError("function ordinal 108 not found")
        return module

    monkeypatch.setattr(pyglet.options, "win32_disable_xinput", False)
    monkeypatch.setattr(gamepad, "importlib", SimpleNamespace(import_module=load))
    pads = Gamepads(opened().controls, ignore)
    pads.listen()
    module.ControllerManager().push_handlers.assert_called_once_with(pads)
