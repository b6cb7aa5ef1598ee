"""Where a key lies on the keyboard, and which letter the player's layout gives each place.

A position goes by the letter or digit that a US keyboard has there. pyglet reports only what a
key types, so the system is asked.
"""

import contextlib
import ctypes
import importlib
import sys
from typing import Any

# Scan codes, as Windows numbers them. X11's key codes are 8 higher.
_SCAN_CODES = {
    position: first + index
    for first, row in ((2, "1234567890"), (16, "QWERTYUIOP"), (30, "ASDFGHJKL"), (44, "ZXCVBNM"))
    for index, position in enumerate(row)
}
# By macOS's key code.
_MAC_POSITIONS = "ASDFHGZXCV BQWERYT123465 97 80 OU IP LJ K    NM"
# An old X11 key symbol is a byte of one of these encodings, with its number in front.
_X11_ENCODINGS = {0: "latin1", 1: "latin2", 5: "arabic", 6: "koi8-r", 7: "greek", 12: "hebrew"}


class KeyboardLayout:
    """One of which nothing is known. `letters` holds what is known, by position."""

    def __init__(self) -> None:
        self.letters: dict[str, str] = {}

    def refresh(self) -> None:
        """Ask again: the player can switch layouts at any time."""

    def position(self, symbol: int | None, shift: bool) -> str | None:
        """Of the key whose event is being handled: "" if it has no name, None if unknown."""
        return None

    def _learn(self, position: str, letter: str) -> None:
        # The digit row shows its digits on any keyboard, even where they need Shift.
        if position.isalpha() and letter.isprintable() and letter.strip():
            self.letters[position] = letter.upper()


class _Table(KeyboardLayout):
    """For a system that lists its layout. `_positions` goes by pyglet's symbol, and by Shift."""

    _positions: dict[tuple[int | None, bool], str]

    def position(self, symbol: int | None, shift: bool) -> str | None:
        self.refresh()
        return self._positions.get((symbol, shift)) or self._positions.get((symbol, False), "")


class X11Layout(_Table):
    """Read through the X keyboard extension."""

    def __init__(self, window: Any) -> None:
        import pyglet.lib

        super().__init__()
        self._display = window.display._display
        self._x11: Any = pyglet.lib.load_library("X11")
        self._x11.XkbKeycodeToKeysym.restype = ctypes.c_ulong

    def refresh(self) -> None:
        from pyglet.window import key

        state, core_keyboard = (ctypes.c_ubyte * 32)(), 0x100
        self._x11.XkbGetState(self._display, core_keyboard, state)
        self._positions = {}
        for position, scan_code in _SCAN_CODES.items():
            self._positions[key.user_key(code := scan_code + 8), False] = position
            for shift in (True, False):
                # The state's first byte is the layout in use. A key that all share has only one.
                found = (
                    self._x11.XkbKeycodeToKeysym(self._display, code, n, shift)
                    for n in (state[0], 0)
                )
                symbol = next(filter(None, found), 0)
                self._positions[symbol, shift] = position
            if encoding := _X11_ENCODINGS.get(symbol >> 8):
                self._learn(position, bytes([symbol & 255]).decode(encoding, "ignore"))


class WindowsLayout(_Table):
    """Read through MapVirtualKey, and named by pyglet's own tables."""

    def __init__(self, user32: Any, winkey: Any) -> None:
        super().__init__()
        self._map, self._winkey = user32.MapVirtualKeyW, winkey

    def refresh(self) -> None:
        from pyglet.window import key

        to_virtual_key, to_character = 1, 2
        self._positions = {}
        for position, scan_code in _SCAN_CODES.items():
            if not (virtual := self._map(scan_code, to_virtual_key)):
                continue
            character = self._map(virtual, to_character)
            symbol = self._winkey.keymap.get(virtual) or self._winkey.chmap.get(character)
            self._positions[symbol or key.user_key(virtual), False] = position
            self._learn(position, chr(character & 0xFFFF))


class MacLayout(KeyboardLayout):
    """Read from each key's own event, so a letter is known once its key has been pressed."""

    def __init__(self, cocoapy: Any) -> None:
        super().__init__()
        self._cocoapy = cocoapy
        self._application = cocoapy.ObjCClass("NSApplication").sharedApplication()

    def position(self, symbol: int | None, shift: bool) -> str | None:
        event, down_or_up = self._application.currentEvent(), (10, 11)
        if not event or event.type() not in down_or_up:
            return None
        position = _MAC_POSITIONS[event.keyCode() :][:1].strip()
        typed = self._cocoapy.cfstring_to_string(event.charactersIgnoringModifiers())
        self._learn(position, typed or "")
        return position


def layout_of(window: Any) -> KeyboardLayout:
    """The system's layout. If it will not say, the keys go by what they type."""
    system: str = sys.platform
    with contextlib.suppress(ImportError, AttributeError, OSError):
        layout: KeyboardLayout
        if system == "darwin":
            layout = MacLayout(importlib.import_module("pyglet.libs.darwin.cocoapy"))
        elif system == "win32":
            user32 = importlib.import_module("pyglet.libs.win32")._user32
            layout = WindowsLayout(user32, importlib.import_module("pyglet.libs.win32.winkey"))
        else:
            layout = X11Layout(window)
        layout.refresh()
        return layout
    return KeyboardLayout()
