"""The start, the goal and the way out that a drawing marks."""

import pytest

from libjaeger import ArgumentError, Direction, FormatError, parse_labyrinth
from tests.formats.samples import BLOCKS, POSTS, edited

NORTH, EAST, SOUTH, WEST = Direction


@pytest.mark.parametrize(
    ("text", "entrance", "goal", "way_out"),
    [
        (edited(BLOCKS, (2, 2, "S"), (4, 4, "E")), (0, 0), (1, 1), None),
        (edited(BLOCKS, (1, 6, "S"), (7, 6, "E")), (0, 2), (2, 2), SOUTH),
        (edited(BLOCKS, (1, 6, "E"), (7, 6, " ")), (2, 2), (0, 2), NORTH),
        (edited(POSTS, (2, 1, "  G"), (6, 17, " ")), (2, 3), (0, 0), WEST),
        (edited(POSTS, (2, 3, "S"), (2, 15, "G"), (6, 11, "G")), (0, 0), (2, 2), None),
        (edited(POSTS, (6, 15, "A"), (2, 3, "B")), (2, 3), (0, 0), None),
        (edited(BLOCKS, (4, 4, "P"), (2, 2, "G"), (2, 8, "E")), (1, 1), (0, 3), None),
        (edited(POSTS, (6, 15, "A"), (2, 1, " ")), (2, 3), (0, 0), WEST),
        (edited(POSTS, (6, 15, "@")), (2, 3), None, None),
        (edited(POSTS, (6, 14, "A1"), (4, 6, "B2")), (0, 0), None, None),
    ],
    ids=range(10),
)
def test_marks(text, entrance, goal, way_out):
    labyrinth = parse_labyrinth(text, strict=True)
    assert (labyrinth.entrance, labyrinth.goal, labyrinth.way_out) == (entrance, goal, way_out)


def test_the_solution_goes_to_the_marked_goal():
    text = "#######\n#S..#.#\n#.#.#.#\n#.#E..#\n#.###.#\n#.....#\n#######\n"
    assert len(parse_labyrinth(text).solution()) - 1 == 2
    assert len(parse_labyrinth(text, squares=True).solution()) - 1 == 4


def test_a_second_gap_is_the_way_out():
    labyrinth = parse_labyrinth(edited(POSTS, (2, 1, " "), (6, 17, " ")), strict=True)
    assert (labyrinth.entrance, labyrinth.goal, labyrinth.way_out) == ((0, 0), (2, 3), EAST)


def test_ones_own_letters():
    text = edited(POSTS, (6, 15, "x"), (2, 3, "S"), (4, 7, "E"))
    labyrinth = parse_labyrinth(text, start_letters="x", goal_letters="S")
    assert (labyrinth.entrance, labyrinth.goal) == ((2, 3), (0, 0))
    with pytest.raises(FormatError, match="no goal is marked with 'y'"):
        parse_labyrinth(text, goal_letters="y")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"wall_letters": ""}, "one or more characters"),
        ({"goal_letters": 3}, "one or more characters"),
        ({"wall_letters": "x", "goal_letters": "yx"}, "'x' is in goal_letters"),
        ({"exact": 1}, "exact must be a bool"),
        ({"squares": "yes"}, "squares must be a bool"),
    ],
)
def test_wrong_arguments(arguments, message):
    with pytest.raises(ArgumentError, match=message):
        parse_labyrinth(POSTS, **arguments)
