"""What the writers draw, and that it reads back."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from libjaeger import (
    ArgumentError,
    Color,
    Direction,
    Entity,
    Game,
    Ghoulie,
    Gold,
    Hedi,
    Jellybean,
    Labyrinth,
    Mushroom,
    MushroomKind,
    Rules,
    generate,
    parse_labyrinth,
    to_ascii,
    to_blocks,
    to_json,
    to_svg,
    to_unicode,
)
from tests.formats.samples import QUICK, SAMPLE, doors, labyrinths, shaped_labyrinths, whole

READABLE = [to_ascii, to_unicode, to_blocks, to_json]
ROUTE = [(1, 3), (1, 2), (1, 1), (0, 1), (0, 0)]
ENTITIES = [
    Gold((2, 1), 3),
    Ghoulie((2, 1), (Color.RED, Color.RED, Color.BLUE)),
    Mushroom((0, 3), MushroomKind.BAD),
    Jellybean((2, 2), Color.GREEN),
    Hedi((2, 3), Direction.NORTH),
]
CROWDED = Rules(gold_percent=80, mushroom_percent=80, ghoulie_percent=60)


def test_ascii():
    assert to_ascii(SAMPLE, route=ROUTE, entities=ENTITIES).splitlines() == [
        "+---+---+---+---+",
        "| E . . |     m |",
        "+   + . +   +---+",
        "|   | . . . . S",
        "+   +---+   +   +",
        "|    $& | g | @ |",
        "+---+---+---+---+",
    ]


def test_unicode():
    assert to_unicode(SAMPLE, route=ROUTE).splitlines() == [
        "┌───────┬───────┐",
        "│ E • • │       │",
        "│   ╷ • ╵   ╶───┘",
        "│   │ • • • • S",
        "│   └───┐   ╷   ╷",
        "│       │   │   │",
        "└───────┴───┴───┘",
    ]


def test_blocks():
    assert to_blocks(SAMPLE, route=ROUTE, entities=ENTITIES).splitlines() == [
        "#########",
        "#E..#  m#",
        "# #.# ###",
        "# #.....S",
        "# ### # #",
        "#  &#g#@#",
        "#########",
    ]


def test_rock_is_shaded_and_a_room_has_no_post():
    tiles = [[6, 12, 0, 0], [3, 11, 8, 0]]
    cave = Labyrinth(tiles, (0, 1), Direction.EAST, goal=(1, 2), way_out=Direction.SOUTH)
    forms = [write(cave).splitlines() for write in (to_ascii, to_unicode, to_blocks)]
    assert ["  ".join(lines) for lines in zip(*forms, strict=True)] == [
        "+---+---+::::::::  ┌───────╴░░░░░░░░  #####::::",
        "|     S  ::::::::  │     S  ░░░░░░░░  #   S::::",
        "+       +---+::::  │       ╶───┐░░░░  #   ###::",
        "|         E |::::  │         E │░░░░  #     #::",
        "+---+---+   +::::  └───────╴   ╵░░░░  #####E#::",
    ]


def test_rooms_have_no_posts_without_rock_either():
    hall = Labyrinth([[6, 14, 8], [3, 11, 8]], (0, 0), Direction.NORTH, rooms=[(0, 0, 2, 2)])
    assert to_ascii(hall).splitlines()[2] == "+       +---+"


@QUICK
@given(shaped_labyrinths(), st.booleans())
def test_rock_goal_and_way_out_round_trip(labyrinth, busy):
    route = labyrinth.solution() if busy and labyrinth.goal else None
    entities = Game(labyrinth, seed=1, rules=CROWDED).entities if busy else ()
    for write in READABLE:
        text = write(labyrinth, route=route, entities=entities)
        assert whole(parse_labyrinth(text, strict=True, exact=True)) == whole(labyrinth), text


def test_json_lists_the_route_and_the_entities():
    record = json.loads(to_json(SAMPLE, route=ROUTE, entities=ENTITIES))
    assert record["route"] == [list(cell) for cell in ROUTE]
    assert record["entities"] == [
        {"type": "gold", "cell": [2, 1], "pieces": 3},
        {"type": "ghoulie", "cell": [2, 1], "triple": ["red", "red", "blue"]},
        {"type": "mushroom", "cell": [0, 3], "kind": "bad"},
        {"type": "jellybean", "cell": [2, 2], "color": "green"},
        {"type": "hedi", "cell": [2, 3], "facing": "north", "gold": 0},
    ]


@QUICK
@given(labyrinths(), st.booleans(), st.none() | st.integers(0, 99))
def test_every_form_round_trips(labyrinth, solve, seed):
    route = labyrinth.path(labyrinth.entrance, labyrinth.farthest()) if solve else None
    entities = () if seed is None else Game(labyrinth, seed=seed, rules=CROWDED).entities
    for write in READABLE:
        text = write(labyrinth, route=route, entities=entities)
        assert parse_labyrinth(text, strict=True) == labyrinth


@pytest.mark.parametrize("write", READABLE)
@pytest.mark.parametrize(("rows", "cols"), [(1, 2), (2, 1), (1, 3), (1, 6), (6, 1), (2, 2), (3, 3)])
def test_every_door_round_trips(write, rows, cols):
    tiles = generate(rows=rows, cols=cols, seed=1, loop_percent=100).tiles
    for entrance, door in doors(rows, cols):
        labyrinth = Labyrinth(tiles, entrance, door)
        assert parse_labyrinth(write(labyrinth), strict=True) == labyrinth


def test_a_page_too_big_for_one_batch_round_trips():
    labyrinth = generate(rows=400, cols=400, seed=1)
    assert parse_labyrinth(to_unicode(labyrinth), strict=True) == labyrinth


@pytest.mark.parametrize("write", [*READABLE, to_svg])
class TestEveryWriter:
    def test_good_and_bad_mushrooms_look_alike_but_in_json(self, write):
        good, bad = (write(SAMPLE, entities=[Mushroom((0, 0), kind)]) for kind in MushroomKind)
        assert bad != write(SAMPLE)
        assert (good == bad) == (write is not to_json)

    def test_iterators_do_as_well_as_lists(self, write):
        expected = write(SAMPLE, route=ROUTE, entities=ENTITIES)
        assert write(SAMPLE, route=iter(ROUTE), entities=iter(ENTITIES)) == expected

    @pytest.mark.parametrize(
        ("arguments", "message"),
        [
            ({"route": [(0, 1), (0, 2)]}, r"open sides, not from \(0, 1\) to \(0, 2\)"),
            ({"route": [(0, 0), (2, 0)]}, "open sides"),
            ({"route": [(-1, 0)]}, "off the grid of 3x4"),
            ({"route": True}, "route must be a list of cells"),
            ({"entities": [Gold((3, 0), 1)]}, "off the grid"),
            ({"entities": [Entity((0, 0))]}, "an entity must be"),
            ({"entities": None}, "entities must be a list"),
        ],
    )
    def test_what_cannot_be_drawn_is_refused(self, write, arguments, message):
        with pytest.raises(ArgumentError, match=message):
            write(SAMPLE, **arguments)

    def test_it_takes_only_a_labyrinth(self, write):
        with pytest.raises(ArgumentError, match="must be a Labyrinth"):
            write(SAMPLE.tiles)


@QUICK
@given(shaped_labyrinths())
def test_str_is_the_drawing_in_ascii_and_a_notebook_gets_the_svg(labyrinth):
    at_start = Labyrinth(
        labyrinth.tiles, labyrinth.entrance, labyrinth.door, goal=labyrinth.entrance, hatch=True
    )
    for each in labyrinth, at_start:
        assert f"{each}\n" == to_ascii(each)
    assert labyrinth._repr_svg_() == to_svg(labyrinth)
