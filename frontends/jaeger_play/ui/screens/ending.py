"""The end screen: the tally, the map with his route, and the best scores."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from jaeger_play.input.commands import Command, Press
from jaeger_play.storage.scores import Score
from jaeger_play.ui.hud.maps import is_detailed, whole_map
from jaeger_play.ui.hud.overlay import Overlay
from jaeger_play.ui.hud.parts import caption, facts, fitted, veil
from jaeger_play.ui.hud.style import FADED, GOLDEN, PARCHMENT, SLATE
from jaeger_play.ui.hud.words import as_words, wrapped
from jaeger_play.ui.presentation import Presentation
from jaeger_play.ui.screens.menu import Button, Dial, Menu
from jaeger_play.ui.screens.screen import Host
from libjaeger import printable
from libjaeger.checks import clock

_DAYLIGHT = (255, 240, 205)


class WaysOn(NamedTuple):
    """What he can do after a game. `back` is what Esc does."""

    buttons: list[Button | Dial]
    back: Callable[[], None]
    undo: Callable[[], None] | None = None


class Afterword(Menu):
    """A menu after a game. The view first stays for `linger` seconds, then fades into it."""

    linger, fade = 1.2, 0.6
    deaf = 1.5  # The key that ended the game would also choose here, and one tap too many is easy.
    notice_area = 895.0, 50.0, 590.0
    left, top, row_height = 50.0, 532.0, 40.0

    def __init__(self, host: Host, shown: Presentation, ways_on: WaysOn) -> None:
        super().__init__(host, shown)
        self._live, (self._buttons, self._on_back, self._undo) = shown.live, ways_on
        self._glide = shown.glide
        self._age = 0.0 if shown.game.over else self.linger + self.fade
        self._glare = _DAYLIGHT if shown.game.ending == "escaped" else (0, 0, 0)
        self.moving = True
        self.update(0)

    def update(self, seconds: float) -> None:
        self.moving = self._age <= self.linger + self.fade  # So that one frame is drawn clear.
        self._age += seconds
        self.sharp = self._age >= self.linger
        self.dimming = 1.0 if not self.sharp else 0.5 if self._live.scenery else 0.0
        if not self.sharp:
            if self._glide:
                self._glide.update(seconds)
            self.effects.update(seconds)

    def press(self, press: Press) -> None:
        # Until the menu is seen, a key that means something in play is still meant for that.
        if self._undo and press.command is Command.UNDO:
            self._undo()
        elif self._age >= self.deaf and (self.sharp or press.command in (None, Command.PAUSE)):
            super().press(press)

    def back(self) -> None:
        self._on_back()

    def point(self, x: float, y: float, *, click: bool) -> None:
        if self.sharp:
            super().point(x, y, click=click)

    def items(self) -> list[Button | Dial]:
        return self._buttons

    def draw(self, overlay: Overlay) -> None:
        past = self._age - self.linger
        if past >= 0:
            self._draw_page(overlay)
            super().draw(overlay)
        if (glare := 1 - (past / self.fade if past >= 0 else -past / 0.35)) > 0:
            veil(overlay, self._glare, 0.85 * glare**2)

    def _draw_page(self, overlay: Overlay) -> None:
        raise NotImplementedError


class Ending(Afterword):
    """`score` is this game's among `best`; a game that was watched, or lost, has none."""

    best: Sequence[Score] = ()
    score: Score | None = None
    unfinished = "Not finished"

    def _verdict(self, ending: str) -> str:
        named = (str(mod.endings[ending]) for mod in self._live.game.mods if ending in mod.endings)
        return next(named, ending.capitalize())[:200]

    def _facts(self) -> dict[str, str]:
        live, game = self._live, self._live.game
        if live.scenery:
            return {"Score": f"{game.score:,}" if game.score else ""}
        return {
            "Game": self.shown.title[:26],
            "Score": f"{game.score:,}" if game.score not in (0, game.hedi.gold) else "",
            "Gold": f"{game.hedi.gold:,} of {live.total_gold:,}" if live.total_gold else "",
            "Time": clock(game.tick),
            "Ghoulies appeased": str(live.appeased) if self.shown.hud.uses_beans else "",
            "Size": f"{live.size}, {live.difficulty.value}" if live.difficulty else live.size,
            "Seed": str(game.seed),
        }

    def _draw_page(self, overlay: Overlay) -> None:
        live, game, x = self._live, self._live.game, self.left + 22
        verdict = self._verdict(game.ending) if game.ending else self.unfinished
        if live.scenery:
            overlay.box((self.left - 24, 22, 540, 684), alpha=0.86, radius=18)
        size = max(26, fitted(overlay, verdict, 46, 460))
        overlay.text(verdict, (x, 72), size, GOLDEN, align="left", wrap=480)
        rows = {name: value for name, value in self._facts().items() if value}
        facts(overlay, rows, (x, 136), 410, 22)
        room = 6 - len(rows) if self.best else 11 - len(rows)
        lines = wrapped("\n".join(map(as_words, game.hud())), 36, room) if room > 0 else []
        for row, words in enumerate(lines, len(rows)):
            overlay.text(words, (x, 140 + row * 34), fitted(overlay, words, 22, 410), align="left")
        self._draw_best(overlay, x)
        if self._undo:
            words = f"{self.host.controls.label(Command.UNDO)} takes back the last move."
            caption(overlay, words, 694, 19, x=895)
        if live.scenery is None:
            self._draw_route(overlay)

    def _draw_route(self, overlay: Overlay) -> None:
        live, game = self._live, self._live.game
        overlay.box((560, 30, 670, 660), SLATE, 0.22, radius=18)
        overlay.picture(
            ("map", live.key, game.steps), partial(whole_map, live), (585, 36, 620, 620)
        )
        dotted = game.gold and is_detailed(game.labyrinth)
        legend = "The line is your route" + ("; dots are gold left behind." if dotted else ".")
        overlay.text(legend, (895, 668), 19, FADED)

    def _draw_best(self, overlay: Overlay, x: float) -> None:
        if not self.best:
            return
        overlay.text(
            "Best at this size and difficulty" if self._live.difficulty else "Best scores",
            (x, 342),
            20,
            FADED,
            align="left",
        )
        ranked = list(enumerate(self.best, 1))
        # This game is always shown, in the last line if it is not among the best.
        shown = ranked[:4] + ([r for r in ranked[4:] if r[1] is self.score] or ranked[4:5])
        for row, (place, score) in enumerate(shown):
            y, ink = 376 + row * 29, GOLDEN if score is self.score else PARCHMENT
            when = "just now" if score is self.score else printable(score.date[:10] or "?")
            overlay.text(f"{place}.  {score.words}", (x, y), 21, ink, align="left")
            if not self._live.turn_based:
                overlay.text(clock(score.ticks), (x + 250, y), 21, ink, align="right")
            overlay.text(when, (x + 410, y), 21, ink, align="right")
