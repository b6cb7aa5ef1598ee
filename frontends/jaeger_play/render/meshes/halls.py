"""The stonework of one cell of a hall: arches and pilasters under a high, beamed ceiling."""

import functools

import numpy as np
from numpy.typing import ArrayLike

from jaeger_play.gameplay.floor_plan import CellShape
from jaeger_play.render.camera import Floats
from jaeger_play.render.meshes.solids import unit
from jaeger_play.render.meshes.vaults import (
    PIER,
    Vaulting,
    arch,
    floor,
    grid,
    north_arch,
    panel,
    reveal,
    turned,
)
from jaeger_play.render.textures import Material
from libjaeger import Direction

BEAM_DEPTH = 0.11
_HALF_BEAM = 0.06
# The flashlight meets the ceiling at a slant, so the timber is paler than the door's.
_TIMBER = 2.3


def _face(
    corner: ArrayLike, right: ArrayLike, up: ArrayLike, material: Material, shade: float
) -> Floats:
    """A rectangle. Wood's grain runs along its longer edge."""
    start, across, along = (np.array(vector, float) for vector in (corner, right, up))
    if across @ across > along @ along:
        start, across, along = start + across, along, -across
    points = np.array([[start, start + across], [start + along, start + along + across]], "f4")
    uv = grid(points @ unit(across), points @ unit(along))
    return panel(points, uv, np.cross(unit(across), unit(along)), across, material, shade, 0)


@functools.cache
def _block(
    west: float, east: float, south: float, low: float, high: float, material: Material
) -> list[Floats]:
    """From the north edge of the cell: its underside and front and, if it ends short, its end."""
    width, depth, up = (east - west, 0, 0), south + 0.5, (0, high - low, 0)
    shade = _TIMBER if material is Material.WOOD else 0.8
    faces = [
        _face((west, low, -0.5), width, (0, 0, depth), material, shade),
        _face((west, low, south), width, up, material, shade * 0.8),
    ]
    if material is not Material.WOOD:
        faces.append(_face((east, low, south), (0, 0, -depth), up, material, shade * 0.8))
    return faces


@functools.cache
def _pilaster(end: int, ceiling: float) -> Floats:
    """The face of the pier at the left (-1) or right (1) end of a wide north side."""
    y = np.array([0, 0.16, ceiling], np.float32)[::-end]
    return reveal(np.full_like(y, end * PIER), y, end * (1 - y), 0.5)


@functools.cache
def _spandrel(vaulting: Vaulting, number: int) -> Floats:
    """The wall above an arch."""
    x, y = (line[2:-2][None] for line in arch(vaulting.curve))
    y = np.concatenate([y + vaulting.rib, np.full_like(y, vaulting.ceiling)])
    shade = np.array([[1.0], [0.7]])
    return panel(grid(x, y, -PIER), grid(x, y), (0, 0, 1), (1, 0, 0), Material.WALL, shade, number)


def _north_side(vaulting: Vaulting, shape: CellShape, side: Direction) -> list[Floats]:
    parts: list[Floats] = []
    ceiling, beams, timber = vaulting.ceiling, vaulting.ceiling - BEAM_DEPTH, vaulting.boards
    piers = [end for end, at in ((-1, side), (1, side.right)) if at not in shape.open_corners]
    if side in shape.wide_sides:
        parts += [_pilaster(end, ceiling) for end in piers]
        # Those that run one way hang lower, and carry the others.
        low = beams + 0.03 * abs(side.dcol)
        parts += _block(-0.5, 0.5, _HALF_BEAM - 0.5, low, ceiling, timber)
    else:
        parts += north_arch(vaulting, side in shape.open_sides, side.value)
        parts.append(_spandrel(vaulting, side.value))
        parts += _block(-PIER, PIER, 0.035 - PIER, beams + 0.015, ceiling, timber)
    if -1 in piers:  # A capital of two steps, for the beams to rest on.
        for out, low, high in (0.02, beams - 0.11, beams - 0.05), (0.05, beams - 0.05, ceiling):
            parts += _block(-0.5, out - PIER, out - PIER, low, high, Material.CARVING)
    return parts


def hall(vaulting: Vaulting, shape: CellShape) -> Floats:
    """A cell with an open corner."""
    sides = [
        turned(part, side) for side in Direction for part in _north_side(vaulting, shape, side)
    ]
    shade = 0.7 * (_TIMBER if vaulting.boards is Material.WOOD else 1)
    boards = _face((-0.5, vaulting.ceiling, -0.5), (1, 0, 0), (0, 0, 1), vaulting.boards, shade)
    return vaulting.tinted(np.concatenate([*sides, boards, floor(shape)]))
