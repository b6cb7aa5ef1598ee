"""The pictures of the marks, in SVG, on a cell that reaches from -10 to 10.

Each has an outline of its own, so that it reads in greyscale. They are polygons and circles
only, which `jaeger-gen` can also paint into a PNG.
"""

import math

from libjaeger.formats.marks import Mark
from libjaeger.grid import Direction

INK = "#1c1a22"
WHITE = "#ffffff"


def _polygon(fill: str, *points: tuple[float, float], stroke: str = INK) -> str:
    corners = " ".join(f"{x:.2f},{y:.2f}" for x, y in points)
    return f'<polygon points="{corners}" fill="{fill}" stroke="{stroke}"/>'


def _circle(fill: str, x: float, y: float, radius: float, stroke: str = INK) -> str:
    return f'<circle cx="{x}" cy="{y}" r="{radius}" fill="{fill}" stroke="{stroke}"/>'


def _polar(radius: float, degrees: float, down: float = 0) -> tuple[float, float]:
    """Clockwise from straight up, about a centre that is `down` below the cell's."""
    angle = math.radians(degrees)
    return radius * math.sin(angle), down - radius * math.cos(angle)


def _mirrored(*right: tuple[float, float]) -> list[tuple[float, float]]:
    return [*right, *((-x, y) for x, y in reversed(right))]


def arrow(way: Direction) -> str:
    outline = _mirrored((0, 8), (5.5, 0.5), (1.7, 0.5), (1.7, -7))
    return _polygon(
        INK,
        *((on * way.dcol + off * way.drow, on * way.drow + off * way.dcol) for off, on in outline),
    )


_STAR = [_polar(3.2 if corner % 2 else 7.6, 36 * corner, 0.6) for corner in range(10)]
_CAP = [_polar(6.6, degrees, 0.6) for degrees in range(-90, 91, 15)]
_CAT = _mirrored((1.8, -4.4), (5, -7.2), (5.6, -1), (5.6, 6.8), (3.7, 4.6), (1.9, 6.8), (0, 4.6))
_COAT = _mirrored((2, -1), (4.4, 1), (5, 6.8))

SYMBOLS = {
    Mark.GOAL: [_polygon("#c8281e", *_STAR)],
    Mark.HEDI: [_polygon("#6b4423", *_COAT), _circle("#f3d2b0", 0, -3.6, 3.1)],
    Mark.GHOULIE: [
        _polygon("#e9e4fb", *_CAT),
        _circle(INK, -2.3, -1.1, 1.1, "none"),
        _circle(INK, 2.3, -1.1, 1.1, "none"),
        _polygon(INK, *_mirrored((0.9, 1), (0, 2.1)), stroke="none"),
    ],
    Mark.MUSHROOM: [
        _polygon(WHITE, *_mirrored((1.7, 0), (2.3, 6.4))),
        _polygon("#157a6e", *_CAP),
        _circle(WHITE, -3.1, -1.6, 1, "none"),
        _circle(WHITE, 0, -3.6, 1.1, "none"),
        _circle(WHITE, 3.1, -1.6, 1, "none"),
    ],
    Mark.GOLD: [_circle("#f6c431", 0, 0, 5), _circle("#f6c431", 0, 0, 3, "#8a6410")],
    Mark.RED: [_circle("#d8342a", 0, 0, 3)],
    Mark.GREEN: [_polygon("#3fae49", *(_polar(4, degrees, 1) for degrees in (0, 120, 240)))],
    Mark.BLUE: [_polygon("#2457c5", *_mirrored((2.7, -2.7), (2.7, 2.7)))],
}
