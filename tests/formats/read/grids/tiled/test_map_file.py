"""What Tiled's later releases write, and maps that are damaged."""

import base64
import io
import json
import tracemalloc
import warnings
import zlib

import pytest

from libjaeger import Cell, Direction, FormatError, Gold, Level, Thing, load_level, parse_labyrinth
from tests.formats.levels import FULL, ZSTD, Map
from tests.formats.samples import SAMPLE


@pytest.fixture
def map_(tmp_path):
    return Map(tmp_path, Level(SAMPLE, ()))


def typed(**values):
    return [{"name": name, "type": type, "value": value} for name, (type, value) in values.items()]


@pytest.mark.parametrize(
    ("fields", "entity"),
    [
        ({"class": "key", "point": True}, Thing((1, 1), "key")),
        ({"name": "key", "type": ""}, Thing((1, 1), "key")),
        ({"type": "Gold", "properties": typed(pieces=("float", 4.0))}, Gold((1, 1), 4)),
        (
            {"type": "lever", "properties": typed(side=("string", "West"))},
            Thing((1, 1), "lever", (("side", Direction.WEST),)),
        ),
        (
            {"type": "guard", "properties": typed(side=("string", "ours"))},
            Thing((1, 1), "guard", (("side", "ours"),)),
        ),
        ({"type": "gold", "width": 64, "height": 2}, Gold((1, 2), 1)),
        ({"type": "gold", "width": 64, "height": 2, "rotation": 90}, Gold((2, 1), 1)),
        ({"type": "gold", "polygon": [{"x": -20, "y": 0}, {"x": -40, "y": 9}]}, Gold((1, 0), 1)),
        ({"type": "gold", "gid": 3 | 1 << 31, "y": 32, "height": 32}, Gold((0, 1), 1)),
        (
            {"type": "pad", "properties": typed(data=("object", 1))},
            Thing((1, 1), "pad", Cell(1, 3)),
        ),
        (
            {
                "type": "pad",
                "properties": typed(
                    f=("list", [{"type": "int", "value": 1}]),
                    e=("class", {"on": True}),
                    d=("object", 0),
                    c=("file", "a.png"),
                    b=("color", "#ff00ff00"),
                    a=("float", 0.5),
                ),
            },
            Thing(
                (1, 1),
                "pad",
                tuple(
                    zip(
                        "abcdef",
                        ["0.5", "#ff00ff00", "a.png", None, (("on", True),), (1,)],
                        strict=True,
                    )
                ),
            ),
        ),
    ],
)
def test_an_added_object_lies_where_its_middle_is(map_, fields, entity):
    map_.add(**fields)
    assert map_.read() == ((SAMPLE, (entity,)), "")


def test_a_tile_object_has_its_tiles_class_and_its_tilesets_alignment(map_):
    tile = {"id": 2, "class": "key", "properties": typed(data=("int", 5))}
    map_.json["tilesets"].append({"firstgid": 50, "objectalignment": "topright", "tiles": [tile]})
    map_.add(gid=52, x=32, y=32, width=32, height=32)
    assert map_.read()[0].entities == (Thing((1, 0), "key", 5),)


def test_notes_are_passed_over_and_what_has_no_meaning_is_named(map_):
    map_.add(text={"text": "Mind the gap"})
    map_.add()
    map_.add(type="door")
    level, said = map_.read()
    assert level == (SAMPLE, ())
    assert "left out object 3" in said and "kept only object 1 (door)" in said
    assert "object 2" not in said


def test_a_door_that_is_dragged_takes_the_nearest_outer_wall(map_):
    map_.layer("door")["objects"][0].update(x=4, y=0, width=24, height=4)
    (labyrinth, _), said = map_.read()
    assert (labyrinth.entrance, labyrinth.door) == ((0, 0), Direction.NORTH)
    assert "door on the north side of row 0, column 0" in said


def test_a_cropped_map_is_shut_and_loses_what_lay_beyond(tmp_path):
    map_ = Map(tmp_path, Level(SAMPLE, (Gold((0, 0), 1), Gold((2, 3), 2))))
    map_.json["height"] = 2
    map_.tiles.update(height=2, data=map_.tiles["data"][:8])
    (labyrinth, entities), said = map_.read()
    assert labyrinth.tiles.tolist() == [[6, 12, 6, 8], [1, 3, 11, 8]]
    assert entities == (Gold((0, 0), 1),) and "left out object 3 (gold)" in said


def test_hidden_tiles_count_only_if_none_show(map_):
    map_.json["layers"].append(map_.tiles | {"data": [15] * 12, "visible": False})
    assert map_.read() == ((SAMPLE, ()), "")
    map_.json["layers"].pop()
    map_.tiles["visible"] = False
    assert map_.read() == ((SAMPLE, ()), "")


@pytest.mark.parametrize(
    ("edit", "words"),
    [
        (lambda m: m.json.update(orientation="isometric"), "Orientation to Orthogonal"),
        (lambda m: m.json.update(tilesets=[]), 'property "open"'),
        (lambda m: m.json.update(tilesets=[{"firstgid": 1, "source": "a.tsx"}]), "Embed Tileset"),
        (lambda m: m.json.update(width=10**6, height=10**6), "4,000,000 cells"),
        (lambda m: m.json["properties"][0].update(value=2), "newer libjaeger"),
        (lambda m: m.tiles.update(width=10**9), "4,000,000 tiles"),
        (lambda m: m.tiles.update(data="AAAA", compression="lzma"), "Tile Layer Format to CSV"),
        (lambda m: m.tiles.update(data="AAAA", compression="zlib"), "'tiles' is damaged"),
        (lambda m: m.add(template="a.tx"), "a.tx is missing"),
        (lambda m: m.add(type="gold", properties=typed(pieces=("int", 0))), r"2 \(gold\): pieces"),
        (lambda m: m.add(type="a", properties=typed(json=("string", "["))), "json must be JSON"),
    ],
)
def test_a_refusal_says_what_to_change(map_, edit, words):
    edit(map_)
    with pytest.raises(FormatError, match=words):
        map_.read()


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('<map version="1.8">\n<layer>', "bad XML: no element found: line 2"),
        ('<map width="wide"/>', "a number is damaged"),
        ("<map>" + "<group>" * 5000 + "</group>" * 5000 + "</map>", "nests too deeply"),
        ('<map><!ENTITY a "b"></map>', "entities"),
    ],
    ids=range(4),
)
def test_damaged_xml_is_refused(text, words):
    with pytest.raises(FormatError, match=words):
        parse_labyrinth('<?xml version="1.0"?>' + text)


@pytest.mark.parametrize("compression", ["zlib", "zstd"])
def test_a_layer_is_unpacked_no_further_than_its_size(map_, compression):
    compress = (zlib if compression == "zlib" else pytest.importorskip(ZSTD)).compress
    packed = base64.b64encode(compress(bytes(20_000_000))).decode()
    map_.tiles.update(data=packed, compression=compression)
    tracemalloc.start()
    try:
        with pytest.raises(FormatError, match="damaged"):
            map_.read()
        assert tracemalloc.get_traced_memory()[1] < 5_000_000
    finally:
        tracemalloc.stop()


def places(value):
    """Each key of each object, and the first item of each list."""
    if isinstance(value, dict | list):
        for key in list(value) if isinstance(value, dict) else range(min(1, len(value))):
            yield value, key
            yield from places(value[key])


def test_no_wrong_value_gives_a_traceback(tmp_path):
    whole = Map(tmp_path, Level(FULL.labyrinth, FULL.entities[-6:] + FULL.entities[16:17])).json
    refused = 0
    for owner, key in [place for part in (whole, *whole["layers"][2:]) for place in places(part)]:
        old = owner[key]
        for owner[key] in None, -1, float("nan"), "x", [{}]:
            with warnings.catch_warnings(action="ignore"):
                try:
                    load_level(io.BytesIO(json.dumps(whole).encode()))
                except FormatError:
                    refused += 1
        owner[key] = old
    assert refused > 200
