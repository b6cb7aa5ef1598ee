"""Levels come back whole, from JSON and from Tiled maps."""

import io
import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from libjaeger import (
    ArgumentError,
    FormatError,
    Game,
    Gold,
    Level,
    Mushroom,
    MushroomKind,
    generate,
    load_labyrinth,
    load_level,
    parse_labyrinth,
    save_labyrinth,
    save_level,
    to_ascii,
    to_blocks,
    to_json,
    to_unicode,
)
from tests.formats.levels import FULL, all_of, loaded
from tests.formats.samples import QUICK, SAMPLE, shaped_labyrinths

FIXTURES = Path(__file__).parent / "data"
NAMES = pytest.mark.parametrize("name", ["a.json", "a.tmj"])


@NAMES
@pytest.mark.parametrize("level", [FULL, Level(SAMPLE, ()), Level(SAMPLE, None)])
def test_a_level_keeps_everything(tmp_path, name, level):
    save_level(level, tmp_path / name, route=level.labyrinth.solution())
    assert all_of(load_level(tmp_path / name, strict=True)) == all_of(level)
    assert load_labyrinth(tmp_path / name) == level.labyrinth
    assert parse_labyrinth((tmp_path / name).read_text()) == level.labyrinth


@NAMES
@settings(QUICK, max_examples=30)
@given(labyrinth=shaped_labyrinths())
def test_a_level_gives_the_same_game(tmp_path_factory, name, labyrinth):
    game, path = Game(labyrinth, seed=1), tmp_path_factory.getbasetemp() / name
    save_level(labyrinth, path, entities=iter(game.entities))
    level = load_level(path)
    assert all_of(level) == all_of((labyrinth, game.entities))
    assert Game(level.labyrinth, seed=1, entities=level.entities).digest() == game.digest()


@pytest.mark.parametrize("name", ["level-v1.json", "level-v1.tmj"])
def test_version_1_opens_for_ever(name):
    assert all_of(load_level(FIXTURES / name)) == all_of(FULL)


def test_a_map_of_the_first_release_opens_with_good_mushrooms():
    labyrinth, entities = load_level(FIXTURES / "map-0.1.tmj")
    assert (labyrinth, labyrinth.goal) == (generate(rows=3, cols=4, seed=7), None)
    assert entities[:-1] == Game(labyrinth, seed=7).entities[1:-1]
    assert entities[-1] == Mushroom((0, 1), MushroomKind.GOOD)


@NAMES
def test_a_labyrinth_keeps_the_entities_that_it_is_saved_with(tmp_path, name):
    save_labyrinth(FULL.labyrinth, tmp_path / name, entities=iter(FULL.entities))
    assert all_of(load_level(tmp_path / name)) == all_of(FULL)
    save_labyrinth(SAMPLE, tmp_path / name)
    assert load_level(tmp_path / name) == (SAMPLE, None)


@settings(QUICK, max_examples=300)
@given(shaped_labyrinths(), st.sampled_from([to_ascii, to_unicode, to_blocks]), st.booleans())
def test_a_drawing_keeps_its_walls_and_ends_with_no_option(labyrinth, write, full):
    entities = Game(labyrinth, seed=1).entities if full else ()
    again = parse_labyrinth(write(labyrinth, entities=entities), strict=True)
    assert (again.masks, again.entrance) == (labyrinth.masks, labyrinth.entrance)
    assert (again.goal, again.way_out) == (labyrinth.goal, labyrinth.way_out)
    assert again.door == labyrinth.door or labyrinth.hatch


@pytest.mark.parametrize("write", [to_ascii, to_unicode, to_blocks])
def test_a_lone_cell_of_rock_stays_rock(write):
    ring = generate(mask=[[1, 1, 1], [1, 0, 1], [1, 1, 1]], seed=1)
    assert parse_labyrinth(write(ring), strict=True) == ring


@pytest.mark.parametrize(
    ("arguments", "keywords", "words"),
    [
        ((FULL, "a.json"), {"entities": [Gold((0, 0), 1)]}, "of its own"),
        ((SAMPLE, "a.json"), {"entities": [Gold((0, 0), 1)] * 2}, "more than one Gold"),
        ((FULL, "a.png"), {}, "end it in one of .json, .jsonl, .ndjson, .tmj, or"),
        ((FULL, "a.json"), {"format": "svg"}, "one of json, tiled, not 'svg'"),
        ((FULL, io.BytesIO()), {"format": "tiled"}, "sheet beside it"),
        (("maze", "a.json"), {}, "must be a Labyrinth"),
    ],
)
def test_what_cannot_be_saved_is_refused(tmp_path, monkeypatch, arguments, keywords, words):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(ArgumentError, match=words):
        save_level(*arguments, **keywords)
    assert not list(tmp_path.iterdir())


def file_with(**changes):
    record = {"format": "jaeger-level", "version": 1, "labyrinth": json.loads(to_json(SAMPLE))}
    return io.BytesIO(json.dumps(record | changes).encode())


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"version": 2}, "level is of version 2; it needs a newer"),
        ({"labyrinth": 3}, '"labyrinth" must be an object'),
        ({"entities": {}}, '"entities" must be a list'),
        ({"entities": [3]}, '"entities" must be a list of objects'),
        ({"entities": [{"type": "key", "cell": [0, 0]}]}, "type must be one of"),
        ({"entities": [{"type": "gold"}]}, r"entities\[0\]: .*cell"),
        ({"entities": [{"type": "thing", "cell": [0, 0], "kind": "a", "data": 0.5}]}, "float"),
    ],
)
def test_a_wrong_file_is_refused_by_name(changes, words):
    with pytest.raises(FormatError, match=words):
        load_level(file_with(**changes))


def test_a_wrong_entity_does_not_keep_the_labyrinth_from_being_read():
    assert load_labyrinth(file_with(entities=[3])) == SAMPLE


def test_entities_that_do_not_fit_are_named():
    listed = [("gold", [0, 0]), ("gold", [0, 0]), ("gold", [9, 9]), ("hedi", [1, 10**30])]
    entities = [{"type": type, "cell": cell} for type, cell in listed]
    level, said = loaded(file_with(entities=entities))
    assert [entity.cell for entity in level.entities] == [(0, 0), (1, 3)]
    assert "left out entities[1]" in said and "left out entities[2]" in said
    assert "he is now at row 1, column 3" in said
    with pytest.raises(FormatError, match="strict"):
        load_level(file_with(entities=entities), strict=True)
