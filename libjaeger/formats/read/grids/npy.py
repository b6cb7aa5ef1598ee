"""Arrays in numpy's own files."""

import io
import warnings
from typing import Any

import numpy as np
from numpy.typing import NDArray

from libjaeger.checks import shown
from libjaeger.errors import FormatError
from libjaeger.formats.read.grids.grid import MAX_SQUARES, Grid, check_count, grid_of_values, plain

NPY = b"\x93NUMPY"


def npy_values(content: bytes) -> NDArray[Any]:
    check_count(len(content) // 8, MAX_SQUARES)
    try:
        with warnings.catch_warnings(action="ignore"):  # About the headers that Python 2 wrote.
            array: NDArray[Any] = np.load(io.BytesIO(content), allow_pickle=False)
    except Exception:  # It has no one error for a bad file.
        raise FormatError("this .npy file is damaged or cut off, or holds objects") from None
    if array.ndim != 2 or not array.size or array.dtype.kind not in "biuf":
        found = f"{array.dtype.name} of shape {shown(array.shape)}"
        raise FormatError(f"a .npy file must hold rows and columns of numbers, not {found}")
    check_count(array.size, MAX_SQUARES)
    return array


def read_npy(content: bytes, most: int) -> Grid:
    array = npy_values(content)
    check_count(array.size, most)
    values = np.unique(array)
    if len(values) > 256 * 256:
        raise FormatError(f"this array has {len(values):,} different values, not a few")
    names, picks = np.unique([plain(str(it)) for it in values.tolist()], return_inverse=True)
    of_each = picks.astype(np.uint16)[values.searchsorted(array)]
    return grid_of_values(names.tolist(), of_each, "element [{}, {}]".format)
