"""Whole frames with no window: `--screenshot` and `--benchmark`. They read no settings."""

import io
import math
import time
from collections.abc import Callable
from pathlib import Path

from PIL import Image

from jaeger_play.gameplay.follow_camera import FollowCamera
from jaeger_play.gameplay.live_game import LiveGame
from jaeger_play.gameplay.playback import Playback
from jaeger_play.input.commands import commands_of
from jaeger_play.input.controls import Controls
from jaeger_play.render.context import open_hidden_window
from jaeger_play.storage.settings import Settings
from jaeger_play.ui.presentation import Presentation
from libjaeger import write_file

# The route is the same on any machine, since each frame moves the game on by this much.
_SECONDS_A_FRAME = 1 / 30
_WARM_UP_FRAMES = 60


class Capture:
    """Draws a presentation with its HUD, as the window would."""

    def __init__(self, size: tuple[int, int]) -> None:
        self._window = open_hidden_window()
        # Only now: importing these loads OpenGL, and so can fail.
        from jaeger_play.app.frame import Compositor
        from jaeger_play.render.target import Target

        self.frame, self.target = Compositor(self._window, size), Target(size)
        self.settings = Settings()
        self._controls = Controls(self.settings.keys)
        self._bound_for: LiveGame | None = None

    def begin(self, presentation: Presentation, *, sharp: bool = False) -> None:
        self._window.switch_to()
        self.frame.begin(presentation.stage, self.settings, self.target.size, sharp=sharp)

    def finish(self, presentation: Presentation) -> None:
        live = presentation.live
        if live.skin.draw and live is not self._bound_for:  # It may name the keys.
            self._bound_for = live
            self._controls.bind(self.settings.keys, live.game.mods, commands_of(live))
        self.frame.overlay.write_in(live.skin.font)
        presentation.draw(self.frame.show(self.target.id, self.target.size), self._controls)
        self.target.finish()

    def photograph(self, presentation: Presentation) -> Image.Image:
        self.begin(presentation, sharp=True)
        self.finish(presentation)
        return Image.fromarray(self.target.pixels())


def save_screenshot(presentation: Presentation, size: tuple[int, int], path: Path) -> None:
    file = io.BytesIO()
    presentation.effects.settle(0)
    Capture(size).photograph(presentation).save(file, "PNG")
    write_file(path, file.getvalue())


def measure_frame_rate(
    capture: Capture,
    playback: Playback,
    present: type[Presentation],
    frames: int,
    on_new_game: Callable[[], None],
) -> dict[str, object]:
    """The warm-up compiles shaders and lets the render scale settle, and is not counted."""
    times, scales = list[float](), list[float]()
    governor = capture.frame.governor
    while len(times) < _WARM_UP_FRAMES + frames:
        presentation = present(playback.begin())
        camera = presentation.glide or FollowCamera(presentation.live)
        on_new_game()
        while len(times) < _WARM_UP_FRAMES + frames and not playback.finished:
            scaled = presentation.live.skin.view != "top"
            scales.append(governor.detail(capture.settings.quality).scale if scaled else 1.0)
            start = time.perf_counter()
            capture.begin(presentation)
            begun = time.perf_counter()
            playback.run(_SECONDS_A_FRAME, presentation.is_choosing)
            camera.update(_SECONDS_A_FRAME)
            presentation.update(_SECONDS_A_FRAME)
            presentation.soundscape.take_cues()
            playing = time.perf_counter() - begun
            capture.finish(presentation)
            times.append(time.perf_counter() - start)
            governor.frame_took(times[-1], playing)
    counted = sorted(times[_WARM_UP_FRAMES:])
    return {
        "fps": round(frames / sum(counted), 1),
        "p99_frame_ms": round(1000 * counted[math.ceil(0.99 * frames) - 1], 1),
        "frames": frames,
        "window": "{}x{}".format(*capture.target.size),
        "size": presentation.live.size,
        "seed": presentation.game.seed,
        "render_scale": round(sum(scales[_WARM_UP_FRAMES:]) / frames, 2),
        "renderer": capture.frame.renderer_name,
    }
