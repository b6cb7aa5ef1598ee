"""pyglet's controllers, plugged in at any time, as presses and stick positions."""

import importlib
from collections.abc import Callable
from typing import Any

import pyglet

from jaeger_play.input.commands import Press
from jaeger_play.input.controls import Controls

_NAMES = {"leftshoulder": "LB", "rightshoulder": "RB"}


def _controller_manager() -> Any:
    try:
        module = importlib.import_module("pyglet.input")
    except AttributeError:  # Wine's XInput lacks a function. DirectInput finds the same pads.
        pyglet.options.win32_disable_xinput = True
        module = importlib.import_module("pyglet.input")
    return module.ControllerManager()


class Gamepads:
    """Its `on_` methods are the handlers of pyglet's controller events."""

    def __init__(self, controls: Controls, on_press: Callable[[Press], None]) -> None:
        self._controls, self._on_press = controls, on_press
        self._dpad: set[str] = set()
        self._heard: list[Any] = []

    def listen(self) -> None:
        try:
            self._manager = _controller_manager()
        except (ImportError, OSError, AttributeError):
            return  # No input devices to be had, as in a container: the keyboard will do.
        self._manager.push_handlers(self)
        self._heard.append(self._manager)
        for controller in self._manager.get_controllers():
            self.on_connect(controller)

    def on_connect(self, controller: Any) -> None:
        from pyglet.input import DeviceException

        try:
            controller.open()
        except (DeviceException, OSError):
            return
        controller.remove_handlers(self)  # Windows hands back the same one when it reconnects.
        controller.push_handlers(self)
        self._heard.append(controller)

    def close(self) -> None:
        """Stop listening, so that a later window has the pads to itself."""
        while self._heard:
            self._heard.pop().remove_handlers(self)

    def on_disconnect(self, controller: Any) -> None:
        self._dpad.clear()
        self._controls.release_all()

    def on_button_press(self, controller: Any, button: str) -> None:
        self._on_press(self._controls.button_down(_NAMES.get(button, button.upper())))

    def on_button_release(self, controller: Any, button: str) -> None:
        self._controls.button_up(_NAMES.get(button, button.upper()))

    def on_stick_motion(self, controller: Any, stick: str, vector: Any) -> None:
        if press := self._controls.stick(stick.removesuffix("stick"), vector.x, vector.y):
            self._on_press(press)

    def on_dpad_motion(self, controller: Any, vector: Any) -> None:
        tilts = {"UP": vector.y, "DOWN": -vector.y, "RIGHT": vector.x, "LEFT": -vector.x}
        before, self._dpad = self._dpad, {name for name, tilt in tilts.items() if tilt > 0.5}
        for name in before - self._dpad:
            self.on_button_release(controller, name)
        for name in sorted(self._dpad - before):
            self.on_button_press(controller, name)
