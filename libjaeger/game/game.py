"""`Game`: one hunt, with its copies and its restart."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from types import MappingProxyType
from typing import Any, Self, SupportsIndex

from libjaeger.checks import checked_seed, instance_of
from libjaeger.errors import GameOverError
from libjaeger.game.actions import ACTIONS, Action, Reason, as_action
from libjaeger.game.entities import Encounter, Entity, Ghoulie, Gold, Hedi, Jellybean, Mushroom
from libjaeger.game.events import Event
from libjaeger.game.observation import Observation, observe
from libjaeger.game.player import act, refusal
from libjaeger.game.policies import Policies
from libjaeger.game.rules import Rules
from libjaeger.game.setup import hand_made_level, scattered_level
from libjaeger.game.snapshot import Record
from libjaeger.game.ticks import check_duration, run_ticks
from libjaeger.game.world import World
from libjaeger.grid import Cell, as_cell
from libjaeger.labyrinth import Labyrinth, generate
from libjaeger.rng import Rng, Stream

_RULES = Rules()
_POLICIES = Policies()


class Game:
    """One hunt. Feed `step` actions, and show the events that come back.

    `entities` is a hand-made level in place of the scattered one. If it holds no Hedi, he starts
    at the door. Its first Ghoulie has id 0, the next 1, and so on.
    """

    __slots__ = ("_seed", "_start", "_world")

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
        self._world = World(record, policies)
        self._seed, self._start = record.seed, record.start

    def step(self, action: Action | SupportsIndex) -> tuple[Event, ...]:
        """Do one action and run the world for as long as it lasts.

        A step is whole or not at all: whatever breaks it off, from a failing policy to Ctrl-C, is
        raised with the game as it was before.
        """
        world = self._world
        if type(action) is not Action:
            action = as_action(action)
        if world.over:
            raise GameOverError(f"the game ended in tick {world.tick}; restart() begins it anew")
        events: list[Event] = []
        checkpoint = world.checkpoint()
        try:
            ticks, world.ticks_owed = act(world, action, events), 0
            if world.rules.realtime and action is not Action.WAIT:
                world.ticks_owed = ticks
            else:
                check_duration(action, ticks)
                run_ticks(world, ticks, events)
            world.history = world.history.plus(action)
            if (steps := world.history.length) in world.forks.ahead:
                world.rng = Rng.for_stream(world.forks.ahead[steps], Stream.PLAY)
                world.forks = world.forks.passing(steps)
            return tuple(events)
        except BaseException:
            world.roll_back(checkpoint)
            raise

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
        return self._world.ghoulies.id_at(cell) if cell in self._world.labyrinth else None

    def restart(self) -> Self:
        """A new Game that stands where this one began. Step it through `history` to replay."""
        record = Record(
            labyrinth=self.labyrinth,
            rules=self.rules,
            seed=self._seed,
            start=self._start,
            now=self._start,
            forks=self._world.forks.seeds(),
        )
        game = self._from_record(record, self.policies)
        if 0 in record.forks:
            game._world.rng = Rng.for_stream(record.forks[0], Stream.PLAY)
        return game

    def copy(self, *, seed: int | None = None) -> Self:
        """An independent game in the same state. A seed gives the copy another future."""
        twin = object.__new__(type(self))
        twin._world, twin._seed, twin._start = self._world.copy(), self._seed, self._start
        if seed is not None:
            twin._world.forks = self._world.forks.branching(self.steps, checked_seed(seed))
            twin._world.rng = Rng.for_stream(seed, Stream.PLAY)
        return twin

    def digest(self) -> str:
        """A fingerprint of the whole state with its random stream, but not of the history."""
        return self._world.snapshot().digest(self.labyrinth, self.rules)

    def _actions(self) -> Iterator[Action]:
        return map(ACTIONS.__getitem__, bytes(self._world.history))

    def _record(self) -> Record:
        return Record(
            labyrinth=self.labyrinth,
            rules=self.rules,
            seed=self._seed,
            start=self._start,
            now=self._world.snapshot(),
            history=bytes(self._world.history),
            forks=self._world.forks.seeds(),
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
        return self._world.ghoulies.view

    @property
    def gold(self) -> Mapping[Cell, Gold]:
        """A read-only live mapping of the piles that lie about."""
        return MappingProxyType(self._world.gold.by_cell)

    @property
    def total_gold(self) -> int:
        """What Hedi carries plus what lies about, which never changes (H2)."""
        return self.hedi.gold + sum(pile.pieces for pile in self._world.gold.by_cell.values())

    @property
    def mushrooms(self) -> Mapping[Cell, Mushroom]:
        """A read-only live mapping of the mushrooms on the floor."""
        return MappingProxyType(self._world.mushrooms.by_cell)

    @property
    def jellybeans(self) -> Mapping[Cell, Jellybean]:
        """A read-only live mapping of the beans on the floor."""
        return MappingProxyType(self._world.jellybeans.by_cell)

    @property
    def entities(self) -> tuple[Entity, ...]:
        """Everything in the labyrinth now, Hedi first."""
        groups = self.ghoulies, self.gold, self.mushrooms, self.jellybeans
        return (self.hedi, *(entity for group in groups for entity in group.values()))

    @property
    def history(self) -> tuple[Action, ...]:
        """The actions so far, refused ones too. The tuple is built anew each time."""
        return tuple(self._actions())

    @property
    def steps(self) -> int:
        """The length of `history`, at no cost."""
        return self._world.history.length

    @property
    def ticks_owed(self) -> int:
        """Under realtime rules, the ticks that the action just stepped would otherwise have lasted.

        It is no part of the state: in a game that has just been loaded it is 0.
        """
        return self._world.ticks_owed
