"""Remakes the game's screenshots and its animations, in docs/images. Needs no display.

python docs/scripts/film.py [classic] [descent]
"""

import math
import os
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

import descent_scenes
from PIL import Image

from jaeger_play.app.app import App
from jaeger_play.app.capture import Capture
from jaeger_play.gameplay.extras import Extras
from jaeger_play.gameplay.live_game import LiveGame
from jaeger_play.launcher.games import KITS
from jaeger_play.launcher.title import Title
from jaeger_play.render.quality import Quality
from jaeger_play.storage.settings import Settings
from libjaeger import (
    Color,
    Direction,
    Game,
    Ghoulie,
    Gold,
    Hedi,
    Jellybean,
    Labyrinth,
    Mushroom,
    MushroomKind,
    Rules,
    parse_labyrinth,
)

IMAGES = Path(__file__).parents[1] / "images"
SECONDS_A_FRAME = 0.1
LAST_FRAME_MS = 2000
SET = parse_labyrinth("""
+---+---+---+---+---+---+---+
                            |
+---+   +---+---+   +---+   +
|                           |
+---+---+---+---+---+---+---+
""")


def start(
    *entities: Gold | Ghoulie | Hedi | Jellybean | Mushroom, labyrinth: Labyrinth = SET
) -> App:
    app = App(KITS, Extras())
    app.settings.change(hints_seen=("goal", "beans", "mushrooms", "ghoulies", "theft"))
    rules = Rules(realtime=True, ghoulie_ticks=10**6)  # Its cats keep to their marks.
    app.play(LiveGame(Game(labyrinth, seed=3, rules=rules, entities=entities), None), waiting=False)
    return app


def shoot(capture: Capture, app: App, quality: Quality = Quality.HIGH) -> Image.Image:
    screen, size = app.screen, capture.target.size
    capture.frame.begin(screen.stage, Settings(quality=quality), size, dimming=screen.dimming)
    screen.draw(capture.frame.show(capture.target.id, size))
    return Image.fromarray(capture.target.pixels())


def hunt_scene() -> Iterator[App]:
    """Played by keys, as a person would: gold, a wrong bean, the right three."""
    triple = Color.GREEN, Color.RED, Color.BLUE
    app = start(
        Gold((0, 1), 4),
        Mushroom((0, 2), MushroomKind.GOOD),
        Ghoulie((0, 4), triple),
        Gold((0, 6), 5),
    )
    script = ("", 0.4), ("W", 1.2), ("", 1.0), ("B", 0.8), ("G", 0.55), ("R", 0.55), ("B", 2.0)
    for key, seconds in script:
        app.screen.press(app.controls.key_down(key))
        for _ in range(round(seconds / SECONDS_A_FRAME)):
            app.update(SECONDS_A_FRAME)
            yield app
        app.controls.key_up(key)


def trail_scene() -> App:
    beans = [Jellybean((0, 3 - index), color) for index, color in enumerate(Color)]
    app = start(Hedi((0, 4), Direction.WEST), *beans, Gold((1, 6), 42))
    app.screen.effects.pose.x -= 0.1
    app.screen.effects.pose.yaw = -math.pi / 2 + 0.04
    app.update(0.2)
    return app


def title_scene() -> App:
    app = App(KITS, Extras())
    app.go(Title(app))
    app.update(0.1)
    return app


def keep(name: str, still: Image.Image) -> None:
    still.save(IMAGES / f"{name}.jpg", quality=86, subsampling=0)


def animate(
    capture: Capture, name: str, scene: Iterator[App], stills: dict[int, str], quality: int
) -> None:
    """`stills` names the frames to keep as pictures. Scaling down smooths the others enough."""
    frames = []
    for number, app in enumerate(scene):
        frame = shoot(capture, app, Quality.MEDIUM)
        frames.append(frame.resize((640, 360), Image.Resampling.LANCZOS))
        if number in stills:
            keep(stills[number], shoot(capture, app))
    first, *rest = frames
    duration = [round(SECONDS_A_FRAME * 1000)] * len(rest) + [LAST_FRAME_MS]
    first.save(
        IMAGES / f"{name}.webp",
        save_all=True,
        append_images=rest,
        duration=duration,
        quality=quality,
        method=6,
        kmax=1,  # Whole frames: differences between dark ones leave blocks behind.
    )


def film_classic(capture: Capture) -> None:
    keep("title", shoot(capture, title_scene()))  # First, while there is no game to continue.
    keep("trail", shoot(capture, trail_scene()))
    animate(capture, "hunt", hunt_scene(), {39: "encounter"}, 72)


def film_descent(capture: Capture) -> None:
    animate(capture, "descent", descent_scenes.lamp_and_vault(SECONDS_A_FRAME), {}, 42)
    keep("descent-lift", shoot(capture, descent_scenes.lift_scene()))


if __name__ == "__main__":
    camera = Capture((1280, 720))
    for game, film in ("classic", film_classic), ("descent", film_descent):
        if game in sys.argv[1:] or not sys.argv[1:]:
            with tempfile.TemporaryDirectory() as home:
                os.environ["JAEGER_HOME"] = home  # Not the real settings and scores.
                film(camera)
