"""How functions are compiled, and their machine code kept on disk."""

import hashlib
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import numpy as np

F = TypeVar("F", bound=Callable[..., Any])

_njit: Any = numba.njit
# With no runtime (`_nrt`) nothing can be allocated, but neither is an array's reference count
# changed at every call. The option is private to numba, but it is worth 38% of a step's speed.
_OPTIONS = {"nogil": True, "error_model": "numpy", "_nrt": False, "no_cfunc_wrapper": True}


def _fingerprint() -> str:
    """numba's cache notices neither a change to a callee's file nor that of its bounds check."""
    sources = sorted(Path(__file__).parents[1].rglob("*.py"))
    checked = repr(vars(numba.config)["BOUNDSCHECK"]).encode()
    return hashlib.sha256(b"".join([checked, *map(Path.read_bytes, sources)])).hexdigest()[:12]


# numba keeps machine code by the types of a kernel's arguments. So each kernel takes this first,
# whose type is another whenever the fingerprint is.
EDITION = np.empty(0, [(_fingerprint(), np.uint8)])


def inner(function: F) -> F:
    """For a function that only compiled code calls."""
    return cast(F, _njit(no_cpython_wrapper=True, **_OPTIONS)(function))


def inline(function: F) -> F:
    """For an inner function on the hot path, where a call would cost as much as its work."""
    return cast(F, _njit(no_cpython_wrapper=True, forceinline=True, **_OPTIONS)(function))


def kernel(function: F) -> F:
    """For a function that Python calls. It is cached beside its source, or else for the user."""
    try:
        return cast(F, _njit(cache=True, **_OPTIONS)(function))
    except RuntimeError:  # There is nowhere to write, so each process compiles for itself.
        return cast(F, _njit(**_OPTIONS)(function))
