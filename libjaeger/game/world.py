"""The state that the rules work on. `Game` keeps it out of users' reach."""

from __future__ import annotations

from libjaeger.game.ghoulie_index import Pack
from libjaeger.game.policies import Policies
from libjaeger.game.rules import Rules
from libjaeger.game.snapshot import Snapshot
from libjaeger.grid import Cell
from libjaeger.labyrinth import Labyrinth, Tile
from libjaeger.labyrinth.tiles import TILE_OF_MASK
from libjaeger.rng import Rng


class World:
    def __init__(
        self, labyrinth: Labyrinth, rules: Rules, policies: Policies, state: Snapshot
    ) -> None:
        self.labyrinth = labyrinth
        self.rules = rules
        self.policies = policies
        self.tick = state.tick
        self.over = state.over
        self.hedi = state.hedi
        self.encounter = state.encounter
        self.pack = Pack(labyrinth.rows, labyrinth.cols, state.ghoulies)
        self.gold = {pile.cell: pile for pile in state.gold}
        self.mushrooms = {mushroom.cell: mushroom for mushroom in state.mushrooms}
        self.jellybeans = {bean.cell: bean for bean in state.jellybeans}
        self.rng = Rng(state.rng)

    def tile(self, cell: Cell) -> Tile:
        """`Labyrinth.tile` without its checks: the rules ask only of cells on the grid."""
        return TILE_OF_MASK[self.labyrinth.masks[cell[0] * self.labyrinth.cols + cell[1]]]

    def snapshot(self) -> Snapshot:
        return Snapshot(
            tick=self.tick,
            over=self.over,
            hedi=self.hedi,
            encounter=self.encounter,
            ghoulies=self.pack.by_id.copy(),
            gold=tuple(self.gold.values()),
            mushrooms=tuple(self.mushrooms.values()),
            jellybeans=tuple(self.jellybeans.values()),
            rng=self.rng.state,
        )

    def copy(self) -> World:
        twin = object.__new__(World)
        twin.labyrinth, twin.rules, twin.policies = self.labyrinth, self.rules, self.policies
        twin.tick, twin.over = self.tick, self.over
        twin.hedi, twin.encounter = self.hedi, self.encounter
        twin.pack = self.pack.copy()
        twin.gold = self.gold.copy()
        twin.mushrooms = self.mushrooms.copy()
        twin.jellybeans = self.jellybeans.copy()
        twin.rng = Rng(self.rng.state)
        return twin
