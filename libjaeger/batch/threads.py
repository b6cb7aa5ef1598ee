"""The threads that share a kernel's loop.

They are Python's own, around kernels that let go of the interpreter. numba's `parallel` would
double the time to compile, and its OpenMP threads kill a process that was forked after they ran.
"""

import contextlib
import functools
import os
import signal
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from typing import Any

from libjaeger.batch.compiled.jit import EDITION
from libjaeger.checks import whole_number

_MOST_THREADS = 256


def checked_threads(threads: int) -> int:
    return whole_number("threads", threads, 1, _MOST_THREADS)


def share(kernel: Callable[..., None], items: int, threads: int, *arguments: Any) -> None:
    """Run a kernel in as many parts as there are threads or items. The caller does the first."""
    parts = max(min(threads, items), 1)

    def run(part: int) -> None:
        kernel(EDITION, part, items * part // parts, items * (part + 1) // parts, *arguments)

    if parts == 1:
        run(0)
        return
    kernel(EDITION, 0, 0, 0, *arguments)  # Compile it here, where Ctrl-C can stop that.
    with _ctrl_c_put_off():
        others = [_pool(os.getpid()).submit(run, part) for part in range(1, parts)]
        try:
            run(0)
        finally:
            wait(others)
    for other in others:
        other.result()


@functools.cache
def _pool(process: int) -> ThreadPoolExecutor:
    """One for each process, since a fork leaves the threads behind."""
    return ThreadPoolExecutor(_MOST_THREADS, "libjaeger.batch")


@contextlib.contextmanager
def _ctrl_c_put_off() -> Iterator[None]:
    """Or it would leave some games a step behind, or threads at work on the caller's arrays."""
    handler, presses = signal.getsignal(signal.SIGINT), []
    if threading.current_thread() is not threading.main_thread() or not callable(handler):
        yield
        return
    signal.signal(signal.SIGINT, lambda *press: presses.append(press))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)
        if presses:
            handler(*presses[0])
