"""Jäger's opening screen."""

import math

from jaeger_play.app.app import App
from jaeger_play.gameplay.live_game import LiveGame
from jaeger_play.ui.presentation import Presentation
from jaeger_play.ui.screens.help import Help
from jaeger_play.ui.screens.menu import Button, Dial
from jaeger_play.ui.screens.records import RecordsSheet
from jaeger_play.ui.screens.settings_menu import SettingsMenu
from jaeger_play.ui.screens.title_page import TitlePage
from libjaeger import (
    Action,
    Color,
    Direction,
    Game,
    Ghoulie,
    Gold,
    Labyrinth,
    Mushroom,
    MushroomKind,
)

_STORY = (
    "Crazy Baron Gert walled up his fortune in a labyrinth, and his cats with it. A hundred years "
    "on, Hedi slips in with a flashlight and a bottomless bag of jellybeans.\n\n"
    "The gold is still there. So are the cats."
)
_YAW = math.pi / 2 - 0.24


def _backdrop() -> Presentation:
    labyrinth = Labyrinth([[2, 10, 10, 10, 8]], (0, 0), Direction.WEST)
    entities = (
        Ghoulie((0, 1), [Color.RED] * 3),
        Gold((0, 2), 8),
        Mushroom((0, 2), MushroomKind.GOOD),
    )
    game = Game(labyrinth, seed=3, entities=entities)
    game.step(Action.WAIT)
    live = LiveGame(game, None)
    shown = Presentation(live)
    effects = shown.effects
    effects.settle(10)
    effects.update(2)
    effects.ghosts.spot = 1.16, 0.66
    live.pose.yaw, live.pose.pitch = _YAW, -0.12
    return shown


class Title(TitlePage):
    name, subtitle, story = "Jäger", "The Hunt for Crazy Gert’s Gold", _STORY

    def __init__(self, app: App) -> None:
        super().__init__(app, _backdrop())
        self._kits, self._saves = app.kits, self.continuations(lambda _: True)
        if self._saves:
            self.row_height = 36.0

    def items(self) -> list[Button | Dial]:
        host, offers = self.host, [kit.title_buttons(self) for kit in self._kits]
        return [
            *self._saves,
            *(button for buttons in offers for button in buttons[:1]),
            *(button for buttons in offers for button in buttons[1:]),
            Button("Records", self._show_records),
            Button("Settings", lambda: host.go(SettingsMenu(self))),
            Button("Controls", lambda: host.go(Help(self))),
            Button("Quit", host.quit),
        ]

    def _show_records(self) -> None:
        pages = {kit.name: page for kit in self._kits if (page := kit.records())}
        self.host.go(RecordsSheet(self, pages))

    def animate(self, seconds: float) -> None:
        super().animate(seconds)
        self.effects.beam.yaw = math.pi / 2 + 0.12 + 0.05 * math.sin(self.effects.now * 0.7)
