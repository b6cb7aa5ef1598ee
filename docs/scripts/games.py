"""Remakes the pictures of games that have skins of their own. Needs OpenGL, but no display.

python docs/scripts/games.py
"""

import re
from collections.abc import Iterable
from pathlib import Path

import attrs
from PIL import Image

from jaeger_play import Skin
from jaeger_play.app.capture import Capture
from jaeger_play.gameplay.live_game import LiveGame
from jaeger_play.ui.presentation import Presentation
from libjaeger import Action, Game

DOCS = Path(__file__).parents[1]
GAP = 8


def photograph(capture: Capture, game: Game, skin: Skin, actions: Iterable[Action | str]):
    for action in actions:
        game.step(action)
    shown = Presentation(LiveGame(game, None, skin))
    shown.effects.settle(1)
    return capture.photograph(shown)


def save_row(name: str, panels: list[Image.Image], size: tuple[int, int]) -> None:
    row = Image.new("RGB", (len(panels) * (size[0] + GAP) - GAP, size[1]), "white")
    for number, panel in enumerate(panels):
        row.paste(panel.resize(size, Image.Resampling.LANCZOS), (number * (size[0] + GAP), 0))
    row.save(DOCS / "images" / name, quality=88, subsampling=0)


def garden(capture: Capture) -> None:
    """The guide's own code, as it stands on the page."""
    page, names = (DOCS / "make-a-game.md").read_text("utf-8"), {"__name__": "garden"}
    exec("".join(re.findall(r"(?s)```python\n(.*?)```", page.partition("## Hand")[0])), names)
    skins = attrs.evolve(names["SKIN"], view="step", map=True), names["SKIN"]
    panels = [photograph(capture, names["new_game"](1), skin, [Action.FORWARD]) for skin in skins]
    save_row("garden.jpg", panels, (640, 360))


if __name__ == "__main__":
    garden(Capture((1280, 720)))
