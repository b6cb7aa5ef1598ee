"""What a `Batch` offers besides the rules, and what it refuses."""

import copy
import pickle
import types
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from libjaeger import (
    Action,
    ArgumentError,
    Direction,
    Game,
    Policies,
    Rules,
    generate,
    load_game,
    save_game,
    verify_game,
)
from libjaeger.batch import Batch, UnsupportedError, generate_many
from tests.batch.twins import BUSY, assert_alike, play, twins

SMALL = {"rows": 4, "cols": 4}


def digests(batch):
    return [batch.game(index).digest() for index in range(len(batch))]


def test_a_recorded_game_has_its_history_and_can_be_saved_and_verified(tmp_path):
    batch, games = twins(range(3), BUSY, **SMALL)
    play(batch, games, 140, every=140)
    for index, game in enumerate(games):
        save_game(batch.game(index), tmp_path / "game.json")
        loaded = load_game(tmp_path / "game.json")
        assert loaded.history == game.history
        verify_game(loaded)


def test_a_game_that_was_not_recorded_can_be_saved_and_played_on(tmp_path):
    batch = Batch(range(40), rules=BUSY, **SMALL)
    for actions in np.random.default_rng(0).integers(15, size=(30, 40)):
        batch.step(actions)
    game = next(game for game in map(batch.game, range(40)) if game.encounter)
    game.step(Action.THROW_RED)
    save_game(game, tmp_path / "game.json")
    loaded = load_game(tmp_path / "game.json")
    assert (loaded.history, loaded.digest()) == ((Action.THROW_RED,), game.digest())
    assert loaded.restart().digest() == Game.new(seed=game.seed, rules=BUSY, **SMALL).digest()


def test_the_arrays_tell_what_the_games_do():
    batch, games = twins(range(12), BUSY, **SMALL)
    play(batch, games, 100, every=100)
    assert 0 < batch.over.sum() < 12
    arrays = batch.seeds, batch.over, batch.ticks, batch.steps, batch.gold, batch.total_gold
    assert list(zip(*arrays, strict=True)) == [
        (game.seed, game.over, game.tick, game.steps, game.hedi.gold, game.total_gold)
        for game in games
    ]
    assert batch.positions.tolist() == [
        [*game.hedi.cell, list(Direction).index(game.hedi.facing)] for game in games
    ]


@pytest.mark.parametrize(("where", "seeds"), [([3, 1], [9, 8]), ([False, True] * 2, [8, 9])])
def test_reset_begins_only_those_games_anew(where, seeds):
    batch, games = twins(range(4), BUSY, **SMALL)
    play(batch, games, 50, every=50)
    out = batch.observe(), batch.masks()
    batch.reset(where, seeds, out=out)
    games[1], games[3] = (Game.new(seed=seed, rules=BUSY, **SMALL) for seed in (8, 9))
    assert all(map(np.array_equal, out, (batch.observe(), batch.masks())))
    play(batch, games, 20)
    assert batch.game(3).history == games[3].history


def test_a_given_labyrinth_stays_until_another_or_none_is_given():
    one, other = generate(seed=1, goal="farthest", **SMALL), generate(seed=2, **SMALL)
    batch = Batch([5, 6], labyrinths=[one, None])
    batch.reset([0, 1], [7, 8])
    assert_alike(batch, [Game(one, seed=7), Game.new(seed=8, **SMALL)])
    assert batch.game(0).labyrinth.goal == one.goal
    batch.reset([0, 1], [7, 8], labyrinths=[None, other])
    assert_alike(batch, [Game.new(seed=7, **SMALL), Game(other, seed=8)])


def through_read_only_buffers(batch):
    buffers = []
    pickled = pickle.dumps(batch, 5, buffer_callback=buffers.append)
    return pickle.loads(pickled, buffers=map(bytes, buffers))


@pytest.mark.parametrize("clone", [copy.copy, copy.deepcopy, through_read_only_buffers])
def test_a_copy_goes_its_own_way(clone):
    batch, games = twins(range(2), BUSY, threads=2, **SMALL)
    before = digests(batch)
    play(clone(batch), games, 20)
    assert digests(batch) == before


def test_steps_from_several_threads_take_turns():
    shared, alone = Batch(range(500), threads=2), Batch(range(500))
    forward = np.full(500, Action.FORWARD)
    with ThreadPoolExecutor(3) as pool:
        list(pool.map(shared.step, [forward] * 60))
    for _ in range(60):
        alone.step(forward)
    assert np.array_equal(shared.observe(), alone.observe())


def read_only(array):
    array.flags.writeable = False
    return array


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda b: b.step([1]), "actions must be 2 whole numbers"),
        (lambda b: b.step(1), "actions must be 2"),
        (lambda b: b.step([[1], [1, 2]]), "actions must be 2"),
        (lambda b: b.step(np.ones(2)), "not an array of float64 and shape"),
        (lambda b: b.step([True, True]), "actions must be"),
        (lambda b: b.step([1, 2**70]), "actions must be"),
        (lambda b: b.step([1, 16]), r"from 0 to 15, not 16 \(game 1\)"),
        (lambda b: b.step([1, 257]), "not 257"),
        (lambda b: b.step([-1, 1]), "not -1"),
        (lambda b: b.step([1, 1], out=b.observe()), "out must be a pair"),
        (lambda b: b.step([1, 1], out=(b.observe()[:1], b.masks())), r"shape \(2, 114\)"),
        (lambda b: b.step([1, 1], out=(b.observe(), None)), "out must be"),
        (lambda b: b.observe(out=b.observe().astype(float)), "of float32"),
        (lambda b: b.observe(out=b.observe()[::-1]), "contiguous"),
        (lambda b: b.masks(out=read_only(b.masks())), "writable"),
        (lambda b: b.reset([True], [1]), "where must be 2 truth values"),
        (lambda b: b.reset([2], [1]), "from 0 to 1"),
        (lambda b: b.reset([-1], [1]), "from 0 to 1"),
        (lambda b: b.reset([0, 0], [1, 2]), "each once"),
        (lambda b: b.reset([0, 1], [1]), "2 games need as many seeds, not 1"),
        (lambda b: b.reset([0, 1], np.array([1, -1])), "seed must be"),
        (lambda b: b.reset([0, 1], [1, 2**64]), "seed must be"),
        (lambda b: b.reset([0], [1], labyrinths=generate(seed=0, rows=4, cols=5)), "be 4x4"),
        (lambda b: b.reset([0], [1], labyrinths=["maze"]), "must be a Labyrinth"),
        (lambda b: b.reset([0], [1], labyrinths=[]), "or a list of 1"),
        (lambda b: b.game(2), "index must be"),
        (lambda b: Batch(8), r"such as range\(8\)"),
        (lambda b: Batch([]), "at least one seed"),
        (lambda b: Batch([1.0]), "seed must be"),
        (lambda b: Batch([1], rows=1, cols=1), "from 2 to"),
        (lambda b: Batch([1], rules={}), "rules must be"),
        (lambda b: Batch([1], threads=0), "threads must be"),
        (lambda b: Batch([1], rows=5, labyrinths=b.game(0).labyrinth), "be 5x4"),
        (lambda b: generate_many([1], rows=2, cols=2, loop_percent=101), "loop_percent"),
    ],
)
def test_bad_input_is_refused_before_anything_changes(call, message):
    batch = Batch(range(2), **SMALL)
    before = digests(batch)
    with pytest.raises(ArgumentError, match=message):
        call(batch)
    assert (digests(batch), batch.seeds.tolist()) == (before, [0, 1])


def stand_still(situation):
    return None


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"mods": [types.SimpleNamespace(name="keys")]}, "no mods: keys"),
        ({"policies": Policies(lured=stand_still)}, "not .*stand_still"),
        ({"rules": Rules(sated_ticks=10**6 + 1)}, "up to 1,000,000, and sated_ticks is"),
        ({"rules": Rules(max_pile=10**6), "rows": 200, "cols": 200}, "6,000 piles"),
    ],
)
def test_what_only_a_game_can_do_is_refused_by_name(options, message):
    with pytest.raises(UnsupportedError, match=message):
        Batch([0], **options)
