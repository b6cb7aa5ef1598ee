"""The stonework of one cell: a groin vault on four arches, each of them open or walled up.

A vertex is position, normal, tangent, texture place with material, tint, and the number of its
panel. The shader shifts each panel's texture by cell, so no two walls are laid alike.
"""

import functools
import math
from collections.abc import Callable

import attrs
import numpy as np
from numpy.typing import ArrayLike

from jaeger_play.gameplay.floor_plan import CellShape
from jaeger_play.gameplay.pose import yaw_of
from jaeger_play.render.camera import Floats, placement
from jaeger_play.render.meshes.solids import Rgb, triangles, unit
from jaeger_play.render.textures import CELLS_ACROSS, Material, uniform
from libjaeger import Direction, Rng

LAYOUT = (3, 3, 3, 3, 3, 1)
# From the cell's centre:
PIER = 0.345
WALL = 0.40
# Heights:
SPRING = 0.56
RISE = 0.31
# Panels that run on into the next cell, and so are laid by their place in the labyrinth:
_FLOOR, _ARCHWAY = -1, -2

ROUND = tuple(
    (math.cos(turn), SPRING + math.sin(turn) * RISE) for turn in np.linspace(0, math.pi / 2, 6)
)


@attrs.frozen(eq=False)
class Vaulting:
    """How a labyrinth is built.

    `curve` is the right half of an arch, from its foot to its crown, as shares of its half width
    and heights. `tints` has one colour for each Material. `trim` is added to each north side that
    has an arch. Walls are hollowed by as much as `rough`.
    """

    curve: tuple[tuple[float, float], ...] = ROUND
    rib: float = 0.085
    tints: tuple[Rgb, ...] = (
        (0.62, 0.58, 0.52),
        (0.5, 0.48, 0.46),
        (0.68, 0.63, 0.54),
        (0.3, 0.16, 0.08),
        (0.66, 0.66, 0.62),
    )
    ceiling: float = 1.25  # Of a hall,
    boards: Material = Material.WOOD  # and what it is made of.
    rough: float = 0.0
    trim: Callable[[CellShape], list[Floats]] = lambda shape: []

    def tinted(self, stonework: Floats) -> Floats:
        result = stonework.copy()
        result[:, 12:15] *= np.array(self.tints, np.float32)[stonework[:, 11].astype(int)]
        return result


def arch(
    curve: tuple[tuple[float, float], ...] = ROUND, inset: float = 0.0
) -> tuple[Floats, Floats]:
    """The x and y of an archway's outline, from the floor on the left to the floor on the right."""
    x, y = np.array([(1, 0), (1, 0.16), *curve], np.float32).T
    y = y - inset * np.clip((y - y[2]) / (y[-1] - y[2]), 0, 1)
    return np.concatenate([-x, x[-2::-1]]) * (PIER - inset), np.concatenate([y, y[-2::-1]])


def grid(*coordinates: ArrayLike) -> Floats:
    return np.stack(np.broadcast_arrays(*coordinates), axis=-1).astype(np.float32)


def panel(
    points: Floats,
    uv: Floats,
    normal: ArrayLike,
    tangent: ArrayLike,
    material: Material,
    shade: ArrayLike,
    number: int,
) -> Floats:
    tint = np.multiply.outer(shade, np.ones(3))
    parts = points, unit(normal), unit(tangent), uv / CELLS_ACROSS, [material], tint, [number]
    spread = [np.broadcast_to(it, (*points.shape[:2], np.shape(it)[-1])) for it in parts]
    return triangles(np.concatenate(spread, axis=-1))


def reveal(x: Floats, y: Floats, along: Floats, depth: float) -> Floats:
    """Dressed stone from an outline on the north side back to `depth`, facing to its right."""
    inward = grid(np.gradient(y), -np.gradient(x), 0)[::-1, None]
    x, y, z = x[::-1, None], y[::-1, None], np.array([-depth, -PIER])[None]
    low = np.clip(0.55 + y * 2.8, 0, 1)  # Dirt and shadow gather at the foot.
    shade = low * [0.55 if depth == WALL else 1, 1]
    points, uv = grid(x, y, z), grid(z, -along[::-1, None])
    return panel(points, uv, inward, (0, 0, 1), Material.ASHLAR, shade, _ARCHWAY)


def lengths(x: Floats, y: Floats) -> Floats:
    return np.concatenate([[0], np.cumsum(np.hypot(np.diff(x), np.diff(y)))]).astype(np.float32)


def _curve(vaulting: Vaulting) -> tuple[Floats, Floats, Floats, Floats]:
    """The arch without its legs: x, y, the length so far and the inward normal, as columns."""
    x, y = arch(vaulting.curve)
    inward = grid(np.gradient(y), -np.gradient(x), 0)
    return x[2:-2, None], y[2:-2, None], lengths(x, y)[2:-2, None], inward[2:-2, None]


@functools.cache  # Every shape of cell is made of the same few parts.
def north_arch(vaulting: Vaulting, is_open: bool, number: int) -> list[Floats]:
    """An archway, or an arch that is walled up."""
    x, y = arch(vaulting.curve)
    along = lengths(x, y)
    inside = reveal(x, y, along - along[-1] / 2, 0.5 if is_open else WALL)
    x, y, along, inward = _curve(vaulting)
    rib, shade = np.array([vaulting.rib, 0])[None], np.array([[0.7, 1.05]])
    points, uv = grid(x, y + rib, -PIER), grid(-rib, along)
    ring = panel(points, uv, (0, 0, 1), inward, Material.ASHLAR, shade, number)
    return [inside, ring] if is_open else [inside, ring, _north_wall(vaulting, number)]


@functools.cache
def _north_web(vaulting: Vaulting, number: int) -> Floats:
    x, y, along, inward = _curve(vaulting)
    z = np.concatenate([-np.abs(x), np.full_like(x, -PIER)], axis=1)
    uv, shade = grid(-z * 1.3, along * 1.3), np.array([[0.85, 0.45]])
    return panel(grid(x, y + vaulting.rib, z), uv, inward, (0, 0, -1), Material.WALL, shade, number)


def _north_wall(vaulting: Vaulting, number: int) -> Floats:
    (_, spring), *_, (_, crown) = vaulting.curve
    if vaulting.rough:
        x, y = np.linspace(-PIER, PIER, 6)[None], np.linspace(0, crown, 7)[:, None]
        hollow = np.pad(uniform(Rng(number), 5, 4), 1)
        points, shade = grid(x, y, -WALL - hollow * vaulting.rough), 0.5 + 0.7 * hollow
    else:
        x = np.array([-PIER, -PIER + 0.12, PIER - 0.12, PIER])[None]
        y = np.array([0, 0.15, spring, crown])[:, None]
        points, shade = grid(x, y, -WALL), np.outer([0.5, 1, 1, 0.5], [0.55, 1, 1, 0.55])
    normal = np.cross(np.gradient(points, axis=1), np.gradient(points, axis=0))
    return panel(points, grid(x, y), normal, (1, 0, 0), Material.WALL, shade, number)


def floor(shape: CellShape) -> Floats:
    """Flagstones, shaded along the walls and round the piers."""
    lines, shade = np.array([-0.5, -0.2, 0.2, 0.5]), np.ones((4, 4))
    for turns, side in enumerate(Direction):
        edge = np.rot90(shade, -turns)[3]  # A view of that side, from its left end.
        if side not in shape.open_sides:
            edge[:] = 0.25
        elif side not in shape.open_corners:
            edge[0] = 0.25
    if len(shape.open_corners) == 4:  # Most of a hall, so its triangles count.
        lines, shade = lines[::3], shade[::3, ::3]
    x, z = lines[None], -lines[:, None]
    return panel(grid(x, 0, z), grid(x, -z), (0, 1, 0), (1, 0, 0), Material.FLOOR, shade, _FLOOR)


def turned(stonework: Floats, side: Direction) -> Floats:
    """What was built on the north side, moved round to another."""
    turn = placement((0, 0, 0), yaw_of(side))[:3, :3].round()
    result = stonework.copy()
    result[:, :9] = (stonework[:, :9].reshape(-1, 3) @ turn.T).reshape(-1, 9)
    return result


def vault(vaulting: Vaulting, shape: CellShape) -> Floats:
    """A cell of a corridor."""
    trim = vaulting.trim(shape)
    sides = [
        turned(part, side)
        for side in Direction
        for part in (
            *north_arch(vaulting, side in shape.open_sides, side.value),
            _north_web(vaulting, side.value),
            *trim,
        )
    ]
    return vaulting.tinted(np.concatenate([*sides, floor(shape)]))


def door_leaf() -> Floats:
    """Planks, a little smaller than their arch, on the north side."""
    x, y = (line[2:-2][None] for line in arch(inset=0.009))
    y = np.concatenate([np.full_like(y, 0.01), y])
    points = grid(x, y, -WALL + 0.016)
    planks = panel(points, points[..., :2], (0, 0, 1), (1, 0, 0), Material.WOOD, 1.0, 0)
    return Vaulting().tinted(planks)


def carved(solid: Floats, pale: float = 1.0, *, on_wall: bool = True) -> Floats:
    """A solid on the north side, as if cut from stone."""
    position, normal, color = solid[:, :3], solid[:, 3:6], solid[:, 6:9]
    x, y, z = position.T
    tangent = unit(np.cross([0.01, 1, 0.02], normal))
    place = grid(x + z * 0.7, y - z * 0.7 if on_wall else y, Material.CARVING)
    # Light from the hand casts no shadows that he can see, so the hollows are painted dark.
    shade = 0.72 + 0.4 * normal[:, 1]
    if on_wall:
        shade *= np.clip(0.45 + (z + WALL) * 12, 0.3, 1)
    tint = color * shade[:, None] * pale
    panel = np.zeros((len(solid), 1), np.float32)
    return np.concatenate([position, normal, tangent, place, tint, panel], axis=1)
