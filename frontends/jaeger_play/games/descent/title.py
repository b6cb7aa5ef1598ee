"""Descent's page of the opening screen."""

from collections.abc import Callable
from functools import partial

from jaeger_play.games.descent.new_run import NewRun
from jaeger_play.games.descent.progress import Progress, today
from jaeger_play.games.descent.records import place, result
from jaeger_play.ui.screens.menu import Button, Dial, SeedDial, cycled
from jaeger_play.ui.screens.title_page import Subpage, TitlePage
from libjaeger import Game, printable
from libjaeger.descent import daily_seed, first_floors


class DescentTitle(Subpage):
    subtitle = "Descent: get rich or die trying"
    story = (
        "A lift goes down twelve floors, each richer than the last, to the vault with Gert’s "
        "hoard. On each, its key is on the Baron’s chair. So is the Baron.\n\n"
        "Hedi has one battery. How deep does he dare?"
    )

    def __init__(
        self,
        parent: TitlePage,
        new_run: NewRun,
        progress: Progress,
        belongs: Callable[[Game], bool],
    ) -> None:
        super().__init__(parent)
        self._new_run, self._progress, self._seed = new_run, progress, SeedDial(new_run)
        self._continuations = self.continuations(belongs)

    def update(self, seconds: float) -> None:
        if self.host.focused and not self.moving:  # He is back, perhaps from another window.
            self._progress.reload()
        super().update(seconds)

    def items(self) -> list[Button | Dial]:
        first = self._new_run.first_floor
        items: list[Button | Dial] = [*self._continuations]
        record, done = self._progress.record(first), self._progress.daily(today())
        note = f"{today()}: the same floors for everyone. The first try counts."
        if done:
            note = f"Today: {result(done)}, {place(done.floor)}. Another try is practice."
        starts = first_floors(self._progress.deepest)
        items += [
            Button(
                "New run",
                partial(self.lobby.start, self._new_run),
                f"Your record is {record:,} gold." if record else "",
            ),
            Button("Daily run", self._daily, note),
        ]
        if done:
            items.append(Button("Copy today’s line to share", lambda: self._copy(done.line)))
        note = "Go deep, and you may start deeper."
        if starts[1:]:
            note = "Nearer the vault, with a larger battery and no gold."
        items.append(Dial("Start on", f"Floor {first}", self._deeper, note))
        return [*items, self._seed.item(), Button("Back", self.back)]

    def _daily(self) -> None:
        self.lobby.start(NewRun(daily_seed(today())))

    def _copy(self, line: str) -> None:
        self.host.copy(line)
        self.host.report(f"Copied: {printable(line)}", warning=False)

    def _deeper(self, by: int) -> None:
        new_run, starts = self._new_run, first_floors(self._progress.deepest)
        new_run.first_floor = cycled(
            sorted({*starts, new_run.first_floor}), new_run.first_floor, by
        )
