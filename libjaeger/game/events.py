"""What `Game.step` reports.

Events hide nothing, so a fair bot does not read them. A Ghoulie is named by its id.
"""

from typing import Any

import attrs

from libjaeger.game.actions import Action, Reason
from libjaeger.game.entities import Color, Entity, MushroomKind, Triple
from libjaeger.grid import Cell, Direction
from libjaeger.labyrinth import Labyrinth


@attrs.frozen(kw_only=True)
class Event:
    """The base of all events. `tick` is when it happened, and a `ghoulie` is always an id."""

    tick: int


@attrs.frozen(kw_only=True)
class Walked(Event):
    """Hedi went from `origin` to `cell`."""

    origin: Cell
    cell: Cell
    direction: Direction


@attrs.frozen(kw_only=True)
class Turned(Event):
    """Hedi turned, and now has this facing."""

    facing: Direction


@attrs.frozen(kw_only=True)
class GoldTaken(Event):
    """Hedi took a pile of gold."""

    cell: Cell
    pieces: int


@attrs.frozen(kw_only=True)
class BeanDropped(Event):
    """Hedi marked his cell."""

    cell: Cell
    color: Color


@attrs.frozen(kw_only=True)
class BeanEaten(Event):
    """Hedi ate the bean in his cell."""

    cell: Cell
    color: Color


@attrs.frozen(kw_only=True)
class BeanThrown(Event):
    """Hedi threw a bean: to a Ghoulie or, if that is None, into the dark.

    `wanted` tells whether it was the next of the triple; `progress` is how much is now done.
    """

    color: Color
    ghoulie: int | None = None
    wanted: bool = False
    progress: int = 0


@attrs.frozen(kw_only=True)
class MushroomPicked(Event):
    """Hedi picked a mushroom up. `ends_encounter` is true if that freed him from a Ghoulie."""

    cell: Cell
    kind: MushroomKind
    until: int
    ends_encounter: bool = False


@attrs.frozen(kw_only=True)
class MushroomFaded(Event):
    """The mushroom in his hand wore off."""

    kind: MushroomKind


@attrs.frozen(kw_only=True)
class GhoulieMoved(Event):
    """A Ghoulie took its turn."""

    ghoulie: int
    origin: Cell
    cell: Cell


@attrs.frozen(kw_only=True)
class GhoulieFled(Event):
    """A Ghoulie slipped away out of turn: after a theft, or from a good mushroom."""

    ghoulie: int
    origin: Cell
    cell: Cell


@attrs.frozen(kw_only=True)
class EncounterBegan(Event):
    """The Ghoulie in `cell` has Hedi rooted until tick `deadline`."""

    ghoulie: int
    cell: Cell
    triple: Triple
    deadline: int


@attrs.frozen(kw_only=True)
class GhoulieAppeased(Event):
    """A Ghoulie got its triple and is gone for good. The encounter is over."""

    ghoulie: int
    cell: Cell


@attrs.frozen(kw_only=True)
class GoldStolen(Event):
    """The encounter ended in theft. `cell` is where the gold landed: None if he had none."""

    ghoulie: int
    pieces: int
    cell: Cell | None
    sated_until: int


@attrs.frozen(kw_only=True)
class Escaped(Event):
    """Hedi left with this much gold. The game is over."""

    gold: int


@attrs.frozen(kw_only=True)
class Refused(Event):
    """An action could not be done. If a mod refused it, `words` are the mod's."""

    action: Action | str
    reason: Reason
    words: str | None = attrs.field(default=None, repr=False)


@attrs.frozen(kw_only=True)
class Happened(Event):
    """An event of a mod's own."""

    name: str
    data: Any = None


@attrs.frozen(kw_only=True)
class EntityPut(Event):
    """A mod added this entity, or changed it where it stood."""

    entity: Entity


@attrs.frozen(kw_only=True)
class EntityMoved(Event):
    """A mod took this entity from `origin` to the cell that it now has."""

    entity: Entity
    origin: Cell


@attrs.frozen(kw_only=True)
class EntityRemoved(Event):
    """A mod took this entity out of the game."""

    entity: Entity


@attrs.frozen(kw_only=True)
class LevelEntered(Event):
    """A mod took the game on to another level. Nothing of the last one is left."""

    labyrinth: Labyrinth


@attrs.frozen(kw_only=True)
class Ended(Event):
    """A mod ended the game, in some other way than by escape."""

    ending: str
