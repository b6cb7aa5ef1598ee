"""What every front end makes of its kind of file: one character to each square."""

from collections.abc import Callable

import attrs
import numpy as np

from libjaeger.errors import FormatError
from libjaeger.formats.read.letters import Codes, Letters, holding
from libjaeger.labyrinth import MAX_CELLS
from libjaeger.labyrinth.walls import Flags

# As walls and cells in turn, the longest labyrinth takes a little over six squares to a cell.
MAX_SQUARES = 6 * MAX_CELLS + 3


@attrs.frozen(eq=False)
class Grid:
    codes: Codes
    letters: Letters  # Those of this kind of file.
    where: Callable[[int, int], str]  # Where in the file a square is.
    # The letters for floor, if others are to be refused. With None, all that is not wall is floor.
    floor: str | None = None
    # Whether all its lines began and ended in the same columns.
    is_straight: bool = True

    @classmethod
    def of_flags(cls, walls: Flags, where: Callable[[int, int], str]) -> "Grid":
        return cls(walls + np.uint16(ord("0")), Letters(wall="1"), where)

    def has(self, characters: str) -> Flags:
        return holding(self.codes, characters)


def check_squares(rows: int, cols: int) -> None:
    """Before the memory for them is taken."""
    if not 0 < rows * cols <= MAX_SQUARES:
        raise FormatError(
            f"a grid of {rows}x{cols} is out of range; a labyrinth has 2 to {MAX_CELLS:,} cells"
        )
