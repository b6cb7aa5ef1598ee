"""Rock, rooms and the two ends, as every kind of picture shows them."""

import itertools
import re

import numpy as np
import pytest

from libjaeger import ArgumentError, Direction, Gold, generate, to_png, to_svg
from tests.formats.write.pictures import CELLAR, DIAMOND, DUNGEON, cell_of, grey

PIXELS = 20


def drawn(labyrinth, **keywords):
    return grey(to_png(labyrinth, cell_pixels=PIXELS, **keywords))


def at(picture, row, col):
    return picture[int((row + 1.5) * PIXELS), int((col + 1.5) * PIXELS)]


def stamps(svg):
    found = re.findall(r'#jaeger-([\w-]+)" transform="translate\((\S+) (\S+)\)', svg)
    return {name: (int(y) // 20, int(x) // 20) for name, x, y in found}


@pytest.mark.parametrize("labyrinth", [DIAMOND, DUNGEON, CELLAR])
def test_walls_are_the_shut_sides_of_floor_less_the_two_gaps(labyrinth):
    picture = drawn(labyrinth, goal=False)
    gaps = {(labyrinth.entrance, labyrinth.door), (labyrinth.goal, labyrinth.way_out)}
    for (row, col), side in itertools.product(np.argwhere(labyrinth.floor).tolist(), Direction):
        shut = not labyrinth.is_open((row, col), side) and ((row, col), side) not in gaps
        # A little off the wall's middle, which an arrow's tip may touch.
        y, x = row + side.drow / 2 + side.dcol / 4, col + side.dcol / 2 + side.drow / 4
        assert (at(picture, y, x) < 60) == shut


def test_a_shape_lies_on_clean_paper():
    assert (drawn(DIAMOND)[: 3 * PIXELS - 1, : 2 * PIXELS] == 255).all()
    with_rooms = generate(mask=DIAMOND.floor, seed=1, rooms=1)
    assert with_rooms.rooms and at(drawn(with_rooms), 0, 0) == 255


@pytest.mark.parametrize("labyrinth", [DUNGEON, CELLAR])
def test_a_dungeon_is_light_floor_in_grey_rock(labyrinth):
    corners = drawn(labyrinth)[PIXELS + 2 : -PIXELS : PIXELS, PIXELS + 2 : -PIXELS : PIXELS]
    assert ((corners > 200) == labyrinth.floor).all()
    assert corners.min() > 100


def test_a_room_is_one_space_in_a_tint_of_its_own():
    picture = drawn(DUNGEON, goal=False)
    for row, col, rows, cols in DUNGEON.rooms:
        inside = picture[(row + 1) * PIXELS :, (col + 1) * PIXELS :]
        [tint] = np.unique(inside[2 : rows * PIXELS - 2, 2 : cols * PIXELS - 2])
        assert 200 < tint < 240


def test_a_hatch_is_a_ladder_and_the_star_is_on_the_goal():
    assert stamps(to_svg(CELLAR)) == {"start": (1, 1), "goal": (0, 0)}
    assert CELLAR.farthest() != CELLAR.goal
    assert (cell_of(drawn(CELLAR), (1, 1), PIXELS) < 60).sum() > 50


def test_the_route_leaves_by_the_way_out():
    goal, side = DIAMOND.goal, DIAMOND.way_out
    assert stamps(to_svg(DIAMOND))[f"way-out-{side.name.lower()}"] == goal.neighbor(side)
    gap = goal.row + side.drow * 0.45, goal.col + side.dcol * 0.45
    assert at(drawn(DIAMOND, goal=False), *gap) > 200
    assert at(drawn(DIAMOND, goal=False, route=DIAMOND.solution()), *gap) < 200


def test_svg_fills_just_the_floor():
    [moves] = re.findall(r'class="floor".* d="(.*)"', to_svg(DIAMOND))
    floor = np.zeros_like(DIAMOND.floor)
    for box in re.findall(r"M(\d+) (\d+)h(\d+)v(\d+)", moves):
        x, y, width, height = (int(number) // 20 for number in box)
        floor[y : y + height, x : x + width] = True
    assert (floor == DIAMOND.floor).all()


def test_nothing_is_drawn_in_rock():
    with pytest.raises(ArgumentError, match="row 0, column 0 is in rock"):
        to_svg(DIAMOND, entities=[Gold((0, 0), 1)])
