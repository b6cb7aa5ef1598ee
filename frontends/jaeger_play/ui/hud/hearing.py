"""A mark for each sound that matters, on a ring round the view: ahead is up, and behind is down."""

import math
from collections.abc import Mapping
from functools import partial

from jaeger_play.gameplay.pose import Pose, turn_between
from jaeger_play.sound.soundscape import Noise
from jaeger_play.ui.hud import icons
from jaeger_play.ui.hud.overlay import Overlay
from jaeger_play.ui.hud.style import ALARM, MIDDLE, Ink

_PALE_RED = 255, 190, 175
_ACROSS, _DOWN, _CENTRE = 410, 188, 348  # Clear of the hints above, and the messages below.
_ONE_SIDE, _APART = 0.35, 104  # Radians, and units of the page.


def _places(angles: list[float]) -> list[tuple[float, float]]:
    """Sounds from one side stand abreast, evenly about their place on the ring."""
    groups = list[list[int]]()
    for index, angle in enumerate(angles):
        near = (it for it in groups if abs(turn_between(angles[it[0]], angle)) < _ONE_SIDE)
        if (group := next(near, None)) is None:
            groups.append(group := [])
        group.append(index)
    places = {}
    for group in groups:
        right, up = math.sin(angles[group[0]]), math.cos(angles[group[0]])
        for rank, index in enumerate(group):
            along = (rank - (len(group) - 1) / 2) * _APART
            x, y = (along, 0.0) if abs(right) < 0.9 else (0.0, along)
            places[index] = MIDDLE + _ACROSS * right + x, _CENTRE - _DOWN * up + y
    return [places[index] for index in range(len(angles))]


def draw_noises(overlay: Overlay, noises: list[Noise], pose: Pose, inks: Mapping[str, Ink]) -> None:
    angles = [turn_between(pose.yaw, noise.bearing) for noise in noises]
    for noise, angle, (x, y) in zip(noises, angles, _places(angles), strict=True):
        ink = inks.get(noise.words, ALARM)
        alpha, size = min(1.0, noise.fresh * 3) * (0.75 + 0.25 * noise.near), 50 + 28 * noise.near
        waves = 3 if noise.near > 0.6 else 2
        overlay.box((x - 75, y - 52, 150, 124), (0, 0, 0), 0.75 * alpha, radius=60, softness=34)
        overlay.picture(
            ("waves", ink, waves),
            partial(icons.waves, ink, waves),
            (x - 48, y - 56, 96, 96),
            alpha,
            turned=angle,
            zoom=size / 96,
        )
        legible = _PALE_RED if ink == ALARM else ink  # Thin red letters are lost on red brick.
        overlay.text(noise.words, (x, y + 12 + size / 3), 20, legible, alpha=alpha)
