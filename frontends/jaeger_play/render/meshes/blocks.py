"""The plain walls, floor and ceiling of one cell of a Scenery.

A vertex is position, normal, place in the picture, and how much of the sky and the sun reach it.
`wall` is the distance from the cell's centre to its walls.
"""

import numpy as np
from numpy.typing import ArrayLike

from jaeger_play.gameplay.floor_plan import CellShape
from jaeger_play.render.camera import Floats
from jaeger_play.render.meshes.solids import triangles
from jaeger_play.render.meshes.vaults import grid
from libjaeger import Direction

LAYOUT = (3, 3, 2, 2)
_LINES = np.array([-1, -0.8, -0.48, 0, 0.48, 0.8, 1])  # Closer where the shade changes faster.
_SHADOW = 0.27, 0.14  # How far east and north a wall casts it.


def _widened(lines: Floats) -> Floats:
    """By a hair, or the sky would glint through the joints."""
    return np.asarray(lines + 0.0004 * np.sign(lines - lines.mean()), np.float32)


def _openness(gap: ArrayLike) -> Floats:
    """At that distance from a corner."""
    return np.asarray(1 - 0.55 * np.clip(1 - np.divide(gap, 0.3), 0, 1) ** 2, np.float32)


def _wall(shape: CellShape, side: Direction, wall: float, outdoors: bool) -> list[Floats]:
    """The wall or, on an open side, the ends of the walls that meet at its corners."""
    ends = (-1, side.left, side), (1, side.right, side.right)
    if side in shape.open_sides:
        spans = [
            np.sort([end * wall, end * 0.5])
            for end, beside, corner in ends
            if wall < 0.5 and beside in shape.open_sides and corner not in shape.open_corners
        ]
    else:
        left, right = (0.5 if beside in shape.open_sides else wall for _, beside, _ in ends)
        spans = [_LINES * np.where(_LINES < 0, left, right)]
    faces, y = [], (_LINES[:, None] + 1) / 2
    for span in spans:
        x = _widened(span)[None]
        shade = _openness(y) * (0.9 + 0.16 * y if outdoors else _openness(1 - y))
        for end, beside, _ in ends:
            shade = shade * (1 if beside in shape.open_sides else _openness(wall - end * x))
        east, south = x * -side.drow + wall * side.dcol, x * side.dcol + wall * side.drow
        normal = -side.dcol, 0, -side.drow
        up = _widened(y)
        faces.append(triangles(grid(east, up, south, *normal, x + 0.5, 1 - y, shade, shade)))
    return faces


def _gaps(
    shape: CellShape, wall: float, x: Floats, z: Floats, cast: tuple[float, float]
) -> list[Floats]:
    """From points to each wall and post, as if that reached farther east and north by `cast`."""
    gaps = [np.ones_like(x * z)]
    out = {way: wall - x * way.dcol - z * way.drow for way in Direction}
    out[Direction.WEST] -= cast[0]
    out[Direction.SOUTH] -= cast[1]
    for side in Direction:
        if side not in shape.open_sides:
            gaps.append(out[side].clip(0) * gaps[0])
        elif side.left in shape.open_sides and side not in shape.open_corners:
            gaps.append(np.hypot(out[side].clip(0), out[side.left].clip(0)))
    return gaps


def block(surface: str, shape: CellShape, wall: float, outdoors: bool, lit: bool) -> Floats:
    """One that is `lit` by small lights has vertices enough to show them."""
    if surface == "wall":
        faces = [face for side in Direction for face in _wall(shape, side, wall, outdoors)]
        return np.concatenate([np.empty((0, sum(LAYOUT)), np.float32), *faces])
    lines = np.concatenate([[-0.5], _LINES[1:-1] * wall, [0.5]]).astype(np.float32)
    lines = lines[::6] if len(shape.open_corners) == 4 and not lit else lines
    up = 1 if surface == "floor" else -1
    x, z = lines[None], -up * lines[:, None]
    sun = shade = np.prod([_openness(gap) for gap in _gaps(shape, wall, x, z, (0, 0))], axis=0)
    if outdoors:
        sun = shade * np.clip(np.min(_gaps(shape, wall, x, z, _SHADOW), axis=0) / 0.16, 0, 1)
    at = _widened(x), float(up < 0), _widened(z)
    return triangles(grid(*at, 0, up, 0, x + 0.5, 0.5 + up * z, shade, sun))
