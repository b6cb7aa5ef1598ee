"""Sharing a loop among threads.

These are Python's own, around kernels that let go of the interpreter. numba's `parallel` would
double the time to compile, and its OpenMP threads kill a process that was forked after they ran.
"""

from __future__ import annotations

import functools
import os
import threading
from collections.abc import Callable
from queue import SimpleQueue
from typing import TypeAlias

from libjaeger.batch.compiled.layout import Array
from libjaeger.batch.compiled.parts import BEGUN, DONE, FIRST, LAST, ROUND, finish, new_part
from libjaeger.checks import whole_number

Job: TypeAlias = Callable[[int, Array], None]
_Errors: TypeAlias = "SimpleQueue[BaseException | None]"

_MOST_THREADS = 256


def checked_threads(threads: int) -> int:
    return whole_number("threads", threads, 1, _MOST_THREADS)


def share(job: Job, items: int, threads: int) -> None:
    """Call `job(thread, part)` on each thread with its part of the items, and wait for all."""
    if (count := min(threads, items)) <= 1:
        job(0, new_part(0, items))
    else:
        _crew(os.getpid()).share(job, items, count)


class _Crew:
    """The caller is thread 0. The others are started when first needed, and then kept."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._own = new_part(0, 0)
        self._helpers: list[tuple[Array, SimpleQueue[tuple[Job, int, int, int, _Errors]]]] = []

    def share(self, job: Job, items: int, count: int) -> None:
        with self._lock:
            while len(self._helpers) < count - 1:
                self._hire()
            own, helpers = self._own, self._helpers[: count - 1]
            errors: _Errors = SimpleQueue()
            own[LAST], own[ROUND] = items // count, (round := int(own[ROUND]) + 1)
            for n, (_, inbox) in enumerate(helpers, 1):
                inbox.put((job, items * n // count, items * (n + 1) // count, round, errors))
            try:
                job(0, own)
                for part, _ in helpers:
                    finish(own, part, DONE, round)
            finally:
                raised = [errors.get() for _ in helpers]
        for error in filter(None, raised):
            raise error

    def _hire(self) -> None:
        thread, part = len(self._helpers) + 1, new_part(0, 0)
        inbox: SimpleQueue[tuple[Job, int, int, int, _Errors]] = SimpleQueue()

        def serve() -> None:
            while True:
                job, part[FIRST], part[LAST], part[ROUND], errors = inbox.get()
                errors.put(_error_of(job, thread, part))
                del job  # It holds the caller's arrays.
                finish(part, self._own, BEGUN, int(part[ROUND]) + 1)

        # Compiled here, since a process that forks while a thread compiles is left locked.
        finish(part, part, DONE, 0)
        threading.Thread(target=serve, name=f"libjaeger.batch {thread}", daemon=True).start()
        self._helpers.append((part, inbox))


def _error_of(job: Job, thread: int, part: Array) -> BaseException | None:
    try:
        job(thread, part)
    except BaseException as error:
        return error
    return None


@functools.cache
def _crew(process: int) -> _Crew:
    """One for each process, since a fork leaves the threads behind."""
    return _Crew()
