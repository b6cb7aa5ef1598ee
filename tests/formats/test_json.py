"""Labyrinth JSON, and that no input at all raises anything but our own error."""

import contextlib
import json
import warnings
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from libjaeger import (
    Direction,
    FormatError,
    Labyrinth,
    LabyrinthWarning,
    load_labyrinth,
    parse_labyrinth,
    to_ascii,
    to_blocks,
    to_json,
    to_unicode,
)
from libjaeger.errors import NewerFileError
from tests.formats.samples import MASKS, QUICK, SAMPLE, labyrinths, whole

VERSION_1 = Path(__file__).parent / "data" / "labyrinth-v1.json"
VERSION_2 = VERSION_1.with_name("labyrinth-v2.json")
RECORD = json.loads(VERSION_1.read_bytes())


def changed(**changes):
    return json.dumps(RECORD | changes)


def test_version_1_is_still_read_and_written():
    assert load_labyrinth(VERSION_1) == SAMPLE
    assert to_json(SAMPLE).encode() == VERSION_1.read_bytes()


def test_version_2_is_still_read_and_written():
    labyrinth = load_labyrinth(VERSION_2, strict=True)
    assert labyrinth.tiles.tolist() == [[6, 12, 0], [3, 11, 8]]
    assert (labyrinth.entrance, labyrinth.door, labyrinth.hatch) == ((0, 0), Direction.EAST, True)
    assert (labyrinth.goal, labyrinth.way_out) == ((1, 2), Direction.NORTH)
    assert labyrinth.rooms == ((0, 0, 2, 2),)
    assert to_json(labyrinth).encode() == VERSION_2.read_bytes()


@pytest.mark.parametrize(
    ("labyrinth", "version"),
    [
        (Labyrinth(MASKS, (1, 3), Direction.EAST, goal=(0, 0), way_out=Direction.WEST), 1),
        (Labyrinth([[6, 12], [3, 9]], (0, 0), Direction.WEST, rooms=[(0, 0, 2, 2)]), 1),
        (Labyrinth(MASKS, (1, 1), Direction.EAST, hatch=True), 2),
        (Labyrinth([[2, 8, 0]], (0, 1), Direction.EAST), 2),
    ],
)
def test_version_2_is_only_for_what_version_1_cannot_hold(labyrinth, version):
    assert json.loads(to_json(labyrinth))["version"] == version
    assert whole(parse_labyrinth(to_json(labyrinth), strict=True)) == whole(labyrinth)
    assert parse_labyrinth(to_json(labyrinth)).rooms == labyrinth.rooms


@pytest.mark.parametrize("note", [{"goal": "treasure"}, {"way_out": "north"}, {"rooms": 3}])
def test_a_note_that_does_not_fit_costs_nothing_else(note):
    with pytest.warns(LabyrinthWarning, match=f'"{min(note)}": .* left it out'):
        assert parse_labyrinth(changed(**note), strict=True) == SAMPLE


@pytest.mark.parametrize(
    "text",
    [
        json.dumps(RECORD, indent=2, sort_keys=True).encode("utf-16"),
        json.dumps(RECORD, separators=(",", ":")).encode("utf-16-le"),
        changed(author="Gert", notes={"cats": 27}),
        changed(rows=3.0, door="EAST"),
        f"Seed: 7\n```json\n{changed()}\n```\n",
    ],
    ids=["pretty", "compact", "more keys", "loose values", "pasted"],
)
def test_the_same_record_spelled_otherwise(text):
    assert parse_labyrinth(text, strict=True) == SAMPLE


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('{\n"format": }', "bad JSON: .*line 2 column 11"),
        (to_json(SAMPLE) * 2, "one labyrinth: line 2 column 1"),
        ('{"a": ' + "[" * 100_000, "nests too deeply"),
        ('{"a": ' + "9" * 5000 + "}", "too long a number"),
        ('{"rows": 1, "rows": 2}', "'rows' is given twice"),
        ("{}", '"format" is missing'),
        (changed(format="jaeger-game"), "\"format\" is 'jaeger-game'"),
        (changed(version=3), "version 3; it needs a newer libjaeger"),
        (changed(rows=True), '"rows" must be a whole number'),
        (changed(rows=2), '"tiles" must be 2x4, not 3x4'),
        (changed(rows=10**6, cols=10**6), "from 2 to 4,000,000 cells"),
        (changed(tiles=[*MASKS[:2], [3, 8]]), "all of one length"),
        (changed(tiles=[*MASKS[:2], [3, 8, 1, 257]]), "row 2, column 3 is 257"),
        (changed(tiles=[*MASKS[:2], [3, 8, 1, 1.5]]), "row 2, column 3 is 1.5"),
        (changed(tiles=[*MASKS[:2], [3, 8, 1, 9]]), "row 2, column 3 is open to the west"),
        (changed(entrance=[-1, 0]), '"entrance" must be .* on the grid of 3x4'),
        (changed(entrance=[3, 0]), '"entrance" must be .* on the grid of 3x4'),
        (changed(entrance=[0, 4]), '"entrance" must be .* on the grid of 3x4'),
        (changed(door="up"), '"door" must be one of north, east, south, west'),
    ],
    ids=range(19),
)
def test_a_wrong_record_is_refused_with_the_cause(text, message):
    with pytest.raises(FormatError, match=message):
        parse_labyrinth(text)


def assert_legal_or_refused(text):
    with warnings.catch_warnings(), contextlib.suppress(FormatError):
        warnings.simplefilter("ignore", LabyrinthWarning)
        labyrinth = parse_labyrinth(text)
        way_in = labyrinth.entrance, labyrinth.door
        assert Labyrinth(labyrinth.tiles, *way_in, hatch=True) == labyrinth


INK = "+o-|#*█ SEG.\n\t┌─│┘·{%01,[]_:>"
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers(-1, 16) | st.integers() | st.floats() | st.text(),
    lambda inner: st.lists(inner, max_size=4),
    max_leaves=8,
)


@QUICK
@given(st.text() | st.binary() | st.text(INK) | st.lists(st.text(INK, max_size=6)).map("\n".join))
def test_any_text(text):
    assert_legal_or_refused(text)


@QUICK
@given(st.sampled_from([*sorted(RECORD), "goal", "way_out", "rooms"]), VALUES)
def test_any_json(key, value):
    assert_legal_or_refused(changed(**{key: value}))


@QUICK
@given(
    labyrinths(),
    st.lists(
        st.tuples(st.integers(0, 999), st.integers(0, 5), st.text(INK, max_size=2)), max_size=3
    ),
)
def test_any_damage(labyrinth, edits):
    for write in (to_ascii, to_unicode, to_blocks, to_json):
        text = write(labyrinth)
        for place, lost, typed in edits:
            at = place % (len(text) + 1)
            text = text[:at] + typed + text[at + lost :]
        assert_legal_or_refused(text)


def test_a_later_version_is_told_from_damage():
    with pytest.raises(NewerFileError):
        parse_labyrinth(changed(version=3))
