"""A book of puzzles: a title page, a page to each puzzle, and the answers at the back."""

from __future__ import annotations

import functools
import itertools
import textwrap
from collections.abc import Iterable, Sequence
from typing import BinaryIO

from libjaeger.checks import instance_of, shown
from libjaeger.errors import ArgumentError
from libjaeger.formats.files import FilePath, writer_to
from libjaeger.formats.marks import Mark
from libjaeger.formats.write.diagram import WALL_WIDTH, Diagram, checked_wall_width, diagram_of
from libjaeger.formats.write.pdf.book_plan import (
    MOST_PUZZLES,
    AnswerPage,
    answer_pages,
    check_fits,
    puzzle_box,
)
from libjaeger.formats.write.pdf.paper import Box
from libjaeger.formats.write.symbols import INK, SYMBOLS, WHITE
from libjaeger.grid import Direction
from libjaeger.labyrinth import Labyrinth, generate

_MOST_STARS = 5
_SMALL_PRINT = 9


def save_book(
    labyrinths: Iterable[Labyrinth],
    path: FilePath | BinaryIO,
    *,
    title: str = "Labyrinths",
    paper: str = "a4",
    font: FilePath | None = None,
    black: bool = False,
    wall_width: int = WALL_WIDTH,
) -> None:
    """Write a PDF of up to 1,000 puzzles in rising `difficulty`, with their answers at the back.

    `paper` is "a3" to "a6", "b5", "letter", "legal", or a width and a height such as "6x9in" or
    "148x210mm". `font` is a TrueType file, for a title whose letters are in no font at hand.
    `black` is for a press with black ink only. `wall_width` is as for `to_svg`. `path` may be a
    file that is open for writing bytes.

    Pages are numbered, the inner margin grows with their count, and no line is under 0.75 pt.
    """
    write, book = writer_to(path), Book(title, paper, font, black, wall_width)
    write(book.bound(sorted(book.checked(labyrinths), key=Labyrinth.difficulty)))


class Book:
    """Its options are checked as it is made, and so before any puzzle is."""

    def __init__(
        self, title: str, paper: str, font: FilePath | None, black: bool, wall_width: int
    ) -> None:
        from libjaeger.formats.write.pdf.document import Document

        self._document = Document(paper, title, font, black)
        self._diagram_of = functools.partial(diagram_of, wall_width=checked_wall_width(wall_width))
        self._black = black
        self.paper = self._document.paper
        self._page = self._pages = 1

    def checked(self, labyrinths: Iterable[Labyrinth]) -> list[Labyrinth]:
        if not isinstance(labyrinths, Iterable):
            raise ArgumentError(f"labyrinths must be a list of Labyrinths, not {shown(labyrinths)}")
        puzzles = []
        for each in itertools.islice(labyrinths, MOST_PUZZLES + 1):
            puzzles.append(instance_of("each of labyrinths", each, Labyrinth))
            check_fits(self.paper, each.rows, each.cols)
        if not 1 <= len(puzzles) <= MOST_PUZZLES:
            raise ArgumentError(f"a book has from 1 to {MOST_PUZZLES:,} puzzles")
        return puzzles

    def bound(self, puzzles: Sequence[Labyrinth], notes: Sequence[str] = ()) -> bytes:
        """`notes` are added to the puzzles' bookmarks, and are not printed."""
        answers = answer_pages(self.paper, puzzles)
        self._pages = 1 + len(puzzles) + len(answers)
        self._title_page(puzzles)
        for index, labyrinth in enumerate(puzzles):
            name = f"Puzzle {index + 1}"
            self._document.bookmark(f"{name} ({notes[index]})" if notes else name)
            self._heading(name)
            if len(puzzles) >= _MOST_STARS:
                self._stars(1 + index * _MOST_STARS // len(puzzles))
            self._document.diagram(self._diagram_of(labyrinth), puzzle_box(self.paper, self._box))
            self._turn()
        self._document.bookmark("Answers")
        for page in answers:
            self._answers(page, puzzles)
        return self._document.finished()

    @property
    def _box(self) -> Box:
        return self.paper.inside(self._page, self._pages)

    def _turn(self) -> None:
        self._document.end_page()
        self._page += 1

    def _title_page(self, puzzles: Sequence[Labyrinth]) -> None:
        document, box, scale = self._document, self._box, self.paper.scale
        lines = textwrap.wrap(document.title, max(20, len(document.title) * 2 // 5)) or [""]
        widest = max(document.width_of(line, document.title_font, 44 * scale) for line in lines)
        points = 44 * scale / max(1, widest / box.width)
        for above, line in enumerate(reversed(lines)):
            y = box.top + 55 * scale - above * points * 0.43
            document.text(line, box, y, document.title_font, points)

        def say(words: str, y: float) -> None:
            document.text(words, box, y, document.plain, max(14 * scale, _SMALL_PRINT))

        count = f"{len(puzzles):,} puzzles, from easiest to hardest"
        say(count if len(puzzles) > 1 else "One puzzle", box.top + 70 * scale)
        example = generate(
            rows=5,
            cols=7,
            seed=3,
            algorithm="backtracker",
            loop_percent=0,
            start=Direction.NORTH,
            goal="opposite" if puzzles[0].way_out else None,
        )
        room = box.trimmed(80 * scale, 68 * scale)
        document.diagram(self._diagram_of(example, example.solution()), room)
        starts = " or ".join(sorted({"the ladder" if p.hatch else "the arrow" for p in puzzles}))
        say(f"Start at {starts}, and find your way to the star.", box.bottom - 54 * scale)
        say(f"The answers begin on page {len(puzzles) + 2}.", box.bottom - 44 * scale)
        say("This book belongs to", box.bottom - 22 * scale)
        document.rule(box.middle - box.width / 3, box.bottom - 4 * scale, box.width * 2 / 3)
        self._turn()

    def _heading(self, heading: str) -> None:
        """With the book's title at the foot of the page, and the number at its outer corner."""
        document, box, scale = self._document, self._box, self.paper.scale
        document.text(heading, box, box.top + 11 * scale, document.bold, 26 * scale)
        number = str(self._page)
        width = document.width_of(number, document.plain, _SMALL_PRINT)
        between = box._replace(left=box.left + 2 * width, width=box.width - 4 * width)
        corner = box._replace(left=box.right - width if self._page % 2 else box.left, width=width)
        document.text(document.title, between, box.bottom - 1, document.title_font, _SMALL_PRINT)
        document.text(number, corner, box.bottom - 1, document.plain, _SMALL_PRINT)

    def _stars(self, earned: int) -> None:
        box, side = self._box, 8 * self.paper.scale
        gold = INK if self._black else "#f6c431"
        for place in range(_MOST_STARS):
            fill = gold if place < earned else WHITE
            star = [shape._replace(fill=fill) for shape in SYMBOLS[Mark.GOAL]]
            x = box.middle + side * (place - _MOST_STARS // 2)
            self._document.symbol(star, x, box.top + 19 * self.paper.scale, side)

    def _answer(self, labyrinth: Labyrinth) -> Diagram:
        route = labyrinth.solution()
        if self._black:  # A thin grey line would be lost among the walls.
            return self._diagram_of(labyrinth, colors=dict.fromkeys(route, "#b0b0b0"))
        return self._diagram_of(labyrinth, route)

    def _answers(self, page: AnswerPage, puzzles: Sequence[Labyrinth]) -> None:
        document = self._document
        self._heading("Answers")
        boxes = page.boxes(self.paper, self._box)
        for index, box in zip(range(page.first, page.first + page.many), boxes, strict=False):
            drawn = document.diagram(self._answer(puzzles[index]), box)
            document.text(f"Puzzle {index + 1}", box, drawn.top - 1, document.bold, _SMALL_PRINT)
        self._turn()
