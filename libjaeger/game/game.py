"""`Game`: one hunt, with its copies and its restart."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Any, Self, SupportsIndex

import attrs

from libjaeger.checks import checked_seed, instance_of
from libjaeger.display import as_picture
from libjaeger.errors import GameOverError
from libjaeger.game.actions import ACTIONS, ANSWER_NUMBERS, WAIT, Action, numbered
from libjaeger.game.entities import Entity
from libjaeger.game.events import Event
from libjaeger.game.forks import Forks
from libjaeger.game.mods.hooks import Hooks
from libjaeger.game.mods.mod import Mod
from libjaeger.game.mods.validation import check_spelling, checked_mods
from libjaeger.game.player import act
from libjaeger.game.policies import STOCK, Policies
from libjaeger.game.rules import Rules
from libjaeger.game.setup import Level, hand_made_level, scattered_level, unpacked
from libjaeger.game.snapshot import Record
from libjaeger.game.ticks import check_duration, run_ticks
from libjaeger.game.view import GameView
from libjaeger.game.world import World
from libjaeger.labyrinth import Labyrinth, generate
from libjaeger.rng import Rng, Stream

_RULES = Rules()


class Game(GameView):
    """One hunt. Feed `step` actions, and show the events that come back.

    It is played in a `Labyrinth` or a `Level`. `entities` is a hand-made level in place of the
    scattered one. If it holds no Hedi, he starts at the door; gold under him lies until he next
    enters the cell. Its first Ghoulie has id 0, the next 1, and so on. `mods` add rules of their
    own.
    """

    __slots__ = ("_beginning",)

    def __init__(
        self,
        labyrinth: Labyrinth | Level,
        *,
        seed: int,
        rules: Rules = _RULES,
        policies: Policies = STOCK,
        entities: Iterable[Entity] | None = None,
        mods: Iterable[Mod] = (),
    ) -> None:
        labyrinth, entities = unpacked(labyrinth, entities)
        instance_of("rules", rules, Rules)
        seed, mods = checked_seed(seed), checked_mods(mods)
        check_spelling(mods, lambda hook: [f"on_{hook}"])
        if entities is None:
            start = scattered_level(labyrinth, seed, rules)
        else:
            start = hand_made_level(labyrinth, seed, entities)
        record = Record(
            labyrinth=labyrinth,
            rules=rules,
            seed=seed,
            start=start,
            now=start,
            mods=tuple((mod.name, int(mod.version)) for mod in mods),
            mod_actions=tuple(numbered(action for mod in mods for action in mod.actions)),
        )
        self._open(record, policies, mods)
        if self._world.hooks:
            self._world.hooks.start(self._world, seed)
            start = self._world.snapshot()
            self._beginning = attrs.evolve(record, start=start, now=start)

    @classmethod
    def new(
        cls,
        *,
        seed: int,
        rows: int = 12,
        cols: int = 16,
        rules: Rules = _RULES,
        policies: Policies = STOCK,
        mods: Iterable[Mod] = (),
    ) -> Self:
        """A game in the labyrinth that `generate` makes from the same seed."""
        labyrinth = generate(rows=rows, cols=cols, seed=seed)
        return cls(labyrinth, seed=seed, rules=rules, policies=policies, mods=mods)

    def _open(self, record: Record, policies: Policies, mods: tuple[Mod, ...]) -> None:
        if instance_of("policies", policies, Policies) == STOCK:
            policies = STOCK  # The world tells them by identity.
        self._world = World(record, policies, Hooks(mods) if mods else None)
        self._numbers = ANSWER_NUMBERS | numbered(record.mod_actions)
        if record.now is not record.start or record.history or record.forks:
            record = attrs.evolve(record, now=record.start, history=b"", forks={})
        self._beginning = record

    def step(self, action: Action | SupportsIndex | str) -> tuple[Event, ...]:
        """Do one action, run the world for as long as it lasts, and return the events in order.

        It takes an `Action` or its number, the name of a mod's action, or an answer to an `Ask`
        such as "answer 1". One that would last over 1,000,000 ticks raises `ArgumentError`, and
        any after the end raises `GameOverError`.

        A step is whole or not at all: whatever breaks it off, from a failing mod or policy to
        Ctrl-C, is raised with the game as it was before.
        """
        world = self._world
        if type(action) is Action:
            number: int = action
        else:
            action = self._checked_action(action)
            number = self._numbers[action] if isinstance(action, str) else action
        if world.over:
            raise GameOverError(f"the game ended in tick {world.tick}; restart() begins it anew")
        events: list[Event] = []
        checkpoint = world.checkpoint()
        try:
            ticks, world.ticks_owed = act(world, action, events), 0
            if world.hooks and events:
                world.hooks.react(world, events, 0)
            if world.rules.realtime and action is not WAIT:
                world.ticks_owed = 0 if world.ask() else ticks
            else:
                if not ticks and world.rules.realtime:
                    ticks = 1  # Only an Ask may stop the clock, or a frontend would never catch up.
                check_duration(action, ticks)
                run_ticks(world, ticks, events)
            world.history = history = world.history.plus(number)
            if history.length in world.forks.seeds:
                world.rng = Rng.for_stream(world.forks.seeds[history.length], Stream.PLAY)
            return tuple(events)
        except BaseException:
            world.roll_back(checkpoint)
            raise

    def restart(self) -> Self:
        """A new Game that stands where this one began. Step it through `history` to replay."""
        forks = self._world.forks.merged()
        game = self._from_record(
            attrs.evolve(self._beginning, forks=forks), self.policies, self.mods
        )
        if 0 in forks:
            game._world.rng = Rng.for_stream(forks[0], Stream.PLAY)
        return game

    def copy(self, *, seed: int | None = None) -> Self:
        """An independent game in the same state. `copy.copy` and `copy.deepcopy` give one too.

        A `seed` gives the copy another future, which its `restart` takes after as many steps.
        """
        twin = object.__new__(type(self))
        twin._world = self._world.copy()
        twin._beginning, twin._numbers = self._beginning, self._numbers
        if seed is not None:
            twin._world.forks = Forks({self.steps: checked_seed(seed)}, self._world.forks)
            twin._world.rng = Rng.for_stream(seed, Stream.PLAY)
        return twin

    def digest(self) -> str:
        """A fingerprint of the state with its random stream, but not of the history or policies."""
        return self._world.snapshot().digest(self.labyrinth, self.rules, self._beginning.mods)

    @property
    def seed(self) -> int:
        """The seed that the game was made with."""
        return self._beginning.seed

    @property
    def history(self) -> tuple[Action | str, ...]:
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

    def _actions(self) -> Iterator[Action | str]:
        by_number: dict[int, Action | str] = dict(enumerate(ACTIONS))
        by_number |= {number: name for name, number in self._numbers.items()}
        return map(by_number.__getitem__, bytes(self._world.history))

    def _record(self) -> Record:
        world = self._world
        return attrs.evolve(
            self._beginning,
            now=world.snapshot(),
            history=bytes(world.history),
            forks=world.forks.merged(),
        )

    @classmethod
    def _from_record(cls, record: Record, policies: Policies, mods: tuple[Mod, ...] = ()) -> Self:
        game = object.__new__(cls)
        game._open(record, policies, mods)
        return game

    def __copy__(self) -> Self:
        return self.copy()

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        return self.copy()

    def __reduce__(self) -> tuple[Any, ...]:
        return self._from_record, (self._record(), self.policies, self.mods)

    def _repr_svg_(self) -> str | None:
        """The picture that Jupyter shows."""
        return as_picture(self)

    def __repr__(self) -> str:
        size = f"{self.labyrinth.rows}x{self.labyrinth.cols}"
        ending = f", over: {self.ending}" if self.over else ""
        return f"<Game {size}, seed {self.seed}, tick {self.tick}, gold {self.hedi.gold}{ending}>"
