"""Stand-ins for what pyglet does on other systems. Where they can, they run its own source."""

import ast
from pathlib import Path
from types import SimpleNamespace

import pyglet


def source(file):
    return (Path(pyglet.__file__).parent / file).read_text("utf-8")


def pyglets(file, name, **names):
    """A function or method out of a module that cannot be imported here, given its globals."""
    nodes = ast.walk(ast.parse(source(file)))
    node = next(n for n in nodes if isinstance(n, ast.FunctionDef) and n.name == name)
    node.decorator_list = []
    exec(f"from __future__ import annotations\n{ast.unparse(node)}", names)
    return names[name]


def ignore(*_, **__):
    pass


class RetinaWindow:
    """As pyglet's Cocoa window: it is sized in points, and reports its size in pixels."""

    scale = 2.0
    set_fullscreen = pyglets("window/__init__.py", "set_fullscreen")
    draw = pyglets("window/__init__.py", "draw")
    set_minimum_size = set_icon = set_location = set_visible = switch_to = close = ignore
    set_mouse_platform_visible = _recreate = ignore

    def __init__(self):
        self._width, self._height, self._fullscreen, self._mouse_exclusive = 640, 360, False, False
        self.screen = SimpleNamespace(x=0, y=0, width=1440, height=900, restore_mode=ignore)
        self._nswindow = SimpleNamespace(backingScaleFactor=lambda: 2.0, setMovable_=ignore)
        self._mouse_ignore_motion, self._mouse_in_window, self.flips = False, True, 0

    @property
    def fullscreen(self):
        return self._fullscreen

    def _set_fullscreen_mode(self, *_):
        return self.screen.width, self.screen.height

    def get_size(self):
        return 2 * self._width, 2 * self._height

    get_framebuffer_size = get_size

    def get_location(self):
        return 0, 0

    def set_exclusive_mouse(self, exclusive):
        self._mouse_exclusive = exclusive

    def flip(self):
        self.flips += 1

    def push_handlers(self, **handlers):
        self.handlers = handlers

    def dispatch_event(self, name, *arguments):
        self.handlers.get(name, ignore)(*arguments)
