"""What is in the air: Ghoulies, thrown beans, coins, sparks and dust."""

import math

from jaeger_play.animation.effects import BURST_SECONDS, Burst, Flier
from jaeger_play.animation.ghosts import Ghost
from jaeger_play.animation.lighting import blend, ramp
from jaeger_play.gameplay.pose import cell_at
from jaeger_play.render.bean_styles import BEAN_COLORS
from jaeger_play.render.camera import placement
from jaeger_play.render.dressing.chance import cell_randoms
from jaeger_play.render.meshes import finds
from jaeger_play.render.meshes.solids import Rgb
from jaeger_play.render.model import model
from jaeger_play.render.scene import FINE_WITHIN, Form, Prop, Scene, Spark, dimmed, linear
from libjaeger import Cell, Color, Direction

_GHOST_GLOW = (0.3, 0.55, 1.0)
_SATED_GLOW = (1.0, 0.62, 0.2)
_GHOSTS_WITHIN = 7  # Where their shader has faded them out.
_MOTES_A_CELL = 10


def ghost_color(ghost: Ghost) -> Rgb:
    return blend(_GHOST_GLOW, _SATED_GLOW, ghost.sated)


def add_ghosts(scene: Scene) -> None:
    around = set(scene.around)
    for ghost in scene.effects.ghosts.near.values():
        if (cell := cell_at(ghost.x, ghost.z)) in around:
            _add_ghost_light(scene, ghost, cell)
        near = scene.pose.distance(ghost.x, ghost.z) < _GHOSTS_WITHIN
        if near and scene.showing(ghost.x, ghost.z):
            scene.ghosts.append(ghost)
            _add_wisps(scene, ghost)
    scene.ghosts.sort(key=lambda ghost: -scene.pose.distance(ghost.x, ghost.z))


def _add_ghost_light(scene: Scene, ghost: Ghost, cell: Cell) -> None:
    """Dark while it is inside a wall or an arch, so that its light does not jump across."""
    east, south, wide = ghost.x % 1 - 0.5, ghost.z % 1 - 0.5, scene.plan.shape(cell).wide_sides
    depth = max((east * s.dcol + south * s.drow for s in Direction if s not in wide), default=0)
    strength = min(1, (0.5 - depth) * 6) * (1 - ghost.dissolved) * 0.4
    at = scene.camera.local(ghost.x, ghost.y - 0.1, ghost.z)
    scene.light(cell, at, dimmed(ghost_color(ghost), strength))


def _add_wisps(scene: Scene, ghost: Ghost) -> None:
    """A halo, and motes that trail from it: many more as it dissolves."""
    color, local = ghost_color(ghost), scene.camera.local
    halo = dimmed(color, 0.3 * (1 - ghost.dissolved))
    scene.sparks.append(Spark(local(ghost.x, ghost.y - 0.08, ghost.z), 0.33, halo))
    near = scene.pose.distance(ghost.x, ghost.z) < FINE_WITHIN
    form = Form.GLINT if ghost.dissolved else Form.HALO
    for index in range(26 if ghost.dissolved else 6 if near else 0):
        share = (scene.now * 0.45 + index * 0.618) % 1
        angle, out = index * 2.4 + share * 2, 0.1 + 0.12 * share + 0.1 * ghost.dissolved
        x, z = ghost.x + out * math.cos(angle), ghost.z + out * math.sin(angle)
        fade = math.sin(share * math.pi) * (1 - ghost.dissolved**4)
        at, radius = local(x, ghost.y - 0.3 + 0.45 * share, z), 0.009 + 0.035 * ghost.dissolved
        scene.sparks.append(Spark(at, radius, dimmed(color, fade * 1.5), form))


def add_fliers(scene: Scene) -> None:
    for flier in scene.effects.fliers:
        if flier.starts <= scene.now:
            _add_flier(scene, flier)
    for burst in scene.effects.bursts:
        if burst.starts <= scene.now:
            _add_burst(scene, burst)


def _add_flier(scene: Scene, flier: Flier) -> None:
    local, age = scene.camera.local, scene.now - flier.starts
    at, spin = local(*flier.place(scene.now)), min(age, flier.seconds) * 13
    if flier.bean is None:
        # Scaled by its distance, or it would fill the view as it reached him.
        size = min(0.9, 1.1 * math.dist(at, scene.camera.eye.tolist()))
        prop = Prop(model(finds.coin), placement(at, spin + flier.starts * 90, size, spin))
        scene.sparks.append(Spark(at, 0.07 * size, (1, 0.85, 0.5), Form.GLINT))
    else:
        prop = Prop(model(finds.bean, flier.bean), placement(at, scene.pose.yaw, 0.06, spin))
        hue = dimmed(linear(BEAN_COLORS[flier.bean]), 0.7)
        for back in range(8):
            behind = local(*flier.place(scene.now - back * 0.018))
            scene.sparks.append(Spark(behind, 0.06 - back * 0.006, hue))
    if scene.cells:
        scene.props[next(iter(scene.cells))].append(prop)


def _add_burst(scene: Scene, burst: Burst) -> None:
    (x, y, z), share = burst.at, (scene.now - burst.starts) / BURST_SECONDS
    if cell := scene.showing(x, z, 0):
        color = BEAN_COLORS[burst.color] if isinstance(burst.color, Color) else burst.color
        hue, out = dimmed(linear(color), (1 - share) ** 2), 0.22 * math.sqrt(share)
        scene.light(cell, scene.camera.local(x, y + 0.08, z), dimmed(hue, 1.2))
        pale = dimmed(blend(hue, (sum(hue),) * 3, 0.1), 4)
        for index in range(18):
            turn, up = index * 2.4, y + out * (index / 12 - 0.4) - 0.1 * share**2
            at = scene.camera.local(x + out * math.cos(turn), up, z + out * math.sin(turn))
            scene.sparks.append(Spark(at, 0.04, pale, Form.GLINT))


def add_rising_sparks(scene: Scene, cell: Cell, hue: Rgb, count: int) -> None:
    """In a ring, so that one who stands in the cell sees them whichever way he looks."""
    for index in range(count):
        share, angle = (scene.now * 0.3 + index * 0.618) % 1, index * math.tau / count
        at = scene.at(cell, 0.33 * math.cos(angle), 0.2 + 0.32 * share, 0.33 * math.sin(angle))
        scene.sparks.append(Spark(at, 0.02, dimmed(hue, 4 * math.sin(share * math.pi)), Form.GLINT))


def add_motes(scene: Scene) -> None:
    """Those that rise are sparks, with a light of their own. The rest show only in the beam."""
    color, drift, now = scene.style.motes, scene.style.drift, scene.now
    if color is None:
        return
    for cell in scene.cells:
        if not (fade := ramp(scene.distance(cell), 2.4, 1.6)):
            continue
        start = cell_randoms(scene.game.seed, cell)[3] / 977
        for index in range(_MOTES_A_CELL):
            own = start + index
            up = (own * 0.382 + now * drift * (0.6 + own * 0.31 % 0.8)) % 1
            east = (own * 0.755 % 1 - 0.5) * 0.8 + 0.04 * math.sin(now * 0.5 + own)
            south = (own * 0.57 % 1 - 0.5) * 0.8 + 0.04 * math.cos(now * 0.4 + own * 2)
            at = scene.at(cell, east, up * 0.8, south)
            hue = dimmed(color, fade * math.sin(up * math.pi))
            scene.sparks.append(Spark(at, 0.0065, hue, Form.HALO if drift > 0 else Form.DUST))
