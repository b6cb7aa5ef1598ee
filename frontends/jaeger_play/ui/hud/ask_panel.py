"""The panel of an open Ask: its text a page at a time, and then a list of options that scrolls."""

import re
from functools import partial

import attrs

from jaeger_play.gameplay.live_game import LiveGame
from jaeger_play.input.commands import Nav, Press
from jaeger_play.render.portrait import portrait
from jaeger_play.ui.hud.overlay import Overlay
from jaeger_play.ui.hud.parts import fitted
from jaeger_play.ui.hud.style import FADED, GOLDEN, NIGHT, PARCHMENT, SLATE
from jaeger_play.ui.hud.words import wrapped
from libjaeger import Ask

_LEFT, _WIDTH, _BOTTOM, _MARGIN, _PORTRAIT = 170, 940, 696, 26, 176
_LINES_A_PAGE, _LINE, _ROWS, _ROW, _TITLE = 9, 30, 6, 38, 44
_LETTER = 12.2  # About as wide as one is.


class AskPanel:
    """Its `press` and `point` return the answer, once one is chosen."""

    def __init__(self, live: LiveGame) -> None:
        self._live, self._steps = live, -1
        self._ask: Ask | None = None
        self.selected = self._first = self._page = 0

    @property
    def ask(self) -> Ask | None:
        game = self._live.game
        if self._steps != game.steps:
            self._steps, ask = game.steps, game.ask
            # In a shop or an inventory he keeps his place, while only the words change.
            if not (ask and self._ask and ask.options == self._ask.options):
                self.selected = self._first = 0
            if ask and ask != self._ask:
                self._lay_out(ask)
            self._ask = ask
        return self._ask

    def _lay_out(self, ask: Ask) -> None:
        self._look = look = self._live.skin.looks.get(ask.kind or "")
        if look and look.picture:
            self._look = attrs.evolve(look, picture=look.picture.trimmed())  # type: ignore[arg-type]
        self._x = _LEFT + _MARGIN + (_PORTRAIT + _MARGIN if self._look else 0)
        self._width = _LEFT + _WIDTH - _MARGIN - self._x
        lines = wrapped(ask.text, int(self._width / _LETTER))
        starts = range(0, max(1, len(lines)), _LINES_A_PAGE)
        self._pages, self._page = [lines[at : at + _LINES_A_PAGE] for at in starts], 0

    def _rows(self, ask: Ask) -> list[str]:
        """Those in view."""
        if self._page + 1 < len(self._pages):
            return ["More…"]
        return list(ask.options[self._first : self._first + _ROWS])

    def select(self, index: int) -> None:
        if ask := self.ask:
            self._page, self.selected = len(self._pages) - 1, index % len(ask.options)
            self._first = min(max(self._first, self.selected - _ROWS + 1), self.selected)

    def press(self, press: Press) -> str | None:
        if (ask := self.ask) is None:
            return None
        digit = re.fullmatch(r"(?:SHIFT\+)?(?:POS|NUM)_([1-9])", press.key)
        if press.nav is Nav.BACK and ask.cancel is not None:
            return ask.answers[ask.cancel]
        if press.nav is Nav.LEFT:
            self._page = max(0, self._page - 1)
        elif self._page + 1 < len(self._pages):
            if press.nav in (Nav.ACCEPT, Nav.DOWN, Nav.RIGHT):
                self._page += 1
        elif digit and int(digit[1]) <= len(ask.options):
            return ask.answers[int(digit[1]) - 1]
        elif press.nav in (Nav.UP, Nav.DOWN):
            self.select(self.selected + (1 if press.nav is Nav.DOWN else -1))
        elif press.nav is Nav.ACCEPT:
            return ask.answers[self.selected]
        return None

    def point(self, x: float, y: float, *, click: bool) -> str | None:
        if (ask := self.ask) is None or not 0 <= x - self._x <= self._width:
            return None
        count = len(self._rows(ask))
        row = int((y - self._list_top(count)) // _ROW)
        if self._page + 1 < len(self._pages):
            return self.press(Press(None, Nav.ACCEPT)) if click else None
        if 0 <= row < count:
            self.selected = self._first + row
            return ask.answers[self.selected] if click else None
        if click and row in (-1, count) and 0 <= self._first + row < len(ask.options):
            self.select(self._first + row)  # A click just past the list scrolls it.
        return None

    def _list_top(self, count: int) -> float:
        return _BOTTOM - _MARGIN + 6 - count * _ROW

    def draw(self, overlay: Overlay, now: float) -> float:
        """Returns how far up the page it reaches."""
        if (ask := self.ask) is None:
            return overlay.bottom
        lines, rows, x = self._pages[self._page], self._rows(ask), self._x
        words = self._list_top(len(rows)) - 12 - len(lines) * _LINE - (_TITLE if ask.title else 0)
        top = y = min(words, _BOTTOM - _MARGIN - _PORTRAIT) if self._look else words
        height = _BOTTOM - top + _MARGIN
        overlay.box((_LEFT - 2, top - _MARGIN - 2, _WIDTH + 4, height + 4), FADED, radius=16)
        overlay.box((_LEFT, top - _MARGIN, _WIDTH, height), NIGHT, 0.97, radius=14)
        if look := self._look:
            box, frame = (_LEFT + _MARGIN, top, _PORTRAIT, _PORTRAIT), look.picture
            overlay.box(box, SLATE, 0.7)
            key = look, frame and frame.frame_at(now)
            overlay.picture(key, partial(portrait, look, seconds=now), box)
        if ask.title:
            size = fitted(overlay, ask.title, 28, self._width)
            overlay.text(ask.title, (x, y + 15), size, GOLDEN, align="left")
            y += _TITLE
        for number, line in enumerate(lines):
            size = fitted(overlay, line, 22, self._width)
            overlay.text(line, (x, y + (number + 0.5) * _LINE), size, align="left")
        self._draw_rows(overlay, ask, rows)
        return top - _MARGIN

    def _draw_rows(self, overlay: Overlay, ask: Ask, rows: list[str]) -> None:
        x, top, width = self._x, self._list_top(len(rows)), self._width - 18
        paging = self._page + 1 < len(self._pages)
        for index, words in enumerate(rows, 0 if paging else self._first):
            chosen, y = paging or index == self.selected, top + _ROW / 2
            if chosen:
                overlay.box((x - 8, top + 2, width, _ROW - 4), GOLDEN, 0.18, 6)
            if index < 9 and not paging:
                overlay.text(str(index + 1), (x + 10, y), 18, FADED)
            size = max(13, fitted(overlay, words, 22, width - 50))
            ink = GOLDEN if chosen else PARCHMENT
            overlay.text(words, (x + 32, y), size, ink, align="left", wrap=width - 44)
            top += _ROW
        if len(ask.options) > _ROWS and not paging:
            track, share = _ROWS * _ROW, _ROWS * _ROW / len(ask.options)
            overlay.box((x + width, top - track, 8, track), SLATE)
            overlay.box((x + width, top - track + self._first * share, 8, _ROWS * share), PARCHMENT)
