"""`Look`: how the window draws one kind of Thing. Importing this needs no graphics."""

from __future__ import annotations

import colorsys
import difflib
import functools
import numbers
import os
import sys
import zlib
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import attrs

from libjaeger import ArgumentError, printable
from libjaeger.checks import shown

if TYPE_CHECKING:
    from PIL.Image import Image

# Each shape, and its colour if none is given.
SHAPES = {
    "key": "#f0c040",
    "gate": "#8a8f98",
    "crate": "#b07840",
    "barrel": "#a06a3c",
    "chest": "#96502c",
    "orb": "#70d0ff",
    "gem": "#e040c0",
    "coin": "#f0c040",
    "heart": "#f03048",
    "potion": "#50e070",
    "pad": "#70a0d0",
    "spikes": "#d0d0d8",
    "stairs": "#c8b898",
    "portal": "#a060ff",
    "lever": "#d04030",
    "torch": "#ffa040",
    "flame": "#ff8030",
    "flag": "#e04040",
    "creature": "#80c050",
    "marker": "#e0e0e0",
    "picture": "#ffffff",
}
# Hedi leans on one of these for a moment before he walks into its cell.
BULKY = frozenset(["crate", "barrel"])
PICTURE_PIXELS = 256
_LONGEST_LABEL = 200


@attrs.frozen(init=False)
class Look:
    """How the window draws one kind of Thing.

    `shape` is one of key, gate, crate, barrel, chest, orb, gem, coin, heart, potion, pad, spikes,
    stairs, portal, lever, torch, flame, flag, creature and marker. Leave it out for a `picture`,
    which stands on the floor and faces Hedi: a Pillow image, or a file that is looked for in the
    current folder and then beside the code that makes the Look.

    `color` is "#rrggbb", a CSS name or three numbers from 0 to 255. `size` runs from 0.05 to 3,
    and `glow` from 0 to 1. A `label` floats above the Thing.
    """

    shape: str
    color: tuple[int, int, int]
    size: float
    glow: float
    picture: bytes | None = attrs.field(repr=False)  # RGBA, PICTURE_PIXELS square.
    label: str

    def __init__(
        self,
        shape: str = "picture",
        *,
        color: str | Sequence[int] | None = None,
        size: float = 1.0,
        glow: float = 0.0,
        picture: str | os.PathLike[str] | Image | None = None,
        label: str = "",
    ) -> None:
        if not isinstance(shape, str) or shape not in SHAPES:
            near = difflib.get_close_matches(str(shape)[:40].lower(), SHAPES, 1)
            guess = f" (is it {near[0]!r}?)" if near else ""
            if isinstance(shape, os.PathLike) or (isinstance(shape, str) and "." in shape):
                guess = f" (for a file, write picture={shown(os.fspath(shape))})"
            raise ArgumentError(
                f"there is no shape {shown(shape)}{guess}; there are {', '.join(SHAPES)}"
            )
        if shape == "picture" and picture is None:
            raise ArgumentError('a Look needs a shape or a picture: Look("key"), Look(picture=...)')
        if shape != "picture" and picture is not None:
            raise ArgumentError(f"a Look has a shape or a picture, not both; leave out {shape!r}")
        if not isinstance(label, str) or len(label) > _LONGEST_LABEL:
            raise ArgumentError(
                f"label must be a str of at most {_LONGEST_LABEL} characters, not {shown(label)}"
            )
        if isinstance(picture, str | os.PathLike):
            picture = _found(Path(os.fsdecode(picture)), sys._getframe(1).f_globals.get("__file__"))
        self.__attrs_init__(
            shape,
            _color(SHAPES[shape] if color is None else color),
            _number("size", size, 0.05, 3),
            _number("glow", glow, 0, 1),
            None if picture is None else _pixels(picture),
            label,
        )


@functools.lru_cache(maxsize=1024)
def marker(kind: str) -> Look:
    """For a kind that has no Look: its name, over a colour that the name picks."""
    hue = zlib.crc32(kind.encode()) % 360 / 360
    color = [round(255 * part) for part in colorsys.hsv_to_rgb(hue, 0.6, 1)]
    return Look("marker", color=color, glow=0.25, label=kind)


def checked_looks(looks: Mapping[str, Look] | None) -> dict[str, Look]:
    """A copy of a mapping from kinds to Looks. Anything else is refused."""
    if not isinstance(looks, Mapping | None):
        raise ArgumentError(f"looks must be a dict of kinds and their Looks, not {shown(looks)}")
    for kind, look in (looks or {}).items():
        if not isinstance(kind, str):
            raise ArgumentError(f"a key of looks must be a Thing's kind, not {shown(kind)}")
        if not isinstance(look, Look):
            raise ArgumentError(f"looks[{shown(kind)}] must be a Look, not {shown(look)}")
    return dict(looks or {})


def _number(name: str, value: object, least: float, most: float) -> float:
    if isinstance(value, numbers.Real) and least <= float(value) <= most:
        return float(value)
    raise ArgumentError(f"{name} must be a number from {least} to {most}, not {shown(value)}")


def _color(color: Any) -> tuple[int, int, int]:
    from PIL import ImageColor

    try:
        parts: Any = ImageColor.getrgb(color) if isinstance(color, str) else color
        red, green, blue = parts
        if all(
            isinstance(it, numbers.Integral) and 0 <= int(it) < 256 for it in (red, green, blue)
        ):
            return int(red), int(green), int(blue)
    except (TypeError, ValueError):
        pass
    raise ArgumentError(
        'color must be "#rrggbb", a name such as "gold", or three whole numbers from 0 to 255, '
        f"not {shown(color)}"
    )


def _found(picture: Path, code: str | None) -> Path:
    folders = [Path(), Path(code).parent] if code else [Path()]
    places = dict.fromkeys((folder / picture).absolute() for folder in folders)
    for place in filter(os.path.exists, places):
        return place
    where = " or ".join(printable(place.parent) for place in places)
    raise ArgumentError(f"cannot use the picture {printable(picture)}: No such file in {where}")


def _pixels(picture: object) -> bytes:
    """The picture, standing in the middle of a clear square. Pixel art stays sharp."""
    from PIL import Image, ImageOps

    if isinstance(picture, Image.Image):
        image = picture.convert("RGBA")
    elif isinstance(picture, str | os.PathLike):
        try:
            with Image.open(picture) as file:
                image = (ImageOps.exif_transpose(file) or file).convert("RGBA")
        except (OSError, ValueError, SyntaxError, Image.DecompressionBombError) as error:
            why = getattr(error, "strerror", None) or "it is not a picture that Pillow can read"
            name = printable(os.fsdecode(picture))
            raise ArgumentError(f"cannot use the picture {name}: {why}") from None
    else:
        raise ArgumentError(f"picture must be a path or a Pillow image, not {shown(picture)}")
    if not image.getbbox():
        raise ArgumentError("the picture is wholly transparent, so nothing would be seen")
    scale = PICTURE_PIXELS / max(image.size)
    width, height = (max(1, round(side * scale)) for side in image.size)
    resampling = Image.Resampling.NEAREST if scale >= 2 else Image.Resampling.LANCZOS
    square = Image.new("RGBA", (PICTURE_PIXELS,) * 2)
    corner = (PICTURE_PIXELS - width) // 2, PICTURE_PIXELS - height
    square.paste(image.resize((width, height), resampling), corner)
    return square.tobytes()
