"""Saved games that are sound."""

import io
import json
import os

import pytest

from libjaeger import (
    MAX_SEED,
    Action,
    ArgumentError,
    Game,
    Policies,
    PolicyError,
    Rules,
    chase,
    encode_game,
    load_game,
    load_game_with_notes,
    save_game,
)
from tests.game.randomness import random_actions
from tests.game.scenario import play, scenario


def eventful_game():
    """One with something in every field of the file."""
    game = scenario(
        """
        +---------+-----+--------+-----+
        D > bad b   RGB   good 4   BBB |
        +         +-----+--------+     +
        | 2                            |
        +---------+-----+--------+-----+
        """,
        seed=MAX_SEED,
        purse=7,
        ghoulie_ticks=16,
    )
    play(game, Action.PICK_UP, Action.THROW_RED)
    return game.copy(seed=MAX_SEED - 1)


def same(first, second):
    return all(
        view(first) == view(second)
        for view in (
            Game.digest,
            Game.observe,
            lambda game: (game.seed, game.rules, game.policies, game.labyrinth, game.history),
            lambda game: game.restart().digest(),
        )
    )


@pytest.fixture
def path(tmp_path):
    return tmp_path / "Jäger.json"


def test_a_game_comes_back_with_its_past_present_and_future(path):
    game = eventful_game()
    assert game.encounter.progress == 1
    save_game(game, path)
    loaded = load_game(str(path))
    assert same(loaded, game)
    assert play(loaded, *random_actions(200)) == play(game, *random_actions(200))
    play(replay := loaded.restart(), *loaded.history)
    assert replay.digest() == game.digest()


def test_a_finished_game_stays_finished(path):
    game = Game.new(seed=1)
    game.step(Action.LEAVE)
    save_game(game, path)
    assert load_game(path).over


def test_a_large_game_is_encoded_in_pieces_as_it_was_at_the_call(path):
    game = Game.new(seed=1, rows=70, cols=70, rules=Rules(gold_percent=50))
    before, pieces = game.copy(), encode_game(game)
    with path.open("wb") as file:
        for piece in pieces:
            file.write(piece)
            play(game, Action.FORWARD, Action.DROP_RED)
    assert same(load_game(path), before)


@pytest.mark.parametrize(
    "rewritten",
    [
        lambda data: json.dumps(data, indent=4, ensure_ascii=False).encode(),
        lambda data: json.dumps(data, indent="\t").replace("\n", "\r\n").encode("utf-8-sig"),
        lambda data: json.dumps(data).encode("utf-16"),
        lambda data: json.dumps(data | {"game": dict(reversed(data["game"].items()))}).encode(),
    ],
    ids=["pretty", "BOM and CRLF", "UTF-16", "keys reordered"],
)
def test_layout_and_encoding_make_no_difference(path, rewritten):
    game = eventful_game()
    save_game(game, path, notes={"name": "Jäger"})
    path.write_bytes(rewritten(json.loads(path.read_bytes())))
    assert same(load_game(path), game)


def test_notes_travel_with_the_game(path):
    notes = {"view": [0.1, -2e-9], "name": "Jäger", "more": {"a": None}}
    save_game(eventful_game(), path, notes=notes)
    assert load_game_with_notes(path)[1] == notes


def nested(depth):
    notes = {}
    for _ in range(depth):
        notes = {"in": notes}
    return notes


@pytest.mark.parametrize("notes", [{"x": float("nan")}, {"x": object()}, "text", 0, nested(50_000)])
def test_notes_must_be_plain_json(path, notes):
    with pytest.raises(ArgumentError, match="notes must be"):
        save_game(eventful_game(), path, notes=notes)
    assert not path.exists()


def test_stock_policies_are_restored_in_any_role(path):
    save_game(Game.new(seed=1, policies=Policies(calm=chase)), path)
    assert load_game(path).policies == Policies(calm=chase)


def wander(situation):
    """A user's own, though it has a stock policy's name."""
    return situation.options[0]


def test_policies_of_ones_own_must_be_passed_again(path):
    game = Game.new(seed=1, policies=Policies(calm=wander))
    save_game(game, path)
    with pytest.raises(PolicyError, match=r"test_file\.wander.*pass them"):
        load_game(path)
    assert same(load_game(path, policies=game.policies), game)


@pytest.mark.parametrize("error", [OSError(28, "No space left on device"), KeyboardInterrupt()])
def test_a_failed_write_leaves_the_old_file_and_no_litter(path, monkeypatch, error):
    def fail(descriptor):
        raise error

    save_game(old := eventful_game(), path)
    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(type(error)):
        save_game(Game.new(seed=1), path)
    assert same(load_game(path), old)
    assert list(path.parent.iterdir()) == [path]


def test_a_missing_file_or_folder_is_named(path):
    with pytest.raises(FileNotFoundError, match="Jäger"):
        load_game(path)
    with pytest.raises(FileNotFoundError, match="nowhere"):
        save_game(eventful_game(), path.parent / "nowhere" / "game.json")


def test_what_encode_game_makes_loads_from_memory():
    game = Game.new(seed=2, rows=3, cols=3)
    assert same(load_game(io.BytesIO(b"".join(encode_game(game)))), game)
