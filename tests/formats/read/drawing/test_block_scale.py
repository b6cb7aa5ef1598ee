"""Drawings in blocks whose cells are wider or higher than their walls."""

import pytest

from libjaeger import FormatError, LabyrinthWarning, generate, parse_labyrinth, to_blocks
from tests.formats.samples import BLOCKS, MASKS, edited


def stretched(drawing, across, down=(1, 1)):
    """Each of `across` and `down` is the size of a wall, then that of a cell."""
    return "".join(
        ("".join(mark * across[x % 2] for x, mark in enumerate(line)) + "\n") * down[y % 2]
        for y, line in enumerate(drawing.splitlines())
    )


ACROSS = [(1, 1), (1, 2), (1, 3), (1, 5), (2, 2), (2, 4), (2, 6), (3, 3)]
DOWN = [(1, 1), (1, 2), (1, 3), (2, 2)]


@pytest.mark.parametrize(("across", "down"), [(a, d) for a in ACROSS for d in DOWN if a[1] >= d[1]])
def test_any_spacing_reads_the_same(across, down):
    for seed in range(24):
        rows, cols = 2 + seed % 4, 2 + seed % 5
        labyrinth = generate(rows=rows, cols=cols, seed=seed, loop_percent=seed % 3 * 50)
        drawing = stretched(to_blocks(labyrinth), across, down)
        assert parse_labyrinth(drawing, strict=True) == labyrinth, drawing


def test_doubled_blocks_show_the_spacing_of_a_single_corridor():
    drawing = stretched("# #####\n#     #\n#######\n", (2, 2))
    assert parse_labyrinth(drawing, strict=True).tiles.tolist() == [[2, 10, 8]]


def test_one_inner_wall_shows_the_spacing():
    drawing = "#########\n#       #\n#####   #\n#       #\n#########\n"
    assert parse_labyrinth(drawing, strict=True).tiles.tolist() == [[2, 12], [2, 9]]


def test_a_door_may_be_narrower_than_its_cell():
    labyrinth = parse_labyrinth(edited(stretched(BLOCKS, (1, 3)), (1, 7, "S")), strict=True)
    assert (labyrinth.tiles.tolist(), labyrinth.entrance) == (MASKS, (0, 1))


def test_a_slip_does_not_pass_for_another_spacing():
    with pytest.raises(FormatError, match="line 5, column 6: expected the rest of a block"):
        parse_labyrinth(edited(stretched(BLOCKS, (1, 2)), (5, 6, " ")), squares=False)
    with pytest.raises(FormatError, match="rooms, or cells 3 wide"):
        parse_labyrinth(edited(stretched(BLOCKS, (1, 3)), (5, 6, " ")), strict=True)


@pytest.mark.parametrize(
    "rooms",
    [
        "*************\n*       *   *\n*   *   *   *\n*   *       *\n*************",
        "#####\n#   #\n#   #\n#   #\n# ###\n#   #\n#   #\n#   #\n#####",
    ],
    ids=["few cells in stars", "higher than wide"],
)
def test_rooms_that_line_up_stay_rooms_with_a_warning(rooms):
    with pytest.warns(LabyrinthWarning, match="rooms, or cells"):
        assert parse_labyrinth(rooms).cols == rooms.index("\n") // 2


def test_wide_cells_without_their_posts_could_be_rooms():
    drawing = stretched("#######\n#     #\n#   # #\n#   # #\n#######", (1, 3))
    with pytest.warns(LabyrinthWarning, match="rooms, or cells 3 wide and 1 high"):
        assert parse_labyrinth(drawing).cols == 6
    with pytest.raises(FormatError, match="rooms, or cells"):
        parse_labyrinth(drawing, strict=True)


def test_rooms_among_corridors_are_rooms():
    rooms = "*********\n*       *\n*   *   *\n*   *   *\n* ***   *\n*       *\n*********"
    assert parse_labyrinth(rooms, strict=True).tiles.shape == (3, 4)
