"""The ray caster. A cell is 1 long; x runs to the right, y up, and z ahead from Hedi's back."""

import math

import numpy as np

from libjaeger.batch.compiled.jit import inner, kernel
from libjaeger.batch.compiled.layout import Array

# What a side of a cell, or the corridor's end, may be. Beyond an opening it is dark.
WALL, OPENING, DOOR = 0, 1, 2
LEFT, MIDDLE, RIGHT = 0, 1, 2
EYE_HEIGHT = 0.42
_HALF_WIDTH, _HEIGHT = 0.42, 0.98
# Between two cells stands an arch on piers.
_PIER, _SPRING, _RISE, _THICKNESS = 0.395, 0.58, 0.34, 0.07
_FLOOR, _MASONRY, _ASHLAR, _WOOD = 0, 1, 2, 3
_TINTS = np.array([(0.6, 0.52, 0.44), (0.74, 0.66, 0.53), (0.84, 0.75, 0.59), (0.74, 0.36, 0.13)])
_BLOCKS = np.array([(0.28, 0.25), (0.27, 0.14), (0.5, 0.19), (0.117, 2.0)])
_RAY_HEIGHTS = np.array([0.375, 0.875, 0.125, 0.625])  # Staggered, to smooth level edges too.
_DUSK = np.array([0.13, 0.19, 0.29])  # The light that there is outside the beam.


def focal_length(width: int, height: int) -> float:
    """In pixels. The view is wide enough to take in the floor and sides of Hedi's own cell."""
    return min(width, height) / 1.8


@kernel
def cast(
    edition: Array, picture: Array, parts: Array, focal: float, cells: int, sides: int, end: int
) -> None:
    """Draw a corridor of so many cells, whose sides are all alike, with four rays to a pixel.

    `parts` gets, for each pixel, 3 times the cell that it shows, plus LEFT, MIDDLE or RIGHT.
    """
    height, width = parts.shape
    for row in range(height):
        for col in range(width):
            red = green = blue = 0.0
            farthest, side = 0, -1
            for ray in range(4):
                across = (col + 0.125 + ray / 4 - width / 2) / focal
                up = (height / 2 - row - _RAY_HEIGHTS[ray]) / focal
                part, z, material, shade = _trace(across, up, cells, sides, end)
                farthest, side = max(farthest, part), side if part % 3 == MIDDLE else part
                beam = (0.36 + 0.9 * math.exp(-1.8 * (across**2 + up**2))) / (1 + 0.12 * z * z)
                dusk = 1 / (1 + 0.4 * z)
                red += shade * _TINTS[material, 0] * (beam + dusk * _DUSK[0])
                green += shade * _TINTS[material, 1] * (0.96 * beam + dusk * _DUSK[1])
                blue += shade * _TINTS[material, 2] * (0.88 * beam + dusk * _DUSK[2])
            # A far cell's side is a sliver, and gets any pixel that it touches.
            parts[row, col] = farthest if side < 0 else side
            for channel, light in enumerate((red, green, blue)):
                picture[row, col, channel] = min(light * 255 / 4, 255.0)


@inner
def _trace(
    across: float, up: float, cells: int, sides: int, end: int
) -> tuple[int, float, int, float]:
    """What a ray meets: which part of the corridor, how far on, of what, and how bright."""
    to_side = _HALF_WIDTH / max(abs(across), 1e-9)
    to_level = (_HEIGHT - EYE_HEIGHT if up > 0 else EYE_HEIGHT) / max(abs(up), 1e-9)
    reach = min(to_side, to_level)
    cell, z = 0, 1 - _THICKNESS
    while z < reach:
        x, y, part = across * z, EYE_HEIGHT + up * z, 3 * cell + MIDDLE
        last, through = cell == cells - 1, _in_arch(x, y)
        if not through:
            return part, z, _ASHLAR, _texture(_ASHLAR, x + 0.25, y)
        if last:  # Its part is the next cell's, since that is what takes its place.
            material, shade = _filling(end, x, y)
            return part + 3, z, material, shade
        beyond = z + 2 * _THICKNESS
        if to_level > beyond and not _in_arch(across * beyond, EYE_HEIGHT + up * beyond):
            return part + 3, z + _THICKNESS, _ASHLAR, 0.6 * _texture(_ASHLAR, 0.25, y)
        cell, z = cell + 1, z + 1
    x, y = across * reach, EYE_HEIGHT + up * reach
    if to_level < to_side:
        material, light = (_MASONRY, 0.45) if up > 0 else (_FLOOR, 0.9)
        return 3 * cell + MIDDLE, reach, material, light * _texture(material, x, reach)
    along = reach - cell - 0.5
    if sides == OPENING and _in_arch(along, y):  # The floor runs on a little way, into the dark.
        fading = max(1 - (abs(across) * to_level - _HALF_WIDTH) / 0.3, 0.0) if up < 0 else 0.0
        shade = 0.9 * fading * _texture(_FLOOR, across * to_level, to_level)
        return 3 * cell + (LEFT if across < 0 else RIGHT), to_level, _FLOOR, shade
    material, shade = _filling(sides if _in_arch(along, y) else WALL, along, y)
    return 3 * cell + (LEFT if across < 0 else RIGHT), reach, material, 0.8 * shade


@inner
def _in_arch(x: float, y: float) -> bool:
    return (x / _PIER) ** 2 + (max(y - _SPRING, 0.0) / _RISE) ** 2 < 1


@inner
def _filling(kind: int, x: float, y: float) -> tuple[int, float]:
    """What stands in an archway."""
    if kind == DOOR:
        iron = abs(y - 0.2) < 0.025 or abs(y - 0.62) < 0.025 or math.hypot(x - 0.2, y - 0.41) < 0.04
        return _WOOD, 0.3 if iron else 1.15 * _texture(_WOOD, x, y + 0.5)
    return _MASONRY, 0.0 if kind == OPENING else _texture(_MASONRY, x, y)


@inner
def _texture(material: int, u: float, v: float) -> float:
    """The brightness of courses of blocks, each of its own shade, with mortar between them."""
    long, tall = _BLOCKS[material, 0], _BLOCKS[material, 1]
    course = math.floor(v / tall)
    u = u / long + 0.5 * (course & 1)
    block = math.floor(u)
    edge = min(min(u - block, 1 + block - u) * long, min(v % tall, tall - v % tall))
    grain = _noise(math.floor(u * long * 70), math.floor(v * 70))
    return min(0.4 + edge * 50, 1.0) * (0.7 + 0.24 * _noise(block, course) + 0.1 * grain)


@inner
def _noise(one: int, other: int) -> float:
    mixed = (one * 7919 + other * 104729 + 12345) * 2654435761 & 0xFFFFFFF
    return ((mixed ^ mixed >> 13) * 1274126177 >> 16 & 255) / 255
