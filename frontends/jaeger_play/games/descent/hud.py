"""Descent's HUD: the light, the purse, the errand, the charms, and each cat as it is appeased."""

import math
from collections.abc import Container
from functools import partial

from jaeger_play.animation.effects import Effects
from jaeger_play.gameplay.live_game import LiveGame
from jaeger_play.games.descent.album.portraits import portrait
from jaeger_play.games.descent.lift import emblems
from jaeger_play.games.descent.lift.panel import draw_lift
from jaeger_play.input.controls import Controls
from jaeger_play.sound.soundscape import Soundscape
from jaeger_play.ui.captions import Messages
from jaeger_play.ui.hud.hud import Hud
from jaeger_play.ui.hud.overlay import Overlay
from jaeger_play.ui.hud.parts import draw_gloom, fitted, shade, veil
from jaeger_play.ui.hud.style import ALARM, FADED, GHOSTLY, GOLDEN, GOOD, MIDDLE, NIGHT, PARCHMENT
from libjaeger import TICKS_PER_SECOND, Event, GhoulieAppeased, GoldStolen, Happened, clock, counted
from libjaeger.descent import FLOORS, VAULT, Light, cat, status

_CARD_SECONDS, _CHANGE_SECONDS, _ARRIVAL_SECONDS = 7.0, 2.5, 3.0
_NOISE_INKS = {"snoring": PARCHMENT, "key": GOLDEN, "gold": GOLDEN, "lift": GOOD}


class DescentHud(Hud):
    """`album` holds the cats that were known before, if anyone keeps an album."""

    album: Container[int] | None = None
    own_mod = "descent"
    noise_inks = Hud.noise_inks | _NOISE_INKS
    uses_beans = True

    def __init__(
        self, live: LiveGame, effects: Effects, messages: Messages, soundscape: Soundscape
    ) -> None:
        super().__init__(live, effects, messages, soundscape)
        messages.unsaid = "cat appeased", "arrived"
        messages.weighty = GhoulieAppeased, GoldStolen
        self._now, self._status = 0.0, status(live.game)
        self._latest: dict[str, tuple[float, int]] = {}  # By an event's name: when, and its data.
        live.listeners.append(self._on_event)

    def _on_event(self, event: Event) -> None:
        if isinstance(event, Happened):
            data = event.data
            if event.name == "battery changed":  # It is shown as time, as the battery is.
                now, before = status(self._game), self._status
                data = now.light_ticks - before.light_ticks if now.floor == before.floor else 0
            self._latest[event.name] = self._now, data

    def _lately(self, name: str, seconds: float) -> tuple[float, int]:
        """The seconds that an event is still to be shown for, and its data."""
        at, data = self._latest.get(name, (-math.inf, 0))
        return max(0.0, at + seconds - self._now), data

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._now, self._status = self._now + seconds, status(self._game)

    def draw(self, overlay: Overlay, controls: Controls) -> None:
        now = self._status = status(self._game)
        if now.lift:
            if not now.hoard:
                draw_lift(overlay, self._game, now)
            return
        near = max(0.0, 1 - now.baron.steps / 7) if now.light is Light.DARK and not now.lit else 0
        if dread := max(0.55 * near, min(1.0, self._lately("grabbed", 1.2)[0])):
            draw_gloom(overlay, dread)
        self._draw_cat(overlay)
        super().draw(overlay, controls)
        if left := self._lately("arrived", _ARRIVAL_SECONDS)[0]:
            if left > _ARRIVAL_SECONDS - 1:
                veil(overlay, (0, 0, 0), left - _ARRIVAL_SECONDS + 1)
            overlay.box((MIDDLE - 330, 200, 660, 220), (0, 0, 0), 0.7 * min(1, left), softness=90)
            overlay.text(self._place, (MIDDLE, 290), 64, GOLDEN, alpha=min(1, left))
            words = "Mark your way. The candles will go out."
            if now.floor != VAULT:
                words = f"The vault is {counted(VAULT - now.floor, 'floor')} down."
            if now.last_floor == VAULT:
                overlay.text(words, (MIDDLE, 348), 24, alpha=min(1, left))

    @property
    def _place(self) -> str:
        floor = self._status.floor
        return "The vault" if floor == VAULT else f"Floor {floor} of {FLOORS}"

    def _draw_standing(self, overlay: Overlay) -> float:
        now, x, y = self._status, overlay.left + 26, overlay.top + 26
        ink = {Light.STEADY: PARCHMENT, Light.FLICKERING: GOLDEN, Light.DARK: ALARM}[now.light]
        shade(overlay, (x, y, 250, 150))
        overlay.box((x + 118, y + 12, 10, 16), ink, radius=3)
        overlay.box((x, y, 120, 40), ink, radius=8)
        overlay.box((x + 3, y + 3, 114, 34), NIGHT, radius=6)
        if now.battery:
            fill = GOOD if now.light is Light.STEADY else ALARM
            overlay.box((x + 6, y + 6, max(3, 108 * now.battery), 28), fill, radius=4)
        words = "Dark" if now.light is Light.DARK else clock(now.light_ticks + TICKS_PER_SECOND - 1)
        if now.floor == VAULT and now.lit:
            words, ink = "Candles", GOLDEN
        overlay.text(words, (x + 142, y + 19), 32, ink, align="left")
        if not now.lit and now.light is not Light.DARK:
            after = x + 152 + overlay.measure(words, 32)[0], y + 22
            overlay.text("off", after, 22, GHOSTLY, align="left")
        left, ticks = self._lately("battery changed", _CHANGE_SECONDS)
        if left and abs(ticks) >= TICKS_PER_SECOND:
            sign, ink = ("+", GOOD) if ticks > 0 else ("-", ALARM)
            words = sign + clock(abs(ticks))
            overlay.text(words, (x + 142, y + 52), 20, ink, align="left", alpha=min(1, left))
        self._draw_purse(overlay, y + 54, "")
        ink = GOLDEN if now.has_key else FADED
        overlay.picture(("key", ink), partial(emblems.key, ink), (x + 2, y + 108, 44, 44))
        errand = "Back to the lift" if now.has_key else "Find the key"
        if now.floor == VAULT:
            errand = "Run for the lift" if now.has_key else "Find the hoard"
        overlay.text(errand, (x + 60, y + 130), 22, ink, align="left")
        return y + 166

    def _draw_corner(self, overlay: Overlay) -> None:
        now, right, top = self._status, overlay.right - 26, overlay.top + 26
        shade(overlay, (right - 210, top, 210, 62))
        overlay.text(self._place, (right, top + 19), 30, align="right")
        overlay.text(clock(now.floor_ticks), (right, top + 52), 20, FADED, align="right")
        for place, charm in enumerate(now.charms):
            box = right - 36 - place % 4 * 40, top + 74 + place // 4 * 40, 36, 36
            emblems.draw_emblem(overlay, charm, box)
        if now.watch_ticks:
            y = top + 92 + math.ceil(len(now.charms) / 4) * 40
            overlay.text(f"Watch {clock(now.watch_ticks)}", (right, y), 20, GOLDEN, align="right")

    def _draw_cat(self, overlay: Overlay) -> None:
        left, number = self._lately("cat appeased", _CARD_SECONDS)
        if not left or self._game.encounter:  # It would be taken for the next cat's.
            return
        it, alpha = cat(number), min(1.0, left * 2, (_CARD_SECONDS - left) * 4)
        x, y = overlay.right - 406, overlay.bottom - 162
        overlay.box((x, y, 394, 150), alpha=0.85 * alpha, radius=14)
        overlay.picture(number, partial(portrait, number), (x + 10, y + 22, 104, 104), alpha)
        new = self.album is not None and number not in self.album
        heading = f"No. {number}, new in your album" if new else f"No. {number}"
        overlay.text(heading, (x + 124, y + 20), 15, GHOSTLY, align="left", alpha=alpha)
        size = fitted(overlay, it.name, 22, 260)
        overlay.text(it.name, (x + 124, y + 45), size, GOLDEN, align="left", alpha=alpha)
        overlay.text(it.epitaph, (x + 124, y + 101), 16, align="left", alpha=alpha, wrap=260)
