"""What stands in a cell, as a picture tells it apart."""

import math
import zlib
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple, TypeAlias

from libjaeger.formats.marks import Mark, ThingMark
from libjaeger.formats.write.symbols import SYMBOLS, Symbol, badge, hedi
from libjaeger.game.entities import Entity, Hedi, Jellybean, Thing, entity_type
from libjaeger.grid import Cell, Direction

_RANK = {mark: rank for rank, mark in enumerate(Mark)}
_SALT = 1646  # With this one, keys, locks, doors and other usual kinds look well apart.


class Sign(NamedTuple):
    """Signs sort by importance. Things have a `kind`, and come just after Ghoulies."""

    rank: int
    kind: str = ""
    mark: Mark | None = None
    facing: int = 0  # The value of Hedi's Direction.


Signs: TypeAlias = tuple[Sign, ...]


class Stamp(NamedTuple):
    """A symbol, by its name and the place of its middle."""

    name: str
    x: float
    y: float
    scale: float = 1


def plain_sign(mark: Mark) -> Sign:
    return Sign(_RANK[mark], mark=mark)


def sign_of(entity: Entity) -> Sign:
    if isinstance(entity, Thing):
        return Sign(_RANK[Mark.GHOULIE], entity.kind)
    if isinstance(entity, Hedi):
        return Sign(_RANK[Mark.HEDI], mark=Mark.HEDI, facing=entity.facing.value)
    name = entity.color.name if isinstance(entity, Jellybean) else entity_type(entity).__name__
    return plain_sign(Mark[name.upper()])


def signs_by_cell(entities: Iterable[Entity]) -> dict[Cell, Signs]:
    found: dict[Cell, set[Sign]] = {}
    for entity in entities:
        found.setdefault(entity.cell, set()).add(sign_of(entity))
    return {cell: tuple(sorted(signs)) for cell, signs in found.items()}


class Stamper:
    """Turns signs into stamps, and collects the symbols that they name.

    `letters` has the mark of each kind of Thing. Once the letters have run out, kinds share one.
    """

    def __init__(self, letters: Mapping[str, ThingMark]) -> None:
        self.symbols: dict[str, Symbol] = {}
        self._letters = letters
        self.kinds: dict[ThingMark, str] = {}
        for kind, mark in letters.items():
            self.kinds[mark] = "others" if mark in self.kinds else kind

    def name_of(self, sign: Sign) -> str:
        if sign.mark is None:
            return self.badge_of(self._letters[sign.kind])
        if sign.mark is Mark.HEDI:
            facing = Direction(sign.facing)
            name = f"hedi-{facing.name.lower()}"
            self.symbols[name] = hedi(facing)
        else:
            name = sign.mark.name.lower()
            self.symbols[name] = SYMBOLS[sign.mark]
        return name

    def badge_of(self, mark: ThingMark) -> str:
        """It goes by the kind's name alone, so it is the same whatever else is in the picture."""
        number = zlib.crc32(self.kinds[mark].encode(), _SALT)
        # The SVGs on one web page share their ids, so a name must stand for one symbol only.
        name = f"thing-{number:x}-{ord(mark.value):x}"
        self.symbols[name] = badge(mark.value, number)
        return name

    def stamps(self, signs: Signs, x: float, y: float, size: float = 1) -> Iterator[Stamp]:
        """Those that share a cell shrink to fit side by side, the diagonal being filled first.

        But Hedi is whom the eye looks for, so he keeps his size, and they go to the corners.
        """
        names = dict.fromkeys(self.name_of(sign) for sign in signs if sign.mark is not Mark.HEDI)
        side = math.ceil(math.sqrt(len(names)))
        spread, shrunk = 17, 1.2
        for sign in signs:
            if sign.mark is Mark.HEDI:
                yield Stamp(self.name_of(sign), x, y, size)
                side, spread, shrunk = max(side, 2), 20, 1.05
        for index, name in enumerate(names):
            row, col = index % side, (index + index // side) % side
            right, down = ((place - (side - 1) / 2) * spread * size / side for place in (col, row))
            yield Stamp(name, x + right, y + down, round(size * min(1, shrunk / side), 2))
