"""The real window: pyglet's events in, frames and sounds out."""

import re
import time
from typing import Any

import pyglet
from pyglet.event import EVENT_HANDLED
from pyglet.window import BaseWindow, key

from jaeger_play.app.app import App
from jaeger_play.app.frame import Frame
from jaeger_play.input.controls import Press
from jaeger_play.input.gamepad import Gamepads
from jaeger_play.render.target import WINDOW
from jaeger_play.sound.speaker import Speaker
from jaeger_play.ui.hud import icons
from jaeger_play.ui.screens.screen import Screen
from libjaeger import printable

SMALLEST = 640, 360
# A hidden or stalled window gets few frames; the game must not leap ahead in them.
_LONGEST_FRAME = 0.2
_BUSY, _IDLE = 1 / 144, 1 / 30


def key_name(symbol: int) -> str:
    """As in the settings file. A key that pyglet cannot name goes by its number."""
    if symbol == key.ENTER:
        return "ENTER"
    name = key.symbol_string(symbol).lstrip("_").upper()
    return name if not name.startswith("USER_KEY") else f"KEY_{symbol >> 32}"


_KEY_NAMES = {
    key_name(value) for label, value in vars(key).items() if label.isupper() and type(value) is int
}


def _is_key(name: str) -> bool:
    return name in _KEY_NAMES or bool(re.fullmatch(r"(KEY_)?\d+", name))


class GameWindow:
    """Its `on_` methods are the handlers of pyglet's window events."""

    def __init__(self, window: BaseWindow, app: App) -> None:
        self._window, self._app = window, app
        self._frame = Frame(window, window.get_framebuffer_size())
        self._speaker = Speaker()
        self._gamepads = Gamepads(app.controls, self._press)
        self._gamepads.listen()
        self._stale, self._mouse_held, self._pace = True, False, 0.0
        self._held_since = self._last_frame = time.perf_counter()
        window.set_minimum_size(*SMALLEST)
        icon = icons.coin(64)
        window.set_icon(pyglet.image.ImageData(64, 64, "RGBA", icon.tobytes(), pitch=-64 * 4))
        window.push_handlers(self)
        self._check_keys()

    def _check_keys(self) -> None:
        path, owners = printable(self._app.settings.path), dict[str, str]()
        for command, names in self._app.settings.current.keys.items():
            for name in names:
                if not _is_key(name.removeprefix("SHIFT+")):
                    self._app.report(
                        f"{path}: {command.value} has {printable(name)}, which is no key's name."
                    )
                elif owners.setdefault(name, command.value) != command.value:
                    self._app.report(
                        f"{path}: {owners[name]} and {command.value} both have {name}."
                    )

    def run(self) -> None:
        self._last_frame = time.perf_counter()
        self._next_frame(0)  # The first is the slowest, so the window shows only when it can go on.
        self._window.set_visible()
        try:
            pyglet.app.run(None)
        finally:
            self._speaker.close()
            self._window.close()

    def _set_pace(self, interval: float) -> None:
        if interval != self._pace:
            self._pace = interval
            pyglet.clock.unschedule(self._next_frame)
            pyglet.clock.schedule_interval(self._next_frame, interval)

    def _next_frame(self, _: float) -> None:
        app, now = self._app, time.perf_counter()
        if not app.running:
            pyglet.app.exit()
            return
        seconds, self._last_frame = now - self._last_frame, now
        if self._pace == _BUSY and not app.screen.sharp:
            self._frame.governor.frame_took(seconds)
        screen, notices = app.screen, app.notices.showing
        size = self._window.get_framebuffer_size()
        drawing = (screen.moving or self._stale) and min(size) > 0  # Minimised, it has no size.
        if drawing:
            self._window.switch_to()
            settings = app.settings.current
            self._frame.begin(
                screen.effects, settings, size, dimming=screen.dimming, sharp=screen.sharp
            )
        self._move_on(min(seconds, _LONGEST_FRAME))
        if drawing:
            self._finish_drawing(screen, size)
        self._stale = (screen, notices) != (app.screen, app.notices.showing)
        self._follow_the_app()
        self._set_pace(_BUSY if app.screen.moving else _IDLE)

    def _move_on(self, seconds: float) -> None:
        app = self._app
        # Here, not in on_deactivate: X11 can take the focus and give it back in the same instant.
        if not app.focused:
            app.screen.lose_focus()
        app.update(seconds)
        self._speaker.play(app.cues, (app.settings.current.volume / 100) ** 1.5)
        app.cues.clear()

    def _follow_the_app(self) -> None:
        if self._app.settings.current.fullscreen != self._window.fullscreen:
            self._switch_fullscreen()
        if self._app.screen.holds_mouse != self._mouse_held:
            self._mouse_held, self._held_since = not self._mouse_held, time.perf_counter()
            self._window.set_exclusive_mouse(self._mouse_held)

    def _switch_fullscreen(self) -> None:
        window = self._window
        window.set_fullscreen(not window.fullscreen)
        self._let_go_of_keys()  # A release can be lost in the switch.
        if not window.fullscreen:
            # pyglet makes a new window for this, with no limits and its title bar off the screen.
            window.set_minimum_size(*SMALLEST)
            screen, (width, height) = window.screen, window.get_size()
            left, top = max(0, screen.width - width) // 2, max(80, screen.height - height) // 2
            window.set_location(screen.x + left, screen.y + top)

    def _finish_drawing(self, screen: Screen, size: tuple[int, int]) -> None:
        canvas = self._frame.show(WINDOW, size)
        screen.draw(canvas)
        self._app.notices.draw(canvas)
        self._window.flip()

    def _press(self, press: Press) -> None:
        # A gamepad is heard even while another window has the focus.
        if self._app.focused and self._app.running:
            self._app.screen.press(press)
            self._stale = True

    def on_key_press(self, symbol: int, modifiers: int) -> bool:
        self._app.focused = True
        self._press(self._app.controls.key_down(key_name(symbol), bool(modifiers & key.MOD_SHIFT)))
        return EVENT_HANDLED  # Or pyglet would close the window on Esc.

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        self._app.controls.key_up(key_name(symbol))

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        if not self._mouse_held:
            self._point(x, y, click=False)
        elif time.perf_counter() - self._held_since > 0.15:  # Taking the mouse makes it jump.
            self._app.screen.look(dx, dy)

    def on_mouse_drag(self, x: int, y: int, dx: int, dy: int, *_: int) -> None:
        self.on_mouse_motion(x, y, dx, dy)

    def on_mouse_press(self, x: int, y: int, *_: int) -> None:
        self._point(x, y, click=True)

    def _point(self, x: int, y: int, *, click: bool) -> None:
        width, height = self._window.get_size()
        self._app.screen.point(
            *self._frame.canvas.page_point(x / width, 1 - y / height), click=click
        )
        self._stale = True

    def on_activate(self) -> None:
        self._app.focused = True

    def on_deactivate(self) -> None:
        self._app.focused = False
        self._let_go_of_keys()

    def _let_go_of_keys(self) -> None:
        self._app.controls.release_all()
        # pyglet on X11 would take the next press of a key let go elsewhere for a repeat.
        getattr(self._window, "pressed_keys", set()).clear()

    def on_expose(self, *_: Any) -> None:
        self._stale = True

    on_resize = on_expose

    def on_close(self) -> bool:
        self._app.quit()
        return EVENT_HANDLED
