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

_LAST_CODE = 0xFFFD  # It stands for all that are higher.


@attrs.frozen
class Letters:
    """Of the letters for an end, the first that a file has is the one that counts."""

    wall: str = ""
    start: str = ""
    goal: str = ""

    def over(self, usual: "Letters") -> "Letters":
        """These, and where there are none the usual ones that are still free."""
        for name, letters, taken in (
            ("start", self.start, self.wall),
            ("goal", self.goal, self.wall + self.start),
        ):
            if twice := set(letters) & set(taken):
                raise ArgumentError(
                    f"{shown(min(twice))} is in {name}_letters, but has another meaning"
                )
        wall = self.wall or _without(usual.wall, self.start + self.goal)
        start = self.start or _without(usual.start, wall + self.goal)
        return Letters(wall, start, self.goal or _without(usual.goal, wall + start))

    def without(self, taken: str) -> "Letters":
        return Letters(*(_without(letters, taken) for letters in attrs.astuple(self)))

    def check_found(self, marked: Callable[[str], Flags]) -> None:
        """An end that the user named must be there."""
        for name, letters in (("start", self.start), ("goal", self.goal)):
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
        codes[first : first + batch] = np.minimum(wide, _LAST_CODE).reshape(-1, width)
    return codes


def holding(codes: Codes, characters: str) -> Flags:
    """Where there is any of these characters."""
    if not characters:
        return np.zeros(codes.shape, np.bool_)
    if len(characters) == 1:
        return np.asarray(codes == min(ord(characters), _LAST_CODE))
    table = np.zeros(2**16, bool)
    table[[min(ord(character), _LAST_CODE) for character in characters]] = True
    return table[codes]


def unread_marks(codes: Codes, known: str) -> dict[str, int]:
    """How often each of the other characters occurs, if it is too rare to be floor."""
    counts = np.bincount(codes[~holding(codes, known)])
    rare = np.flatnonzero((counts > 0) & (counts <= max(1, codes.size // 20)))
    return {chr(code): int(counts[code]) for code in rare}
