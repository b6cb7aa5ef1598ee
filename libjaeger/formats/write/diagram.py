"""`Diagram`: what a picture holds. SVG, PNG and PDF all paint it, so they never differ.

Places are x to the right and y downward, from the grid's north-west corner. A cell is `CELL` wide.
"""

import itertools
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple, TypeAlias

import attrs
import numpy as np
from numpy.typing import NDArray

from libjaeger.checks import instance_of, whole_number
from libjaeger.formats.marks import Route, checked_overlay
from libjaeger.formats.write.colors import Colors, checked_colors
from libjaeger.formats.write.legend import legend_of
from libjaeger.formats.write.signs import (
    Signs,
    Stamp,
    Stamper,
    hatch_of,
    letters_for,
    signs_by_cell,
)
from libjaeger.formats.write.symbols import INK, WHITE, Label, Symbol, arrow
from libjaeger.game.entities import Entity
from libjaeger.grid import Cell, Direction
from libjaeger.labyrinth import Labyrinth
from libjaeger.labyrinth.loops import dead_ends
from libjaeger.labyrinth.walls import Flags, open_floor

CELL = 20
WALL_WIDTH = 10  # Percent of a cell.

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
    pen: float
    boxes: Boxes

    def batches(self) -> Iterator[list[list[int]]]:
        for first in range(0, len(self.boxes), _BOXES_AT_ONCE):
            yield self.boxes[first : first + _BOXES_AT_ONCE].tolist()


@attrs.frozen
class Diagram:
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


def diagram_of(
    labyrinth: Labyrinth,
    route: Route | None = None,
    entities: Iterable[Entity] = (),
    goal: bool = True,
    colors: Colors | None = None,
    wall_width: int = WALL_WIDTH,
) -> Diagram:
    instance_of("goal", goal, bool)
    cells, things = checked_overlay(labyrinth, route, entities)
    star = (cells[-1] if cells else labyrinth.goal or labyrinth.farthest()) if goal else None
    signs = signs_by_cell(things, start=hatch_of(labyrinth), goal=star)
    tints = checked_colors(labyrinth, colors)
    return composed(labyrinth, signs, letters_for(signs.values()), tints, cells, wall_width)


def checked_wall_width(percent: int) -> int:
    return whole_number("wall_width", percent, 1, 50)


def composed(
    labyrinth: Labyrinth,
    signs: Mapping[Cell, Signs],
    letters: Mapping[str, str],
    colors: Mapping[Cell, str],
    route: Sequence[Cell] = (),
    wall_width: int = WALL_WIDTH,
) -> Diagram:
    """From parts that have been checked. Each kind in `letters` is in the legend."""
    pen = CELL * checked_wall_width(wall_width) / 100
    stamper, stamps, line = Stamper(letters), [], [_middle(cell) for cell in route]

    def add_arrow(kind: str, cell: Cell, side: Direction, way: Direction) -> None:
        name = f"{kind}-{side.name.lower()}"
        stamper.symbols[name] = [arrow(way)]
        stamps.append(Stamp(name, *_middle(cell.neighbor(side)), size))

    size = round(min(1, (CELL - pen) / (CELL - 2)), 2)  # Symbols make way for thick walls.
    if not labyrinth.hatch:
        add_arrow("door", labyrinth.entrance, labyrinth.door, labyrinth.door.opposite)
        if route and route[0] == labyrinth.entrance:
            line.insert(0, _middle(labyrinth.entrance, labyrinth.door))
    if labyrinth.goal and labyrinth.way_out:
        add_arrow("way-out", labyrinth.goal, labyrinth.way_out, labyrinth.way_out)
        if route and route[-1] == labyrinth.goal:
            line.append(_middle(labyrinth.goal, labyrinth.way_out))
    for cell in sorted(signs):
        stamps += stamper.stamps(signs[cell], *_middle(cell), size)

    steps = [(x, y, to_x - x, to_y - y) for (x, y), (to_x, to_y) in itertools.pairwise(line)]
    rooms = [(col, row, cols, rows) for row, col, rows, cols in labyrinth.rooms]
    layers = [
        Layer("floor", _FLOOR, 0, _boxes([]) if labyrinth.floor.all() else _runs(labyrinth.floor)),
        Layer("rooms", _ROOM, 0, _boxes(rooms) * CELL),
        *_colored(colors),
        Layer("route", _ROUTE, 4, _boxes(steps)),
        Layer("walls", INK, pen, _walls(labyrinth)),
    ]
    ground = _ROCK if is_dungeon(labyrinth) else WHITE
    across, down, labels = labyrinth.cols + 2, labyrinth.rows + 2, []
    for letter, name, line_number, x in legend_of(stamper.kinds, labyrinth.cols * CELL):
        down, y = labyrinth.rows + 3 + line_number, (labyrinth.rows + 1.3 + line_number) * CELL
        stamps.append(Stamp(stamper.badge_of(letter), x, y))
        labels.append(name._replace(x=x + name.x, y=y + name.y))
    return Diagram(across, down, ground, layers, stamper.symbols, stamps, labels)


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
    boxes: Boxes = (
        np.column_stack([starts, rows, stops - starts, np.full_like(rows, height)]) * CELL
    )
    return boxes


def _walls(labyrinth: Labyrinth) -> Boxes:
    """Each straight run is one line. Only a wall with floor beside it is drawn, and no post."""
    solid, floor = labyrinth.to_walls(doors=True), np.pad(labyrinth.floor, 1)
    level = solid[::2, 1::2] & (floor[:-1] | floor[1:])[:, 1:-1]
    upright = solid[1::2, ::2] & (floor[:, :-1] | floor[:, 1:])[1:-1]
    return np.concatenate([_runs(level, 0), _runs(upright.T, 0)[:, [1, 0, 3, 2]]])


def _colored(colors: Mapping[Cell, str]) -> Iterator[Layer]:
    boxes: dict[str, list[tuple[int, int, int, int]]] = {}
    for (row, col), color in colors.items():
        boxes.setdefault(color, []).append((col, row, 1, 1))
    for color, cells in boxes.items():
        yield Layer("colored", color, 0, _boxes(cells) * CELL)
