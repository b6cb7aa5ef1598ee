"""Drawing a labyrinth as SVG, sized to print."""

import itertools
import math
from collections.abc import Iterable, Iterator

import numpy as np

from libjaeger.checks import instance_of
from libjaeger.formats.lattice import door_place, place_of, solid_places
from libjaeger.formats.marks import Mark, Route, checked_overlay, marks_by_cell
from libjaeger.formats.write.symbols import INK, SYMBOLS, WHITE, arrow
from libjaeger.game.entities import Entity
from libjaeger.grid import Cell
from libjaeger.labyrinth import Labyrinth
from libjaeger.labyrinth.walls import Flags

_CELL = 20
_HALF = _CELL // 2
_ROUTE_COLOR = "#f08a5d"  # A mid grey in greyscale, unlike both walls and paper.
# What both A4 and Letter paper can print, and how small or large a cell may be, in millimetres.
_PAGE_WIDTH, _PAGE_HEIGHT = 180, 250
_SMALLEST_CELL, _LARGEST_CELL = 2, 12
# XML readers refuse an attribute of many megabytes.
_STROKES_TO_A_PATH = 2000


def to_svg(
    labyrinth: Labyrinth,
    *,
    route: Route | None = None,
    entities: Iterable[Entity] = (),
    goal: bool = True,
) -> str:
    """A picture with an arrow at the door and, unless `goal` is false, a star on the goal.

    The goal is the route's last cell or, with no route, the cell farthest from the door.
    """
    instance_of("goal", goal, bool)
    cells, things = checked_overlay(labyrinth, route, entities)
    star = (cells[-1] if cells else labyrinth.farthest()) if goal else None
    marks = marks_by_cell(things, goal=star)
    used = {mark for here in marks.values() for mark in here}
    symbols = {mark.name: shapes for mark, shapes in SYMBOLS.items() if mark in used}
    door, outside = f"door-{labyrinth.door.name}", labyrinth.entrance.neighbor(labyrinth.door)
    symbols[door] = [arrow(labyrinth.door.opposite)]

    across, down = labyrinth.cols + 2, labyrinth.rows + 2  # The margin is one cell wide.
    fitting = min(_PAGE_WIDTH / across, _PAGE_HEIGHT / down)
    millimetres = min(max(fitting, _SMALLEST_CELL), _LARGEST_CELL)
    width, height = across * _CELL, down * _CELL
    lines = [
        '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
        f' width="{across * millimetres:.2f}mm" height="{down * millimetres:.2f}mm"'
        f' viewBox="{-_CELL} {-_CELL} {width} {height}">',
        f"<title>A labyrinth of {labyrinth.rows} by {labyrinth.cols} cells</title>",
        *_definitions(symbols),
        f'<rect x="{-_CELL}" y="{-_CELL}" width="{width}" height="{height}" fill="{WHITE}"/>',
        *_paths("route", _ROUTE_COLOR, 4, _route_strokes(labyrinth, cells)),
        *_paths("walls", INK, 2, _wall_strokes(solid_places(labyrinth))),
        _use(door, (outside.col + 0.5) * _CELL, (outside.row + 0.5) * _CELL),
        *(line for cell in sorted(marks) for line in _uses(cell, marks[cell])),
        "</svg>\n",
    ]
    return "\n".join(lines)


def _definitions(symbols: dict[str, list[str]]) -> Iterator[str]:
    yield "<defs>"
    for name, shapes in symbols.items():
        yield f'<g id="jaeger-{name.lower()}" stroke-width="0.8" stroke-linejoin="round">'
        yield from shapes
        yield "</g>"
    yield "</defs>"


def _paths(name: str, color: str, width: int, strokes: Iterator[str]) -> Iterator[str]:
    while batch := "".join(itertools.islice(strokes, _STROKES_TO_A_PATH)):
        yield (
            f'<path class="{name}" fill="none" stroke="{color}" stroke-width="{width}"'
            f' stroke-linecap="square" d="{batch}"/>'
        )


def _wall_strokes(solid: Flags) -> Iterator[str]:
    """Each straight run of walls is one stroke; a post that no wall meets is not drawn."""
    for line, start, length in _runs(solid[::2, 1::2]):
        yield f"M{start} {line}h{length}"
    for line, start, length in _runs(solid[1::2, ::2].T):
        yield f"M{line} {start}v{length}"


def _runs(walls: Flags) -> Iterator[list[int]]:
    lines, ends = np.nonzero(np.diff(np.pad(walls, ((0, 0), (1, 1)))))
    runs = np.column_stack([lines[::2], ends[::2], ends[1::2] - ends[::2]]) * _CELL
    for first in range(0, len(runs), _STROKES_TO_A_PATH):
        yield from runs[first : first + _STROKES_TO_A_PATH].tolist()


def _route_strokes(labyrinth: Labyrinth, route: list[Cell]) -> Iterator[str]:
    from_door = [door_place(labyrinth)] if route[:1] == [labyrinth.entrance] else []
    for (y, x), (to_y, to_x) in itertools.pairwise([*from_door, *map(place_of, route)]):
        step = f"h{(to_x - x) * _HALF}" if y == to_y else f"v{(to_y - y) * _HALF}"
        yield f"M{x * _HALF} {y * _HALF}{step}"


def _use(name: str, x: float, y: float, scale: float = 1) -> str:
    place = f"translate({x:.10g} {y:.10g}) scale({scale:.2g})"
    return f'<use xlink:href="#jaeger-{name.lower()}" transform="{place}"/>'


def _uses(cell: Cell, marks: list[Mark]) -> Iterator[str]:
    """Marks that share a cell shrink to fit side by side, the diagonal being filled first."""
    side = math.isqrt(len(marks) - 1) + 1
    scale = 1 if side == 1 else 1.2 / side
    for index, mark in enumerate(marks):
        row, col = index % side, (index + index // side) % side
        x = (cell.col + 0.5) * _CELL + (col - (side - 1) / 2) * 17 / side
        y = (cell.row + 0.5) * _CELL + (row - (side - 1) / 2) * 17 / side
        yield _use(mark.name, x, y, scale)
