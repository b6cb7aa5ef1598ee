"""All that is drawn over the stonework, as ellipses and triangles."""

from typing import NamedTuple, TypeAlias

import numpy as np

from libjaeger.batch.compiled.layout import Array
from libjaeger.batch.pixels.rays import EYE_HEIGHT

Ink: TypeAlias = tuple[int, int, int, int]  # Red, green, blue and opacity.
# Four numbers are an ellipse's centre and radii. Six are a triangle's corners, anticlockwise.
Stroke: TypeAlias = tuple[Ink, tuple[float, ...]]


class Sprite(NamedTuple):
    """Strokes in a cell's own measure, y up from the floor, standing `depth` into the cell."""

    depth: float
    strokes: list[Stroke]


BEAN_COLORS = (240, 48, 56), (64, 214, 72), (56, 120, 255)
GOLD_COLOR = 255, 204, 48
_WHITE = 255, 250, 236, 255


def _pile(rows: int) -> Sprite:
    strokes: list[Stroke] = []
    for row in range(rows):
        for coin in range(rows - row):
            x, y = 0.075 * (coin - (rows - row - 1) / 2), 0.035 + 0.042 * row
            strokes.append(((168, 112, 16, 255), (x, y - 0.006, 0.058, 0.04)))
            strokes.append(((*GOLD_COLOR, 255), (x, y + 0.004, 0.05, 0.031)))
    return Sprite(0.76, strokes)


def _bean(color: tuple[int, int, int], x: float, y: float, size: float) -> list[Stroke]:
    halves = [(x + side * 0.42 * size, y, 0.62 * size, 0.56 * size) for side in (-1, 1)]
    shine = x - 0.5 * size, y + 0.22 * size, 0.18 * size, 0.1 * size
    return [*(((*color, 255), half) for half in halves), (_WHITE, shine)]


def _ghoulie(fur: Ink, girth: float, eyes: float) -> Sprite:
    dark, pink = (18, 26, 72, 255), (236, 160, 220, 235)
    strokes: list[Stroke] = [(fur, (0, 0.33, girth, 0.15)), (fur, (0, 0.52, 0.145, 0.105))]
    strokes += (fur, (-0.08, 0.24, 0.07, 0.13, 0.08, 0.24)), (fur, (-girth - 0.03, 0.34, 0.02, 0.1))
    for x in -0.09, 0.09:
        strokes.append((fur, (x - 0.055, 0.57, x + 0.055, 0.57, 1.3 * x, 0.71)))
        strokes.append((pink, (x - 0.022, 0.6, x + 0.028, 0.6, 1.24 * x, 0.675)))
        strokes.append((dark, (0.65 * x, 0.535, 0.026, eyes)))
        strokes += ((_WHITE, (1.8 * x, y, 0.06, 0.003)) for y in (0.475, 0.5))
    strokes.append((pink, (-0.02, 0.5, 0, 0.475, 0.02, 0.5)))
    return Sprite(0.7, strokes)


_CAP = 70, 226, 200, 255
_MUSHROOM: list[Stroke] = [
    (_WHITE, (0.25, 0.055, 0.026, 0.06)),
    (_CAP, (0.25, 0.125, 0.08, 0.046)),
    *((_WHITE, (x, y, 0.012, 0.01)) for x, y in ((0.215, 0.125), (0.255, 0.148), (0.288, 0.12))),
]
# In the order that they are painted. Each has a place of its own, so that none hides another.
DAYLIGHT, PILE, BEAN, MUSHROOM, GHOULIE, SATED = 0, 1, 4, 7, 8, 9
IN_A_CELL = [
    # By the light on its floor Hedi knows the entrance, even with the door at his back.
    Sprite(0.62, [((255, 246, 200, 120), (0, 0, 0.3, 0.075))]),
    *map(_pile, (1, 2, 3)),
    *(Sprite(0.72, _bean(color, -0.24, 0.045, 0.085)) for color in BEAN_COLORS),
    Sprite(0.74, _MUSHROOM),
    _ghoulie((156, 196, 255, 205), 0.11, 0.032),
    _ghoulie((255, 176, 84, 190), 0.16, 0.007),
]
# For each place in a triple: a bean of each colour, and then the tick that marks it as thrown.
IN_A_TRIPLE = [
    Sprite(1, strokes)
    for x in (-0.3, 0, 0.3)
    for strokes in (
        *(
            [((8, 8, 16, 255), (x, 1.06, 0.15, 0.1)), *_bean(color, x, 1.06, 0.115)]
            for color in BEAN_COLORS
        ),
        [
            ((8, 8, 16, 170), (x, 1.06, 0.15, 0.1)),
            (_WHITE, (x - 0.1, 1.08, x - 0.02, 0.98, x, 1.04)),
            (_WHITE, (x - 0.05, 1.03, x - 0.02, 0.98, x + 0.11, 1.15)),
        ],
    )
]
_RAYS = 3  # Along each side of a pixel.


def painted(sprite: Sprite, cell: int, width: int, height: int, focal: float) -> Array:
    """Rows of a pixel's number, the light to add to it, and how much of 255 to keep of it."""
    scale = focal / (cell + sprite.depth)
    x = ((np.arange(width * _RAYS) + 0.5) / _RAYS - width / 2) / scale
    y = EYE_HEIGHT - ((np.arange(height * _RAYS) + 0.5) / _RAYS - height / 2) / scale
    rows, cols = _span(y, [*map(_heights, sprite.strokes)]), _span(x, [(-0.5, 0.5)])
    x, y = x[None, cols], y[rows, None]
    light = np.zeros((y.size, x.size, 4), np.float32)
    for (*color, opacity), shape in sprite.strokes:
        dimmed = np.array([*color, 0]) / (1 + 0.03 * cell) * opacity / 255
        light[_covers(shape, x, y)] = *dimmed[:3], opacity
    light = light.reshape(y.size // _RAYS, _RAYS, x.size // _RAYS, _RAYS, 4).mean(axis=(1, 3))
    row, col = light[..., 3].nonzero()
    ink = light[row, col].astype(np.int32)
    ink[:, 3] = 255 - ink[:, 3]
    numbers = (row + rows.start // _RAYS) * width + col + cols.start // _RAYS
    return np.column_stack([numbers, ink]).astype(np.int32)


def _heights(stroke: Stroke) -> tuple[float, ...]:
    shape = stroke[1]
    return (shape[1] - shape[3], shape[1] + shape[3]) if len(shape) == 4 else shape[1::2]


def _span(rays: Array, extents: list[tuple[float, ...]]) -> slice:
    """The rays of the pixels that lie within all those numbers."""
    inside = np.flatnonzero((rays >= min(map(min, extents))) & (rays <= max(map(max, extents))))
    if not inside.size:
        return slice(0, 0)
    return slice(inside[0] // _RAYS * _RAYS, (inside[-1] // _RAYS + 1) * _RAYS)


def _covers(shape: tuple[float, ...], x: Array, y: Array) -> Array:
    if len(shape) == 4:
        return ((x - shape[0]) / shape[2]) ** 2 + ((y - shape[1]) / shape[3]) ** 2 <= 1
    corners = np.reshape(shape, (3, 2))
    edges = zip(corners, np.roll(corners, -1, axis=0) - corners, strict=True)
    return np.asarray(np.all([dx * (y - b) >= dy * (x - a) for (a, b), (dx, dy) in edges], axis=0))
