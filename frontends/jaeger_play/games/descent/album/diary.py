"""The Baron's diary: a page of it, and its place in the album."""

from collections.abc import Container

from jaeger_play.input.commands import Nav, Press
from jaeger_play.ui.hud.overlay import Overlay
from jaeger_play.ui.hud.style import FADED, GOLDEN, NIGHT, PARCHMENT, SLATE, Box
from jaeger_play.ui.screens.screen import Screen
from libjaeger.descent import DIARY

_PAPER, _INK, _FAINT_INK = (214, 196, 156), (44, 28, 18), (112, 76, 44)
_LEFT, _TOP, _ROW, _WIDTH = 50, 126, 44, 340


def draw_page(overlay: Overlay, number: int, box: Box, size: float) -> None:
    x, y, width, height = box
    overlay.box((x - 10, y - 6, width + 20, height + 20), (0, 0, 0), 0.7, softness=14)
    overlay.box(box, _FAINT_INK, radius=5)
    overlay.box((x - 4, y - 4, width + 8, height + 8), _PAPER, radius=8, softness=8)
    heading = f"The Baron’s diary, page {number} of {len(DIARY)}"
    overlay.text(heading, (x + width / 2, y + 1.4 * size), round(size * 0.85), _FAINT_INK)
    at, wrap = (x + 1.3 * size, y + height / 2 + 0.8 * size), width - 2.6 * size
    overlay.text(DIARY[number - 1], at, size, _INK, align="left", wrap=wrap)


class Diary(Screen):
    dimming, sharp = 0.12, True

    def __init__(self, parent: Screen, found: Container[int]) -> None:
        super().__init__(parent.host, parent.shown)
        self._parent, self._found = parent, found
        self.number = next((page for page in range(1, len(DIARY) + 1) if page in found), 1)

    def press(self, press: Press) -> None:
        if press.nav is Nav.BACK:
            self.host.go(self._parent)
        elif press.nav:
            by = -1 if press.nav in (Nav.UP, Nav.LEFT) else 1
            self.number = (self.number - 1 + by) % len(DIARY) + 1

    def point(self, x: float, y: float, *, click: bool) -> None:
        row = int((y - _TOP) // _ROW)
        if 0 <= x - _LEFT <= _WIDTH and 0 <= row < len(DIARY):
            self.number = row + 1
        elif click:
            self.host.go(self._parent)

    def draw(self, overlay: Overlay) -> None:
        overlay.text("The Baron’s diary", (_LEFT, 70), 46, GOLDEN, align="left")
        for number, page in enumerate(DIARY, 1):
            y = _TOP + (number - 1) * _ROW
            here, found = number == self.number, number in self._found
            overlay.box((_LEFT, y, _WIDTH, _ROW - 6), GOLDEN if here else SLATE, 1 if here else 0.4)
            opening = " ".join(page.split()[:4]).rstrip(".,") + "…" if found else "Not found yet"
            ink = NIGHT if here else PARCHMENT if found else FADED
            overlay.text(str(number), (_LEFT + 36, y + 18), 18, ink, align="right")
            overlay.text(opening, (_LEFT + 52, y + 18), 18, ink, align="left")
        if self.number in self._found:
            draw_page(overlay, self.number, (470, _TOP + 4, 740, 514), 30)
        else:
            overlay.text(f"It lies with the key of floor {self.number}.", (840, 380), 26, FADED)
        back = "B" if self.host.controls.on_gamepad else "Esc"
        words = f"The arrows turn the pages, and {back} goes back."
        overlay.text(words, (_LEFT, 676), 18, FADED, align="left")
