"""Copies, pickles, replays and digests."""

import copy
import pickle

import attrs
import pytest

from libjaeger import Action, Event, Game, Policies, Rules, flee
from tests.game.randomness import random_actions
from tests.game.scenario import play, scenario, wait

BUSY = Rules(ghoulie_percent=25, mushroom_percent=30, gold_percent=50)
TWINS = {
    "copy": Game.copy,
    "copy.copy": copy.copy,
    "deepcopy": copy.deepcopy,
    "pickle": lambda game: pickle.loads(pickle.dumps(game)),
}


@pytest.fixture
def game():
    game = Game.new(seed=5, rows=5, cols=5, rules=BUSY)
    play(game, *random_actions(150))
    return game


def replayed(game):
    again = game.restart()
    play(again, *game.history)
    return again


def test_the_same_seed_and_actions_give_the_same_game_and_another_seed_another():
    first, second, other = (Game.new(seed=seed) for seed in (1, 1, 2))
    actions = random_actions(300)
    assert play(first, *actions) == play(second, *actions) != play(other, *actions)
    assert first.digest() == second.digest() != other.digest()


@pytest.mark.parametrize("twin_of", TWINS.values(), ids=TWINS)
def test_a_twin_is_independent_and_has_the_same_future(game, twin_of):
    twin, actions = twin_of(game), random_actions(400, seed=1)
    before = game.digest(), game.history, game.entities, game.observe()
    events = play(twin, *actions)
    assert (game.digest(), game.history, game.entities, game.observe()) == before
    assert play(game, *actions) == events
    assert (game.digest(), game.history) == (twin.digest(), twin.history)


def test_a_pickle_keeps_policies_that_can_be_imported():
    game = Game.new(seed=1, policies=Policies(calm=flee))
    assert pickle.loads(pickle.dumps(game)).policies == Policies(calm=flee)


def test_events_and_observations_are_values_that_pickle(game):
    values = [*play(game, *random_actions(200)), game.observe(), *game.entities, game.rules]
    assert set(pickle.loads(pickle.dumps(values))) == set(values)
    with pytest.raises(attrs.exceptions.FrozenInstanceError):
        next(value for value in values if isinstance(value, Event)).tick = 0


def test_a_seed_gives_a_copy_the_same_present_and_another_future(game):
    digest = game.digest()
    twins = [game.copy(seed=seed) for seed in (1, 1, 2)]
    assert {twin.entities for twin in twins} == {game.entities}
    assert game.digest() == digest != twins[0].digest()
    first, second, other = (wait(twin, 60) for twin in twins)
    assert first == second != other
    assert first != wait(game, 60)


def test_restart_is_tick_zero_and_the_history_replays(game):
    start = game.restart()
    assert start.digest() == Game.new(seed=5, rows=5, cols=5, rules=BUSY).digest()
    assert start.history == ()
    assert replayed(game).digest() == game.digest()


@pytest.mark.parametrize("steps", [(0,), (30,), (30, 0), (0, 30, 30)])
def test_a_replay_follows_each_seeded_copy(steps):
    game = Game.new(seed=5, rows=5, cols=5, rules=BUSY)
    for seed, count in enumerate(steps, 100):
        play(game, *random_actions(count, seed))
        game = game.copy(seed=seed)
    assert replayed(game).digest() == game.digest()
    wait(game, 40)
    assert replayed(replayed(game)).digest() == game.digest()


@pytest.mark.parametrize("count", [4095, 4096, 4097, 8193])
def test_steps_are_counted_across_the_pages_of_the_history(count):
    game = Game.new(seed=1, rows=3, cols=3, rules=Rules(ghoulie_percent=20, sated_ticks=10**6))
    wait(game, count)
    game = game.copy(seed=2)
    wait(game, 40)
    assert game.steps == len(game.history) == count + 40
    assert replayed(game).digest() == replayed(TWINS["pickle"](game)).digest() == game.digest()


def test_a_seeded_copy_made_during_a_replay_forgets_the_later_ones(game):
    plain, forked = game.restart(), game.copy(seed=7).restart()
    assert play(plain.copy(seed=8), *random_actions(200)) == play(
        forked.copy(seed=8), *random_actions(200)
    )


def test_a_replay_saved_half_way_keeps_the_forks_behind_it_and_ahead(game):
    for seed in range(3000):  # Enough to overflow the stack, were they to be pickled as a chain.
        game = game.copy(seed=seed)
        game.step(Action.WAIT)
    replay = game.restart()
    play(replay, *game.history[:2000])
    replay = TWINS["pickle"](replay)
    branch = replay.copy(seed=9999)
    wait(branch, 50)
    assert replayed(branch).digest() == branch.digest()
    play(replay, *game.history[2000:])
    assert replay.digest() == replayed(replay).digest() == game.digest()


def test_long_histories_are_shared_by_copies_without_being_mixed_up():
    game = Game.new(seed=1, rows=2, cols=2, rules=Rules(ghoulie_percent=0, realtime=True))
    shared, mine, yours = (random_actions(9000, seed) for seed in range(3))
    play(game, *shared)
    twin = game.copy()
    play(game, *mine)
    play(twin, *yours)
    assert game.history == (*shared, *mine)
    assert twin.history == TWINS["pickle"](twin).history == (*shared, *yours)


LEVEL = """
    +-------+---+-----+-----+
    D > bad   3   r     RGB |
    +-------+---+-----+-----+
"""


def test_the_digest_is_of_the_state_not_of_the_way_there():
    left, right = scenario(LEVEL), scenario(LEVEL)
    play(left, Action.TURN_LEFT, Action.TURN_LEFT)
    play(right, Action.TURN_RIGHT, Action.TURN_RIGHT)
    assert left.digest() == right.digest()


def test_the_digest_notices_any_difference():
    edits = [(">", "<"), ("bad ", "good"), ("3", "4"), ("r", "g"), ("RGB", "RGG")]
    games = [scenario(LEVEL.replace(*edit)) for edit in edits]
    games += [scenario(LEVEL, **options) for options in ({}, {"seed": 1}, {"purse": 1})]
    games += [scenario(LEVEL, holding="bad"), scenario(LEVEL, max_theft=2)]
    for action in Action.WAIT, Action.LEAVE:
        games.append(scenario(LEVEL))
        games[-1].step(action)
    assert len({game.digest() for game in games}) == len(games)


@pytest.mark.parametrize("name", ["ghoulies", "gold", "mushrooms", "jellybeans"])
def test_the_mappings_are_live_and_read_only(game, name):
    mapping = getattr(game, name)
    before = dict(mapping)
    play(game, *random_actions(1500, seed=2))
    assert before != mapping == getattr(game, name)
    with pytest.raises(TypeError):
        mapping[0] = None
