"""Putting a frame's scene together, for any game."""

from jaeger_play.animation.effects import Effects
from jaeger_play.games.descent.floors.styles import STYLES
from jaeger_play.games.descent.stage import dress_descent
from jaeger_play.render.camera import Camera
from jaeger_play.render.dressing.air import add_fliers, add_ghosts, add_motes
from jaeger_play.render.dressing.barriers import Barriers
from jaeger_play.render.dressing.finds import add_finds
from jaeger_play.render.dressing.fixtures import CELLAR, add_fixtures
from jaeger_play.render.dressing.things import add_things
from jaeger_play.render.dressing.way_out import add_way_out
from jaeger_play.render.scene import Scene


def compose(effects: Effects, camera: Camera) -> Scene:
    if effects.descent:
        scene = Scene(effects, camera, STYLES[effects.descent.status.look])
        furnished = dress_descent(scene, effects.descent)
    elif effects.game.mods:
        barriers = Barriers(effects)
        scene = Scene(effects, camera, CELLAR, barriers.hides)
        furnished = add_way_out(scene)
        barriers.add_to(scene)
        add_things(scene)
    else:
        scene = Scene(effects, camera, CELLAR)
        furnished = add_way_out(scene)
        add_things(scene)  # A hand-made level may have some.
    add_fixtures(scene, furnished)
    add_finds(scene)
    add_fliers(scene)
    add_ghosts(scene)
    add_motes(scene)
    return scene
