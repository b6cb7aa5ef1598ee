"""What a picture of a labyrinth holds. SVG, PNG and PDF all paint this, so they never differ.

Places are x to the right and y downward, from the grid's north-west corner. A cell is `CELL` wide.
"""

import itertools
import math
from collections.abc import Iterable, Iterator
from typing import NamedTuple, TypeAlias

import attrs
import numpy as np
from numpy.typing import NDArray

from libjaeger.checks import instance_of
from libjaeger.formats.marks import AnyMark, Route, checked_overlay, marks_by_cell, thing_marks
from libjaeger.formats.write.legend import legend_of
from libjaeger.formats.write.symbols import INK, SYMBOLS, WHITE, Label, Symbol, arrow, badge
from libjaeger.game.entities import Entity
from libjaeger.grid import Cell, Direction
from libjaeger.labyrinth import Labyrinth
from libjaeger.labyrinth.loops import dead_ends
from libjaeger.labyrinth.walls import Flags, open_floor

CELL = 20

_ROUTE = "#f08a5d"  # A mid grey in greyscale, unlike both walls and paper.
_ROCK, _FLOOR, _ROOM = "#8f8a99", "#fff9ec", "#f6e7c4"
# What both A4 and Letter paper can print, and how small or large a cell may be, in millimetres.
_PAGE_WIDTH, _PAGE_HEIGHT = 180, 250
_SMALLEST_CELL, _LARGEST_CELL = 2, 12
# XML readers refuse an attribute of many megabytes.
_BOXES_AT_ONCE = 2000

Boxes: TypeAlias = NDArray[np.intp]  # Rows of x, y, width and height.


class Layer(NamedTuple):
    """Filled boxes or, with a pen, straight lines: boxes with no width or no height."""

    name: str
    color: str
    pen: int
    boxes: Boxes

    def batches(self) -> Iterator[list[list[int]]]:
        for first in range(0, len(self.boxes), _BOXES_AT_ONCE):
            yield self.boxes[first : first + _BOXES_AT_ONCE].tolist()


class Stamp(NamedTuple):
    """A symbol, by its name and the place of its middle."""

    name: str
    x: float
    y: float
    scale: float = 1


@attrs.frozen
class Picture:
    """The ground, the layers, the stamps and the labels. The size counts margin and legend."""

    across: int
    down: int
    ground: str
    layers: list[Layer]
    symbols: dict[str, Symbol]
    stamps: list[Stamp]
    labels: list[Label]

    @property
    def cell_millimetres(self) -> float:
        fitting = min(_PAGE_WIDTH / self.across, _PAGE_HEIGHT / self.down)
        return min(max(fitting, _SMALLEST_CELL), _LARGEST_CELL)


def picture_of(
    labyrinth: Labyrinth,
    route: Route | None = None,
    entities: Iterable[Entity] = (),
    goal: bool = True,
) -> Picture:
    instance_of("goal", goal, bool)
    cells, things = checked_overlay(labyrinth, route, entities)
    star = (cells[-1] if cells else labyrinth.goal or labyrinth.farthest()) if goal else None
    marks = marks_by_cell(things, start=labyrinth.entrance if labyrinth.hatch else None, goal=star)
    used = {mark for here in marks.values() for mark in here}
    symbols: dict[str, Symbol] = {
        mark.name.lower(): symbol for mark, symbol in SYMBOLS.items() if mark in used
    }

    stamps, line = [], [_middle(cell) for cell in cells]

    def add_arrow(kind: str, cell: Cell, side: Direction, way: Direction) -> None:
        symbols[name := f"{kind}-{side.name.lower()}"] = [arrow(way)]
        stamps.append(Stamp(name, *_middle(cell.neighbor(side))))

    if not labyrinth.hatch:
        add_arrow("door", labyrinth.entrance, labyrinth.door, labyrinth.door.opposite)
        if cells[:1] == [labyrinth.entrance]:
            line.insert(0, _middle(labyrinth.entrance, labyrinth.door))
    if labyrinth.goal and labyrinth.way_out:
        add_arrow("way-out", labyrinth.goal, labyrinth.way_out, labyrinth.way_out)
        if cells[-1:] == [labyrinth.goal]:
            line.append(_middle(labyrinth.goal, labyrinth.way_out))
    stamps += [stamp for cell in sorted(marks) for stamp in _stamps(cell, marks[cell])]

    steps = [(x, y, to_x - x, to_y - y) for (x, y), (to_x, to_y) in itertools.pairwise(line)]
    rooms = [(col, row, cols, rows) for row, col, rows, cols in labyrinth.rooms]
    layers = [
        Layer("floor", _FLOOR, 0, _boxes([]) if labyrinth.floor.all() else _runs(labyrinth.floor)),
        Layer("rooms", _ROOM, 0, _boxes(rooms) * CELL),
        Layer("route", _ROUTE, 4, _boxes(steps)),
        Layer("walls", INK, 2, _walls(labyrinth)),
    ]
    ground = _ROCK if is_dungeon(labyrinth) else WHITE
    across, down, labels = labyrinth.cols + 2, labyrinth.rows + 2, []
    for mark, name, line_number, x in legend_of(thing_marks(things), labyrinth.cols * CELL):
        down, y = labyrinth.rows + 3 + line_number, (labyrinth.rows + 1.3 + line_number) * CELL
        symbols[mark.name] = badge(mark)
        stamps.append(Stamp(mark.name, x, y))
        labels.append(name._replace(x=x + name.x, y=y + name.y))
    return Picture(across, down, ground, layers, symbols, stamps, labels)


def is_dungeon(labyrinth: Labyrinth) -> bool:
    """Whether its rock is what it was dug out of, and not the paper round a shape.

    So it is when rock is its only wall, or when it has rooms and its dead ends are filled.
    """
    tiles, floor = labyrinth.tiles, labyrinth.floor
    if floor.all():
        return False
    filled = len(dead_ends(tiles.ravel())) <= 2  # The entrance and the goal are spared.
    return bool(labyrinth.rooms and filled) or np.array_equal(tiles, open_floor(floor))


def _middle(cell: Cell, side: Direction | None = None) -> tuple[int, int]:
    """Of a cell, or of one of its sides."""
    drow, dcol = (side.drow, side.dcol) if side else (0, 0)
    return (2 * cell.col + 1 + dcol) * CELL // 2, (2 * cell.row + 1 + drow) * CELL // 2


def _boxes(boxes: list[tuple[int, int, int, int]]) -> Boxes:
    return np.array(boxes, np.intp).reshape(-1, 4)


def _runs(flags: Flags, height: int = 1) -> Boxes:
    """A box for each unbroken run along a row."""
    rows, ends = np.nonzero(np.diff(np.pad(flags, ((0, 0), (1, 1)))))
    rows, starts, stops = rows[::2], ends[::2], ends[1::2]
    return np.column_stack([starts, rows, stops - starts, np.full_like(rows, height)]) * CELL


def _walls(labyrinth: Labyrinth) -> Boxes:
    """Each straight run is one line. Only a wall with floor beside it is drawn, and no post."""
    solid, floor = labyrinth.to_walls(doors=True), np.pad(labyrinth.floor, 1)
    level = solid[::2, 1::2] & (floor[:-1] | floor[1:])[:, 1:-1]
    upright = solid[1::2, ::2] & (floor[:, :-1] | floor[:, 1:])[1:-1]
    return np.concatenate([_runs(level, 0), _runs(upright.T, 0)[:, [1, 0, 3, 2]]])


def _stamps(cell: Cell, marks: list[AnyMark]) -> Iterator[Stamp]:
    """Marks that share a cell shrink to fit side by side, the diagonal being filled first."""
    side = math.isqrt(len(marks) - 1) + 1
    scale = 1 if side == 1 else round(1.2 / side, 2)
    x, y = _middle(cell)
    for index, mark in enumerate(marks):
        row, col = index % side, (index + index // side) % side
        right, down = ((place - (side - 1) / 2) * 17 / side for place in (col, row))
        yield Stamp(mark.name.lower(), x + right, y + down, scale)
