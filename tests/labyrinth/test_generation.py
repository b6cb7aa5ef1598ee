"""What holds for every algorithm, and what is special to each."""

import hashlib
import inspect
import random
import sys
from collections import Counter

import numpy as np
import pytest

from libjaeger import ALGORITHMS, MAX_SEED, ArgumentError, Labyrinth, Rng, Shape, Tile, generate
from libjaeger.labyrinth.spanning import lightest_maze, random_weights

SIZES = [(1, 2), (2, 1), (1, 400), (400, 1), (2, 2), (2, 190), (190, 3), (7, 12), (31, 30)]

every_algorithm = pytest.mark.parametrize("algorithm", ALGORITHMS)


def loops(labyrinth):
    return int(np.unpackbits(labyrinth.tiles).sum()) // 2 - labyrinth.tiles.size + 1


def dead_ends(labyrinth):
    return int(np.isin(labyrinth.tiles, (1, 2, 4, 8)).sum())


def chi_squared(counts):
    expected = counts.total() / len(counts)
    return sum((count - expected) ** 2 / expected for count in counts.values())


@every_algorithm
@pytest.mark.parametrize(("rows", "cols"), SIZES)
def test_every_algorithm_keeps_l1_to_l5(algorithm, rows, cols):
    for seed in (0, 1, MAX_SEED):
        order = {"rows": rows, "cols": cols, "seed": seed, "algorithm": algorithm}
        perfect, looped, braided = (generate(**order, loop_percent=p) for p in (0, 30, 100))
        for made in (perfect, looped, braided):
            assert made == Labyrinth(made.tiles, made.entrance, made.door)
            assert made.tiles.shape == (rows, cols)
            assert (made.entrance, made.door) == (perfect.entrance, perfect.door)
            assert (made.tiles & perfect.tiles == perfect.tiles).all()
        assert loops(perfect) == 0
        assert dead_ends(braided) == (2 if 1 in (rows, cols) else 0)


@every_algorithm
@pytest.mark.parametrize("percent", [1, 10, 50, 90])
def test_loop_percent_is_the_share_of_dead_ends_that_go(algorithm, percent):
    order = {"rows": 40, "cols": 40, "seed": 5, "algorithm": algorithm}
    before, after = (dead_ends(generate(**order, loop_percent=p)) for p in (0, percent))
    assert -1 < (before - after) - before * percent / 100 < 2


@every_algorithm
def test_no_algorithm_leans_on_the_stack(algorithm):
    limit = sys.getrecursionlimit()
    sys.setrecursionlimit(len(inspect.stack(0)) + 50)
    try:
        labyrinth = generate(rows=3, cols=4000, seed=1, algorithm=algorithm, loop_percent=0)
    finally:
        sys.setrecursionlimit(limit)
    assert loops(labyrinth) == 0


@every_algorithm
def test_l6_the_seed_decides_and_nothing_else(algorithm):
    def tiles(seed):
        return generate(rows=9, cols=9, seed=seed, algorithm=algorithm).masks

    python_state, numpy_state = random.getstate(), np.random.get_state()[1].tolist()
    assert tiles(3) == tiles(np.uint64(3))
    assert len({tiles(seed) for seed in range(50)}) == 50
    assert (python_state, numpy_state) == (random.getstate(), np.random.get_state()[1].tolist())


@pytest.mark.parametrize(
    ("algorithm", "digest"),
    [
        ("kruskal", "534428dccd36"),
        ("backtracker", "223b59cc1c0d"),
        ("prim", "86615feb9ac4"),
        ("wilson", "490f00d71ae2"),
        ("division", "4f4388421bc7"),
        ("sidewinder", "ab4498dec8cb"),
    ],
)
def test_l6_a_seed_makes_the_same_labyrinth_for_ever(algorithm, digest):
    made = hashlib.sha256()
    for rows, cols in SIZES:
        labyrinth = generate(rows=rows, cols=cols, seed=7, algorithm=algorithm)
        made.update(labyrinth.masks + f"{tuple(labyrinth.entrance)}{labyrinth.door.value}".encode())
    assert made.hexdigest()[:12] == digest


@pytest.mark.parametrize(("rows", "cols", "edge_cells"), [(4, 5, 14), (2, 3, 6), (5, 1, 5)])
def test_l5_the_entrance_is_drawn_evenly_from_the_edge_cells(rows, cols, edge_cells):
    made = [generate(rows=rows, cols=cols, seed=s, loop_percent=0) for s in range(1500)]
    entrances = Counter(labyrinth.entrance for labyrinth in made)
    assert len(entrances) == edge_cells
    assert chi_squared(entrances) < 35  # Chance exceeds this less than once in a thousand.
    assert len({(labyrinth.entrance, labyrinth.door) for labyrinth in made}) == 2 * (rows + cols)


@pytest.mark.parametrize(("rows", "cols", "trees"), [(3, 3, 192), (2, 4, 56)])
def test_wilson_makes_every_perfect_maze_equally_often(rows, cols, trees):
    mazes = Counter(
        generate(rows=rows, cols=cols, seed=seed, algorithm="wilson", loop_percent=0).masks
        for seed in range(50 * trees)
    )
    assert len(mazes) == trees
    assert chi_squared(mazes) < trees + 4 * (2 * trees) ** 0.5  # Four standard deviations.


def test_wilsons_horizon_does_not_skew_a_long_grid():
    # In an evenly drawn spanning tree of a ladder, a rung is open with chance 1 / sqrt(3).
    ladder = generate(rows=2, cols=30_000, seed=1, algorithm="wilson", loop_percent=0)
    assert (ladder.tiles[0] & 4 != 0).mean() == pytest.approx(3**-0.5, abs=0.005)


@pytest.mark.parametrize(
    ("rows", "cols"), [(3, 4), (20, 20), (21, 20), (1, 700), (700, 1), (60, 45)]
)
@pytest.mark.parametrize("ties", [False, True])
def test_the_rounds_find_the_tree_that_kruskal_would(rows, cols, ties):
    cells = rows * cols
    weights = random_weights(2 * cells, Rng(cells))
    if ties:
        weights &= np.int64(3 << 40)
    walls = [(cell, cell, cell + 1) for cell in range(cells) if (cell + 1) % cols]
    walls += [(cells + cell, cell, cell + cols) for cell in range(cells - cols)]
    region, expected = np.arange(cells), []
    for wall, one, other in sorted(walls, key=lambda wall: weights[wall[0]]):
        if region[one] != region[other]:
            region[region == region[one]] = region[other]
            expected.append(wall)
    assert np.flatnonzero(lightest_maze(rows, cols, weights)).tolist() == sorted(expected)


@pytest.mark.parametrize(
    ("algorithm", "percent"),
    [
        ("kruskal", 30.6),
        ("backtracker", 10),
        ("prim", 35.6),
        ("wilson", 29.5),
        ("sidewinder", 27.7),
    ],
)
def test_each_algorithm_has_its_own_share_of_dead_ends(algorithm, percent):
    maze = generate(rows=150, cols=150, seed=2, algorithm=algorithm, loop_percent=0)
    assert 100 * dead_ends(maze) / maze.tiles.size == pytest.approx(percent, abs=0.7)


def test_division_begins_with_a_wall_that_has_one_gap():
    for seed in range(10):
        maze = generate(rows=20, cols=30, seed=seed, algorithm="division", loop_percent=0)
        assert 1 in (maze.tiles & 2 != 0).sum(axis=0)


def test_sidewinder_never_needs_a_step_south_to_reach_the_top():
    maze = generate(rows=12, cols=12, seed=4, algorithm="sidewinder", loop_percent=0)
    for cell in np.ndindex(12, 12):
        rows = [step.row for step in maze.path(cell, (0, 0))]
        assert rows == sorted(rows, reverse=True)


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"rows": 0}, "rows must be a whole number of at least 1, not 0"),
        ({"cols": 2.0}, "cols must be a whole number"),
        ({"rows": 1, "cols": 1}, "from 2 to 4,000,000 cells, not 1x1"),
        ({"rows": 2001, "cols": 2000}, "from 2 to 4,000,000 cells, not 2001x2000"),
        ({"rows": 10**5000}, "4,000,000 cells"),
        ({"seed": -1}, "seed must be a whole number from 0"),
        ({"seed": None}, "seed must be a whole number from 0"),
        ({"algorithm": "eller"}, "one of kruskal, backtracker, .*, not 'eller'"),
        ({"algorithm": ["prim"]}, "algorithm must be one of"),
        ({"loop_percent": 101}, "from 0 to 100, not 101"),
        ({"shapes": []}, "at least one Shape"),
        ({"shapes": "corner"}, "at least one Shape"),
        ({"shapes": ["bend"]}, "one of dead-end, straight, corner, tee, cross, not 'bend'"),
        ({"shapes": Shape.CORNER}, "a collection"),
        ({"shapes": [Shape.TEE, Tile.NE]}, "one of Shape.DEAD_END, .*, not Tile.NE"),
    ],
)
def test_a_bad_argument_is_named_with_what_is_allowed(change, words):
    with pytest.raises(ArgumentError, match=words):
        generate(**{"rows": 4, "cols": 4, "seed": 1} | change)


def test_shapes_may_be_given_by_name():
    named = generate(rows=4, cols=4, seed=1, shapes=["dead-end", "tee"])
    assert named == generate(rows=4, cols=4, seed=1, shapes=[Shape.DEAD_END, Shape.TEE])
