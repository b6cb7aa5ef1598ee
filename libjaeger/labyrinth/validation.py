"""The checks of L1 to L5. Each refusal names the cell at fault."""

from typing import Any

import numpy as np

from libjaeger.checks import shown
from libjaeger.errors import LabyrinthError
from libjaeger.grid import DIRECTIONS, Cell, Direction
from libjaeger.labyrinth.regions import regions
from libjaeger.labyrinth.tiles import Tile
from libjaeger.labyrinth.walls import Flags, Masks

MAX_CELLS = 4_000_000


def size_fault(rows: int, cols: int) -> str | None:
    """Why there can be no labyrinth of this size (L1), if there cannot."""
    if 2 <= rows * cols <= MAX_CELLS:
        return None
    return f"a labyrinth has from 2 to {MAX_CELLS:,} cells, not {shown(rows)}x{shown(cols)}"


def outer_sides(cell: Cell, rows: int, cols: int) -> list[Direction]:
    """The sides of a cell that are part of the outer wall."""
    outer = cell.row == 0, cell.col == cols - 1, cell.row == rows - 1, cell.col == 0
    return [side for side, is_outer in zip(DIRECTIONS, outer, strict=True) if is_outer]


def checked_tiles(tiles: Any) -> Masks:
    """Rows of masks or Tiles as an array, if they keep L1 to L4."""
    masks = _masks(tiles)
    _check_fit(masks)
    region, count = regions(masks)
    if count > 1:
        # Blame a cell outside the biggest region: that is where the slip will be.
        region = region.reshape(masks.shape)
        main = region == np.bincount(region.ravel()).argmax()
        raise LabyrinthError(
            f"{cell_name(_first(~main))} cannot be reached from {cell_name(_first(main))}; "
            f"every cell must be, but the tiles make {count:,} separate regions"
        )
    return masks


def check_door(entrance: Cell, door: Direction, rows: int, cols: int) -> None:
    """L5."""
    on_grid = 0 <= entrance.row < rows and 0 <= entrance.col < cols
    sides = outer_sides(entrance, rows, cols)
    if not (on_grid and sides):
        raise LabyrinthError(
            f"the entrance must be on the edge of the {rows}x{cols} grid, not "
            f"at {cell_name(entrance)}"
        )
    if door not in sides:
        allowed = " or ".join(side.name.lower() for side in sides)
        raise LabyrinthError(
            f"the door must be in an outer wall of the entrance at {cell_name(entrance)}: "
            f"{allowed}, not {door.name.lower()}"
        )


def _masks(tiles: Any) -> Masks:
    """L1 and L2."""
    if isinstance(tiles, list | tuple) and tiles and hasattr(tiles[0], "__len__"):
        # Before numpy copies it: a list of many references to one long row costs nothing to make.
        _check_size(len(tiles), len(tiles[0]))
    try:
        grid = np.asarray(tiles)
    except (TypeError, ValueError):
        grid = np.empty(0)
    if grid.ndim != 2:
        raise LabyrinthError(f"tiles must be rows of masks, all of one length, not {shown(tiles)}")
    _check_size(*grid.shape)
    if grid.dtype.kind not in "iu":
        # Back to the originals, or one stray string would make strings of them all.
        grid = np.asarray(tiles, dtype=object)
        masks = np.array([_mask(item) for item in grid.flat], np.uint8).reshape(grid.shape)
    else:
        masks = np.where((grid >= 1) & (grid <= 15), grid, 0).astype(np.uint8)
    if not masks.all():
        cell = _first(masks == 0)
        mask = grid.item(*cell)
        fault = "is shut on all sides" if type(mask) is int and not mask else f"is {shown(mask)}"
        raise LabyrinthError(
            f"the tile at {cell_name(cell)} {fault}; a mask is a number from 1 to 15"
        )
    return np.ascontiguousarray(masks)


def _mask(item: object) -> int:
    """A legal tile's mask, or 0 for anything else."""
    mask = item.value if isinstance(item, Tile) else item
    if isinstance(mask, int | np.integer) and not isinstance(mask, bool) and 1 <= mask <= 15:
        return int(mask)
    return 0


def _check_size(rows: int, cols: int) -> None:
    if fault := size_fault(rows, cols):
        raise LabyrinthError(fault)


def _check_fit(masks: Masks) -> None:
    """L3."""
    shut_in = np.pad(masks, 1)
    rows, cols = masks.shape
    for side in DIRECTIONS:
        beyond = shut_in[1 + side.drow :, 1 + side.dcol :][:rows, :cols]
        one_sided = (masks & side.value != 0) & (beyond & side.opposite.value == 0)
        if one_sided.any():
            cell = _first(one_sided)
            fault = (
                "the outer wall must be shut"
                if side in outer_sides(cell, rows, cols)
                else f"its neighbour at {cell_name(cell.neighbor(side))} is shut on that side"
            )
            raise LabyrinthError(
                f"the tile at {cell_name(cell)} is open to the {side.name.lower()}, but {fault}"
            )


def _first(where: Flags) -> Cell:
    return Cell(*divmod(int(where.argmax()), where.shape[1]))


def cell_name(cell: Cell) -> str:
    return f"row {shown(cell.row)}, column {shown(cell.col)}"
