"""Drawing a labyrinth as SVG, sized to print."""

import html
from collections.abc import Iterable, Iterator

from libjaeger.display import as_picture
from libjaeger.formats.marks import Route
from libjaeger.formats.write.colors import Colors
from libjaeger.formats.write.diagram import CELL, WALL_WIDTH, Layer, diagram_of
from libjaeger.formats.write.signs import Stamp
from libjaeger.formats.write.symbols import INK, PEN, Circle, Label, Polygon, Symbol
from libjaeger.game.entities import Entity
from libjaeger.game.game import Game
from libjaeger.labyrinth import Labyrinth

# A bigger labyrinth is too fine to make out in a notebook, and bloats its file.
_MOST_CELLS_SHOWN = 128 * 128


def to_svg(
    labyrinth: Labyrinth,
    *,
    route: Route | None = None,
    entities: Iterable[Entity] = (),
    goal: bool = True,
    colors: Colors | None = None,
    wall_width: int = WALL_WIDTH,
) -> str:
    """A picture with an arrow at the door and, unless `goal` is false, a star on the goal.

    The star is on the route's last cell or, with no route, on that of the `solution`.

    `colors` is a dict that colours cells. A colour is a CSS name, "#rrggbb", or red, green and blue
    as ints up to 255 or as floats up to 1, which Matplotlib's colour maps give; opacity is ignored.
    `wall_width` is in percent of a cell, from 1 to 50.
    """
    diagram = diagram_of(labyrinth, route, entities, goal, colors, wall_width)
    across, down, millimetres = diagram.across, diagram.down, diagram.cell_millimetres
    width, height = across * CELL, down * CELL
    lines = [
        '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
        f' width="{across * millimetres:.2f}mm" height="{down * millimetres:.2f}mm"'
        f' viewBox="{-CELL} {-CELL} {width} {height}">',
        f"<title>A labyrinth of {labyrinth.rows} by {labyrinth.cols} cells</title>",
        *definitions(diagram.symbols),
        f'<rect x="{-CELL}" y="{-CELL}" width="{width}" height="{height}"'
        f' fill="{diagram.ground}"/>',
        *(path for layer in diagram.layers for path in paths(layer)),
        *map(use, diagram.stamps),
        *map(_shape, diagram.labels),
        "</svg>\n",
    ]
    return "\n".join(lines)


@as_picture.register
def _labyrinth_in_notebook(labyrinth: Labyrinth) -> str | None:
    return to_svg(labyrinth) if labyrinth.floor.size <= _MOST_CELLS_SHOWN else None


@as_picture.register
def _game_in_notebook(game: Game) -> str | None:
    labyrinth = game.labyrinth
    if labyrinth.floor.size > _MOST_CELLS_SHOWN:
        return None
    return to_svg(labyrinth, entities=game.entities, goal=labyrinth.goal is not None)


def definitions(symbols: dict[str, Symbol]) -> Iterator[str]:
    yield "<defs>"
    for name, symbol in symbols.items():
        yield f'<g id="jaeger-{name}" stroke-width="{PEN}" stroke-linejoin="round">'
        yield from map(_shape, symbol)
        yield "</g>"
    yield "</defs>"


def _shape(shape: Polygon | Circle | Label) -> str:
    if isinstance(shape, Label):
        return (
            f'<text x="{shape.x:.10g}" y="{shape.y:.10g}" font-size="{shape.size}" fill="{INK}"'
            f' font-family="DejaVu Sans, Verdana, sans-serif"'
            f' text-anchor="{"middle" if shape.centred else "start"}">'
            f"{html.escape(shape.text)}</text>"
        )
    paint = f'fill="{shape.fill}" stroke="{shape.stroke or "none"}"'
    if isinstance(shape, Circle):
        return f'<circle cx="{shape.x}" cy="{shape.y}" r="{shape.radius}" {paint}/>'
    corners = " ".join(f"{x:.2f},{y:.2f}" for x, y in shape.points)
    return f'<polygon points="{corners}" {paint}/>'


def paths(layer: Layer) -> Iterator[str]:
    for boxes in layer.batches():
        if layer.pen:
            paint = f'"none" stroke="{layer.color}" stroke-width="{layer.pen:g}"'
            paint += ' stroke-linecap="square"'
            moves = [f"M{x} {y}v{h}" if h else f"M{x} {y}h{w}" for x, y, w, h in boxes]
        else:
            # Smoothed edges would let the ground show between one box and the next.
            paint = f'"{layer.color}" shape-rendering="crispEdges"'
            moves = [f"M{x} {y}h{w}v{h}h{-w}z" for x, y, w, h in boxes]
        yield f'<path class="{layer.name}" fill={paint} d="{"".join(moves)}"/>'


def use(stamp: Stamp) -> str:
    place = f"translate({stamp.x:.10g} {stamp.y:.10g}) scale({stamp.scale:.2g})"
    return f'<use xlink:href="#jaeger-{stamp.name}" transform="{place}"/>'
