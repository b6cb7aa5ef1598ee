"""The state that the rules work on. `Game` keeps it out of users' reach."""

from __future__ import annotations

import operator
from collections.abc import Sequence
from typing import Any, TypeAlias

import numpy as np

from libjaeger.game.forks import Forks
from libjaeger.game.ghoulie_index import GhoulieIndex
from libjaeger.game.history import History
from libjaeger.game.journal import CellTable, Journal
from libjaeger.game.policies import Policies
from libjaeger.game.snapshot import Record, Snapshot
from libjaeger.grid import Cell
from libjaeger.labyrinth import Labyrinth, Tile
from libjaeger.labyrinth.tiles import TILE_OF_MASK
from libjaeger.rng import Rng

Checkpoint: TypeAlias = tuple[tuple[Any, ...], int]


class World:
    """There are two ways to change it, and `roll_back` takes back both.

    An attribute may be given a new value. What an attribute holds may be changed only through
    the journal, as the tables do.
    """

    __slots__ = (
        "encounter",
        "floor",
        "forks",
        "ghoulies",
        "gold",
        "hedi",
        "history",
        "jellybeans",
        "journal",
        "labyrinth",
        "mushrooms",
        "over",
        "policies",
        "rng",
        "rules",
        "tick",
        "ticks_owed",
    )

    def __init__(self, record: Record, policies: Policies) -> None:
        state, steps = record.now, len(record.history)
        self.labyrinth = record.labyrinth
        self.floor = _floor_numbers(self.labyrinth)
        self.rules = record.rules
        self.policies = policies
        self.history = History(steps, record.history)
        self.forks = Forks.at(steps, record.forks)
        self.tick = state.tick
        self.over = state.over
        self.hedi = state.hedi
        self.encounter = state.encounter
        self.rng = Rng(state.rng)
        self.ticks_owed = 0
        self.journal = journal = Journal()
        self.ghoulies = GhoulieIndex(self.labyrinth, state.ghoulies, journal)
        self.gold = CellTable(state.gold, journal)
        self.mushrooms = CellTable(state.mushrooms, journal)
        self.jellybeans = CellTable(state.jellybeans, journal)

    def copy(self) -> World:
        twin = object.__new__(World)
        twin._assign(_attributes(self))
        twin.rng = Rng(self.rng.state)
        twin.journal = journal = Journal()
        twin.ghoulies = self.ghoulies.copy(journal)
        twin.gold = self.gold.copy(journal)
        twin.mushrooms = self.mushrooms.copy(journal)
        twin.jellybeans = self.jellybeans.copy(journal)
        return twin

    def checkpoint(self) -> Checkpoint:
        """Only the latest checkpoint can be rolled back to."""
        self.journal.clear()
        return _attributes(self), self.rng.state

    def roll_back(self, checkpoint: Checkpoint) -> None:
        attributes, rng_state = checkpoint
        self._assign(attributes)
        self.rng.state = rng_state
        self.journal.undo()
        for table in self.ghoulies, self.gold, self.mushrooms, self.jellybeans:
            table.restore_order()

    def _assign(self, attributes: tuple[Any, ...]) -> None:
        for name, value in zip(World.__slots__, attributes, strict=True):
            setattr(self, name, value)

    def tile(self, cell: Cell) -> Tile:
        """`Labyrinth.tile` without its checks: the rules ask only of cells on the grid."""
        return TILE_OF_MASK[self.labyrinth.masks[cell[0] * self.labyrinth.cols + cell[1]]]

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
        )


def _floor_numbers(labyrinth: Labyrinth) -> Sequence[int]:
    """The floor cells' numbers, rising, so that one can be drawn at no cost."""
    masks = labyrinth.masks
    return np.flatnonzero(labyrinth.floor).data if 0 in masks else range(len(masks))


_attributes = operator.attrgetter(*World.__slots__)
