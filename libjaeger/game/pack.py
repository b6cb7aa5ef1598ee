"""The Ghoulies of one game, found by id or by cell."""

from __future__ import annotations

from array import array
from collections.abc import Mapping

from libjaeger.game.entities import Ghoulie
from libjaeger.grid import DIRECTIONS, Cell, Direction

_FREE = -1
_OFF_GRID = -2
_MOVES = [tuple(move for move in DIRECTIONS if mask & move.value) for mask in range(16)]


class Pack:
    """Keeps G2: no Ghoulie off the grid, and no two in a cell.

    `_ids` is the grid, flat, with a rim that is never free, so that finding a Ghoulie's moves
    takes four look-ups and no test for edges.
    """

    __slots__ = ("_ids", "_width", "by_id", "end_id")

    def __init__(self, rows: int, cols: int, ghoulies: Mapping[int, Ghoulie]) -> None:
        self._width = cols + 2
        rim = array("i", [_OFF_GRID])
        row = rim + array("i", [_FREE]) * cols + rim
        self._ids = rim * self._width + row * rows + rim * self._width
        self.by_id: dict[int, Ghoulie] = {}
        self.end_id = max(ghoulies, default=-1) + 1
        self.reset(ghoulies)

    def reset(self, ghoulies: Mapping[int, Ghoulie]) -> None:
        """Hold just these. `by_id` stays the same dict, since users hold live views of it."""
        for id in list(self.by_id):
            self.remove(id)
        for id in sorted(ghoulies):
            self.by_id[id] = ghoulies[id]
            self._ids[self._index(ghoulies[id].cell)] = id

    def copy(self) -> Pack:
        twin = object.__new__(Pack)
        twin._width, twin.end_id = self._width, self.end_id
        twin._ids, twin.by_id = self._ids[:], self.by_id.copy()
        return twin

    def _index(self, cell: Cell) -> int:
        return (cell[0] + 1) * self._width + cell[1] + 1

    def id_at(self, cell: Cell) -> int | None:
        id = self._ids[self._index(cell)]
        return id if id >= 0 else None

    def moves(self, cell: Cell) -> tuple[Direction, ...]:
        """The ways from a cell that stay on the grid and meet no Ghoulie."""
        ids, width, here = self._ids, self._width, self._index(cell)
        return _MOVES[
            (1 if ids[here - width] == _FREE else 0)
            + (2 if ids[here + 1] == _FREE else 0)
            + (4 if ids[here + width] == _FREE else 0)
            + (8 if ids[here - 1] == _FREE else 0)
        ]

    def move(self, id: int, direction: Direction) -> Cell:
        """Take one of `moves`; returns the cell reached."""
        ghoulie = self.by_id[id]
        here = self._index(ghoulie.cell)
        self._ids[here] = _FREE
        self._ids[here + direction.drow * self._width + direction.dcol] = id
        cell = ghoulie.cell.neighbor(direction)
        # Ghoulie(...) would check the triple again, which costs as much as all the rest of a move.
        moved = self.by_id[id] = object.__new__(Ghoulie)
        _set_cell(moved, cell)
        _set_triple(moved, ghoulie.triple)
        _set_sated_until(moved, ghoulie.sated_until)
        return cell

    def remove(self, id: int) -> None:
        self._ids[self._index(self.by_id.pop(id).cell)] = _FREE


_set_cell, _set_triple, _set_sated_until = (
    getattr(Ghoulie, slot).__set__ for slot in ("cell", "triple", "sated_until")
)
