"""What a film holds: its labyrinths, and for each frame the cells that changed."""

from collections.abc import Hashable, Mapping
from typing import Any, Generic, NamedTuple, TypeVar

from libjaeger.errors import ArgumentError
from libjaeger.formats.write.signs import Signs, hatch_of, letters_for, signs_by_cell
from libjaeger.grid import Cell
from libjaeger.labyrinth import Labyrinth

MOST_FRAMES = 200_000
_MOST_CELLS = 40_000
_MOST_CHANGES = 5_000_000

T = TypeVar("T", bound=Hashable)


class Shot(NamedTuple):
    """One frame. `colors` and `signs` are a cell's number, its new value's number, and so on.

    It stays for `seconds`. The `caption` is plain data for the page, and a GIF leaves it out.
    """

    level: int
    seconds: float
    colors: list[int]
    signs: list[int]
    caption: dict[str, Any]


class Track(Generic[T]):
    """One value for each cell, as it changes. Each value is numbered, from 0 for the blank one."""

    def __init__(self, blank: T) -> None:
        self.numbers = {blank: 0}
        self.now: dict[Cell, int] = {}

    def changes(self, values: Mapping[Cell, T], cols: int) -> list[int]:
        changes = []
        for cell, value in values.items():
            number = self.numbers.setdefault(value, len(self.numbers))
            if number != self.now.get(cell, 0):
                changes += [cell.row * cols + cell.col, number]
                self.now[cell] = number
        return changes


class Reel:
    """`speed` is how many times faster than life it is best played."""

    def __init__(self, title: str, speed: int) -> None:
        self.title, self.speed = title, speed
        self.levels: list[Labyrinth] = []
        self.shots: list[Shot] = []
        self.colors: Track[str] = Track("")
        self.signs: Track[Signs] = Track(())
        self._changes = 0

    def enter(self, labyrinth: Labyrinth, star: Cell | None) -> None:
        """The next frames are in this labyrinth, whose cells begin blank."""
        if labyrinth.rows * labyrinth.cols > _MOST_CELLS:
            size = f"{labyrinth.rows}x{labyrinth.cols}"
            raise ArgumentError(f"a film shows up to {_MOST_CELLS:,} cells, and {size} is more")
        self.levels.append(labyrinth)
        self.colors.now, self.signs.now = {}, {}
        self._fixed = signs_by_cell((), start=hatch_of(labyrinth), goal=star)
        self._unshown = dict(self._fixed)
        self._colored: Mapping[Cell, str] = {}

    def add(
        self,
        seconds: float,
        colors: Mapping[Cell, str],
        signs: Mapping[Cell, Signs],
        caption: dict[str, Any],
    ) -> None:
        """`colors` are all that the frame has. `signs` need cover only cells that have changed."""
        cols = self.levels[-1].cols
        colors_now = {**dict.fromkeys(self._colored, ""), **colors}
        signs_now = self._unshown | {c: self._fixed.get(c, ()) + s for c, s in signs.items()}
        self._colored, self._unshown = colors, {}
        changes = self.colors.changes(colors_now, cols), self.signs.changes(signs_now, cols)
        self.shots.append(Shot(len(self.levels) - 1, seconds, *changes, caption))
        self._changes += sum(map(len, changes)) // 2
        if len(self.shots) > MOST_FRAMES:
            raise ArgumentError(f"a film has at most {MOST_FRAMES:,} frames")
        if self._changes > _MOST_CHANGES:
            raise ArgumentError(f"a film holds at most {_MOST_CHANGES:,} changes to cells")

    def letters(self) -> dict[str, str]:
        """For all the kinds of Thing that ever appear, so that each keeps its letter."""
        return letters_for(self.signs.numbers)
