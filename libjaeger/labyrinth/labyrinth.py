"""The validated grid of tiles (L1-L5)."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import attrs
import numpy as np
from numpy.typing import NDArray

from libjaeger.checks import instance_of, shown
from libjaeger.errors import ArgumentError
from libjaeger.grid import Cell, Direction, as_cell
from libjaeger.labyrinth.routes import shortest_route, steps_from
from libjaeger.labyrinth.tiles import TILE_OF_MASK, Tile
from libjaeger.labyrinth.validation import check_door, checked_tiles
from libjaeger.labyrinth.walls import Masks

# A bigger labyrinth is too fine to make out in a notebook, and bloats its file.
_MAX_CELLS_SHOWN = 128 * 128


@attrs.frozen(init=False)
class Labyrinth:
    """A grid of tiles that fit and all join, with a door in the outer wall of its entrance.

    `tiles` is rows of masks or of `Tile`s, and is copied. What breaks L1 to L5 raises
    `LabyrinthError`.
    """

    rows: int
    cols: int
    entrance: Cell
    door: Direction
    # Row by row. As bytes they are immutable, hashable and quick to index.
    masks: bytes = attrs.field(repr=False)

    def __init__(
        self,
        tiles: NDArray[np.integer[Any]] | Sequence[Sequence[int | Tile]],
        entrance: tuple[int, int],
        door: Direction,
    ) -> None:
        masks, cell = checked_tiles(tiles), as_cell(entrance)
        check_door(cell, instance_of("door", door, Direction), *masks.shape)
        self._fill(masks, cell, door)

    @classmethod
    def _unchecked(cls, tiles: Masks, entrance: Cell, door: Direction) -> Labyrinth:
        """For `generate`, whose work is legal by construction: checking it would take as long."""
        labyrinth = cls.__new__(cls)
        labyrinth._fill(tiles, entrance, door)
        return labyrinth

    def _fill(self, tiles: Masks, entrance: Cell, door: Direction) -> None:
        rows, cols = tiles.shape
        self.__attrs_init__(rows, cols, entrance, door, tiles.tobytes())

    @property
    def tiles(self) -> NDArray[np.uint8]:
        """The masks as a read-only array of rows by columns."""
        return np.frombuffer(self.masks, np.uint8).reshape(self.rows, self.cols)

    def __contains__(self, cell: tuple[int, int]) -> bool:
        row, col = as_cell(cell)
        return 0 <= row < self.rows and 0 <= col < self.cols

    def tile(self, cell: tuple[int, int]) -> Tile:
        return TILE_OF_MASK[self.masks[self._number(cell)]]

    def is_open(self, cell: tuple[int, int], direction: Direction) -> bool:
        """Whether one can walk that way from the cell. The door is no open side (L5)."""
        return instance_of("direction", direction, Direction) in self.tile(cell).sides

    def distances(self, origin: tuple[int, int]) -> NDArray[np.int32]:
        """The fewest steps from the origin to each cell, as an array of rows by columns."""
        return steps_from(self.masks, self.cols, self._number(origin)).reshape(self.rows, self.cols)

    def path(self, start: tuple[int, int], goal: tuple[int, int]) -> list[Cell]:
        """A shortest route, both ends included; always the same one."""
        route = shortest_route(self.masks, self.cols, self._number(start), self._number(goal))
        return [Cell(*divmod(cell, self.cols)) for cell in route]

    def farthest(self, origin: tuple[int, int] | None = None) -> Cell:
        """The cell that is the most steps from the origin, by default the entrance.

        Of several, it is the first, row by row.
        """
        steps = self.distances(self.entrance if origin is None else origin)
        return Cell(*divmod(int(steps.argmax()), self.cols))

    def _number(self, cell: tuple[int, int]) -> int:
        row, col = as_cell(cell)
        if 0 <= row < self.rows and 0 <= col < self.cols:
            return row * self.cols + col
        raise ArgumentError(
            f"a cell must be on the grid, from (0, 0) to ({self.rows - 1}, {self.cols - 1}), "
            f"not ({shown(row)}, {shown(col)})"
        )

    def __str__(self) -> str:
        # Imported late, here and below, because the formats are built on this module.
        from libjaeger.formats import to_ascii

        return to_ascii(self).rstrip("\n")

    def _repr_svg_(self) -> str | None:
        """The picture that Jupyter shows. With none, it falls back on the repr."""
        from libjaeger.formats import to_svg

        return to_svg(self) if self.rows * self.cols <= _MAX_CELLS_SHOWN else None
