"""Pages that take diagrams and text. Places are in millimetres from the top left corner."""

import io
from typing import Any, cast

from reportlab.lib.colors import HexColor
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from libjaeger.checks import instance_of
from libjaeger.formats.files import FilePath
from libjaeger.formats.write.diagram import CELL, Diagram, Layer
from libjaeger.formats.write.pdf.fonts import checked_title, font_for, installed_font
from libjaeger.formats.write.pdf.paper import Box, Paper
from libjaeger.formats.write.symbols import INK, PEN, WHITE, Circle, Label, Symbol

_LARGEST_CELL = 24
_THINNEST = 0.75  # In points. Print shops refuse a thinner line.
_FAINTEST = 0.94  # A lighter grey would come out blotchy, so it is left as paper.
_SQUARE_CAP, _ROUND_JOIN, _FILL_OVERLAPS = 2, 1, 1


class Document:
    """The same calls give the same bytes: it records no date."""

    def __init__(self, paper: str, title: str, font: FilePath | None, black: bool) -> None:
        self.paper = Paper.named(paper)
        self.title = checked_title(title)
        self.title_font = font_for(self.title, font)
        self.plain = str(installed_font("Vera.ttf").fontName)
        self.bold = str(installed_font("VeraBd.ttf").fontName)
        self._black = instance_of("black", black, bool)
        self._stream = io.BytesIO()
        self._canvas = Canvas(
            self._stream,
            (self.paper.width * mm, self.paper.height * mm),
            invariant=True,
            pageCompression=1,
            # Or each page would name Helvetica, which is not embedded. The stubs have this wrong.
            initialFontName=cast(Any, self.plain),
        )
        self._canvas.setTitle(self.title)
        self._canvas.setAuthor("")
        self._canvas.setSubject("")
        self._canvas.setCreator("libjaeger")

    def bookmark(self, name: str) -> None:
        self._canvas.bookmarkPage(name)
        self._canvas.addOutlineEntry(name, name)

    def end_page(self) -> None:
        self._canvas.showPage()

    def finished(self) -> bytes:
        self._canvas.save()
        return self._stream.getvalue()

    def width_of(self, text: str, font: str, points: float) -> float:
        return self._canvas.stringWidth(text, font, points) / mm

    def text(self, text: str, box: Box, y: float, font: str, points: float) -> None:
        """Standing on y, in the middle of the box's width. It shrinks to fit that."""
        points /= max(1, self.width_of(text, font, points) / box.width)
        self._inks(INK, INK)
        self._canvas.setFont(font, points)
        self._canvas.drawCentredString(box.middle * mm, (self.paper.height - y) * mm, text)

    def rule(self, x: float, y: float, length: float) -> None:
        self._inks(INK, INK)
        self._canvas.setLineWidth(_THINNEST)
        height = (self.paper.height - y) * mm
        self._canvas.line(x * mm, height, (x + length) * mm, height)

    def symbol(self, symbol: Symbol, x: float, y: float, side: float) -> None:
        self._shapes(symbol, self._enter(x, y, side))
        self._canvas.restoreState()

    def diagram(self, diagram: Diagram, box: Box) -> Box:
        """As large as fits, in the middle of the box. Returns the part that it takes."""
        canvas = self._canvas
        largest = _LARGEST_CELL * max(1, self.paper.scale)
        cell = min(box.width / diagram.across, box.height / diagram.down, largest)
        width, height = diagram.across * cell, diagram.down * cell
        taken = Box(box.middle - width / 2, box.top + (box.height - height) / 2, width, height)
        thinnest = self._enter(taken.left + cell, taken.top + cell, cell)
        if diagram.ground != WHITE:
            self._inks(diagram.ground, diagram.ground)
            canvas.rect(-CELL, -CELL, diagram.across * CELL, diagram.down * CELL, 0, 1)
        for layer in diagram.layers:
            self._layer(layer, thinnest)
        for name, x, y, scale in diagram.stamps:
            canvas.saveState()
            canvas.transform(scale, 0, 0, scale, x, y)
            self._shapes(diagram.symbols[name], thinnest / scale)
            canvas.restoreState()
        for label in diagram.labels:
            self._label(label)
        canvas.restoreState()
        return taken

    def _enter(self, x: float, y: float, cell: float) -> float:
        """Go over to a diagram's own units, until the state is restored.

        Returns the thinnest line in those. On a single page of very fine cells, it must be less.
        """
        self._canvas.saveState()
        scale = cell * mm / CELL
        self._canvas.transform(scale, 0, 0, -scale, x * mm, (self.paper.height - y) * mm)
        self._canvas.setLineCap(_SQUARE_CAP)
        self._canvas.setLineJoin(_ROUND_JOIN)
        return min(_THINNEST * 1.001 / scale, 0.45 * CELL)  # A hair more, for the file's rounding.

    def _inks(self, fill: str, stroke: str) -> None:
        if self._black:
            self._canvas.setFillGray(_grey(fill))
            self._canvas.setStrokeGray(_grey(stroke))
        else:
            self._canvas.setFillColor(fill)
            self._canvas.setStrokeColor(stroke)

    def _layer(self, layer: Layer, thinnest: float) -> None:
        canvas = self._canvas
        if layer.name == "route":  # It stays bolder than the walls.
            thinnest = min(2 * thinnest, CELL / 2)
        for boxes in layer.batches():
            self._inks(layer.color, layer.color)
            if layer.pen:
                canvas.setLineWidth(max(layer.pen, thinnest))
                canvas.lines([(x, y, x + width, y + height) for x, y, width, height in boxes])
            else:
                path = canvas.beginPath()
                for box in boxes:
                    path.rect(*box)
                canvas.drawPath(path, stroke=0, fill=1, fillMode=_FILL_OVERLAPS)

    def _label(self, label: Label) -> None:
        canvas = self._canvas
        canvas.saveState()
        canvas.transform(1, 0, 0, -1, label.x, label.y)  # A diagram's y runs downward.
        self._inks(INK, INK)
        canvas.setFont(self.plain, label.size)
        (canvas.drawCentredString if label.centred else canvas.drawString)(0, 0, label.in_latin)
        canvas.restoreState()

    def _shapes(self, symbol: Symbol, thinnest: float) -> None:
        canvas = self._canvas
        canvas.setLineWidth(max(PEN, thinnest))
        for shape in symbol:
            if isinstance(shape, Label):
                self._label(shape)
                continue
            self._inks(shape.fill, shape.stroke or shape.fill)
            path = canvas.beginPath()
            if isinstance(shape, Circle):
                path.circle(shape.x, shape.y, shape.radius)
            else:
                path.moveTo(*shape.points[0])
                for point in shape.points[1:]:
                    path.lineTo(*point)
            path.close()
            outlined = shape.stroke not in (None, shape.fill)  # It would blunt a small arrow.
            canvas.drawPath(path, stroke=int(outlined), fill=1)


def _grey(color: str) -> float:
    """Ink is solid black, since a press would break a dark grey up into dots."""
    red, green, blue = HexColor(color).rgb()
    grey = round(0.3 * red + 0.59 * green + 0.11 * blue, 2)
    return 0 if color == INK else 1 if grey > _FAINTEST else grey
