"""Labyrinths to and from other libraries' arrays."""

import numpy as np
import pytest

from libjaeger import (
    ArgumentError,
    Direction,
    Labyrinth,
    LabyrinthError,
    LabyrinthWarning,
    generate,
)


def test_as_squares_three_open_ones_are_a_corridor_of_two_moves():
    labyrinth = Labyrinth.from_squares(walls=[[1, 1, 1, 1, 1], [1, 0, 0, 0, 1], [1, 1, 1, 1, 1]])
    assert labyrinth.solution() == [(1, 1), (1, 2), (1, 3)]
    assert labyrinth.edges().tolist() == [[[1, 1], [1, 2]], [[1, 2], [1, 3]]]
    assert (labyrinth.door, labyrinth.hatch) == (Direction.WEST, False)


def test_an_inland_start_stays_and_has_a_hatch():
    hall = Labyrinth.from_squares(walls=np.zeros((3, 3)), start=(1, 1), goal=(0, 2))
    assert (hall.entrance, hall.goal, hall.hatch) == ((1, 1), (0, 2), True)
    assert Labyrinth(hall.tiles, hall.entrance, hall.door, hatch=True) == hall
    assert not hall.to_walls(doors=True)[1:-1, 1:-1].any()  # Not even a post.


@pytest.mark.parametrize(
    ("start", "floor"), [(None, [0, 0, 0, 1, 1, 1]), ((0, 1), [1, 1, 0, 0, 0, 0])]
)
def test_what_cannot_be_reached_becomes_rock_with_a_warning(start, floor):
    with pytest.warns(LabyrinthWarning, match="of 5 open cells cannot be reached") as caught:
        labyrinth = Labyrinth.from_squares(walls=[[0, 0, 1, 0, 0, 0]], start=start)
    assert labyrinth.floor[0].tolist() == floor
    assert caught[0].filename == __file__


@pytest.mark.parametrize(
    ("ends", "message"),
    [
        ({"start": (0, 2)}, "start at row 0, column 2 is in rock"),
        ({"start": (0, -1)}, "off the grid of 1x4"),
        ({"start": (0, 3)}, "walled in"),
        ({"goal": (0, 3)}, "goal at row 0, column 3 cannot be reached"),
    ],
)
def test_bad_ends_are_named(ends, message):
    with pytest.raises(LabyrinthError, match=message):
        Labyrinth.from_squares(walls=[[0, 0, 1, 0]], **ends)


def test_to_walls_has_walls_and_cells_in_turn():
    labyrinth = Labyrinth([[6, 12, 0], [3, 11, 8]], (0, 0), Direction.NORTH)
    picture = ["".join(" #"[wall] for wall in row) for row in labyrinth.to_walls().tolist()]
    assert picture == ["#######", "#   ###", "#   ###", "#     #", "#######"]


@pytest.mark.parametrize("seed", range(12))
def test_from_walls_is_the_inverse(seed):
    labyrinth = generate(rows=7, cols=9, seed=seed, rooms=2, fill_dead_ends=True, goal="opposite")
    assert Labyrinth.from_walls(labyrinth.to_walls()).masks == labyrinth.masks
    again = Labyrinth.from_walls(labyrinth.to_walls(doors=True), start=labyrinth.entrance)
    assert (again, again.goal, again.way_out) == (labyrinth, labyrinth.goal, labyrinth.way_out)
    plain = generate(rows=7, cols=9, seed=seed)
    assert Labyrinth.from_walls(plain.to_walls(doors=True)) == plain


def test_an_even_array_is_not_walls_and_cells_in_turn():
    with pytest.raises(ArgumentError, match="not 4x5; from_squares"):
        Labyrinth.from_walls(np.zeros((4, 5)))


def test_edges_are_the_open_sides_once_each():
    labyrinth = generate(rows=5, cols=6, seed=1, rooms=1)
    cells = [labyrinth.entrance._make(cell) for cell in np.ndindex(5, 6)]
    onward = Direction.EAST, Direction.SOUTH
    pairs = [
        [[*c], [*c.neighbor(way)]] for c in cells for way in onward if labyrinth.is_open(c, way)
    ]
    assert labyrinth.edges().tolist() == pairs
