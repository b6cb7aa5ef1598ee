"""A live game with its view, messages, sounds and HUD, whoever is playing it."""

from jaeger_play.gameplay.glide import Glide
from jaeger_play.gameplay.live_game import LiveGame
from jaeger_play.input.controls import Controls
from jaeger_play.render.stage import Stage
from jaeger_play.sound.soundscape import Soundscape
from jaeger_play.ui.captions import Messages
from jaeger_play.ui.hud.hud import Hud
from jaeger_play.ui.hud.overlay import Overlay
from jaeger_play.ui.hud.words import wrapped
from libjaeger import printable


class Presentation:
    """That of anybody's game. A game of ours subclasses it, and names parts of its own."""

    stage_class, messages_class, soundscape_class, hud_class = Stage, Messages, Soundscape, Hud
    restart_cost = "The same game begins again."

    def __init__(self, live: LiveGame) -> None:
        live.listeners.clear()  # Those of an earlier presentation.
        self.live, self.game = live, live.game
        self.glide = None if live.skin.view == "free" else Glide(live)
        self.stage = self.stage_class(live)
        self.effects = self.stage.effects
        self.messages = self.messages_class(live)
        self.soundscape = self.soundscape_class(live, self.effects)
        self.hud = self.hud_class(live, self.effects, self.messages, self.soundscape)

    @property
    def title(self) -> str:
        """What its mods call it, if anything."""
        return next((printable(str(mod.title)[:80]) for mod in self.game.mods if mod.title), "")

    @property
    def intro(self) -> str:
        """What a new player is told, as one paragraph."""
        text = " ".join(" ".join(mod.intro for mod in self.game.mods).split())
        return " ".join(wrapped(text, 60, 8))

    @property
    def summary(self) -> str:
        """What the screen of controls says of the game."""
        return self.intro

    def is_choosing(self) -> bool:
        """Whether the game stands still for a choice."""
        return self.hud.ask_panel.ask is not None

    def update(self, seconds: float) -> None:
        self.effects.update(seconds)
        self.soundscape.update()
        self.hud.update(seconds)

    def draw(self, overlay: Overlay, controls: Controls) -> None:
        self.hud.draw(overlay, controls)

    def draw_beside_pause(self, overlay: Overlay) -> None:
        """There is room on either side of the pause menu."""
