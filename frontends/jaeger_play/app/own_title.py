"""The title page of a game that a user's code makes."""

from functools import partial

from jaeger_play.app.app import App
from jaeger_play.gameplay.new_game import NewGame
from jaeger_play.ui.hud.overlay import Overlay
from jaeger_play.ui.hud.parts import draw_picture
from jaeger_play.ui.hud.style import MIDDLE, PAGE
from jaeger_play.ui.screens.help import Help
from jaeger_play.ui.screens.menu import Button, Dial
from jaeger_play.ui.screens.playing import Playing
from jaeger_play.ui.screens.settings_menu import SettingsMenu
from jaeger_play.ui.screens.title_page import TitlePage
from libjaeger import printable


class OwnTitle(TitlePage):
    """Behind it is the skin's cover, or else the first sight of the next new game."""

    def __init__(self, app: App, new_game: NewGame) -> None:
        live = new_game.make()
        super().__init__(app, app.dress(live))
        self.effects.settle(0)
        names = [printable(mod.name).capitalize() for mod in live.game.mods]
        self.name, self.story = self.shown.title or [*names, "A game"][0], self.shown.intro
        best = app.kit(live).best(live)
        note = f"Your best: {best[0].words}." if best else ""
        self.saves = self.continuations(app.extras.own)
        self._items: list[Button | Dial] = [
            *self.saves,
            Button("New game", partial(self._start, new_game), note),
            Button("Settings", lambda: app.go(SettingsMenu(self))),
            Button("Controls", lambda: app.go(Help(self))),
            Button("Quit", app.quit),
        ]

    def _start(self, new_game: NewGame) -> None:
        self.lobby.start(new_game)
        if isinstance(self.host.screen, Playing):
            self.host.screen.introduced = True
            self.host.screen.waiting &= not self.shown.live.turn_based

    def items(self) -> list[Button | Dial]:
        return self._items

    def draw(self, overlay: Overlay) -> None:
        if cover := self.shown.live.skin.cover:
            across, down = overlay.right - overlay.left, overlay.bottom - overlay.top
            scale = max(across / cover.size[0], down / cover.size[1])  # It fills the window.
            width, height = (side * scale for side in cover.size)
            box = MIDDLE - width / 2, (PAGE[1] - height) / 2, width, height
            draw_picture(overlay, cover, box, self.effects.now)
        super().draw(overlay)
