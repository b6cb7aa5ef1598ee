"""Which characters stand for wall, start and goal."""

from collections.abc import Callable

import attrs
import numpy as np
from numpy.typing import NDArray

from libjaeger.checks import shown
from libjaeger.errors import ArgumentError, FormatError
from libjaeger.labyrinth.walls import Flags

Codes = NDArray[np.uint16]
Where = Callable[[int, int], str]  # Where in the file a square or a place is.


@attrs.frozen
class Letters:
    """Of the letters for an end, the first that a file has is the one that counts."""

    wall: str = ""
    start: str = ""
    goal: str = ""

    def over(self, usual: "Letters") -> "Letters":
        """These, and where there are none the usual ones that are still free."""
        for name, taken in ("start", self.wall), ("goal", self.wall + self.start):
            for twice in sorted({*getattr(self, name)} & {*taken}):
                raise ArgumentError(f"{shown(twice)} is in {name}_letters, but has another meaning")
        wall = self.wall or _without(usual.wall, self.start + self.goal)
        start = self.start or _without(usual.start, wall + self.goal)
        return Letters(wall, start, self.goal or _without(usual.goal, wall + start))

    def check_found(self, marked: Callable[[str], Flags]) -> None:
        """What the user named must be there."""
        for name, letters in attrs.asdict(self).items():
            if letters and not marked(letters).any():
                raise FormatError(f"no {name} is marked with {shown(letters)}")


def first_found(letters: str, marked: Callable[[str], Flags]) -> str:
    """The first of the letters that is marked anywhere, or else none."""
    return next((letter for letter in letters if marked(letter).any()), "")


def _without(letters: str, taken: str) -> str:
    return "".join(letter for letter in letters if letter not in taken)


def codes_of(lines: list[str], width: int) -> Codes:
    """The lines as a rectangle, with spaces after the short ones."""
    codes = np.empty((len(lines), width), np.uint16)
    batch = 2**20 // width + 1
    for first in range(0, len(lines), batch):
        padded = "".join(line.ljust(width) for line in lines[first : first + batch])
        wide = np.frombuffer(padded.encode("utf-32-le", "replace"), "<u4")
        codes[first : first + batch] = _folded(wide).reshape(-1, width)
    return codes


def holding(codes: Codes, characters: str) -> Flags:
    """Where there is any of these characters."""
    wanted = _folded(np.array(list(map(ord, characters)), np.uint32))
    if len(wanted) < 2:
        return np.asarray(codes == wanted[0]) if characters else np.zeros(codes.shape, np.bool_)
    table = np.zeros(2**16, bool)
    table[wanted] = True
    return table[codes]


def _folded(wide: NDArray[np.uint32]) -> Codes:
    """Emoji, which need more than 16 bits, get characters of private use."""
    return np.where(wide >> 16, 0xE000 | wide & 0xFFF, wide).astype(np.uint16)


def unread_marks(codes: Codes, known: str) -> dict[str, int]:
    """How often each of the other characters occurs, if it is too rare to be floor."""
    counts = np.bincount(codes[~holding(codes, known)])
    rare = np.flatnonzero((counts > 0) & (counts <= max(1, codes.size // 20)))
    return {chr(code): int(counts[code]) for code in rare}
