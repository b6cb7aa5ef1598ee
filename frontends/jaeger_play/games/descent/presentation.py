"""A run of Descent with its own view, sounds and HUD."""

from jaeger_play.games.descent.elbow_room import make_room
from jaeger_play.games.descent.hud import DescentHud
from jaeger_play.games.descent.lift.panel import draw_charms
from jaeger_play.games.descent.progress import day_of, today
from jaeger_play.games.descent.soundscape import DescentSoundscape
from jaeger_play.games.descent.stage import DescentStage
from jaeger_play.ui.hud.overlay import Overlay
from jaeger_play.ui.presentation import Presentation
from libjaeger.descent import status


class DescentPresentation(Presentation):
    stage_class, soundscape_class, hud_class = DescentStage, DescentSoundscape, DescentHud
    restart_cost = "This run is lost. Back to its first floor."
    intro = ""  # The hints teach it.
    summary = (
        "Take the key from the Baron’s chair to the lift, then bank your gold or go deeper. With "
        "the light off the battery lasts longer and your beans glow, but you find no gold. Once "
        "it is dead, the Baron kills."
    )

    @property
    def title(self) -> str:
        return "Daily run" if day_of(self.game) == today() else super().title

    def update(self, seconds: float) -> None:
        make_room(self.live, status(self.game))
        super().update(seconds)

    def is_choosing(self) -> bool:
        return status(self.game).lift is not None

    def draw_beside_pause(self, overlay: Overlay) -> None:
        draw_charms(overlay, status(self.game).charms)
