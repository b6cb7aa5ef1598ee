"""The validated grid of tiles (L1-L5)."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any

import attrs
import numpy as np
from numpy.typing import ArrayLike, NDArray

from libjaeger.checks import instance_of
from libjaeger.display import as_picture
from libjaeger.errors import ArgumentError, LabyrinthError
from libjaeger.grid import DIRECTIONS, Cell, Direction, as_cell
from libjaeger.labyrinth.arrays import Wall, edges_of, from_floor, read_walls, walls_of
from libjaeger.labyrinth.doors import outer_sides
from libjaeger.labyrinth.drawing import as_lines, posts_and_walls, walls_and_rock
from libjaeger.labyrinth.lattice import PITCH
from libjaeger.labyrinth.rooms import Room, checked_rooms
from libjaeger.labyrinth.routes import shortest_route, steps_from, wrong_turnings
from libjaeger.labyrinth.tiles import TILE_OF_MASK, Tile
from libjaeger.labyrinth.validation import (
    check_door,
    check_in_outer_wall,
    check_on_floor,
    checked_flags,
    checked_tiles,
)
from libjaeger.labyrinth.walls import Flags, Masks, open_floor


@attrs.frozen(init=False)
class Labyrinth:
    """A grid of tiles that fit and all join, with a door in an outer wall of its entrance.

    `tiles` is rows of masks or of `Tile`s, with 0 for rock, and is copied. What breaks L1 to L5
    raises `LabyrinthError`; but with `hatch` the door may be on any side of any floor cell.

    It is immutable and hashable, and `str` draws it. `door` is a `Direction` from the `entrance`,
    and `masks` are the tiles as bytes, row by row. `cell in labyrinth` asks whether a cell is on
    the grid; to any method, one that is not raises `ArgumentError`.

    `way_out` is the `Direction` of a gap in the goal's outer wall. `goal`, `way_out` and `rooms`
    are notes for puzzles and mods. The classic game ignores them, and so does `==`.
    """

    rows: int
    cols: int
    entrance: Cell
    door: Direction
    # Row by row. As bytes they are immutable, hashable and quick to index.
    masks: bytes = attrs.field(repr=False)
    goal: Cell | None = attrs.field(eq=False, repr=False)
    way_out: Direction | None = attrs.field(eq=False, repr=False)
    rooms: tuple[Room, ...] = attrs.field(eq=False, repr=False)
    _floor: bytes = attrs.field(eq=False, repr=False)

    def __init__(
        self,
        tiles: NDArray[np.integer[Any]] | Sequence[Sequence[int | Tile]],
        entrance: tuple[int, int],
        door: Direction,
        *,
        goal: tuple[int, int] | None = None,
        way_out: Direction | None = None,
        rooms: Iterable[tuple[int, int, int, int]] = (),
        hatch: bool = False,
    ) -> None:
        masks, entrance = checked_tiles(tiles), as_cell(entrance)
        floor = masks != 0
        instance_of("door", door, Direction)
        if not instance_of("hatch", hatch, bool):
            check_door(entrance, door, floor)
        check_on_floor("the entrance", entrance, floor, LabyrinthError)
        if goal is not None:
            check_on_floor("the goal", goal := as_cell(goal), floor, LabyrinthError)
        if way_out is not None:
            if goal is None:
                raise ArgumentError("way_out is a side of the goal, so it needs a goal")
            instance_of("way_out", way_out, Direction)
            check_in_outer_wall("way out", way_out, "goal", goal, floor)
        self._fill(masks, entrance, door, goal, way_out, checked_rooms(rooms, floor))

    @classmethod
    def from_squares(
        cls,
        *,
        walls: ArrayLike,
        start: tuple[int, int] | None = None,
        goal: tuple[int, int] | None = None,
    ) -> Labyrinth:
        """One cell to each element: true is rock, and open squares side by side are joined.

        What cannot be reached from the start becomes rock, with a `LabyrinthWarning`. With no
        start the largest part is kept, and entered at its first cell.
        """
        floor = ~checked_flags("walls", walls)
        return cls(**from_floor(open_floor(floor), floor, [], start, goal), hatch=True)

    @classmethod
    def from_walls(
        cls,
        walls: ArrayLike,
        *,
        start: tuple[int, int] | None = None,
        goal: tuple[int, int] | None = None,
    ) -> Labyrinth:
        """The inverse of `to_walls`, and otherwise as `from_squares`. `start` and `goal` are cells.

        A gap in the outer wall is the door: the one at `start`, or else the first in reading order.
        Another is the way out.
        """
        return cls(**from_floor(*read_walls(walls), start, goal), hatch=True)

    @classmethod
    def _unchecked(cls, tiles: Masks, *others: Any) -> Labyrinth:
        """For `generate`, whose work is legal by construction: checking it would take as long."""
        labyrinth = cls.__new__(cls)
        labyrinth._fill(tiles, *others)
        return labyrinth

    def _fill(
        self,
        tiles: Masks,
        entrance: Cell,
        door: Direction,
        goal: Cell | None = None,
        way_out: Direction | None = None,
        rooms: tuple[Room, ...] = (),
    ) -> None:
        rows, cols = tiles.shape
        masks, floor = tiles.tobytes(), (tiles != 0).tobytes()
        self.__attrs_init__(rows, cols, entrance, door, masks, goal, way_out, rooms, floor)

    @property
    def tiles(self) -> NDArray[np.uint8]:
        """The masks as a read-only array of rows by columns. Rock is 0."""
        return np.frombuffer(self.masks, np.uint8).reshape(self.rows, self.cols)

    @property
    def floor(self) -> NDArray[np.bool_]:
        """A read-only array of rows by columns: true for floor, false for rock."""
        return np.frombuffer(self._floor, np.bool_).reshape(self.rows, self.cols)

    @property
    def hatch(self) -> bool:
        """Whether the door is a hatch: one with floor beyond it, not rock or the border."""
        return self.door not in outer_sides(self.entrance, self.floor)

    def __contains__(self, cell: tuple[int, int]) -> bool:
        row, col = as_cell(cell)
        return 0 <= row < self.rows and 0 <= col < self.cols

    def tile(self, cell: tuple[int, int]) -> Tile:
        """A floor cell's tile. Rock has none, and raises `ArgumentError`."""
        return TILE_OF_MASK[self.masks[self._floor_number(cell)]]

    def is_open(self, cell: tuple[int, int], direction: Direction) -> bool:
        """Whether one can walk that way from the cell. The door is no open side (L5)."""
        side = instance_of("direction", direction, Direction)
        return bool(self.masks[self._number(cell)] & side.value)

    def neighbors(self, cell: tuple[int, int]) -> list[Cell]:
        """The cells that are one open step away, clockwise from north. Rock has none."""
        mask, here = self.masks[self._number(cell)], as_cell(cell)
        return [here.neighbor(side) for side in DIRECTIONS if mask & side.value]

    def to_walls(self, *, doors: bool = False) -> NDArray[np.bool_]:
        """Walls and cells in turn, 2 * rows + 1 by 2 * cols + 1, and true where it is solid.

        A post that no wall touches is open. With `doors`, so are the door and the way out.
        """
        return walls_of(self.tiles, self._gaps() if instance_of("doors", doors, bool) else [])

    def _gaps(self) -> list[Wall]:
        gaps = [] if self.hatch else [(self.entrance, self.door)]
        return [*gaps, (self.goal, self.way_out)] if self.goal and self.way_out else gaps

    def edges(self) -> NDArray[np.intp]:
        """Each pair of joined cells once, as an array of shape (n, 2, 2), in reading order."""
        return edges_of(self.tiles)

    def distances(self, origin: tuple[int, int]) -> NDArray[np.int32]:
        """The fewest steps from the origin to each cell, by rows and columns. Rock is -1."""
        steps = steps_from(self.masks, self.cols, self._floor_number(origin))
        return steps.reshape(self.rows, self.cols)

    def path(self, start: tuple[int, int], goal: tuple[int, int]) -> list[Cell]:
        """A shortest route, both ends included; always the same one."""
        route = shortest_route(
            self.masks, self.cols, self._floor_number(start), self._floor_number(goal)
        )
        return [Cell(*divmod(cell, self.cols)) for cell in route]

    def farthest(self, origin: tuple[int, int] | None = None) -> Cell:
        """The cell that is the most steps from the origin, by default the entrance.

        Of several, it is the first, row by row.
        """
        steps = self.distances(self.entrance if origin is None else origin)
        return Cell(*divmod(int(steps.argmax()), self.cols))

    def solution(self) -> list[Cell]:
        """The `path` from the entrance to the goal or, with no goal, to the farthest cell."""
        return self.path(self.entrance, self.goal or self.farthest())

    def difficulty(self) -> int:
        """The steps of the `solution`, plus those to the far end of each wrong turning and back."""
        route = [row * self.cols + col for row, col in self.solution()]
        return len(route) - 1 + 2 * sum(wrong_turnings(self.masks, self.cols, route))

    # These two are called often, so they call the full check only for its refusal.
    def _floor_number(self, cell: tuple[int, int]) -> int:
        if not self.masks[number := self._number(cell)]:
            check_on_floor("the cell", as_cell(cell), self.floor)
        return number

    def _number(self, cell: tuple[int, int]) -> int:
        row, col = cell = as_cell(cell)
        if not (0 <= row < self.rows and 0 <= col < self.cols):
            check_on_floor("the cell", cell, self.floor)
        return row * self.cols + col

    def _walls_and_rock(self) -> tuple[Flags, Flags]:
        return walls_and_rock(self.tiles, self._gaps(), bool(self.rooms))

    def __str__(self) -> str:
        page = posts_and_walls(*self._walls_and_rock(), boxed=False)
        for cell, letter in (self.entrance, "S"), (self.goal, "E"):
            if cell:
                beside_start = letter == "E" and cell == self.entrance
                page[2 * cell.row + 1, PITCH * cell.col + (1 if beside_start else 2)] = ord(letter)
        return as_lines(page).rstrip("\n")

    def _repr_svg_(self) -> str | None:
        """The picture that Jupyter shows. With none, it falls back on the repr."""
        return as_picture(self)
