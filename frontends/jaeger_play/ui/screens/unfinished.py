"""The list of unfinished games, from which he goes on with one or gives it up."""

import datetime
from collections.abc import Callable, Sequence
from functools import partial

from jaeger_play.storage.folders import written_at
from jaeger_play.storage.unfinished import Saved
from jaeger_play.ui.hud.overlay import Overlay
from jaeger_play.ui.hud.style import MIDDLE
from jaeger_play.ui.screens.menu import Button, Dial, Submenu
from jaeger_play.ui.screens.pause import Question
from jaeger_play.ui.screens.screen import Screen

_A_PAGE = 8


class UnfinishedGames(Submenu):
    left, top, width, size = MIDDLE - 400.0, 140.0, 800.0, 22.0

    def __init__(
        self,
        parent: Screen,
        rows: Sequence[tuple[str, Saved]],
        resume: Callable[[Saved], None],
        give_up: Callable[[Saved], None],
    ) -> None:
        super().__init__(parent)
        self._rows, self._resume, self._give_up = rows, resume, give_up
        self._first, self._giving_up = 0, False

    def items(self) -> list[Button | Dial]:
        items: list[Button | Dial] = [
            Button(words, partial(self._choose, words, saved), _when(saved))
            for words, saved in self._rows[self._first : self._first + _A_PAGE]
        ]
        if len(self._rows) > _A_PAGE:
            items.append(Button("More", self._turn_the_page))
        other = "Go on with one instead" if self._giving_up else "Give one up"
        return [*items, Button(other, self._switch), Button("Back", self.back)]

    def _choose(self, words: str, saved: Saved) -> None:
        if self._giving_up:
            yes = Button("Give up", partial(self._give_up, saved))
            self.host.go(Question(self, "Give it up?", words, yes, "No", cautious=True))
        else:
            self._resume(saved)

    def _turn_the_page(self) -> None:
        self._first = self._first + _A_PAGE if self._first + _A_PAGE < len(self._rows) else 0
        self.selected = 0

    def _switch(self) -> None:
        self._giving_up, self.selected = not self._giving_up, 0

    def draw(self, overlay: Overlay) -> None:
        overlay.box((self.left - 30, 30, self.width + 60, 670), alpha=0.85, radius=18)
        self.heading(overlay, "Give up which?" if self._giving_up else "Go on with which?")
        super().draw(overlay)


def _when(saved: Saved) -> str:
    if (moment := written_at(saved.path)) < 0:
        return "It could not be saved yet."
    return f"Saved on {datetime.datetime.fromtimestamp(moment):%Y-%m-%d %H:%M}."
