"""What the window asks of any screen."""

from __future__ import annotations

from typing import TYPE_CHECKING

from jaeger_play.animation.effects import Effects
from jaeger_play.input.controls import Press

if TYPE_CHECKING:
    from jaeger_play.app.app import App
    from jaeger_play.ui.hud.canvas import Canvas


class Screen:
    moving = False  # If not, it is drawn again only after input.
    holds_mouse = False
    sharp = False  # Drawn at full resolution, whatever that does to the frame rate.
    dimming = 1.0  # Of the view behind it.

    def __init__(self, app: App, effects: Effects) -> None:
        self.app, self.effects = app, effects

    def update(self, seconds: float) -> None:
        """Let time pass."""

    def press(self, press: Press) -> None:
        """A key or a button went down."""

    def look(self, right: float, up: float) -> None:
        """The held mouse moved by so many pixels."""

    def point(self, x: float, y: float, *, click: bool) -> None:
        """The free mouse is at this place on the page."""

    def lose_focus(self) -> None:
        """The player has turned to another window."""

    def draw(self, canvas: Canvas) -> None:
        """Draw over the view."""
