"""`Game`: the public face of one hunt, and of its copies and replays."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from types import MappingProxyType
from typing import Any, Self, SupportsIndex

import attrs

from libjaeger.checks import checked_seed, instance_of
from libjaeger.errors import GameOverError
from libjaeger.game.actions import ACTIONS, Action, Reason, as_action
from libjaeger.game.checkpoint import Checkpoint
from libjaeger.game.entities import Encounter, Entity, Ghoulie, Gold, Hedi, Jellybean, Mushroom
from libjaeger.game.events import Event
from libjaeger.game.forks import Forks
from libjaeger.game.history import History
from libjaeger.game.observation import Observation, observe
from libjaeger.game.player import act, refusal
from libjaeger.game.policies import Policies
from libjaeger.game.rules import Rules
from libjaeger.game.setup import hand_made_level, scattered_level
from libjaeger.game.snapshot import Snapshot
from libjaeger.game.ticks import run_ticks
from libjaeger.game.world import World
from libjaeger.grid import Cell, as_cell
from libjaeger.labyrinth import Labyrinth, generate
from libjaeger.rng import Rng, Stream

_RULES = Rules()
_POLICIES = Policies()


@attrs.frozen(kw_only=True)
class Record:
    """All that makes up a game but its policies, which are code: what a saved game stores.

    `forks` notes each `copy(seed=...)`, as steps taken -> seed, so that a replay follows it.
    """

    labyrinth: Labyrinth
    rules: Rules
    seed: int
    start: Snapshot
    now: Snapshot
    history: bytes = b""
    forks: Mapping[int, int] = attrs.field(factory=dict)


class Game:
    """One hunt. Feed `step` actions, and show the events that come back.

    `entities` is a hand-made level in place of the scattered one. If it holds no Hedi, he starts
    at the door. Its first Ghoulie has id 0, the next 1, and so on.
    """

    __slots__ = ("_forks", "_history", "_seed", "_start", "_stock", "_world")

    def __init__(
        self,
        labyrinth: Labyrinth,
        *,
        seed: int,
        rules: Rules = _RULES,
        policies: Policies = _POLICIES,
        entities: Iterable[Entity] | None = None,
    ) -> None:
        instance_of("labyrinth", labyrinth, Labyrinth)
        instance_of("rules", rules, Rules)
        seed = checked_seed(seed)
        if entities is None:
            start = scattered_level(labyrinth, seed, rules)
        else:
            start = hand_made_level(labyrinth, seed, entities)
        self._open(
            Record(labyrinth=labyrinth, rules=rules, seed=seed, start=start, now=start), policies
        )

    @classmethod
    def new(
        cls,
        *,
        seed: int,
        rows: int = 12,
        cols: int = 16,
        rules: Rules = _RULES,
        policies: Policies = _POLICIES,
    ) -> Self:
        """A game in the labyrinth that `generate` makes from the same seed."""
        labyrinth = generate(rows=rows, cols=cols, seed=seed)
        return cls(labyrinth, seed=seed, rules=rules, policies=policies)

    def _open(self, record: Record, policies: Policies) -> None:
        instance_of("policies", policies, Policies)
        self._world = World(record.labyrinth, record.rules, policies, record.now)
        self._seed, self._start = record.seed, record.start
        self._history = History(record.history)
        self._forks = Forks.at(len(record.history), record.forks)
        self._stock = policies == _POLICIES

    def step(self, action: Action | SupportsIndex) -> tuple[Event, ...]:
        """Do one action and run the world for as long as it lasts.

        If a policy fails, the error is raised and the game is as it was before the step.
        """
        world = self._world
        if type(action) is not Action:
            action = as_action(action)
        if world.over:
            raise GameOverError(f"the game ended in tick {world.tick}; restart() begins it anew")
        events: list[Event] = []
        checkpoint = None if self._stock else Checkpoint(world)
        try:
            run_ticks(world, act(world, action, events), events)
        except BaseException:
            if checkpoint is not None:
                checkpoint.restore(events)
            raise
        self._history.append(action)
        if self._forks.ahead and (steps := len(self._history)) in self._forks.ahead:
            world.rng = Rng.for_stream(self._forks.ahead[steps], Stream.PLAY)
            self._forks = self._forks.passing(steps)
        return tuple(events)

    def legal_actions(self) -> tuple[Action, ...]:
        """Those that `step` would not refuse. Empty once the game is over."""
        world = self._world
        return () if world.over else tuple(a for a in ACTIONS if refusal(world, a) is None)

    def refusal(self, action: Action | SupportsIndex) -> Reason | None:
        """Why `step` would refuse the action, or None if it would not."""
        action = as_action(action)
        return Reason.GAME_OVER if self._world.over else refusal(self._world, action)

    def observe(self) -> Observation:
        """What Hedi can know, and nothing else."""
        return observe(self._world)

    def ghoulie_at(self, cell: tuple[int, int]) -> int | None:
        """The id of the Ghoulie in that cell, if there is one."""
        cell = as_cell(cell)
        return self._world.pack.id_at(cell) if cell in self._world.labyrinth else None

    def restart(self) -> Self:
        """A new Game that stands where this one began. Step it through `history` to replay."""
        record = Record(
            labyrinth=self.labyrinth,
            rules=self.rules,
            seed=self._seed,
            start=self._start,
            now=self._start,
            forks=self._forks.seeds(),
        )
        game = self._from_record(record, self.policies)
        if 0 in record.forks:
            game._world.rng = Rng.for_stream(record.forks[0], Stream.PLAY)
        return game

    def copy(self, *, seed: int | None = None) -> Self:
        """An independent game in the same state. A seed gives the copy another future."""
        twin = object.__new__(type(self))
        twin._world, twin._history = self._world.copy(), self._history.copy()
        twin._seed, twin._start, twin._stock = self._seed, self._start, self._stock
        twin._forks = self._forks
        if seed is not None:
            twin._forks = self._forks.branching(len(self._history), checked_seed(seed))
            twin._world.rng = Rng.for_stream(seed, Stream.PLAY)
        return twin

    def digest(self) -> str:
        """A fingerprint of the whole state with its random stream, but not of the history."""
        return self._world.snapshot().digest(self.labyrinth, self.rules)

    def _record(self) -> Record:
        return Record(
            labyrinth=self.labyrinth,
            rules=self.rules,
            seed=self._seed,
            start=self._start,
            now=self._world.snapshot(),
            history=bytes(self._history),
            forks=self._forks.seeds(),
        )

    @classmethod
    def _from_record(cls, record: Record, policies: Policies) -> Self:
        game = object.__new__(cls)
        game._open(record, policies)
        return game

    def __copy__(self) -> Self:
        return self.copy()

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        return self.copy()

    def __reduce__(self) -> tuple[Any, ...]:
        return self._from_record, (self._record(), self.policies)

    def __repr__(self) -> str:
        size = f"{self.labyrinth.rows}x{self.labyrinth.cols}"
        ending = ", over" if self.over else ""
        return f"<Game {size}, seed {self.seed}, tick {self.tick}, gold {self.hedi.gold}{ending}>"

    @property
    def labyrinth(self) -> Labyrinth:
        return self._world.labyrinth

    @property
    def rules(self) -> Rules:
        return self._world.rules

    @property
    def policies(self) -> Policies:
        return self._world.policies

    @property
    def seed(self) -> int:
        return self._seed

    @property
    def tick(self) -> int:
        return self._world.tick

    @property
    def over(self) -> bool:
        return self._world.over

    @property
    def hedi(self) -> Hedi:
        return self._world.hedi

    @property
    def encounter(self) -> Encounter | None:
        return self._world.encounter

    @property
    def ghoulies(self) -> Mapping[int, Ghoulie]:
        """A read-only live mapping, by rising id."""
        return self._world.pack.view

    @property
    def gold(self) -> Mapping[Cell, Gold]:
        """A read-only live mapping of the piles that lie about."""
        return MappingProxyType(self._world.gold)

    @property
    def total_gold(self) -> int:
        """What Hedi carries plus what lies about, which never changes (H2)."""
        return self.hedi.gold + sum(pile.pieces for pile in self._world.gold.values())

    @property
    def mushrooms(self) -> Mapping[Cell, Mushroom]:
        """A read-only live mapping of the mushrooms on the floor."""
        return MappingProxyType(self._world.mushrooms)

    @property
    def jellybeans(self) -> Mapping[Cell, Jellybean]:
        """A read-only live mapping of the beans on the floor."""
        return MappingProxyType(self._world.jellybeans)

    @property
    def entities(self) -> tuple[Entity, ...]:
        """Everything in the labyrinth now, Hedi first."""
        groups = self.ghoulies, self.gold, self.mushrooms, self.jellybeans
        return (self.hedi, *(entity for group in groups for entity in group.values()))

    @property
    def history(self) -> tuple[Action, ...]:
        """The actions so far, refused ones too. The tuple is built anew each time."""
        return tuple(map(ACTIONS.__getitem__, bytes(self._history)))
