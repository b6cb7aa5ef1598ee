"""`Look`: how the window draws one kind of Thing."""

import colorsys
import difflib
import functools
import os
import zlib
from collections.abc import Mapping
from typing import Literal

import attrs

from jaeger_play.skin.picture import (
    ColorLike,
    Ink,
    Picture,
    PictureLike,
    ink_of,
    number_of,
    picture_of,
)
from libjaeger import ArgumentError
from libjaeger.checks import shown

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
    "wall": "#ffffff",
    "picture": "#ffffff",
}
# Hedi leans on one of these for a moment before he walks into its cell.
BULKY = frozenset(["crate", "barrel"])
_LONGEST_LABEL = 200


@attrs.frozen(init=False)
class Look:
    """How the window draws one kind of Thing.

    `shape` is one of key, gate, crate, barrel, chest, orb, gem, coin, heart, potion, pad, spikes,
    stairs, portal, lever, torch, flame, flag, creature and marker. `"wall"` is the scenery's own
    wall, for a secret door. Leave the shape out for a `picture`, which stands on the floor and
    faces the hero: a Pillow image, or a PNG, JPEG or GIF file that is looked for in the current
    folder and then beside the code that makes the Look. A GIF or PNG may be animated.

    `color` is "#rrggbb", a CSS name or three numbers from 0 to 255. `size` runs from 0.05 to 3,
    and `glow` from 0 to 1. A `label` floats above the Thing.

    With `on="floor"` it lies flat underfoot. With `on="wall"` it is flat on a side of its cell:
    the one named by a `Direction` in the Thing's data, or else the first wall. On an open side it
    is a door.
    """

    shape: str
    color: Ink
    size: float
    glow: float
    picture: Picture | None = attrs.field(repr=False)
    label: str
    on: Literal["floor", "wall"] | None

    def __init__(
        self,
        shape: str = "picture",
        *,
        color: ColorLike | None = None,
        size: float = 1.0,
        glow: float = 0.0,
        picture: PictureLike | None = None,
        label: str = "",
        on: Literal["floor", "wall"] | None = None,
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
        if on not in (None, "floor", "wall"):
            raise ArgumentError(f'on must be "floor", "wall" or None, not {shown(on)}')
        self.__attrs_init__(
            shape,
            ink_of("color", SHAPES[shape] if color is None else color),
            number_of("size", size, 0.05, 3),
            number_of("glow", glow, 0, 1),
            None if picture is None else picture_of("picture", picture),
            label,
            on,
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
