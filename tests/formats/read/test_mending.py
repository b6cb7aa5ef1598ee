"""What breaks L3 to L5 is mended with a warning, or refused if reading is strict."""

import json

import numpy as np
import pytest

from libjaeger import Direction, FormatError, LabyrinthWarning, parse_labyrinth, to_json
from tests.formats.samples import BLOCKS, MASKS, POSTS, SAMPLE, edited

NORTH, EAST, SOUTH, WEST = Direction


def as_json(**changes):
    return json.dumps(json.loads(to_json(SAMPLE)) | changes)


def mended(text, fault):
    with pytest.raises(FormatError, match=fault):
        parse_labyrinth(text, strict=True)
    with pytest.warns(LabyrinthWarning, match=fault) as caught:
        labyrinth = parse_labyrinth(text)
    assert [warning.filename for warning in caught] == [__file__]
    return labyrinth


@pytest.mark.parametrize(
    ("text", "fault", "way_in"),
    [
        (edited(BLOCKS, (1, 6, "S"), (7, 6, " ")), "line 7, column 6: .* gap", ((0, 2), NORTH)),
        (edited(BLOCKS, (1, 6, " "), (7, 6, "S")), "line 1, column 6: .* gap", ((2, 2), SOUTH)),
        (edited(POSTS, (2, 17, " "), (6, 1, " ")), "line 6, column 1: .* gap", ((0, 3), EAST)),
        (edited(POSTS, (2, 1, " "), (6, 11, "S")), "line 2, column 1: .* gap", ((2, 2), SOUTH)),
        (edited(POSTS, (4, 7, "S")), "line 4, column 7: .* not an edge cell", ((0, 1), NORTH)),
        (edited(POSTS, (4, 7, "S"), (4, 17, " ")), "not an edge cell", ((1, 3), EAST)),
        (as_json(entrance=[1, 2]), r"tiles\[1\]\[2\]: .* not an edge cell", ((0, 2), NORTH)),
        (as_json(door="west"), "the door is not in the outer wall", ((1, 3), EAST)),
        (as_json(tiles=[[7, 12, 6, 8], *MASKS[1:]]), r"tiles\[0\]\[0\]: .* gap", ((1, 3), EAST)),
    ],
    ids=range(9),
)
def test_there_is_one_way_in(text, fault, way_in):
    labyrinth = mended(text, fault)
    assert labyrinth.tiles.tolist() == MASKS
    assert (labyrinth.entrance, labyrinth.door) == way_in


def test_a_row_that_is_open_from_end_to_end_is_no_blank_line():
    assert mended("+--+--+\n\n+--+--+\n", "gap").tiles.tolist() == [[2, 8]]


@pytest.mark.parametrize(
    "text",
    [
        edited(POSTS, (2, 13, "|")),
        edited(BLOCKS, (2, 7, "##")),
        as_json(tiles=[[6, 12, 4, 0], *MASKS[1:]]),
    ],
    ids=["walled in", "solid rock", "mask 0"],
)
def test_a_sealed_cell_is_named_and_opened_on_one_side(text):
    labyrinth = mended(text, "row 0, column 3 is walled off")
    assert len(labyrinth.tile((0, 3)).sides) == 1
    assert labyrinth.tiles[:, :2].tolist() == [row[:2] for row in MASKS]


def test_the_fewest_walls_are_opened_and_no_route_gets_shorter():
    island = """
        o---o---o---o---o
        |               |
        o   o---o---o   o
        |   | G   G |   |
        o   o---o---o   o
        | S |   |   |   |
        o---o---o---o---o
    """
    labyrinth = mended(island, "falls into 4 parts")
    passages = np.unpackbits(labyrinth.tiles).sum() // 2
    assert passages == 8 + 3
    assert len(labyrinth.path((2, 0), (2, 3))) == 8


@pytest.mark.parametrize(
    "text",
    [
        "+---+---+\n| S     |\n+---+   +\n|       |\n+---+   +\n",
        "#S###\n#   #\n### #\n#   #\n# ###\n",
        "+---+---+\n        |\n+---+   +\n",
        "+---+---+\n|   |   |\n+---+   +\n",
    ],
    ids=["S in a cell", "S in a wall", "another gap", "walled off"],
)
def test_a_gap_in_the_bottom_wall_raises_the_question(text):
    mended(text, "is the drawing cut off")


def test_a_marked_exit_raises_no_question():
    mended(edited(BLOCKS, (1, 6, "S"), (7, 6, "E"), (2, 1, " ")), "besides the door;")


def test_exact_opens_no_wall_and_the_warning_says_so():
    text = edited(POSTS, (2, 13, "|"))
    mended(text, "walled off")
    with pytest.warns(LabyrinthWarning, match=r"opened .*exact=True, or --exact"):
        parse_labyrinth(text)
    for sealed in (text, edited(BLOCKS, (2, 7, "##")), as_json(tiles=[[6, 12, 4, 0], *MASKS[1:]])):
        labyrinth = parse_labyrinth(sealed, exact=True, strict=True)
        assert labyrinth.tiles.tolist() == [[6, 12, 4, 0], *MASKS[1:]]


@pytest.mark.parametrize(
    ("marks", "floor"),
    [([], [[1, 1, 0, 0], [1, 1, 1, 1], [1, 1, 1, 1]]), ([(2, 11, "S")], [[0, 0, 1, 1]])],
    ids=["the largest part", "the start's"],
)
def test_exact_keeps_one_part(marks, floor):
    with pytest.warns(LabyrinthWarning, match="open cells cannot be reached .* now rock"):
        labyrinth = parse_labyrinth(edited(POSTS, (3, 10, "---"), *marks), exact=True)
    assert labyrinth.floor[: len(floor)].tolist() == floor
    assert labyrinth.floor.sum() == np.sum(floor)


def test_exact_leaves_an_inland_start():
    for text in (edited(POSTS, (4, 7, "S")), as_json(entrance=[1, 1])):
        labyrinth = parse_labyrinth(text, exact=True, strict=True)
        assert (labyrinth.entrance, labyrinth.hatch) == ((1, 1), True)


def test_exact_with_an_end_that_is_walled_in():
    with pytest.raises(FormatError, match="line 2, column 15: the start is walled in"):
        parse_labyrinth(edited(POSTS, (2, 13, "| S")), exact=True)
    with pytest.warns(LabyrinthWarning, match="line 2, column 15: the goal cannot be reached"):
        assert parse_labyrinth(edited(POSTS, (2, 13, "| E")), exact=True).goal is None
