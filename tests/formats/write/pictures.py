"""Labyrinths with rock, and ways to look at pictures."""

import io
import re

import numpy as np
from PIL import Image

from libjaeger import Labyrinth, generate

_ROWS, _COLS = np.ogrid[-4:5, -4:5]
DIAMOND = generate(mask=abs(_ROWS) + abs(_COLS) <= 4, seed=1, goal="opposite")
DUNGEON = generate(rows=10, cols=12, seed=1, rooms=3, fill_dead_ends=True, goal="farthest")
CELLAR = Labyrinth.from_squares(
    walls=[[0, 0, 0, 1, 1], [0, 0, 0, 0, 0], [0, 0, 0, 1, 1]], start=(1, 1), goal=(0, 0)
)


def grey(png):
    return np.asarray(Image.open(io.BytesIO(png)).convert("L")).astype(int)


def lines_on(page):
    """The ends of every straight line on a page of a PDF, in the units of its picture."""
    return re.findall(rb"(?m)^(\d+ \d+ m \d+ \d+) l$", page.get_contents().get_data())


def cell_of(picture, cell, pixels):
    top, left = (cell[0] + 1) * pixels, (cell[1] + 1) * pixels
    return picture[top : top + pixels, left : left + pixels]
