"""Maps: the whole labyrinth at the end, and the cells seen so far in a corner."""

import itertools
from collections.abc import Callable, Container

import numpy as np
from PIL import Image, ImageDraw

from jaeger_play.gameplay.floor_plan import floor_plan
from jaeger_play.gameplay.live_game import LiveGame
from jaeger_play.render.bean_styles import BEAN_COLORS, mark_outline
from jaeger_play.ui.hud.style import ALARM, GHOSTLY, GOLDEN, NIGHT, PARCHMENT, Ink
from libjaeger import Cell, Direction, Labyrinth

_UNVISITED = (52, 52, 62)
_VISITED = (112, 104, 92)
_WALKED, _SEEN = (186, 174, 150), (108, 112, 130)
_ROUTE = (255, 240, 205)
_OLD_ROUTE = (168, 158, 138)


class Chart:
    """Drawn at `unit` pixels to a cell, with `corner` as the cell at the top left."""

    def __init__(self, image: Image.Image, corner: tuple[float, float], unit: float) -> None:
        self.draw, self._corner, self.unit = ImageDraw.Draw(image), corner, unit

    def at(self, cell: Cell, east: float = 0, south: float = 0) -> tuple[float, float]:
        row, col = cell.row - self._corner[0] + 0.5, cell.col - self._corner[1] + 0.5
        return (col + east) * self.unit, (row + south) * self.unit

    def floor(
        self, labyrinth: Labyrinth, cell: Cell, ink: Ink, known: Container[Cell] | None = None
    ) -> None:
        """With `known`, no way to any other cell is shown: it may be a secret door."""
        shape = floor_plan(labyrinth).shape(cell)
        ways = [way for way in shape.open_sides if known is None or cell.neighbor(way) in known]
        north, east, south, west = (0.5 if side in ways else 0.36 for side in Direction)
        self.draw.rectangle([self.at(cell, -west, -0.36), self.at(cell, east, 0.36)], ink)
        self.draw.rectangle([self.at(cell, -0.36, -north), self.at(cell, 0.36, south)], ink)
        for down, across in shape.neighbors:
            if down and across:  # An open corner.
                left, top = min(0, across / 2), min(0, down / 2)
                self.draw.rectangle(
                    [self.at(cell, left, top), self.at(cell, left + 0.5, top + 0.5)], ink
                )

    def way_out(self, labyrinth: Labyrinth, size: float) -> None:
        """An arrow through the door, or a ring round a hatch."""
        cell, out = labyrinth.entrance, size * 1.5
        if labyrinth.hatch:
            ring = [self.at(cell, -out, -out), self.at(cell, out, out)]
            self.draw.ellipse(ring, outline=GHOSTLY, width=max(2, round(size * self.unit / 2)))
        else:
            self.arrow(cell, labyrinth.door, 0.45 + size * 0.7, size, GHOSTLY)

    def dot(self, cell: Cell, radius: float, ink: Ink, east: float = 0, south: float = 0) -> None:
        self.draw.ellipse([self.at(cell, east + by, south + by) for by in (-radius, radius)], ink)

    def line(self, origin: Cell, cell: Cell, width: float, ink: Ink, aside: float = 0) -> None:
        ends = [self.at(end, aside, aside) for end in (origin, cell)]
        self.draw.line(ends, ink, round(width * self.unit))
        for end in (origin, cell):
            self.dot(end, (width - 1 / self.unit) / 2, ink, aside, aside)

    def arrow(self, cell: Cell, way: Direction, out: float, size: float, ink: Ink) -> None:
        corners = [(out + size, 0.0), (out - size * 0.7, size), (out - size * 0.7, -size)]
        self.draw.polygon(
            [
                self.at(cell, way.dcol * on - way.drow * by, way.drow * on + way.dcol * by)
                for on, by in corners
            ],
            ink,
        )


def is_detailed(labyrinth: Labyrinth) -> bool:
    """Whether its map has room to draw each cell, with its gold."""
    return max(labyrinth.rows, labyrinth.cols) <= 80


def whole_map(
    live: LiveGame, pixels: int, mark: Callable[[Chart], None] | None = None
) -> Image.Image:
    """A square picture: every passage, the route he walked, the gold he missed and the door.

    `mark` draws on top of a fainter route, in place of the door.
    """
    labyrinth, side = live.game.labyrinth, min(2 * pixels, 2400)
    longer = max(labyrinth.rows, labyrinth.cols)
    span = max(longer + 1.6, longer * 1.04)
    image = Image.new("RGBA", (side, side), (*NIGHT, 0))
    chart = Chart(image, ((labyrinth.rows - span) / 2, (labyrinth.cols - span) / 2), side / span)
    if is_detailed(labyrinth):
        for row, col in np.argwhere(labyrinth.floor).tolist():
            cell = Cell(row, col)
            chart.floor(
                labyrinth, cell, _VISITED if cell in live.route and not mark else _UNVISITED
            )
        for cell in live.game.gold:
            chart.dot(cell, 0.22, GOLDEN)
    else:
        left, top = map(round, chart.at(Cell(0, 0), -0.5, -0.5))
        extent = max(1, side - 2 * left), max(1, side - 2 * top)
        image.paste(
            _VISITED, (left, top), _passages(labyrinth).resize(extent, Image.Resampling.BOX)
        )
    width = max(3, round(chart.unit * 0.13))
    for origin, cell in live.route.passages():
        chart.line(origin, cell, width / chart.unit, _OLD_ROUTE if mark else _ROUTE)
    if mark:
        mark(chart)
    else:
        chart.way_out(labyrinth, max(0.3, span / 90))
        if live.game.mods and is_detailed(labyrinth):
            _mark_things(chart, live)
    return image.resize((pixels, pixels), Image.Resampling.LANCZOS)


def _mark_things(chart: Chart, live: LiveGame) -> None:
    for thing in live.game.things:
        if look := live.look_of(thing):
            radius = min(0.3, 0.08 + 0.17 * look.size)
            chart.dot(thing.cell, radius + 0.03, NIGHT)
            chart.dot(thing.cell, radius, look.color)
    hedi = live.game.hedi
    chart.arrow(hedi.cell, hedi.facing, 0, 0.3, NIGHT)
    chart.arrow(hedi.cell, hedi.facing, 0, 0.22, PARCHMENT)


def _passages(labyrinth: Labyrinth) -> Image.Image:
    """Two pixels to a cell, for a labyrinth too vast to draw cell by cell."""
    return Image.fromarray(~labyrinth.to_walls()[1:, 1:] * np.uint8(255))


def _mark_gates(chart: Chart, live: LiveGame, cell: Cell) -> None:
    """The sides that a mod has shut, but for those that pass for walls."""
    game = live.game
    for way in game.labyrinth.tile(cell).sides:
        if not game.is_open(cell, way):
            looks = map(live.look_of, (*game.things_at(cell), *game.things_at(cell.neighbor(way))))
            if not any(look and look.shape == "wall" for look in looks):
                east, south = way.dcol * 0.42, way.drow * 0.42
                ends = [chart.at(cell, east + by * south, south + by * east) for by in (-1, 1)]
                chart.draw.line(ends, ALARM, round(chart.unit / 5))


def minimap(live: LiveGame, pixels: int) -> Image.Image:
    """North is up, and Hedi in the middle."""
    game, hedi = live.game, live.game.hedi
    reach = min(5, 3 + len(live.seen) // 16)  # The first few cells are drawn larger.
    top, left = hedi.cell.row - reach, hedi.cell.col - reach
    image = Image.new("RGBA", (2 * pixels,) * 2, (*NIGHT, 0))
    chart = Chart(image, (top, left), image.width / (2 * reach + 1))
    for row, col in itertools.product(range(2 * reach + 1), repeat=2):
        if (cell := Cell(top + row, left + col)) in live.seen:
            chart.floor(game.labyrinth, cell, _WALKED if cell in live.route else _SEEN, live.seen)
            _mark_gates(chart, live, cell)
            if bean := game.jellybeans.get(cell):
                outline = [chart.at(cell, x * 0.25, -y * 0.25) for x, y in mark_outline(bean.color)]
                chart.draw.polygon(outline, BEAN_COLORS[bean.color], PARCHMENT, 2)
    if live.scenery is None:
        chart.way_out(game.labyrinth, 0.2)
    chart.arrow(hedi.cell, hedi.facing, 0, 0.44, NIGHT)
    chart.arrow(hedi.cell, hedi.facing, 0, 0.32, GOLDEN)
    return image.reduce(2)
