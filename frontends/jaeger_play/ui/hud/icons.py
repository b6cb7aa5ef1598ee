"""The HUD's small pictures. Each is painted large on a square of 100 units, then scaled."""

import contextlib
import functools
import math
from collections.abc import Iterable, Iterator

from PIL import Image, ImageDraw

from jaeger_play.render.bean_styles import BEAN_COLORS, mark_outline
from jaeger_play.ui.hud.style import BAD, GOOD, NIGHT, Ink
from libjaeger import Color, MushroomKind

_UNIT = 4
_WHITE = (255, 255, 255)


class Icon:
    def __init__(self) -> None:
        self._image = Image.new("RGBA", (100 * _UNIT,) * 2)
        self._draw = ImageDraw.Draw(self._image)

    def shape(self, points: Iterable[tuple[float, float]], ink: Ink) -> None:
        self._draw.polygon([(x * _UNIT, y * _UNIT) for x, y in points], ink)

    def disc(self, x: float, y: float, radius: float, ink: Ink) -> None:
        self._draw.ellipse(
            [at * _UNIT for at in (x - radius, y - radius, x + radius, y + radius)], ink
        )

    def line(self, points: Iterable[tuple[float, float]], width: float, ink: Ink) -> None:
        """With round ends and joints."""
        path = list(points)
        self._draw.line([(x * _UNIT, y * _UNIT) for x, y in path], ink, round(width * _UNIT))
        for x, y in path:
            self.disc(x, y, width / 2, ink)

    def oval(self, x: float, y: float, wide: float, tall: float, ink: Ink) -> None:
        self._draw.ellipse([at * _UNIT for at in (x - wide, y - tall, x + wide, y + tall)], ink)

    @contextlib.contextmanager
    def within_itself(self) -> Iterator[None]:
        """What is painted meanwhile stays inside what was painted before."""
        outline = self._image.getchannel("A")
        yield
        self._image.putalpha(outline)

    def scaled(self, pixels: int) -> Image.Image:
        return self._image.resize((pixels, pixels), Image.Resampling.LANCZOS)


def arc(x: float, y: float, radius: float, start: float, end: float) -> list[tuple[float, float]]:
    angles = [math.radians(start + (end - start) * step / 40) for step in range(41)]
    return [(x + radius * math.cos(angle), y + radius * math.sin(angle)) for angle in angles]


def shaded(ink: Ink, by: float) -> Ink:
    red, green, blue = (min(255, round(part * by + 255 * max(0, by - 1) * 0.6)) for part in ink)
    return red, green, blue


def bean(color: Color, pixels: int) -> Image.Image:
    icon, ink = Icon(), BEAN_COLORS[color]
    icon.line(arc(50, 14, 40, 56, 124), 53, shaded(ink, 0.55))
    icon.line(arc(50, 12, 40, 56, 124), 46, ink)
    icon.line(arc(27, 45, 15, 170, 255), 4.5, shaded(ink, 1.9))
    for size, paint in ((17, shaded(ink, 0.4)), (13, _WHITE)):
        drop = 3 if color is Color.GREEN else 0  # A triangle's middle is below half its height.
        icon.shape([(50 + x * size, 53 + drop - y * size) for x, y in mark_outline(color)], paint)
    return icon.scaled(pixels)


def coin(pixels: int) -> Image.Image:
    """With a cat's likeness struck on it."""
    icon, dark = Icon(), (176, 112, 20)
    for radius, ink in ((47, dark), (43, (255, 214, 96)), (36, dark), (33, (244, 186, 58))):
        icon.disc(50, 50, radius, ink)
    icon.disc(50, 55, 18, dark)
    for side in (-1, 1):
        icon.shape([(50 + side * 18, 53), (50 + side * 18, 28), (50, 42)], dark)
        icon.disc(50 + side * 7.5, 53, 3.2, (255, 224, 120))
    return icon.scaled(pixels)


def mushroom(kind: MushroomKind, pixels: int) -> Image.Image:
    """In the hand: a good one is round and bears a cross, a bad one pointed and crossed out."""
    icon = Icon()
    icon.line([(50, 55), (50, 84)], 22, (232, 226, 205))
    if kind is MushroomKind.GOOD:
        icon.shape(arc(50, 58, 45, 180, 360), GOOD)
        strokes = [(38, 37), (62, 37)], [(50, 25), (50, 49)]
    else:
        icon.shape(
            [(50, 2), (96, 66), (73, 57), (61, 67), (50, 58), (39, 67), (27, 57), (4, 66)], BAD
        )
        strokes = [(41, 31), (59, 49)], [(59, 31), (41, 49)]
    for stroke in strokes:
        icon.line(stroke, 7, NIGHT)
    return icon.scaled(pixels)


@functools.lru_cache(maxsize=32)  # It is asked for again at each angle.
def waves(ink: Ink, count: int, pixels: int) -> Image.Image:
    """An arrowhead that points up, with that many ripples coming down from it."""
    icon = Icon()
    icon.shape([(50, 4), (68, 32), (50, 25), (32, 32)], ink)
    for ripple in range(count):
        icon.line(arc(50, 14, 32 + 17 * ripple, 52, 128), 6, ink)
    return icon.scaled(pixels)


def tick(pixels: int) -> Image.Image:
    icon = Icon()
    for width, ink in ((26, NIGHT), (15, _WHITE)):
        icon.line([(18, 54), (40, 76), (82, 26)], width, ink)
    return icon.scaled(pixels)
