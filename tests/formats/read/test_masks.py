"""Shapes to carve in, from pictures, text and tables."""

import io

import numpy as np
import pytest
from PIL import Image, ImageDraw

from libjaeger import ArgumentError, FormatError, load_mask

SHAPE = [[0, 1, 1, 0], [1, 1, 1, 1], [0, 1, 0, 0]]


def saved(thing):
    stream = io.BytesIO()
    thing.save(stream, "PNG") if isinstance(thing, Image.Image) else np.save(stream, thing)
    return stream.getvalue()


def oval(paper, ink):
    image = Image.new("RGBA", (500, 500), paper)
    ImageDraw.Draw(image).ellipse((50, 100, 449, 299), ink)
    return io.BytesIO(saved(image))


@pytest.mark.parametrize(
    "content",
    [
        b"\n   ##\r\n  ####\r\n   #\r\n",
        b".XX.\nXXXX\n.X..",
        b" ..\n....\n .",
        b"0,1,1,0\n1,1,1,1\n0,1,0,0\n",
        str(SHAPE).encode(),
        saved(np.array(SHAPE, bool)),
        saved(np.array(SHAPE, np.uint8) * 255),
        saved(Image.fromarray(np.array(SHAPE) == 0)),
    ],
    ids=range(8),
)
def test_a_small_shape_is_taken_as_it_is(content):
    assert load_mask(io.BytesIO(content)).tolist() == SHAPE
    assert (~load_mask(io.BytesIO(content), invert=True)).tolist() == SHAPE


@pytest.mark.parametrize(
    ("paper", "ink"), [("white", "black"), ("white", "yellow"), ("#0000", "white")]
)
def test_a_large_picture_is_trimmed_and_scaled(paper, ink):
    mask = load_mask(oval(paper, ink))
    assert mask.shape == (20, 40)
    assert mask.mean() == pytest.approx(np.pi / 4, abs=0.02)


def test_scaling_keeps_the_proportions():
    assert load_mask(oval("white", "black"), rows=5).shape == (5, 10)
    mask = load_mask(oval("white", "black"), rows=20, cols=20)
    assert mask.shape == (20, 20)
    assert np.flatnonzero(mask.any(axis=1)).tolist() == list(range(5, 15))


def test_what_is_refused():
    with pytest.raises(FormatError, match="no shape here"):
        load_mask(oval("white", "white"))
    with pytest.raises(FormatError, match="binary file"):
        load_mask(io.BytesIO(bytes(range(256))))
    with pytest.raises(ArgumentError, match="not 3000x3000"):
        load_mask(oval("white", "black"), rows=3000, cols=3000)


def test_an_outline_is_refused_as_too_thin(tmp_path):
    picture = Image.new("L", (400, 400), "white")
    ImageDraw.Draw(picture).ellipse((0, 0, 399, 399), outline="black")
    picture.save(tmp_path / "ring.png")
    with pytest.raises(FormatError, match=r"ring\.png: its lines are too thin"):
        load_mask(tmp_path / "ring.png")
