"""`Skin` and `Scenery`: all that a game's own look and sound are made of."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from typing import TYPE_CHECKING, Literal, TypeAlias, get_args

import attrs

from jaeger_play.skin.clip import Clip, clip_of
from jaeger_play.skin.files import FileName
from jaeger_play.skin.font import Font, font_of
from jaeger_play.skin.look import Look, checked_looks
from jaeger_play.skin.picture import (
    ColorLike,
    Ink,
    Picture,
    PictureLike,
    number_of,
    picture_of,
    surface_of,
)
from libjaeger import ArgumentError, Event, Game
from libjaeger.checks import instance_of, shown, takes

if TYPE_CHECKING:
    from jaeger_play.skin.canvas import Canvas

View: TypeAlias = Literal["free", "step", "top"]


@attrs.frozen(init=False, eq=False)
class Scenery:
    """The walls, floor, light and music of a place, instead of the built-in cellar.

    `wall`, `floor`, `ceiling` and `sky` are each a picture or a colour. A picture covers one cell,
    and the sky's goes round the horizon, more than once if it is narrow. With no ceiling, the place
    is open to the sky.
    `light` runs from 0, pitch dark, to 1, daylight. `flashlight` says whether the hero has one.
    `music` is a WAV, Ogg Vorbis or MP3 file, which is played over and over.

    Files are found as a Look's picture is, and a fault in one raises `ArgumentError` here.
    """

    wall: Picture | Ink
    floor: Picture | Ink
    ceiling: Picture | Ink | None
    sky: Picture | Ink | None
    light: float
    flashlight: bool
    music: Clip | None

    def __init__(
        self,
        *,
        wall: PictureLike | ColorLike,
        floor: PictureLike | ColorLike,
        ceiling: PictureLike | ColorLike | None = None,
        sky: PictureLike | ColorLike | None = None,
        light: float = 0.0,
        flashlight: bool = True,
        music: FileName | None = None,
    ) -> None:
        self.__attrs_init__(
            surface_of("wall", wall),
            surface_of("floor", floor),
            None if ceiling is None else surface_of("ceiling", ceiling),
            None if sky is None else surface_of("sky", sky),
            number_of("light", light, 0, 1),
            instance_of("flashlight", flashlight, bool),
            None if music is None else clip_of("music", music),
        )


@attrs.frozen(init=False, eq=False)
class Skin:
    """What a game looks and sounds like in the window.

    `looks` has a `Look` for each kind of Thing, and `"hedi"` for the hero as seen from above.
    `sounds` has a WAV, Ogg Vorbis or MP3 file for a `Happened`'s name, or for a class of event.
    `scenery` is a `Scenery`, or a function of the game that picks one made beforehand. It is
    asked at each new level, and after a resume, restart or undo.

    `view` is `"free"` for free walking, `"step"` for steps from cell to cell and turns by 90°, or
    `"top"` for a view from above. `map` shows the cells seen so far in a corner. With `undo`, a
    key takes back one key press. `blows` names the `Happened`s that are shown as a hit: on the
    Things in the cell that is the event's data, or else on the hero.

    `draw(canvas, game)` is called over each frame with a `Canvas`, in place of the default HUD.
    `cover` is the picture on the title page, and `icon` the window's. `font` is a TrueType or
    OpenType file for the HUD and every menu.

    Files are found as a Look's picture is, and a fault in one raises `ArgumentError` here.
    """

    looks: Mapping[str, Look]
    sounds: Mapping[str | type[Event], Clip]
    scenery: Scenery | Callable[[Game], Scenery] | None
    view: View
    map: bool
    undo: bool
    blows: frozenset[str]
    draw: Callable[[Canvas, Game], object] | None
    cover: Picture | None
    icon: Picture | None
    font: Font | None

    def __init__(
        self,
        *,
        looks: Mapping[str, Look] | None = None,
        sounds: Mapping[str, FileName] | Mapping[str | type[Event], FileName] | None = None,
        scenery: Scenery | Callable[[Game], Scenery] | None = None,
        view: View = "free",
        map: bool = False,
        undo: bool = False,
        blows: Iterable[str] = (),
        draw: Callable[[Canvas, Game], object] | None = None,
        cover: PictureLike | None = None,
        icon: PictureLike | None = None,
        font: FileName | None = None,
    ) -> None:
        if view not in get_args(View):
            raise ArgumentError(f'view must be "free", "step" or "top", not {shown(view)}')
        if not (isinstance(scenery, Scenery | None) or _is_function(scenery, 1)):
            raise ArgumentError(
                f"scenery must be a Scenery or a function of the game, not {shown(scenery)}"
            )
        if not (draw is None or _is_function(draw, 2)):
            raise ArgumentError(
                f"draw must be a function of a canvas and the game, not {shown(draw)}"
            )
        self.__attrs_init__(
            checked_looks(looks),
            _clips(sounds),
            scenery,
            view,
            instance_of("map", map, bool),
            instance_of("undo", undo, bool),
            _names(blows),
            draw,
            None if cover is None else picture_of("cover", cover),
            None if icon is None else picture_of("icon", icon),
            None if font is None else font_of(font),
        )


def _is_function(value: object, arguments: int) -> bool:
    return callable(value) and takes(value, arguments)


def _clips(sounds: object) -> dict[str | type[Event], Clip]:
    if not isinstance(sounds, Mapping | None):
        raise ArgumentError(f"sounds must be a dict of events and their files, not {shown(sounds)}")
    for key in sounds or ():
        if not (isinstance(key, str) or (isinstance(key, type) and issubclass(key, Event))):
            raise ArgumentError(
                f"a key of sounds must be a Happened's name or a class of event, not {shown(key)}"
            )
    return {key: clip_of(f"sounds[{shown(key)}]", it) for key, it in (sounds or {}).items()}


def _names(blows: Iterable[str]) -> frozenset[str]:
    names = [blows] if isinstance(blows, str) or not isinstance(blows, Iterable) else blows
    return frozenset(instance_of("each of blows", name, str) for name in names)


PLAIN = Skin()
# The cellar is vaulted, so it cannot be seen from above.
_FROM_ABOVE = Scenery(wall="#7d869c", floor="#2c3040", light=1.0, flashlight=False)


def with_looks(skin: Skin, looks: Mapping[str, Look] | None) -> Skin:
    return attrs.evolve(skin, looks={**skin.looks, **checked_looks(looks)})


def scenery_for(skin: Skin, game: Game) -> Scenery | None:
    """None stands for the built-in cellar."""
    if callable(skin.scenery):
        return instance_of("what the skin's scenery returns", skin.scenery(game), Scenery)
    return skin.scenery or (_FROM_ABOVE if skin.view == "top" else None)
