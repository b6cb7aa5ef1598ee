"""The colours that a user gives to cells."""

import contextlib
import functools
from collections.abc import Iterable, Mapping
from numbers import Integral, Real
from typing import Any, TypeAlias

from libjaeger.checks import shown
from libjaeger.errors import ArgumentError
from libjaeger.grid import Cell, as_cell
from libjaeger.labyrinth import Labyrinth

# The keys are cells. As a Mapping's keys must match exactly, `Cell` would shut out plain tuples.
Colors: TypeAlias = Mapping[Any, str | Iterable[float]]


def checked_colors(labyrinth: Labyrinth, colors: Colors | None) -> dict[Cell, str]:
    """Each colour as #rrggbb, which is safe in any file."""
    if colors is None:
        return {}
    if not isinstance(colors, Mapping):
        raise ArgumentError(f"colors must be a dict from cell to colour, not {shown(colors)}")
    checked = {}
    for key, color in colors.items():
        if (cell := as_cell(key)) not in labyrinth:
            size = f"{labyrinth.rows}x{labyrinth.cols}"
            raise ArgumentError(
                f"colors has the cell {shown(tuple(cell))}, outside the {size} grid"
            )
        checked[cell] = _named(color) if isinstance(color, str) else _mixed(color)
    return checked


@functools.lru_cache(maxsize=1024)
def _named(color: str) -> str:
    from PIL import ImageColor

    with contextlib.suppress(ValueError):
        return _mixed(ImageColor.getrgb(color))
    raise _no_color(color)


def _mixed(color: object) -> str:
    parts: list[Any] = list(color) if isinstance(color, Iterable) else []
    if len(parts) in (3, 4) and all(isinstance(part, Real) for part in parts):
        rgb = parts[:3]
        full = 255 if all(isinstance(part, Integral) for part in rgb) else 1
        if all(0 <= part <= full for part in rgb):
            return "#" + bytes(round(float(part) * 255 / full) for part in rgb).hex()
    raise _no_color(color)


def _no_color(color: object) -> ArgumentError:
    return ArgumentError(
        'a colour must be a name such as "gold", "#rrggbb", or red, green and blue as ints up to '
        f"255 or floats up to 1, not {shown(color)}"
    )
