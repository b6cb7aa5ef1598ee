"""Reading our own drawings of labyrinths with rock. The shading gives their size and spacing."""

import collections
import re

import numpy as np

from libjaeger.errors import FormatError
from libjaeger.formats.read.drawing.char_grid import (
    ACROSS,
    BOX_DRAWING,
    DOWN,
    MARKS,
    OPENING,
    POSTS,
    Lattice,
    Page,
)
from libjaeger.labyrinth.lattice import PITCH, ROCK, around_cells

_LINES = "+" + ACROSS + DOWN + BOX_DRAWING
_DRAWN = re.compile(f"[{re.escape(ROCK + '#' + _LINES + MARKS)}]{{3,}}")
_SHADED = re.compile(f"[{ROCK}]")
_AT_OUTLINE = re.compile(f"^ *[{ROCK}]{{2,}}[#|│+┌└]|[#|│+┐┘][{ROCK}]{{2,}} *$", re.MULTILINE)


def read_shaded(text: str) -> Lattice | None:
    """None if it has no shading, or none that could not be a rule or a label instead."""
    if not _SHADED.search(text):
        return None
    try:
        return _find(text)
    except FormatError:
        if _AT_OUTLINE.search(text):
            raise
        return None


def _find(text: str) -> Lattice | None:
    lines = [line.rstrip() for line in text.split("\n")]
    drawn = [n for n, line in enumerate(lines) if _DRAWN.fullmatch(line.lstrip())]
    widths = collections.Counter(len(lines[n]) for n in drawn)
    width = max(widths, key=lambda width: (widths[width], width), default=0)
    # The first and last lines are whole walls or rock, which titles and rules seldom match.
    full = [n for n in drawn if len(lines[n]) == width]
    kept = [n for n in range(full[0], full[-1] + 1) if lines[n]] if full else []
    if not any(_SHADED.search(lines[n]) for n in kept):
        return None
    style = "#" if "#" in "".join(lines[n] for n in kept) else POSTS
    page = Page.cut_out(style, [lines[n] for n in kept], [n + 1 for n in kept])
    if not page.has("#" + _LINES).any():
        return None
    after = kept[-1] + 1
    if after in drawn and lines[after].lstrip()[0] in ROCK + "|│+├└":
        raise FormatError(f"line {after + 1}: this line is short; is the drawing cut off?")
    return _lattice(page, 2 if style == "#" else PITCH)


def _lattice(page: Page, pitch: int) -> Lattice:
    height, width = page.codes.shape
    if (width - 1) % pitch or width != page.width:
        raise page.error(0, page.width - 1, "the lines must be whole cells, all of one length")
    page.check_height(height, width // pitch)
    places = np.arange(2 * (width // pitch) + 2)
    columns = places // 2 * pitch + places % 2
    ink, shade = page.has(ROCK + ("#" if page.style == "#" else _LINES)), page.has(ROCK)
    solid = ink[:, columns[:-1]]
    y, x = np.ogrid[:height, :width]
    in_wall = (y % 2 == 0) | (x % pitch == 0)
    place = 2 * (x[0] // pitch) + (x[0] % pitch > 0)
    near_floor = np.zeros_like(solid)
    for view in around_cells(near_floor):
        view |= ~solid[1::2, 1::2]
    page.refuse_first(
        [
            (ink != solid[:, place], "all of a wall or of a cell of rock, or none"),
            (in_wall & ~ink & ~page.has(OPENING), "a wall or an opening"),
            (shade & near_floor[:, place], "a wall between floor and rock"),
            (~shade & ~near_floor[:, place], "rock (is the drawing cut off?)"),
        ]
    )
    return Lattice(page, solid, np.arange(height + 1), columns)
