"""Whole frames with no window: `--screenshot` and `--benchmark`. They read no settings."""

import io
import math
import time
from pathlib import Path

from PIL import Image

from jaeger_play.app.app import rest_the_collector
from jaeger_play.gameplay.follow_camera import Glider
from jaeger_play.gameplay.live_game import Hunt
from jaeger_play.gameplay.playback import Performance
from jaeger_play.input.controls import Controls
from jaeger_play.render.context import open_unseen_window
from jaeger_play.storage.settings import Settings
from jaeger_play.ui.hud.hud import draw_hud
from jaeger_play.ui.presentation import Show
from libjaeger import write_file

# The route is the same on any machine, since each frame moves the game on by this much.
_SECONDS_A_FRAME = 1 / 30
_WARM_UP_FRAMES = 60


class Studio:
    """Draws a show with its HUD, as the window would."""

    def __init__(self, size: tuple[int, int]) -> None:
        self._window = open_unseen_window()
        # Only now: importing these loads OpenGL, and so can fail.
        from jaeger_play.app.frame import View
        from jaeger_play.render.target import Target

        self.view, self.target = View(self._window, size), Target(size)
        self.settings = Settings()
        self._controls = Controls(self.settings.keys)

    def begin(self, show: Show, *, sharp: bool = False) -> None:
        self._window.switch_to()
        self.view.begin(show.stage, self.settings, self.target.size, sharp=sharp)

    def finish(self, show: Show) -> None:
        draw_hud(self.view.show(self.target.id, self.target.size), show, self._controls)
        self.target.finish()

    def photograph(self, show: Show) -> Image.Image:
        self.begin(show, sharp=True)
        self.finish(show)
        return Image.fromarray(self.target.pixels())


def screenshot(hunt: Hunt, size: tuple[int, int], path: Path) -> None:
    show, file = Show(hunt), io.BytesIO()
    show.stage.settle(0)
    Studio(size).photograph(show).save(file, "PNG")
    write_file(path, file.getvalue())


def benchmark(studio: Studio, performance: Performance, frames: int) -> dict[str, object]:
    """The warm-up compiles shaders and lets the render scale settle, and is not counted."""
    times, scales = list[float](), list[float]()
    governor = studio.view.governor
    while len(times) < _WARM_UP_FRAMES + frames:
        show = Show(performance.begin())
        glider = Glider(show.hunt, performance.next_action)
        rest_the_collector()
        while len(times) < _WARM_UP_FRAMES + frames and not performance.finished:
            scales.append(governor.detail(studio.settings.quality).scale)
            start = time.perf_counter()
            studio.begin(show)
            glider.update(_SECONDS_A_FRAME)
            show.update(_SECONDS_A_FRAME)
            studio.finish(show)
            times.append(time.perf_counter() - start)
            governor.frame_took(times[-1])
    counted = sorted(times[_WARM_UP_FRAMES:])
    return {
        "fps": round(frames / sum(counted), 1),
        "p99_frame_ms": round(1000 * counted[math.ceil(0.99 * frames) - 1], 1),
        "frames": frames,
        "window": "{}x{}".format(*studio.target.size),
        "size": show.hunt.size,
        "seed": show.game.seed,
        "render_scale": round(sum(scales[_WARM_UP_FRAMES:]) / frames, 2),
        "renderer": studio.view.renderer_name,
    }
