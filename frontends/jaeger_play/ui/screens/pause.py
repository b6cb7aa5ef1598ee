"""The menus that interrupt a game."""

from collections.abc import Callable
from typing import NamedTuple

from jaeger_play.input.commands import Command, Nav, Press
from jaeger_play.ui.hud.overlay import Overlay
from jaeger_play.ui.hud.parts import fitted
from jaeger_play.ui.hud.style import FADED, MIDDLE
from jaeger_play.ui.screens.help import Help
from jaeger_play.ui.screens.menu import Button, Dial, Submenu
from jaeger_play.ui.screens.screen import Screen
from jaeger_play.ui.screens.settings_menu import SettingsMenu


class Exits(NamedTuple):
    """The ways out of a game. `finish` is for one that has ended, or that he gives up."""

    finish: Callable[[], None]
    restart: Callable[[], None]
    to_title: Callable[[], None] | None
    undo: Callable[[], None]


class Pause(Submenu):
    top = 220.0

    def __init__(self, playing: Screen, exits: Exits) -> None:
        super().__init__(playing)
        self._exits, self.hushed = exits, True

    def items(self) -> list[Button | Dial]:
        host, exits = self.host, self._exits
        return [
            Button("Resume", self.back),
            Button("Settings", lambda: host.go(SettingsMenu(self))),
            Button("Controls", lambda: host.go(Help(self))),
            self._drastic("Restart", self.shown.restart_cost, exits.restart),
            self._drastic("Give up", "The game ends, and nothing is scored.", exits.finish),
            *([Button("Save and go to the title", exits.to_title)] if exits.to_title else []),
            Button("Save and quit" if exits.to_title else "Quit", host.quit),
        ]

    def _drastic(self, label: str, cost: str, do: Callable[[], None]) -> Button:
        def ask() -> None:
            self.host.go(Question(self, f"{label}?", cost, Button(label, do), "No", cautious=True))

        return Button(label, ask)

    def press(self, press: Press) -> None:
        if press.command is Command.HELP:
            self.host.go(Help(self))
        else:
            super().press(Press(None, Nav.BACK) if press.command is Command.PAUSE else press)

    def draw(self, overlay: Overlay) -> None:
        game, bottom = self.effects.game, self.top + len(self.items()) * self.row_height
        overlay.box((self.left - 30, 105, self.width + 60, bottom - 30), alpha=0.8, radius=18)
        self.heading(overlay, "Paused")
        super().draw(overlay)
        which = f"Seed {game.seed}, {game.labyrinth.rows}x{game.labyrinth.cols}"
        which = self.shown.title if self.shown.live.scenery else which
        overlay.text(which, (MIDDLE, bottom + 38), 19, FADED)
        self.shown.draw_beside_pause(overlay)


class Question(Submenu):
    """Asked before a step that cannot be taken back."""

    top = 360.0

    def __init__(
        self,
        parent: Screen,
        question: str,
        cost: str,
        yes: Button,
        no: str,
        *,
        cautious: bool = False,
    ) -> None:
        super().__init__(parent)
        self._question, self._cost = question, cost
        self._answers: list[Button | Dial] = [yes, Button(no, self.back)]
        self.selected = 1 if cautious else 0  # So that one tap too many costs nothing.

    def items(self) -> list[Button | Dial]:
        return self._answers

    def press(self, press: Press) -> None:
        super().press(Press(None, Nav.ACCEPT) if press.command is Command.USE else press)

    def draw(self, overlay: Overlay) -> None:
        overlay.box((self.left - 70, 200, self.width + 140, 290), alpha=0.8, radius=18)
        overlay.text(self._question, (MIDDLE, 256), 42)
        overlay.text(self._cost, (MIDDLE, 316), fitted(overlay, self._cost, 23, 540), FADED)
        super().draw(overlay)
