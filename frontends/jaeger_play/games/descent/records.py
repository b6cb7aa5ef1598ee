"""The screen of records, for both games."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from jaeger_play.games.descent.progress import PastRun, Progress
from jaeger_play.input.commands import Nav, Press
from jaeger_play.storage.scores import ScoresFile
from jaeger_play.ui.hud.parts import fitted
from jaeger_play.ui.hud.style import FADED, GOLDEN, PARCHMENT, clock
from jaeger_play.ui.screens.screen import Screen
from libjaeger import printable
from libjaeger.descent import CAT_COUNT, FLOORS, first_floors

if TYPE_CHECKING:
    from jaeger_play.ui.hud.overlay import Overlay

_PLATE = (22, 24, 33)


def result(run: PastRun) -> str:
    return f"{run.gold:,} {'banked' if run.ending == 'escaped' else 'lost'}"


class Records(Screen):
    dimming, sharp = 0.12, True

    def __init__(self, parent: Screen, progress: Progress, scores: ScoresFile) -> None:
        super().__init__(parent.host, parent.effects)
        self._parent, self._progress, self._scores = parent, progress, scores

    def press(self, press: Press) -> None:
        if press.nav in (Nav.ACCEPT, Nav.BACK):
            self.host.go(self._parent)

    def point(self, x: float, y: float, *, click: bool) -> None:
        if click:
            self.host.go(self._parent)

    def draw(self, overlay: Overlay) -> None:
        progress, runs = self._progress, self._progress.runs
        overlay.text("Records", (50, 64), 46, GOLDEN, align="left")
        totals = {
            "runs": f"{len(runs):,}",
            "gold banked": f"{sum(run.banked for run in runs):,}",
            "gold lost": f"{sum(run.gold - run.banked for run in runs):,}",
            "deepest floor": f"{progress.deepest} of {FLOORS}",
            "cats": f"{len(progress.cats)} of {CAT_COUNT}",
        }
        for place, (name, value) in enumerate(totals.items()):
            x = 50 + place * 240
            overlay.box((x, 110, 220, 96), _PLATE, radius=14)
            overlay.text(value, (x + 110, 146), fitted(overlay, value, 34, 200), GOLDEN)
            overlay.text(name, (x + 110, 184), 18, FADED)
        starts = first_floors(progress.deepest)
        best = [
            (f"{run.gold:,} gold", f"floors {start} to {run.floor}", clock(run.ticks), run.date)
            for start in starts
            for run in progress.best(start)[: 12 // len(starts)]
        ]
        _table(overlay, (50, 226, 440), "Best runs of Descent", best)
        dailies = sorted((run for run in runs if run.daily), key=lambda run: run.daily)[:-5:-1]
        rows = [(result(run), f"floor {run.floor}", clock(run.ticks), run.daily) for run in dailies]
        _table(overlay, (650, 226, 194), "Daily runs", rows)
        kinds = dict.fromkeys((it.difficulty, it.size) for it in reversed(self._scores.rows))
        tops = [self._scores.best(*kind)[0] for kind in list(kinds)[:5]]
        rows = [
            (f"{it.gold:,} gold", f"{it.size} {it.difficulty}", clock(it.ticks), it.date)
            for it in tops
        ]
        _table(overlay, (650, 440, 226), "Best classic hunts", rows)


def _table(
    overlay: Overlay, place: tuple[int, int, int], heading: str, rows: Sequence[Sequence[str]]
) -> None:
    x, y, height = place
    overlay.box((x, y, 580, height), _PLATE, radius=14)
    overlay.text(heading, (x + 22, y + 30), 23, GOLDEN, align="left")
    if not rows:
        overlay.text("None yet.", (x + 22, y + 70), 20, FADED, align="left")
    for number, row in enumerate(rows):
        for text, (at, width) in zip(
            row, ((22, 140), (176, 165), (356, 70), (444, 120)), strict=True
        ):
            words, ink = printable(text[:24] or "?"), PARCHMENT if at == 22 else FADED
            size = fitted(overlay, words, 20, width)
            overlay.text(words, (x + at, y + 70 + number * 31), size, ink, align="left")
