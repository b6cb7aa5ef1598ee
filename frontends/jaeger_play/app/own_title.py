"""The title page of a game that a user's code makes."""

from functools import partial

from jaeger_play.app.app import App
from jaeger_play.gameplay.new_game import NewGame
from jaeger_play.ui.screens.help import Help
from jaeger_play.ui.screens.menu import Button, Dial
from jaeger_play.ui.screens.options import Options
from jaeger_play.ui.screens.title_page import TitlePage


class OwnTitle(TitlePage):
    """Behind it is the first sight of the next new game."""

    def __init__(self, app: App, new_game: NewGame) -> None:
        live = new_game.make()
        super().__init__(app, app.dress(live))
        self.effects.settle(0)
        self.name, self.story = self.shown.title or "Jäger", self.shown.intro
        best = app.kit(live).best(live)
        note = f"Your best: {best[0].words}." if best else ""
        self.saves = self.continuations(app.extras.shape)
        self._items: list[Button | Dial] = [
            *self.saves,
            Button("New game", partial(app.start, new_game), note),
            Button("Settings", lambda: app.go(Options(self))),
            Button("Controls", lambda: app.go(Help(self))),
            Button("Quit", app.quit),
        ]

    def items(self) -> list[Button | Dial]:
        return self._items
