"""The stonework of one cell: a groin vault on four arches, each of them open or walled up.

A vertex is position, normal, tangent, texture place with material, tint, and the number of its
panel. The shader shifts each panel's texture by cell, so no two walls are laid alike.
"""

import numpy as np
from numpy.typing import ArrayLike

from jaeger_play.gameplay.pose import yaw_of
from jaeger_play.render.camera import Floats, placement
from jaeger_play.render.meshes.solids import triangles, unit
from jaeger_play.render.textures import CELLS_ACROSS, Material
from libjaeger import Direction, Tile

LAYOUT = (3, 3, 3, 3, 3, 1)
# From the cell's centre:
PIER = 0.345
WALL = 0.40
# Heights:
SPRING = 0.56
RISE = 0.31
_RIB = 0.085
# Panels that run on into the next cell, and so are laid by their place in the labyrinth:
_FLOOR, _ARCHWAY = -1, -2

_TINTS = {
    Material.WALL: (0.62, 0.58, 0.52),
    Material.FLOOR: (0.5, 0.48, 0.46),
    Material.ASHLAR: (0.68, 0.63, 0.54),
    Material.CARVING: (0.66, 0.66, 0.62),
    Material.WOOD: (0.3, 0.16, 0.08),
}


def arch(inset: float = 0.0, steps: int = 10) -> tuple[Floats, Floats]:
    """The x and y of an archway's outline, from the floor on the left to the floor on the right."""
    angle = np.linspace(np.pi, 0, steps + 1)
    x = np.concatenate([[-1, -1], np.cos(angle), [1, 1]]) * (PIER - inset)
    y = np.concatenate([[0, 0.16], SPRING + np.sin(angle) * (RISE - inset), [0.16, 0]])
    return x.astype(np.float32), y.astype(np.float32)


def _grid(*coordinates: ArrayLike) -> Floats:
    return np.stack(np.broadcast_arrays(*coordinates), axis=-1).astype(np.float32)


def _panel(
    points: Floats,
    uv: Floats,
    normal: ArrayLike,
    tangent: ArrayLike,
    material: Material,
    shade: ArrayLike,
    number: int,
) -> Floats:
    shape = points.shape[:2]
    parts = [
        points,
        unit(normal),
        unit(tangent),
        uv / CELLS_ACROSS,
        [material],
        np.asarray(shade)[..., None] * _TINTS[material],
        [number],
    ]
    spread = [
        np.broadcast_to(part, (*shape, np.shape(part)[-1])) for part in map(np.asarray, parts)
    ]
    return triangles(np.concatenate(spread, axis=-1))


def _north_side(is_open: bool, number: int) -> list[Floats]:
    x, y = arch()
    along = np.concatenate([[0], np.cumsum(np.hypot(np.diff(x), np.diff(y)))])[:, None]
    inward = _grid(np.gradient(y), -np.gradient(x), 0)[:, None]
    x, y = x[:, None], y[:, None]
    low = np.clip(0.55 + y * 2.8, 0, 1)  # Dirt and shadow gather at the foot.

    z = np.array([-0.5 if is_open else -WALL, -PIER])[None]
    shade = low * [1 if is_open else 0.55, 1]
    points, uv = _grid(x, y, z), _grid(z, along[-1] / 2 - along)
    reveal = _panel(
        points[::-1], uv[::-1], inward[::-1], (0, 0, 1), Material.ASHLAR, shade[::-1], _ARCHWAY
    )
    x, y, along, inward = x[2:-2], y[2:-2], along[2:-2], inward[2:-2]
    rib = np.array([_RIB, 0])[None]
    ring = _panel(
        _grid(x, y + rib, -PIER),
        _grid(-rib, along),
        (0, 0, 1),
        inward,
        Material.ASHLAR,
        np.array([[0.7, 1.05]]),
        number,
    )
    z = np.concatenate([-np.abs(x), np.full_like(x, -PIER)], axis=1)
    web = _panel(
        _grid(x, y + _RIB, z),
        _grid(-z * 1.3, along * 1.3),
        inward,
        (0, 0, -1),
        Material.WALL,
        np.array([[0.85, 0.45]]),
        number,
    )
    return [reveal, ring, web] if is_open else [reveal, ring, web, _north_wall(number)]


def _north_wall(number: int) -> Floats:
    x = np.array([-PIER, -PIER + 0.12, PIER - 0.12, PIER])[None]
    y = np.array([0, 0.15, SPRING, SPRING + RISE])[:, None]
    shade = np.outer([0.5, 1, 1, 0.5], [0.55, 1, 1, 0.55])
    return _panel(
        _grid(x, y, -WALL), _grid(x, y), (0, 0, 1), (1, 0, 0), Material.WALL, shade, number
    )


def _floor(tile: Tile) -> Floats:
    lines = np.array([-0.5, -0.2, 0.2, 0.5])
    shade = np.ones((4, 4))
    shade[::3, ::3] = 0.25
    edges = {Direction.SOUTH: shade[0], Direction.NORTH: shade[3]}
    edges |= {Direction.WEST: shade[:, 0], Direction.EAST: shade[:, 3]}
    for side, edge in edges.items():
        if side not in tile.sides:
            edge[:] = 0.25
    x, z = lines[None], -lines[:, None]
    return _panel(_grid(x, 0, z), _grid(x, -z), (0, 1, 0), (1, 0, 0), Material.FLOOR, shade, _FLOOR)


def turned(stonework: Floats, side: Direction) -> Floats:
    """What was built on the north side, moved round to another."""
    turn = placement((0, 0, 0), yaw_of(side))[:3, :3].round()
    result = stonework.copy()
    result[:, :9] = (stonework[:, :9].reshape(-1, 3) @ turn.T).reshape(-1, 9)
    return result


def vault(tile: Tile) -> Floats:
    sides = [
        turned(part, side)
        for side in Direction
        for part in _north_side(side in tile.sides, side.value)
    ]
    return np.concatenate([*sides, _floor(tile)])


def door_leaf() -> Floats:
    """Planks, a little smaller than their arch, on the north side."""
    x, y = (line[2:-2][None] for line in arch(inset=0.009))
    y = np.concatenate([np.full_like(y, 0.01), y])
    points = _grid(x, y, -WALL + 0.016)
    return _panel(points, points[..., :2], (0, 0, 1), (1, 0, 0), Material.WOOD, 1.0, 0)


def carved(solid: Floats) -> Floats:
    """A solid on the north side, as if cut from stone."""
    position, normal, color = solid[:, :3], solid[:, 3:6], solid[:, 6:9]
    x, y, z = position.T
    tangent = unit(np.cross([0.01, 1, 0.02], normal))
    place = _grid(x + z * 0.7, y - z * 0.7, Material.CARVING)
    # Light from the hand casts no shadows that he can see, so the hollows are painted dark.
    shade = (0.72 + 0.4 * normal[:, 1]) * np.clip(0.45 + (z + WALL) * 12, 0.3, 1)
    tint = color * shade[:, None] * np.array(_TINTS[Material.CARVING], np.float32)
    panel = np.zeros((len(solid), 1), np.float32)
    return np.concatenate([position, normal, tangent, place, tint, panel], axis=1)
