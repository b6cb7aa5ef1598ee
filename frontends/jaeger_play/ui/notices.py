"""Messages that lie over any screen for a while, and go to the terminal too."""

import click

from jaeger_play.ui.hud.overlay import Overlay
from jaeger_play.ui.hud.parts import caption
from jaeger_play.ui.hud.style import ALARM, PARCHMENT

_SECONDS = 12.0
_MOST_SHOWN = 4


class Notices:
    """`told` holds every text so far, each with when it goes and whether it is a warning."""

    def __init__(self) -> None:
        self.told: dict[str, tuple[float, bool]] = {}
        self.now = 0.0
        self._printed: set[str] = set()

    def add(self, text: str, *, warning: bool) -> None:
        """Any thread may call this."""
        self.print(text, warning=warning)
        self.told = self.told | {text: (self.now + _SECONDS, warning)}

    def print(self, text: str, *, warning: bool) -> None:
        """The terminal gets each text once."""
        if text not in self._printed:
            self._printed.add(text)
            click.echo(f"{'Warning' if warning else 'Note'}: {text}", err=True)

    @property
    def showing(self) -> list[str]:
        return [text for text, (until, _) in self.told.items() if until > self.now][-_MOST_SHOWN:]

    def draw(self, overlay: Overlay, area: tuple[float, float, float]) -> None:
        """`area` is the middle, top and width of where the screen has room for them."""
        x, top, width = area
        for text in self.showing:
            height, ink = (
                overlay.measure(text, 19, width)[1],
                ALARM if self.told[text][1] else PARCHMENT,
            )
            caption(overlay, text, top + height / 2, 19, ink, x=x, wrap=width, plate=0.96)
            top += height + 24
