"""The threads that share a kernel's loop.

They are Python's own, around kernels that let go of the interpreter. numba's `parallel` would
double the time to compile, and its OpenMP threads kill a process that was forked after they ran.
"""

from __future__ import annotations

import functools
import os
import threading
from typing import Any

import numpy as np

from libjaeger.batch.compiled.parts import IDLE, new_desks
from libjaeger.checks import whole_number

_MOST_THREADS = 256
_NAP_SECONDS = 0.0005
_ALONE = new_desks(1)


def checked_threads(threads: int) -> int:
    return whole_number("threads", threads, 1, _MOST_THREADS)


def share(kernel: Any, items: int, threads: int, *arguments: Any) -> None:
    """Run a kernel whose body is `take_part`, in as many parts as there are threads or items."""
    if (parts := min(threads, items)) <= 1:
        kernel(_ALONE, 0, (items, 1, *arguments))
        return
    _crew(os.getpid()).share(kernel, parts, (items, parts, *arguments))


class _Crew:
    """The caller is thread 0. Its helpers are started when first needed, and then kept."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._desks = new_desks(_MOST_THREADS)
        self._bells: list[threading.Lock] = []  # A helper sleeps while its own is locked.
        self._call: tuple[Any, tuple[Any, ...]] | None = None
        self._samples: dict[Any, tuple[Any, ...]] = {}
        self._errors: list[Exception] = []

    def share(self, kernel: Any, parts: int, job: tuple[Any, ...]) -> None:
        with self._lock:
            while len(self._bells) < parts - 1:
                self._hire()
            if kernel not in self._samples:
                self._samples[kernel] = _sample(kernel, job)
            self._errors.clear()
            try:
                self._call = kernel, self._samples[kernel]
                for bell in self._bells[: parts - 1]:
                    if bell.locked():
                        bell.release()
                kernel(self._desks, 0, job)
            finally:
                self._call = None
            if self._errors:
                raise self._errors.pop()

    def _hire(self) -> None:
        thread, bell = len(self._bells) + 1, threading.Lock()

        def serve() -> None:
            while True:
                # While a call lasts it only naps, in case it gave up before its part was offered.
                bell.acquire(timeout=_NAP_SECONDS if self._call else -1)
                self._help(thread)

        threading.Thread(target=serve, name=f"libjaeger.batch {thread}", daemon=True).start()
        self._bells.append(bell)

    def _help(self, thread: int) -> None:
        if call := self._call:
            kernel, sample = call
            try:
                kernel(self._desks, thread, sample)
            except Exception as error:  # From numba's bounds check. The caller is still waiting.
                self._errors.append(error)
                self._desks[thread, 0] = IDLE


def _sample(kernel: Any, job: tuple[Any, ...]) -> tuple[Any, ...]:
    """A job of the same types with empty arrays, so that helpers hold none of a caller's."""
    sample = tuple(
        np.empty((0,) * it.ndim, it.dtype) if isinstance(it, np.ndarray) else it for it in job
    )
    # Compile it here, since a process that forks while a helper compiles is left locked.
    kernel(new_desks(2), 1, sample)
    return sample


@functools.cache
def _crew(process: int) -> _Crew:
    """One for each process, since a fork leaves the threads behind."""
    return _Crew()
