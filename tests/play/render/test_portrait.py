import numpy as np
from PIL import Image

from jaeger_play import Look
from jaeger_play.render.portrait import portrait
from jaeger_play.skin.look import SHAPES


def test_each_shape_has_a_portrait_that_fills_its_square():
    for shape in SHAPES.keys() - {"picture"}:
        left, top, right, bottom = portrait(Look(shape), 20).getbbox()
        assert max(right - left, bottom - top) >= 17, shape


def test_a_shape_is_painted_in_the_colour_of_its_look():
    red, green, blue, alpha = portrait(Look("orb", color="red"), 20).getpixel((10, 10))
    assert (red > 150, green == blue < 60, alpha) == (True, True, 255)


def test_a_wide_picture_keeps_its_proportions():
    pixels = np.asarray(portrait(Look(picture=Image.new("RGB", (8, 4), "blue")), 32))
    assert (pixels[8:24] == (0, 0, 255, 255)).all()
    assert not pixels[:8].any()
