"""What stands in a cell, as text and pictures tell it apart."""

import math
import zlib
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple, TypeAlias

from libjaeger.formats.marks import Mark
from libjaeger.formats.write.symbols import SYMBOLS, Symbol, badge, hedi
from libjaeger.game.entities import Entity, Hedi, Jellybean, Thing, entity_type
from libjaeger.grid import Cell, Direction
from libjaeger.labyrinth import Labyrinth

_RANKED = tuple(Mark)
# None is another mark, looks like a wall, or means anything to a reader of drawings.
_THING_LETTERS = "acdefhijknpqstuwxyzCDFJKLMNQRTUVWXYZ"
_SALT = 1646  # With this one, keys, locks, doors and other usual kinds look well apart.


class Sign(NamedTuple):
    """Signs sort by importance. Things have a `kind`, and come just after Ghoulies."""

    rank: int
    kind: str = ""
    facing: int = 0  # The value of Hedi's Direction.

    @property
    def mark(self) -> Mark | None:
        return None if self.kind else _RANKED[self.rank]


Signs: TypeAlias = tuple[Sign, ...]
SIGN_NAMED = {mark.name: Sign(rank) for rank, mark in enumerate(_RANKED)}


class Stamp(NamedTuple):
    """A symbol, by its name and the place of its middle."""

    name: str
    x: float
    y: float
    scale: float = 1


def sign_of(entity: Entity) -> Sign:
    if isinstance(entity, Thing):
        return Sign(_RANKED.index(Mark.GHOULIE), entity.kind)
    if isinstance(entity, Hedi):
        return Sign(_RANKED.index(Mark.HEDI), facing=entity.facing.value)
    name = entity.color.name if isinstance(entity, Jellybean) else entity_type(entity).__name__
    return SIGN_NAMED[name.upper()]


def signs_by_cell(
    entities: Iterable[Entity], *, start: Cell | None = None, goal: Cell | None = None
) -> dict[Cell, Signs]:
    """Those of each cell that has any, the most important first."""
    found: dict[Cell, set[Sign]] = {}
    for cell, mark in (start, Mark.START), (goal, Mark.GOAL):
        if cell:
            found.setdefault(cell, set()).add(SIGN_NAMED[mark.name])
    for entity in entities:
        found.setdefault(entity.cell, set()).add(sign_of(entity))
    return {cell: tuple(sorted(signs)) for cell, signs in found.items()}


def hatch_of(labyrinth: Labyrinth) -> Cell | None:
    """Where a sign marks the start, since no door does."""
    return labyrinth.entrance if labyrinth.hatch else None


def letters_for(cells: Iterable[Signs]) -> dict[str, str]:
    """For each kind of Thing there, in alphabetical order: its initial if that is free.

    Once the letters have run out, the rest share a question mark.
    """
    kinds = sorted({sign.kind for signs in cells for sign in signs if sign.kind})
    free, letters = set(_THING_LETTERS), {}
    for initials_only in True, False:
        for kind in kinds[: len(_THING_LETTERS)]:
            wishes = kind[0].lower() + kind[0].upper()
            wishes += "" if initials_only else kind.lower() + _THING_LETTERS
            if kind not in letters and (letter := next(filter(free.__contains__, wishes), None)):
                letters[kind] = letter
                free.remove(letter)
    return {kind: letters.get(kind, "?") for kind in kinds}


class Stamper:
    """Turns signs into stamps, and collects the symbols that they name."""

    def __init__(self, letters: Mapping[str, str]) -> None:
        self.symbols: dict[str, Symbol] = {}
        self._letters = letters
        self.kinds: dict[str, str] = {}  # What the legend says for each letter.
        for kind, letter in letters.items():
            self.kinds[letter] = "others" if letter in self.kinds else kind

    def name_of(self, sign: Sign) -> str:
        if (mark := sign.mark) is None:
            return self.badge_of(self._letters[sign.kind])
        if mark is Mark.HEDI:
            facing = Direction(sign.facing)
            name = f"hedi-{facing.name.lower()}"
            self.symbols[name] = hedi(facing)
        else:
            name = mark.name.lower()
            self.symbols[name] = SYMBOLS[mark]
        return name

    def badge_of(self, letter: str) -> str:
        """It goes by the kind's name alone, so it is the same whatever else is in the picture."""
        number = zlib.crc32(self.kinds[letter].encode(), _SALT)
        # The SVGs on one web page share their ids, so a name must stand for one symbol only.
        name = f"thing-{number:x}-{ord(letter):x}"
        self.symbols[name] = badge(letter, number)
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
