"""Pages that take pictures and text. Places are in millimetres from the top left corner."""

import io
from typing import Any, NamedTuple, cast

from reportlab.lib.pagesizes import A4, LETTER
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from libjaeger.checks import shown
from libjaeger.errors import ArgumentError
from libjaeger.formats.files import FilePath
from libjaeger.formats.write.pdf.fonts import bundled_font, checked_title, font_for
from libjaeger.formats.write.picture import CELL, Coat, Picture
from libjaeger.formats.write.symbols import INK, PEN, WHITE, Circle, Label, Symbol

_PAPERS = {"a4": A4, "letter": LETTER}
_MARGIN = 15
_LARGEST_CELL = 18
_SQUARE_CAP, _ROUND_JOIN, _FILL_OVERLAPS = 2, 1, 1


class Box(NamedTuple):
    left: float
    top: float
    width: float
    height: float

    @property
    def middle(self) -> float:
        return self.left + self.width / 2

    @property
    def bottom(self) -> float:
        return self.top + self.height

    def trimmed(self, top: float, bottom: float = 0) -> "Box":
        return self._replace(top=self.top + top, height=self.height - top - bottom)


class Document:
    """The same calls give the same bytes: it records no date."""

    def __init__(self, paper: str, title: str, font: FilePath | None) -> None:
        if not isinstance(paper, str) or paper.lower() not in _PAPERS:
            raise ArgumentError(f"paper must be one of {', '.join(_PAPERS)}, not {shown(paper)}")
        size = _PAPERS[paper.lower()]
        self.title = checked_title(title)
        self.title_font = font_for(self.title, font)
        self.plain, self.bold = bundled_font("Vera.ttf"), bundled_font("VeraBd.ttf")
        width, self._height = size[0] / mm, size[1] / mm
        self.box = Box(_MARGIN, _MARGIN, width - 2 * _MARGIN, self._height - 2 * _MARGIN)
        self._stream = io.BytesIO()
        self._canvas = Canvas(
            self._stream,
            size,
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

    def text(self, text: str, x: float, y: float, font: str, points: float) -> None:
        """Centred on x and standing on y. It shrinks to fit between the margins."""
        points /= max(1, self.width_of(text, font, points) / self.box.width)
        self._canvas.setFillColor(INK)
        self._canvas.setFont(font, points)
        self._canvas.drawCentredString(x * mm, (self._height - y) * mm, text)

    def symbol(self, symbol: Symbol, x: float, y: float, side: float) -> None:
        self._enter(x, y, side)
        self._shapes(symbol)
        self._canvas.restoreState()

    def picture(self, picture: Picture, box: Box) -> None:
        """As large as fits, in the middle of the box."""
        canvas = self._canvas
        cell = min(box.width / picture.across, box.height / picture.down, _LARGEST_CELL)
        left = box.middle - (picture.across / 2 - 1) * cell
        self._enter(left, box.top + box.height / 2 - (picture.down / 2 - 1) * cell, cell)
        if picture.ground != WHITE:
            canvas.setFillColor(picture.ground)
            canvas.rect(-CELL, -CELL, picture.across * CELL, picture.down * CELL, 0, 1)
        for coat in picture.coats:
            self._coat(coat)
        for name, x, y, scale in picture.stamps:
            canvas.saveState()
            canvas.transform(scale, 0, 0, scale, x, y)
            self._shapes(picture.symbols[name])
            canvas.restoreState()
        for label in picture.labels:
            self._label(label)
        canvas.restoreState()

    def _enter(self, x: float, y: float, cell: float) -> None:
        """Go over to a picture's own units, until the state is restored."""
        self._canvas.saveState()
        scale = cell * mm / CELL
        self._canvas.transform(scale, 0, 0, -scale, x * mm, (self._height - y) * mm)
        self._canvas.setLineCap(_SQUARE_CAP)
        self._canvas.setLineJoin(_ROUND_JOIN)

    def _coat(self, coat: Coat) -> None:
        canvas = self._canvas
        canvas.setFillColor(coat.color)
        canvas.setStrokeColor(coat.color)
        canvas.setLineWidth(coat.pen)
        for boxes in coat.batches():
            if coat.pen:
                canvas.lines([(x, y, x + width, y + height) for x, y, width, height in boxes])
            else:
                path = canvas.beginPath()
                for each in boxes:
                    path.rect(*each)
                canvas.drawPath(path, stroke=0, fill=1, fillMode=_FILL_OVERLAPS)

    def _label(self, label: Label) -> None:
        canvas = self._canvas
        canvas.saveState()
        canvas.transform(1, 0, 0, -1, label.x, label.y)  # A picture's y runs downward.
        canvas.setFillColor(INK)
        canvas.setFont(self.plain, label.size)
        (canvas.drawCentredString if label.centred else canvas.drawString)(0, 0, label.in_latin)
        canvas.restoreState()

    def _shapes(self, symbol: Symbol) -> None:
        canvas = self._canvas
        canvas.setLineWidth(PEN)
        for shape in symbol:
            if isinstance(shape, Label):
                self._label(shape)
                continue
            canvas.setFillColor(shape.fill)
            canvas.setStrokeColor(shape.stroke or shape.fill)
            path = canvas.beginPath()
            if isinstance(shape, Circle):
                path.circle(shape.x, shape.y, shape.radius)
            else:
                path.moveTo(*shape.points[0])
                for point in shape.points[1:]:
                    path.lineTo(*point)
            path.close()
            canvas.drawPath(path, stroke=int(bool(shape.stroke)), fill=1)
