"""Hedi's hands at the foot of the view: one holds the flashlight, and the other throws."""

import math

import numpy as np

from jaeger_play.animation.effects import Effects
from jaeger_play.animation.lighting import Point, ramp
from jaeger_play.gameplay.pose import cell_at, turn_between
from jaeger_play.render.camera import Floats, pitched, placement
from jaeger_play.render.meshes import hand
from jaeger_play.render.model import model
from jaeger_play.render.scene import Prop, Scene
from libjaeger import BeanDropped, BeanThrown, Event

# So small and so near that they reach into no wall.
_CENTIMETRE = 0.002
_CLICK_SECONDS, _THROW_SECONDS = 0.22, 0.42


class Hands:
    def __init__(self, effects: Effects) -> None:
        self._effects, self._lit = effects, effects.flashlight
        self._clicked_at = self._threw_at = -math.inf
        effects.live.listeners.append(self._on_event)

    def _on_event(self, event: Event) -> None:
        if isinstance(event, BeanThrown | BeanDropped):
            self._threw_at = self._effects.now

    def add_to(self, scene: Scene) -> None:
        effects, pose, now = self._effects, scene.pose, scene.now
        if self._lit != effects.flashlight:
            self._lit, self._clicked_at = effects.flashlight, now
        if not effects.hand_shown or scene.place or scene.in_steps:
            return
        props, light = scene.props[cell_at(pose.x, pose.z)], effects.lighting
        press = math.sin(math.pi * ramp(now - self._clicked_at, 0, _CLICK_SECONDS))
        sway = math.sin(effects.walked * math.pi)
        # It points where the beam does, which lags behind the eye.
        held = _before_the_eye(
            scene,
            (25 + 0.7 * sway, -19.5 - 0.5 * sway * sway - 0.5 * press, -45),
            turn_between(pose.yaw, effects.beam.yaw) - 0.1,
            effects.beam.pitch - pose.pitch + 0.14 - 0.04 * press,
        )
        glow = 4 * min(light.strength, 1) if self._lit else 0.0
        props.append(Prop(model(hand.fist), held, light.color, glow))
        props.append(Prop(model(hand.thumb), held @ pitched(-0.13 * press, (0, 0, -0.5 * press))))
        if (share := (now - self._threw_at) / _THROW_SECONDS) < 1:
            out, down = ramp(share, -0.3, 0.3), ramp(share, 0.4, 1)
            at = -20 + 5 * out, -25 + 11 * out - 24 * down, -30 - 20 * out
            thrown = _before_the_eye(scene, at, 0.25, 1.1 - 0.8 * out - 0.4 * down)
            props.append(Prop(model(hand.open_hand), thrown))


def _before_the_eye(scene: Scene, at: Point, yaw: float, pitch: float) -> Floats:
    """`at` is in centimetres to the right, up and back."""
    frame = np.eye(4, dtype=np.float32)
    frame[:3, :3], frame[:3, 3] = scene.camera.axes.T * (1, 1, -1) * _CENTIMETRE, scene.camera.eye
    return frame @ placement(at, yaw) @ pitched(pitch)
