"""The state that the rules work on. `Game` keeps it out of users' reach."""

from __future__ import annotations

import operator
from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import Any, Protocol, TypeAlias

import attrs
import numpy as np

from libjaeger.checks import shown
from libjaeger.errors import ArgumentError
from libjaeger.game.actions import Action
from libjaeger.game.ask import Ask
from libjaeger.game.entities import Thing
from libjaeger.game.events import Event
from libjaeger.game.forks import Forks
from libjaeger.game.ghoulie_index import GhoulieIndex
from libjaeger.game.history import History
from libjaeger.game.journal import CellTable, Journal
from libjaeger.game.mod_state import POLICIES, Memory, ModState
from libjaeger.game.policies import STOCK, Policies
from libjaeger.game.snapshot import Record, Snapshot
from libjaeger.grid import Cell, Direction, as_cell
from libjaeger.labyrinth import Labyrinth, Tile
from libjaeger.labyrinth.tiles import TILE_OF_MASK
from libjaeger.rng import Rng

Actions: TypeAlias = tuple[Action | str, ...]
Checkpoint: TypeAlias = tuple[tuple[Any, ...], int]


class ModHooks(Protocol):
    """What the rules ask of a game's mods. `mods.hooks.Hooks` answers."""

    mods: tuple[Any, ...]
    awaited: tuple[type[Event], ...]
    overridden: frozenset[str]  # The names of the hooks that any mod has.
    left_out: frozenset[Action]
    actions: tuple[str, ...]

    def start(self, world: World, seed: int) -> None: ...
    def act(self, world: World, action: Action | str, events: list[Event]) -> int | None: ...
    def answer(self, world: World, index: int, events: list[Event]) -> None: ...
    def next_tick(self, world: World, latest: int) -> int: ...
    def tick(self, world: World, events: list[Event], heard: int) -> None: ...
    def react(self, world: World, events: list[Event], heard: int) -> None: ...
    def first(self, world: World, name: str, *arguments: Any) -> Any: ...
    def unrefused(self, world: World, actions: Actions) -> Actions: ...
    def shows(self, world: World, thing: Thing) -> tuple[str, Any] | None: ...
    def senses(self, world: World) -> tuple[tuple[str, Any], ...]: ...
    def hud(self, world: World, mod: Any) -> tuple[Any, ...]: ...


class World:
    """There are two ways to change it, and `roll_back` takes back both.

    An attribute may be given a new value. What an attribute holds may be changed only through
    the journal, as the tables do, or else must be worked out again by a table's `mend`.
    """

    __slots__ = (
        "encounter",
        "ending",
        "entered_at",
        "floor",
        "forks",
        "ghoulies",
        "gold",
        "hedi",
        "history",
        "hooks",
        "jellybeans",
        "journal",
        "labyrinth",
        "mod_state",
        "mushrooms",
        "over",
        "policies",
        "policy_memory",
        "rng",
        "rules",
        "tick",
        "ticks_owed",
    )

    def __init__(self, record: Record, policies: Policies, hooks: ModHooks | None) -> None:
        state = record.now
        self.rules = state.rules or record.rules
        self.policies, self.hooks = policies, hooks
        self.history = History(len(record.history), record.history)
        self.forks = Forks(record.forks)
        self.tick, self.ticks_owed = state.tick, 0
        self.over, self.ending = state.over, state.ending
        self.hedi, self.encounter = state.hedi, state.encounter
        self.entered_at = -1  # Where this step's events have their last LevelEntered, if anywhere.
        self.rng = Rng(state.rng)
        self.journal = Journal()
        self._lay_out(state.labyrinth or record.labyrinth, state)
        self.mod_state = ModState(state.things, state.next_thing_id, state.memories, self.journal)
        self.policy_memory = Memory(self.mod_state, POLICIES)

    def _lay_out(self, labyrinth: Labyrinth, state: Snapshot) -> None:
        self.labyrinth, self.floor = labyrinth, _floor_numbers(labyrinth)
        self.ghoulies = GhoulieIndex(labyrinth, state.ghoulies, self.journal)
        self.gold = CellTable(state.gold, self.journal)
        self.mushrooms = CellTable(state.mushrooms, self.journal)
        self.jellybeans = CellTable(state.jellybeans, self.journal)

    def enter(self, labyrinth: Labyrinth, level: Snapshot) -> None:
        """Of the level's own Hedi, only the cell and the facing count."""
        self.hedi = attrs.evolve(self.hedi, cell=level.hedi.cell, facing=level.hedi.facing)
        self.encounter = None
        self._lay_out(labyrinth, level)
        for thing in self.mod_state.things():
            self.mod_state.remove(thing)
        for thing in level.things:
            self.mod_state.put(attrs.evolve(thing, id=None))

    def copy(self) -> World:
        twin = object.__new__(World)
        twin._assign(_attributes(self))
        twin.rng = Rng(self.rng.state)
        twin.journal = journal = Journal()
        twin.ghoulies = self.ghoulies.copy(journal)
        twin.gold = self.gold.copy(journal)
        twin.mushrooms = self.mushrooms.copy(journal)
        twin.jellybeans = self.jellybeans.copy(journal)
        if self.hooks or self.policies is not STOCK:  # Nothing else writes there.
            twin.mod_state = self.mod_state.copy(journal)
            twin.policy_memory = Memory(twin.mod_state, POLICIES)
        return twin

    def checkpoint(self) -> Checkpoint:
        """Only the latest checkpoint can be rolled back to."""
        self.journal.clear()
        self.entered_at = -1
        return _attributes(self), self.rng.state

    def roll_back(self, checkpoint: Checkpoint) -> None:
        attributes, rng_state = checkpoint
        self._assign(attributes)
        self.rng.state = rng_state
        self.journal.undo()
        for table in self.ghoulies, self.gold, self.mushrooms, self.jellybeans:
            table.mend()

    def _assign(self, attributes: tuple[Any, ...]) -> None:
        for name, value in zip(World.__slots__, attributes, strict=True):
            setattr(self, name, value)

    def tile(self, cell: Cell) -> Tile:
        """`Labyrinth.tile` without its checks: the rules ask only of cells on the grid."""
        return TILE_OF_MASK[self.labyrinth.masks[cell.row * self.labyrinth.cols + cell.col]]

    def is_shut(self, cell: Cell, side: Direction) -> bool:
        """Whether a mod bars that side, which must be an open one."""
        hooks = self.hooks
        if hooks is None or "shuts" not in hooks.overridden:
            return False
        return hooks.first(self, "shuts", cell, side) is not None

    def is_open(self, cell: tuple[int, int], side: Direction) -> bool:
        return self.labyrinth.is_open(cell, side) and not self.is_shut(as_cell(cell), side)

    def ask(self) -> Ask | None:
        if self.hooks is None or "asks" not in self.hooks.overridden or self.over:
            return None
        ask: Ask | None = self.hooks.first(self, "asks")
        return ask

    def read_memory(self, name: str) -> Mapping[str, Any]:
        names = [*(mod.name for mod in self.hooks.mods), POLICIES] if self.hooks else [POLICIES]
        if name not in names:
            allowed = " or ".join(map(repr, names))
            raise ArgumentError(f"this game has the memory of {allowed}, not of {shown(name)}")
        return MappingProxyType(Memory(self.mod_state, name))

    def snapshot(self) -> Snapshot:
        return Snapshot(
            tick=self.tick,
            over=self.over,
            hedi=self.hedi,
            encounter=self.encounter,
            ghoulies=self.ghoulies.by_id.copy(),
            gold=tuple(self.gold.by_cell.values()),
            mushrooms=tuple(self.mushrooms.by_cell.values()),
            jellybeans=tuple(self.jellybeans.by_cell.values()),
            rng=self.rng.state,
            labyrinth=self.labyrinth,
            rules=self.rules,
            things=self.mod_state.things(),
            next_thing_id=self.mod_state.next_id,
            memories=self.mod_state.memories(),
            ending=self.ending,
        )


def _floor_numbers(labyrinth: Labyrinth) -> Sequence[int]:
    """The floor cells' numbers, rising, so that one can be drawn at no cost."""
    masks = labyrinth.masks
    return np.flatnonzero(labyrinth.floor).data if 0 in masks else range(len(masks))


_attributes = operator.attrgetter(*World.__slots__)
