"""The textures of Descent's regions, laid out as in `textures`."""

import functools
import itertools

import numpy as np
from numpy.typing import NDArray

from jaeger_play.render.camera import Floats
from jaeger_play.render.textures import SIZE, noise, texels, uniform
from libjaeger import Rng

_AT = np.arange(SIZE, dtype=np.float32) + np.float32(0.5)


@functools.cache
def _noises() -> tuple[Floats, Floats, Floats]:
    """Blotches, lumps and grit. All the layers share them, since they take longest to make."""
    rng = Rng(11)
    return noise(rng, 4, 4, 6), noise(rng, 16, 16, 5), noise(rng, 256, 256, 2)


def _bond(courses: int, per_course: int) -> tuple[NDArray[np.intp], Floats]:
    """Blocks in running bond: each texel's block, and how deep inside it the texel lies."""
    course, up = np.divmod(_AT * (courses / SIZE), 1)
    block, along = np.divmod(_AT * (per_course / SIZE) + np.array([[0], [0.5]], np.float32), 1)
    odd = course.astype(np.intp) % 2
    to_bed = np.minimum(up, 1 - up) * (SIZE / courses)
    to_end = np.minimum(along, 1 - along) * (SIZE / per_course)
    number = (block.astype(np.intp) % per_course)[odd] + course.astype(np.intp)[
        :, None
    ] * per_course
    return number, np.minimum(to_bed[:, None], to_end[odd])


def _cells(down: int, across: int) -> tuple[NDArray[np.intp], Floats, Floats]:
    """Uneven cells: each texel's cell, its depth inside it, and its distance from the middle."""
    seeds = uniform(Rng(down), 2, down, across) * 0.8 + 0.1
    y, x = ((_AT[: SIZE // count] * (count / SIZE)) for count in (down, across))
    shape, numbers = (
        (down, len(y), across, len(x)),
        np.arange(down * across, dtype=np.int16).reshape(down, across),
    )
    first, second, cell = (
        np.full(shape, 9, np.float32),
        np.full(shape, 9, np.float32),
        np.zeros(shape, np.int16),
    )
    for by in itertools.product((-1, 0, 1), repeat=2):
        row, col = np.roll(seeds, by, (1, 2))[:, :, None, :, None]
        far = (row - by[0] - y[:, None, None]) ** 2 + (col - by[1] - x) ** 2
        np.copyto(cell, np.roll(numbers, by, (0, 1))[:, None, :, None], where=far < first)
        np.minimum(second, np.maximum(first, far), out=second)
        np.minimum(first, far, out=first)
    near, next_ = (np.sqrt(it).reshape(SIZE, SIZE) for it in (first, second))
    return cell.reshape(SIZE, SIZE).astype(np.intp), next_ - near, near


def _each(block: NDArray[np.intp], seed: int) -> Floats:
    return uniform(Rng(seed), int(block.max()) + 1)[block]


def bricks() -> NDArray[np.uint8]:
    """The hollows hold the mortar, and patches of saltpetre."""
    (blotches, lumps, grit), (brick, inside) = _noises(), _bond(40, 16)
    face, tone = np.clip((inside - 1.5 + lumps * 0.9 + grit * 0.5) / 2.2, 0, 1), _each(brick, 1)
    height = face * (2 + 1.6 * _each(brick, 2)) + lumps * 1.6 + grit * 0.5
    lightness = (0.48 + 0.36 * tone + 0.09 * lumps + 0.07 * grit) * (0.9 + 0.16 * blotches)
    return texels(
        height,
        lightness * (0.6 + 0.4 * face),
        0.27 + 0.17 * blotches + 0.07 * grit + 0.7 * (1 - face),
    )


def cobbles() -> NDArray[np.uint8]:
    (blotches, lumps, grit), (cobble, inside, near) = _noises(), _cells(32, 16)
    face = np.clip((inside - 0.04 + lumps * 0.04) / 0.3, 0, 1)
    face = face * (2 - face)
    lightness = (0.55 + 0.3 * _each(cobble, 3) + 0.06 * grit) * (0.35 + 0.65 * face)
    return texels(face * 4.5 - near**2 * 5 + grit * 0.3, lightness, 0.24 + 0.06 * blotches)


def _veined(lightness: Floats) -> Floats:
    blotches, lumps, grit = _noises()
    veins = np.clip(1 - np.abs(blotches + lumps * 0.12) * 11, 0, 1)
    return np.asarray(lightness * (1 - 0.3 * veins + 0.06 * lumps + 0.03 * grit), np.float32)


def marble(courses: int, banded: bool) -> NDArray[np.uint8]:
    """Pale blocks, finely jointed. If `banded`, every other course is dark."""
    (blotches, lumps, grit), (block, inside) = _noises(), _bond(courses, 6)
    face, tone = np.clip((inside - 0.7 + lumps * 1.1) / 2.5, 0, 1), 0.72 + 0.2 * _each(block, 4)
    if banded:
        tone *= 1 - 0.42 * (block[:, :1] // 6 % 2).astype(np.float32)
    hollow = 0.4 + 0.2 * blotches.T + 0.15 * (1 - face) + 0.05 * grit
    return texels(face * 3 + lumps * 1.3 + grit * 0.2, _veined(tone) * (0.35 + 0.65 * face), hollow)


def lapis() -> NDArray[np.uint8]:
    """Great polished slabs. The hollows are their joints and veins, which run with gold."""
    (blotches, lumps, grit), (slab, inside) = _noises(), _bond(8, 6)
    face = np.clip((inside - 1.2) / 1.5, 0, 1)
    veins = np.clip(1 - np.abs(blotches + lumps * 0.2) * 22, 0, 1)
    lightness = 0.62 + 0.16 * _each(slab, 7) + 0.16 * lumps + 0.08 * grit
    return texels(
        face * 2 + lumps * 0.3, lightness, 0.15 + 0.55 * np.maximum(1 - face, veins * 0.9)
    )


def chequers() -> NDArray[np.uint8]:
    blotches, lumps, grit = _noises()
    (one, u), (other, v) = (
        np.divmod((_AT[:, None] + _AT * way) * (6 / SIZE), 1) for way in (1, -1)
    )
    inside = (0.5 - np.maximum(np.abs(u - 0.5), np.abs(v - 0.5))) * (SIZE / 8.5)
    face = np.clip((inside - 0.7 + lumps) / 2, 0, 1)
    lightness = _veined(0.88 - 0.56 * ((one + other) % 2)) * (0.3 + 0.7 * face)
    return texels(face * 2.5 + lumps + grit * 0.12, lightness, 0.42 + 0.2 * blotches.T)


def rock(down: int, across: int) -> NDArray[np.uint8]:
    """Split into facets. The hollows are those of its cracks that run with ore."""
    (blotches, lumps, grit), (facet, inside, near) = _noises(), _cells(down, across)
    inside = inside + lumps * 0.075 + grit * 0.012
    face = np.clip(inside / 0.22, 0, 1)
    height = face * 5 + (inside - near) * (400 / down) * _each(facet, 5) + lumps * 6 + grit * 0.75
    lightness = (0.52 + 0.26 * _each(facet, 6) + 0.1 * lumps + 0.08 * grit) * (0.4 + 0.6 * face)
    seam = np.clip(1 - np.abs(inside) / 0.16, 0, 1) ** 0.6
    return texels(height, lightness, 0.15 + seam * (0.36 + 0.16 * blotches + 0.04 * lumps))


def timber() -> NDArray[np.uint8]:
    """Hewn, weathered and split."""
    (blotches, lumps, grit), rng = _noises(), Rng(13)
    sway = (np.arange(SIZE) + (blotches * 14 + lumps * 2).astype(np.intp)) % SIZE
    grain = np.take_along_axis(noise(rng, 4, 64, 4), sway, 1)
    face = np.clip(np.abs(np.arange(SIZE) % 64 - 32) / 4 + lumps * 0.3, 0, 1).astype(np.float32)
    split = np.clip(1 - np.abs(grain - 0.35) * 9, 0, 1)
    lightness = (0.66 + 0.13 * grain + 0.14 * blotches + 0.08 * lumps + 0.05 * grit) * (
        1 - 0.5 * split
    )
    height = face * 5 + grain * 1.6 - split * 1.5 + lumps * 3.5 + grit * 0.3
    return texels(height, lightness * (0.15 + 0.85 * face), np.zeros_like(grain))
