"""What mods and policies keep in a game: Things and memories."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, MutableMapping
from typing import Any

import attrs

from libjaeger.checks import shown
from libjaeger.errors import ArgumentError
from libjaeger.game.entities import Thing
from libjaeger.game.journal import Journal
from libjaeger.game.values import Value, check_size, checked_value, size_of
from libjaeger.grid import Cell

POLICIES = "policies"  # The name of their memory, which no mod may take.

_NOTHING: Mapping[str, Value] = {}
_THING_SIZE = 8  # For its id and its cell.


class ModState:
    """Every change goes through the journal, and whatever is read out is sorted.

    So the order is the same after an undone step and after loading.
    """

    __slots__ = ("_by_cell", "_by_id", "_by_kind", "_counts", "_journal", "_memories")

    def __init__(
        self,
        things: Iterable[Thing],
        next_id: int,
        memories: Mapping[str, Mapping[str, Value]],
        journal: Journal,
    ) -> None:
        self._journal = journal
        self._by_id: dict[int, Thing] = {}
        self._by_kind: dict[str, dict[int, Thing]] = {}
        self._by_cell: dict[Cell, dict[int, Thing]] = {}
        self._memories: dict[str, dict[str, Value]] = {}
        self._counts = {"size": 0, "next_id": next_id}
        for thing in things:
            self._grow(_size_of_thing(thing))
            self._file(thing)
        for owner, memory in memories.items():
            for key, value in memory.items():
                self.remember(owner, key, value)
        journal.clear()

    def copy(self, journal: Journal) -> ModState:
        twin = object.__new__(ModState)
        twin._journal, twin._counts = journal, self._counts.copy()
        twin._by_id = self._by_id.copy()
        twin._by_cell = {cell: things.copy() for cell, things in self._by_cell.items()}
        twin._by_kind = {kind: things.copy() for kind, things in self._by_kind.items()}
        twin._memories = {owner: memory.copy() for owner, memory in self._memories.items()}
        return twin

    @property
    def next_id(self) -> int:
        return self._counts["next_id"]

    def things(self, kind: str | None = None) -> tuple[Thing, ...]:
        by_id = self._by_id if kind is None else self._by_kind.get(kind)
        return _in_order(by_id) if by_id else ()

    def at(self, cell: Cell) -> tuple[Thing, ...]:
        by_id = self._by_cell.get(cell)
        return _in_order(by_id) if by_id else ()

    def thing(self, id: Any) -> Thing | None:
        return self._by_id.get(id)

    def put(self, thing: Thing) -> Thing:
        """It takes the place of the Thing with its id. If there is none, it gets a new id."""
        old = self.thing(thing.id)
        self._grow(_size_of_thing(thing) - (_size_of_thing(old) if old else 0))
        if old is None:
            thing = attrs.evolve(thing, id=self.next_id)
            self._journal.put(self._counts, "next_id", self.next_id + 1)
        else:
            self._unfile(old)
        self._file(thing)
        return thing

    def remove(self, thing: Thing) -> None:
        self._grow(-_size_of_thing(thing))
        self._unfile(thing)

    def _file(self, thing: Thing) -> None:
        journal, id = self._journal, _id_of(thing)
        journal.put(self._by_id, id, thing)
        for groups, key in self._groups_of(thing):
            if key not in groups:
                journal.put(groups, key, {})
            journal.put(groups[key], id, thing)

    def _unfile(self, thing: Thing) -> None:
        journal, id = self._journal, _id_of(thing)
        journal.take(self._by_id, id)
        for groups, key in self._groups_of(thing):
            journal.take(groups[key], id)
            if not groups[key]:
                journal.take(groups, key)

    def _groups_of(self, thing: Thing) -> tuple[tuple[dict[Any, dict[int, Thing]], Any], ...]:
        return (self._by_kind, thing.kind), (self._by_cell, thing.cell)

    def memory(self, owner: str) -> Mapping[str, Value]:
        return self._memories.get(owner, _NOTHING)

    def memories(self) -> dict[str, dict[str, Value]]:
        """A copy of those that hold anything."""
        owned = sorted(self._memories.items())
        return {owner: dict(sorted(memory.items())) for owner, memory in owned if memory}

    def remember(self, owner: str, key: str, value: Value) -> None:
        if type(key) is not str:
            raise ArgumentError(f"a key of the memory must be a str, not {shown(key)}")
        if self.memory(owner).get(key, self) is value:
            return
        try:
            checked_value(key)
            value = checked_value(value)
        except ArgumentError as error:
            raise ArgumentError(f"memory[{shown(key)}]: {error}") from None
        if owner not in self._memories:
            self._journal.put(self._memories, owner, {})
        memory = self._memories[owner]
        self._grow(size_of(value) + (-size_of(memory[key]) if key in memory else size_of(key)))
        self._journal.put(memory, key, value)

    def forget(self, owner: str, key: str) -> None:
        self._grow(-size_of(key) - size_of(self.memory(owner)[key]))
        self._journal.take(self._memories[owner], key)

    def _grow(self, by: int) -> None:
        if by:
            self._journal.put(self._counts, "size", check_size(self._counts["size"] + by))


def _in_order(by_id: dict[int, Thing]) -> tuple[Thing, ...]:
    return tuple(by_id.values() if len(by_id) == 1 else map(by_id.__getitem__, sorted(by_id)))


def _id_of(thing: Thing) -> int:
    return thing.id or 0  # A Thing in a game always has one.


def _size_of_thing(thing: Thing) -> int:
    return _THING_SIZE + len(thing.kind) + size_of(thing.data)


class Memory(MutableMapping[str, Any]):
    """One owner's memory as a dict, in the order of its keys. `guard` may refuse a write."""

    __slots__ = ("_guard", "_owner", "_state")

    def __init__(
        self, state: ModState, owner: str, guard: Callable[[str], object] | None = None
    ) -> None:
        self._state, self._owner, self._guard = state, owner, guard

    def __getitem__(self, key: str) -> Any:
        return self._state._memories.get(self._owner, _NOTHING)[key]  # Mods' hottest path.

    def get(self, key: str, default: Any = None) -> Any:
        return self._state.memory(self._owner).get(key, default)  # Quicker than Mapping's own.

    def __iter__(self) -> Iterator[str]:
        return iter(sorted(self._state.memory(self._owner)))

    def __len__(self) -> int:
        return len(self._state.memory(self._owner))

    def __setitem__(self, key: str, value: Value) -> None:
        if self._guard:
            self._guard("write to its memory")
        self._state.remember(self._owner, key, value)

    def __delitem__(self, key: str) -> None:
        if self._guard:
            self._guard("write to its memory")
        self._state.forget(self._owner, key)

    def __repr__(self) -> str:
        return repr(dict(self))
