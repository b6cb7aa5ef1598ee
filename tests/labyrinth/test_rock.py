"""Labyrinths of any shape: masks, rooms, goals and carvers of one's own."""

import pickle

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from libjaeger import (
    ALGORITHMS,
    ArgumentError,
    Direction,
    Labyrinth,
    LabyrinthError,
    Shape,
    generate,
)

NORTH, EAST, SOUTH, WEST = Direction


def drawn(*lines):
    return np.array([[mark == "#" for mark in line] for line in lines])


RING = drawn(".#######.", "#########", "###...###", "###...###", "#########", ".#######.")


def checked(labyrinth):
    """`generate` skips the checks of L1 to L5, so put its work through them."""
    notes = {name: getattr(labyrinth, name) for name in ("goal", "way_out", "rooms")}
    assert Labyrinth(labyrinth.tiles, labyrinth.entrance, labyrinth.door, **notes) == labyrinth
    return labyrinth


def loops(labyrinth):
    return len(labyrinth.edges()) - labyrinth.floor.sum() + 1


def dead_ends(labyrinth):
    cells = map(tuple, np.argwhere(labyrinth.floor).tolist())
    return {cell for cell in cells if labyrinth.tile(cell).shape is Shape.DEAD_END}


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_each_algorithm_carves_a_perfect_maze_in_the_whole_mask(algorithm):
    for seed in range(15):
        labyrinth = checked(generate(mask=RING, seed=seed, algorithm=algorithm, loop_percent=0))
        assert (labyrinth.floor == RING).all()
        assert loops(labyrinth) == 0
        assert ((labyrinth.distances(labyrinth.entrance) == -1) == ~RING).all()
        row, col = labyrinth.entrance.neighbor(labyrinth.door)
        assert not (2 <= row <= 3 and 3 <= col <= 5), "the door opens into the hole"


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_a_mask_with_no_rock_changes_nothing(algorithm):
    options = {"rows": 5, "cols": 7, "seed": 3, "algorithm": algorithm}
    assert generate(**options, mask=[[1] * 7] * 5) == generate(**options)


@settings(max_examples=150)
@given(
    seed=st.integers(0, 10**6),
    size=st.tuples(st.integers(1, 30), st.integers(2, 30)),
    algorithm=st.sampled_from(ALGORITHMS),
    loop_percent=st.sampled_from([0, 30, 100]),
    rooms=st.sampled_from([0, 3, 10**9]),
    fill_dead_ends=st.booleans(),
    goal=st.sampled_from([None, "opposite", "farthest"]),
)
def test_any_mix_of_options_is_legal(seed, size, **options):
    mask = np.random.default_rng(seed).random(size) < 0.85
    mask[0, :2] = True
    labyrinth = checked(generate(mask=mask, keep_largest=True, seed=seed, **options))
    assert not (labyrinth.floor & ~mask).any()
    assert labyrinth.goal != labyrinth.entrance
    assert (labyrinth.goal is None) == (options["goal"] is None)


@pytest.mark.parametrize(
    ("mask", "message"),
    [
        (drawn("##.###", "......", "#....."), r"3 pieces: row 0, column 0 .* keep_largest=True"),
        (drawn("...", "..."), "mask is empty"),
        (drawn("#.", ".#"), "too thin"),
        ("heart.png", "load_mask"),
        ([[1, 1], [1]], "all of one length"),
        (np.ones((4, 4, 3)), r"shape \(4, 4, 3\)"),
    ],
)
def test_a_bad_mask_is_refused_by_name(mask, message):
    with pytest.raises(ArgumentError, match=message):
        generate(mask=mask, seed=1)


def test_the_largest_piece_can_be_kept():
    labyrinth = generate(mask=drawn("##.###"), keep_largest=True, seed=1)
    assert labyrinth.tiles.tolist() == [[0, 0, 0, 2, 10, 8]]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"mask": RING}, "the mask is 6x9, so rows must be 6, not 8"),
        ({"rooms": -1}, "rooms must be"),
        ({"room_sides": (1, 3)}, "least of room_sides"),
        ({"room_sides": (4, 3)}, "most of room_sides"),
        ({"room_sides": 3}, "room_sides must be"),
        ({"rooms": 2, "shapes": ["corner", "tee"]}, "cannot go with mask, rooms"),
        ({"goal": "near"}, "goal must be"),
        ({"goal": (8, 0)}, "goal at row 8, column 0 is off the grid of 8x8"),
    ],
)
def test_bad_options_are_named(options, message):
    with pytest.raises(ArgumentError, match=message):
        generate(rows=8, cols=8, seed=1, **options)


def test_rooms_are_open_apart_and_the_only_loops():
    labyrinth = checked(generate(rows=20, cols=24, seed=1, rooms=9, loop_percent=0))
    assert len(labyrinth.rooms) == 9
    walls, margins = labyrinth.to_walls(), np.zeros((21, 25), int)
    for row, col, rows, cols in labyrinth.rooms:
        assert {rows, cols} <= {2, 3, 4}
        assert not walls[2 * row + 1 : 2 * (row + rows), 2 * col + 1 : 2 * (col + cols)].any()
        margins[row : row + rows + 1, col : col + cols + 1] += 1
    assert margins.max() == 1
    assert loops(labyrinth) == sum((room.rows - 1) * (room.cols - 1) for room in labyrinth.rooms)


@pytest.mark.parametrize("side", [12, 60])  # The larger is filled in numpy's rounds.
def test_filling_spares_the_rooms_the_loops_and_the_two_ends(side):
    options = {"rows": side, "cols": side, "seed": 4, "rooms": 4, "goal": "opposite"}
    whole, filled = generate(**options), checked(generate(**options, fill_dead_ends=True))
    assert dead_ends(filled) <= {filled.entrance, filled.goal}
    assert (filled.rooms, loops(filled)) == (whole.rooms, loops(whole))
    assert filled.solution() == whole.solution()


def test_filling_a_perfect_maze_leaves_its_solution():
    options = {"rows": 6, "cols": 6, "seed": 4, "loop_percent": 0}
    left = np.argwhere(generate(**options, fill_dead_ends=True).floor).tolist()
    assert left == sorted(map(list, generate(**options).solution()))


@pytest.mark.parametrize("seed", range(8))
def test_a_goal_changes_no_wall_and_opposite_is_the_mirror_of_the_door(seed):
    plain = generate(rows=6, cols=9, seed=seed)
    opposite, farthest, given = (
        generate(rows=6, cols=9, seed=seed, goal=goal) for goal in ("opposite", "farthest", (2, 3))
    )
    assert plain == opposite == farthest == given
    row, col = plain.entrance
    assert (opposite.goal, opposite.way_out) == ((5 - row, 8 - col), plain.door.opposite)
    assert (farthest.goal, farthest.way_out) == (plain.farthest(), None)
    assert given.solution() == plain.path(plain.entrance, (2, 3))


def test_difficulty_counts_the_route_and_each_wrong_turning_there_and_back():
    floor = drawn("#####..", ".#.#...", ".#.###.", "...#...")
    labyrinth = Labyrinth.from_squares(walls=~floor, start=(0, 0), goal=(0, 4))
    assert labyrinth.difficulty() == 4 + 2 * 2 + 2 * 4


def test_rock_has_no_tile_and_no_route():
    labyrinth = generate(mask=RING, seed=1)
    assert (0, 0) in labyrinth and not labyrinth.is_open((0, 0), EAST)
    for ask in labyrinth.tile, labyrinth.distances, lambda cell: labyrinth.path((1, 1), cell):
        with pytest.raises(ArgumentError, match="row 0, column 0 is in rock"):
            ask((0, 0))
    with pytest.raises(ValueError, match="read-only"):
        labyrinth.floor[0, 0] = True


def test_a_pickle_keeps_the_goal_and_rooms():
    labyrinth = generate(rows=9, cols=9, seed=1, rooms=2, goal="opposite")
    twin = pickle.loads(pickle.dumps(labyrinth))
    assert (twin.goal, twin.way_out) == (labyrinth.goal, labyrinth.way_out)
    assert twin.rooms == labyrinth.rooms != ()


@pytest.mark.parametrize(
    ("entrance", "options", "message"),
    [
        ((0, 0), {}, "entrance at row 0, column 0 is in rock"),
        ((0, 1), {"goal": (0, 0)}, "goal at row 0, column 0 is in rock"),
        ((0, 1), {"goal": (0, 2), "way_out": WEST}, "way out must be in an outer wall"),
        ((0, 1), {"rooms": [(0, 0, 1, 2)]}, "must be all floor"),
        ((0, 1), {"rooms": [(0, 1, 1, 3)]}, "must be all floor"),
    ],
)
def test_nothing_is_placed_in_rock(entrance, options, message):
    with pytest.raises(LabyrinthError, match=message):
        Labyrinth([[0, 2, 8]], entrance, WEST, **options)


def stripes(rows, cols, rng):
    return [[2, *[10] * (cols - 2), 8]] * rows


def test_a_carver_of_ones_own_is_joined_up_masked_and_given_loops():
    labyrinth = checked(generate(rows=6, cols=9, seed=1, algorithm=stripes, loop_percent=0))
    assert (labyrinth.tiles & 10 == stripes(6, 9, None)).all() and loops(labyrinth) == 0
    masked = checked(generate(mask=RING, seed=1, algorithm=stripes, loop_percent=100))
    assert (masked.floor == RING).all() and not dead_ends(masked)


@pytest.mark.parametrize(
    ("tiles", "message"),
    [
        (None, "went wrong: tiles must be"),
        ([[2, 2]], "went wrong: the tile"),
        ([[2, 8]], "made 1x2"),
    ],
)
def test_a_carvers_mistake_is_named(tiles, message):
    def careless(*_):
        return tiles

    with pytest.raises(LabyrinthError, match=f"the carver careless {message}"):
        generate(rows=3, cols=3, seed=1, algorithm=careless)
