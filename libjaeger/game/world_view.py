"""What both a `Game` and a mod's `Turn` show of the world."""

from collections.abc import Mapping
from types import MappingProxyType

from libjaeger.game.entities import Encounter, Ghoulie, Gold, Hedi, Jellybean, Mushroom, Thing
from libjaeger.game.player import ESCAPED
from libjaeger.game.rules import Rules
from libjaeger.game.world import World
from libjaeger.grid import Cell
from libjaeger.labyrinth import Labyrinth


class WorldView:
    """Read-only properties of the world."""

    __slots__ = ("_world",)

    _world: World

    @property
    def labyrinth(self) -> Labyrinth:
        """That of the present level."""
        return self._world.labyrinth

    @property
    def rules(self) -> Rules:
        """The rules now in force."""
        return self._world.rules

    @property
    def tick(self) -> int:
        """The clock, which starts at 0."""
        return self._world.tick

    @property
    def ending(self) -> str | None:
        """None while the game runs; then "escaped", or a mod's word."""
        return (self._world.ending or ESCAPED) if self._world.over else None

    @property
    def hedi(self) -> Hedi:
        """Hedi as he is now."""
        return self._world.hedi

    @property
    def encounter(self) -> Encounter | None:
        """The running encounter, if there is one."""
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
    def mushrooms(self) -> Mapping[Cell, Mushroom]:
        """A read-only live mapping of the mushrooms on the floor."""
        return MappingProxyType(self._world.mushrooms.by_cell)

    @property
    def jellybeans(self) -> Mapping[Cell, Jellybean]:
        """A read-only live mapping of the beans on the floor."""
        return MappingProxyType(self._world.jellybeans.by_cell)

    @property
    def things(self) -> tuple[Thing, ...]:
        """Every Thing, by rising id. The tuple is built anew each time."""
        return self._world.mod_state.things()
