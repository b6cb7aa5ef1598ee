"""The Ghoulies of one game, found by id or by cell."""

from __future__ import annotations

from array import array
from collections.abc import Mapping
from types import MappingProxyType

import numpy as np

from libjaeger.game import unchecked
from libjaeger.game.entities import Ghoulie
from libjaeger.game.journal import Journal, sort_keys
from libjaeger.grid import DIRECTIONS, Cell, Direction
from libjaeger.labyrinth import Labyrinth

_FREE = -1
_BARRED = -2
_MOVES = [tuple(move for move in DIRECTIONS if mask & move.value) for mask in range(16)]


class GhoulieIndex:
    """Keeps G2: no Ghoulie off the grid or in rock, and no two in a cell.

    `_ids` is the grid, flat, with one more column and row that are never free. A step off any
    edge lands in those (index -1 wraps round), so no look-up needs to test for an edge. It
    follows from `by_id`, so only that goes through the journal.
    """

    __slots__ = ("_ids", "_journal", "_width", "by_id", "end_id", "view")

    def __init__(
        self, labyrinth: Labyrinth, ghoulies: Mapping[int, Ghoulie], journal: Journal
    ) -> None:
        self._width = labyrinth.cols + 1
        ids = np.full((labyrinth.rows + 1, self._width), _BARRED, np.intc)
        ids[:-1, :-1][labyrinth.floor] = _FREE
        self._ids = array("i", ids.tobytes())
        self._journal = journal
        self.by_id = dict(sorted(ghoulies.items()))
        self.view = MappingProxyType(self.by_id)
        self.end_id = max(ghoulies, default=-1) + 1
        self._mark_all()

    def copy(self, journal: Journal) -> GhoulieIndex:
        twin = object.__new__(GhoulieIndex)
        twin._width, twin.end_id, twin._journal = self._width, self.end_id, journal
        twin._ids, twin.by_id = self._ids[:], self.by_id.copy()
        twin.view = MappingProxyType(twin.by_id)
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
        """The ways from a cell that stay on the floor and meet no Ghoulie."""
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
        ids, by_id, width = self._ids, self.by_id, self._width
        ghoulie = by_id[id]
        row, col = ghoulie.cell.row, ghoulie.cell.col
        here = row * width + col
        row += direction.drow
        col += direction.dcol
        there, cell = row * width + col, Cell(row, col)
        self._journal.append((by_id, id, ghoulie))
        ids[here], ids[there] = _FREE, id
        by_id[id] = unchecked.ghoulie(cell, ghoulie.triple, ghoulie.sated_until)
        return cell

    def put(self, id: int, ghoulie: Ghoulie) -> None:
        """Into a free cell or its own, in place of the one with that id if there is one."""
        out_of_order = id not in self.by_id and id < self.end_id - 1
        self.end_id = max(self.end_id, id + 1)  # It is only a bound, so it is never taken back.
        if old := self.by_id.get(id):
            self._mark(old.cell, _FREE)
        self._journal.put(self.by_id, id, ghoulie)
        self._mark(ghoulie.cell, id)
        if out_of_order:
            sort_keys(self.by_id)

    def free_id(self) -> int:
        if len(self.by_id) == self.end_id:
            return self.end_id
        return next(id for id in range(self.end_id) if id not in self.by_id)

    def remove(self, id: int) -> None:
        self._mark(self._journal.take(self.by_id, id).cell, _FREE)

    def mend(self) -> None:
        """After the journal's undo."""
        sort_keys(self.by_id)
        ids = np.frombuffer(self._ids, np.intc)
        np.minimum(ids, _FREE, out=ids)
        self._mark_all()

    def _mark_all(self) -> None:
        for id, ghoulie in self.by_id.items():
            self._mark(ghoulie.cell, id)

    def _mark(self, cell: Cell, id: int) -> None:
        self._ids[cell.row * self._width + cell.col] = id
