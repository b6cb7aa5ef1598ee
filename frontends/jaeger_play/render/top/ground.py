"""The floor and walls. A tile lies where four cells meet, so a few dozen make up any level."""

import functools
from collections.abc import Iterable
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageFilter, ImageStat

from jaeger_play.render.place import has_thin_walls
from jaeger_play.skin.picture import Ink, Picture
from jaeger_play.skin.skin import Scenery
from libjaeger import Cell, Direction, Labyrinth

Octets: TypeAlias = NDArray[np.uint8]
Flags: TypeAlias = NDArray[np.bool_]

OPEN, SOLID, VOID = range(3)
_RIM = 2  # Cells round the labyrinth: one for its outer wall, and one of void.


class Ground:
    """`grid` has walls and cells in turn. Rock that touches no floor is void, and is not drawn."""

    def __init__(self, labyrinth: Labyrinth, has_door: bool) -> None:
        floor = np.pad(labyrinth.floor, _RIM)
        self.grid = np.pad(labyrinth.to_walls(), 2 * _RIM, constant_values=True).astype(np.uint8)
        self.thin = has_thin_walls(labyrinth)
        built = floor | np.roll(floor, 1, 0) | np.roll(floor, -1, 0)
        built |= np.roll(built, 1, 1) | np.roll(built, -1, 1)
        if self.thin:  # Then the outer wall is thin too.
            built &= np.pad(np.ones_like(labyrinth.floor), _RIM)
        self.grid[1::2, 1::2][~built] = self.grid[[0, -1]] = self.grid[:, [0, -1]] = VOID
        if has_door:
            (row, col), way = labyrinth.entrance, labyrinth.door
            self.grid[2 * (row + _RIM) + 1 + way.drow, 2 * (col + _RIM) + 1 + way.dcol] = OPEN
        rows, cols = (np.flatnonzero(built.any(axis=axis))[[0, -1]] - _RIM for axis in (1, 0))
        edge = 0.2 if self.thin else 0
        # Of all that is built, in cells: from west to east, and from north to south.
        self.spans = [(int(first) - edge, int(last) + 1 + edge) for first, last in (cols, rows)]

    def part(
        self, rows: range, cols: range, false_walls: Iterable[tuple[Cell, Direction | None]]
    ) -> Octets:
        """Of the grid, with void beyond it. A false wall with no side fills its cell."""
        lines = (np.arange(2 * it.start, 2 * it.stop + 1) + 2 * _RIM for it in (rows, cols))
        part = self.grid.take(next(lines), 0, mode="clip").take(next(lines), 1, mode="clip")
        for cell, side in false_walls:
            y, x = 2 * rows.index(cell.row) + 1, 2 * cols.index(cell.col) + 1
            for way in [side] if side else Direction:
                part[y + way.drow, x + way.dcol] = SOLID
            part[y, x] = SOLID if side is None and not self.thin else part[y, x]
        return part


@functools.lru_cache(maxsize=8)
def backdrop(scenery: Scenery) -> Ink:
    """What lies round the level: the sky's colour, or else the floor's in the dark."""
    surface = scenery.sky or scenery.floor
    color = ImageStat.Stat(surface.frames[0]).mean if isinstance(surface, Picture) else surface
    red, green, blue = (round(part * (1 if scenery.sky else 0.3)) for part in color[:3])
    return red, green, blue


def tile(scenery: Scenery, pixels: int, thin: bool, around: bytes, odd: bool) -> Octets:
    """`around` is the three by three of the grid at its middle, and `odd` chequers a plain floor.

    A wall's south face is painted within the wall's own place, so it never hides anything.
    """
    grid = np.frombuffer(around, np.uint8).reshape(3, 3)
    cells = grid[::2, ::2].repeat(pixels, 0).repeat(pixels, 1)

    def dots(count: float) -> int:
        return max(1, round(count * pixels / 16))

    solid = cells == SOLID
    across = slice(pixels - dots(1.5), pixels + dots(1.5))
    down = slice(pixels - dots(3), pixels + dots(3))
    for side, place in (
        (grid[0], np.s_[: down.stop, across]),
        (grid[2], np.s_[down.start :, across]),
        (grid[:, 0], np.s_[down, : across.stop]),
        (grid[:, 2], np.s_[down, across.start :]),
    ):
        solid[place] |= side[1] == SOLID and OPEN in side[::2] and SOLID not in side[::2]
    tall, line = dots(3 if thin else 6), dots(0.5)
    top = solid & np.roll(solid, -tall, 0)
    depth = sum(np.roll(top, step, 0) for step in range(1, tall + 1)) / tall  # 0 at the foot.

    floor, wall = _surface(scenery.floor, pixels, odd), _surface(scenery.wall, pixels, None)
    color = np.where((cells == VOID)[..., None], backdrop(scenery), floor)
    cast = solid | np.roll(solid, (dots(1), dots(1.5)), (0, 1))
    cast |= np.roll(solid, (dots(2), dots(3)), (0, 1))
    shadow = 0.36 * _blurred(cast, dots(0.5)) + 0.3 * _blurred(solid, dots(1.5))
    light = np.where(solid, 0.42 + 0.22 * depth, 1 - shadow)
    light[top] = 1
    light[top & ~(np.roll(top, line, 0) & np.roll(top, line, 1))] = 1.28
    light[top & ~(np.roll(top, -line, 0) & np.roll(top, -line, 1))] = 1.14
    color = np.where(solid[..., None], wall, color) * light[..., None]
    middle = slice(pixels // 2, pixels // 2 + pixels)
    rgba = np.dstack([color.clip(0, 255), np.full(solid.shape, 255)])
    return rgba[None, middle, middle].astype(np.uint8)


@functools.lru_cache(maxsize=8)
def _surface(surface: Picture | Ink, pixels: int, odd: bool | None) -> NDArray[np.float64]:
    """Four cells of it. A colour becomes flagstones or, with no `odd`, courses of brick."""
    if isinstance(surface, Picture):
        one = np.asarray(surface.scaled(0, (pixels, pixels)), float)[..., :3]
        return np.tile(one, (2, 2, 1))
    y, x = np.mgrid[: 2 * pixels, : 2 * pixels] / pixels
    if odd is None:
        y, x = y % 1 * 3, (x + y % 1 * 3 // 1 / 4) % 1 * 2
        shade, joints = 0.97 + 0.03 * ((x // 1 + y // 1 * 2) % 3), (y % 1 / 3, x % 1 / 2)
    else:
        shade, joints = 1 + 0.07 * ((x // 1 + y // 1 + odd) % 2), (y % 1, x % 1)
    shade[np.minimum(*joints) < max(0.02, 0.99 / pixels)] = 0.88
    return np.asarray(shade[..., None] * surface)


def _blurred(mask: Flags, radius: float) -> NDArray[np.float64]:
    image = Image.fromarray(mask.astype(np.uint8) * 255)
    return np.asarray(image.filter(ImageFilter.GaussianBlur(radius)), np.float64) / 255
