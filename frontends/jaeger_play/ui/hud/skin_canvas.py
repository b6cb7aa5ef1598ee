"""The `Canvas` on which a skin draws its own HUD."""

import os
from typing import get_args

from jaeger_play.input.controls import Controls
from jaeger_play.skin.canvas import Canvas
from jaeger_play.skin.picture import ColorLike, Picture, PictureLike, ink_of, number_of, picture_of
from jaeger_play.ui.hud.overlay import Align, Overlay
from jaeger_play.ui.hud.parts import draw_picture
from jaeger_play.ui.hud.words import wrapped
from libjaeger import ArgumentError
from libjaeger.checks import shown

_FAR = 10_000  # Well off the page, and nothing that would strain a texture.
_MOST_PICTURES = 256


class SkinCanvas(Canvas):
    """Set `overlay`, `controls` and `now` before each frame."""

    overlay: Overlay
    controls: Controls
    now = 0.0

    def __init__(self) -> None:
        self._pictures: dict[object, tuple[object, Picture]] = {}

    def key(self, action: str) -> str:
        commands = {command.value: command for command in self.controls.commands}
        if action not in (names := [*self.controls.mod_actions, *commands]):
            raise ArgumentError(f"no key is for {shown(action)}; there are {', '.join(names)}")
        return self.controls.label(
            action if action in self.controls.mod_actions else commands[action]
        )

    def text(
        self,
        words: object,
        x: float,
        y: float,
        size: float = 22,
        color: ColorLike = "white",
        *,
        align: Align = "left",
        width: float | None = None,
        bold: bool = False,
        alpha: float = 1.0,
    ) -> None:
        if align not in get_args(Align):
            raise ArgumentError(f'align must be "left", "center" or "right", not {shown(align)}')
        text, size = "\n".join(wrapped(str(words), 2000, 100)), number_of("size", size, 1, 720)
        wrap = _FAR if width is None else number_of("width", width, 1, _FAR)
        at = _place("x", x), _place("y", y) + self.overlay.measure(text, size, wrap)[1] / 2
        ink, alpha = ink_of("color", color), _share(alpha)
        self.overlay.text(text, at, size, ink, align=align, bold=bold, alpha=alpha, wrap=wrap)

    def box(
        self,
        x: float,
        y: float,
        width: float,
        height: float,
        color: ColorLike,
        *,
        radius: float = 0,
        alpha: float = 1.0,
    ) -> None:
        box = _place("x", x), _place("y", y), _place("width", width), _place("height", height)
        if min(box[2:]) > 0:  # A bar that has run out draws nothing.
            radius = number_of("radius", radius, 0, _FAR)
            self.overlay.box(box, ink_of("color", color), _share(alpha), radius)

    def picture(
        self,
        picture: PictureLike,
        x: float,
        y: float,
        width: float | None = None,
        height: float | None = None,
        *,
        alpha: float = 1.0,
    ) -> None:
        key = picture if isinstance(picture, str | os.PathLike) else id(picture)
        if key not in self._pictures:
            if len(self._pictures) >= _MOST_PICTURES:
                del self._pictures[next(iter(self._pictures))]
            self._pictures[key] = picture, picture_of("picture", picture)  # Held, to keep its id.
        it = self._pictures[key][1]
        across, down = it.size
        if width is None:
            width = across if height is None else _place("height", height) * across / down
        if height is None:
            height = _place("width", width) * down / across
        box = _place("x", x), _place("y", y), _place("width", width), _place("height", height)
        if min(box[2:]) > 0:
            draw_picture(self.overlay, it, box, self.now, _share(alpha))


def _place(name: str, value: object) -> float:
    return number_of(name, value, -_FAR, _FAR)


def _share(alpha: object) -> float:
    return min(1.0, max(0.0, _place("alpha", alpha)))
