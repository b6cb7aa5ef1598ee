"""A labyrinth as PNG. It is painted from the library's SVG, so the two pictures never differ."""

import functools
import io
import re
from collections.abc import Iterable, Mapping
from xml.etree import ElementTree

from PIL import Image, ImageDraw

from libjaeger import Entity, Labyrinth, to_svg
from libjaeger.formats.write.pixels import checked_cell_pixels

_HREF = "{http://www.w3.org/1999/xlink}href"
_NUMBER = re.compile(r"-?[\d.]+")
_STROKE = re.compile(r"M(\d+) (\d+)([hv])(-?\d+)")
_MILLIMETRES_TO_AN_INCH = 25.4
# Pillow draws hard edges, so marks are drawn this many times too big and then shrunk.
_OVERSAMPLING = 4


def to_png(
    labyrinth: Labyrinth,
    *,
    route: Iterable[tuple[int, int]] | None = None,
    entities: Iterable[Entity] = (),
    goal: bool = True,
    cell_pixels: int | None = None,
) -> bytes:
    """The picture that `to_svg` draws, with a resolution that prints it at the same size."""
    cell_pixels = checked_cell_pixels(labyrinth.rows, labyrinth.cols, cell_pixels)
    svg = ElementTree.fromstring(to_svg(labyrinth, route=route, entities=entities, goal=goal))
    size = (labyrinth.cols + 2) * cell_pixels, (labyrinth.rows + 2) * cell_pixels
    dpi = size[0] / _numbers(svg.attrib["width"])[0] * _MILLIMETRES_TO_AN_INCH
    stream = io.BytesIO()
    _Painter(svg, size).paint().save(stream, "PNG", dpi=(dpi, dpi))
    return stream.getvalue()


def _numbers(text: str) -> list[float]:
    return [float(number) for number in _NUMBER.findall(text)]


def _points(polygon: Mapping[str, str]) -> list[tuple[float, float]]:
    numbers = _numbers(polygon["points"])
    return list(zip(numbers[::2], numbers[1::2], strict=True))


class _Painter:
    """Knows just the elements that `to_svg` writes."""

    def __init__(self, svg: ElementTree.Element, size: tuple[int, int]) -> None:
        self.svg = svg
        left, _, width, _ = _numbers(svg.attrib["viewBox"])
        self.margin, self.scale = -left, size[0] / width
        self.image = Image.new("RGB", size, "white")
        self.symbols = {f"#{each.get('id')}": each for each in svg.iterfind("{*}defs/{*}g")}
        self.sprite = functools.cache(self._sprite)

    def paint(self) -> Image.Image:
        for element in self.svg:
            match element.tag.rpartition("}")[2]:
                case "path":
                    self._strokes(element.attrib)
                case "use":
                    x, y, size = _numbers(element.attrib["transform"])
                    sprite = self.sprite(element.attrib[_HREF], size)
                    corner = self._start(x, sprite.width), self._start(y, sprite.height)
                    self.image.paste(sprite, corner, sprite)
        return self.image

    def _start(self, middle: float, pixels: int) -> int:
        """The first pixel of something so many pixels thick."""
        return int((middle + self.margin) * self.scale - pixels / 2 + 0.501)

    def _strokes(self, path: Mapping[str, str]) -> None:
        """On whole pixels, so that walls are crisp and all equally thick."""
        thickness = max(1, round(float(path["stroke-width"]) * self.scale))
        start = functools.cache(lambda middle: self._start(middle, thickness))
        draw = ImageDraw.Draw(self.image)
        for x, y, axis, length in _STROKE.findall(path["d"]):
            left, top = int(x), int(y)
            right, bottom = (left + int(length), top) if axis == "h" else (left, top + int(length))
            if length[0] == "-":
                left, top, right, bottom = right, bottom, left, top
            far = start(right) + thickness - 1, start(bottom) + thickness - 1
            draw.rectangle(((start(left), start(top)), far), path["stroke"])

    def _sprite(self, name: str, size: float) -> Image.Image:
        symbol = self.symbols[name]
        side = max(1, round(self.margin * self.scale * size)) * _OVERSAMPLING
        zoom = side / self.margin  # A symbol fills one cell, and the margin is one cell wide.
        pen = max(1, round(float(symbol.attrib["stroke-width"]) * zoom))
        sprite = Image.new("RGBA", (side, side))
        draw = ImageDraw.Draw(sprite)
        for shape in symbol:
            fill, stroke = shape.attrib["fill"], shape.attrib["stroke"]
            outline = None if stroke == "none" else stroke
            if "points" in shape.attrib:
                points = [
                    (side / 2 + x * zoom, side / 2 + y * zoom) for x, y in _points(shape.attrib)
                ]
                draw.polygon(points, fill)
                if outline:
                    draw.line(points + points[:2], outline, pen, "curve")
            else:
                x, y, radius = (float(shape.attrib[key]) * zoom for key in ("cx", "cy", "r"))
                x, y, radius = x + side / 2, y + side / 2, radius + (pen / 2 if outline else 0)
                draw.ellipse((x - radius, y - radius, x + radius, y + radius), fill, outline, pen)
        return sprite.reduce(_OVERSAMPLING)
