"""Sharing a kernel's loop among threads, and Ctrl-C."""

import functools
import itertools
import linecache
import multiprocessing
import signal
import sys
import threading
import time

import numpy as np
import pytest

from libjaeger import Game, generate
from libjaeger.batch import Batch, draw_frames, generate_many
from libjaeger.batch.threads import share


def parts_that_meet():
    """Each part waits for the others, so only three threads can get through."""
    barrier, done = threading.Barrier(3), []

    def kernel(edition, part, first, stop):
        if first < stop:
            barrier.wait(60)
            done.append((part, first, stop))

    share(kernel, 10, 3)
    return sorted(done)


def test_the_parts_run_at_once_and_cover_the_items():
    assert parts_that_meet() == [(0, 0, 3), (1, 3, 6), (2, 6, 10)]


@pytest.mark.skipif("fork" not in multiprocessing.get_all_start_methods(), reason="no fork here")
@pytest.mark.filterwarnings("ignore:.*multi-threaded:DeprecationWarning")
def test_a_forked_process_has_threads_of_its_own():
    here = parts_that_meet()
    with multiprocessing.get_context("fork").Pool(1) as pool:
        assert pool.apply_async(parts_that_meet).get(90) == here


def test_an_error_in_another_thread_is_raised_to_the_caller():
    with pytest.raises(ZeroDivisionError):
        share(lambda edition, part, first, stop: 1 / (1 - part), 2, 2)


def test_ctrl_c_is_raised_once_every_part_is_done():
    done = []

    def kernel(edition, part, first, stop):
        if part:
            time.sleep(0.05)
        elif first < stop:
            signal.raise_signal(signal.SIGINT)
        done.extend(range(first, stop))

    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt):
            share(kernel, 4, 2)
        assert sorted(done) == [0, 1, 2, 3]
        assert signal.getsignal(signal.SIGINT) is signal.default_int_handler
    finally:
        signal.signal(signal.SIGINT, before)


def is_broken_off(line, call):
    """Raise Ctrl-C as the call comes to that line, counting only those of `batch.py`."""
    lines, before = itertools.count(), sys.gettrace()

    def trace(frame, event, argument):
        if event == "line" and frame.f_code.co_filename.endswith("batch.py"):
            source = linecache.getline(frame.f_code.co_filename, frame.f_lineno)
            # No real signal comes between a `with` block and the release of its lock.
            if source.split()[0] not in ("with", "try:") and next(lines) == line:
                raise KeyboardInterrupt
        return trace

    sys.settrace(trace)
    try:
        call()
    except KeyboardInterrupt:
        return True
    finally:
        sys.settrace(before)
    return False


@pytest.mark.parametrize("given", [None, generate(rows=4, cols=4, seed=9)])
def test_ctrl_c_at_any_line_of_a_reset_leaves_the_old_games_or_the_new(given):
    def games(seeds, labyrinth=None):
        places = (labyrinth or generate(rows=4, cols=4, seed=seed) for seed in seeds)
        return tuple(
            (seed, Game(place, seed=seed).digest())
            for seed, place in zip(seeds, places, strict=True)
        )

    left = set()
    for line in itertools.count():
        batch = Batch([1, 2], rows=4, cols=4)
        reset = functools.partial(batch.reset, [0, 1], [3, 4], labyrinths=given)
        if not is_broken_off(line, reset):
            break
        left.add(tuple((game.seed, game.digest()) for game in map(batch.game, (0, 1))))
    assert left == {games([1, 2]), games([3, 4], given)}


@pytest.mark.parametrize("threads", [2, 7])
def test_two_batches_and_three_kernels_in_turn_give_what_one_thread_gives(threads):
    def results(threads):
        batches = [Batch(range(90), rows=side, cols=side, threads=threads) for side in (4, 9)]
        actions = np.random.default_rng(0).integers(15, size=(50, 90))
        for step, row in enumerate(actions):
            for batch in batches:
                batch.step(row)
                yield from (seen := batch.observe(), batch.ticks)
            if step % 5 == 0:
                yield draw_frames(seen, width=8, height=8, threads=threads)
                yield generate_many(range(step), rows=3, cols=3, threads=threads)

    assert all(map(np.array_equal, results(threads), results(1)))
