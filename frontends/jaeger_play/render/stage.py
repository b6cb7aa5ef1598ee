"""`Stage`: a game's 3D view. It keeps what is in motion, and puts each frame's scene together."""

from jaeger_play.animation.effects import Effects
from jaeger_play.gameplay.live_game import LiveGame
from jaeger_play.render.camera import Camera
from jaeger_play.render.dressing.air import add_fliers, add_ghosts, add_motes
from jaeger_play.render.dressing.barriers import Barriers
from jaeger_play.render.dressing.finds import add_finds
from jaeger_play.render.dressing.fixtures import CELLAR, add_fixtures
from jaeger_play.render.dressing.things import add_things
from jaeger_play.render.dressing.way_out import add_way_out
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

    @property
    def style(self) -> Style:
        return CELLAR

    def furnish(self, scene: Scene) -> set[Cell]:
        """Add what belongs to the place. Returns the cells that need no other fixtures."""
        return add_way_out(scene)

    def compose(self, camera: Camera) -> Scene:
        barriers = Barriers(self.effects) if self.effects.game.mods else None
        scene = Scene(self.effects, camera, self.style, barriers.hides if barriers else None)
        furnished = self.furnish(scene)
        if barriers:
            barriers.add_to(scene)
        add_things(scene)
        add_fixtures(scene, furnished)
        add_finds(scene)
        add_fliers(scene)
        add_ghosts(scene)
        add_motes(scene)
        return scene
