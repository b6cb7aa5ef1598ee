"""The settings screen. Each change is saved at once."""

from functools import partial

from jaeger_play.render.quality import Quality
from jaeger_play.storage.settings import RANGES
from jaeger_play.ui.hud.overlay import Overlay
from jaeger_play.ui.hud.style import MIDDLE
from jaeger_play.ui.screens.keys import Keys
from jaeger_play.ui.screens.menu import Button, Dial, Submenu, cycled


class SettingsMenu(Submenu):
    dimming = 0.7  # Light enough to judge the brightness by.
    sharp = False  # The quality is judged here too.
    left, top, width, row_height = MIDDLE - 270.0, 140.0, 540.0, 43.0

    def items(self) -> list[Button | Dial]:
        settings = self.host.settings
        quality = settings.current.quality
        of_the_view = [
            self._number("Mouse speed", "mouse_speed", "%"),
            self._switch("Invert Y", "invert_y"),
            self._number("Field of view", "field_of_view", "°"),
            self._switch("Head bob", "head_bob"),
        ]
        return [
            *of_the_view[{"free": 0, "step": 2, "top": 4}[self.shown.live.skin.view] :],
            self._switch("Reduce flashing", "reduce_flashing"),
            self._number("Brightness", "brightness", "%"),
            self._number("Volume", "volume", "%"),
            self._switch("Fullscreen", "fullscreen"),
            Dial(
                "Quality",
                quality.value.title(),
                lambda by: settings.change(quality=cycled(list(Quality), quality, by)),
                "Auto trades sharpness for a steady frame rate.",
            ),
            Button("Keys", lambda: self.host.go(Keys(self))),
            Button("Back", self.back),
        ]

    def _number(self, label: str, name: str, unit: str) -> Dial:
        value = getattr(self.host.settings.current, name)
        return Dial(label, f"{value}{unit}", partial(self._step, name, value))

    def _step(self, name: str, value: int, by: int) -> None:
        low, high, step = RANGES[name]
        self.host.settings.change(**{name: max(low, min(high, value + by * step))})

    def _switch(self, label: str, name: str) -> Dial:
        on = getattr(self.host.settings.current, name)
        return Dial(
            label, "On" if on else "Off", lambda _: self.host.settings.change(**{name: not on})
        )

    def draw(self, overlay: Overlay) -> None:
        overlay.box((self.left - 30, 36, self.width + 60, 630), alpha=0.8, radius=18)
        self.heading(overlay, "Settings")
        super().draw(overlay)
