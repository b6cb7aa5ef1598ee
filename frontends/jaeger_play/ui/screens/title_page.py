"""A page of the opening screen: a game's name and story, over a menu."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Protocol

from jaeger_play.gameplay.new_game import NewGame
from jaeger_play.storage.files import Files
from jaeger_play.storage.unfinished import Saved
from jaeger_play.ui.hud.overlay import Overlay
from jaeger_play.ui.hud.parts import fitted
from jaeger_play.ui.hud.style import FADED, GOLDEN
from jaeger_play.ui.presentation import Presentation
from jaeger_play.ui.screens.menu import Button, Menu
from jaeger_play.ui.screens.screen import Host
from jaeger_play.ui.screens.unfinished import UnfinishedGames
from libjaeger import Game


class Lobby(Host, Protocol):
    """What a title page may ask for."""

    files: Files

    def start(self, new_game: NewGame) -> None: ...

    def resume(self, saved: Saved) -> None: ...

    def give_up(self, saved: Saved) -> None: ...

    def progress_of(self, game: Game) -> str: ...


class TitlePage(Menu):
    dimming = 1.0
    left, top = 66.0, 388.0
    row_height = 41.0
    notice_area = 950.0, 30.0, 570.0
    name = subtitle = story = ""

    def __init__(self, lobby: Lobby, shown: Presentation) -> None:
        super().__init__(lobby, shown)
        self.lobby, self.moving = lobby, True
        self.effects.hand_shown = False

    def continuations(self, belongs: Callable[[Game], bool]) -> list[Button]:
        """The ways to the unfinished games that belong on this page."""
        lobby = self.lobby
        saves = [saved for saved in lobby.files.unfinished.listed() if belongs(saved.game)]
        if not saves:
            return []
        note = lobby.progress_of(saves[0].game)
        if len(saves) == 1:
            return [Button("Continue", partial(lobby.resume, saves[0]), note)]
        rows = [(lobby.progress_of(saved.game), saved) for saved in saves]
        page = UnfinishedGames(self, rows, lobby.resume, lobby.give_up)
        return [Button("Continue", lambda: lobby.go(page), f"{len(saves)} games are unfinished.")]

    def update(self, seconds: float) -> None:
        self.moving = self.host.focused
        self.animate(seconds)

    def animate(self, seconds: float) -> None:
        self.effects.update(seconds)

    def draw(self, overlay: Overlay) -> None:
        x, left, top = self.left + 22, overlay.left, overlay.top
        shadow = left - 260, top - 260, 1010 - left, 520 + overlay.bottom - top
        overlay.box(shadow, alpha=0.85, softness=260)
        size = max(30, fitted(overlay, self.name, 104, 500))
        overlay.text(self.name, (x - 4, 86), size, GOLDEN, align="left", bold=True)
        overlay.text(self.subtitle, (x, 182), 29, align="left")
        overlay.text(self.story, (x, 296), 20, FADED, align="left", wrap=490)
        super().draw(overlay)


class Subpage(TitlePage):
    """One game's page, under the name and before the view of the page that leads to it."""

    def __init__(self, parent: TitlePage) -> None:
        super().__init__(parent.lobby, parent.shown)
        self._parent, self.name, self.story = parent, parent.name, self.story or parent.story

    def animate(self, seconds: float) -> None:
        self._parent.animate(seconds)

    def back(self) -> None:
        self.host.go(self._parent)
