"""Descent's page of the opening screen."""

from jaeger_play.gameplay.new_game import NewRun
from jaeger_play.games.descent.progress import today
from jaeger_play.games.descent.records import result
from jaeger_play.storage.autosave import DESCENT
from jaeger_play.ui.hud.style import clock
from jaeger_play.ui.screens.menu import Button, Dial, SeedDial, cycled
from jaeger_play.ui.screens.screen import Host
from jaeger_play.ui.screens.title_page import Lobby, TitlePage
from libjaeger import printable
from libjaeger.descent import daily_seed, first_floors, status


class DescentTitle(TitlePage):
    subtitle = "Descent: get rich or die trying"
    story = (
        "Under the labyrinth a lift goes down, floor after floor, and each is richer than the "
        "last. Its key is on the Baron’s chair. So is the Baron.\n\n"
        "Hedi has one battery. How deep does he dare?"
    )

    def __init__(self, host: Host, lobby: Lobby, parent: TitlePage) -> None:
        super().__init__(host, lobby, parent)
        self._progress, self._saved = lobby.files.progress, lobby.continuable(DESCENT)
        self._seed = SeedDial(lobby.new_run)

    def items(self) -> list[Button | Dial]:
        lobby, first = self._lobby, self._lobby.new_run.first_floor
        items: list[Button | Dial] = []
        if saved := self._saved:
            now = status(saved.game)
            gold, light = saved.game.hedi.gold, clock(now.light_ticks)
            note = f"Floor {now.floor}, with {gold:,} gold and {light} of light."
            items.append(Button("Continue", lambda: lobby.play(saved, waiting=True), note))
        record, done = self._progress.record(first), self._progress.daily(today())
        note = f"{today()}: the same floors for everyone. The first try counts."
        if done:
            note = f"Today: {result(done)} on floor {done.floor}. Another try is practice."
        starts = first_floors(self._progress.deepest)
        items += [
            Button(
                "New run", lobby.start_run, f"Your record is {record:,} gold." if record else ""
            ),
            Button("Daily run", self._daily, note),
        ]
        if done:
            items.append(Button("Copy today’s line to share", lambda: self._copy(done.line)))
        note = (
            "Deeper is richer, but there is less light."
            if starts[1:]
            else "Go deep, and you may start deeper."
        )
        items.append(Dial("Start on", f"Floor {first}", self._deeper, note))
        return [*items, self._seed.item(), Button("Back", self.back)]

    def _daily(self) -> None:
        self._lobby.play(NewRun(daily_seed(today())).make(), waiting=True)

    def _copy(self, line: str) -> None:
        self.host.copy(line)
        self.host.report(f"Copied: {printable(line)}", warning=False)

    def _deeper(self, by: int) -> None:
        new_run, starts = self._lobby.new_run, first_floors(self._progress.deepest)
        new_run.first_floor = cycled(
            sorted({*starts, new_run.first_floor}), new_run.first_floor, by
        )
