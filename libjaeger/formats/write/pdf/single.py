"""One labyrinth on one page."""

from collections.abc import Iterable

from libjaeger.formats.files import FilePath
from libjaeger.formats.marks import Route
from libjaeger.formats.write.colors import Colors
from libjaeger.formats.write.diagram import WALL_WIDTH, diagram_of
from libjaeger.game.entities import Entity
from libjaeger.labyrinth import Labyrinth


def to_pdf(
    labyrinth: Labyrinth,
    *,
    route: Route | None = None,
    entities: Iterable[Entity] = (),
    goal: bool = True,
    colors: Colors | None = None,
    wall_width: int = WALL_WIDTH,
    title: str = "",
    paper: str = "a4",
    font: FilePath | None = None,
    black: bool = False,
) -> bytes:
    """The picture that `to_svg` draws, fitted to a page. The other keywords are `save_book`'s."""
    from libjaeger.formats.write.pdf.document import Document

    document = Document(paper, title, font, black)
    box, scale = document.paper.inside(), document.paper.scale
    if title:
        document.text(document.title, box, box.top + 12 * scale, document.title_font, 28 * scale)
        box = box.trimmed(20 * scale)
    document.diagram(diagram_of(labyrinth, route, entities, goal, colors, wall_width), box)
    return document.finished()
