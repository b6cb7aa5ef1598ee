"""The pictures of the marks, on a cell that reaches from -10 to 10.

Each has an outline of its own, so that it reads in greyscale.
"""

import colorsys
import functools
import math
from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from libjaeger.formats.marks import Mark
from libjaeger.grid import Direction

INK = "#1c1a22"
WHITE = "#ffffff"
PEN = 0.8


class Polygon(NamedTuple):
    fill: str
    points: tuple[tuple[float, float], ...]
    stroke: str | None


class Circle(NamedTuple):
    fill: str
    x: float
    y: float
    radius: float
    stroke: str | None = INK


class Label(NamedTuple):
    """Words in ink that stand on y, and begin at x or are centred on it."""

    text: str
    x: float
    y: float
    size: float
    centred: bool = False

    @property
    def in_latin(self) -> str:
        """The text, with escapes for the letters that the font of PNG and PDF lacks."""
        return self.text.encode("latin-1", "backslashreplace").decode("latin-1")


Symbol: TypeAlias = Sequence[Polygon | Circle | Label]


def _polygon(fill: str, *points: tuple[float, float], stroke: str | None = INK) -> Polygon:
    return Polygon(fill, tuple((round(x, 2), round(y, 2)) for x, y in points), stroke)


def _polar(radius: float, degrees: float, down: float = 0) -> tuple[float, float]:
    """Clockwise from straight up, about a centre that is `down` below the cell's."""
    angle = math.radians(degrees)
    return radius * math.sin(angle), down - radius * math.cos(angle)


def _mirrored(*right: tuple[float, float]) -> list[tuple[float, float]]:
    return [*right, *((-x, y) for x, y in reversed(right))]


def _bar(left: float, top: float, right: float, bottom: float) -> Polygon:
    return _polygon(WHITE, (left, top), (right, top), (right, bottom), (left, bottom), stroke=None)


def _pointing(way: Direction, fill: str, *right: tuple[float, float]) -> Polygon:
    """From half of an outline, whose points are so far off the axis and so far along it."""
    points = _mirrored(*right)
    return _polygon(
        fill,
        *((on * way.dcol + off * way.drow, on * way.drow + off * way.dcol) for off, on in points),
    )


def arrow(way: Direction) -> Polygon:
    return _pointing(way, INK, (0, 8), (5.5, 0.5), (1.7, 0.5), (1.7, -7))


@functools.cache
def hedi(facing: Direction) -> Symbol:
    """From above: his head, and a coat that points the way that he faces."""
    coat = _pointing(facing, "#e2601a", (0, 8.4), (7, -6.6), (0, -4))
    return [coat, Circle("#f9e0c4", -0.6 * facing.dcol, -0.6 * facing.drow, 2.7)]


@functools.lru_cache(maxsize=256)
def badge(letter: str, number: int) -> Symbol:
    """A Thing's: the letter that it has in text, in the colour and outline that a number picks."""
    rest, hue = divmod(number, 360)
    rest, shade = divmod(rest, len(_BADGE_SHADES))
    outline = _BADGE_OUTLINES[rest % len(_BADGE_OUTLINES)]
    rgb = colorsys.hls_to_rgb(hue / 360, _BADGE_SHADES[shade], 0.8)
    color = "#" + bytes(round(255 * part) for part in rgb).hex()
    low = 1.7 if letter in "jpqy" else 2.5 if letter in "acensuwxz" else 3.3
    return [_polygon(color, *outline), Label(letter, 0, low, 9, centred=True)]


_BADGE_SHADES = 0.68, 0.78, 0.88  # Light enough for a letter in ink.
_BADGE_OUTLINES = [
    [_polar(radius, first + 360 * corner / corners) for corner in range(corners)]
    for corners, radius, first in ((4, 8.6, 45), (6, 7.4, 0), (4, 8.2, 0), (8, 7.2, 22.5))
]
_STAR = [_polar(3.2 if corner % 2 else 7.6, 36 * corner, 0.6) for corner in range(10)]
_CAP = [_polar(6.6, degrees, 0.6) for degrees in range(-90, 91, 15)]
_CAT = _mirrored((1.8, -4.4), (5, -7.2), (5.6, -1), (5.6, 6.8), (3.7, 4.6), (1.9, 6.8), (0, 4.6))

SYMBOLS: dict[Mark, list[Polygon | Circle]] = {
    # A hatch: a round shaft, with a ladder in it.
    Mark.START: [
        Circle(INK, 0, 0, 7.2),
        *(_bar(x - 0.6, -5.4, x + 0.6, 5.4) for x in (-2.6, 2.6)),
        *(_bar(-2.6, y - 0.55, 2.6, y + 0.55) for y in (-3, 0, 3)),
    ],
    Mark.GOAL: [_polygon("#c8281e", *_STAR)],
    Mark.GHOULIE: [
        _polygon("#e9e4fb", *_CAT),
        Circle(INK, -2.3, -1.1, 1.1, None),
        Circle(INK, 2.3, -1.1, 1.1, None),
        _polygon(INK, *_mirrored((0.9, 1), (0, 2.1)), stroke=None),
    ],
    Mark.MUSHROOM: [
        _polygon(WHITE, *_mirrored((1.7, 0), (2.3, 6.4))),
        _polygon("#157a6e", *_CAP),
        Circle(WHITE, -3.1, -1.6, 1, None),
        Circle(WHITE, 0, -3.6, 1.1, None),
        Circle(WHITE, 3.1, -1.6, 1, None),
    ],
    Mark.GOLD: [Circle("#f6c431", 0, 0, 5), Circle("#f6c431", 0, 0, 3, "#8a6410")],
    Mark.RED: [Circle("#d8342a", 0, 0, 3)],
    Mark.GREEN: [_polygon("#3fae49", *(_polar(4, degrees, 1) for degrees in (0, 120, 240)))],
    Mark.BLUE: [_polygon("#2457c5", *_mirrored((2.7, -2.7), (2.7, 2.7)))],
}
