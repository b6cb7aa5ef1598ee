"""Who and what is in the labyrinth."""

from __future__ import annotations

import enum
from collections.abc import Iterable
from typing import Any, SupportsIndex, TypeAlias

import attrs

from libjaeger.checks import instance_of, shown, whole_number
from libjaeger.errors import ArgumentError
from libjaeger.game.values import checked_value, checked_word
from libjaeger.grid import Cell, Direction, as_cell


class Color(enum.Enum):
    """A jellybean's colour."""

    RED = "red"
    GREEN = "green"
    BLUE = "blue"

    __hash__ = object.__hash__  # As for Direction: Enum's own is slow.

    def __repr__(self) -> str:
        return f"Color.{self.name}"


class MushroomKind(enum.Enum):
    """A good mushroom repels Ghoulies (M3); a bad one lures them (M4)."""

    GOOD = "good"
    BAD = "bad"

    def __repr__(self) -> str:
        return f"MushroomKind.{self.name}"


Triple: TypeAlias = tuple[Color, Color, Color]


def as_triple(colors: Iterable[Color]) -> Triple:
    if type(colors) is tuple or (
        isinstance(colors, Iterable) and not isinstance(colors, set | frozenset)
    ):
        triple = tuple(colors)
        if len(triple) == 3 and type(triple[0]) is type(triple[1]) is type(triple[2]) is Color:
            return triple
    raise ArgumentError(f"triple must be three Colors, not {shown(colors)}")


def _facing(value: Direction) -> Direction:
    return instance_of("facing", value, Direction)


def _kind(value: MushroomKind) -> MushroomKind:
    return instance_of("kind", value, MushroomKind)


def _color(value: Color) -> Color:
    return instance_of("color", value, Color)


def _gold(value: SupportsIndex) -> int:
    return whole_number("gold", value)


def _pieces(value: SupportsIndex) -> int:
    return whole_number("pieces", value, 1)


def _until(value: SupportsIndex) -> int:
    return whole_number("until", value)


def _sated_until(value: SupportsIndex) -> int:
    return whole_number("sated_until", value)


@attrs.frozen
class HeldMushroom:
    """The mushroom in Hedi's hand. It wears off in tick `until`."""

    kind: MushroomKind = attrs.field(converter=_kind)
    until: int = attrs.field(converter=_until)


def _held(value: HeldMushroom | None) -> HeldMushroom | None:
    return value if value is None else instance_of("mushroom", value, HeldMushroom)


@attrs.frozen
class Entity:
    """Anything that has a cell."""

    cell: Cell = attrs.field(converter=as_cell)


@attrs.frozen
class Hedi(Entity):
    """The hunter, with what he carries."""

    facing: Direction = attrs.field(converter=_facing)
    gold: int = attrs.field(default=0, converter=_gold)
    mushroom: HeldMushroom | None = attrs.field(default=None, converter=_held)

    def holds(self, kind: MushroomKind) -> bool:
        """Whether the mushroom in his hand is of that kind."""
        return _kind(kind) is (self.mushroom and self.mushroom.kind)


@attrs.frozen
class Ghoulie(Entity):
    """A ghost cat, and the three beans that appease it."""

    triple: Triple = attrs.field(converter=as_triple)
    sated_until: int = attrs.field(default=0, converter=_sated_until)

    def is_sated(self, tick: int) -> bool:
        """Whether, in that tick, it is still too pleased with a theft to bother Hedi (G7)."""
        return tick < self.sated_until


@attrs.frozen
class Gold(Entity):
    """A pile of gold."""

    pieces: int = attrs.field(converter=_pieces)


@attrs.frozen
class Mushroom(Entity):
    """A mushroom on the floor. A fair frontend does not show its kind (M1)."""

    kind: MushroomKind = attrs.field(converter=_kind)


@attrs.frozen
class Jellybean(Entity):
    """A bean that Hedi has dropped."""

    color: Color = attrs.field(converter=_color)


def _thing_kind(value: str) -> str:
    return checked_word("a Thing's kind", value)


def _id(value: SupportsIndex | None) -> int | None:
    return value if value is None else whole_number("id", value)


@attrs.frozen
class Thing(Entity):
    """Anything of a mod's own. A cell may hold any number of them.

    `data` is None, a bool, an int, a str, a Cell, a Direction, or a tuple of those. A Thing gets
    its `id` when it is put in a game, and keeps it as it moves; `==` ignores it.
    """

    kind: str = attrs.field(converter=_thing_kind)
    data: Any = attrs.field(default=None, converter=checked_value)
    id: int | None = attrs.field(default=None, converter=_id, kw_only=True, eq=False)


_ENTITY_TYPES = Hedi, Ghoulie, Gold, Mushroom, Jellybean, Thing


def entity_type(entity: object) -> type[Entity]:
    """Its class, which must be one of the engine's own."""
    for stock in _ENTITY_TYPES:
        if type(entity) is stock:
            return stock
        if isinstance(entity, stock):
            raise ArgumentError(
                f"{type(entity).__name__} is a subclass of {stock.__name__}, which a saved game "
                "would not keep; use a Thing, with a kind and data"
            )
    *others, last = (stock.__name__ for stock in _ENTITY_TYPES)
    raise ArgumentError(f"an entity must be a {', '.join(others)} or {last}, not {shown(entity)}")


@attrs.frozen
class Encounter:
    """A Ghoulie, by id, has Hedi rooted. It steals in tick `deadline` unless it is appeased.

    `progress` is how many beans of its `triple` it has had, from 0 to 2.
    """

    ghoulie: int
    triple: Triple
    progress: int
    deadline: int
