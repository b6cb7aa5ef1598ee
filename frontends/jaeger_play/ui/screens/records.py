"""The screen of records, with a page for each game."""

from collections.abc import Callable, Mapping, Sequence

from jaeger_play.input.commands import Nav, Press
from jaeger_play.ui.hud.overlay import Overlay
from jaeger_play.ui.hud.parts import fitted
from jaeger_play.ui.hud.style import FADED, GOLDEN, NIGHT, PARCHMENT, SLATE
from jaeger_play.ui.screens.screen import Screen, Sheet
from libjaeger import printable

PLATE = (22, 24, 33)
_FIRST_TAB, _TAB = 330, 240


class RecordsSheet(Sheet):
    def __init__(self, parent: Screen, pages: Mapping[str, Callable[[Overlay], None]]) -> None:
        super().__init__(parent)
        self._pages, self._open = list(pages.items()), 0

    def press(self, press: Press) -> None:
        if press.nav in (Nav.LEFT, Nav.RIGHT):
            self._open = (self._open + (1 if press.nav is Nav.RIGHT else -1)) % len(self._pages)
        super().press(press)

    def point(self, x: float, y: float, *, click: bool) -> None:
        tab = int((x - _FIRST_TAB) // _TAB)
        if click and 0 <= tab < len(self._pages) and 40 <= y <= 90:
            self._open = tab
        else:
            super().point(x, y, click=click)

    def draw(self, overlay: Overlay) -> None:
        overlay.text("Records", (50, 64), 46, GOLDEN, align="left")
        words = f"{'B' if self.host.controls.on_gamepad else 'Esc'} goes back."
        if len(self._pages) > 1:
            words = f"Left and Right choose the game. {words}"
            for tab, (name, _) in enumerate(self._pages):
                x, here = _FIRST_TAB + tab * _TAB, tab == self._open
                overlay.box((x, 46, _TAB - 14, 40), GOLDEN if here else SLATE, radius=8)
                overlay.text(name, (x + _TAB / 2 - 7, 65), 21, NIGHT if here else PARCHMENT)
        overlay.text(words, (50, 692), 18, FADED, align="left")
        self._pages[self._open][1](overlay)


def table(
    overlay: Overlay, place: tuple[int, int, int], heading: str, rows: Sequence[Sequence[str]]
) -> None:
    x, y, height = place
    overlay.box((x, y, 580, height), PLATE, radius=14)
    overlay.text(heading, (x + 22, y + 30), 23, GOLDEN, align="left")
    if not rows:
        overlay.text("None yet.", (x + 22, y + 70), 20, FADED, align="left")
    for number, row in enumerate(rows):
        for text, (at, width) in zip(
            row, ((22, 140), (176, 165), (356, 70), (444, 120)), strict=True
        ):
            words, ink = printable(text[:24] or "?"), PARCHMENT if at == 22 else FADED
            size = fitted(overlay, words, 20, width)
            overlay.text(words, (x + at, y + 70 + number * 31), size, ink, align="left")
