"""`Stage`: a game's 3D view. It keeps what is in motion, and puts each frame's scene together."""

import math

import attrs

from jaeger_play.animation.effects import Effects
from jaeger_play.gameplay.live_game import LiveGame
from jaeger_play.render.camera import Camera, Lens
from jaeger_play.render.dressing.air import add_fliers, add_ghosts, add_motes
from jaeger_play.render.dressing.barriers import Barriers
from jaeger_play.render.dressing.finds import add_finds
from jaeger_play.render.dressing.fixtures import CELLAR, add_fixtures
from jaeger_play.render.dressing.hands import Hands
from jaeger_play.render.dressing.things import add_things
from jaeger_play.render.dressing.way_out import add_plain_way_out, add_way_out
from jaeger_play.render.meshes.vaults import PIER
from jaeger_play.render.place import wall_distance
from jaeger_play.render.scene import Scene
from jaeger_play.render.style import Style
from libjaeger import Cell


class Stage:
    """A game of ours subclasses it. `own_kinds` are the Things that it draws in its own way."""

    effects_class = Effects
    own_kinds: frozenset[str] = frozenset()

    def __init__(self, live: LiveGame) -> None:
        live.own_kinds = self.own_kinds
        self.effects = self.effects_class(live)
        self._hands = Hands(self.effects)

    @property
    def style(self) -> Style:
        return CELLAR

    def camera(self, lens: Lens, aspect: float) -> Camera:
        effects, framed = self.effects, self.effects.live.skin.view == "step"
        pose, now, jolt = attrs.evolve(effects.cutaway.pose), effects.now, 0.0
        if not lens.steady and (shake := effects.lighting.shake + 0.03 * effects.hurt) > 1e-4:
            pose.turn(shake * math.sin(now * 47), shake * math.sin(now * 61))
        if framed:
            # From the back of his cell, he sees its sides and the whole of the wall ahead.
            back = (wall_distance(effects.game.labyrinth) if effects.live.scenery else PIER) - 0.05
            east, south = effects.nudge
            jolt = -0.2 * math.hypot(east, south)  # All that shows of backing into a wall.
            pose.x = effects.pose.x + min(max(east - back * math.sin(pose.yaw), -back), back)
            pose.z = effects.pose.z + min(max(south + back * math.cos(pose.yaw), -back), back)
        return Camera(pose, lens, aspect, effects.walked, effects.cutaway.rise + jolt, framed)

    def furnish(self, scene: Scene) -> set[Cell]:
        """Add what belongs to the place. Returns the cells that need no other fixtures."""
        return add_way_out(scene)

    def compose(self, camera: Camera) -> Scene:
        barriers = Barriers(self.effects) if self.effects.game.mods else None
        scene = Scene(self.effects, camera, self.style, barriers.hides if barriers else None)
        furnished = set() if scene.place else self.furnish(scene)
        if barriers:
            barriers.add_to(scene)
        if scene.place:
            add_plain_way_out(scene, scene.place)
        add_things(scene)
        if not scene.place:
            add_fixtures(scene, furnished)
        add_finds(scene)
        add_fliers(scene)
        add_ghosts(scene)
        add_motes(scene)
        self._hands.add_to(scene)
        return scene
