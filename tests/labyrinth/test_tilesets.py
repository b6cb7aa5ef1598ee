"""Labyrinths from a chosen set of shapes."""

import contextlib
import hashlib
import json
import pickle
from itertools import islice, product
from pathlib import Path

import numpy as np
import pytest

from libjaeger import (
    ALGORITHMS,
    CannotExistError,
    GaveUpError,
    GenerationError,
    Labyrinth,
    Shape,
    Tile,
    generate,
)
from libjaeger.labyrinth.regions import regions
from libjaeger.labyrinth.tilesets import fitting

DEAD_END, STRAIGHT, CORNER, TEE, CROSS = Shape

# For each of the 31 sets, the sizes up to 6x6 at which exhaustive search finds a labyrinth.
FEASIBLE = json.loads((Path(__file__).parent / "data/feasible-shapes.json").read_text("utf-8"))
AT_ANY_EVEN_SIZE = [names for names, sizes in FEASIBLE.items() if "6x6" in sizes]


def named(names):
    return {Shape(name) for name in names.split(",")}


def made_of(shapes, rows, cols, seed=0, **options):
    """A labyrinth that has been checked to be legal and to use no other shape."""
    labyrinth = generate(rows=rows, cols=cols, seed=seed, shapes=shapes, **options)
    assert labyrinth == Labyrinth(labyrinth.tiles, labyrinth.entrance, labyrinth.door)
    assert (labyrinth.rows, labyrinth.cols) == (rows, cols)
    assert {Tile(mask).shape for mask in set(labyrinth.masks)} <= set(shapes)
    return labyrinth


def every_labyrinth(shapes, rows, cols, laid=()):
    """By laying each tile that fits, cell by cell."""
    row, col = divmod(len(laid), cols)
    if row == rows:
        if regions(np.array(laid, np.uint8).reshape(rows, cols))[1] == 1:
            yield laid
        return
    north_and_west = (1 if row and laid[-cols] & 4 else 0) | (8 if col and laid[-1] & 2 else 0)
    outer = (4 if row == rows - 1 else 0) | (2 if col == cols - 1 else 0)
    for tile in Tile:
        if tile.shape in shapes and tile.value & 9 == north_and_west and not tile.value & outer:
            yield from every_labyrinth(shapes, rows, cols, (*laid, tile.value))


def loops(labyrinth):
    return int(np.unpackbits(labyrinth.tiles).sum()) // 2 - labyrinth.tiles.size + 1


def dead_ends(labyrinth):
    return int(np.isin(labyrinth.tiles, (1, 2, 4, 8)).sum())


@pytest.mark.parametrize("names", FEASIBLE)
def test_up_to_6x6_each_is_found_or_proved_not_to_exist(names):
    for rows, cols in list(product(range(1, 7), repeat=2))[1:]:
        if f"{min(rows, cols)}x{max(rows, cols)}" in FEASIBLE[names]:
            made_of(named(names), rows, cols, algorithm=ALGORITHMS[(rows + 2 * cols) % 6])
        else:
            with pytest.raises(CannotExistError, match=rf"{rows}x{cols} .* cannot exist: \w+"):
                made_of(named(names), rows, cols)


@pytest.mark.parametrize("names", [names for names, sizes in FEASIBLE.items() if sizes])
def test_seeds_differ_wherever_several_labyrinths_exist(names):
    shapes = named(names)
    for size in FEASIBLE[names]:
        rows, cols = map(int, size.split("x"))
        first = made_of(shapes, rows, cols).masks
        if all(made_of(shapes, rows, cols, seed).masks == first for seed in range(1, 12)):
            assert list(islice(every_labyrinth(shapes, rows, cols), 2)) == [tuple(first)]


@pytest.mark.parametrize(
    ("shapes", "rows", "cols"),
    [
        ({CORNER, TEE}, 3, 7),
        ({CORNER, TEE}, 3, 9),
        ({CORNER, CROSS}, 6, 7),
        ({CORNER, CROSS}, 2, 8),
    ],
)
def test_the_proofs_hold_beyond_6x6(shapes, rows, cols):
    assert not list(every_labyrinth(shapes, cols, rows))
    with pytest.raises(CannotExistError):
        made_of(shapes, rows, cols)


@pytest.mark.parametrize("names", AT_ANY_EVEN_SIZE)
def test_a_little_beyond_6x6_nothing_is_given_up(names):
    for rows, cols in (2, 7), (7, 3), (4, 9), (7, 7), (10, 8):
        with contextlib.suppress(CannotExistError):
            made_of(named(names), rows, cols)


def test_both_zigzags_are_made_and_there_is_no_third():
    shapes = {DEAD_END, CORNER}
    for rows, cols in (2, 5), (6, 2):
        made = {tuple(made_of(shapes, rows, cols, seed).masks) for seed in range(10)}
        assert made == set(every_labyrinth(shapes, rows, cols))


@pytest.mark.parametrize("left_out", Shape)
@pytest.mark.parametrize(("rows", "cols"), [(64, 64), (63, 65)])
def test_a_big_one_without_one_shape_is_perfect_if_it_has_dead_ends(left_out, rows, cols):
    labyrinth = made_of(set(Shape) - {left_out}, rows, cols, loop_percent=0)
    assert (loops(labyrinth) == 0) == (left_out is not DEAD_END)


@pytest.mark.parametrize(("rows", "cols"), [(64, 64), (63, 65)])
def test_a_big_one_with_neither_dead_ends_nor_crosses(rows, cols):
    assert dead_ends(made_of({STRAIGHT, CORNER, TEE}, rows, cols)) == 0


def test_l6_every_set_that_can_fill_a_grid_does_so_the_same_for_ever():
    made = hashlib.sha256()
    for names in AT_ANY_EVEN_SIZE:
        made.update(made_of(named(names), 18, 24, seed=7).masks)
    assert made.hexdigest()[:12] == "93ff68d323b5"


@pytest.mark.parametrize("names", ["straight,corner", "dead-end,straight,corner,cross"])
def test_long_narrow_grids(names):
    assert made_of(named(names), 2, 300) != made_of(named(names), 2, 300, seed=1)


def test_the_order_of_shapes_is_nothing_and_all_five_is_the_default():
    order = {"rows": 8, "cols": 8, "seed": 1}
    assert generate(**order, shapes=iter(Shape)) == generate(**order)
    assert generate(**order, shapes=[TEE, CORNER, TEE]) == generate(**order, shapes={CORNER, TEE})


def test_the_algorithm_shows_through():
    shapes = set(Shape) - {CROSS}
    winding, bushy = (made_of(shapes, 30, 30, algorithm=name) for name in ("backtracker", "prim"))
    assert 2 * dead_ends(winding) < dead_ends(bushy)


@pytest.mark.parametrize("left_out", [STRAIGHT, CORNER, TEE, CROSS])
def test_loop_percent_opens_that_share_of_the_dead_ends(left_out):
    perfect, looped = (made_of(set(Shape) - {left_out}, 24, 24, loop_percent=p) for p in (0, 40))
    assert dead_ends(looped) == pytest.approx(0.6 * dead_ends(perfect), abs=3)
    assert loops(looped) > 0


def test_loop_percent_100_leaves_only_the_dead_ends_that_the_shapes_need():
    assert dead_ends(made_of({DEAD_END, STRAIGHT, CORNER}, 12, 12, loop_percent=100)) == 0
    assert dead_ends(made_of({DEAD_END, STRAIGHT, TEE}, 12, 12, loop_percent=100)) >= 4


def test_giving_up_is_told_from_cannot_exist(monkeypatch):
    monkeypatch.setattr(fitting, "STEPS", 0)
    monkeypatch.setattr(fitting, "STEPS_PER_CELL", 2)
    with pytest.raises(GaveUpError, match=r"gave up .* straight, corner after 800 steps") as caught:
        made_of({STRAIGHT, CORNER}, 20, 20)
    assert isinstance(caught.value, GenerationError)
    assert not isinstance(caught.value, CannotExistError)
    assert type(pickle.loads(pickle.dumps(caught.value))) is GaveUpError


def test_a_proof_is_immediate_at_any_size():
    with pytest.raises(CannotExistError, match="a ring has an even number of cells"):
        made_of({STRAIGHT, CORNER}, 1999, 1999)
