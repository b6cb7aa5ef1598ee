"""Arrays in numpy's own files."""

import io
import warnings
from typing import Any

import numpy as np
from numpy.typing import NDArray

from libjaeger.checks import shown
from libjaeger.errors import FormatError
from libjaeger.formats.read.grids.grid import Grid, check_count, check_squares
from libjaeger.formats.read.grids.values import grid_of_values, plain

NPY = b"\x93NUMPY"


def npy_values(content: bytes) -> NDArray[Any]:
    """Only the header is parsed, and the numbers are viewed in place: nothing is unpickled."""
    stream, npy = io.BytesIO(content), np.lib.format
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # About the headers that Python 2 wrote.
            old = npy.read_magic(stream) == (1, 0)
            read_header = npy.read_array_header_1_0 if old else npy.read_array_header_2_0
            shape, by_columns, dtype = read_header(stream)
    except Exception:  # Its parser has no one error for a bad header.
        raise FormatError("this .npy file has a damaged header") from None
    if len(shape) != 2 or min(shape) < 0 or dtype.kind not in "biuf":
        raise FormatError(
            "a .npy file must hold rows and columns of numbers, "
            f"not {dtype.name} of shape {shown(shape)}"
        )
    check_squares(*shape)
    if len(content) - stream.tell() < shape[0] * shape[1] * dtype.itemsize:
        raise FormatError("this .npy file is cut off")
    flat = np.frombuffer(content, dtype, shape[0] * shape[1], stream.tell())
    return flat.reshape(shape, order="F" if by_columns else "C")


def read_npy(content: bytes, most: int) -> Grid:
    array = npy_values(content)
    check_count(array.size, most)
    values = np.unique(array)
    if len(values) > 256 * 256:
        raise FormatError(f"this array has {len(values):,} different values, not a few")
    names, picks = np.unique([plain(str(it)) for it in values.tolist()], return_inverse=True)
    return grid_of_values(
        names.tolist(), picks[values.searchsorted(array)], "element [{}, {}]".format
    )
