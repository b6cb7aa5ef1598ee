"""Tables and spaced letters as people save them, and tables that are no grid of squares."""

import io
import json

import pytest

from libjaeger import FormatError, generate, load_mask, parse_labyrinth

ROWS = ["#S#####", "#.....#", "#.#.#.#", "#.#...#", "###.#.#", "#####E#"]
SOKOBAN = " ######\n #  . ##\n##$##  #\n#+  #  #\n###    #\n  ######\n"
TILES = generate(rows=4, cols=5, seed=1).tiles


def table(mark, wall="1", floor="0", rows=ROWS):
    spelt = {"#": wall, ".": floor}
    return "".join(mark.join(spelt.get(it, it) for it in row) + "\n" for row in rows)


@pytest.mark.parametrize(
    ("text", "wall"),
    [
        *((table(mark, "W", "O"), "W") for mark in (",", ", ", ";", "\t", " ", "  ", "|", "")),
        (table(",", "W", ""), "W"),
        ("MAZE\n" + table(",", "W", "O"), "W"),
        ("-----\n" + table(";", "#", "."), None),
        ("\t" + table("", "X", ".").replace("\n", "\n\t"), "X"),
        (table(" ", "#", " "), None),
        (table(",", "wall", "floor"), "wall"),
        (table(",", "-1"), "-1"),
        (table(",", "2.0", "0.0"), "2.0"),
        (table(",", "12").replace("12", "3", 4), "3,12"),
        (table("", "🧱", "🟩"), "🧱"),
        (table(",").replace("\n", ",\n"), None),
        ("a,b,c,d,e,f,g\n" + table(","), None),
        ("V1,V2,V3,V4,V5,V6,V7\n" + table(","), None),
        ("maze = [\n" + "".join(f"    '{row}',\n" for row in ROWS) + "]\n", None),
    ],
    ids=range(22),
)
def test_a_separator_or_a_header_is_no_square(text, wall):
    labyrinth = parse_labyrinth(text, wall_letters=wall, strict=True)
    assert labyrinth.floor.tolist() == [[it != "#" for it in row] for row in ROWS]
    assert (labyrinth.entrance, labyrinth.goal) == ((0, 1), (5, 5))


@pytest.mark.parametrize(
    ("mark", "shape", "rest"),
    [(",", "x", ""), ("\t", "x", ""), (" ", "x", " "), (",", "0", "-1"), (";", "255", "0")],
)
@pytest.mark.parametrize("numbered", [False, True])
def test_a_mask(mark, shape, rest, numbered):
    rows = ["..#..", ".###.", "#####", ".#.#."]
    lines = table(mark, shape, rest, rows).splitlines()
    if numbered and mark != " ":
        lines = [f"{number}{mark}{line}" for number, line in enumerate(lines, 1)]
    mask = load_mask(io.BytesIO("\n".join(lines).encode()))
    assert mask.tolist() == [[it == "#" for it in row] for row in rows]


@pytest.mark.parametrize("floor", " -_")
def test_sokoban_as_the_web_has_it(floor):
    labyrinth = parse_labyrinth("Level 1\n" + SOKOBAN.replace(" ", floor) + "Author: A. N. Other\n")
    assert (labyrinth.tiles.shape, labyrinth.entrance) == ((6, 8), (3, 1))


@pytest.mark.parametrize(
    ("content", "kind"),
    [
        (json.dumps(TILES.tolist()), "open sides"),
        ("\n".join("".join(f"{15 - it:X}" for it in row) for row in TILES), "open sides"),
        ("row,col,N,E,S,W\n0,0,0,1,0,0\n0,1,0,0,0,1\n", "open sides"),
        ("WGWGWGWG\nWG>>GGWG\nWGWGWGWG\n", "Minigrid"),
        (b"PK\3\4" + bytes(26) + b"xl/workbook.xml", "spreadsheet; save it as CSV"),
        (f"; 1\n{SOKOBAN}\n; 2\n{SOKOBAN}", "a file of its own"),
        (table(",") + "\n" + table(","), "a file of its own"),
        ("a,b\n5.1,3.5\n4.9,3.0\n4.7,3.2\n", "too many different values"),
        ("Dear all,\nhere is the maze.\n", "expected a drawing"),
        ("#######\n#1   2#\n# ### #\n#     #\n#######\n", "'1', '2' could be it"),
    ],
    ids=range(10),
)
def test_the_kind_is_named_and_no_false_advice_is_given(content, kind):
    with pytest.raises(FormatError, match=kind) as caught:
        parse_labyrinth(content)
    assert "wall-letters" not in str(caught.value)


@pytest.mark.parametrize(
    ("start", "row", "end"),
    [("", "1,0\n", ""), ("", "%.\n", ""), ("[", "[1,0],", "[1,0]]"), ('{"tiles":[', "1,0,", "1]}")],
)
def test_what_is_far_too_large_is_refused_unparsed(start, row, end):
    with pytest.raises(FormatError, match=r"far too many squares.*4,000,000"):
        parse_labyrinth(start + row * 3_200_000 + end)


def test_one_bad_cell_makes_no_title_of_a_row():
    with pytest.raises(FormatError, match="line 1, value 1: '#N/A'"):
        parse_labyrinth(table(",").replace("1", "#N/A", 1))


def test_a_very_long_line_is_no_bad_csv():
    labyrinth = generate(rows=1, cols=40_000, seed=1)
    assert parse_labyrinth(str(labyrinth)) == labyrinth
