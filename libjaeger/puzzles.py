"""Choosing good puzzles, and making a book of them."""

from collections.abc import Callable, Iterator
from typing import Any, BinaryIO, NamedTuple, TypeAlias

from libjaeger.checks import checked_seed, shown, whole_number
from libjaeger.errors import ArgumentError
from libjaeger.formats.files import FilePath, writer_to
from libjaeger.formats.write.diagram import WALL_WIDTH
from libjaeger.formats.write.pdf.book import Book
from libjaeger.formats.write.pdf.book_plan import MOST_PUZZLES, check_fits, puzzle_box
from libjaeger.formats.write.pdf.paper import Paper
from libjaeger.grid import Direction
from libjaeger.labyrinth import Labyrinth, generate
from libjaeger.rng import Rng, Stream

Size: TypeAlias = tuple[int, int]

# The backtracker's routes are over twice as long as the others', with as many deep wrong turnings.
_USUAL = {
    "algorithm": "backtracker",
    "loop_percent": 0,
    "start": Direction.NORTH,
    "goal": "opposite",
}
_TRIES = 8
_SEEDS = 10**9  # Short enough to type, and enough that two books share no puzzle.
_FIRST_CELLS, _LAST_CELL_MILLIMETRES = 6, 4.5  # On the shorter side; and the last cells' width.


class _Puzzle(NamedTuple):
    labyrinth: Labyrinth
    recipe: dict[str, Any]
    difficulty: int
    merit: int


def make_book(
    path: FilePath | BinaryIO,
    *,
    seed: int,
    count: int = 20,
    sizes: tuple[Size, Size] | None = None,
    title: str = "Labyrinths",
    paper: str = "a4",
    font: FilePath | None = None,
    black: bool = False,
    wall_width: int = WALL_WIDTH,
    progress: Callable[[], object] | None = None,
    **options: Any,
) -> list[dict[str, Any]]:
    """Make `count` good puzzles, from easy to hard, and write them as `save_book` does.

    Each has one route, in at the top and out at the bottom. It is the best of 8 seeds, by the
    length of its route times the depth of its wrong turnings. `sizes` are the rows and columns of
    the first and of the last. By default they have the page's shape, and grow from 6 cells across
    until a cell is 4.5 mm wide. `progress` is called after each puzzle is chosen.

    `options` go to `generate`, in place of `algorithm="backtracker"`, `loop_percent=0`,
    `start=Direction.NORTH` and `goal="opposite"`. A `mask` gives every puzzle its own size, unless
    it is a function, which is called with rows and columns to make one.

    It returns a recipe for each puzzle, in the book's order: `generate(**recipe)` makes that one
    again. Each puzzle's bookmark has its size and seed too.
    """
    write, book = writer_to(path), Book(title, paper, font, black, wall_width)
    rng = Rng.for_stream(checked_seed(seed), Stream.CARVING)
    if (count := whole_number("count", count, 1)) > MOST_PUZZLES:
        raise ArgumentError(f"a book has from 1 to {MOST_PUZZLES:,} puzzles")
    if progress and not callable(progress):
        raise ArgumentError(f"progress must be a function of no arguments, not {shown(progress)}")
    mask = options.pop("mask", None)
    if "rows" in options or "cols" in options:
        raise ArgumentError("a book takes sizes=((rows, cols), (rows, cols)), its first and last")
    if sizes is not None and mask is not None and not callable(mask):
        raise ArgumentError("a mask has a size of its own; with sizes=, pass a function for mask")
    ends = _page_sizes(book.paper, count) if sizes is None else _checked_sizes(sizes, book.paper)
    puzzles: list[_Puzzle] = []
    taken: set[Labyrinth] = set()
    for rows, cols in _growing(*ends, count):
        recipe = _USUAL | options
        if mask is None:
            recipe |= {"rows": rows, "cols": cols}
        else:
            recipe["mask"] = mask(rows, cols) if callable(mask) else mask
        tries = [_tried(recipe | {"seed": rng.below(_SEEDS)}, book.paper) for _ in range(_TRIES)]
        puzzles.append(max(tries, key=lambda each: (each.labyrinth not in taken, each.merit)))
        taken.add(puzzles[-1].labyrinth)
        if progress:
            progress()
    puzzles.sort(key=lambda each: each.difficulty)
    notes = [f"{p.labyrinth.rows}x{p.labyrinth.cols}, seed {p.recipe['seed']}" for p in puzzles]
    write(book.bound([each.labyrinth for each in puzzles], notes))
    return [each.recipe for each in puzzles]


def _tried(recipe: dict[str, Any], paper: Paper) -> _Puzzle:
    labyrinth = generate(**recipe)
    check_fits(paper, labyrinth.rows, labyrinth.cols)
    difficulty, steps = labyrinth.difficulty(), len(labyrinth.solution()) - 1
    return _Puzzle(labyrinth, recipe, difficulty, merit=steps * (difficulty - steps))


def _page_sizes(paper: Paper, count: int) -> tuple[Size, Size]:
    box = puzzle_box(paper, paper.inside(pages=count * 5 // 4 + 1))

    def filling(cell: float) -> Size:
        """Less a picture's margin of one cell."""
        return round(box.height / cell) - 2, round(box.width / cell) - 2

    first = min(box.width, box.height) / (_FIRST_CELLS + 2)
    return filling(first), filling(min(first, _LAST_CELL_MILLIMETRES))


def _checked_sizes(sizes: Any, paper: Paper) -> tuple[Size, Size]:
    try:
        (first_rows, first_cols), (last_rows, last_cols) = sizes
    except (TypeError, ValueError):
        raise ArgumentError(
            f"sizes must be the first and the last, as in ((8, 6), (40, 30)), not {shown(sizes)}"
        ) from None
    first = whole_number("rows", first_rows, 1), whole_number("cols", first_cols, 1)
    last = whole_number("rows", last_rows, 1), whole_number("cols", last_cols, 1)
    for size in first, last:
        check_fits(paper, *size)
    return first, last


def _growing(first: Size, last: Size, count: int) -> Iterator[Size]:
    for number in range(count):
        share = number / (count - 1) if count > 1 else 0.5
        rows, cols = (round(a + share * (b - a)) for a, b in zip(first, last, strict=True))
        yield rows, cols
