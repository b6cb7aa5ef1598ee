"""What is shown over the view during a game."""

from functools import partial
from typing import ClassVar

from jaeger_play.animation.effects import Effects
from jaeger_play.gameplay.live_game import LiveGame
from jaeger_play.input.commands import Command
from jaeger_play.input.controls import Controls
from jaeger_play.skin.look import Look
from jaeger_play.sound.soundscape import Soundscape
from jaeger_play.ui.captions import MESSAGE_SECONDS, Messages
from jaeger_play.ui.hud import icons
from jaeger_play.ui.hud.ask_panel import AskPanel
from jaeger_play.ui.hud.hearing import draw_noises
from jaeger_play.ui.hud.maps import minimap
from jaeger_play.ui.hud.overlay import Overlay
from jaeger_play.ui.hud.parts import bar, caption, draw_bean, draw_gloom, fitted, shade
from jaeger_play.ui.hud.skin_canvas import SkinCanvas
from jaeger_play.ui.hud.style import (
    ALARM,
    BAD,
    FADED,
    GHOSTLY,
    GOLDEN,
    GOOD,
    MIDDLE,
    PARCHMENT,
    Ink,
)
from jaeger_play.ui.hud.words import wrapped
from libjaeger import (
    TICKS_PER_SECOND,
    Action,
    Color,
    Encounter,
    Game,
    Gauge,
    MushroomKind,
    printable,
)
from libjaeger.checks import clock

_MOST_UNDERFOOT = 4
_COLUMNS, _ROOM_FOR_LINES, _LEAST_SCALE = 36, 520, 0.6
_SUDDEN_LOSS, _STING_SECONDS = 0.15, 1.0


class Hud:
    """`own_mod` names the mod whose lines it shows in a way of its own."""

    own_mod = ""
    noise_inks: ClassVar[dict[str, Ink]] = {"meow": GHOSTLY}

    def __init__(
        self, live: LiveGame, effects: Effects, messages: Messages, soundscape: Soundscape
    ) -> None:
        self._live, self._game = live, live.game
        self._effects, self._messages, self._soundscape = effects, messages, soundscape
        self._shares: dict[str, float] = {}  # How full each gauge was when it was last drawn.
        self._sting, self._steps = 0.0, live.game.steps
        self._canvas, self.ask_panel = SkinCanvas(), AskPanel(live)

    @property
    def uses_beans(self) -> bool:
        return bool(self._game.ghoulies or self._game.jellybeans or self._live.appeased)

    def update(self, seconds: float) -> None:
        self._messages.age += seconds
        self._canvas.since += seconds
        self._sting = max(0.0, self._sting - seconds / _STING_SECONDS)

    def draw(self, overlay: Overlay, controls: Controls) -> None:
        game, skin = self._game, self._live.skin
        if self._sting:
            draw_gloom(overlay, self._sting)
        if skin.draw:
            self._canvas.overlay, self._canvas.now = overlay, self._effects.now
            self._canvas.controls = controls
            if self._steps != game.steps:
                self._steps, self._canvas.since = game.steps, 0.0
            skin.draw(self._canvas, game)
        else:
            self._draw_mushroom(overlay, self._draw_lines(overlay, self._draw_standing(overlay)))
            self._draw_corner(overlay)
            if self.uses_beans and not game.encounter:
                _draw_bag(overlay, controls)
            if skin.view == "free" and not game.encounter:
                self._draw_underfoot(overlay)
        if self._live.has_map:
            self._draw_map(overlay)
        if game.encounter:
            _draw_encounter(overlay, game, game.encounter, controls)
        if skin.view != "top":
            noises, pose = self._soundscape.noises(), self._effects.cutaway.pose
            draw_noises(overlay, noises, pose, self.noise_inks)
        floor = overlay.bottom - (200 if game.encounter else 110 if skin.draw else 73)
        self._draw_message(
            overlay, min(floor, self.ask_panel.draw(overlay, self._effects.now) - 20)
        )

    def _draw_message(self, overlay: Overlay, floor: float) -> None:
        if (left := MESSAGE_SECONDS - self._messages.age) > 0:
            text = "\n".join(wrapped(self._messages.text, 400, 12))
            size = 24 if len(text) < 500 else 15
            y = floor - overlay.measure(text, size, 820)[1] / 2
            caption(overlay, text, y, size, alpha=min(1, left * 2), wrap=820)

    def _draw_standing(self, overlay: Overlay) -> float:
        """How he stands, at the top left. Returns how far down that reaches."""
        game, y = self._game, overlay.top + 24
        total = max(self._live.total_gold, game.hedi.gold)
        if total and self._live.skin.scenery is None:
            self._draw_purse(overlay, y, f"of {total:,}")
            return y + 64
        return y

    def _draw_lines(self, overlay: Overlay, y: float) -> float:
        """The mods' own."""
        game, x = self._game, overlay.left + 26
        lines = [it for mod in game.mods if mod.name != self.own_mod for it in game.hud(mod)]
        if not (rows := _rows(lines)):
            return y
        scale = min(1.0, _ROOM_FOR_LINES / sum(height for _, _, height in rows))
        size = round(22 * scale)
        width = min(420, max(200, *(overlay.measure(text, size)[0] for text, _, _ in rows)))
        shade(overlay, (x, y, width, scale * sum(height for _, _, height in rows)))
        for text, gauge, height in rows:
            overlay.text(text, (x, y + 14 * scale), fitted(overlay, text, size, 420), align="left")
            if gauge:
                share = gauge.value / gauge.most
                # In first person, he cannot see the trap that he stands on.
                if self._shares.get(text, 0) - share >= _SUDDEN_LOSS and not self._live.skin.blows:
                    self._sting = 1.0
                self._shares[text] = share
                ink = ALARM if share < 0.35 else GOLDEN
                bar(overlay, (x, y + 31 * scale, 200, 10 * scale), share, ink)
            y += height * scale
        return y + 12

    def _draw_underfoot(self, overlay: Overlay) -> None:
        """What shares his cell lies below his gaze, so it is named, over a glow of its colour."""
        game, here = self._game, dict[str, Look]()
        for thing in game.things_at(game.hedi.cell)[-_MOST_UNDERFOOT:]:
            seen, look = game.as_seen(thing), self._live.look_of(thing)
            if seen and look and look.shape not in ("gate", "wall") and not look.on:
                here[printable((look.label or seen[0])[:30])] = look
        if here:
            glow = MIDDLE - 330, overlay.bottom - 110, 660, 260
            overlay.box(glow, [*here.values()][-1].color, 0.4, radius=130, softness=110)
            caption(overlay, f"Here: {', '.join(here)}", overlay.bottom - 184, 24)

    def _draw_purse(self, overlay: Overlay, y: float, aside: str) -> None:
        x, gold = overlay.left + 26, f"{self._game.hedi.gold:,}"
        after = x + 70 + overlay.measure(gold, 36)[0]
        shade(overlay, (x, y, after - x + overlay.measure(aside, 20)[0], 48))
        overlay.picture("coin", icons.coin, (x, y, 48, 48))
        overlay.text(gold, (x + 60, y + 23), 36, GOLDEN, align="left")
        overlay.text(aside, (after, y + 28), 20, FADED, align="left")

    def _draw_mushroom(self, overlay: Overlay, y: float) -> None:
        game, x = self._game, overlay.left + 26
        if held := game.hedi.mushroom:
            ink, left = GOOD if held.kind is MushroomKind.GOOD else BAD, held.until - game.tick
            shade(overlay, (x, y + 8, 190, 40))
            overlay.picture(held.kind, partial(icons.mushroom, held.kind), (x, y, 48, 48))
            words = f"{held.kind.value.title()}: {-(-left // TICKS_PER_SECOND)} s"
            overlay.text(words, (x + 60, y + 14), 22, ink, align="left")
            bar(overlay, (x + 60, y + 34, 130, 8), left / game.rules.mushroom_ticks, ink)

    def _draw_corner(self, overlay: Overlay) -> None:
        """The top right: the clock, where it runs."""
        if self._live.scenery is None and not self._live.turn_based:
            right = overlay.right - 26
            shade(overlay, (right - 62, overlay.top + 32, 62, 28))
            overlay.text(
                clock(self._game.tick), (right, overlay.top + 46), 24, FADED, align="right"
            )

    def _draw_map(self, overlay: Overlay) -> None:
        live, hedi = self._live, self._game.hedi
        x, y = overlay.right - 226, overlay.top + (26 if live.scenery else 78)
        overlay.box((x - 6, y - 6, 212, 212), alpha=0.85)
        key = "minimap", live.key, hedi.cell, hedi.facing, live.moves
        overlay.picture(key, partial(minimap, live), (x, y, 200, 200))


def _rows(lines: list[str | Gauge]) -> list[tuple[str, Gauge | None, int]]:
    """Each with its height. They are made smaller to fit, and what is left out is counted."""
    rows, height = list[tuple[str, Gauge | None, int]](), 0
    for number, line in enumerate(lines):
        if height > _ROOM_FOR_LINES / _LEAST_SCALE:
            return [*rows, (f"…and {len(lines) - number:,} more", None, 32)]
        gauge = line if isinstance(line, Gauge) else None
        *first, last = wrapped(gauge.label if gauge else str(line), _COLUMNS, 12) or [""]
        rows += [*((text, None, 28) for text in first), (last, gauge, 50 if gauge else 32)]
        height += 28 * len(first) + rows[-1][2]
    return rows


def _throw_label(controls: Controls, color: Color) -> str:
    return controls.label(Command[Action.throw(color).name])


def _draw_bag(overlay: Overlay, controls: Controls) -> None:
    shade(overlay, (overlay.left + 27, overlay.bottom - 78, 158, 60))
    for index, color in enumerate(Color):
        x = overlay.left + 50 + index * 56
        draw_bean(overlay, color, x, overlay.bottom - 62, 46, 0.85)
        overlay.text(_throw_label(controls, color), (x, overlay.bottom - 30), 19, FADED)


def _draw_encounter(overlay: Overlay, game: Game, encounter: Encounter, controls: Controls) -> None:
    top, left = overlay.bottom - 180, encounter.deadline - game.tick
    overlay.box((MIDDLE - 190, top, 380, 164), alpha=0.8, radius=16)
    for index, color in enumerate(encounter.triple):
        x, done, wanted = (
            MIDDLE + (index - 1) * 116,
            index < encounter.progress,
            index == encounter.progress,
        )
        if wanted:
            overlay.box((x - 54, top + 12, 108, 108), PARCHMENT, radius=14)
            overlay.box((x - 51, top + 15, 102, 102), (34, 36, 48), radius=11)
        draw_bean(overlay, color, x, top + 52, 88, 0.35 if done else 1.0)
        if done:
            overlay.picture("tick", icons.tick, (x - 28, top + 44, 56, 56))
        else:
            ink = PARCHMENT if wanted else FADED
            overlay.text(_throw_label(controls, color), (x, top + 99), 24, ink, bold=True)
    share = left / game.rules.encounter_ticks
    ink = ALARM if share < 0.35 else GHOSTLY
    bar(overlay, (MIDDLE - 170, top + 135, 270, 12), share, ink)
    overlay.text(
        f"{left / TICKS_PER_SECOND:.1f} s", (MIDDLE + 172, top + 140), 22, ink, align="right"
    )
