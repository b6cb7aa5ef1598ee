"""The overlay in OpenGL, drawn at the window's full resolution."""

import io
import math
from collections.abc import Callable, Hashable

import numpy as np
import pyglet
from PIL import Image
from pyglet import gl
from pyglet.math import Mat4
from pyglet.window import BaseWindow

from jaeger_play.render.gpu import Program, Texture, corners
from jaeger_play.skin.font import Font
from jaeger_play.ui.hud.overlay import Align, Overlay
from jaeger_play.ui.hud.style import NIGHT, PAGE, PARCHMENT, Box, Ink

_SERIF = ("Georgia", "Palatino Linotype", "Noto Serif", "DejaVu Serif", "Liberation Serif")
_CACHED_LABELS, _CACHED_PICTURES = 300, 200


class GlOverlay(Overlay):
    def __init__(self, window: BaseWindow) -> None:
        self._window = window
        self._box, self._picture = Program("panel", PICTURE=0), Program("panel", PICTURE=1)
        self._square = corners()
        self._font = next((name for name in _SERIF if pyglet.font.have_font(name)), "serif")
        self._families: dict[Font | None, str] = {None: self._font}
        self._labels: dict[Hashable, pyglet.text.Label] = {}
        self._textures: dict[Hashable, Texture] = {}
        self._size = 0, 0
        self.begin(PAGE)
        self._label("Jäger", 20, False, "left", None)  # With no fonts, fail now and not in play.

    def begin(self, size: tuple[int, int]) -> None:
        self._size = size
        self._scale = min(size[0] / PAGE[0], size[1] / PAGE[1])
        self.left = (PAGE[0] - size[0] / self._scale) / 2
        self.top = (PAGE[1] - size[1] / self._scale) / 2
        self.right, self.bottom = PAGE[0] - self.left, PAGE[1] - self.top
        projection = Mat4.orthogonal_projection(0, size[0], 0, size[1], -255, 255)
        if self._window.projection != projection:
            self._window.projection = projection

    def write_in(self, font: Font | None) -> None:
        """None is the usual one."""
        if font and font not in self._families:
            pyglet.font.add_file(io.BytesIO(font.content))
            self._families[font] = font.family
        self._font = self._families[font]

    def page_point(self, across: float, down: float) -> tuple[float, float]:
        """Where on the page a place in the window is, given as shares of its width and height."""
        return self.left + across * (self.right - self.left), self.top + down * (
            self.bottom - self.top
        )

    def _pixels(self, x: float, y: float) -> tuple[int, int]:
        return round((x - self.left) * self._scale), round((y - self.top) * self._scale)

    def _draw_square(self, program: Program, box: Box) -> None:
        x, y, width, height = box
        (left, top), (right, bottom) = self._pixels(x, y), self._pixels(x + width, y + height)
        gl.glEnable(gl.GL_BLEND)
        gl.glBlendFunc(gl.GL_SRC_ALPHA, gl.GL_ONE_MINUS_SRC_ALPHA)
        program.use(window=self._size, box=(left, top, right - left, bottom - top))
        self._square.draw()

    def box(
        self,
        box: Box,
        ink: Ink = NIGHT,
        alpha: float = 1.0,
        radius: float = 10,
        softness: float = 0,
    ) -> None:
        self._box.use(
            paint=(*(part / 255 for part in ink), alpha),
            radius=min(radius, box[2] / 2, box[3] / 2) * self._scale,
            softness=max(1.0, softness * self._scale),
        )
        self._draw_square(self._box, box)

    def picture(
        self,
        key: Hashable,
        paint: Callable[[int], Image.Image],
        box: Box,
        alpha: float = 1.0,
        *,
        turned: float = 0.0,
        zoom: float = 1.0,
    ) -> None:
        width, degrees = max(1, round(box[2] * self._scale)), round(math.degrees(turned) / 10) * 10
        key = key, degrees
        texture = self._textures.pop((key, width), None) or Texture(
            np.asarray(paint(width).rotate(-degrees, Image.Resampling.BICUBIC))[None]
        )
        grown = box[2] * (zoom - 1), box[3] * (zoom - 1)
        box = box[0] - grown[0] / 2, box[1] - grown[1] / 2, box[2] * zoom, box[3] * zoom
        self._textures[key, width] = texture  # Last, as the most lately used.
        if len(self._textures) > _CACHED_PICTURES:
            self._textures.pop(next(iter(self._textures))).delete()
        texture.bind()
        self._picture.use(paint=(1, 1, 1, alpha))
        self._draw_square(self._picture, box)

    def _label(
        self,
        text: str,
        size: float,
        bold: bool,
        align: Align,
        wrap: float | None,
    ) -> pyglet.text.Label:
        pixels, width = max(6, round(size * self._scale)), wrap and round(wrap * self._scale)
        key = text, pixels, bold, align, width, self._font
        label = self._labels.pop(key, None) or pyglet.text.Label(
            text,
            font_name=self._font,
            font_size=pixels,
            dpi=72,
            # With no bold face of its own, a skin's font would give way to another.
            weight="bold" if bold and self._font == self._families[None] else "normal",
            anchor_x=align,
            anchor_y="center",
            align=align,
            width=int(width) if width else None,
            multiline=bool(width),
        )
        self._labels[key] = label
        if len(self._labels) > _CACHED_LABELS:
            self._labels.pop(next(iter(self._labels))).delete()
        return label

    def measure(self, text: str, size: float, wrap: float | None = None) -> tuple[float, float]:
        label = self._label(text, size, False, "center", wrap)
        return label.content_width / self._scale, label.content_height / self._scale

    def text(
        self,
        text: str,
        at: tuple[float, float],
        size: float = 22,
        ink: Ink = PARCHMENT,
        *,
        align: Align = "center",
        bold: bool = False,
        alpha: float = 1.0,
        wrap: float | None = None,
    ) -> None:
        label, (x, y) = self._label(text, size, bold, align, wrap), self._pixels(*at)
        position, color = (x, self._size[1] - y, 0), (*ink, round(255 * alpha))
        if label.position != position:
            label.position = position
        if label.color != color:
            label.color = color
        label.draw()
