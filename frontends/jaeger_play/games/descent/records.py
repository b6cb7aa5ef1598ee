"""Descent's page of the records."""

from jaeger_play.games.descent.progress import PastRun, Progress
from jaeger_play.ui.hud.overlay import Overlay
from jaeger_play.ui.hud.parts import fitted
from jaeger_play.ui.hud.style import FADED, GOLDEN
from jaeger_play.ui.screens.records import PLATE, table
from libjaeger import clock
from libjaeger.descent import CAT_COUNT, FLOORS, VAULT, first_floors


def place(floor: int) -> str:
    return "the vault" if floor == VAULT else f"floor {floor}"


def _reach(run: PastRun) -> str:
    first = run.first_floor
    if run.floor == first:
        return place(first)
    return f"floor {first} to the hoard!" if run.hoard else f"floors {first} to {run.floor}"


def result(run: PastRun) -> str:
    return f"{run.gold:,} {'banked' if run.ending == 'escaped' else 'lost'}"


def _furthest(progress: Progress) -> dict[str, str]:
    if hoards := sum(run.hoard for run in progress.runs):
        return {"hoards brought up": f"{hoards:,}"}
    deepest = progress.deepest
    return {"deepest floor": "the vault" if deepest == VAULT else f"{deepest} of {FLOORS}"}


def draw_records(progress: Progress, overlay: Overlay) -> None:
    runs = progress.runs
    totals = {
        "runs": f"{len(runs):,}",
        "gold banked": f"{sum(run.banked for run in runs):,}",
        "gold lost": f"{sum(run.gold - run.banked for run in runs):,}",
        **_furthest(progress),
        "cats": f"{len(progress.cats)} of {CAT_COUNT}",
    }
    for column, (name, value) in enumerate(totals.items()):
        x = 50 + column * 240
        overlay.box((x, 110, 220, 96), PLATE, radius=14)
        overlay.text(value, (x + 110, 146), fitted(overlay, value, 34, 200), GOLDEN)
        overlay.text(name, (x + 110, 184), 18, FADED)
    starts = first_floors(progress.deepest)
    best = [
        (f"{run.gold:,} gold", _reach(run), clock(run.ticks), run.date)
        for start in starts
        for run in progress.best(start)[: 12 // len(starts)]
    ]
    table(overlay, (50, 226, 440), "Best runs", best)
    dailies = sorted((run for run in runs if run.daily), key=lambda run: run.daily)[:-13:-1]
    rows = [
        (result(run), "the hoard!" if run.hoard else place(run.floor), clock(run.ticks), run.daily)
        for run in dailies
    ]
    table(overlay, (650, 226, 440), "Daily runs", rows)
