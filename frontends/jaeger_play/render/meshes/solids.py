"""Small meshes from a few kinds of surface.

A solid is an array of triangles' vertices: position, normal, colour, gloss and glow.
A part with a negative colour is dyed as it is drawn, and one with a negative gloss is wood.
"""

from collections.abc import Sequence
from typing import TypeAlias

import numpy as np
from numpy.typing import ArrayLike

from jaeger_play.render.camera import Floats, pitched, placement

Rgb: TypeAlias = tuple[float, float, float]

LAYOUT = (3, 3, 3, 2)
UPRIGHT_GRAIN, LYING_GRAIN = -1.0, -2.0
METAL = 1.0
IRON = (0.07, 0.065, 0.06)
BRASS = (0.46, 0.25, 0.06)
BONE = (0.62, 0.56, 0.42)
OAK = (0.2, 0.1, 0.042)
BLACK = (0.004, 0.004, 0.004)


def dyed(shade: float = 1.0) -> Rgb:
    """That share of whatever colour the solid is given."""
    return -shade, -shade, -shade


def banded(shades: ArrayLike, color: Rgb) -> Floats:
    """A share of the colour for each row of a surface."""
    return np.multiply.outer(shades, color)[:, None].astype(np.float32)


def unit(vectors: ArrayLike) -> Floats:
    array = np.asarray(vectors, np.float32)
    return np.asarray(array / (np.linalg.norm(array, axis=-1, keepdims=True) + 1e-12), np.float32)


def triangles(grid: Floats) -> Floats:
    """A grid of vertices as a list of triangles."""
    a, b, c, d = grid[:-1, :-1], grid[:-1, 1:], grid[1:, 1:], grid[1:, :-1]
    return np.stack([a, b, c, a, c, d], axis=2).reshape(-1, grid.shape[-1]).astype(np.float32)


def surface(points: ArrayLike, color: ArrayLike, gloss: float = 0.0, glow: float = 0.0) -> Floats:
    """A smooth skin over a grid of points. Its front is where columns turn left into rows."""
    grid = np.asarray(points, np.float32)
    across = np.gradient(grid, axis=1)
    if np.abs(grid[:, 0] - grid[:, -1]).max() < 1e-5:  # A closed ring has no seam.
        across[:, 0] = across[:, -1] = grid[:, 1] - grid[:, -2]
    normals = unit(np.cross(across * 1e3, np.gradient(grid, axis=0) * 1e3))
    for end, inner in ((0, 1), (-1, -2)):  # A ring shrunk to a point has no direction of its own.
        if np.abs(across[end]).max() < 1e-6:
            normals[end] = unit(normals[inner, 1:].mean(axis=0))
    paint = np.broadcast_to(np.asarray(color, np.float32), grid.shape)
    finish = np.broadcast_to(np.array([gloss, glow], np.float32), (*grid.shape[:2], 2))
    return triangles(np.concatenate([grid, normals, paint, finish], axis=-1))


def lathed(profile: ArrayLike, sides: int = 14) -> Floats:
    """Points of (radius, height), from the bottom up, turned about the vertical."""
    radius, height = np.asarray(profile, np.float32).T[:, :, None]
    angle = np.linspace(0, 2 * np.pi, sides + 1)
    x, z = radius * np.cos(angle), -radius * np.sin(angle)
    return np.stack([x, np.broadcast_to(height, x.shape), z], axis=-1).astype(np.float32)


def ellipsoid(at: ArrayLike, radii: ArrayLike, sides: int = 12) -> Floats:
    angle = np.linspace(0, np.pi, sides * 2 // 3 + 1)
    ball = lathed(np.stack([np.sin(angle), -np.cos(angle)], axis=-1), sides)
    return ball * np.asarray(radii, np.float32) + np.asarray(at, np.float32)


def tube(knots: Sequence[Sequence[float]], sides: int = 8, smoothing: int = 2) -> Floats:
    """Points along a curve through (x, y, z, radius) knots, whose corners are cut round."""
    path = np.asarray(knots, np.float32)
    for _ in range(smoothing):
        cut = np.stack([path[:-1] * 3 + path[1:], path[:-1] + path[1:] * 3], axis=1) / 4
        path = np.concatenate([path[:1], cut.reshape(-1, 4), path[-1:]])
    angle = np.linspace(0, 2 * np.pi, sides + 1)[:, None]
    rings, out = [], unit([0.8, 0.13, 0.58])
    for knot, along in zip(path, unit(np.gradient(path[:, :3], axis=0)), strict=True):
        out = unit(out - along * (out @ along))  # Carried along, so that the tube does not twist.
        circle = np.cos(angle) * out + np.sin(angle) * _cross(along, out)
        rings.append(knot[:3] + knot[3] * circle)
    return np.array(rings, np.float32)


def _cross(one: Floats, other: Floats) -> Floats:
    """For a single pair, a tenth of the cost of numpy's."""
    (a, b, c), (x, y, z) = one.tolist(), other.tolist()
    return np.array([b * z - c * y, c * x - a * z, a * y - b * x], np.float32)


def moved(
    solid: Floats,
    at: Rgb = (0, 0, 0),
    yaw: float = 0.0,
    size: float = 1.0,
    roll: float = 0.0,
    pitch: float = 0.0,
) -> Floats:
    turn = (placement((0, 0, 0), yaw, 1.0, roll) @ pitched(pitch))[:3, :3]
    result = solid.copy()
    result[:, :3] = solid[:, :3] @ turn.T * size + at
    result[:, 3:6] = solid[:, 3:6] @ turn.T
    return result


def mirrored(solid: Floats) -> Floats:
    """Across x = 0."""
    result = solid[::-1].copy()
    result[:, [0, 3]] *= -1
    return result


def faceted(solid: Floats) -> Floats:
    """With flat faces and sharp edges."""
    a, b, c = solid[0::3, :3], solid[1::3, :3], solid[2::3, :3]
    result = solid.copy()
    result[:, 3:6] = unit(np.cross((b - a) * 1e3, (c - a) * 1e3)).repeat(3, axis=0)
    return result


def joined(*solids: Floats) -> Floats:
    return np.concatenate(solids)
