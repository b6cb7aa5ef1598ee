"""A game with a Skin, played through the app with no window."""

from jaeger_play import Scenery, Skin
from jaeger_play.launcher.playing import opened
from libjaeger import Game, Mod, Rules, parse_level

PLACE = Scenery(wall="green", floor="tan", light=1, flashlight=False)
ROOM = """
########
#S     #
#      #
########
"""


def maker(realtime=False, text=ROOM, facing=None, **members):
    """A `new_game` whose mod has these attributes and hooks."""
    hooks = {name: staticmethod(it) if callable(it) else it for name, it in members.items()}
    mod = type("Scripted", (Mod,), {"name": "scripted", "title": "Scripted", **hooks})()
    level, rules = (
        parse_level(text, legend={}, facing=facing),
        Rules(realtime=realtime, walk_ticks=4),
    )
    return lambda seed: Game(level, seed=seed, rules=rules, mods=[mod])


def playing(view="step", skin=None, **members):
    return opened(maker(**members)(1), Skin(view=view, **{"scenery": PLACE, **(skin or {})}), None)
