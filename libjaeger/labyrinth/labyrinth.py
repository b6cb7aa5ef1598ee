"""The validated grid of tiles (L1-L5)."""

from __future__ import annotations

import attrs
import numpy as np
from numpy.typing import NDArray

from libjaeger.grid import Cell, Direction, as_cell
from libjaeger.labyrinth.tiles import TILE_OF_MASK, Tile


@attrs.frozen(init=False)
class Labyrinth:
    rows: int
    cols: int
    entrance: Cell
    door: Direction
    masks: bytes = attrs.field(repr=False)

    def __init__(self, tiles, entrance, door):
        tiles = np.asarray(tiles, dtype=np.uint8)
        self.__attrs_init__(*tiles.shape, as_cell(entrance), door, tiles.tobytes())

    @property
    def tiles(self) -> NDArray[np.uint8]:
        return np.frombuffer(self.masks, np.uint8).reshape(self.rows, self.cols)

    def __contains__(self, cell: tuple[int, int]) -> bool:
        return 0 <= cell[0] < self.rows and 0 <= cell[1] < self.cols

    def tile(self, cell: tuple[int, int]) -> Tile:
        return TILE_OF_MASK[self.masks[cell[0] * self.cols + cell[1]]]

    def is_open(self, cell: tuple[int, int], direction: Direction) -> bool:
        return direction in self.tile(cell).sides
