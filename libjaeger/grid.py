"""Cells and compass directions. It is always rows, then columns; row 0 is the north edge."""

from __future__ import annotations

import enum
import operator
from typing import Any, NamedTuple

from libjaeger.checks import instance_of, shown
from libjaeger.errors import ArgumentError


class Direction(enum.Enum):
    """A side of a cell. Its value is that side's bit in a tile's mask.

    `drow` and `dcol` are what one step that way adds to the row and the column.
    """

    drow: int
    dcol: int

    NORTH = 1
    EAST = 2
    SOUTH = 4
    WEST = 8

    def __init__(self, bit: int) -> None:
        self.drow, self.dcol = {1: (-1, 0), 2: (0, 1), 4: (1, 0), 8: (0, -1)}[bit]

    # Enum's own hash is written in Python, and directions are keys on the engine's hot path.
    __hash__ = object.__hash__

    def __repr__(self) -> str:
        return f"Direction.{self.name}"

    @property
    def right(self) -> Direction:
        """A quarter turn clockwise."""
        return _RIGHT[self]

    @property
    def left(self) -> Direction:
        """A quarter turn anticlockwise."""
        return _LEFT[self]

    @property
    def opposite(self) -> Direction:
        """A half turn."""
        return _RIGHT[_RIGHT[self]]


DIRECTIONS = tuple(Direction)
SIDE_NAMED = {side.name.lower(): side for side in DIRECTIONS}  # As files spell them.
_RIGHT = dict(zip(DIRECTIONS, DIRECTIONS[1:] + DIRECTIONS[:1], strict=True))
_LEFT = {after: before for before, after in _RIGHT.items()}


class Cell(NamedTuple):
    """A place on the grid. A plain `(row, col)` is accepted wherever a Cell is."""

    row: int
    col: int

    def neighbor(self, direction: Direction) -> Cell:
        """The next cell that way, whether or not it is on the grid."""
        if type(direction) is not Direction:
            instance_of("direction", direction, Direction)
        return Cell(self.row + direction.drow, self.col + direction.dcol)

    def distance(self, other: tuple[int, int]) -> int:
        """Rows apart plus columns apart, whatever the walls (M5)."""
        row, col = other if type(other) is Cell else as_cell(other)
        return abs(self[0] - row) + abs(self[1] - col)


def as_cell(value: Any) -> Cell:
    """Any pair of whole numbers as a Cell of plain ints."""
    try:
        row, col = value
        if type(value) is Cell and type(row) is int and type(col) is int:
            return value
        if type(row) is not bool and type(col) is not bool:
            return Cell(operator.index(row), operator.index(col))
    except (TypeError, ValueError):
        pass
    raise ArgumentError(f"a cell must be two whole numbers, (row, col), not {shown(value)}")
