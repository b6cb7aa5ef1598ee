"""Thousands of classic games in one call, exactly as `Game` plays them. It needs numba."""

try:
    import numba as _numba  # noqa: F401
except ModuleNotFoundError as error:
    if error.name != "numba":
        raise
    raise ModuleNotFoundError(
        'libjaeger.batch needs numba: run `pip install ".[fast]"` in the libjaeger checkout',
        name=error.name,
    ) from None

from libjaeger.batch.arguments import UnsupportedError
from libjaeger.batch.batch import Batch
from libjaeger.batch.generation import generate_many
from libjaeger.batch.pixels.frames import draw_frames

__all__ = ["Batch", "UnsupportedError", "draw_frames", "generate_many"]
