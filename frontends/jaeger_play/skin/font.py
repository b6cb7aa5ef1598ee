"""A user's font."""

import io
import os
from typing import NamedTuple

from PIL import ImageFont

from jaeger_play.skin.files import content_of, unusable
from libjaeger import ArgumentError
from libjaeger.checks import shown


class Font(NamedTuple):
    family: str
    content: bytes


def font_of(value: object) -> Font:
    if isinstance(value, Font):
        return value
    if not isinstance(value, str | os.PathLike):
        raise ArgumentError(f"font must be a path, not {shown(value)}")
    content = content_of(value, "font")
    try:
        return Font(ImageFont.truetype(io.BytesIO(content)).getname()[0] or "", content)
    except OSError:
        raise unusable(value, "font", "it is not a TrueType or OpenType file") from None
