"""The window against stand-ins for pyglet on macOS and Windows."""

import signal
from types import SimpleNamespace
from unittest.mock import MagicMock

import pytest

from jaeger_play.input.layout import KeyboardLayout
from libjaeger import load_game
from tests.play.levels import corridor, opened, screen, tap
from tests.play.stand_ins import RetinaWindow, ignore, pyglets

VIEW, DELEGATE = "window/cocoa/pyglet_view.py", "window/cocoa/pyglet_delegate.py"


@pytest.fixture
def mac(capture, monkeypatch, tmp_path):
    from jaeger_play.app import window as module

    class PlatformLoop:
        pass

    for name in ("Compositor", "Speaker", "Gamepads"):
        monkeypatch.setattr(module, name, MagicMock())
    monkeypatch.setattr(module, "_MAC", True)
    monkeypatch.setattr(module, "layout_of", lambda _: KeyboardLayout())
    loop = SimpleNamespace(platform_event_loop=PlatformLoop(), run=ignore)
    monkeypatch.setattr(module, "pyglet", MagicMock(app=loop))
    handlers = {}
    monkeypatch.setattr(signal, "signal", handlers.__setitem__)
    app, window = opened(corridor(), record=tmp_path / "run.json"), RetinaWindow()
    monkeypatch.setattr(module.GameWindow, "_finish_drawing", ignore)
    ours = module.GameWindow(window, app)
    return SimpleNamespace(
        app=app,
        window=window,
        ours=ours,
        loop=loop,
        handlers=handlers,
        frame=lambda: ours._next_frame(0),
    )


def test_cmd_q_saves_and_records_before_the_process_ends(mac, home, tmp_path):
    mac.ours.run()
    tap(mac.app, "4")
    delegate = SimpleNamespace(_pyglet_loop=mac.loop.platform_event_loop)
    pyglets("app/cocoa.py", "applicationWillTerminate_")(delegate, None)
    assert load_game(home / "saved-game.json").jellybeans
    assert load_game(tmp_path / "run.json").jellybeans


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_signals_are_taken_back_from_pyglet(mac, number):
    signal.signal(number, lambda *_: pytest.fail("pyglet's handler would end the process"))
    mac.ours.run()
    mac.handlers[number](number, None)
    assert not mac.app.running


def test_a_key_with_no_symbol_does_nothing(mac):
    cocoapy = SimpleNamespace(cfstring_to_string=lambda _: "é")
    symbol = pyglets(VIEW, "getSymbol", keymap={}, charmap={}, cocoapy=cocoapy)(MagicMock())
    mac.window.dispatch_event("on_key_press", symbol, 0)
    mac.window.dispatch_event("on_key_release", symbol, 0)
    assert (screen(mac.app), mac.app.live.game.steps) == ("Playing", 0)


def test_leaving_full_screen_restores_the_size(mac):
    sizes = []
    for fullscreen in (True, False, True, False):
        mac.app.settings.change(fullscreen=fullscreen)
        mac.frame()
        sizes.append(mac.window.get_size())
    assert sizes == [(2880, 1800), (1280, 720)] * 2


@pytest.mark.parametrize("event", ["mouseMoved_", "mouseDragged_"])
def test_the_mouse_turns_him_as_far_as_on_any_screen(mac, event):
    mac.frame()
    mac.ours._held_since -= 1
    yaw = mac.app.live.pose.yaw
    names = {"getMousePosition": lambda *_: (0, 0), "getMouseDelta": lambda _: (100, 0)}
    send = pyglets(VIEW, event, mouse=MagicMock(), getModifiers=ignore, **names)
    send(SimpleNamespace(_window=mac.window), None)
    assert mac.app.live.pose.yaw - yaw == pytest.approx(0.25)


def test_coming_back_to_the_pause_menu_leaves_the_mouse_free(mac):
    delegate = SimpleNamespace(_window=mac.window, did_pause_exclusive_mouse=False)
    mac.frame()
    assert mac.window._mouse_exclusive
    for event in ("windowDidResignKey_", "windowDidBecomeKey_"):
        pyglets(DELEGATE, event)(delegate, None)
        mac.frame()
    assert (screen(mac.app), mac.window._mouse_exclusive) == ("Pause", False)


def test_dragging_the_window_flips_no_undrawn_buffer(mac):
    app = MagicMock(windows=[mac.window])
    redraw = pyglets("app/base.py", "_redraw_windows", app=app)
    loop = SimpleNamespace(
        clock=MagicMock(), _interval=None, _redraw_windows=redraw, _blocking_timer=None
    )
    pyglets("app/base.py", "_blocking_timer", app=app)(loop)
    assert mac.window.flips == 0
