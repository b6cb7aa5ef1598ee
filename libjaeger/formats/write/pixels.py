"""How big a PNG is. Kept apart from Pillow, so that too big a one is refused at once."""

import math

from libjaeger import ArgumentError

MAX_PIXELS = 100_000_000
# Any smaller, and a route cannot be told from a wall.
MIN_CELL_PIXELS = 4
MAX_CELL_PIXELS = 1000

_USUAL_CELL_PIXELS = 120  # About 300 dots to the inch, at the default size.
_USUAL_PIXELS = 25_000_000


def checked_cell_pixels(rows: int, cols: int, wanted: int | None) -> int:
    """The pixels to a cell's side: as wanted or, by default, fewer as the labyrinth grows."""
    cells = (rows + 2) * (cols + 2)  # With the margin.
    if wanted is None:
        wanted = max(MIN_CELL_PIXELS, min(_USUAL_CELL_PIXELS, math.isqrt(_USUAL_PIXELS // cells)))
    if type(wanted) is not int or not MIN_CELL_PIXELS <= wanted <= MAX_CELL_PIXELS:
        raise ArgumentError(
            f"a cell must be from {MIN_CELL_PIXELS} to {MAX_CELL_PIXELS} pixels wide, not {wanted}"
        )
    if cells * wanted**2 > MAX_PIXELS:
        most = math.isqrt(MAX_PIXELS // cells)
        advice = f"--cell-pixels {most} would fit" if most >= MIN_CELL_PIXELS else "write SVG"
        raise ArgumentError(
            f"a picture of {rows}x{cols} cells at {wanted} pixels to a cell is over the limit of "
            f"{MAX_PIXELS:,} pixels; {advice}"
        )
    return wanted
