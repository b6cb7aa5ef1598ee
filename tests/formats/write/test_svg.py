"""The SVG picture."""

import re
from xml.etree import ElementTree

from hypothesis import given

from libjaeger import Color, Direction, Ghoulie, Gold, Mushroom, MushroomKind, generate, to_svg
from tests.formats.samples import QUICK, SAMPLE, labyrinths

CELL = 20


def uses(svg):
    """Each mark's name, and the x, y and scale at which it stands."""
    root = ElementTree.fromstring(svg)
    defined = {group.get("id") for group in root.iterfind("{*}defs/{*}g")}
    found = {}
    for use in root.iterfind("{*}use"):
        name = use.get("{http://www.w3.org/1999/xlink}href")[1:]
        assert name in defined
        numbers = re.findall(r"-?[\d.]+", use.get("transform"))
        found[name.removeprefix("jaeger-")] = tuple(map(float, numbers))
    return found


def middle(cell):
    return (cell[1] + 0.5) * CELL, (cell[0] + 0.5) * CELL, 1


@QUICK
@given(labyrinths())
def test_the_walls_drawn_are_the_shut_sides_less_the_door(labyrinth):
    drawn = set()
    for path in ElementTree.fromstring(to_svg(labyrinth)).iterfind("{*}path[@class='walls']"):
        for x, y, axis, length in re.findall(r"M(\d+) (\d+)([hv])(\d+)", path.get("d")):
            for along in range(CELL // 2, int(length), CELL):
                drawn.add((int(x) + along, int(y)) if axis == "h" else (int(x), int(y) + along))
    assert drawn == {
        (CELL * col + (1 + side.dcol) * CELL // 2, CELL * row + (1 + side.drow) * CELL // 2)
        for row in range(labyrinth.rows)
        for col in range(labyrinth.cols)
        for side in Direction
        if not labyrinth.is_open((row, col), side)
        and ((row, col), side) != (labyrinth.entrance, labyrinth.door)
    }


def test_the_puzzle_shows_the_door_and_the_goal_but_no_route():
    svg = to_svg(SAMPLE)
    assert uses(svg) == {"door-east": middle((1, 4)), "goal": middle((2, 1))}
    assert 'class="route"' not in svg


def test_a_route_runs_from_the_door_and_moves_the_goal():
    svg = to_svg(SAMPLE, route=[(1, 3), (2, 3)])
    assert uses(svg)["goal"] == middle((2, 3))
    route = ElementTree.fromstring(svg).find("{*}path[@class='route']")
    assert route.get("d") == "M80 30h-10M70 30v20"


def test_the_goal_can_be_left_out():
    assert list(uses(to_svg(SAMPLE, goal=False))) == ["door-east"]


def test_marks_that_share_a_cell_stand_apart_inside_it():
    cell = SAMPLE.farthest()
    crowd = [Gold(cell, 1), Mushroom(cell, MushroomKind.GOOD), Ghoulie(cell, [Color.RED] * 3)]
    found = uses(to_svg(SAMPLE, entities=crowd))
    places = {found[name][:2] for name in ("goal", "gold", "mushroom", "ghoulie")}
    assert len(places) == 4
    assert {(y // CELL, x // CELL) for x, y in places} == {cell}


def test_it_fits_a_sheet_of_paper():
    for rows, cols in [(2, 2), (12, 16), (100, 10), (60, 80)]:
        root = ElementTree.fromstring(to_svg(generate(rows=rows, cols=cols, seed=1)))
        width, height = (float(root.get(key).removesuffix("mm")) for key in ("width", "height"))
        assert max(width, height) > 40 and width <= 180 and height <= 250
