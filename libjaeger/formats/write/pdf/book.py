"""A book of puzzles: a cover, a page to each puzzle, and the answers at the back."""

from __future__ import annotations

import textwrap
from collections.abc import Iterable
from typing import TYPE_CHECKING, BinaryIO

from libjaeger.checks import instance_of, shown
from libjaeger.errors import ArgumentError
from libjaeger.formats.files import FilePath, writer_to
from libjaeger.formats.marks import Mark
from libjaeger.formats.write.picture import picture_of
from libjaeger.formats.write.symbols import SYMBOLS, WHITE
from libjaeger.labyrinth import Labyrinth, generate

if TYPE_CHECKING:
    from libjaeger.formats.write.pdf.document import Document

_MOST_PUZZLES = 1000
# Beyond this a cell is about a millimetre wide, and no pencil fits.
_MOST_ROWS, _MOST_COLS = 200, 160
_MOST_STARS = 5
# Answers across and down a page: the first of these in which a cell is wide enough to follow.
_ANSWER_GRIDS = ((2, 3), (2, 2), (1, 2))
_SMALLEST_ANSWER_CELL = 2.2
_HEAD, _FOOT, _CAPTION, _GUTTER = 26, 10, 7, 6


def save_book(
    labyrinths: Iterable[Labyrinth],
    path: FilePath | BinaryIO,
    *,
    title: str = "Labyrinths",
    paper: str = "a4",
    font: FilePath | None = None,
) -> None:
    """Write a PDF of numbered puzzles in rising `difficulty`, with their answers at the back.

    `paper` is "a4" or "letter". `font` is a TrueType file, for a title whose letters are in no
    font at hand. `path` may be a file that is open for writing bytes.
    """
    from libjaeger.formats.write.pdf.document import Document

    write, document = writer_to(path), Document(paper, title, font)
    puzzles = sorted(_checked_puzzles(labyrinths), key=Labyrinth.difficulty)
    _cover(document, puzzles)
    for number, labyrinth in enumerate(puzzles, 1):
        # One star for the first puzzle and all of them for the last, if there are enough.
        stars = 1 + (number - 1) * _MOST_STARS // len(puzzles)
        _puzzle(document, labyrinth, number, stars if len(puzzles) >= _MOST_STARS else 0)
    _answers(document, puzzles)
    write(document.finished())


def _checked_puzzles(labyrinths: Iterable[Labyrinth]) -> list[Labyrinth]:
    if not isinstance(labyrinths, Iterable):
        raise ArgumentError(f"labyrinths must be a list of Labyrinths, not {shown(labyrinths)}")
    puzzles = []
    for each in labyrinths:
        puzzles.append(instance_of("each of labyrinths", each, Labyrinth))
        if each.rows > _MOST_ROWS or each.cols > _MOST_COLS:
            raise ArgumentError(
                f"a puzzle of {each.rows}x{each.cols} is too fine for a pencil; "
                f"a book takes up to {_MOST_ROWS}x{_MOST_COLS}"
            )
        if len(puzzles) > _MOST_PUZZLES:
            break
    if not 1 <= len(puzzles) <= _MOST_PUZZLES:
        raise ArgumentError(f"a book has from 1 to {_MOST_PUZZLES:,} puzzles")
    return puzzles


def _cover(document: Document, puzzles: list[Labyrinth]) -> None:
    box, plain = document.box, document.plain
    lines = textwrap.wrap(document.title, max(20, len(document.title) * 2 // 5)) or [""]
    widest = max(document.width_of(line, document.title_font, 44) for line in lines)
    points = 44 / max(1, widest / box.width)
    for above, line in enumerate(reversed(lines)):
        y = box.top + 55 - above * points * 0.43
        document.text(line, box.middle, y, document.title_font, points)
    count = f"{len(puzzles)} puzzles, from easiest to hardest" if puzzles[1:] else "One puzzle"
    document.text(count, box.middle, box.top + 70, plain, 16)

    goal = "opposite" if puzzles[0].way_out else None
    example = generate(rows=5, cols=7, seed=3, algorithm="backtracker", loop_percent=0, goal=goal)
    document.picture(picture_of(example, example.solution()), box.trimmed(80, 65))
    starts = sorted({"the ladder" if each.hatch else "the arrow" for each in puzzles})
    advice = f"Start at {' or '.join(starts)}, and find your way to the star."
    document.text(advice, box.middle, box.bottom - 52, plain, 14)
    document.text("The answers are at the back.", box.middle, box.bottom - 44, plain, 14)
    document.text(f"This book belongs to {'_' * 28}", box.middle, box.bottom - 12, plain, 14)
    document.end_page()


def _puzzle(document: Document, labyrinth: Labyrinth, number: int, stars: int) -> None:
    box = document.box
    _heading(document, f"Puzzle {number}")
    document.bookmark(f"Puzzle {number}")
    for place in range(_MOST_STARS if stars else 0):
        fill = "#f6c431" if place < stars else WHITE
        star = [shape._replace(fill=fill) for shape in SYMBOLS[Mark.GOAL]]
        document.symbol(star, box.middle + 8 * (place - _MOST_STARS // 2), box.top + 19, 8)
    document.picture(picture_of(labyrinth), box.trimmed(_HEAD, _FOOT))
    document.end_page()


def _answers(document: Document, puzzles: list[Labyrinth]) -> None:
    page = document.box.trimmed(18, _FOOT)
    rows, cols = max(each.rows for each in puzzles) + 2, max(each.cols for each in puzzles) + 2
    for across, down in (*_ANSWER_GRIDS, (1, 1)):
        width, height = page.width / across - _GUTTER, page.height / down - _CAPTION - _GUTTER
        if (cell := min(width / cols, height / rows)) >= _SMALLEST_ANSWER_CELL:
            break
    document.bookmark("Answers")
    for first in range(0, len(puzzles), across * down):
        _heading(document, "Answers")
        for place, labyrinth in enumerate(puzzles[first : first + across * down]):
            row, col = divmod(place, across)
            left = page.left + col * page.width / across + _GUTTER / 2
            top = page.top + row * page.height / down + _CAPTION
            box = page._replace(left=left, top=top, width=width, height=cell * rows)
            document.text(f"Puzzle {first + place + 1}", box.middle, top - 2, document.bold, 11)
            document.picture(picture_of(labyrinth, labyrinth.solution()), box)
        document.end_page()


def _heading(document: Document, heading: str) -> None:
    """With the book's title at the foot of the page."""
    box = document.box
    document.text(heading, box.middle, box.top + 11, document.bold, 26)
    document.text(document.title, box.middle, box.bottom, document.title_font, 9)
