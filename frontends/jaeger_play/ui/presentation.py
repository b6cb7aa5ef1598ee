"""A live game with its effects, messages and sounds, whoever is playing it."""

from jaeger_play.animation.effects import Effects
from jaeger_play.gameplay.live_game import LiveGame
from jaeger_play.sound.soundscape import Soundscape
from jaeger_play.ui.captions import Messages


class Presentation:
    def __init__(self, live: LiveGame) -> None:
        live.listeners.clear()  # Those of an earlier presentation.
        self.live, self.game = live, live.game
        self.effects = Effects(live)
        self.messages = Messages(live)
        self.soundscape = Soundscape(live, self.effects)

    def update(self, seconds: float) -> None:
        self.effects.update(seconds)
        self.messages.age += seconds
