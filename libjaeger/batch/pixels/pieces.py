"""All that frames of one size are made from."""

import functools
from typing import NamedTuple

import numpy as np

from libjaeger.batch.compiled.jit import EDITION
from libjaeger.batch.compiled.layout import Array
from libjaeger.batch.pixels.rays import DOOR, OPENING, WALL, cast, focal_length
from libjaeger.batch.pixels.sprites import IN_A_CELL, IN_A_TRIPLE, painted


class Pieces(NamedTuple):
    # Flat pictures. The first three are of the longest corridor, with sides of each kind. Then,
    # for a corridor of each length, come three with an end of each kind.
    plates: Array
    # Stretches of bytes that show one part of the corridor: start, stop, and `cast`'s part.
    runs: Array
    # The rows of `painted` for all the sprites: those of a triple, then those of each cell.
    dots: Array
    first_dots: Array


@functools.lru_cache(maxsize=4)
def pieces_for(width: int, height: int, cells: int) -> Pieces:
    focal, kinds = focal_length(width, height), (WALL, OPENING, DOOR)
    corridors = [(cells, kind, OPENING) for kind in kinds]
    corridors += [(length, WALL, kind) for length in range(1, cells + 1) for kind in kinds]
    plates = np.empty((len(corridors), height, width, 3), np.uint8)
    parts = np.empty((height, width), np.int64)
    for plate, corridor in zip(plates, corridors, strict=True):
        cast(EDITION, plate, parts, focal, *corridor)
    flat = parts.ravel()  # The last was of the longest corridor.
    starts = np.flatnonzero(np.diff(flat, prepend=-1))
    runs = np.column_stack([3 * starts, 3 * np.append(starts[1:], flat.size), flat[starts]])

    sprites = [(sprite, 0) for sprite in IN_A_TRIPLE]
    sprites += [(sprite, cell) for cell in range(cells) for sprite in IN_A_CELL]
    dots = [painted(sprite, cell, width, height, focal) for sprite, cell in sprites]
    first_dots = np.cumsum([0, *map(len, dots)])
    return Pieces(plates.reshape(len(plates), -1), runs, np.concatenate(dots), first_dots)
