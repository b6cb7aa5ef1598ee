"""A user's pictures and colours."""

import bisect
import functools
import io
import itertools
import numbers
import os
from collections.abc import Sequence
from typing import Any, TypeAlias

import attrs
import numpy as np
from PIL import Image, ImageColor, ImageOps, ImageSequence

from jaeger_play.skin.files import FileName, content_of, unusable
from libjaeger import ArgumentError
from libjaeger.checks import shown

Ink: TypeAlias = tuple[int, int, int]
ColorLike: TypeAlias = str | Sequence[int]
PictureLike: TypeAlias = FileName | Image.Image

MOST_FRAMES = 256
MOST_PIXELS = 80_000_000  # In all its frames together.
_KEPT_SIDE, _KEPT_SIDE_OF_A_FRAME = 2048, 512
_PIXEL_ART = 64  # Pixels a side, at most.
_UNTIMED = 100  # Milliseconds, as browsers show a frame that gives no time.


@attrs.frozen(eq=False)
class Picture:
    """RGBA frames of one size, and the second at which each ends."""

    frames: tuple[Image.Image, ...]
    ends: tuple[float, ...] = (1.0,)

    @property
    def size(self) -> tuple[int, int]:
        return self.frames[0].size

    def frame_at(self, seconds: float) -> int:
        return bisect.bisect_left(self.ends, seconds % self.ends[-1])

    def trimmed(self) -> "Picture":
        """Without the margin that is clear in every frame."""
        box = functools.reduce(Image.alpha_composite, self.frames).getbbox()
        return Picture(tuple(frame.crop(box) for frame in self.frames), self.ends)

    def scaled(self, frame: int, size: tuple[int, int]) -> Image.Image:
        """Pixel art stays sharp."""
        image = self.frames[frame]
        blocky = size[0] >= image.width * (1 if max(image.size) <= _PIXEL_ART else 2)
        return image.resize(size, Image.Resampling.NEAREST if blocky else Image.Resampling.LANCZOS)


def picture_of(name: str, value: object) -> Picture:
    """From a file or a Pillow image. `name` is that of the argument."""
    if isinstance(value, Picture):
        return value
    if isinstance(value, Image.Image):
        return _read(value, "that was given")
    if not isinstance(value, str | os.PathLike):
        raise ArgumentError(f"{name} must be a path or a Pillow image, not {shown(value)}")
    content = content_of(value, "picture")
    try:
        return _read(Image.open(io.BytesIO(content)), value)
    except ArgumentError:
        raise
    except Image.DecompressionBombError:
        raise unusable(value, "picture", f"it has over {MOST_PIXELS:,} pixels") from None
    except (OSError, ValueError, SyntaxError, EOFError):
        raise unusable(value, "picture", "it is not a picture that Pillow can read") from None


def _read(image: Image.Image, name: FileName) -> Picture:
    count = getattr(image, "n_frames", 1) if image.format != "MPO" else 1  # A camera's preview.
    if count > MOST_FRAMES:
        raise unusable(name, "picture", f"it has over {MOST_FRAMES} frames")
    if not 0 < count * image.width * image.height <= MOST_PIXELS:
        raise unusable(name, "picture", f"it must have from 1 to {MOST_PIXELS:,} pixels")
    frames, times, side = [], [], _KEPT_SIDE if count == 1 else _KEPT_SIDE_OF_A_FRAME
    for frame in itertools.islice(ImageSequence.Iterator(image), count):
        frames.append(_in_color(ImageOps.exif_transpose(frame) or frame))
        frames[-1].thumbnail((side, side), Image.Resampling.LANCZOS)
        times.append((frame.info.get("duration") or _UNTIMED) / 1000)
    if not any(frame.getbbox() for frame in frames):
        raise unusable(name, "picture", "it is wholly transparent, so nothing would be seen")
    return Picture(tuple(frames), tuple(itertools.accumulate(times)))


def _in_color(image: Image.Image) -> Image.Image:
    if not image.mode.startswith("I"):
        return image.convert("RGBA")
    deep = np.asarray(image)  # Pillow would clip 16 bits of grey to white.
    grey, clear = deep >> 8, deep == image.info.get("transparency", -1)
    return Image.fromarray(np.dstack([grey] * 3 + [np.where(clear, 0, 255)]).astype(np.uint8))


def ink_of(name: str, color: Any) -> Ink:
    try:
        red, green, blue = ImageColor.getrgb(color) if isinstance(color, str) else color  # type: ignore[misc]
        if all(
            isinstance(it, numbers.Integral) and 0 <= int(it) < 256 for it in (red, green, blue)
        ):
            return int(red), int(green), int(blue)
    except (TypeError, ValueError):
        pass
    raise ArgumentError(
        f'{name} must be "#rrggbb", a name such as "gold", or three whole numbers from 0 to 255, '
        f"not {shown(color)}"
    )


def surface_of(name: str, value: object) -> Picture | Ink:
    """A picture, or a colour. A str is a file's name if it has a dot, which no colour has."""
    if isinstance(value, tuple | list) or (isinstance(value, str) and "." not in value):
        return ink_of(name, value)
    return picture_of(name, value)


def number_of(name: str, value: object, least: float, most: float) -> float:
    if isinstance(value, numbers.Real) and least <= float(value) <= most:
        return float(value)
    raise ArgumentError(f"{name} must be a number from {least} to {most}, not {shown(value)}")
