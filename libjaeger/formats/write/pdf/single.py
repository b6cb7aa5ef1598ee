"""One labyrinth on one page."""

from collections.abc import Iterable

from libjaeger.formats.files import FilePath
from libjaeger.formats.marks import Route
from libjaeger.formats.write.picture import picture_of
from libjaeger.game.entities import Entity
from libjaeger.labyrinth import Labyrinth


def to_pdf(
    labyrinth: Labyrinth,
    *,
    route: Route | None = None,
    entities: Iterable[Entity] = (),
    goal: bool = True,
    title: str = "",
    paper: str = "a4",
    font: FilePath | None = None,
) -> bytes:
    """The picture that `to_svg` draws, fitted to a page. The other keywords are `save_book`'s."""
    from libjaeger.formats.write.pdf.document import Document

    document = Document(paper, title, font)
    frame = document.frame
    if title:
        document.text(document.title, frame.middle, frame.top + 12, document.title_font, 28)
        frame = frame.trimmed(20)
    document.picture(picture_of(labyrinth, route, entities, goal), frame)
    return document.finished()
