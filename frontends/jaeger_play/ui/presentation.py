"""A live game with its effects, messages, sounds and HUD, whoever is playing it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from jaeger_play.animation.effects import Effects
from jaeger_play.gameplay.live_game import LiveGame
from jaeger_play.games.descent.hud import DescentHud
from jaeger_play.games.descent.soundscape import DescentSoundscape
from jaeger_play.input.controls import Controls
from jaeger_play.sound.soundscape import Soundscape
from jaeger_play.ui.captions import Messages
from jaeger_play.ui.hud.hud import Hud
from libjaeger.descent import is_descent

if TYPE_CHECKING:
    from jaeger_play.ui.hud.overlay import Overlay


class Presentation:
    def __init__(self, live: LiveGame) -> None:
        live.listeners.clear()  # Those of an earlier presentation.
        self.live, self.game = live, live.game
        self.effects = Effects(live)
        self.messages = Messages(live)
        descent = is_descent(live.game)
        self.soundscape = (DescentSoundscape if descent else Soundscape)(live, self.effects)
        self.hud = (DescentHud if descent else Hud)(
            live, self.effects, self.messages, self.soundscape
        )

    def update(self, seconds: float) -> None:
        self.effects.update(seconds)
        self.soundscape.update()
        self.hud.update(seconds)

    def draw(self, overlay: Overlay, controls: Controls) -> None:
        self.hud.draw(overlay, controls)
