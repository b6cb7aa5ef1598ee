"""Stone and wood textures, generated from noise. Each tiles, and covers two cells each way.

A software renderer pays dearly for each look-up, so one texel holds it all: the surface's slope
in red and green, its lightness in blue, and in alpha how readily moss and water settle there.
"""

import enum
import functools
from typing import Any

import numpy as np
from numpy.typing import NDArray

from jaeger_play.render.camera import Floats
from libjaeger import Rng, Stream

SIZE = 1024
CELLS_ACROSS = 2


class Material(enum.IntEnum):
    WALL = 0
    FLOOR = 1
    ASHLAR = 2
    WOOD = 3
    CARVING = 4


def uniform(rng: Rng, *shape: int) -> Floats:
    """Random numbers from 0 to 1."""
    words = rng.words(int(np.prod(shape))) >> np.uint64(40)
    return (words.astype(np.float32) / np.float32(2**24)).reshape(shape)


def noise(rng: Rng, down: int, across: int, octaves: int = 1) -> Floats:
    """Smooth tiling noise, about -1 to 1, with so many bumps each way in its coarsest octave."""
    grid = uniform(rng, down, across) * 2 - 1
    for octave in range(1, octaves):
        grid = _stretched(grid, down << octave, across << octave)
        grid += (uniform(rng, *grid.shape) * 2 - 1) * 0.62**octave
    return _stretched(grid, SIZE, SIZE)


def _stretched(grid: Floats, *shape: int) -> Floats:
    for axis in (1, 0):
        count = grid.shape[axis]
        at = np.arange(shape[axis], dtype=np.float32) * np.float32(count / shape[axis])
        low = at.astype(np.intp)
        blend = at - np.floor(at)
        blend = np.expand_dims(blend * blend * (3 - 2 * blend), 1 - axis)
        steps = np.roll(grid, -1, axis) - grid
        grid = grid.take(low, axis) + steps.take(low, axis) * blend
    return grid


def _joints(rng: Rng, count: int, unevenness: float) -> tuple[NDArray[np.intp], Floats]:
    """A line of texels cut into blocks: each texel's block, and its offset from the near joint."""
    lengths = 1 + unevenness * (uniform(rng, count) * 2 - 1)
    cuts = np.concatenate([[0], np.cumsum(lengths) / lengths.sum() * SIZE])
    at = np.arange(SIZE) + 0.5
    block = np.searchsorted(cuts, at) - 1
    return block, np.minimum(at - cuts[block], cuts[block + 1] - at).astype(np.float32)


def blocks(
    rng: Rng, courses: int, per_course: int, unevenness: float
) -> tuple[NDArray[np.intp], Floats]:
    """Courses of blocks: each texel's block, and how deep inside it the texel lies."""
    course, to_bed = _joints(rng, courses, unevenness * 0.6)
    lines = [_joints(rng, per_course + rng.below(2), unevenness) for _ in range(courses)]
    shifts = [rng.below(SIZE) for _ in lines]
    block = np.array([np.roll(line[0], by) for line, by in zip(lines, shifts, strict=True)])
    to_end = np.array([np.roll(line[1], by) for line, by in zip(lines, shifts, strict=True)])
    corner = 6 + 10 * unevenness / 0.55  # Texels: corners are worn round.
    inside = corner - np.hypot(
        np.maximum(corner - to_bed, 0)[:, None], np.maximum(corner - to_end, 0)[course]
    )
    return block[course] + course[:, None] * (per_course + 1), inside


def stone(rng: Rng, courses: int, per_course: int, rough: float) -> NDArray[np.uint8]:
    block, inside = blocks(rng, courses, per_course, 0.55 * rough)
    # Push the whole pattern about, so that no joint is ruled straight.
    at = np.arange(SIZE)
    down = (at[:, None] + (noise(rng, 12, 12, 3) * 4.5 * rough).astype(np.intp)) % SIZE
    block = np.take_along_axis(block, down, 0)
    inside = softened(np.take_along_axis(inside, down, 0))
    lumps, grit = noise(rng, 16, 16, 5), noise(rng, 256, 256, 2)
    face = np.clip((inside - 0.6 - rough + lumps * 2.8 * rough) / (2 + 6 * rough), 0, 1)
    face = face * (2 - face)
    tone, proud = (uniform(rng, int(block.max()) + 1)[block] for _ in range(2))
    crack = np.clip(1 - np.abs(noise(rng, 8, 8, 5)) * 45, 0, 1) * (proud > 0.72)
    height = face * (3.5 + 3 * proud * rough + lumps * 3.6 * rough) + grit * 0.42 - crack * 1.3
    lightness = (0.5 + 0.36 * tone + 0.11 * lumps + 0.07 * grit) * (0.46 + 0.54 * face)
    hollow = 0.42 + 0.2 * noise(rng, 4, 4, 6) + 0.2 * (1 - face) + 0.07 * grit - 0.06 * lumps
    return texels(height, lightness * (1 - 0.4 * crack), hollow)


def softened(values: Floats) -> Floats:
    for axis in (0, 1):
        values = np.mean([np.roll(values, by, axis) for by in (-1, 0, 1)], axis=0, dtype=np.float32)
    return values


def _carving(rng: Rng) -> NDArray[np.uint8]:
    lumps, grit = noise(rng, 32, 32, 4), noise(rng, 256, 256, 2)
    return texels(lumps * 1.5 + grit * 0.45, 0.72 + 0.13 * lumps + 0.07 * grit, 0.42 - 0.1 * lumps)


def _wood(rng: Rng) -> NDArray[np.uint8]:
    plank, to_edge = _joints(rng, 18, 0.15)
    face = np.clip(to_edge / 4, 0, 1)
    grain = noise(rng, 4, 128, 3)
    lightness = (0.55 + 0.2 * uniform(rng, 18)[plank] + 0.13 * grain) * (0.15 + 0.85 * face)
    return texels(face * 3 + grain * 0.6, lightness, np.zeros_like(grain))


def texels(
    height: NDArray[Any], lightness: NDArray[Any], hollow: NDArray[Any]
) -> NDArray[np.uint8]:
    slopes = [
        (np.roll(height, 1, axis) - np.roll(height, -1, axis)) * 0.25 + 0.5 for axis in (1, 0)
    ]
    channels = [*slopes, lightness, hollow]
    return np.stack([(np.clip(it, 0, 1) * 255).astype(np.uint8) for it in channels], axis=-1)


@functools.cache
def textures() -> tuple[NDArray[np.uint8], ...]:
    """The cellar's: one layer for each Material."""
    rng = Rng.for_stream(0, Stream.COSMETICS)
    layers = stone(rng, 20, 9, 1.0), stone(rng, 9, 7, 0.85), stone(rng, 14, 4, 0.55), _wood(rng)
    return (*layers, _carving(rng))


def masonry(material: Material) -> NDArray[np.uint8]:
    return textures()[material]
