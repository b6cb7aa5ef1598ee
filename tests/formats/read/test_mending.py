"""What breaks L3 to L5 is mended on request, with a warning, or refused if reading is strict."""

import io
import json

import numpy as np
import pytest
from PIL import Image

from libjaeger import Direction, FormatError, LabyrinthWarning, parse_labyrinth, to_json
from tests.formats.samples import BLOCKS, MASKS, POSTS, SAMPLE, edited

NORTH, EAST, SOUTH, WEST = Direction


def as_json(**changes):
    return json.dumps(json.loads(to_json(SAMPLE)) | changes)


def mended(text, fault):
    with pytest.raises(FormatError, match=fault):
        parse_labyrinth(text, exact=False, strict=True)
    with pytest.warns(LabyrinthWarning, match=fault) as caught:
        labyrinth = parse_labyrinth(text, exact=False)
    assert [warning.filename for warning in caught] == [__file__]
    return labyrinth


def test_a_third_gap_is_shut():
    labyrinth = mended(edited(BLOCKS, (1, 6, "S"), (7, 6, "E"), (2, 1, " ")), "line 2, .* a gap")
    assert (labyrinth.tiles.tolist(), labyrinth.door, labyrinth.way_out) == (MASKS, NORTH, SOUTH)


def test_a_row_that_is_open_from_end_to_end_is_no_blank_line():
    assert parse_labyrinth("+--+--+\n\n+--+--+\n", strict=True).tiles.tolist() == [[2, 8]]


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
    labyrinth = mended(island, "walled off")
    passages = np.unpackbits(labyrinth.tiles).sum() // 2
    assert passages == 8 + 3
    assert len(labyrinth.path((2, 0), (2, 3))) == 8


def test_by_default_it_opens_no_wall():
    text = edited(POSTS, (2, 13, "|"))
    for sealed in (text, edited(BLOCKS, (2, 7, "##")), as_json(tiles=[[6, 12, 4, 0], *MASKS[1:]])):
        labyrinth = parse_labyrinth(sealed, strict=True)
        assert labyrinth.tiles.tolist() == [[6, 12, 4, 0], *MASKS[1:]]


@pytest.mark.parametrize(
    ("marks", "floor"),
    [([], [[1, 1, 0, 0], [1, 1, 1, 1], [1, 1, 1, 1]]), ([(2, 11, "S")], [[0, 0, 1, 1]])],
    ids=["the largest part", "the start's"],
)
def test_by_default_it_keeps_one_part(marks, floor):
    with pytest.warns(LabyrinthWarning, match="open cells cannot be reached .* now rock"):
        labyrinth = parse_labyrinth(edited(POSTS, (3, 10, "---"), *marks))
    assert labyrinth.floor[: len(floor)].tolist() == floor
    assert labyrinth.floor.sum() == np.sum(floor)


@pytest.mark.parametrize("exact", [None, False])
def test_an_inland_start_stays(exact):
    for text in (edited(POSTS, (4, 7, "S")), as_json(entrance=[1, 1])):
        labyrinth = parse_labyrinth(text, exact=exact, strict=True)
        assert (labyrinth.entrance, labyrinth.hatch) == ((1, 1), True)


def test_a_start_that_is_walled_in_is_refused():
    with pytest.raises(FormatError, match=r"line 2, column 15: the start is walled in; .*--mend"):
        parse_labyrinth(edited(POSTS, (2, 13, "| S")))


PARTED = "#######\n#S  # #\n### # #\n#   #E#\n#######\n"
GAPS = "# #####\n#   # #\n### # #\n#   # #\n##### #\n"


def picture(text):
    floor = np.array([[square != "#" for square in line] for line in text.splitlines()])
    Image.fromarray(floor.repeat(5, 0).repeat(5, 1)).save(stream := io.BytesIO(), "PNG")
    return stream.getvalue()


def table(text):
    return "\n".join(",".join(line) for line in text.replace(" ", "0").splitlines())


UNSOLVABLE = {
    "posts": (edited(POSTS, (2, 13, "| E")), "line 2, column 15: the goal 'E'"),
    "blocks": (PARTED, "line 4, column 6: the goal 'E'"),
    "a gap for the start": (edited(GAPS, (5, 6, "#"), (4, 6, "G")), "the goal 'G'"),
    "two gaps": (GAPS, "line 4, column 6: the way out"),
    "underscores": ("   _ _\n|   | |\n|_ _| |\n", "the way out"),
    "squares": (PARTED.replace("#", "%"), "line 4, column 6: the goal 'E'"),
    "table": (table(PARTED), "line 4, value 6: the goal 'E'"),
    "picture": (picture(GAPS), "pixel x=27, y=22: the way out"),
    "JSON": (as_json(tiles=[[6, 12, 4, 0], *MASKS[1:]], goal=[0, 3]), r"\[0\]\[3\]: the goal"),
    "JSON 2": (as_json(tiles=[[6, 12, 4, 0], *MASKS[1:]], goal=[0, 3], version=2), "the goal"),
    "num": ("0 0 1 0 1 1\n1 0 1 1 1 0\n2 0 1 1 1 1\n3 0 1 1 1 1\n4 0 1 1 1 1", "the centre"),
}


@pytest.mark.parametrize("kind", UNSOLVABLE)
def test_a_goal_that_cannot_be_reached_is_refused_and_the_advice_opens_the_file(kind):
    content, mark = UNSOLVABLE[kind]
    with pytest.raises(FormatError, match=rf"{mark} cannot be reached.*exact=False \(--mend\)"):
        parse_labyrinth(content)
    with pytest.warns(LabyrinthWarning) as caught:
        labyrinth = parse_labyrinth(content, exact=False)
    assert any("opened" in str(warning.message) for warning in caught)
    assert labyrinth.goal or kind == "two gaps"


def test_among_rock_only_the_way_to_the_goal_is_dug():
    labyrinth = mended("%%%%%%%\n%S %% %\n%%  % %\n%%%%%E%\n%%%%%%%\n", "cannot be reached")
    assert labyrinth.floor.sum() == 7 + 1
    assert labyrinth.solution()[-4:] == [(2, 3), (2, 4), (2, 5), (3, 5)]


def test_a_goal_off_the_grid_is_refused_too():
    with pytest.raises(FormatError, match=r"goal at row 9, column 9 is off .*--mend"):
        parse_labyrinth(as_json(goal=[9, 9]))
    with pytest.warns(LabyrinthWarning, match="left it out"):
        assert parse_labyrinth(as_json(goal=[9, 9]), exact=False) == SAMPLE
