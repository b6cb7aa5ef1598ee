"""A screen that is mostly a list of choices."""

import math
import re
from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol, TypeVar

from jaeger_play.input.commands import Nav, Press
from jaeger_play.sound.soundscape import Cue
from jaeger_play.ui.hud.overlay import Overlay
from jaeger_play.ui.hud.parts import fitted
from jaeger_play.ui.hud.style import FADED, GOLDEN, MIDDLE, PARCHMENT
from jaeger_play.ui.screens.screen import Screen

T = TypeVar("T")


class Button(NamedTuple):
    label: str
    choose: Callable[[], None]
    note: str = ""


class Dial(NamedTuple):
    """`turn` is given -1 or 1. One that can be typed into has `type`, which is given each key."""

    label: str
    value: str
    turn: Callable[[int], None]
    note: str = ""
    type: Callable[[str], None] | None = None


class Seeded(Protocol):
    seed: int


class SeedDial:
    """A seed to type. The first digit replaces the one that was there."""

    def __init__(self, choices: Seeded) -> None:
        self._choices, self._typed = choices, ""

    def item(self) -> Dial:
        note = "Type a number. The same seed gives the same game."
        return Dial("Seed", str(self._choices.seed), self._turn, note, self._type)

    def _turn(self, by: int) -> None:
        self._choices.seed, self._typed = (self._choices.seed + by) % 2**64, ""

    def _type(self, key: str) -> None:
        if key == "BACKSPACE":
            self._typed = str(self._choices.seed)[:-1]
        elif (digit := re.fullmatch(r"(SHIFT\+)?(POS|NUM)_(\d)", key)) and int(
            self._typed + digit[3]
        ) < 2**64:
            self._typed += digit[3]
        else:
            return
        self._choices.seed = int(self._typed or 0)


def cycled(choices: Sequence[T], current: T, by: int) -> T:
    return choices[(choices.index(current) + by) % len(choices)]


class Menu(Screen):
    dimming, sharp = 0.4, True
    left, top, width, row_height = MIDDLE - 220.0, 300.0, 440.0, 46.0
    size = 25.0  # Of the type.
    selected = 0
    _pointer_found_at: tuple[float, float] | None = None
    _pointer_in_use = False

    def items(self) -> list[Button | Dial]:
        raise NotImplementedError

    def back(self) -> None:
        """Esc was pressed."""

    def press(self, press: Press) -> None:
        items = self.items()
        item = items[self.selected]
        match press.nav, item:
            case Nav.UP | Nav.DOWN, _:
                self.selected = (self.selected + (1 if press.nav is Nav.DOWN else -1)) % len(items)
            case None, Dial(type=type) if type:
                type(press.key)
            case Nav.ACCEPT, Dial(type=type) if type:
                self.selected = 0  # Enter is the end of typing.
            case Nav.LEFT | Nav.RIGHT | Nav.ACCEPT, Dial(turn=turn):
                turn(-1 if press.nav is Nav.LEFT else 1)
            case Nav.ACCEPT, Button(choose=choose):
                choose()
            case Nav.BACK, _:
                self.back()
            case _:
                return
        self.host.cues.append(Cue("click"))

    def point(self, x: float, y: float, *, click: bool) -> None:
        # A mouse that was just set free lies on some row by chance, and a nudge is no choice.
        self._pointer_found_at = self._pointer_found_at or (x, y)
        self._pointer_in_use |= click or math.dist(self._pointer_found_at, (x, y)) > 20
        if not self._pointer_in_use:
            return
        items, row = self.items(), int((y - self.top) // self.row_height)
        if 0 <= row < len(items) and 0 <= x - self.left <= self.width:
            self.selected = row
            if click:
                lower = isinstance(items[row], Dial) and -200 < x - self.left - self.width < -110
                self.press(Press(None, Nav.LEFT if lower else Nav.ACCEPT))

    def draw(self, overlay: Overlay) -> None:
        items, right = self.items(), self.left + self.width
        for row, item in enumerate(items):
            top, chosen = self.top + row * self.row_height, row == self.selected
            y, ink = top + self.row_height / 2 - 1, GOLDEN if chosen else PARCHMENT
            if chosen:
                overlay.box((self.left, top + 2, self.width, self.row_height - 4), GOLDEN, 0.14, 6)
                overlay.box((self.left, top + 2, 5, self.row_height - 4), GOLDEN, radius=2)
            overlay.text(item.label, (self.left + 22, y), self.size, ink, align="left")
            if isinstance(item, Dial):
                size = fitted(overlay, item.value, self.size - 2, 140)
                overlay.text(item.value, (right - 105, y), size, ink)
                if chosen:
                    overlay.text("«", (right - 186, y), 25, ink)
                    overlay.text("»", (right - 24, y), 25, ink)
        if note := items[self.selected].note:
            y = self.top + len(items) * self.row_height + 24
            overlay.text(note, (self.left + 22, y), 19, FADED, align="left")

    def heading(self, overlay: Overlay, text: str) -> None:
        overlay.text(text, (MIDDLE, self.top - 62), 46, GOLDEN)


class Submenu(Menu):
    """One that leads back to where it was opened."""

    def __init__(self, parent: Screen) -> None:
        super().__init__(parent.host, parent.shown)
        self._parent, self.hushed = parent, parent.hushed

    def back(self) -> None:
        self.host.go(self._parent)
