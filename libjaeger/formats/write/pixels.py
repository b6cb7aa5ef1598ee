"""How big a PNG is."""

import math

from libjaeger.checks import whole_number
from libjaeger.errors import ArgumentError

_MAX_PIXELS = 100_000_000
# Any smaller, and a route cannot be told from a wall.
_MIN_CELL_PIXELS = 4
_MAX_CELL_PIXELS = 1000

_USUAL_CELL_PIXELS = 120  # About 300 dots to the inch, at the default size.
_USUAL_PIXELS = 25_000_000


def png_size(rows: int, cols: int, *, cell_pixels: int | None = None) -> tuple[int, int]:
    """The height and width in pixels of what `to_png` draws, or its refusal, without the work.

    Each line of a legend adds a row of cells.
    """
    down, across = whole_number("rows", rows, 1) + 2, whole_number("cols", cols, 1) + 2
    cells = down * across  # With the margin.
    if cell_pixels is None:
        usual = min(_USUAL_CELL_PIXELS, math.isqrt(_USUAL_PIXELS // cells))
        cell_pixels = max(_MIN_CELL_PIXELS, usual)
    side = whole_number("cell_pixels", cell_pixels, _MIN_CELL_PIXELS, _MAX_CELL_PIXELS)
    if cells * side**2 > _MAX_PIXELS:
        most = math.isqrt(_MAX_PIXELS // cells)
        advice = f"{most} to a cell would fit" if most >= _MIN_CELL_PIXELS else "write SVG"
        raise ArgumentError(
            f"a picture of {rows}x{cols} cells at {side} pixels to a cell is over the limit of "
            f"{_MAX_PIXELS:,} pixels; {advice}"
        )
    return down * side, across * side
