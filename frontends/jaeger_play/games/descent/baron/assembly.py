"""Putting the Baron together, joint by joint, with the glow that goes before him."""

import math
from pathlib import Path

from jaeger_play.animation.lighting import Point, ramp
from jaeger_play.gameplay.pose import cell_at
from jaeger_play.games.descent.baron import body
from jaeger_play.games.descent.baron.figure import BaronFigure
from jaeger_play.games.descent.baron.head import EYES, baron_head
from jaeger_play.render.aura import REACH, aura_corners
from jaeger_play.render.camera import Floats, pitched, placement, stretched
from jaeger_play.render.model import model
from jaeger_play.render.scene import Aura, Prop, Scene, Spark, Spectre, dimmed
from jaeger_play.render.visibility import VIEW_DISTANCE

SHADER = Path(__file__).with_name("spectre.glsl")
PARTS = _HEAD, _TRUNK, _SKIRTS, _LAP, _UPPER_ARM, _FOREARM = tuple(
    map(model, (baron_head, body.trunk, body.skirts, body.lap, body.upper_arm, body.forearm))
)
_HIPS, _SEAT, _HEAD_SIZE = 0.335, 0.2, 1.1


def add_baron(scene: Scene, figure: BaronFigure) -> None:
    x, z, posture = figure.x, figure.z, figure.posture
    if cell_at(x, z) not in scene.game.labyrinth:
        return
    breath = _breath(scene)
    glow = dimmed(figure.color, posture.glow * (1 + 0.12 * breath))
    # It is fainter when he is near, so that he stands out from it.
    if (far := scene.pose.distance(x, z)) < VIEW_DISTANCE + REACH:
        corners = aura_corners(scene.plan, x, z, list(scene.cells))
        scene.aura = Aura(
            scene.camera.local(x, 0.4, z), dimmed(glow, 0.22 + 0.68 * ramp(far, 0.4, 2.2)), corners
        )
    if scene.showing(x, z):
        add_figure(scene, figure)


def _breath(scene: Scene) -> float:
    return math.sin(scene.now * 1.6)


def add_figure(scene: Scene, figure: BaronFigure) -> None:
    x, z, now, posture, breath = figure.x, figure.z, scene.now, figure.posture, _breath(scene)
    height = _HIPS + (_SEAT - _HIPS) * posture.seated + 0.012 * breath * (1 - posture.seated)
    # His parts face south, and a placement expects north.
    hips = placement(
        scene.camera.local(x, height, z),
        figure.yaw + math.pi,
        roll=0.03 * math.sin(now * 1.1) * (1 - posture.seated),
    )
    trunk = hips @ pitched(posture.lean + 0.025 * breath)
    head = (
        trunk
        @ placement(body.NECK, figure.gaze, _HEAD_SIZE)
        @ pitched(posture.nod)
        @ placement((0, 0, 0), roll=posture.cock)
    )
    parts = [Prop(_HEAD, head), Prop(_TRUNK, trunk)]
    if posture.seated > 0.05:
        parts.append(Prop(_LAP, hips @ stretched(1, posture.seated, posture.seated)))
    parts.append(
        Prop(_SKIRTS, hips @ pitched(0.25 * posture.haste) @ stretched(1, 1 - 0.8 * posture.seated))
    )
    arms = (-1, posture.right_arm, posture.right_elbow), (1, posture.left_arm, posture.left_elbow)
    for side, swing, bend in arms:
        groping = (0.03 + 0.1 * posture.haste) * math.sin(now * 2.6 + side * 1.3)
        shoulder = (
            trunk
            @ stretched(side, 1)
            @ placement(body.SHOULDER, -posture.spread * 0.6)
            @ pitched(-swing - groping)
            @ placement((0, 0, 0), roll=posture.spread * 0.5)
        )
        elbow = shoulder @ pitched(-bend + groping, (0, -body.UPPER_ARM, 0))
        parts += [Prop(_UPPER_ARM, shoulder), Prop(_FOREARM, elbow)]
    gape = 0.12 * posture.seated * (1 - min(posture.eyes, 1)) + 0.06 * posture.haste
    face = posture.jaw + gape * (1 + breath), posture.eyes, posture.solid, posture.haste
    scene.spectres.append(Spectre(SHADER, parts, figure.color, face))
    _add_sparks(scene, figure, head)


def _add_sparks(scene: Scene, figure: BaronFigure, head: Floats) -> None:
    """His eyes, which are the first of him to be made out, and the mist that he trails."""
    posture, local, x, z = figure.posture, scene.camera.local, figure.x, figure.z
    far = scene.pose.distance(x, z)
    facing = max(0.0, -math.cos(figure.yaw + figure.gaze - scene.pose.bearing(x, z)))

    def add(at: Point, size: float, brightness: float) -> None:
        scene.sparks.append(Spark(at, size, dimmed(figure.color, brightness)))

    for eye in EYES:
        east, up, south, _ = (head @ (*eye, 1)).tolist()
        add((east, up, south), 0.011 + 0.009 * far, posture.eyes * facing * 1.2)
    add(local(x, 0.2, z), 0.4, 0.2 * posture.glow * min(far, 1))
    for index in range(16):
        share = (scene.now * 0.3 + index * 0.618) % 1
        angle, out = index * 2.4 + share, 0.13 + 0.14 * share
        at = local(x + out * math.cos(angle), 0.03 + 0.6 * share**2, z + out * math.sin(angle))
        add(at, 0.008, 2 * math.sin(share * math.pi) * posture.glow)
