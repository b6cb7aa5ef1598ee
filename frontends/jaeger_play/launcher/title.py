"""The opening screen, and the classic game's page of it."""

from jaeger_play.gameplay.new_game import SIZES
from jaeger_play.games.descent.album.screen import Album
from jaeger_play.games.descent.records import Records
from jaeger_play.games.descent.title import DescentTitle
from jaeger_play.storage.autosave import CLASSIC
from jaeger_play.ui.hud.style import clock
from jaeger_play.ui.screens.help import Help
from jaeger_play.ui.screens.menu import Button, Dial, SeedDial, cycled
from jaeger_play.ui.screens.options import Options
from jaeger_play.ui.screens.screen import Host
from jaeger_play.ui.screens.title_page import Lobby, TitlePage
from libjaeger import Difficulty

_BLURBS = {
    Difficulty.EASY: "Few and patient Ghoulies, and a map of where you have been.",
    Difficulty.NORMAL: "No map: that is what the jellybeans are for.",
    Difficulty.HARD: "Many Ghoulies, quick and greedy. No map.",
}


class Title(TitlePage):
    def items(self) -> list[Button | Dial]:
        host, lobby, files = self.host, self._lobby, self._lobby.files
        return [
            Button(
                "Descent",
                lambda: host.go(DescentTitle(host, lobby, self)),
                "Get rich or die trying.",
            ),
            Button(
                "The classic hunt",
                lambda: host.go(ClassicTitle(host, lobby, self)),
                "One labyrinth, and no way to die.",
            ),
            Button(
                "Album",
                lambda: host.go(Album(self, files.progress.cats)),
                "The cats that you have appeased in Descent.",
            ),
            Button("Records", lambda: host.go(Records(self, files.progress, files.scores))),
            Button("Settings", lambda: host.go(Options(self))),
            Button("Controls", lambda: host.go(Help(self))),
            Button("Quit", host.quit),
        ]


class ClassicTitle(TitlePage):
    subtitle = "The classic hunt"

    def __init__(self, host: Host, lobby: Lobby, parent: TitlePage) -> None:
        super().__init__(host, lobby, parent)
        self._new_game, self._saved = lobby.new_game, lobby.continuable(CLASSIC)
        self._seed = SeedDial(lobby.new_game)
        self.story = lobby.new_game.origin or self.story
        # Enter continues the saved game, unless the command line asked for another.
        self.selected = int(self._saved is not None and not lobby.new_game.is_particular)

    def items(self) -> list[Button | Dial]:
        lobby, new_game = self._lobby, self._new_game
        items: list[Button | Dial] = [Button("New game", lobby.start_new, self._best())]
        if saved := self._saved:
            note = (
                f"{saved.game.hedi.gold} of {saved.total_gold} gold after {clock(saved.game.tick)}."
            )
            items.append(Button("Continue", lambda: lobby.play(saved, waiting=True), note))
        difficulty = new_game.difficulty
        items.append(
            Dial("Difficulty", difficulty.value.title(), self._harder, _BLURBS[difficulty])
        )
        if new_game.size_is_open:
            note = "{} by {} cells.".format(*new_game.size)
            items.append(Dial("Labyrinth", SIZES[new_game.size], self._larger, note))
        return [*items, self._seed.item(), Button("Back", self.back)]

    def _best(self) -> str:
        new_game = self._new_game
        best = self._lobby.files.scores.best(new_game.difficulty.value, new_game.size_name)
        return f"Your best: {best[0].gold} gold in {clock(best[0].ticks)}." if best else ""

    def _harder(self, by: int) -> None:
        self._new_game.difficulty = cycled(list(Difficulty), self._new_game.difficulty, by)
        self.host.settings.change(difficulty=self._new_game.difficulty)

    def _larger(self, by: int) -> None:
        self._new_game.size = cycled(list(SIZES), self._new_game.size, by)
