"""What the opening screens share: the game's name, and a cat in a corridor."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, Protocol

from jaeger_play.animation.effects import Effects
from jaeger_play.gameplay.live_game import LiveGame
from jaeger_play.gameplay.new_game import NewGame, NewRun
from jaeger_play.storage.files import Files
from jaeger_play.ui.hud.style import FADED, GOLDEN
from jaeger_play.ui.screens.menu import Menu
from jaeger_play.ui.screens.screen import Host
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

if TYPE_CHECKING:
    from jaeger_play.ui.hud.overlay import Overlay

_STORY = (
    "Crazy Baron Gert walled up his fortune in a labyrinth, and his cats with it. A hundred years "
    "on, Hedi slips in with a flashlight and a bottomless bag of jellybeans.\n\n"
    "The gold is still there. So are the cats."
)
_YAW = math.pi / 2 - 0.24


def _backdrop() -> Effects:
    labyrinth = Labyrinth([[2, 10, 10, 10, 8]], (0, 0), Direction.WEST)
    entities = (
        Ghoulie((0, 1), [Color.RED] * 3),
        Gold((0, 2), 8),
        Mushroom((0, 2), MushroomKind.GOOD),
    )
    game = Game(labyrinth, seed=3, entities=entities)
    game.step(Action.WAIT)
    live = LiveGame(game, None)
    effects = Effects(live)
    effects.settle(10)
    effects.update(2)
    effects.ghosts.spot = 1.16, 0.66
    live.pose.yaw, live.pose.pitch = _YAW, -0.12
    return effects


class Lobby(Protocol):
    """What the opening screens choose among."""

    new_game: NewGame
    new_run: NewRun

    @property
    def files(self) -> Files: ...

    def continuable(self, kind: str) -> LiveGame | None: ...

    def play(self, live: LiveGame, *, waiting: bool = False) -> None: ...

    def start_new(self) -> None: ...

    def start_run(self) -> None: ...


class TitlePage(Menu):
    """One of the menus under the game's name."""

    dimming = 1.0
    left, top = 66.0, 388.0
    row_height = 41.0
    notice_area = 950.0, 30.0, 570.0
    subtitle, story = "The Hunt for Crazy Gert’s Gold", _STORY

    def __init__(self, host: Host, lobby: Lobby, parent: TitlePage | None = None) -> None:
        super().__init__(host, parent.effects if parent else _backdrop())
        self._lobby, self._parent = lobby, parent
        self.moving = True

    def back(self) -> None:
        if self._parent:
            self.host.go(self._parent)

    def update(self, seconds: float) -> None:
        self.moving = self.host.focused
        self.effects.update(seconds)
        self.effects.beam.yaw = math.pi / 2 + 0.12 + 0.05 * math.sin(self.effects.now * 0.7)

    def draw(self, overlay: Overlay) -> None:
        x = self.left + 22
        overlay.box(
            (
                overlay.left - 260,
                overlay.top - 260,
                1010 - overlay.left,
                520 + overlay.bottom - overlay.top,
            ),
            alpha=0.85,
            softness=260,
        )
        overlay.text("Jäger", (x - 4, 86), 104, GOLDEN, align="left", bold=True)
        overlay.text(self.subtitle, (x, 182), 29, align="left")
        overlay.text(self.story, (x, 296), 20, FADED, align="left", wrap=490)
        super().draw(overlay)
