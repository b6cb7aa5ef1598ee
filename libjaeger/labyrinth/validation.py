"""The checks of L1 to L5. Each refusal names the cell at fault."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from libjaeger.checks import shown
from libjaeger.errors import ArgumentError, JaegerError, LabyrinthError
from libjaeger.grid import DIRECTIONS, Cell, Direction
from libjaeger.labyrinth.doors import outer_sides
from libjaeger.labyrinth.regions import regions
from libjaeger.labyrinth.tiles import Tile
from libjaeger.labyrinth.walls import Flags, Masks, is_floor

MAX_CELLS = 4_000_000
"""The most cells, rock included, that a labyrinth may have."""

_NO_MASK = 16
_MASKS = "a mask is a number from 1 to 15, or 0 for rock"


def size_fault(rows: int, cols: int) -> str | None:
    """Why there can be no labyrinth of this size (L1), if there cannot."""
    if 2 <= rows * cols <= MAX_CELLS:
        return None
    return f"a labyrinth has from 2 to {MAX_CELLS:,} cells, not {shown(rows)}x{shown(cols)}"


def checked_flags(name: str, array: Any, to_a_cell: int = 1) -> Flags:
    """Rows of truth values or numbers as an array, with so many rows and columns to a cell."""
    grid = _as_array(array, to_a_cell)
    if grid.ndim != 2 or grid.dtype.kind not in "biuf":
        found = f"an array of shape {grid.shape}" if grid.ndim > 2 else shown(array)
        raise ArgumentError(
            f"{name} must be rows of true and false, or of numbers, all of one length, not {found}"
        )
    _check_size(*(side // to_a_cell for side in grid.shape))
    return np.ascontiguousarray(grid != 0)


def fitting_tiles(tiles: Any) -> Masks:
    """Rows of masks or Tiles as an array, if they keep L1 to L3."""
    masks = checked_masks(tiles)
    _check_fit(masks)
    return masks


def checked_tiles(tiles: Any) -> Masks:
    """Rows of masks or Tiles as an array, if they keep L1 to L4."""
    masks = fitting_tiles(tiles)
    floor = masks != 0
    if not floor.any():
        raise LabyrinthError("the tiles are all rock; a labyrinth has two floor cells or more")
    region, count = regions(masks)
    if (count := count - int((~floor).sum())) > 1:
        # Blame a cell outside the biggest region: that is where the slip will be.
        region = region.reshape(masks.shape)
        main = region == np.bincount(region.ravel()).argmax()
        raise LabyrinthError(
            f"{cell_name(first_cell(floor & ~main))} cannot be reached from "
            f"{cell_name(first_cell(main))}; every floor cell must be, but the tiles make "
            f"{count:,} separate regions"
        )
    return masks


def check_on_floor(
    name: str, cell: Cell, floor: Flags, error: type[JaegerError] = ArgumentError
) -> None:
    """Refuse a cell that is off the grid or in rock. `name` is what was to be there."""
    if not is_floor(cell, floor):
        rows, cols = floor.shape
        off_grid = (
            f"off the grid of {rows}x{cols}, which runs from (0, 0) to {(rows - 1, cols - 1)}"
        )
        fault = "in rock" if 0 <= cell.row < rows and 0 <= cell.col < cols else off_grid
        raise error(f"{name} at {cell_name(cell)} is {fault}")


def check_door(entrance: Cell, door: Direction, floor: Flags) -> None:
    """L5."""
    rows, cols = floor.shape
    on_grid = 0 <= entrance.row < rows and 0 <= entrance.col < cols
    if not (on_grid and outer_sides(entrance, floor)):
        advice = "; hatch=True allows one inland" if on_grid else ""
        raise LabyrinthError(
            f"the entrance must be on the edge of the {rows}x{cols} grid or beside rock, not "
            f"at {cell_name(entrance)}{advice}"
        )
    check_in_outer_wall("door", door, "entrance", entrance, floor)


def check_in_outer_wall(name: str, side: Direction, owner: str, cell: Cell, floor: Flags) -> None:
    if side not in (sides := outer_sides(cell, floor)):
        allowed = " or ".join(side.name.lower() for side in sides) or "it has none"
        raise LabyrinthError(
            f"the {name} must be in an outer wall of the {owner} at {cell_name(cell)}: "
            f"{allowed}, not {side.name.lower()}"
        )


def _as_array(rows: Any, to_a_cell: int = 1) -> NDArray[Any]:
    """What numpy cannot take comes back empty, with one dimension."""
    if isinstance(rows, list | tuple) and rows and hasattr(rows[0], "__len__"):
        # Before numpy copies it: a list of many references to one long row costs nothing to make.
        _check_size(len(rows) // to_a_cell, len(rows[0]) // to_a_cell)
    try:
        return np.asarray(rows)
    except (TypeError, ValueError):
        return np.empty(0)


def checked_masks(tiles: Any) -> Masks:
    """L1 and L2."""
    grid = _as_array(tiles)
    if grid.ndim != 2:
        raise LabyrinthError(f"tiles must be rows of masks, all of one length, not {shown(tiles)}")
    _check_size(*grid.shape)
    if grid.dtype.kind not in "iu":
        # Back to the originals, or one stray string would make strings of them all.
        grid = np.asarray(tiles, dtype=object)
        masks = np.array([_mask(item) for item in grid.flat], np.uint8).reshape(grid.shape)
    else:
        masks = np.where((grid >= 0) & (grid <= 15), grid, _NO_MASK).astype(np.uint8)
    if masks.max() == _NO_MASK:
        cell = first_cell(masks == _NO_MASK)
        raise LabyrinthError(
            f"the tile at {cell_name(cell)} is {shown(grid.item(*cell))}; {_MASKS}"
        )
    return np.ascontiguousarray(masks)


def _mask(item: object) -> int:
    mask = item.value if isinstance(item, Tile) else item
    if isinstance(mask, int | np.integer) and not isinstance(mask, bool) and 0 <= mask <= 15:
        return int(mask)
    return _NO_MASK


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
            cell = first_cell(one_sided)
            next_cell = cell.neighbor(side)
            if not (0 <= next_cell.row < rows and 0 <= next_cell.col < cols):
                fault = "the outer wall must be shut"
            elif masks[next_cell]:
                fault = f"its neighbour at {cell_name(next_cell)} is shut on that side"
            else:
                fault = f"its neighbour at {cell_name(next_cell)} is rock; {_MASKS}"
            raise LabyrinthError(
                f"the tile at {cell_name(cell)} is open to the {side.name.lower()}, but {fault}"
            )


def first_cell(where: Flags) -> Cell:
    return Cell(*divmod(int(where.argmax()), where.shape[1]))


def cell_name(cell: Cell) -> str:
    return f"row {shown(cell.row)}, column {shown(cell.col)}"
