"""Where the door and the way out may be, and where they go (L5)."""

import numpy as np

from libjaeger.grid import DIRECTIONS, Cell, Direction
from libjaeger.labyrinth.regions import regions
from libjaeger.labyrinth.walls import Flags, Masks, bounds, is_floor, open_floor, sides_towards
from libjaeger.rng import Rng


def outer_sides(cell: Cell, floor: Flags) -> list[Direction]:
    """The sides of a cell that have rock or the border beyond them."""
    return [side for side in DIRECTIONS if not is_floor(cell.neighbor(side), floor)]


def draw_door(floor: Flags, rng: Rng) -> tuple[Cell, Direction]:
    """A cell on the outline, drawn evenly, and one of its walls there."""
    rows, cols = floor.shape
    if not floor.all():
        outline = _outline(floor)
        cells = np.flatnonzero(outline)
        cell = Cell(*divmod(int(cells[rng.below(len(cells))]), cols))
        return cell, rng.choice([side for side in DIRECTIONS if outline[cell] & side.value])
    if min(rows, cols) <= 2:
        cell = Cell(*divmod(rng.below(rows * cols), cols))
    elif (drawn := rng.below(2 * cols + 2 * (rows - 2))) < 2 * cols:
        cell = Cell(drawn % 2 * (rows - 1), drawn // 2)
    else:
        cell = Cell(1 + drawn // 2 - cols, drawn % 2 * (cols - 1))
    return cell, rng.choice(outer_sides(cell, floor))


def door_at(start: Direction | Cell, tiles: Masks, rng: Rng) -> tuple[Cell, Direction]:
    """In that cell; or, for a side, in a cell drawn evenly from the outermost line that way."""
    if isinstance(start, Cell):
        return start, plain_door(tiles, start)
    cells = np.argwhere(tiles != 0)
    outward = cells @ (start.drow, start.dcol)
    cells = cells[outward == outward.max()]
    return Cell(*cells[rng.below(len(cells))].tolist()), start


def cell_across(floor: Flags, entrance: Cell, door: Direction) -> Cell:
    """Of the cells whose outline faces away from the door, the nearest to its mirror image."""
    facing = _outline(floor) & door.opposite.value != 0
    facing[entrance] = False
    cells = np.argwhere(facing)
    mirrored = np.array([span.start + span.stop - 1 for span in bounds(floor)]) - entrance
    return Cell(*cells[((cells - mirrored) ** 2).sum(axis=1).argmin()].tolist())


def plain_door(tiles: Masks, entrance: Cell) -> Direction:
    """With nothing else to go by: an outer wall, or any wall, with a way ahead if it can be."""
    mask, outer = int(tiles[entrance]), outer_sides(entrance, tiles != 0)
    return max(
        DIRECTIONS,
        key=lambda side: (side in outer, not mask & side.value, bool(mask & side.opposite.value)),
    )


def _outline(floor: Flags) -> Masks:
    """For each floor cell, the sides that face the world outside, and not a hole in the shape."""
    rock = np.pad(~floor, 1, constant_values=True)
    region, _ = regions(open_floor(rock))
    outside = region.reshape(rock.shape) == 0
    return sides_towards(outside)[1:-1, 1:-1] * floor
