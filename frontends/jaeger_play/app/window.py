"""The real window: pyglet's events in, frames and sounds out."""

import contextlib
import sys
import time
from collections.abc import Callable
from typing import Any

import pyglet
from PIL import Image
from pyglet.event import EVENT_HANDLED
from pyglet.window import BaseWindow, key

from jaeger_play.app.app import App
from jaeger_play.app.exits import before_cocoa_terminates, instead_of_cocoa_terminating
from jaeger_play.app.frame import Compositor
from jaeger_play.app.key_names import key_faults, key_name
from jaeger_play.gameplay.live_game import LiveGame
from jaeger_play.input.commands import MOUSE_BUTTONS, Press
from jaeger_play.input.gamepad import Gamepads
from jaeger_play.input.layout import layout_of
from jaeger_play.render.target import WINDOW
from jaeger_play.skin.picture import Picture
from jaeger_play.sound.speaker import Speaker
from jaeger_play.ui.hud import icons
from jaeger_play.ui.screens.screen import Screen
from libjaeger import JaegerError

SMALLEST = 640, 360
# A hidden or stalled window gets few frames; the game must not leap ahead in them.
_LONGEST_FRAME = 0.2
_BUSY, _IDLE = 1 / 144, 1 / 30
_MAC = sys.platform == "darwin"


def _icon_of(live: LiveGame) -> Image.Image:
    """Under a Scenery, its wall will do for want of an icon."""
    it = live.skin.icon or (live.scenery and (live.skin.cover or live.scenery.wall))
    if isinstance(it, Picture):
        return it.scaled(0, (64, 64))
    return Image.new("RGBA", (64, 64), it) if it else icons.coin(64)


class GameWindow:
    """Its `on_` methods are the handlers of pyglet's window events."""

    def __init__(self, window: BaseWindow, app: App) -> None:
        self._window, self._app = window, app
        self._frame = Compositor(window, window.get_framebuffer_size())
        self._speaker = Speaker()
        self._error: BaseException | None = None
        self._tick = self._guarded(self._next_frame)
        self._gamepads = Gamepads(app.controls, self._guarded(self._press))
        self._gamepads.listen()
        self._stale, self._mouse_held, self._pace = True, False, 0.0
        self._held_since = self._last_frame = time.perf_counter()
        self._playing = 0.0  # How long the last frame spent on moving the game on.
        window.set_minimum_size(*SMALLEST)
        icon = _icon_of(app.screen.shown.live)
        window.set_icon(pyglet.image.ImageData(64, 64, "RGBA", icon.tobytes(), pitch=-64 * 4))
        events = [name for name in dir(self) if name.startswith("on_")]
        window.push_handlers(**{name: self._guarded(getattr(self, name)) for name in events})
        # Windows has pyglet flip the buffers during a drag, drawn or not. Only our frames may.
        window.draw = lambda dt: None  # type: ignore[method-assign]
        self._windowed_size = SMALLEST
        self._layout = layout_of(window)
        app.controls.letters = self._layout.letters
        app.settings.complain(list(key_faults(app.settings.current.keys)))

    def run(self, *, owns_process: bool = True) -> None:
        """Until the player quits, or a handler raises."""
        with contextlib.ExitStack() as stack:
            for close in self._window.close, self._speaker.close, self._gamepads.close:
                stack.callback(close)
            stack.callback(pyglet.clock.unschedule, self._tick)
            if _MAC and owns_process:
                before_cocoa_terminates(pyglet.app.platform_event_loop, self._save_at_once)
            elif _MAC:
                stack.enter_context(instead_of_cocoa_terminating(self._app.quit))
            self._last_frame = time.perf_counter()
            self._next_frame(0)  # The first is the slowest, so the window shows only after it.
            self._window.set_visible()
            # With no interval, the loop of an M1 Mac would wake 10,000 times a second.
            pyglet.app.run(_BUSY if _MAC else None)
        if self._error:
            raise self._error

    def _guarded(self, handler: Callable[..., Any]) -> Callable[..., Any]:
        """On Windows and macOS it is called from C, which would print its error and go on."""

        def guarded(*arguments: Any) -> Any:
            try:
                if self._error is None:
                    return handler(*arguments)
            except BaseException as error:
                self._error = error
            pyglet.app.exit()  # At each later call too, since a loop that starts forgets it.
            return EVENT_HANDLED

        return guarded

    def _save_at_once(self) -> None:
        try:
            self._app.close()
        except (OSError, JaegerError) as error:
            self._app.report(f"Could not record the game: {error}")

    @property
    def _pixels_a_point(self) -> float:
        """On Retina, pyglet reports sizes and moves in pixels, but takes sizes in points."""
        return self._window.scale if _MAC else 1

    def _set_pace(self, interval: float) -> None:
        if interval != self._pace:
            self._pace = interval
            pyglet.clock.unschedule(self._tick)
            pyglet.clock.schedule_interval(self._tick, interval)

    def _next_frame(self, _: float) -> None:
        app, now = self._app, time.perf_counter()
        if not app.running:
            pyglet.app.exit()
            return
        seconds, self._last_frame = now - self._last_frame, now
        if self._pace == _BUSY and not app.screen.sharp:
            self._frame.governor.frame_took(seconds, self._playing)
        screen, notices = app.screen, app.notices.showing
        size = self._window.get_framebuffer_size()
        drawing = (screen.moving or self._stale) and min(size) > 0  # Minimised, it has no size.
        if drawing:
            self._window.switch_to()
            settings = app.settings.current
            self._frame.begin(
                screen.stage, settings, size, dimming=screen.dimming, sharp=screen.sharp
            )
        self._move_on(min(seconds, _LONGEST_FRAME))
        if drawing:
            self._finish_drawing(screen, size)
        self._stale = (screen, notices) != (app.screen, app.notices.showing)
        self._follow_the_app()
        self._set_pace(_BUSY if app.screen.moving else _IDLE)

    def _move_on(self, seconds: float) -> None:
        app, start = self._app, time.perf_counter()
        # Here, not in on_deactivate: X11 can take the focus and give it back in the same instant.
        if not app.focused:
            app.screen.lose_focus()
        app.update(seconds)
        volume, scenery = (app.settings.current.volume / 100) ** 1.5, app.screen.shown.live.scenery
        music = scenery.music if scenery else None
        self._speaker.play(app.cues, app.bank, volume, music, app.screen.hushed)
        app.cues.clear()
        self._playing = time.perf_counter() - start

    def _follow_the_app(self) -> None:
        if self._app.clipboard:
            self._window.set_clipboard_text(self._app.clipboard)
            self._app.clipboard = None
        if self._app.settings.current.fullscreen != self._window.fullscreen:
            self._switch_fullscreen()
        if self._app.screen.holds_mouse != self._mouse_held:
            self._mouse_held, self._held_since = not self._mouse_held, time.perf_counter()
            self._window.set_exclusive_mouse(self._mouse_held)

    def _switch_fullscreen(self) -> None:
        window = self._window
        if window.fullscreen:
            window.set_fullscreen(
                False, width=self._windowed_size[0], height=self._windowed_size[1]
            )
        else:
            width, height = (round(side / self._pixels_a_point) for side in window.get_size())
            self._windowed_size = width, height
            window.set_fullscreen(True)
        self._let_go_of_keys()  # A release can be lost in the switch.
        if not window.fullscreen:
            # pyglet makes a new window for this, with no limits and its title bar off the screen.
            window.set_minimum_size(*SMALLEST)
            screen, (width, height) = window.screen, self._windowed_size
            left, top = max(0, screen.width - width) // 2, max(80, screen.height - height) // 2
            window.set_location(screen.x + left, screen.y + top)

    def _finish_drawing(self, screen: Screen, size: tuple[int, int]) -> None:
        overlay = self._frame.show(WINDOW, size)
        overlay.write_in(screen.shown.live.skin.font)
        screen.draw(overlay)
        self._app.notices.draw(overlay, screen.notice_area)
        self._window.flip()

    def _press(self, press: Press) -> None:
        # A gamepad is heard even while another window has the focus.
        if self._app.focused and self._app.running:
            self._app.screen.press(press)
            self._stale = True

    def on_key_press(self, symbol: int | None, modifiers: int) -> bool:
        self._app.focused, shift = True, bool(modifiers & key.MOD_SHIFT)
        position = self._layout.position(symbol, shift)
        self._press(self._app.controls.key_down(key_name(symbol), shift, position))
        return EVENT_HANDLED  # Or pyglet would close the window on Esc.

    def on_key_release(self, symbol: int | None, modifiers: int) -> None:
        position = self._layout.position(symbol, bool(modifiers & key.MOD_SHIFT))
        self._app.controls.key_up(key_name(symbol), position)

    def on_mouse_motion(self, x: int, y: int, dx: float, dy: float) -> None:
        self.on_mouse_drag(x, y, dx / self._pixels_a_point, dy / self._pixels_a_point)

    def on_mouse_drag(self, x: int, y: int, dx: float, dy: float, *_: int) -> None:
        if not self._mouse_held:
            self._point(x, y, click=False)
        elif time.perf_counter() - self._held_since > 0.15:  # Taking the mouse makes it jump.
            self._app.screen.aim(dx, dy)

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        if self._app.screen.takes_buttons and button in MOUSE_BUTTONS:
            shift = bool(modifiers & key.MOD_SHIFT)
            self._press(self._app.controls.key_down(MOUSE_BUTTONS[button], shift, ""))
        else:
            self._point(x, y, click=True)

    def on_mouse_release(self, x: int, y: int, button: int, modifiers: int) -> None:
        self._app.controls.key_up(MOUSE_BUTTONS.get(button, ""), "")

    def on_mouse_scroll(self, x: int, y: int, across: float, up: float) -> None:
        if up:
            self._app.screen.scroll(up)

    def _point(self, x: int, y: int, *, click: bool) -> None:
        width, height = self._window.get_size()
        self._app.screen.point(
            *self._frame.overlay.page_point(x / width, 1 - y / height), click=click
        )
        self._stale = True

    def on_activate(self) -> None:
        self._app.focused = True
        self._layout.refresh()
        if not self._mouse_held:  # macOS has just taken it again, if it was held before.
            self._window.set_exclusive_mouse(False)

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
