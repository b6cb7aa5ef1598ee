"""The random streams."""

import copy
import pickle

import pytest

from libjaeger import MAX_SEED, ArgumentError, Rng, Stream
from tests.game.randomness import assert_even

# What SplitMix64's reference code, splitmix64.c, gives from the state 1234567.
PUBLISHED = [
    6457827717110365317,
    3203168211198807973,
    9817491932198370423,
    4593380528125082431,
    16408922859458223821,
]


def test_it_is_splitmix64():
    assert Rng(1234567).words(5).tolist() == PUBLISHED
    rng = Rng(1234567)
    assert [rng.below(1000) for _ in PUBLISHED] == [word % 1000 for word in PUBLISHED]


@pytest.mark.parametrize("state", [0, MAX_SEED])
def test_one_at_a_time_and_many_at_once_are_the_same_stream(state):
    words, rng = Rng(state).words(1000).tolist(), Rng(state)
    drawn = [rng.below(2**32) for _ in range(300)]
    drawn += rng.words(100).tolist()
    drawn += [rng.choice(range(2**32)) for _ in range(600)]
    assert [number % 2**32 for number in drawn] == [word % 2**32 for word in words]


def test_its_state_is_all_there_is_to_it():
    rng = Rng(9)
    rng.below(5)
    twins = [Rng(rng.state), copy.copy(rng), pickle.loads(pickle.dumps(rng)), rng]
    assert len({tuple(twin.below(99) for _ in range(400)) for twin in twins}) == 1


def test_seeds_and_streams_do_not_overlap():
    starts = [Rng.for_stream(seed, stream) for seed in (0, 1, 2, MAX_SEED) for stream in Stream]
    assert len({word for rng in starts for word in rng.words(500).tolist()}) == 500 * len(starts)


@pytest.mark.parametrize("n", [3, 3 * 2**62, 3 * 2**200])
def test_below_is_even_however_large_the_bound(n):
    rng = Rng(1)
    assert_even((rng.below(n) * 3 // n for _ in range(3000)), range(3))


@pytest.mark.parametrize(
    "call",
    [
        lambda: Rng(-1),
        lambda: Rng(0).below(0),
        lambda: Rng(0).below(2.0),
        lambda: Rng(0).words(-1),
        lambda: Rng(0).choice([]),
        lambda: Rng.for_stream(0, "play"),
    ],
)
def test_bad_arguments_are_refused(call):
    with pytest.raises(ArgumentError):
        call()
