"""One whole frame: the 3D view at the chosen quality, and a canvas to draw over it."""

import attrs
from pyglet import gl
from pyglet.window import BaseWindow

from jaeger_play.graphics import explained
from jaeger_play.hud.canvas import Canvas
from jaeger_play.render.quality import Governor, Quality
from jaeger_play.render.renderer import Renderer
from jaeger_play.stage import Stage
from jaeger_play.storage.settings import Settings


class View:
    def __init__(self, window: BaseWindow, size: tuple[int, int]) -> None:
        self.renderer_name = str(gl.gl_info.get_renderer())
        self.governor = Governor(self.renderer_name, size)
        self._renderer = Renderer()
        with explained():
            self.canvas = Canvas(window)

    def draw(
        self,
        stage: Stage,
        settings: Settings,
        framebuffer: int,
        size: tuple[int, int],
        *,
        dimming: float = 1.0,
        sharp: bool = False,
    ) -> Canvas:
        """A `sharp` frame is drawn at full size, if the quality is left to us."""
        lens = attrs.evolve(settings.lens, brightness=settings.lens.brightness * dimming)
        detail = self.governor.detail(settings.quality)
        if sharp and settings.quality is Quality.AUTO:
            detail = detail._replace(scale=1.0)
        self._renderer.draw(stage, lens, detail, framebuffer, size)
        self.canvas.begin(size)
        return self.canvas
