"""A drawing's characters, which know the line and column that they came from."""

import attrs
import numpy as np

from libjaeger.checks import MAX_FILE_BYTES
from libjaeger.errors import FormatError
from libjaeger.formats.marks import Mark
from libjaeger.formats.read.draft import Flaw, check_size
from libjaeger.formats.read.letters import Codes, codes_of, holding
from libjaeger.labyrinth.lattice import any_within
from libjaeger.labyrinth.validation import first_cell
from libjaeger.labyrinth.walls import Flags, Indices

BLOCKS = "#*█"
ACROSS = "-─━═"
DOWN = "|│┃║"
BOXES = "".join(map(chr, range(0x2500, 0x2580)))
POSTS = "+o"  # Also the name of the style that is not one of the blocks.
START = "S"
EXITS = "EG"
# What may stand in an opening. Anything else might be a wall in a style that we do not know.
OPENING = " .·•*^v<>←↑→↓" + START + EXITS
# With mazelib's route, labmaze's doors and spawn points, and other plain floors.
BLOCK_OPENING = OPENING + "+HIPoO"
MARKS = BLOCK_OPENING + "".join(mark.value for mark in Mark)
CONTROLS = "".join(map(chr, range(32)))

Spacing = tuple[int, int]  # How many characters a wall takes along one axis, and how many a cell.


@attrs.frozen(eq=False)
class Text:
    """A drawing's characters as a rectangle, its top left corner first."""

    style: str
    codes: Codes
    line_numbers: list[int]
    indent: int

    @classmethod
    def cut_out(cls, style: str, text: list[str], kept: list[int]) -> "Text":
        """Of those lines, less the indent of the first."""
        lines, numbers = [text[n] for n in kept], [n + 1 for n in kept]
        indent = len(lines[0]) - len(lines[0].lstrip())
        width = max(map(len, lines)) - indent
        if width * len(lines) > MAX_FILE_BYTES:
            raise FormatError(f"the drawing is over the limit of {MAX_FILE_BYTES:,} characters")
        for line, number in zip(lines, numbers, strict=True):
            if stray := line[:indent].lstrip():
                place = f"line {number}, column {len(line[:indent]) - len(stray) + 1}"
                raise FormatError(f"{place}: {stray[0]!r} is outside the west wall")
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

    def refuse_first(self, *wrong: tuple[Flags, str]) -> None:
        """Of all the characters that are flagged, refuse the first, with what was expected."""
        outside = np.arange(self.codes.shape[1]) >= self.width
        beyond = ~self.has(" ") & outside, "nothing beyond the east wall"
        inside = [(it[:, : self.width], expected) for it, expected in wrong]
        firsts = [(first_cell(it), text) for it, text in (beyond, *inside) if it.any()]
        if firsts:
            (y, x), expected = min(firsts, key=lambda first: first[0])
            blank = "a space" if (self.codes[y, x:] != ord(" ")).any() else "the end of the line"
            found = repr(chr(self.codes[y, x])).replace("' '", blank)
            raise self.error(y, x, f"expected {expected}, found {found}")

    def check_height(self, height: int, cols: int) -> None:
        """`height` is in places."""
        if height % 2 == 0 or height == 1:
            raise self.error(len(self.codes) - 1, 0, "the drawing ends here, with no bottom wall")
        check_size(height // 2, cols, self.where(0, 0))


@attrs.frozen(eq=False)
class Lattice:
    """Which places of the lattice are solid, and where on the page each one is."""

    page: Text
    solid: Flags
    lines: Indices  # Where each place begins, and where the last ends.
    columns: Indices
    doubts: tuple[Flaw, ...] = ()

    @classmethod
    def of(cls, page: Text, ink: str, across: Spacing, down: Spacing = (1, 1)) -> "Lattice":
        """A place is solid if all its characters are in `ink`."""
        lines, columns = (
            np.r_[np.flatnonzero(np.isin(np.arange(end) % (wall + cell), (0, wall))), end]
            for (wall, cell), end in ((down, len(page.codes)), (across, page.width))
        )
        return cls(page, ~any_within(~page.has(ink), lines, columns), lines, columns)

    @property
    def places(self) -> tuple[Indices, Indices]:
        """Of each line, as a column, and of each column of the page."""
        height, width = self.page.codes.shape
        y = self.lines[1:-1].searchsorted(np.arange(height), "right")
        return y[:, None], self.columns[1:-1].searchsorted(np.arange(width), "right")

    def any_of(self, flags: Flags) -> Flags:
        """The places that have any of the flagged characters."""
        return any_within(flags, self.lines, self.columns)

    def where(self, y: int, x: int) -> str:
        """The middle of a place."""
        line, column = self.lines[y : y + 2].sum(), self.columns[x : x + 2].sum()
        return self.page.where(int(line - 1) // 2, int(column - 1) // 2)

    def refuse_first(self, wrong: Flags, problem: str) -> None:
        if wrong.any():
            raise FormatError(f"{self.where(*first_cell(wrong))}: {problem}")
