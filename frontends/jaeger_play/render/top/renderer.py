"""Draws a collage, always at the window's full size: it is cheap, and pixel art must stay sharp."""

import itertools
from pathlib import Path

from pyglet import gl

from jaeger_play.render.camera import Lens
from jaeger_play.render.gpu import Program, corners
from jaeger_play.render.quality import Detail
from jaeger_play.render.stage import Stage
from jaeger_play.render.stock import Stock
from jaeger_play.render.target import Target, draw_on, fitted
from jaeger_play.render.top.collage import Cutout
from jaeger_play.render.top.ground import backdrop
from jaeger_play.render.top.view import TopView


class TopRenderer:
    def __init__(self) -> None:
        self._program = Program(Path(__file__).with_name("sprite.glsl"))
        self._stock, self._square = Stock(), corners()
        self._enlarge, self._veil = Program("enlarge"), Target((1, 1))
        self._view: TopView | None = None

    def begin(self, stage: Stage, lens: Lens, detail: Detail, size: tuple[int, int]) -> None:
        live = stage.effects.live
        assert live.scenery
        if self._view is None or not self._view.suits(live, size):
            self._view = TopView(live, size)
        self._scenery, self._brightness = live.scenery, lens.brightness
        self._collage = self._view.compose(stage.effects, live.scenery)

    def show(self, framebuffer: int, size: tuple[int, int]) -> None:
        """Fill a framebuffer with the view that was begun, and leave it current."""
        collage, exposure = self._collage, self._brightness
        draw_on(framebuffer, size)
        red, green, blue = (part / 255 * exposure for part in backdrop(self._scenery))
        gl.glClearColor(red, green, blue, 1)
        gl.glClear(gl.GL_COLOR_BUFFER_BIT)
        gl.glDisable(gl.GL_BLEND)
        self._program.use(window=size, exposure=exposure)
        self._draw(collage.tiles)
        gl.glEnable(gl.GL_BLEND)
        gl.glBlendFunc(gl.GL_ONE, gl.GL_ONE_MINUS_SRC_ALPHA)
        self._draw(collage.cutouts)
        if collage.gloom:
            veil, (left, top, width, height) = collage.gloom
            self._veil = fitted(self._veil, veil.shape[1::-1], 0, depth=False)
            self._veil.bind_texture()
            kind, texels = (gl.GL_RGBA, gl.GL_UNSIGNED_BYTE), veil[::-1].tobytes()
            gl.glTexSubImage2D(gl.GL_TEXTURE_2D, 0, 0, 0, *self._veil.size, *kind, texels)
            draw_on(framebuffer, size)
            gl.glViewport(left, size[1] - top - height, width, height)
            self._enlarge.draw(self._square)
            draw_on(framebuffer, size)

    def _draw(self, cutouts: list[Cutout]) -> None:
        for picture, alike in itertools.groupby(cutouts, lambda it: it.picture):
            self._stock.picture(picture).bind()
            self._program.draw_copies(self._square, [(*it[1:], 0, 0) for it in alike])
