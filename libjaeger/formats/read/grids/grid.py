"""What every front end makes of its kind of file: one character to each square."""

import contextlib
import functools
import re

import attrs

from libjaeger.errors import FormatError
from libjaeger.formats.read.letters import Codes, Letters, Where, holding
from libjaeger.labyrinth import MAX_CELLS
from libjaeger.labyrinth.walls import Flags

# As walls and cells in turn, the longest labyrinth takes a little over six squares to a cell.
MAX_SQUARES = 6 * MAX_CELLS + 3
_LIMIT = f"a labyrinth has 2 to {MAX_CELLS:,} cells"


@attrs.frozen(eq=False)
class Grid:
    codes: Codes
    letters: Letters  # Those of this kind of file.
    where: Where  # Where in the file a square is.
    # The letters for floor, if others are to be refused. With None, all that is not wall is floor.
    floor: str | None = None
    # Of a table: the character that stands for each value, which may be longer.
    names: dict[str, str] = attrs.field(factory=dict)

    def has(self, characters: str) -> Flags:
        return holding(self.codes, characters)

    def spelt(self, letters: str) -> str:
        """A user's letters. In a table they may be longer values, with commas between them."""
        named = letters.split(",") if self.names else [letters]
        return "".join(self.names.get(plain(it), it * (len(named) == 1)) for it in named if it)

    def value(self, letter: str) -> str:
        return next((value for value, it in self.names.items() if it == letter), letter)


@functools.lru_cache(maxsize=4096)
def plain(value: str) -> str:
    """One spelling for each value: 1.0, 1e0, "1" and TRUE are all 1."""
    value = value.strip().strip("\"'").strip()
    if re.match(r"[-+]?\d", value := {"true": "1", "false": "0"}.get(value.lower(), value)):
        with contextlib.suppress(ValueError):
            return f"{float(value.replace(',', '.')) + 0:.12g}"
    return value


def check_squares(rows: int, cols: int) -> None:
    """Before the memory for them is taken."""
    if not 0 < rows * cols <= MAX_SQUARES:
        raise FormatError(f"a grid of {rows}x{cols} is out of range; {_LIMIT}")


def check_count(guess: int, most: int) -> None:
    """Before they are parsed. Numbers of rows and padding may add a half to the guess."""
    if guess > 1.5 * most:
        raise FormatError(f"there are far over {most:,} squares here; {_LIMIT}")
