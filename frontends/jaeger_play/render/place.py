"""`Place`: the pictures and the light that a game's own `Scenery` is drawn with."""

import functools
import math

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from jaeger_play.render.cards import card
from jaeger_play.render.meshes.solids import Rgb
from jaeger_play.render.model import Model, model
from jaeger_play.render.sky import painted_sky
from jaeger_play.skin.picture import Ink, Picture
from jaeger_play.skin.skin import Scenery
from libjaeger import Labyrinth

SIGHT = 14  # Cells. The haze is solid a little nearer.
_HALF_A_WALL = 0.0625
_TILE_PIXELS, _SKY_PIXELS = 512, 2048


class Place:
    """`haze` and `zenith` are as on the screen, from 0 to 1. `ambient` and `sun` are light."""

    def __init__(self, scenery: Scenery) -> None:
        self.light, self.flashlight = scenery.light, scenery.flashlight
        given = {"wall": scenery.wall, "floor": scenery.floor, "ceiling": scenery.ceiling}
        self._pictures = {
            name: it if isinstance(it, Picture) else _tile(it) for name, it in given.items() if it
        }
        self.surfaces = tuple(self._pictures)
        self.is_pixel_art = isinstance(scenery.wall, Picture) and max(scenery.wall.size) <= 128
        self.outdoors = scenery.ceiling is None
        ambient, sun = np.array([0.74, 0.74, 0.76]), np.array([0.5, 0.5, 0.48])
        if self.outdoors:
            sky = scenery.sky
            sky = sky if isinstance(sky, Picture) else painted_sky(sky, self.light)
            self._pictures["sky"], rows = sky, _colors(sky).mean(axis=1)
            zenith, haze = rows[0], rows[-1 - len(rows) // 16 :].mean(axis=0)
            self.sky_fit = _fit(*sky.size)
            night = (1 - self.light) * np.array([-0.12, 0, 0.2])
            ambient, sun = np.add((0.42, 0.47, 0.58), night), np.add((0.9, 0.8, 0.6), night)
        else:
            zenith = haze = _colors(self._pictures["wall"]).mean(axis=(0, 1)) * self.light**2 * 0.4
        self.haze, self.zenith = _rgb(haze), _rgb(zenith)
        self.ambient, self.sun = (_rgb(it * self.light**2) for it in (ambient, sun))

    def picture(self, name: str, now: float, fine: bool = True) -> tuple[Model, bool]:
        """Of one of its `surfaces`, or of the "sky"; and whether to enlarge it with no blending.

        That keeps pixel art sharp, and is quickest. But fine filtering blends on some drivers
        whatever they are told, so for that it is blown up into blocks beforehand.
        """
        picture = self._pictures[name]
        wide = _SKY_PIXELS // min(len(picture.frames), 2) if name == "sky" else _TILE_PIXELS
        times = max(1, wide // max(picture.size))
        texels = model(_texels, picture, picture.frame_at(now), times if fine else 1)
        return texels, times > 1 and not fine


def _fit(width: int, height: int) -> tuple[int, float]:
    """How often a sky goes into a turn, and how high it then reaches, in radians."""
    copies = next((count for count in (1, 2, 4, 8) if count * width >= 3 * height), 16)
    # It keeps its proportions, if it then shows over the walls and ends short of overhead.
    return copies, min(max(math.tau / copies * height / width, 0.8), math.pi / 2)


def _rgb(color: NDArray[np.float64]) -> Rgb:
    red, green, blue = color.tolist()
    return red, green, blue


def _colors(picture: Picture) -> NDArray[np.float64]:
    return card(picture.frames[0].resize((32, 32), Image.Resampling.BOX))[0, ..., :3] / 255


def _texels(picture: Picture, frame: int, times: int) -> NDArray[np.uint8]:
    return card(picture.frames[frame]).repeat(times, axis=1).repeat(times, axis=2)


def _tile(ink: Ink) -> Picture:
    """With a faint seam, or a step along a plain wall could not be seen."""
    edge = np.ones(128)
    edge[[0, -1]] = 0.88
    shade = np.minimum.outer(edge, edge)[..., None]
    return Picture((Image.fromarray((shade * ink).astype(np.uint8)).convert("RGBA"),))


place_of = functools.lru_cache(maxsize=16)(Place)


@functools.lru_cache(maxsize=4)
def has_thin_walls(labyrinth: Labyrinth) -> bool:
    """If not, all its walls are whole squares of rock."""
    floor, tiles = labyrinth.floor, labyrinth.tiles
    north, west = tiles[1:] & 1 == 0, tiles[:, 1:] & 8 == 0
    across, down = floor[1:] & floor[:-1] & north, floor[:, 1:] & floor[:, :-1] & west
    return bool(across.any() or down.any())


def wall_distance(labyrinth: Labyrinth) -> float:
    """From a cell's centre."""
    return 0.5 - _HALF_A_WALL if has_thin_walls(labyrinth) else 0.5
