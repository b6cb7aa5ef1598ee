"""Makes docs/images/looks.jpg: the shapes that a Look can have. Needs OpenGL, no display.

python docs/scripts/looks.py
"""

import math
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from jaeger_play.gameplay.live_game import LiveGame
from jaeger_play.render.camera import Lens
from jaeger_play.render.context import open_hidden_window
from jaeger_play.render.quality import Detail
from jaeger_play.render.stage import Stage
from jaeger_play.skin.look import SHAPES, Look
from jaeger_play.skin.skin import Skin
from libjaeger import Direction, Game, Hedi, Labyrinth, Mod, Thing

TILE, ACROSS = 256, 5
SHOWN = [shape for shape in SHAPES if shape not in ("marker", "wall")]
CORRIDOR = Labyrinth([[2, 10, 10, 10, 10, 8]], (0, 0), Direction.WEST)
GLOWING = "key", "orb", "gem", "potion", "pad", "portal"
# How far off to stand, where it differs.
DISTANCES = {
    "gate": 1.5,
    "stairs": 1.2,
    "portal": 1.15,
    "flag": 1.1,
    "torch": 1.0,
    "flame": 1.05,
    "pad": 1.0,
    "crate": 1.2,
    "spikes": 1.2,
    "picture": 1.05,
    "creature": 0.9,
    "barrel": 0.9,
}


class Gates(Mod):
    name = "gates"

    def shuts(self, turn, cell, side):
        return bool(turn.at(cell.neighbor(side), "gate"))


def robot():
    """A sprite of twelve pixels by fourteen."""
    image = Image.new("RGBA", (12, 14))
    draw = ImageDraw.Draw(image)
    for box, color in [
        ((5, 0, 6, 1), "tomato"),
        ((2, 2, 9, 6), "lightsteelblue"),
        ((3, 3, 4, 4), "navy"),
        ((7, 3, 8, 4), "navy"),
        ((1, 7, 10, 8), "slategray"),
        ((3, 7, 8, 11), "steelblue"),
        ((5, 8, 6, 9), "gold"),
        ((3, 12, 4, 13), "slategray"),
        ((7, 12, 8, 13), "slategray"),
    ]:
        draw.rectangle(box, color)
    return image


def scene(shape):
    looks = {
        shape: Look(picture=robot())
        if shape == "picture"
        else Look(shape, glow=0.4 * (shape in GLOWING))
    }
    entities = [Hedi((0, 2), Direction.EAST), Thing((0, 3), shape)]
    stage = Stage(
        LiveGame(
            Game(CORRIDOR, seed=2, entities=entities, mods=[Gates()]),
            None,
            Skin(looks=looks),
        )
    )
    far, pose = DISTANCES.get(shape, 0.8), stage.effects.pose
    pose.x, pose.z = 3.5 - far, 0.6
    pose.yaw = pose.bearing(3.5, 0.5)
    pose.pitch = math.atan2(
        {"pad": 0.05, "crate": 0.2, "spikes": 0.15, "picture": 0.28, "chest": 0.17}.get(
            shape, 0.36 if far > 1 else 0.25
        )
        - 0.46,
        far,
    )
    stage.effects.settle(1.9)
    stage.effects.hand_shown = False
    return stage


def main():
    window = open_hidden_window()
    from jaeger_play.render.renderer import Renderer
    from jaeger_play.render.target import Target

    renderer, target = Renderer(), Target((2 * TILE,) * 2)
    sheet = Image.new("RGB", (ACROSS * TILE, math.ceil(len(SHOWN) / ACROSS) * TILE))
    for index, shape in enumerate(SHOWN):
        renderer.begin(scene(shape), Lens(68), Detail(1.0, False), target.size)
        renderer.show(target.id, target.size)
        tile = Image.fromarray(target.pixels()).reduce(2)
        words = (10, TILE - 8), shape, "white", ImageFont.load_default(21), "ld"
        ImageDraw.Draw(tile).text(*words, stroke_width=2, stroke_fill="black")
        sheet.paste(tile, (index % ACROSS * TILE, index // ACROSS * TILE))
    sheet.save(Path(__file__).parents[1] / "images" / "looks.jpg", quality=85)
    window.close()


if __name__ == "__main__":
    main()
