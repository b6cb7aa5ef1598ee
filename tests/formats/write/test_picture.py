"""Rock, rooms and the two ends, as every kind of picture shows them."""

import io
import itertools
import re

import numpy as np
import pytest
from PIL import Image

from libjaeger import ArgumentError, Direction, Gold, Hedi, Thing, generate, to_png, to_svg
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


PLAIN = generate(rows=3, cols=4, seed=1)


def rgb_at(row, col, right=0.5, **keywords):
    image = Image.open(io.BytesIO(to_png(PLAIN, cell_pixels=40, goal=False, **keywords)))
    return image.getpixel((int((col + 1 + right) * 40), int((row + 1.5) * 40)))


@pytest.mark.parametrize("facing", Direction)
def test_hedi_points_the_way_that_he_faces(facing):
    ink = cell_of(drawn(PLAIN, entities=[Hedi((1, 1), facing)], goal=False), (1, 1), PIXELS) < 240

    def width_towards(side):
        line = PIXELS // 2 + 4 * (side.drow + side.dcol)
        return (ink[line, 2:-2] if side.drow else ink[2:-2, line]).sum()

    assert 0 < 2 * width_towards(facing) <= width_towards(facing.opposite)


@pytest.mark.parametrize(
    "gold", ["gold", "GOLD", "#ffd700", (255, 215, 0), (1.0, 0.843, 0, 1), np.uint8([255, 215, 0])]
)
def test_a_cell_takes_a_colour(gold):
    colors = {(1, 2): gold}
    assert (rgb_at(1, 2, colors=colors), rgb_at(1, 1, colors=colors)) == ((255, 215, 0), (255,) * 3)
    assert re.search('fill="#ffd700".* d="M40 20h20v20h-20z"', to_svg(PLAIN, colors=colors))


@pytest.mark.parametrize(
    ("keywords", "message"),
    [
        ({"colors": [(0, 0)]}, "a dict from cell to colour"),
        ({"colors": {(3, 0): "red"}}, "outside the 3x4 grid"),
        ({"colors": {0: "red"}}, "a cell must be"),
        ({"colors": {(0, 0): '"/><script>'}}, "a colour must be"),
        ({"colors": {(0, 0): 7}}, "a colour must be"),
        ({"colors": {(0, 0): (0.5, 2.0, float("nan"))}}, "a colour must be"),
        ({"wall_width": 0.2}, "wall_width must be a whole number from 1 to 50"),
    ],
)
def test_a_bad_colour_or_width_is_refused(keywords, message):
    with pytest.raises(ArgumentError, match=message):
        to_svg(PLAIN, **keywords)


@pytest.mark.parametrize("percent", [5, 10, 50])
def test_walls_are_as_wide_as_asked(percent):
    picture = grey(to_png(PLAIN, goal=False, cell_pixels=100, wall_width=percent))
    col = (PLAIN.entrance.col + 2) % PLAIN.cols
    assert (picture[:150, 150 + 100 * col] < 60).sum() == percent
    assert f'stroke-width="{percent / 5:g}"' in to_svg(PLAIN, wall_width=percent)


def test_a_kind_keeps_its_colour_when_others_appear():
    key, others = Thing((0, 0), "key"), [Thing((2, 3), "axe"), Thing((2, 2), "door")]
    color = rgb_at(0, 0, 0.27, entities=[key])
    assert rgb_at(0, 0, 0.27, entities=[key, *others]) == color
    assert color not in (rgb_at(2, 3, 0.27, entities=others), (255, 255, 255))


def test_nothing_is_drawn_in_rock():
    with pytest.raises(ArgumentError, match="row 0, column 0 is in rock"):
        to_svg(DIAMOND, entities=[Gold((0, 0), 1)])
