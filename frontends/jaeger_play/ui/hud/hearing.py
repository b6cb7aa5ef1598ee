"""A mark for each sound that matters, on a ring round the view: ahead is up, and behind is down."""

from __future__ import annotations

import math
from functools import partial
from typing import TYPE_CHECKING

from jaeger_play.gameplay.pose import Pose, turn_between
from jaeger_play.sound.soundscape import Noise
from jaeger_play.ui.hud import icons
from jaeger_play.ui.hud.style import ALARM, GHOSTLY, GOLDEN, GOOD, MIDDLE, PARCHMENT

if TYPE_CHECKING:
    from jaeger_play.ui.hud.canvas import Canvas

_INKS = {"meow": GHOSTLY, "snoring": PARCHMENT, "key": GOLDEN, "gold": GOLDEN, "lift": GOOD}
_ACROSS, _DOWN, _CENTRE = 410, 205, 362


def draw_noises(canvas: Canvas, noises: list[Noise], pose: Pose) -> None:
    placed = list[tuple[float, float]]()
    for noise in noises:
        angle, ink = turn_between(pose.yaw, noise.bearing), _INKS.get(noise.words, ALARM)
        right, up = math.sin(angle), math.cos(angle)
        x, y = MIDDLE + _ACROSS * right, _CENTRE - _DOWN * up
        while any(abs(x - x2) < 130 and abs(y - y2) < 90 for x2, y2 in placed):
            x += 44 if right < 0 else -44  # Two from one side stand abreast.
        placed.append((x, y))
        alpha, size = min(1.0, noise.fresh * 3) * (0.75 + 0.25 * noise.near), 50 + 28 * noise.near
        waves = 2 + (noise.near > 0.6)
        canvas.box((x - 75, y - 52, 150, 124), (0, 0, 0), 0.5 * alpha, radius=60, softness=40)
        canvas.picture(
            ("waves", ink, waves),
            partial(icons.waves, ink, waves),
            (x - 48, y - 56, 96, 96),
            alpha,
            turned=angle,
            zoom=size / 96,
        )
        canvas.text(noise.words, (x, y + 12 + size / 3), 20, ink, alpha=alpha)
