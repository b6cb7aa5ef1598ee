"""Sharing a kernel's loop among threads, with no help from the interpreter.

Waking a thread takes about as long as stepping five hundred games, and so does handing it the
interpreter's lock. So a helper stays in the kernel for a while after its part, and the next call
hands it the arguments through memory, on its desk.
"""

from collections.abc import Callable
from typing import Any

import numpy as np

from libjaeger.batch.compiled.jit import pasted
from libjaeger.batch.compiled.layout import Array
from libjaeger.batch.compiled.memory import DESK_WORDS, kind_of, look_again, read, swap, write

# A desk's first word is one of these, or else the kind of job that lies on offer there.
IDLE, TAKEN = 0, 1
# Looks: under a tenth of a millisecond, since where cores are short they hold others up.
_PATIENCE = 200_000


def new_desks(threads: int) -> Array:
    return np.zeros((threads, DESK_WORDS), np.int64)


@pasted
def take_part(work: Callable[..., None], desks: Array, thread: int, job: tuple[Any, ...]) -> None:
    """The body of a shared kernel. Thread 0 is the caller, and the others are its helpers.

    A job is the number of items, the number of parts, and the arguments that `work` takes after
    a part's number and its range of items.
    """
    if thread:
        _help(work, desks[thread], thread, job)
        return
    kind, others = kind_of(work, job), range(1, job[1])
    for part in others:
        write(desks[part], job)
        swap(desks[part], IDLE, kind)
    _do(work, thread, job)
    for part in others:
        if swap(desks[part], kind, IDLE):  # Its helper is late.
            _do(work, part, job)
    for part in others:
        while look_again(desks[part]) == TAKEN:
            pass


@pasted
def _help(work: Callable[..., None], desk: Array, part: int, sample: tuple[Any, ...]) -> None:
    """Do jobs like the sample, until another kind is offered or none has come for a while."""
    kind, patience = kind_of(work, sample), _PATIENCE
    while patience:
        state = look_again(desk)
        if state == IDLE:
            patience -= 1
        elif state != kind:
            return
        elif swap(desk, kind, TAKEN):
            _do(work, part, read(desk, sample))
            swap(desk, TAKEN, IDLE)
            patience = _PATIENCE


@pasted
def _do(work: Callable[..., None], part: int, job: tuple[Any, ...]) -> None:
    items, parts = job[:2]
    work(part, range(items * part // parts, items * (part + 1) // parts), *job[2:])
