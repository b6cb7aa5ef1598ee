"""Flat pictures for the scene. Each is a stack of one, with its colours multiplied by its alpha."""

import functools

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

from jaeger_play.skin.picture import Picture
from libjaeger import printable

LABEL_ASPECT = 6
_PICTURE_PIXELS = 512
_LABEL_HEIGHT = 80
_LONGEST_LABEL = 30
# The usual ones on Linux, Windows and macOS. Pillow's own has few letters beyond English.
_FONTS = "DejaVuSans.ttf", "arial.ttf", "Arial Unicode.ttf"


def card(image: Image.Image) -> NDArray[np.uint8]:
    return np.asarray(image.convert("RGBa"))[None]


def squared(picture: Picture, frame: int, pixels: int, stands: bool) -> Image.Image:
    """In the middle of a clear square, or standing on its lower edge."""
    width, height = (max(1, round(side * pixels / max(picture.size))) for side in picture.size)
    square = Image.new("RGBA", (pixels, pixels))
    corner = (pixels - width) // 2, (pixels - height) // (1 if stands else 2)
    square.paste(picture.scaled(frame, (width, height)), corner)
    return square


def sprite(picture: Picture, frame: int = 0, stands: bool = True) -> NDArray[np.uint8]:
    return card(squared(picture, frame, _PICTURE_PIXELS, stands))


@functools.lru_cache(maxsize=1024)
def light_of(picture: Picture) -> tuple[float, float, float]:
    """The colour that it sheds if it glows: that of its brightest parts."""
    light = (card(picture.frames[0].resize((32, 32))).reshape(-1, 4)[:, :3] / 255) ** 2.2
    mean = light.max(axis=1) ** 2 @ light + 1e-6
    red, green, blue = (mean / mean.max()).tolist()
    return red, green, blue


def label(words: str) -> NDArray[np.uint8]:
    """Pale words on a dark tablet, made smaller until they fit."""
    words = printable(words)
    words = words if len(words) <= _LONGEST_LABEL else f"{words[: _LONGEST_LABEL - 1]}…"
    width, height = _LABEL_HEIGHT * LABEL_ASPECT, _LABEL_HEIGHT
    image = Image.new("RGBA", (width, height))
    draw, size = ImageDraw.Draw(image), 50
    size = min(size, int(size * (width - 50) / (draw.textlength(words, _font(size)) + 1)))
    half = draw.textlength(words, _font(size)) / 2 + 20
    draw.rounded_rectangle((width / 2 - half, 4, width / 2 + half, height - 4), 24, (8, 8, 12, 200))
    draw.text((width / 2, height / 2), words, (250, 244, 230), _font(size), "mm")
    return card(image)


@functools.cache
def _font(size: int) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    for name in _FONTS:
        try:
            return ImageFont.truetype(name, size)
        except OSError:
            continue
    return ImageFont.load_default(size)
