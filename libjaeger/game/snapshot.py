"""The whole state of a game at one moment, and the checks that make it a possible one."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Iterable, Mapping
from typing import Any, TypeAlias

import attrs

from libjaeger.checks import whole_number
from libjaeger.errors import ArgumentError
from libjaeger.game.entities import (
    Encounter,
    Entity,
    Ghoulie,
    Gold,
    Hedi,
    Jellybean,
    Mushroom,
    Thing,
)
from libjaeger.game.rules import Rules
from libjaeger.game.values import Value, value_to_json
from libjaeger.labyrinth import Labyrinth
from libjaeger.labyrinth.validation import check_on_floor
from libjaeger.labyrinth.walls import Flags

ModNames: TypeAlias = tuple[tuple[str, int], ...]  # Each with its version.


@attrs.frozen(kw_only=True)
class Snapshot:
    """A `labyrinth` or `rules` of None are those of the `Record`. `ending` is a mod's word."""

    hedi: Hedi
    ghoulies: Mapping[int, Ghoulie]
    gold: tuple[Gold, ...]
    mushrooms: tuple[Mushroom, ...]
    jellybeans: tuple[Jellybean, ...]
    rng: int
    tick: int = 0
    over: bool = False
    encounter: Encounter | None = None
    labyrinth: Labyrinth | None = None
    rules: Rules | None = None
    things: tuple[Thing, ...] = ()
    next_thing_id: int = 0
    memories: Mapping[str, Mapping[str, Value]] = attrs.field(factory=dict)
    ending: str | None = None

    def check(self, labyrinth: Labyrinth) -> None:
        """Refuse a state that came from outside and that no game could be in."""
        groups = [self.hedi], self.ghoulies.values(), self.gold, self.mushrooms, self.jellybeans
        floor = labyrinth.floor
        for group in groups:
            _check_cells(group, floor)
        for thing in self.things:
            check_on_floor(f"Thing {thing.kind!r}", thing.cell, floor)
            whole_number("a Thing's id", thing.id, 0, self.next_thing_id - 1)
        if len({thing.id for thing in self.things}) < len(self.things):
            raise ArgumentError("two Things have the same id")
        if self.ending is not None and not self.over:
            raise ArgumentError("it has an ending, but is not over")
        whole_number("tick", self.tick)
        for id in self.ghoulies:
            whole_number("a Ghoulie's id", id, 0, labyrinth.rows * labyrinth.cols - 1)
        if encounter := self.encounter:
            ghoulie = self.ghoulies.get(whole_number("the encounter's Ghoulie", encounter.ghoulie))
            if ghoulie is None or ghoulie.cell.distance(self.hedi.cell) > 1:
                raise ArgumentError(f"the encounter's Ghoulie, {encounter.ghoulie}, is not by Hedi")
            whole_number("progress", encounter.progress, 0, 2)
            whole_number("deadline", encounter.deadline, self.tick + 1)

    def additions(self) -> dict[str, Any]:
        """As JSON data, all that a classic game has none of. Only what there is has a key."""
        parts = {
            "things": [[t.id, *t.cell, t.kind, value_to_json(t.data)] for t in self.things],
            "next_thing_id": self.next_thing_id,
            "memories": {
                owner: {key: value_to_json(value) for key, value in memory.items()}
                for owner, memory in self.memories.items()
            },
            "ending": self.ending,
        }
        return {key: part for key, part in parts.items() if part}

    def digest(self, labyrinth: Labyrinth, rules: Rules, mods: ModNames = ()) -> str:
        hedi, held, met = self.hedi, self.hedi.mushroom, self.encounter
        # Only the rules that differ from their defaults, so that a new rule changes no digest.
        changed = attrs.asdict(rules, filter=lambda field, value: value != field.default)
        state: list[Any] = [
            [labyrinth.rows, labyrinth.cols, labyrinth.entrance, labyrinth.door.value],
            sorted(changed.items()),
            [self.tick, self.over, self.rng],
            [hedi.cell, hedi.facing.value, hedi.gold, held and [held.kind.value, held.until]],
            met and [met.ghoulie, met.progress, met.deadline],
            [
                [id, ghoulie.cell, [color.value for color in ghoulie.triple], ghoulie.sated_until]
                for id, ghoulie in sorted(self.ghoulies.items())
            ],
            sorted((pile.cell, pile.pieces) for pile in self.gold),
            sorted((mushroom.cell, mushroom.kind.value) for mushroom in self.mushrooms),
            sorted((bean.cell, bean.color.value) for bean in self.jellybeans),
        ]
        if additions := self.additions():
            state.append(additions)
        if mods:  # Unlike the classic rules, a mod may go by the labyrinth's goal and rooms.
            way_out = labyrinth.way_out and labyrinth.way_out.value
            state.append([mods, labyrinth.goal, way_out, labyrinth.rooms])
        return hashlib.sha256(json.dumps(state).encode() + labyrinth.masks).hexdigest()


@attrs.frozen(kw_only=True)
class Record:
    """All that makes up a game but its policies and mods, which are code: what a save stores.

    `labyrinth` and `rules` are as they were given, before any mod changed them. `mod_actions` are
    the names behind the history's numbers from `FIRST_MOD_ACTION` up.
    `forks` notes each `copy(seed=...)`, as steps taken -> seed, so that a replay follows it.
    """

    labyrinth: Labyrinth
    rules: Rules
    seed: int
    start: Snapshot
    now: Snapshot
    history: bytes = b""
    forks: Mapping[int, int] = attrs.field(factory=dict)
    mods: ModNames = ()
    mod_actions: tuple[str, ...] = ()


def _check_cells(entities: Iterable[Entity], floor: Flags) -> None:
    taken = set()
    for entity in entities:
        kind, cell = type(entity).__name__, entity.cell
        check_on_floor(kind, cell, floor)
        if cell in taken:
            raise ArgumentError(f"cell {tuple(cell)} holds more than one {kind}; one is the most")
        taken.add(cell)
