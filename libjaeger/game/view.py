"""The half of `Game` that only reads."""

from collections.abc import Iterator, Mapping
from typing import Any, SupportsIndex

from libjaeger.checks import instance_of, plain_str, shown
from libjaeger.errors import ArgumentError
from libjaeger.game.actions import ACTIONS, Action, Reason, as_action
from libjaeger.game.ask import Ask
from libjaeger.game.entities import Entity, Thing
from libjaeger.game.events import Event, Refused
from libjaeger.game.mods.mod import Gauge, Mod
from libjaeger.game.observation import Observation, as_seen, observe
from libjaeger.game.player import ESCAPED
from libjaeger.game.policies import Policies
from libjaeger.game.refusals import legal_actions, refusal
from libjaeger.game.world_view import WorldView
from libjaeger.grid import Direction, as_cell


class GameView(WorldView):
    """All that can be asked of a game as it stands."""

    __slots__ = ("_numbers",)

    _numbers: dict[str, int]  # In the history, of the answers and the mods' actions.

    @property
    def actions(self) -> tuple[Action | str, ...]:
        """All that exist in this game, the mods' own last. The answers to an `Ask` are not here."""
        if (hooks := self._world.hooks) is None:
            return ACTIONS
        return (*(action for action in ACTIONS if action not in hooks.left_out), *hooks.actions)

    @property
    def ask(self) -> Ask | None:
        """The open `Ask`, or None. `step("answer 1")` chooses its first option."""
        return self._world.ask()

    def legal_actions(self) -> tuple[Action | str, ...]:
        """Those that `step` would not refuse: of `actions`, or else the answers to an open `Ask`.

        It is empty once the game is over.
        """
        return () if self._world.over else legal_actions(self._world)

    def refusal(self, action: Action | SupportsIndex | str) -> Reason | None:
        """Why `step` would refuse the action, or None. After the end it is `Reason.GAME_OVER`."""
        action = self._checked_action(action)
        return Reason.GAME_OVER if self._world.over else refusal(self._world, action)[0]

    def _checked_action(self, action: object) -> Action | str:
        if isinstance(action, str) and action in self._numbers:
            return plain_str(action)
        return as_action(action, self._names_on_offer())

    def _names_on_offer(self) -> Iterator[str]:
        """For a message, so they are worked out only if there is to be one."""
        ask = self.ask
        yield from ask.answers if ask else (a for a in self.actions if isinstance(a, str))

    def observe(self) -> Observation:
        """What Hedi can know, and nothing else."""
        return observe(self._world)

    def is_open(self, cell: tuple[int, int], direction: Direction) -> bool:
        """Whether Hedi could walk and see that way from the cell: no wall and no mod bars it."""
        return self._world.is_open(cell, direction)

    def ghoulie_at(self, cell: tuple[int, int]) -> int | None:
        """The id of the Ghoulie in that cell, if there is one."""
        cell = as_cell(cell)
        return self._world.ghoulies.id_at(cell) if cell in self._world.labyrinth else None

    def things_at(self, cell: tuple[int, int]) -> tuple[Thing, ...]:
        """The Things in that cell, by rising id."""
        return self._world.mod_state.at(as_cell(cell))

    def as_seen(self, thing: Thing) -> tuple[str, Any] | None:
        """The kind and data that Hedi would see for a Thing, or None if a mod hides it."""
        return as_seen(self._world, instance_of("thing", thing, Thing))

    def memory(self, name: str) -> Mapping[str, Any]:
        """The memory of the mod with that name, or of the "policies": read-only, and live."""
        return self._world.read_memory(name)

    def describe(self, event: Event) -> str | None:
        """A mod's words for an event of the step just taken, if one has any."""
        world = self._world
        instance_of("event", event, Event)
        words: str | None = world.hooks.first(world, "words", event) if world.hooks else None
        return words or (event.words if isinstance(event, Refused) else None)

    def hud(self, mod: Mod | None = None) -> tuple[str | Gauge, ...]:
        """The lines and gauges that the mods want kept in front of the player, or just `mod`'s."""
        world = self._world
        if mod is not None and not any(mod is each for each in self.mods):
            raise ArgumentError(f"mod must be one of this game's mods, not {shown(mod)}")
        return world.hooks.hud(world, mod) if world.hooks else ()

    @property
    def policies(self) -> Policies:
        """How the Ghoulies choose their moves."""
        return self._world.policies

    @property
    def mods(self) -> tuple[Mod, ...]:
        """The game's mods, in the order in which they run."""
        return self._world.hooks.mods if self._world.hooks else ()

    @property
    def over(self) -> bool:
        """Whether the game has ended, in any way."""
        return self._world.over

    @property
    def score(self) -> int:
        """What the first mod that `scores` answers; else the gold that Hedi escaped with, or 0."""
        world = self._world
        score: int | None = world.hooks.first(world, "scores") if world.hooks else None
        if score is not None:
            return score
        return world.hedi.gold if self.ending == ESCAPED else 0

    @property
    def total_gold(self) -> int:
        """What Hedi carries plus what lies about, summed anew. Only a mod can change it (H2)."""
        return self.hedi.gold + sum(pile.pieces for pile in self._world.gold.by_cell.values())

    @property
    def entities(self) -> tuple[Entity, ...]:
        """Everything in the labyrinth now, Hedi first."""
        groups = self.ghoulies, self.gold, self.mushrooms, self.jellybeans
        return (self.hedi, *(each for group in groups for each in group.values()), *self.things)
