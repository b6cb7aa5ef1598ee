"""What the window asks of any screen, and what a screen may ask in return."""

from __future__ import annotations

from typing import Protocol

from jaeger_play.gameplay.live_game import LiveGame
from jaeger_play.input.commands import Nav, Press
from jaeger_play.input.controls import Controls
from jaeger_play.sound.soundscape import Cue
from jaeger_play.storage.settings import SettingsFile
from jaeger_play.ui.hud.overlay import Overlay
from jaeger_play.ui.presentation import Presentation


class Host(Protocol):
    """What all screens share. What only one needs is passed to that one."""

    controls: Controls
    settings: SettingsFile
    cues: list[Cue]  # The sounds to start in this frame.
    focused: bool
    screen: Screen

    def go(self, screen: Screen) -> None:
        """Show another screen."""

    def report(self, text: str, *, warning: bool = True) -> None:
        """Tell the player, in the window and on the terminal."""

    def copy(self, text: str) -> None:
        """Put text on the clipboard."""

    def quit(self) -> None:
        """Close the window."""


class Screen:
    """`shown` is the game whose view is behind it."""

    live: LiveGame | None = None  # The game that it moves on, if any.
    moving = False  # If not, it is drawn again only after input.
    holds_mouse = False
    takes_buttons = False  # The mouse's, as if they were keys.
    hushed = False  # The game's sounds and music wait.
    sharp = False  # Drawn at full resolution, whatever that does to the frame rate.
    dimming = 1.0  # Of the view behind it.
    notice_area = 640.0, 130.0, 720.0  # The middle, top and width of its room for notices.

    def __init__(self, host: Host, shown: Presentation) -> None:
        self.host, self.shown = host, shown
        self.stage, self.effects = shown.stage, shown.effects

    def update(self, seconds: float) -> None:
        """Let time pass."""

    def press(self, press: Press) -> None:
        """A key or a button went down."""

    def aim(self, right: float, up: float) -> None:
        """The held mouse moved by so many pixels."""

    def point(self, x: float, y: float, *, click: bool) -> None:
        """The free mouse is at this place on the page."""

    def scroll(self, up: float) -> None:
        """The mouse's wheel was turned."""

    def lose_focus(self) -> None:
        """The player has turned to another window."""

    def draw(self, overlay: Overlay) -> None:
        """Draw over the view."""


class Sheet(Screen):
    """One that is only read, and leads back to where it was opened."""

    dimming, sharp = 0.12, True

    def __init__(self, parent: Screen) -> None:
        super().__init__(parent.host, parent.shown)
        self._parent, self.hushed = parent, parent.hushed

    def press(self, press: Press) -> None:
        if press.nav in (Nav.ACCEPT, Nav.BACK):
            self.host.go(self._parent)

    def point(self, x: float, y: float, *, click: bool) -> None:
        if click:
            self.host.go(self._parent)
