"""The scene at the top of the shaft: the meadow, the cats as they go, and the Baron last."""

import math
from pathlib import Path

import numpy as np

from jaeger_play.animation.ghosts import Face, Ghost
from jaeger_play.animation.lighting import ramp
from jaeger_play.gameplay.pose import centre
from jaeger_play.games.descent.baron import assembly
from jaeger_play.games.descent.coats import coat_uniform
from jaeger_play.games.descent.effects import DescentEffects
from jaeger_play.render.camera import Floats, placement
from jaeger_play.render.meshes.parts import ball
from jaeger_play.render.meshes.solids import joined
from jaeger_play.render.model import model
from jaeger_play.render.scene import WHITE, Form, Prop, Scene, Spark, Spectre, dimmed
from jaeger_play.render.textures import uniform
from libjaeger import Rng
from libjaeger.descent import CAT_COUNT

SHADER = Path(__file__).with_name("meadow.glsl")
_BLADES = 9000
_PETALS = (1.0, 0.98, 0.9), (0.95, 0.22, 0.14), (1.0, 0.84, 0.2), (0.5, 0.6, 1.0)
_FIRST_CAT_AT, _SECONDS_A_CAT, _CATS_SECONDS = 2.8, 0.55, 7.0
_SUNLIGHT = (1.0, 0.85, 0.5)


def meadow() -> Floats:
    """A dome for the shader to paint, and grass and flowers north of its middle."""
    turn, far, tall, lean, shade = uniform(Rng(3), 5, _BLADES)
    turn, far = (turn - 0.5) * 2.3, 0.65 + 5 * far**1.8
    x, z = far * np.sin(turn), -far * np.cos(turn)
    # The shader's path, as seen from the lift's threshold.
    along = z + 0.3
    path = 0.32 * np.sin(along * 0.8) * np.clip(-along / 3, 0, 1) + 0.2 * np.minimum(along + 2, 0)
    tall, wide = 0.04 + 0.1 * tall**2, 0.003 + 0.002 * far
    blades = np.zeros((_BLADES, 3, 11), np.float32)
    blades[..., 0] = np.stack([x - wide, x + wide, x + (lean - 0.5) * tall], -1)
    blades[..., 2], blades[:, 2, 1] = z[:, None], tall
    blades[..., 6:9] = ((0.26, 0.46, 0.1) + shade[:, None] ** 2 * (0.5, 0.36, 0.16))[:, None]
    blades[..., 9:] = (0, 0.05), (0, 0.05), (1, 1)
    blades = blades[np.abs(x - path) > 0.2]
    flowers = [
        ball(tip[:3], (0.011, 0.007, 0.011), _PETALS[index % 4], 1, 0.9, sides=5)
        for index, tip in enumerate(blades[::30, 2])
    ]
    return joined(blades.reshape(-1, 11), *flowers, ball((0, 0, 0), (12,) * 3, WHITE, sides=12))


MEADOW = model(meadow)


def add_morning(scene: Scene, effects: DescentEffects) -> None:
    """North of the lift, in place of the labyrinth."""
    run = effects.status
    ground = Prop(MEADOW, placement(scene.at(run.lift_cell)))
    scene.spectres.append(Spectre(SHADER, [ground], WHITE, (0, 0, 0, 0)))
    since = scene.now - effects.morning_at - _FIRST_CAT_AT
    last = math.floor(since / _SECONDS_A_CAT)
    first = max(0, last - round(_CATS_SECONDS / _SECONDS_A_CAT))
    # None comes after the Baron.
    before_him = min(scene.now, effects.farewell_at) - effects.morning_at - _FIRST_CAT_AT
    for turn in range(first, math.floor(before_him / _SECONDS_A_CAT) + 1):
        number = run.appeased[turn] if turn < len(run.appeased) else turn * 37 % CAT_COUNT + 1
        _add_cat(
            scene, centre(run.lift_cell), turn, (since - turn * _SECONDS_A_CAT) / _CATS_SECONDS
        )
        scene.coats[turn] = coat_uniform(number)
    if scene.now > effects.farewell_at:
        assembly.add_figure(scene, effects.baron)
        _add_strudel(scene, centre(run.lift_cell), ramp(scene.now - effects.farewell_at, 14, 17))


def _add_strudel(scene: Scene, lift: tuple[float, float], share: float) -> None:
    """She comes back to sit by the path, in case there are any beans left."""
    x, z = lift[0] + 0.72, lift[1] - 1.15
    yaw, tilt = scene.pose.bearing(x, z) + math.pi, 0.12 * math.sin(scene.now * 0.8)
    cat = Ghost(-1, x, z, scene.game.hedi.cell, yaw, 0.3, tilt, 0.8, dissolved=1 - share)
    cat.face = Face.PLEASED if scene.now % 5 < 2 else Face.WATCHFUL
    scene.ghosts.append(cat)
    scene.coats[cat.id] = coat_uniform(1)


def _add_cat(scene: Scene, lift: tuple[float, float], turn: int, share: float) -> None:
    """It slips past him, looks back once, and rises into the light."""
    side, spread = (-1, 1)[turn % 2], 0.3 + turn * 0.618 % 1
    x = lift[0] + side * (0.3 + 1.6 * spread * share)
    z = lift[1] - 0.1 - 3.4 * share**0.7
    y = 0.26 + 0.03 * math.sin(share * 22 + turn) + (0.3 + turn * 0.37 % 1) * ramp(share, 0.3, 1.1)
    looking_back = ramp(share, 0.08, 0.25)
    yaw = side * 0.3 + (scene.pose.bearing(x, z) - side * math.pi - side * 0.3) * looking_back
    cat = Ghost(turn, x, z, scene.game.hedi.cell, yaw, y, 0.15 * math.sin(share * 9 + turn), 0.8)
    cat.face, cat.dissolved = Face.PLEASED if turn % 3 else Face.WATCHFUL, ramp(share, 0.7, 1)
    scene.ghosts.append(cat)
    for index in range(10 if cat.dissolved else 0):
        angle, out = index * 2.4 + turn, 0.05 + 0.25 * cat.dissolved * (index % 3 + 1) / 3
        at = scene.camera.local(x + out * math.cos(angle), y + out * math.sin(angle) - 0.1, z)
        hue = dimmed(_SUNLIGHT, math.sin(cat.dissolved * math.pi))
        scene.sparks.append(Spark(at, 0.06, hue, Form.GLINT))
