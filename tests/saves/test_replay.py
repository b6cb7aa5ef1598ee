"""Replays, and verifying a game against its seed."""

import io
import json

import pytest

from libjaeger import (
    Action,
    Game,
    Gold,
    Mod,
    Replay,
    ReplayError,
    Rules,
    encode_game,
    generate,
    load_game,
    verify_game,
)
from tests.game.randomness import random_actions
from tests.game.scenario import play
from tests.saves.test_damaged import packed, signed


def played(game):
    play(game, *random_actions(200))
    return game


def tampered(game, edit):
    file = json.loads(b"".join(encode_game(game)))
    edit(file["game"])
    return load_game(io.BytesIO(signed(file)))


def test_a_replay_gives_the_history_and_an_honest_game_passes():
    game = played(Game.new(seed=3, rows=5, cols=7, rules=Rules(gold_percent=40)))
    replay = Replay(game)
    assert (replay.game.tick, tuple(replay)) == (0, game.history)
    verify_game(game)


def test_a_replay_is_of_the_game_as_it_stood():
    game = played(Game.new(seed=3))
    replay, digest = Replay(game), game.digest()
    game.step(Action.WAIT)
    replay.check_end()
    assert replay.game.digest() == digest


def test_a_tampered_start_replays_but_does_not_verify():
    def enrich(body):
        body["start"]["hedi"]["gold"] = body["now"]["hedi"]["gold"] = 900

    game = tampered(Game.new(seed=3), enrich)
    Replay(game).check_end()
    with pytest.raises(ReplayError, match=r"seed 3 makes: its start was made by hand, or altered"):
        verify_game(game)


def test_a_tampered_end_does_not_verify():
    game = tampered(played(Game.new(seed=3)), lambda body: body["now"]["hedi"].update(gold=900))
    with pytest.raises(ReplayError, match="does not end as the recorded game did"):
        verify_game(game)


def test_a_history_that_runs_on_after_the_end_does_not_verify():
    game = Game.new(seed=3)
    game.step(Action.LEAVE)
    game = tampered(game, lambda body: body.update(history=packed(bytes([Action.LEAVE, 0]))))
    with pytest.raises(ReplayError, match="does not end"):
        verify_game(game)


PRIM = generate(rows=12, cols=16, seed=3, algorithm="prim")


@pytest.mark.parametrize(
    ("game", "fault"),
    [
        (Game.new(seed=4), "its seed is 4"),
        (Game(PRIM, seed=3), "its labyrinth is another"),
        (Game.new(seed=3, rules=Rules(max_pile=50)), "its rules are others"),
        (played(Game.new(seed=3)).copy(seed=1), "other random numbers"),
        (Game(Game.new(seed=3).labyrinth, seed=3, entities=[Gold((1, 1), 9)]), "made by hand"),
    ],
)
def test_each_difference_from_the_fresh_game_is_named(game, fault):
    with pytest.raises(ReplayError, match=fault):
        verify_game(game, Game.new(seed=3))


def test_a_labyrinth_made_in_another_way_needs_its_fresh_game():
    game = played(Game(PRIM, seed=3))
    verify_game(game, Game(PRIM, seed=3))
    with pytest.raises(ReplayError, match="its labyrinth is another"):
        verify_game(game)


def test_a_game_with_no_history_is_not_called_altered():
    bare = tampered(played(Game.new(seed=3)), lambda game: game.update(history=packed(b"")))
    with pytest.raises(ReplayError, match=r"^this game has no history to replay"):
        verify_game(bare)


def test_a_mod_may_vouch_for_a_game_that_began_under_its_old_default():
    class Lives(Mod):
        name = "lives"

        def __init__(self, lives=5):
            self.lives = lives

        def start(self, turn):
            turn.memory["lives"] = self.lives

        def remade(self, memory):
            return Lives(3) if memory["lives"] == 3 else self

    def loaded(lives):
        file = b"".join(encode_game(Game.new(seed=1, mods=[Lives(lives)])))
        return load_game(io.BytesIO(file), mods=[Lives()])

    verify_game(loaded(3))
    with pytest.raises(ReplayError, match="its start was made by hand"):
        verify_game(loaded(99))
