"""Reading our own drawings of labyrinths with rock. The shading gives their size and spacing."""

import collections
import re

import numpy as np

from libjaeger.errors import FormatError
from libjaeger.formats.read.drawing.char_grid import (
    ACROSS,
    BOXES,
    DOWN,
    MARKS,
    OPENING,
    POSTS,
    Lattice,
    Text,
)
from libjaeger.labyrinth.lattice import PITCH, ROCK, around_cells

_LINES = "+" + ACROSS + DOWN + BOXES
_DRAWN = re.compile(f"[{re.escape(ROCK + '#' + _LINES + MARKS)}]{{3,}}")
_SHADED = re.compile(f"[{ROCK}]")
_AT_OUTLINE = re.compile(f"^ *[{ROCK}]{{2,}}[#|│+┌└]|[#|│+┐┘][{ROCK}]{{2,}} *$", re.MULTILINE)


def read_shaded(text: str) -> Lattice | None:
    """None if it has no shading, or none that could not be a rule or a label instead."""
    try:
        return _find(text) if _SHADED.search(text) else None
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
    used = {letter for n in kept for letter in lines[n]}
    if used.isdisjoint(ROCK) or used.isdisjoint("#" + _LINES):
        return None
    page = Text.cut_out("#" if "#" in used else POSTS, lines, kept)
    after = kept[-1] + 1
    if after in drawn and lines[after].lstrip()[0] in ROCK + "|│+├└":
        raise FormatError(f"line {after + 1}: this line is short; is the drawing cut off?")
    pitch, (height, width) = 2 if page.style == "#" else PITCH, page.codes.shape
    if (width - 1) % pitch or width != page.width:
        raise page.error(0, page.width - 1, "the lines must be whole cells, all of one length")
    page.check_height(height, width // pitch)
    letters = ROCK + ("#" if page.style == "#" else _LINES)
    lattice = Lattice.of(page, letters, (1, pitch - 1))
    ink, shade, (y, x) = page.has(letters), page.has(ROCK), lattice.places
    near_floor = np.zeros_like(lattice.solid)
    for view in around_cells(near_floor):
        view |= ~lattice.solid[1::2, 1::2]
    page.refuse_first(
        (ink != ink[:, lattice.columns[x]], "all of a wall or of a cell of rock, or none"),
        ((y % 2 + x % 2 < 2) & ~ink & ~page.has(OPENING), "a wall or an opening"),
        (shade & near_floor[y, x], "a wall between floor and rock"),
        (~shade & ~near_floor[y, x], "rock (is the drawing cut off?)"),
    )
    return lattice
