"""Keeping in view what shares Hedi's cell, which would lie below his gaze or fill it."""

import math

import numpy as np

from jaeger_play.animation.lighting import ramp
from jaeger_play.gameplay.pose import cell_at
from jaeger_play.render.scene import Scene

_AHEAD, _TOKEN_HEIGHT = 0.19, 0.045  # Nearer than any wall.


def in_view(scene: Scene, x: float, z: float, top: float) -> tuple[float, float, float, float]:
    """Where the foot of a thing that reaches so high is shown, and at what scale."""
    pose, camera = scene.effects.pose, scene.camera
    if scene.in_steps:
        # It makes way for him, to the front of the cell.
        share = ramp(pose.distance(x, z), 0.9, 0.2)
        x, z = x + 0.3 * share * math.sin(pose.yaw), z - 0.3 * share * math.cos(pose.yaw)
        return x, 0, z, 1 + (min(0.6, 0.36 / top) - 1) * share
    if cell_at(x, z) != scene.game.hedi.cell or scene.game.over:
        return x, 0, z, 1
    right, up, _, depth = camera.matrix @ (*camera.local(x, top, z), 1)
    if not (share := ramp(max(abs(right), -up, 0.2) / max(depth, 1e-3), 1.1, 1.6)):
        return x, 0, z, 1
    # Once it is out of sight, a small one rises at the lower edge.
    share *= ramp(max(abs(pose.x % 1 - 0.5), abs(pose.z % 1 - 0.5)), 0.5, 0.42)
    drop = _AHEAD * (1.45 - 0.53 * share) / np.linalg.norm(camera.matrix[1, :3])
    east, up, south = (np.array([0, -drop, _AHEAD]) @ camera.axes).tolist()
    return pose.x + east, camera.eye[1] + up, pose.z + south, _TOKEN_HEIGHT / max(top, 0.2)
