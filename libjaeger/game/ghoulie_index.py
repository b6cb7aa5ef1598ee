"""The Ghoulies of one game, found by id or by cell."""

from __future__ import annotations

from array import array
from collections.abc import Mapping
from types import MappingProxyType

from libjaeger.game import unchecked
from libjaeger.game.entities import Ghoulie
from libjaeger.grid import DIRECTIONS, Cell, Direction

_FREE = -1
_OFF_GRID = -2
_MOVES = [tuple(move for move in DIRECTIONS if mask & move.value) for mask in range(16)]


class Pack:
    """Keeps G2: no Ghoulie off the grid, and no two in a cell.

    `_ids` is the grid, flat, with one more column and row that are never free. A step off any
    edge lands in those (index -1 wraps round), so no look-up needs to test for an edge.
    """

    __slots__ = ("_ids", "_width", "before", "by_id", "end_id", "view")

    def __init__(self, rows: int, cols: int, ghoulies: Mapping[int, Ghoulie]) -> None:
        self._width = cols + 1
        rim = array("i", [_OFF_GRID])
        self._ids = (array("i", [_FREE]) * cols + rim) * rows + rim * self._width
        self.by_id: dict[int, Ghoulie] = {}
        self.before: dict[int, Ghoulie] | None = None  # If set, notes each as it was.
        self.view = MappingProxyType(self.by_id)
        self.end_id = max(ghoulies, default=-1) + 1
        self.reset(ghoulies)

    def reset(self, ghoulies: Mapping[int, Ghoulie]) -> None:
        """Hold just these. `by_id` stays the same dict, since users hold `view`."""
        for id in list(self.by_id):
            self.remove(id)
        for id in sorted(ghoulies):
            self.by_id[id] = ghoulies[id]
            row, col = ghoulies[id].cell
            self._ids[row * self._width + col] = id

    def copy(self) -> Pack:
        twin = object.__new__(Pack)
        twin._width, twin.end_id = self._width, self.end_id
        twin._ids, twin.by_id = self._ids[:], self.by_id.copy()
        twin.view, twin.before = MappingProxyType(twin.by_id), None
        return twin

    def id_at(self, cell: Cell) -> int | None:
        id = self._ids[cell.row * self._width + cell.col]
        return id if id >= 0 else None

    def ids_at_and_beyond(self, cell: Cell, direction: Direction) -> tuple[int, int]:
        """Who is in a cell and who is in the next one that way; negative for nobody."""
        ids, width = self._ids, self._width
        here = cell.row * width + cell.col
        return ids[here], ids[here + direction.drow * width + direction.dcol]

    def moves(self, cell: Cell) -> tuple[Direction, ...]:
        """The ways from a cell that stay on the grid and meet no Ghoulie."""
        ids, width = self._ids, self._width
        here = cell.row * width + cell.col
        return _MOVES[
            (1 if ids[here - width] == _FREE else 0)
            + (2 if ids[here + 1] == _FREE else 0)
            + (4 if ids[here + width] == _FREE else 0)
            + (8 if ids[here - 1] == _FREE else 0)
        ]

    def move(self, id: int, direction: Direction) -> Cell:
        """Take one of `moves`; returns the cell reached."""
        ghoulie = self.by_id[id]
        if self.before is not None:
            self.before.setdefault(id, ghoulie)
        row, col = ghoulie.cell.row, ghoulie.cell.col
        self._ids[row * self._width + col] = _FREE
        row += direction.drow
        col += direction.dcol
        self._ids[row * self._width + col] = id
        cell = tuple.__new__(Cell, (row, col))
        self.by_id[id] = unchecked.ghoulie(cell, ghoulie.triple, ghoulie.sated_until)
        return cell

    def sate(self, id: int, until: int) -> None:
        ghoulie = self.by_id[id]
        if self.before is not None:
            self.before.setdefault(id, ghoulie)
        self.by_id[id] = Ghoulie(ghoulie.cell, ghoulie.triple, until)

    def remove(self, id: int) -> None:
        if self.before is not None:
            self.before.setdefault(id, self.by_id[id])
        row, col = self.by_id.pop(id).cell
        self._ids[row * self._width + col] = _FREE
