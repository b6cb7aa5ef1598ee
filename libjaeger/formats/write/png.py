"""Drawing a labyrinth as PNG. Pillow is slow to load, so it is imported when first needed."""

from __future__ import annotations

import functools
import importlib.resources
import io
from collections.abc import Iterable
from typing import TYPE_CHECKING

from libjaeger.checks import instance_of
from libjaeger.formats.marks import Route
from libjaeger.formats.write.colors import Colors
from libjaeger.formats.write.diagram import CELL, WALL_WIDTH, Diagram, Layer, diagram_of
from libjaeger.formats.write.pixels import png_size
from libjaeger.formats.write.symbols import INK, PEN, Circle, Label, Symbol
from libjaeger.game.entities import Entity
from libjaeger.labyrinth import Labyrinth

if TYPE_CHECKING:
    from PIL import Image, ImageDraw, ImageFont

_MILLIMETRES_TO_AN_INCH = 25.4
# Pillow draws hard edges, so marks are drawn this many times too big and then shrunk.
_OVERSAMPLING = 4


def to_png(
    labyrinth: Labyrinth,
    *,
    route: Route | None = None,
    entities: Iterable[Entity] = (),
    goal: bool = True,
    colors: Colors | None = None,
    wall_width: int = WALL_WIDTH,
    cell_pixels: int | None = None,
) -> bytes:
    """The picture that `to_svg` draws, with a resolution that prints it at the same size.

    `cell_pixels` is from 4 to 1000. By default it is 120, and less in a big labyrinth.
    """
    instance_of("labyrinth", labyrinth, Labyrinth)
    png_size(labyrinth.rows, labyrinth.cols, cell_pixels=cell_pixels)  # Refused before any work.
    diagram = diagram_of(labyrinth, route, entities, goal, colors, wall_width)
    _, width = png_size(diagram.down - 2, labyrinth.cols, cell_pixels=cell_pixels)
    dpi = width / round(diagram.across * diagram.cell_millimetres, 2) * _MILLIMETRES_TO_AN_INCH
    painted(diagram, width // diagram.across).save(stream := io.BytesIO(), "PNG", dpi=(dpi, dpi))
    return stream.getvalue()


def painted(diagram: Diagram, cell_pixels: int) -> Image.Image:
    from PIL import Image, ImageDraw

    scale, size = cell_pixels / CELL, (diagram.across * cell_pixels, diagram.down * cell_pixels)
    image = Image.new("RGB", size, diagram.ground)
    for layer in diagram.layers:
        _paint(ImageDraw.Draw(image), layer, scale)
    sprites = functools.cache(lambda name, zoom: _sprite(tuple(diagram.symbols[name]), scale, zoom))
    for name, x, y, zoom in diagram.stamps:
        sprite = sprites(name, zoom)
        corner = _start(x, sprite.width, scale), _start(y, sprite.height, scale)
        image.paste(sprite, corner, sprite)
    for label in diagram.labels:
        _write(ImageDraw.Draw(image), label, CELL * scale, scale)
    return image


def _start(middle: float, pixels: int, scale: float) -> int:
    """The first pixel of something so many pixels thick."""
    return int((middle + CELL) * scale - pixels / 2 + 0.501)


def _paint(draw: ImageDraw.ImageDraw, layer: Layer, scale: float) -> None:
    """On whole pixels, so that walls are crisp and all equally thick."""
    thickness = max(1, round(layer.pen * scale)) if layer.pen else 0
    start = functools.cache(lambda middle: _start(middle, thickness, scale))
    for boxes in layer.batches():
        for left, top, width, height in boxes:
            right, bottom = left + width, top + height
            if width < 0 or height < 0:
                left, top, right, bottom = right, bottom, left, top
            far = start(right) + thickness - 1, start(bottom) + thickness - 1
            draw.rectangle(((start(left), start(top)), far), layer.color)


def _write(draw: ImageDraw.ImageDraw, label: Label, origin: float, scale: float) -> None:
    place = origin + label.x * scale, origin + label.y * scale
    font = _font(max(1, label.size * scale))
    draw.text(place, label.in_latin, INK, font, "ms" if label.centred else "ls")


@functools.lru_cache(maxsize=8)
def _font(pixels: float) -> ImageFont.FreeTypeFont:
    """That of the PDF."""
    from PIL import ImageFont

    file = importlib.resources.files("reportlab") / "fonts" / "Vera.ttf"
    return ImageFont.truetype(io.BytesIO(file.read_bytes()), pixels)


@functools.lru_cache(maxsize=32)  # The frames of a film use the same few again and again.
def _sprite(symbol: Symbol, scale: float, size: float) -> Image.Image:
    from PIL import Image, ImageDraw

    side = max(1, round(CELL * scale * size)) * _OVERSAMPLING
    zoom = side / CELL
    pen = max(1, round(PEN * zoom))
    sprite = Image.new("RGBA", (side, side))
    draw = ImageDraw.Draw(sprite)
    for shape in symbol:
        if isinstance(shape, Label):
            _write(draw, shape, side / 2, zoom)
        elif isinstance(shape, Circle):
            x, y = shape.x * zoom + side / 2, shape.y * zoom + side / 2
            radius = shape.radius * zoom + (pen / 2 if shape.stroke else 0)
            box = x - radius, y - radius, x + radius, y + radius
            draw.ellipse(box, shape.fill, shape.stroke, pen)
        else:
            points = [(side / 2 + x * zoom, side / 2 + y * zoom) for x, y in shape.points]
            draw.polygon(points, shape.fill)
            if shape.stroke:
                draw.line(points + points[:2], shape.stroke, pen, "curve")
    return sprite.reduce(_OVERSAMPLING)
