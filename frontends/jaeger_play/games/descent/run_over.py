"""The end of a run: what he banked or lost, both routes, and how near he came."""

import itertools
from functools import partial

from jaeger_play.games.descent.album.portraits import portrait
from jaeger_play.ui.hud.maps import Chart, whole_map
from jaeger_play.ui.hud.overlay import Overlay
from jaeger_play.ui.hud.parts import draw_gloom, facts, fitted
from jaeger_play.ui.hud.style import ALARM, FADED, GHOSTLY, GOLDEN, GOOD, NIGHT, PARCHMENT
from jaeger_play.ui.presentation import Presentation
from jaeger_play.ui.screens.ending import Afterword, WaysOn
from jaeger_play.ui.screens.menu import Button, Dial
from jaeger_play.ui.screens.screen import Host
from libjaeger import Direction, clock, counted
from libjaeger.descent import FLOORS, VAULT, status, what_it_buys

_BARON, _OLD_BARON = (255, 76, 70), (158, 58, 60)
_ASIDE = 0.2  # Of a cell. His line runs beside Hedi's, so that both show.
_LAST_STEPS = 16
_MOST_PORTRAITS = 8


class RunOver(Afterword):
    """`line` is for sharing. `record` is the one that stood before this run, if any is kept."""

    deaf = 0.5
    top = 486.0

    def __init__(
        self, host: Host, shown: Presentation, ways_on: WaysOn, line: str, record: int | None = None
    ) -> None:
        live = shown.live
        self.linger = 1.6 if live.game.ending == "dead" else 0.0
        super().__init__(host, shown, ways_on)
        self._line, self._record = line, record
        self._status, self._copied = status(live.game), False
        banked = live.game.hedi.gold if live.game.ending == "escaped" else 0
        self._beaten = record is not None and banked > record

    def items(self) -> list[Button | Dial]:
        copy = Button("Copied" if self._copied else "Copy the line to share", self._copy)
        *others, last = self._buttons[:3]  # There is room for no more.
        return [*others, copy, last]

    def _copy(self) -> None:
        self.host.copy(self._line)
        self._copied = True

    def _outcome(self) -> str:
        game, now = self._live.game, self._status
        gold, steps = f"{game.hedi.gold:,} gold", counted(now.steps_from_lift, "step")
        if game.ending == "escaped":
            return f"{gold} is yours. A new record!" if self._beaten else f"{gold} is yours."
        where = f"{steps} from the lift" if now.steps_from_lift else "at the lift"
        return f"{gold} {'lost' if game.over else 'so far'}, {where}" + (
            "." if now.has_key or now.floor == VAULT else ", with no key."
        )

    def _draw_page(self, overlay: Overlay) -> None:
        game, now, x = self._live.game, self._status, self.left + 22
        if game.ending == "dead":
            draw_gloom(overlay, 0.45)
        endings = {ending: words for mod in game.mods for ending, words in mod.endings.items()}
        ink = GOLDEN if game.ending in (None, "escaped") else ALARM
        if now.hoard:
            endings["escaped"] = "Crazy Gert’s gold"
        overlay.text(endings.get(game.ending or "", "Still below"), (x, 62), 50, ink, align="left")
        outcome = self._outcome()
        overlay.text(outcome, (x, 118), fitted(overlay, outcome, 26, 500), align="left")
        if game.ending == "escaped" and not now.hoard:
            bought = what_it_buys(game.hedi.gold)
            overlay.text(bought, (x, 154), fitted(overlay, bought, 20, 500), GHOSTLY, align="left")
        light = "In the dark" if now.dark_ticks else "Light left"
        record = "Your record was" if self._beaten else "Your record"
        floor = "the vault" if now.floor == VAULT else f"{now.floor} of {FLOORS}"
        begun = f", from {now.first_floor}" if 1 < now.first_floor < now.floor else ""
        rows = {
            "Floor": floor + begun,
            "Time": clock(game.tick),
            light: clock(now.dark_ticks or now.light_ticks),
            record: f"{self._record:,} gold" if self._record else "",
            "Cats appeased": str(len(now.appeased)),
        }
        rows = {name: value for name, value in rows.items() if value}
        facts(overlay, rows, (x, 198), 418, 22)
        for place, number in enumerate(now.appeased[-_MOST_PORTRAITS:]):
            box = x - 4 + place * 53, 192 + len(rows) * 34.3, 56, 56
            overlay.picture(number, partial(portrait, number), box)
        self._draw_map(overlay)
        overlay.text(
            self._line, (x, 686), fitted(overlay, self._line, 18, 1150), FADED, align="left"
        )

    def _draw_map(self, overlay: Overlay) -> None:
        live = self._live
        overlay.box((600, 30, 630, 624), (14, 15, 21), 0.95, radius=18)
        paint = partial(whole_map, live, mark=self._mark)
        overlay.picture(("map", live.key, live.game.steps), paint, (622, 32, 586, 586))
        legend = {"you": PARCHMENT, "the Baron": _BARON, "the lift": GOOD, "gold left": GOLDEN}
        for place, (name, ink) in enumerate(legend.items()):
            x = 668 + (0, 100, 254, 380)[place]
            overlay.box((x, 619, 16, 16), ink)
            overlay.text(name, (x + 24, 626), 19, FADED, align="left")

    def _mark(self, chart: Chart) -> None:
        game, now = self._live.game, self._status
        width, barons = round(chart.unit * 0.11), now.baron.route()
        for one, other in itertools.pairwise(barons):
            chart.line(one, other, 0.09, _OLD_BARON, _ASIDE)
        # The last stretch of each is the story of how it ended.
        cell = self._live.route.end
        for initial in reversed(self._live.route.walks[-_LAST_STEPS:]):
            came = next(side for side in Direction if side.name[0] == initial)
            chart.line(cell, cell.neighbor(came.opposite), 0.17, (255, 248, 228))
            cell = cell.neighbor(came.opposite)
        for one, other in itertools.pairwise(barons[-_LAST_STEPS:]):
            chart.line(one, other, 0.14, _BARON, _ASIDE)
        way = game.labyrinth.path(game.hedi.cell, now.lift_cell)
        for one, other in itertools.pairwise(way):
            for share in (0, 1 / 3, 2 / 3):
                east, south = (other.col - one.col) * share, (other.row - one.row) * share
                chart.dot(one, 0.13, NIGHT, east, south)
                chart.dot(one, 0.095, GOOD, east, south)
        for size, ink in (0.46, NIGHT), (0.4, GOOD), (0.27, NIGHT), (0.17, GOOD):
            corners = [chart.at(now.lift_cell, by, by) for by in (-size, size)]
            chart.draw.rectangle(corners, ink)
        for radius, ink in (0.34, NIGHT), (0.28, _BARON):
            chart.dot(now.baron.cell, radius, ink)
        if game.ending == "dead":
            chart.dot(game.hedi.cell, 0.46, _BARON)
            for lean in (-0.22, 0.22):
                ends = [chart.at(game.hedi.cell, way * lean, way * 0.22) for way in (-1, 1)]
                chart.draw.line(ends, PARCHMENT, width)
        elif now.steps_from_lift:
            chart.dot(game.hedi.cell, 0.3, PARCHMENT)
