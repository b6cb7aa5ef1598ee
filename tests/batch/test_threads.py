"""Sharing a kernel's loop among threads."""

import multiprocessing
import time
import weakref

import numpy as np
import pytest

from libjaeger.batch import Batch, draw_frames, generate_many
from libjaeger.batch.compiled.jit import inner, kernel
from libjaeger.batch.compiled.kernels import carve_many, run_games
from libjaeger.batch.compiled.memory import look_again
from libjaeger.batch.compiled.parts import take_part
from libjaeger.batch.pixels.composing import compose
from libjaeger.batch.threads import share

LOOKS = 10**10  # Some seconds' worth.


@kernel
def meet(desks, thread, job):
    take_part(_meet, desks, thread, job)


@inner
def _meet(part, indices, came, fail):
    """Part 0 waits for part 1, so only two threads can get both marked."""
    if part:
        came[1] = 1
        if fail:
            raise ValueError("in part 1")
    elif len(indices):
        for _ in range(LOOKS):
            if look_again(came[1:]):
                came[0] = 1
                break


def meets():
    share(meet, 2, 2, came := np.zeros(2, np.int64), False)
    return came.tolist()


def test_a_helper_takes_its_part_whether_it_is_awake_or_asleep_or_in_another_kernel():
    assert [meets(), meets()] == [[1, 1]] * 2
    time.sleep(0.02)
    assert meets() == [1, 1]
    generate_many(range(64), rows=8, cols=8, threads=2)
    assert meets() == [1, 1]


def test_an_error_in_a_helper_is_raised_to_the_caller_once():
    with pytest.raises(ValueError, match="in part 1"):
        share(meet, 2, 2, np.zeros(2, np.int64), True)
    assert meets() == [1, 1]


def test_no_helper_holds_the_callers_arrays_afterwards():
    for _ in range(20):
        share(meet, 2, 2, came := np.zeros(2, np.int64), False)
        alive = weakref.ref(came)
        del came
        assert alive() is None


@pytest.mark.skipif("fork" not in multiprocessing.get_all_start_methods(), reason="no fork here")
@pytest.mark.filterwarnings("ignore:.*multi-threaded:DeprecationWarning")
def test_a_forked_process_has_helpers_of_its_own():
    meets()
    with multiprocessing.get_context("fork").Pool(1) as pool:
        assert pool.apply_async(meets).get(60) == [1, 1]


@pytest.mark.parametrize("threads", [2, 7])
def test_two_batches_and_three_kernels_in_turn_give_what_one_thread_gives(threads):
    def results(threads):
        batches = [Batch(range(90), rows=side, cols=side, threads=threads) for side in (4, 9)]
        actions = np.random.default_rng(0).integers(15, size=(150, 90))
        for step, row in enumerate(actions):
            for batch in batches:
                batch.step(row)
                yield from (seen := batch.observe(), batch.ticks)
            if step % 5 == 0:
                yield draw_frames(seen, width=8, height=8, threads=threads)
                yield generate_many(range(step), rows=3, cols=3, threads=threads)

    assert all(map(np.array_equal, results(threads), results(1)))
    # With a second set of types, the helpers would leave every part to the caller.
    assert [len(each.overloads) for each in (run_games, carve_many, compose)] == [1, 1, 1]
