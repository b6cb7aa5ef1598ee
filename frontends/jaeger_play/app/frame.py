"""One whole frame: the view at the chosen quality, and an overlay to draw over it.

The game is moved on between `begin` and `show`, so that the engine and the driver work at once.
"""

import functools

import attrs
from pyglet import gl
from pyglet.window import BaseWindow

from jaeger_play.gameplay.live_game import LiveGame
from jaeger_play.render.context import needing_a_font
from jaeger_play.render.quality import Governor, Quality
from jaeger_play.render.renderer import Renderer
from jaeger_play.render.stage import Stage
from jaeger_play.render.target import Target
from jaeger_play.render.top.renderer import TopRenderer
from jaeger_play.storage.settings import Settings
from jaeger_play.ui.hud.gl_overlay import GlOverlay
from libjaeger import Color, Direction, Game, Ghoulie, Gold, Hedi, Labyrinth, Mushroom, MushroomKind


def _warm_up_scene() -> Stage:
    """A view of the door, a Ghoulie, gold, and cells with each count of small lights."""
    corridor = Labyrinth([[2, *[10] * 6, 8]], (0, 0), Direction.WEST)
    mushrooms = [Mushroom((0, col), MushroomKind.GOOD) for col in (1, 2)]
    entities = (
        Hedi((0, 7), Direction.WEST),
        Ghoulie((0, 6), list(Color)),
        Gold((0, 5), 1),
        *mushrooms,
    )
    return Stage(LiveGame(Game(corridor, seed=0, entities=entities), None))


class Compositor:
    def __init__(self, window: BaseWindow, size: tuple[int, int]) -> None:
        self.renderer_name = str(gl.gl_info.get_renderer())
        self.governor = Governor(self.renderer_name, size)
        self._first_person = Renderer()
        with needing_a_font():
            self.overlay = GlOverlay(window)
        # Drivers compile a shader when it is first drawn with: better now than in an encounter.
        scrap = Target((64, 36))
        self.begin(_warm_up_scene(), Settings(), scrap.size)
        self.show(scrap.id, scrap.size)
        scrap.finish()
        scrap.delete()

    @functools.cached_property
    def _top(self) -> TopRenderer:
        return TopRenderer()

    def begin(
        self,
        stage: Stage,
        settings: Settings,
        size: tuple[int, int],
        *,
        dimming: float = 1.0,
        sharp: bool = False,
    ) -> None:
        """A `sharp` frame is drawn at full size, if the quality is left to us."""
        lens = attrs.evolve(settings.lens, brightness=settings.lens.brightness * dimming)
        detail = self.governor.detail(settings.quality)
        if sharp and settings.quality is Quality.AUTO:
            detail = detail._replace(scale=1.0)
        from_above = stage.effects.live.skin.view == "top"
        self._renderer = self._top if from_above else self._first_person
        self._renderer.begin(stage, lens, detail, size)

    def show(self, framebuffer: int, size: tuple[int, int]) -> GlOverlay:
        self._renderer.show(framebuffer, size)
        self.overlay.begin(size)
        return self.overlay
