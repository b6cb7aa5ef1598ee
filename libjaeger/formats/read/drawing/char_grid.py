"""A drawing's characters, which know the line and column that they came from."""

from collections.abc import Iterable, Sequence

import attrs
import numpy as np
from numpy.typing import NDArray

from libjaeger.errors import FormatError
from libjaeger.formats.files import MAX_FILE_BYTES
from libjaeger.formats.marks import Mark
from libjaeger.formats.read.draft import Flaw, check_size
from libjaeger.formats.read.letters import codes_of, holding
from libjaeger.labyrinth.lattice import any_within
from libjaeger.labyrinth.validation import first_cell
from libjaeger.labyrinth.walls import Flags

BLOCKS = "#*█"
ACROSS = "-─━═"
DOWN = "|│┃║"
BOX_DRAWING = "".join(map(chr, range(0x2500, 0x2580)))
POSTS = "+o"  # Also the name of the style that is not one of the blocks.
START = "S"
EXITS = "EG"
# What may stand in an opening. Anything else might be a wall in a style that we do not know.
OPENING = " .·•*^v<>←↑→↓" + START + EXITS
# With mazelib's route, labmaze's doors and spawn points, and other plain floors.
BLOCK_OPENING = OPENING + "+HIPoO"
MARKS = BLOCK_OPENING + "".join(mark.value for mark in Mark)
CONTROLS = "".join(map(chr, range(32)))


@attrs.frozen(eq=False)
class Page:
    """A drawing's characters as a rectangle, its top left corner first."""

    style: str
    codes: NDArray[np.uint16]
    line_numbers: Sequence[int]
    indent: int

    @classmethod
    def cut_out(cls, style: str, lines: list[str], numbers: list[int]) -> "Page":
        """Of these lines, less the indent of the first."""
        indent = len(lines[0]) - len(lines[0].lstrip())
        width = max(map(len, lines)) - indent
        if width * len(lines) > MAX_FILE_BYTES:
            raise FormatError(
                f"line {numbers[0]}: the drawing is over the limit of {MAX_FILE_BYTES:,} characters"
            )
        for line, number in zip(lines, numbers, strict=True):
            if stray := line[:indent].lstrip():
                raise FormatError(
                    f"line {number}, column {len(line[:indent]) - len(stray) + 1}: {stray[0]!r} "
                    f"is outside the west wall, which line {numbers[0]} puts in column {indent + 1}"
                )
        return cls(style, codes_of([line[indent:] for line in lines], width), numbers, indent)

    @property
    def width(self) -> int:
        """That of the top wall. Other lines may be longer, by mistake."""
        return int(np.flatnonzero(self.codes[0] != ord(" "))[-1]) + 1

    def has(self, characters: str) -> Flags:
        """Where the page has any of these characters."""
        return holding(self.codes, characters)

    def where(self, y: int, x: int) -> str:
        return f"line {self.line_numbers[y]}, column {self.indent + x + 1}"

    def error(self, y: int, x: int, problem: str) -> FormatError:
        return FormatError(f"{self.where(y, x)}: {problem}")

    def refuse_first(self, wrong: Iterable[tuple[Flags, str]]) -> None:
        """Of all the characters that are flagged, refuse the first, with what was expected."""
        firsts = [(int(flags.argmax()), expected) for flags, expected in wrong if flags.any()]
        if firsts:
            index, expected = min(firsts, key=lambda first: first[0])
            y, x = divmod(index, self.codes.shape[1])
            found = repr(chr(self.codes[y, x]))
            if found == "' '":
                ended = (self.codes[y, x:] == ord(" ")).all()
                found = "the end of the line" if ended else "a space"
            raise self.error(y, x, f"expected {expected}, found {found}")

    def check_height(self, height: int, cols: int) -> None:
        """`height` is in places."""
        if height % 2 == 0 or height == 1:
            raise self.error(len(self.codes) - 1, 0, "the drawing ends here, with no bottom wall")
        check_size(height // 2, cols, self.where(0, 0))

    def refuse_second_drawing(self, walled: Flags) -> None:
        """It shows as one outer wall on top of another. `walled` has a flag for each column."""
        shut = (~walled).sum(axis=1) <= min(2, walled.shape[1] // 2)
        if (twice := shut[2:-1:2] & shut[3::2]).any():
            y = 2 * int(twice.argmax()) + 3
            raise self.error(y, 0, "a second drawing begins here; a file holds one labyrinth")


@attrs.frozen(eq=False)
class Lattice:
    """Which places of the lattice are solid, and where on the page each one is."""

    page: Page
    solid: Flags
    # Where each place begins, and where the last ends.
    lines: NDArray[np.intp]
    columns: NDArray[np.intp]
    doubts: tuple[Flaw, ...] = ()

    def any_of(self, flags: Flags) -> Flags:
        """The places that have any of the flagged characters."""
        return any_within(flags, self.lines, self.columns)

    def where(self, y: int, x: int) -> str:
        """The middle of a place."""
        line, column = self.lines[y : y + 2].sum(), self.columns[x : x + 2].sum()
        return self.page.where(int(line - 1) // 2, int(column - 1) // 2)

    def error(self, y: int, x: int, problem: str) -> FormatError:
        return FormatError(f"{self.where(y, x)}: {problem}")

    def refuse_first(self, wrong: Flags, problem: str) -> None:
        if wrong.any():
            raise self.error(*first_cell(wrong), problem)
