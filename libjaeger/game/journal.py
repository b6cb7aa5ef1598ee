"""Writing to the world's dicts so that the writes can be taken back.

A copy of the world before each step would cost in step with the labyrinth's size.
"""

from __future__ import annotations

import itertools
from collections.abc import Callable, Iterable
from typing import Any, Generic, TypeVar

from libjaeger.game.entities import Entity
from libjaeger.grid import Cell

K = TypeVar("K")
V = TypeVar("V")
E = TypeVar("E", bound=Entity)

_ABSENT: Any = object()
_ARRIVALS = itertools.count()


class Journal(list[tuple[Any, Any, Any]]):
    """A dict, a key and what it held, for each write.

    An entry goes in before its write, so an interrupt between the two does no harm.
    """

    __slots__ = ()

    def put(self, mapping: dict[K, V], key: K, value: V) -> None:
        self.append((mapping, key, mapping.get(key, _ABSENT)))
        mapping[key] = value

    def take(self, mapping: dict[K, V], key: K) -> V:
        self.append((mapping, key, mapping[key]))
        return mapping.pop(key)

    def undo(self) -> None:
        """What was taken comes back at the end of its dict; `sort_keys` mends that."""
        for mapping, key, old in reversed(self):
            if old is _ABSENT:
                mapping.pop(key, None)
            else:
                mapping[key] = old


def sort_keys(mapping: dict[Any, Any], rank: Callable[[Any], int] | None = None) -> None:
    """In place, since users hold live views of these dicts."""
    ordered = {key: mapping[key] for key in sorted(mapping, key=rank)}
    try:
        mapping.clear()
    finally:
        mapping.update(ordered)


class CellTable(Generic[E]):
    """The entities of one type, at most one to a cell, in the order that they came."""

    __slots__ = ("_arrivals", "_first", "_journal", "by_cell")

    def __init__(self, entities: Iterable[E], journal: Journal) -> None:
        self.by_cell = {entity.cell: entity for entity in entities}
        self._journal = journal
        self._first = tuple(self.by_cell)
        self._arrivals: dict[Cell, int] = {}  # The order of those that came later.

    def copy(self, journal: Journal) -> CellTable[E]:
        twin = object.__new__(CellTable)
        twin.by_cell, twin._arrivals = self.by_cell.copy(), self._arrivals.copy()
        twin._journal, twin._first = journal, self._first
        return twin

    def put(self, entity: E) -> None:
        if entity.cell not in self.by_cell:
            self._journal.put(self._arrivals, entity.cell, next(_ARRIVALS))
        self._journal.put(self.by_cell, entity.cell, entity)

    def pop(self, cell: Cell) -> E:
        return self._journal.take(self.by_cell, cell)

    def mend(self) -> None:
        """After the journal's undo."""
        ranks = dict(zip(self._first, itertools.count(-len(self._first)))) | self._arrivals
        sort_keys(self.by_cell, ranks.__getitem__)
