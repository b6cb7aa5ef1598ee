"""Books that choose their own puzzles."""

import io
from statistics import fmean

import pytest
from pypdf import PdfReader

from libjaeger import ArgumentError, Direction, generate, make_book, to_pdf
from tests.formats.write.pictures import DIAMOND, lines_on


def made(**keywords):
    recipes = make_book(stream := io.BytesIO(), **{"seed": 1} | keywords)
    return recipes, [generate(**recipe) for recipe in recipes], PdfReader(stream)


@pytest.mark.parametrize(("paper", "shape"), [("6x9in", 1.5), ("9x6in", 0.5)])
def test_with_no_options_the_puzzles_are_good_and_are_those_of_their_recipes(paper, shape):
    recipes, puzzles, book = made(count=5, paper=paper)
    for number, (recipe, puzzle) in enumerate(zip(recipes, puzzles, strict=True), 1):
        assert len(puzzle.edges()) == puzzle.rows * puzzle.cols - 1
        assert (puzzle.entrance.row, puzzle.door) == (0, Direction.NORTH)
        assert (puzzle.goal.row, puzzle.way_out) == (puzzle.rows - 1, Direction.SOUTH)
        assert puzzle.rows / puzzle.cols == pytest.approx(shape, rel=0.15)
        [alone] = PdfReader(io.BytesIO(to_pdf(puzzle))).pages
        assert lines_on(book.pages[number]) == lines_on(alone)
        assert (
            f"{puzzle.rows}x{puzzle.cols}, seed {recipe['seed']}" in book.outline[number - 1].title
        )
    hardness = [puzzle.difficulty() for puzzle in puzzles]
    assert hardness == sorted(hardness)
    assert hardness[-1] > 8 * hardness[0]


def test_chosen_puzzles_have_longer_routes_and_deeper_turnings_than_others():
    recipes, chosen, _ = made(count=20, sizes=[(12, 10)] * 2)
    others = [generate(**recipes[0] | {"seed": seed}) for seed in range(100)]

    def figures(puzzles):
        routes = fmean(len(each.solution()) for each in puzzles)
        return routes, fmean(each.difficulty() for each in puzzles) - routes

    (route, turnings), (usual_route, usual_turnings) = figures(chosen), figures(others)
    assert route > 1.1 * usual_route
    assert turnings > usual_turnings


def test_sizes_set_the_range_and_no_puzzle_comes_twice_in_two_volumes():
    first, second = (made(seed=seed, count=8, sizes=[(4, 3), (18, 10)])[1] for seed in (1, 2))
    assert sorted((each.rows, each.cols) for each in first) == [
        (4 + 2 * n, 3 + n) for n in range(8)
    ]
    assert len({*first, *second}) == 16
    assert len(set(made(count=12, sizes=[(3, 3)] * 2)[1])) == 12


@pytest.mark.parametrize("side", Direction)
def test_the_door_can_be_on_any_side_of_a_shape(side):
    [puzzle] = made(count=1, mask=DIAMOND.floor, start=side)[1]
    assert (puzzle.entrance, puzzle.door) == ((4 + 4 * side.drow, 4 + 4 * side.dcol), side)
    assert puzzle.goal == (4 - 4 * side.drow, 4 - 4 * side.dcol)


@pytest.mark.parametrize(
    ("keywords", "message"),
    [
        ({"count": 1001}, "1 to 1,000 puzzles"),
        ({"sizes": (8, 6)}, "the first and the last"),
        ({"sizes": [(8, 6), (2000, 2000)]}, "too fine for a pencil"),
        ({"rows": 8}, "takes sizes="),
        ({"sizes": [(8, 6)] * 2, "mask": DIAMOND.floor}, "a size of its own"),
        ({"start": "top"}, "a Direction or a cell"),
        ({"wall_width": 0}, "wall_width must be"),
        ({"progress": True}, "progress must be a function"),
    ],
)
def test_a_refusal_names_the_cause_and_writes_nothing(tmp_path, keywords, message):
    with pytest.raises(ArgumentError, match=message):
        make_book(tmp_path / "a.pdf", seed=1, **keywords)
    assert not list(tmp_path.iterdir())
