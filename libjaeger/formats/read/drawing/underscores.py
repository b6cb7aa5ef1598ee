"""Drawings in `_` and `|`, in which a row of cells shares its line with its south wall."""

import re

import numpy as np

from libjaeger.formats.read.draft import check_size
from libjaeger.formats.read.drawing.char_grid import POSTS, Text
from libjaeger.formats.read.letters import codes_of

_TOP = re.compile(r"[ .,SEG]*_[ _.,SEG]*")
_ROW = re.compile(r"[ _|.*A-Z]*")


def find_underscores(text: str) -> Text | None:
    """The same drawing in posts and walls, each line with the number of the one it came from."""
    lines = [line.rstrip() for line in text.split("\n")]
    barred = [n for n, line in enumerate(lines) if "|" in line and _ROW.fullmatch(line)]
    above = [n for n in range(barred[0]) if lines[n]] if barred else []
    if not above or not _TOP.fullmatch(top := lines[above[-1]]):
        return None
    numbers = [n for n in range(barred[0], barred[-1] + 1) if lines[n]]
    indent = min(len(lines[n]) - len(lines[n].lstrip()) for n in numbers)
    rows = [lines[n][indent:] for n in numbers]
    width = max(map(len, rows))
    check_size(len(rows), width // 2, f"line {numbers[0] + 1}")
    # The top wall begins with a space, which is easily lost.
    top = top.strip().center(width) if len(top.strip()) in (width - 2, width) else top[indent:]
    drawn = codes_of([top, *rows], max(width, len(top)))
    bars, floors = drawn[1:] == ord("|"), drawn == ord("_")
    columns = np.flatnonzero(bars.any(axis=0))
    pitch = int(np.gcd.reduce(columns))
    if pitch < 2 or (pitch % 2 == 0 and (len(columns) < 3 or "_ _ _" in top)):
        pitch = 2

    codes = np.empty((2 * len(rows) + 1, drawn.shape[1]), np.uint16)
    codes[::2] = np.where(floors, ord("-"), ord(" "))
    codes[0] = np.where(np.isin(drawn[0], list(b"SEG")), drawn[0], codes[0])
    codes[::2, ::pitch] = ord("+")
    codes[1::2] = np.where(floors[1:], ord(" "), drawn[1:])
    # A letter in the bottom row hides the wall under it.
    codes[-1][(drawn[-1] >= ord("A")) & (drawn[-1] <= ord("Z"))] = ord("-")
    return Text(POSTS, codes, [above[-1] + 1, *(n + 1 for n in numbers for _ in range(2))], indent)
