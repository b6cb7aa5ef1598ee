"""Open rooms among the corridors."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

import numpy as np

from libjaeger.checks import shown, whole_number
from libjaeger.errors import ArgumentError, LabyrinthError
from libjaeger.labyrinth.walls import Flags
from libjaeger.rng import Rng

_TRIES_TO_A_ROOM = 100
_TRIES_AT_ONCE = 4096


class Room(NamedTuple):
    """A rectangle of floor: its north-west cell, and its size."""

    row: int
    col: int
    rows: int
    cols: int


def checked_rooms(rooms: Any, floor: Flags) -> tuple[Room, ...]:
    if not isinstance(rooms, Iterable):
        raise ArgumentError(f"rooms must be a list of rectangles, not {shown(rooms)}")
    return tuple(_checked_room(room, floor) for room in rooms)


def _checked_room(room: Any, floor: Flags) -> Room:
    try:
        row, col, rows, cols = (whole_number("a number", number) for number in room)
    except (TypeError, ValueError):
        raise ArgumentError(
            f"a room must be four whole numbers, (row, col, rows, cols), not {shown(room)}"
        ) from None
    if not 0 < rows * cols == floor[row : row + rows, col : col + cols].sum():
        raise LabyrinthError(f"the room {shown((row, col, rows, cols))} must be all floor")
    return Room(row, col, rows, cols)


def place_rooms(floor: Flags, count: int, sides: tuple[int, int], rng: Rng) -> tuple[Room, ...]:
    """Up to that many, with a cell or more between any two."""
    rows, cols = floor.shape
    width = cols + 2
    taken = bytearray(np.pad(~floor, 1).tobytes())  # With a margin, so that a room's may fit.
    rooms: list[Room] = []
    tries = min(_TRIES_TO_A_ROOM * count, _TRIES_AT_ONCE + rows * cols // 8)
    for row, col, height, length in _tries(floor, tries, sides, rng):
        first = (row + 1) * width + col + 1
        for line in range(first, first + height * width, width):
            if taken.find(1, line, line + length) >= 0:
                break
        else:
            for line in range(first - width - 1, first + height * width, width):
                taken[line : line + length + 2] = b"\1" * (length + 2)
            rooms.append(Room(row, col, height, length))
            if len(rooms) == count:
                break
    return tuple(sorted(rooms))


def _tries(floor: Flags, count: int, sides: tuple[int, int], rng: Rng) -> Iterator[list[int]]:
    """Rectangles on the grid, each about a floor cell."""
    size, cells = np.array(floor.shape), np.flatnonzero(floor)
    least, most = sides[0], np.minimum(sides[1], size)
    while count > 0 and least <= most.min():
        words = (rng.words(3 * min(count, _TRIES_AT_ONCE)) >> np.uint64(1)).astype(np.int64)
        drawn = words.reshape(-1, 3)
        extent = least + drawn[:, 1:] % (most - least + 1)
        middle = np.stack(np.divmod(cells[drawn[:, 0] % len(cells)], size[1]), axis=1)
        yield from np.hstack([np.clip(middle - extent // 2, 0, size - extent), extent]).tolist()
        count -= _TRIES_AT_ONCE


def room_cells(rooms: Iterable[Room], shape: tuple[int, ...]) -> Flags:
    inside = np.zeros(shape, np.bool_)
    for row, col, rows, cols in rooms:
        inside[row : row + rows, col : col + cols] = True
    return inside
