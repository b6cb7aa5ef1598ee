"""`Mod`: the class that a game of one's own subclasses."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping
from numbers import Integral
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, SupportsIndex

import attrs

from libjaeger.checks import instance_of, whole_number
from libjaeger.game.actions import Action
from libjaeger.game.ask import Ask
from libjaeger.game.entities import Thing
from libjaeger.game.events import Event
from libjaeger.game.mods.statelessness import kept_on_itself, running
from libjaeger.game.values import Value
from libjaeger.grid import Cell, Direction

if TYPE_CHECKING:
    from libjaeger.game.mods.turn import Turn


class Mod:
    """New rules for a game. Subclass it, give it a `name`, and override the hooks that you need.

    A mod is code with no state: it keeps all that it remembers in `turn.memory` and in Things, and
    takes all chance from `turn.rng`. Then copies, saves and replays need nothing from its author.
    A hook that changes an attribute of its mod gets a `ModError`. The hooks from `shuts` on only
    read: they may not change the game either.

    A saved game names its mods with their `version`s, 1 by default, and loads only with the same
    values in the attributes that hooks other than `start` read.

    `actions` are the mod's own, stepped by name. `classic_actions` are the `Action`s that exist in
    this game: one that any mod leaves out is refused, but for `WAIT`. For frontends, `keys`
    suggests a key for each of `actions`, such as "P", `endings` has a headline for each ending,
    `title` names the game, and `intro` tells a new player what to do.

    Two attributes only save time. `react` is called just for the classes in `reacts_to`. If `alarm`
    is a key of the mod's memory that holds a tick, `tick` is not called before that tick.
    """

    name: str
    version: int = 1
    actions: tuple[str, ...] = ()
    classic_actions: Collection[Action] = tuple(Action)
    keys: Mapping[str, str] = MappingProxyType({})
    endings: Mapping[str, str] = MappingProxyType({})
    title: str = ""
    intro: str = ""
    reacts_to: tuple[type[Event], ...] = (Event,)
    alarm: str = ""

    def start(self, turn: Turn) -> None:
        """Once, as the game is made. Here `turn.rng` is a stream of this mod's own."""

    def entered(self, turn: Turn) -> None:
        """After any mod has taken a running game to another level."""

    def act(self, turn: Turn, action: Action | str) -> int | None:
        """Do an action and return the ticks that it took, or return None to leave it to the rules.

        It never sees an action that is refused, by a mod or by the rules. Under realtime rules it
        sees the clock's WAITs too.
        """
        return None

    def answered(self, turn: Turn, index: int) -> None:
        """The player has chosen that option of this mod's `Ask`, counted from 0. It takes no time.

        The Ask stays open until `asks` stops returning it, so note the answer in the memory.
        """

    def react(self, turn: Turn, event: Event) -> None:
        """For each event, before the next tick; but not for events that came from a `react`."""

    def tick(self, turn: Turn) -> None:
        """In each tick, after the rules' own part of it."""

    # The hooks below only read.

    def shuts(self, turn: Turn, cell: Cell, side: Direction) -> bool | None:
        """True bars that open side to Hedi's feet and sight, going from that cell."""
        return False

    def refuses(self, turn: Turn, action: Action | str) -> str | None:
        """Why the action cannot be done now, in words for the player, or None if it can."""
        return None

    def asks(self, turn: Turn) -> Ask | None:
        """The `Ask` that is open now, or None. It stops the clock, even in the midst of a walk."""
        return None

    def steals(self, turn: Turn, pieces: int) -> int | None:
        """What a Ghoulie takes instead of that many pieces, or None for no change."""
        return None

    def shows(self, turn: Turn, thing: Thing) -> tuple[str, Value] | None:
        """The kind and data that Hedi sees for a Thing, or None to hide it."""
        return thing.kind, thing.data

    def senses(self, turn: Turn) -> Mapping[str, Value] | None:
        """What else Hedi knows, such as what he hears or carries, for `Observation.senses`."""
        return None

    def scores(self, turn: Turn) -> int | None:
        """The score as it stands, for `Game.score`. Higher is better, and it may be below 0."""
        return None

    def words(self, turn: Turn, event: Event) -> str | None:
        """What to tell the player about an event of the step just taken, if anything."""
        return None

    def hud(self, turn: Turn) -> Iterable[str | Gauge] | None:
        """Lines and gauges to keep in front of the player."""
        return None

    def remade(self, memory: Mapping[str, Any]) -> Mod:
        """The mod with which `verify_game` begins a recorded game afresh. It is no hook.

        `memory` is this mod's, at that game's tick 0. Override this when you change a default that
        `start` stores, to go on accepting the games that were begun under the old one.
        """
        return self

    def __setattr__(self, name: str, value: object) -> None:
        if running.get() is self:
            raise kept_on_itself(name)
        super().__setattr__(name, value)

    def __repr__(self) -> str:
        return f"<Mod {getattr(self, 'name', type(self).__name__)}, version {self.version}>"


def overrides(mod: Mod, hook: str) -> bool:
    return getattr(getattr(mod, hook), "__func__", None) is not getattr(Mod, hook)


def _label(value: str) -> str:
    return instance_of("label", value, str)


def _value(value: Any) -> int:
    return whole_number("value", max(int(value), 0) if isinstance(value, Integral) else value)


def _most(value: SupportsIndex) -> int:
    return whole_number("most", value, 1)


@attrs.frozen
class Gauge:
    """A bar on the HUD, filled by `value` parts of `most`. Below 0 it counts as 0."""

    label: str = attrs.field(converter=_label)
    value: int = attrs.field(converter=_value)
    most: int = attrs.field(converter=_most)
