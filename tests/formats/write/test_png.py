"""The PNG picture, checked by its pixels."""

import itertools

import numpy as np
import pytest

from libjaeger import (
    ArgumentError,
    Color,
    Direction,
    Ghoulie,
    Gold,
    Hedi,
    Jellybean,
    Mushroom,
    MushroomKind,
    generate,
    png_size,
    to_png,
)
from tests.formats.samples import SAMPLE
from tests.formats.write.pictures import cell_of, grey

SEVEN = generate(rows=12, cols=16, seed=7)
SIDES = list(itertools.product(np.ndindex(SEVEN.tiles.shape), Direction))


@pytest.mark.parametrize("pixels", [4, 7, 40])
def test_a_png_has_ink_on_each_wall_and_nowhere_between(pixels):
    picture = grey(to_png(SEVEN, goal=False, cell_pixels=pixels))
    assert picture.shape == (14 * pixels, 18 * pixels)
    for (row, col), side in SIDES:
        y, x = int((row + 1.5 + side.drow / 2) * pixels), int((col + 1.5 + side.dcol / 2) * pixels)
        if ((row, col), side) == (SEVEN.entrance, SEVEN.door):
            assert picture[y, x] > 128
        else:
            assert (picture[y, x] == 255) == SEVEN.is_open((row, col), side)


def test_each_mark_has_its_own_outline_but_mushrooms_share_one():
    def drawn(entity):
        return grey(to_png(SAMPLE, entities=[entity], goal=False, cell_pixels=40))

    cell = (0, 0)
    good, bad = (Mushroom(cell, kind) for kind in MushroomKind)
    assert (drawn(good) == drawn(bad)).all()
    entities = [good, Gold(cell, 1), Ghoulie(cell, [Color.RED] * 3), Hedi(cell, Direction.EAST)]
    entities += [Jellybean(cell, color) for color in Color]
    outlines = [cell_of(drawn(entity), cell, 40) < 250 for entity in entities]
    for one, other in itertools.combinations(outlines, 2):
        assert (one != other).sum() > 15


def test_its_size_is_known_beforehand():
    assert png_size(3, 4) == grey(to_png(SAMPLE)).shape == (600, 720)
    assert png_size(2000, 2000) == (8008, 8008)
    with pytest.raises(ArgumentError, match="4 to a cell would fit"):
        png_size(2000, 2000, cell_pixels=5)
    with pytest.raises(ArgumentError, match="from 4 to 1000"):
        to_png(SAMPLE, cell_pixels=3)
