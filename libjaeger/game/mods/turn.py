"""`Turn`: the game as a mod's hook sees and changes it."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, MutableMapping
from typing import Any, NoReturn, TypeVar, cast

import attrs

from libjaeger.checks import checked_seed, instance_of, shown, whole_number
from libjaeger.errors import ArgumentError, ModError
from libjaeger.game import player
from libjaeger.game.entities import Entity, Thing
from libjaeger.game.events import Event, Happened, LevelEntered
from libjaeger.game.mod_state import Memory
from libjaeger.game.mods import edits
from libjaeger.game.paths import open_path
from libjaeger.game.rules import Rules
from libjaeger.game.setup import Level, hand_made_level, scattered_level, unpacked
from libjaeger.game.values import Value, checked_value, checked_word
from libjaeger.game.world import World
from libjaeger.game.world_view import WorldView
from libjaeger.grid import Cell, Direction, as_cell
from libjaeger.labyrinth import Labyrinth
from libjaeger.rng import Rng

E = TypeVar("E", bound=Entity)


class Spent:
    """Takes the world's place in a turn once its hook has returned."""

    def __init__(self, mod: str, hook: str) -> None:
        self.complaint = (
            f"mod {mod!r} kept the turn of its {hook} and used it later; "
            "use the turn that each hook is handed"
        )

    def __getattr__(self, name: str) -> NoReturn:
        raise ModError(self.complaint)


class Turn(WorldView):
    """What each hook of a `Mod` is handed. It is good only until that hook returns."""

    __slots__ = ("_events", "_hook", "_mod")

    def __init__(self, world: World, mod: str, hook: str, events: list[Event] | None) -> None:
        """A hook that only reads has no list of events to add to."""
        self._world, self._mod, self._hook, self._events = world, mod, hook, events

    def _writing(self, what: str) -> tuple[World, list[Event]]:
        if isinstance(self._world, Spent):
            raise ModError(self._world.complaint)
        if self._events is None:
            raise ArgumentError(f"this hook only reads, so it may not {what}")
        return self._world, self._events

    @property
    def rng(self) -> Rng:
        """The game's random numbers. To draw one changes the game, so a reading hook may not."""
        return self._writing("draw on turn.rng")[0].rng

    @property
    def memory(self) -> MutableMapping[str, Any]:
        """This mod's own dict, which lives in the game. Its values are like a Thing's data."""
        return Memory(self._world.mod_state, self._mod, self._writing)

    def memory_of(self, name: str) -> Mapping[str, Any]:
        """Another mod's memory, read-only."""
        return self._world.read_memory(name)

    def things_of(self, kind: str) -> tuple[Thing, ...]:
        """The Things of one kind, by rising id."""
        return self._world.mod_state.things(instance_of("kind", kind, str))

    def at(self, cell: tuple[int, int], kind: str | None = None) -> tuple[Thing, ...]:
        """The Things in a cell, or just those of one kind. Off the grid there are none."""
        here = self._world.mod_state.at(cell if type(cell) is Cell else as_cell(cell))
        if kind is None or not here:
            return here
        return tuple(thing for thing in here if thing.kind == kind)

    def is_open(self, cell: tuple[int, int], side: Direction) -> bool:
        """Whether no wall and no mod bars that side, as `Game.is_open`."""
        if self._hook == "shuts":
            raise ArgumentError("turn.is_open would ask shuts again; use turn.labyrinth.is_open")
        return self._world.is_open(cell, side)

    def open_sides(self, cell: tuple[int, int]) -> tuple[Direction, ...]:
        """The sides of a cell for which `is_open` is true, clockwise from north."""
        return tuple(side for side in Direction if self.is_open(cell, side))

    def path(self, start: tuple[int, int], end: tuple[int, int]) -> list[Cell] | None:
        """As `Labyrinth.path`, but round the sides that mods shut. None if there is no way."""
        if self._hook == "shuts":
            raise ArgumentError("turn.path would ask shuts again; use turn.labyrinth.path")
        return open_path(self._world, start, end)

    def put(self, entity: E) -> E:
        """Add a Thing and return it with its id; a Thing that has an id in this game is replaced.

        Any other entity replaces the one of its type in that cell, if there is one. Putting Hedi
        moves him or sets his purse, and picks nothing up.
        """
        world, events = self._writing("put")
        return cast(E, edits.put(world, entity, events))

    def move(self, entity: E, cell: tuple[int, int]) -> E:
        """Take an entity to any floor cell, and return it as it is there."""
        world, events = self._writing("move")
        return cast(E, edits.move(world, entity, as_cell(cell), events))

    def remove(self, entity: Entity) -> None:
        """Take any entity but Hedi out of the game."""
        world, events = self._writing("remove")
        edits.remove(world, entity, events)

    def emit(self, name: str, data: Value = None) -> None:
        """Report a `Happened` event of your own."""
        world, events = self._writing("emit")
        name = checked_word("an event's name", name)
        events.append(Happened(tick=world.tick, name=name, data=checked_value(data)))

    def end(self, ending: str) -> None:
        """End the game, and cut the action short. The first ending stands."""
        world, events = self._writing("end the game")
        if self._hook == "start":
            raise ArgumentError("a game cannot end before its first step")
        player.end(world, checked_word("an ending", ending), events)

    def change_rules(self, **fields: Any) -> None:
        """Give those fields of `Rules` new values from now on."""
        world, _ = self._writing("change the rules")
        known = attrs.fields_dict(Rules)
        if unknown := fields.keys() - known:
            name = shown(min(unknown))
            raise ArgumentError(f"there is no rule {name}; there are {', '.join(known)}")
        world.rules = attrs.evolve(world.rules, **fields)

    def set_deadline(self, tick: int) -> None:
        """Set the tick of the running encounter's theft. If that is past, it is the next one."""
        world, _ = self._writing("set a deadline")
        if world.encounter is None:
            raise ArgumentError("there is no encounter, so there is no deadline to set")
        deadline = max(whole_number("tick", tick, -(2**63)), world.tick + 1)
        world.encounter = attrs.evolve(world.encounter, deadline=deadline)

    def enter(
        self,
        labyrinth: Labyrinth | Level,
        entities: Iterable[Entity] | None = None,
        *,
        seed: int | None = None,
    ) -> None:
        """Go on to another level, keeping the clock, purse, held mushroom, rules and memories.

        Without `entities` it is scattered by the present rules: from `seed`, or else from `rng`.
        """
        world, events = self._writing("enter a level")
        if self._hook == "entered":
            raise ArgumentError("to enter a level here would call this hook again")
        labyrinth, entities = unpacked(labyrinth, entities)
        if world.over:
            return
        if entities is None:
            seed = world.rng.below(2**64) if seed is None else checked_seed(seed)
            level = scattered_level(labyrinth, seed, world.rules)
        else:
            level = hand_made_level(labyrinth, 0, entities)
        world.enter(labyrinth, level)
        world.entered_at = len(events)
        events.append(LevelEntered(tick=world.tick, labyrinth=labyrinth))
