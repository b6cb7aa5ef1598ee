"""The Labyrinth as a value, and what it refuses (L1-L5)."""

import copy
import pickle
from collections import Counter

import attrs
import numpy as np
import pytest

from libjaeger import (
    MAX_CELLS,
    ArgumentError,
    Cell,
    Direction,
    Labyrinth,
    LabyrinthError,
    Shape,
    Tile,
    generate,
    to_ascii,
)

NORTH, EAST, SOUTH, WEST = Direction

# +---+---+---+---+
# |       |       |
# +   +   +   +---+
# |   |           |
# +   +---+   +   +
# |       |   |   |
# +---+---+---+---+
MASKS = [[6, 12, 6, 8], [5, 3, 15, 12], [3, 8, 1, 1]]


def with_mask(cell, mask):
    masks = copy.deepcopy(MASKS)
    masks[cell[0]][cell[1]] = mask
    return masks


@pytest.fixture
def labyrinth():
    return Labyrinth(MASKS, (0, 0), NORTH)


def test_l1_a_grid_of_rows_by_columns_with_row_0_in_the_north(labyrinth):
    assert (labyrinth.rows, labyrinth.cols) == labyrinth.tiles.shape == (3, 4)
    assert labyrinth.tile((0, 3)) is Tile.W
    assert labyrinth.tile(Cell(2, 0)) is Tile.NE
    assert labyrinth.masks == bytes(mask for row in MASKS for mask in row)


@pytest.mark.parametrize("tiles", [[[1]], [[]], np.ones((0, 3), int)])
def test_l1_at_least_two_cells(tiles):
    with pytest.raises(LabyrinthError, match="from 2 to 4,000,000 cells"):
        Labyrinth(tiles, (0, 0), NORTH)


@pytest.mark.parametrize(
    "tiles", [np.broadcast_to(np.uint8(15), (1, MAX_CELLS + 1)), [[15] * 10**5] * 10**5]
)
def test_too_many_cells_are_refused_before_they_are_copied(tiles):
    with pytest.raises(LabyrinthError, match="4,000,000 cells"):
        Labyrinth(tiles, (0, 0), NORTH)


@pytest.mark.parametrize("tiles", [None, 7, "28", [], [2, 8], [[2, 8], [1]], [[[2], [8]]], {0: 1}])
def test_l1_tiles_must_be_a_grid(tiles):
    with pytest.raises(LabyrinthError, match="rows of masks"):
        Labyrinth(tiles, (0, 0), NORTH)


def test_l2_fifteen_tiles_in_five_shapes():
    assert sorted(tile.value for tile in Tile) == list(range(1, 16))
    assert Counter(tile.shape for tile in Tile) == dict(zip(Shape, (4, 2, 4, 4, 1), strict=True))
    assert [side.value for side in Direction] == [1, 2, 4, 8]
    for tile in Tile:
        assert tile.name == "".join(sorted((s.name[0] for s in tile.sides), key=tile.name.index))


@pytest.mark.parametrize("mask", [0, 16, 256 + 12, -244, 2**70, 12.0, 12.5, "12", None])
def test_l2_an_illegal_tile_is_named(mask):
    with pytest.raises(LabyrinthError, match=r"row 1, column 3 .* from 1 to 15"):
        Labyrinth(with_mask((1, 3), mask), (0, 0), NORTH)


def test_l3_neighbours_agree():
    with pytest.raises(LabyrinthError, match=r"row 2, column 2 is open to the east.* column 3"):
        Labyrinth(with_mask((2, 2), 3), (0, 0), NORTH)


@pytest.mark.parametrize(
    ("cell", "side"), [((0, 1), NORTH), ((1, 3), EAST), ((2, 2), SOUTH), ((1, 0), WEST)]
)
def test_l3_the_outer_wall_is_shut(cell, side):
    masks = with_mask(cell, MASKS[cell[0]][cell[1]] | side.value)
    words = f"row {cell[0]}, column {cell[1]} is open to the {side.name.lower()}, but the outer"
    with pytest.raises(LabyrinthError, match=words):
        Labyrinth(masks, (0, 0), NORTH)


def test_l4_every_cell_can_be_reached():
    with pytest.raises(LabyrinthError, match=r"row 0, column 0 cannot be reached.* 2 separate"):
        Labyrinth([[4, 6, 12], [1, 3, 9]], (0, 0), NORTH)


def test_l4_loops_are_allowed():
    assert Labyrinth([[6, 12], [3, 9]], (0, 0), NORTH).distances((0, 0)).max() == 2


@pytest.mark.parametrize("entrance", [(1, 1), (3, 0), (-1, 0), (0, 4), (0, -1)])
def test_l5_the_entrance_is_an_edge_cell(entrance):
    with pytest.raises(LabyrinthError, match="on the edge of the 3x4 grid"):
        Labyrinth(MASKS, entrance, NORTH)


def test_l5_the_door_is_in_an_outer_wall_and_is_no_open_side(labyrinth):
    assert not labyrinth.is_open(labyrinth.entrance, labyrinth.door)
    with pytest.raises(LabyrinthError, match="row 0, column 0: north or west, not east"):
        Labyrinth(MASKS, (0, 0), EAST)
    with pytest.raises(ArgumentError, match=r"door must be one of Direction\.NORTH"):
        Labyrinth(MASKS, (0, 0), "north")


@pytest.mark.parametrize(
    "tiles",
    [
        np.array(MASKS, np.uint64),
        np.asfortranarray(MASKS),
        [np.array(row) for row in MASKS],
        tuple(tuple(map(Tile, row)) for row in MASKS),
    ],
)
def test_equal_however_the_tiles_are_given(labyrinth, tiles):
    same = Labyrinth(tiles, Cell(0, 0), NORTH)
    assert same == labyrinth
    assert hash(same) == hash(labyrinth)


def test_entrance_door_and_tiles_all_count(labyrinth):
    others = [
        Labyrinth(MASKS, (0, 0), WEST),
        Labyrinth(MASKS, (0, 1), NORTH),
        Labyrinth([*MASKS[:2], [3, 8, 3, 9]], (0, 0), NORTH),
    ]
    assert len({labyrinth, *others}) == 4


@pytest.mark.parametrize(
    "clone", [copy.copy, copy.deepcopy, lambda x: pickle.loads(pickle.dumps(x))]
)
def test_immutable_even_when_copied(labyrinth, clone):
    twin = clone(labyrinth)
    assert twin == labyrinth
    assert twin.tiles.dtype == np.uint8
    with pytest.raises(ValueError, match="read-only"):
        twin.tiles[0, 0] = 1
    with pytest.raises(ValueError, match="WRITEABLE"):
        twin.tiles.setflags(write=True)
    with pytest.raises(attrs.exceptions.FrozenInstanceError):
        twin.door = WEST


def test_the_callers_array_stays_the_callers():
    tiles = np.array(MASKS, np.uint8)
    labyrinth = Labyrinth(tiles, (0, 0), NORTH)
    tiles[:] = 0
    assert labyrinth.tiles.tolist() == MASKS


@pytest.mark.parametrize("cell", [(-1, 0), (0, -1), (3, 0), (0, 4), (10**5000, 0)], ids=range(5))
def test_cells_off_the_grid_are_refused(labyrinth, cell):
    assert cell not in labyrinth
    for ask in (
        labyrinth.tile,
        labyrinth.distances,
        labyrinth.farthest,
        lambda cell: labyrinth.is_open(cell, EAST),
        lambda cell: labyrinth.path(cell, (0, 0)),
        lambda cell: labyrinth.path((0, 0), cell),
    ):
        with pytest.raises(ArgumentError, match=r"from \(0, 0\) to \(2, 3\)"):
            ask(cell)


def test_it_draws_itself(labyrinth):
    assert str(labyrinth).splitlines() == to_ascii(labyrinth).splitlines()
    assert "<svg" in labyrinth._repr_svg_()


def test_a_huge_one_does_not_flood_a_notebook():
    huge = generate(rows=200, cols=200, seed=1)
    assert huge._repr_svg_() is None
    assert len(repr(huge)) < 120


def test_neighbors_are_one_open_step_away():
    ring = Labyrinth.from_squares(walls=[[0, 0, 0], [0, 1, 0], [0, 0, 0]])
    assert ring.neighbors((1, 0)) == [(0, 0), (2, 0)]
    assert ring.neighbors((0, 0)) == [(0, 1), (1, 0)]
    assert ring.neighbors((1, 1)) == []
    with pytest.raises(ArgumentError, match="off the grid"):
        ring.neighbors((-1, 0))
