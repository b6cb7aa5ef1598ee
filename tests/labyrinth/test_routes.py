"""Distances and paths, and joining up regions, against a plain search."""

from collections import deque
from itertools import pairwise

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from libjaeger import Cell, Direction, Labyrinth, generate
from libjaeger.labyrinth.connect import join_up
from libjaeger.labyrinth.regions import regions
from libjaeger.labyrinth.walls import inner_walls, tiles_from

quick = settings(max_examples=60, derandomize=True, deadline=None, database=None)


def reached(tiles, origin):
    """The steps to each cell that can be reached."""
    steps, queue = {origin: 0}, deque([Cell(*origin)])
    while queue:
        cell = queue.popleft()
        for side in Direction:
            if tiles[cell] & side.value and cell.neighbor(side) not in steps:
                steps[cell.neighbor(side)] = steps[cell] + 1
                queue.append(cell.neighbor(side))
    return steps


@st.composite
def loose_tiles(draw):
    """Tiles that fit, with any share of the walls open."""
    rows, cols = draw(st.integers(1, 30)), draw(st.integers(2, 30))
    chance = np.random.default_rng(draw(st.integers(0, 999))).random(2 * rows * cols)
    return tiles_from(inner_walls(rows, cols) & (chance < draw(st.floats(0, 0.8))), rows, cols)


@quick
@given(st.integers(1, 12), st.integers(2, 12), st.integers(0, 999), st.integers(0, 100), st.data())
def test_distances_and_paths_are_shortest(rows, cols, seed, loops, data):
    labyrinth = generate(rows=rows, cols=cols, seed=seed, loop_percent=loops)
    cells = st.tuples(st.integers(0, rows - 1), st.integers(0, cols - 1))
    start, goal = data.draw(cells), data.draw(cells)
    steps = reached(labyrinth.tiles, start)
    assert dict(np.ndenumerate(labyrinth.distances(start))) == steps
    assert labyrinth.farthest(start) == min(steps, key=lambda cell: (-steps[cell], cell))
    assert labyrinth.farthest() == labyrinth.farthest(labyrinth.entrance)

    path = labyrinth.path(start, goal)
    assert (path[0], path[-1], len(path)) == (start, goal, steps[goal] + 1)
    for cell, onward in pairwise(path):
        assert onward in [cell.neighbor(side) for side in labyrinth.tile(cell).sides]


def test_a_route_longer_than_sixteen_bits():
    corridor = generate(rows=1, cols=70_000, seed=0)
    assert corridor.distances((0, 0))[0, -1] == 69_999
    assert len(corridor.path((0, 69_999), (0, 0))) == 70_000


@quick
@given(loose_tiles())
def test_regions_are_the_cells_that_reach_each_other(tiles):
    expected, count = np.full(tiles.shape, -1), 0
    for cell in np.ndindex(tiles.shape):
        if expected[cell] < 0:
            for member in reached(tiles, cell):
                expected[member] = count
            count += 1
    region, found = regions(tiles)
    assert (region.tolist(), found) == (expected.ravel().tolist(), count)


@quick
@given(loose_tiles())
def test_join_up_opens_the_fewest_walls_and_shortens_no_route(tiles):
    original = tiles.copy()
    joined, opened = join_up(tiles)
    assert (tiles == original).all()
    assert len(opened) == regions(tiles)[1] - 1

    for cell, side in opened:
        original[cell] |= side.value
        original[cell.neighbor(side)] |= side.opposite.value
    assert (original == joined).all()

    labyrinth = Labyrinth(joined, (0, 0), Direction.NORTH)
    for origin in list(np.ndindex(tiles.shape))[:: tiles.size // 5 + 1]:
        distances = labyrinth.distances(origin)
        assert all(distances[cell] == steps for cell, steps in reached(tiles, origin).items())


def test_join_up_names_the_cell_that_was_walled_in():
    _, opened = join_up(np.array([[0, 4, 0], [2, 11, 8]], np.uint8))
    assert opened == [((0, 0), Direction.EAST), ((0, 2), Direction.WEST)]
