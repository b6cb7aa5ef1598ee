"""Where things go in a book: the room for a puzzle, and which answers share a page."""

import itertools
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from libjaeger.errors import ArgumentError
from libjaeger.formats.write.pdf.paper import Box, Paper
from libjaeger.labyrinth import Labyrinth

MOST_PUZZLES = 1000
_CAPTION = 5  # The room for an answer's number.

_HEAD, _ANSWERS_HEAD, _FOOT, _GAP = 26, 16, 7, 3
_SMALLEST_CELL = 1  # No pencil fits a narrower one.
_SMALLEST_ANSWER_CELL = 1.8
# Answers across and down an upright page. Of two grids that hold as many, the first is taken.
_GRIDS = (1, 1), (1, 2), (2, 2), (2, 3)


class AnswerPage(NamedTuple):
    """The answers to so `many` puzzles, from the one whose index is `first`, in a grid."""

    first: int
    many: int
    across: int
    down: int

    def boxes(self, paper: Paper, page: Box) -> Iterator[Box]:
        """For the pictures, each with room for a caption above it."""
        room = page.trimmed(_ANSWERS_HEAD * paper.scale, _FOOT)
        width, height = (room.width + _GAP) / self.across, room.height / self.down
        for row, col in itertools.product(range(self.down), range(self.across)):
            box = Box(room.left + col * width, room.top + row * height, width - _GAP, height)
            yield box.trimmed(_CAPTION, _GAP / 2)


def puzzle_box(paper: Paper, page: Box) -> Box:
    return page.trimmed(_HEAD * paper.scale, _FOOT)


def check_fits(paper: Paper, rows: int, cols: int) -> None:
    box = puzzle_box(paper, paper.inside())
    if _cell(box, rows, cols) < _SMALLEST_CELL:
        most = "x".join(str(int(side / _SMALLEST_CELL) - 2) for side in (box.height, box.width))
        raise ArgumentError(
            f"a puzzle of {rows}x{cols} is too fine for a pencil; this paper takes up to {most}"
        )


def answer_pages(paper: Paper, puzzles: Sequence[Labyrinth]) -> list[AnswerPage]:
    """More pages need a wider inner margin, which may need more pages; so until it settles."""
    answers: list[AnswerPage] = []
    while True:
        page = paper.inside(pages=1 + len(puzzles) + len(answers))
        if len(settled := list(_filled(paper, page, puzzles))) <= len(answers):
            return settled
        answers = settled


def _filled(paper: Paper, page: Box, puzzles: Sequence[Labyrinth]) -> Iterator[AnswerPage]:
    """Each page takes the grid that holds the most of the next answers, large enough to follow."""
    grids = [grid if paper.width <= paper.height else grid[::-1] for grid in _GRIDS]

    def holding(first: int, across: int, down: int) -> AnswerPage:
        answers = AnswerPage(first, 1, across, down)
        if across * down == 1:
            return answers
        box, waiting = next(answers.boxes(paper, page)), puzzles[first : first + across * down]
        fits = (_cell(box, each.rows, each.cols) >= _SMALLEST_ANSWER_CELL for each in waiting)
        return answers._replace(many=len(list(itertools.takewhile(bool, fits))))

    first = 0
    while first < len(puzzles):
        best = max((holding(first, *grid) for grid in grids), key=lambda answers: answers.many)
        yield best
        first += best.many


def _cell(box: Box, rows: int, cols: int) -> float:
    """A picture has a margin of one cell."""
    return min(box.width / (cols + 2), box.height / (rows + 2))
