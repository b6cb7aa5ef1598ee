"""mms's .num, and the binary .maz."""

import pytest

from libjaeger import FormatError, LabyrinthWarning, generate, parse_labyrinth


def as_num(labyrinth):
    walls = 15 - labyrinth.tiles[::-1]
    return [
        f"{x} {y} " + " ".join(str(walls[y, x] >> bit & 1) for bit in range(4))
        for x in range(labyrinth.cols)
        for y in range(labyrinth.rows)
    ]


def test_y_runs_north_and_the_walls_go_clockwise():
    labyrinth = parse_labyrinth("0 0 0 1 1 1\n0 1 1 0 0 1\n1 0 0 1 1 1\n1 1 1 1 0 0\n")
    assert (labyrinth.tiles.tolist(), labyrinth.entrance) == ([[6, 12], [1, 1]], (1, 0))


def test_num_in_any_order():
    made = generate(rows=5, cols=13, seed=2)
    labyrinth = parse_labyrinth("\r\n".join(reversed(as_num(made))), strict=True)
    assert (labyrinth.masks, labyrinth.entrance, labyrinth.goal) == (made.masks, (4, 0), (2, 6))


def test_a_damaged_num():
    lines = as_num(generate(rows=3, cols=4, seed=2))
    for damaged, message in (
        (lines[:-1], "no line has x=3, y=2"),
        ([*lines, lines[0]], "given twice"),
        ([*lines[:-1], "3 2 1"], "line 12: expected x, y and four walls"),
    ):
        with pytest.raises(FormatError, match=message):
            parse_labyrinth("\n".join(damaged))


def test_a_table_six_wide_is_no_num():
    assert parse_labyrinth("1 1 1 1 1 1\n1 0 0 0 0 1\n1 0 1 1 0 1\n1 1 1 1 1 1\n").cols == 6


def test_maz():
    made = generate(rows=16, cols=16, seed=3, loop_percent=100)
    content = bytearray(15 - made.tiles[15 - y, x] for x in range(16) for y in range(16))
    labyrinth = parse_labyrinth(bytes(content), strict=True)
    assert (labyrinth.masks, labyrinth.entrance) == (made.masks, (15, 0))
    assert labyrinth.distances((15, 0))[labyrinth.goal] == made.distances((15, 0))[7:9, 7:9].min()

    content[255] = 15
    with pytest.warns(LabyrinthWarning, match="a neighbour has a wall .* kept the wall"):
        assert not parse_labyrinth(bytes(content)).floor[0, 15]
