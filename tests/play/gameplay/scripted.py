"""A mod whose hooks are given as functions, and a way to walk in a game with no app."""

from jaeger_play.gameplay.live_game import LiveGame
from jaeger_play.gameplay.movement import Movement, Push
from jaeger_play.render.stage import Stage
from jaeger_play.skin.skin import Skin
from libjaeger import Direction, Game, Labyrinth, Mod, Rules

FORWARD = Push(forward=1)


def modded(*entities, looks=None, skin=None, length=8, realtime=True, actions=(), **hooks):
    """A corridor that runs east from a door in the west."""
    members = {"name": "scripted", "actions": actions}
    hooks = {name: staticmethod(it) if callable(it) else it for name, it in hooks.items()}
    mod = type("Scripted", (Mod,), members | hooks)
    labyrinth = Labyrinth([[2, *[10] * (length - 2), 8]], (0, 0), Direction.WEST)
    rules = Rules(realtime=realtime, ghoulie_ticks=10**6)
    return LiveGame(
        Game(labyrinth, seed=1, rules=rules, entities=entities, mods=[mod()]),
        None,
        Skin(looks=looks, **skin or {}),
    )


class Walker:
    def __init__(self, live):
        self.live, self.game, self.pose, self.events = live, live.game, live.pose, []
        self.movement, self.stage = Movement(live), Stage(live)
        self.effects = self.stage.effects
        live.listeners.append(self.events.append)

    def go(self, seconds, push=FORWARD):
        for _ in range(round(seconds * 50)):
            self.movement.update(0.02, push)
            self.effects.update(0.02)
        return self

    def wait(self, seconds):
        return self.go(seconds, Push())
