"""Remakes the pictures of games that have skins of their own. Needs OpenGL, but no display.

python docs/scripts/games.py
"""

import itertools
import os
import re
import sys
import tempfile
from pathlib import Path

import attrs
import descent_scenes
from PIL import Image

from jaeger_play import Skin
from jaeger_play.app.capture import Capture
from jaeger_play.gameplay.live_game import LiveGame
from jaeger_play.ui.presentation import Presentation
from libjaeger import Action, Game, Gauge

DOCS = Path(__file__).parents[1]
SIZE, GAP = (1280, 720), 8
FOE, MOMENT = "Slime", 8  # Whom the crawler faces, and the frame of Descent's animation.


def photograph(game: Game, skin: Skin) -> Image.Image:
    shown = Presentation(LiveGame(game, None, skin))
    shown.effects.settle(1)
    return Capture(SIZE).photograph(shown)


def save_row(name: str, panels: list[Image.Image], size: tuple[int, int]) -> None:
    row = Image.new("RGB", (len(panels) * (size[0] + GAP) - GAP, size[1]), "white")
    for number, panel in enumerate(panels):
        row.paste(panel.resize(size, Image.Resampling.LANCZOS), (number * (size[0] + GAP), 0))
    row.save(DOCS / "images" / name, quality=88, subsampling=0)


def garden() -> None:
    """The guide's own code, as it stands on the page."""
    page, names = (DOCS / "make-a-game.md").read_text("utf-8"), {"__name__": "garden"}
    exec("".join(re.findall(r"(?s)```python\n(.*?)```", page.partition("## Hand")[0])), names)
    skins = attrs.evolve(names["SKIN"], view="step", map=True), names["SKIN"]
    game = names["new_game"](1)
    game.step(Action.FORWARD)
    save_row("garden.jpg", [photograph(game, skin) for skin in skins], (640, 360))


def three_games() -> None:
    """For the README."""
    sys.path.insert(0, str(DOCS.parent))
    from examples import crates
    from examples.crawler import emberkeep
    from tests.examples.test_crawler import hero
    from tests.examples.test_games import SOLUTIONS, walk

    crawl = emberkeep.new_game(1)
    while not any(isinstance(it, Gauge) and it.label == FOE for it in crawl.hud()):
        crawl.step(hero(crawl))
    sokoban = crates.new_game(0)
    for solution in SOLUTIONS[:2]:
        walk(sokoban, solution)
        sokoban.step("answer 1")
    walk(sokoban, SOLUTIONS[2][:30])
    *_, descent = itertools.islice(descent_scenes.lamp_and_vault(0.08), MOMENT)
    panels = [photograph(crawl, emberkeep.SKIN), photograph(sokoban, crates.SKIN)]
    save_row("games.jpg", [*panels, Capture(SIZE).photograph(descent.screen.shown)], (640, 360))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["JAEGER_HOME"] = home  # Not the real settings and scores.
        garden()
        three_games()
