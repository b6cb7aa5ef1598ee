"""The album of the Baron's cats."""

from functools import partial

from jaeger_play.games.descent.album.diary import Diary
from jaeger_play.games.descent.album.portraits import portrait, silhouette
from jaeger_play.games.descent.progress import Progress
from jaeger_play.input.commands import Nav, Press
from jaeger_play.ui.hud.overlay import Overlay
from jaeger_play.ui.hud.parts import fitted
from jaeger_play.ui.hud.style import FADED, GHOSTLY, GOLDEN, NIGHT, PARCHMENT, SLATE
from jaeger_play.ui.screens.screen import Screen
from libjaeger import printable
from libjaeger.descent import CAT_COUNT, DIARY, cat

_ACROSS, _DOWN, _SIDE, _LEFT, _TOP = 10, 5, 80, 50, 130
_ROW, _A_PAGE, _TABS = 92, _ACROSS * _DOWN, 606
_HAUNTS = "the cellars", "the crypt", "the mine"  # By region.
_DIARY = 876, 656, 360, 40


class Album(Screen):
    dimming, sharp = 0.12, True

    def __init__(self, parent: Screen, progress: Progress) -> None:
        super().__init__(parent.host, parent.shown)
        self._parent, self._found, self._pages = parent, progress.cats, progress.pages
        self.number = min(self._found, default=1)

    def press(self, press: Press) -> None:
        page, place = divmod(self.number - 1, _A_PAGE)
        row, col = divmod(place, _ACROSS)
        match press.nav:
            case Nav.LEFT | Nav.RIGHT:
                turned, col = divmod(col + (1 if press.nav is Nav.RIGHT else -1), _ACROSS)
                page += turned
            case Nav.UP | Nav.DOWN:
                row += 1 if press.nav is Nav.DOWN else -1
            case Nav.ACCEPT:
                self.host.go(Diary(self, self._pages))
            case Nav.BACK:
                self.host.go(self._parent)
        self.number = (page * _A_PAGE + row * _ACROSS + col) % CAT_COUNT + 1

    def point(self, x: float, y: float, *, click: bool) -> None:
        row, col = int((y - _TOP) // _ROW), int((x - _LEFT) // _SIDE)
        if 0 <= col < _ACROSS and 0 <= row < _DOWN:
            self.number = (self.number - 1) // _A_PAGE * _A_PAGE + row * _ACROSS + col + 1
        elif click and 0 <= col < CAT_COUNT // _A_PAGE and 0 <= y - _TABS <= 40:
            self.number = col * _A_PAGE + 1
        elif click and 0 <= x - _DIARY[0] <= _DIARY[2] and 0 <= y - _DIARY[1] <= _DIARY[3]:
            self.press(Press(None, Nav.ACCEPT))
        elif click:
            self.host.go(self._parent)

    def draw(self, overlay: Overlay) -> None:
        page = (self.number - 1) // _A_PAGE
        overlay.text("The Baron’s cats", (_LEFT, 70), 46, GOLDEN, align="left")
        count = f"{len(self._found)} of {CAT_COUNT} appeased"
        overlay.text(count, (_LEFT + _ACROSS * _SIDE - 6, 78), 24, align="right")
        for place in range(_A_PAGE):
            number = page * _A_PAGE + place + 1
            x, y = _LEFT + place % _ACROSS * _SIDE, _TOP + place // _ACROSS * _ROW
            if number == self.number:
                overlay.box((x - 3, y - 3, _SIDE, _ROW), GOLDEN, radius=12)
            overlay.box((x, y, _SIDE - 6, _ROW - 6), (22, 24, 33))
            self._draw_face(overlay, number, x + 3, y + 2, _SIDE - 12)
            overlay.text(str(number), (x + _SIDE / 2 - 3, y + _ROW - 14), 12, FADED)
        for tab in range(CAT_COUNT // _A_PAGE):
            x, here = _LEFT + tab * _SIDE, tab == page
            held = sum((number - 1) // _A_PAGE == tab for number in self._found)
            overlay.box((x, _TABS, _SIDE - 6, 36), GOLDEN if here else SLATE, 1 if here else 0.5, 8)
            numbers = f"{tab * _A_PAGE + 1}–{(tab + 1) * _A_PAGE}"
            overlay.text(numbers, (x + _SIDE / 2 - 3, _TABS + 14), 14, NIGHT if here else FADED)
            if held:
                filled = x + 6, _TABS + 27, max(4, (_SIDE - 18) * held / _A_PAGE), 4
                overlay.box(filled, NIGHT if here else GHOSTLY, radius=2)
        keys = ("A", "B") if self.host.controls.on_gamepad else ("Enter", "Esc")
        words = "The arrows choose a cat, {} opens the diary, and {} goes back.".format(*keys)
        overlay.text(words, (_LEFT, 676), 18, FADED, align="left")
        overlay.box(_DIARY, SLATE, 0.5, 8)
        pages = sum(number in self._pages for number in range(1, len(DIARY) + 1))
        overlay.text(
            f"The Baron’s diary: {pages} of {len(DIARY)} pages", (1056, 675), 18, PARCHMENT
        )
        self._draw_chosen(overlay)

    def _draw_face(self, overlay: Overlay, number: int, x: float, y: float, side: float) -> None:
        if number in self._found:
            overlay.picture(number, partial(portrait, number), (x, y, side, side))
        else:
            overlay.picture("unmet", silhouette, (x, y, side, side))

    def _draw_chosen(self, overlay: Overlay) -> None:
        it, x = cat(self.number), 1056
        overlay.box((x - 180, 48, 360, 594), (22, 24, 33), radius=18)
        overlay.box((x - 170, 60, 340, 320), GHOSTLY, 0.16, radius=160, softness=130)
        self._draw_face(overlay, it.number, x - 125, 84, 250)
        overlay.box((x - 130, 333, 260, 4), SLATE, radius=2)
        if it.number not in self._found:
            overlay.text(f"No. {it.number}", (x, 380), 30, FADED)
            overlay.text(f"It still haunts {_HAUNTS[it.look]}.", (x, 440), 20, FADED, wrap=300)
            return
        overlay.text(it.name, (x, 380), fitted(overlay, it.name, 30, 330), GOLDEN)
        overlay.text(f"No. {it.number}, {it.coat.name}", (x, 418), 17, GHOSTLY)
        overlay.text(it.epitaph, (x, 508), 21, wrap=312)
        overlay.text(
            f"Appeased on {printable(self._found[it.number][:10] or '?')}", (x, 612), 16, FADED
        )
