"""The window against stand-ins for pyglet on macOS and Windows."""

import contextlib
import signal
import sys
from types import SimpleNamespace
from unittest.mock import MagicMock

import pytest

from jaeger_play.app import exits
from jaeger_play.input.layout import KeyboardLayout
from jaeger_play.render import context
from libjaeger import load_game
from tests.play.levels import corridor, opened, saves, screen, tap
from tests.play.stand_ins import RetinaWindow, ignore, pyglets, source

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
    loop = SimpleNamespace(platform_event_loop=PlatformLoop(), run=MagicMock(), exit=MagicMock())
    monkeypatch.setattr(module, "pyglet", MagicMock(app=loop))
    app, window = opened(corridor(), record=tmp_path / "run.json"), RetinaWindow()
    monkeypatch.setattr(module.GameWindow, "_finish_drawing", ignore)
    ours = module.GameWindow(window, app)
    return SimpleNamespace(
        app=app,
        window=window,
        ours=ours,
        loop=loop,
        frame=lambda: ours._next_frame(0),
    )


def test_cmd_q_saves_and_records_before_the_process_ends(mac, home, tmp_path):
    mac.ours.run()
    tap(mac.app, "4")
    delegate = SimpleNamespace(_pyglet_loop=mac.loop.platform_event_loop)
    pyglets("app/cocoa.py", "applicationWillTerminate_")(delegate, None)
    assert load_game(saves(home)[0]).jellybeans
    assert load_game(tmp_path / "run.json").jellybeans


def test_cmd_q_in_play_closes_the_window_and_spares_the_process(mac, monkeypatch):
    methods, answers = {}, []
    cocoa = MagicMock()
    delegate = cocoa._AppDelegate_Implementation._AppDelegate
    delegate.method.return_value = lambda method: methods.update({method.__name__: method})
    monkeypatch.setitem(sys.modules, "pyglet.app.cocoa", cocoa)
    exits._answer_cocoa.cache_clear()

    def cmd_q(*_):
        answers.append(methods["applicationShouldTerminate_"](None, None))

    mac.loop.run.side_effect = cmd_q
    mac.ours.run(owns_process=False)
    cmd_q()  # With no window open, it is the process's own affair again.
    assert (answers, mac.app.running) == ([0, 1], False)
    assert "_AppDelegate = ObjCSubclass(" in source("app/cocoa.py")


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_signals_are_taken_back_from_pyglet(capture, monkeypatch, number):
    def as_on_a_mac(*_, **__):
        signal.signal(number, ignore)

    monkeypatch.setattr("pyglet.window.Window", as_on_a_mac)
    before = signal.getsignal(number)
    context.open_hidden_window()
    assert signal.getsignal(number) is before


@pytest.mark.parametrize("error", [ZeroDivisionError, KeyboardInterrupt])
@pytest.mark.parametrize("where", ["press", "update"])
def test_an_error_in_a_callback_leaves_the_loop_and_reaches_the_caller(mac, where, error):
    def loop(_):
        setattr(mac.app.screen, where, MagicMock(side_effect=error))
        for callback in lambda: mac.window.dispatch_event("on_key_press", 52, 0), mac.tick:
            with contextlib.suppress(BaseException):  # As ctypes does.
                callback()
        assert mac.loop.exit.called

    mac.loop.run.side_effect, mac.tick = loop, lambda: mac.ours._tick(0)
    with pytest.raises(error):
        mac.ours.run()


def test_the_timer_of_an_m1_mac_runs_no_faster_than_frames_do(mac):
    mac.ours.run()
    assert "nsapp_start(interval or 0)" in source("app/cocoa.py")
    assert mac.loop.run.call_args.args[0] >= 1 / 240


def test_a_key_with_no_symbol_does_nothing(mac):
    cocoapy = SimpleNamespace(cfstring_to_string=lambda _: "é")
    symbol = pyglets(VIEW, "getSymbol", keymap={}, charmap={}, cocoapy=cocoapy)(MagicMock())
    mac.window.dispatch_event("on_key_press", symbol, 0)
    mac.window.dispatch_event("on_key_release", symbol, 0)
    assert (screen(mac.app), mac.app.live.game.steps) == ("Hunting", 0)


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
