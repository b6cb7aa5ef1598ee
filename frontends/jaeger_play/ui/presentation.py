"""A hunt with all that makes it seen and heard, whoever is playing it."""

from jaeger_play.animation.effects import Stage
from jaeger_play.gameplay.live_game import Hunt
from jaeger_play.sound.soundscape import Soundscape
from jaeger_play.ui.captions import Messages


class Show:
    def __init__(self, hunt: Hunt) -> None:
        hunt.listeners.clear()  # Those of an earlier showing.
        self.hunt, self.game = hunt, hunt.game
        self.stage = Stage(hunt)
        self.messages = Messages(hunt)
        self.soundscape = Soundscape(hunt, self.stage)

    def update(self, seconds: float) -> None:
        self.stage.update(seconds)
        self.messages.age += seconds
