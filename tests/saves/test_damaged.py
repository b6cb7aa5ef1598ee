"""Saved games that are not sound: each is refused with one of our errors."""

import base64
import functools
import hashlib
import json
import operator
import tracemalloc
import zlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from libjaeger import Action, FormatError, NewerFileError, PolicyError, encode_game, load_game
from tests.saves.test_file import eventful_game

SOUND = b"".join(encode_game(eventful_game()))
MISSING = object()


@pytest.fixture(scope="module")
def path(tmp_path_factory):
    return tmp_path_factory.mktemp("damaged") / "game.json"


def edited(place, value):
    """The file with one value changed, under a checksum made as the manual says."""
    file = json.loads(SOUND)
    *parents, last = "game", *place
    parent = functools.reduce(operator.getitem, parents, file)
    if value is MISSING:
        del parent[last]
    else:
        parent[last] = value
    return signed(file)


def signed(file):
    canonical = json.dumps(file.get("game"), sort_keys=True, separators=(",", ":"))
    return json.dumps(file | {"checksum": hashlib.sha256(canonical.encode()).hexdigest()}).encode()


def places(data, place=()):
    yield place
    if isinstance(data, dict | list):
        for key in data if isinstance(data, dict) else range(len(data)):
            yield from places(data[key], (*place, key))


def packed(history):
    return base64.b64encode(zlib.compress(history)).decode()


DAMAGE = [
    (b" \n", "is empty"),
    (b"\x89PNG\r\n", "not a saved game"),
    (SOUND[:-40], "cut short"),
    (b"[" * 100_000, "not a saved game"),
    (b"[]", "not a saved game"),
    (b'{"format": "jaeger-labyrinth"}', "its format is 'jaeger-labyrinth'"),
    (SOUND.replace(b'"version":1', b'"version":99'), "version 99.*newer"),
    (SOUND.replace(b'"version":1', b'"version":"1"'), "its version is '1'"),
    (SOUND.replace(b'"gold":7', b'"gold":70'), "checksum does not match"),
    (SOUND.replace(b'"gold":7', b'"gold":NaN'), "damaged"),
    (edited(["now"], MISSING), "lacks 'now'"),
    (edited(["rules", "walk_ticks"], 0), "walk_ticks must be"),
    (edited(["rules", "jump_ticks"], 3), "rules that this libjaeger does not know: jump_ticks"),
    (edited(["labyrinth", "tiles", 0], "6aa"), "not of one length"),
    (edited(["labyrinth", "tiles", 0], "ffff"), "damaged"),
    (edited(["history"], packed(bytes([99]))), "99, which is no action"),
    (edited(["history"], packed(bytes(9))[:-4]), "history is cut short"),
    (edited(["now", "hedi", "cell"], [5, 0]), "off the grid"),
    (edited(["now", "hedi", "cell"], [1, 3]), "is not by Hedi"),
    (edited(["now", "hedi", "facing"], "up"), "facing must be one of north.*, not 'up'"),
    (edited(["now", "ghoulies", 1, 0], 0), "same id"),
    (edited(["now", "ghoulies", 1, 2], 1), "more than one Ghoulie"),
    (edited(["now", "ghoulies", 1, 3], "rgx"), "'rgx' is not three of"),
    (edited(["now", "encounter", "ghoulie"], 5), "Ghoulie, 5, is not"),
    (edited(["now", "encounter", "progress"], 3), "progress must be"),
    (edited(["now", "encounter", "deadline"], 2), "deadline must be"),
    (edited(["now", "encounter", "deadline"], eventful_game().tick), "deadline must be a whole"),
    (edited(["start", "over"], True), "start is not"),
    (edited(["start", "tick"], 4), "start is not"),
]


@pytest.mark.parametrize(("content", "message"), DAMAGE, ids=[message for _, message in DAMAGE])
def test_the_fault_and_the_file_are_named(path, content, message):
    path.write_bytes(content)
    with pytest.raises(FormatError, match=message) as caught:
        load_game(path)
    assert str(path) in str(caught.value)
    assert isinstance(caught.value, NewerFileError) == ("99.*" in message or "jump" in message)


def test_a_file_past_the_limit_is_refused_unread(path):
    with path.open("wb") as file:
        file.truncate(256 * 2**20 + 1)
    with pytest.raises(FormatError, match="256 MiB"):
        load_game(path)


def test_an_encounter_may_be_one_tick_and_one_cell_away_but_no_more(path):
    game = eventful_game()
    path.write_bytes(edited(["now", "encounter", "deadline"], game.tick + 1))
    assert load_game(path).encounter.deadline == game.tick + 1
    row, col = game.ghoulies[game.encounter.ghoulie].cell
    path.write_bytes(edited(["now", "hedi", "cell"], [row, col + 1]))
    assert load_game(path).hedi.cell == (row, col + 1)
    path.write_bytes(edited(["now", "hedi", "cell"], [row, col + 2]))
    with pytest.raises(FormatError, match="is not by Hedi"):
        load_game(path)


def test_a_history_past_the_limit_is_refused_without_being_held(path):
    path.write_bytes(edited(["history"], packed(bytes(100_000_001))))
    tracemalloc.start()
    try:
        with pytest.raises(FormatError, match="it has a history of over 100,000,000 actions"):
            load_game(path)
        assert tracemalloc.get_traced_memory()[1] < 10_000_000
    finally:
        tracemalloc.stop()


def test_a_game_that_could_not_be_loaded_is_not_saved(monkeypatch):
    monkeypatch.setattr("libjaeger.saves.packing.MAX_SAVED_ACTIONS", 1)
    with pytest.raises(FormatError, match="the limit for a saved game"):
        encode_game(eventful_game())


@pytest.mark.parametrize("text", ["\x1b[2J\x1b]0;x\x07", "x" * 100_000], ids=["escapes", "long"])
def test_no_text_of_a_file_reaches_a_message_raw(path, text):
    files = [edited(place, text) for place in PLACES]
    files += [edited(["rules", text], 1), edited(["rules"], {f"r{n}": 1 for n in range(9999)})]
    messages = []
    for content in files:
        path.write_bytes(content)
        try:
            load_game(path)
        except (FormatError, PolicyError) as error:
            messages.append(str(error))
    assert len(messages) > 100
    assert [message for message in messages if len(message) > 600] == []
    assert [message for message in messages if not message.isprintable()] == []


def test_loading_restores_the_snapshot_and_does_not_replay(path):
    path.write_bytes(edited(["history"], packed(bytes([Action.LEAVE] * 3))))
    assert load_game(path).digest() == eventful_game().digest()


def test_a_policy_that_a_file_names_is_never_imported(path, capsys):
    path.write_bytes(edited(["policies", "calm"], "this.s"))  # Importing `this` prints.
    with pytest.raises(PolicyError, match=r"this\.s"):
        load_game(path)
    assert capsys.readouterr().out == ""


PLACES = list(places(json.loads(SOUND)["game"]))
JSON = st.recursive(
    st.none() | st.booleans() | st.integers(-2, 40) | st.floats(allow_nan=False) | st.text(),
    lambda inner: st.lists(inner, max_size=5) | st.dictionaries(st.text(max_size=3), inner),
    max_leaves=6,
)


def assert_refused_or_playable(path, content):
    path.write_bytes(content)
    try:
        loaded = load_game(path)
    except (FormatError, PolicyError) as error:
        assert str(path) in str(error)
        return
    for game in loaded, loaded.restart():
        for action in [*Action, Action.THROW_GREEN, Action.THROW_BLUE]:
            if not game.over:
                game.step(action)
                game.observe()
    path.write_bytes(b"".join(encode_game(loaded)))
    assert load_game(path).digest() == loaded.digest()


@pytest.mark.parametrize("value", [MISSING, None, True, -1, 1.0, "", "1", [], [[]], {}, {"": 0}])
def test_a_wrong_value_in_each_place_is_refused_or_harmless(path, value):
    for place in PLACES:
        assert_refused_or_playable(path, edited(place, value))


@settings(max_examples=300, derandomize=True, deadline=None, database=None)
@given(place=st.sampled_from(PLACES), value=JSON)
def test_any_json_in_any_place_is_refused_or_harmless(path, place, value):
    assert_refused_or_playable(path, edited(place, value))
