"""The game as a whole, without its window: the current screen, and the player's files."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

import click

from jaeger_play.app.kit import Kit
from jaeger_play.gameplay.extras import Extras
from jaeger_play.gameplay.live_game import LiveGame
from jaeger_play.gameplay.new_game import NewGame
from jaeger_play.gameplay.playback import Playback
from jaeger_play.input.commands import commands_of
from jaeger_play.input.controls import Controls
from jaeger_play.sound.soundscape import Cue
from jaeger_play.sound.synth import COMMON
from jaeger_play.storage.files import Files
from jaeger_play.storage.settings import SettingsFile
from jaeger_play.storage.unfinished import Saved
from jaeger_play.ui.notices import Notices
from jaeger_play.ui.presentation import Presentation
from jaeger_play.ui.screens.ending import WaysOn
from jaeger_play.ui.screens.menu import Button, Dial
from jaeger_play.ui.screens.pause import Exits
from jaeger_play.ui.screens.screen import Screen
from jaeger_play.ui.watching import Watching
from libjaeger import Game, JaegerError, save_game


class App:
    """The screens' `Host` and `Lobby`. Give it a screen, and run it.

    A game is shown by the first of `kits` that suits it. Unless it `keeps` files, it plays
    one game, has no `title` page, and saves and scores nothing.
    `live` is the game last played or watched. `on_new_game` is called when another takes its place.
    """

    screen: Screen
    title: Callable[[], Screen]
    new_game: NewGame | None = None  # In place of any kit's, where a user's code makes the games.

    def __init__(
        self,
        kits: Sequence[type[Kit]],
        extras: Extras,
        keeps: bool = True,
        record: Path | None = None,
        on_new_game: Callable[[], None] = lambda: None,
    ) -> None:
        self.notices = Notices()
        self.settings = SettingsFile(self.report)
        self.files = Files(self.report, extras)
        self.controls = Controls(self.settings.current.keys)
        self.cues: list[Cue] = []
        self.bank = COMMON  # Of the sounds that the cues name.
        self.live: LiveGame | None = None
        self.clipboard: str | None = None  # Until the window takes it.
        self.focused = self.running = True
        self.extras, self._keeps = extras, keeps
        self.kits = [kit(self, self._keeps) for kit in kits]
        self._record, self._on_new_game = record, on_new_game
        self._played: LiveGame | None = None  # The one in hand, if it is to be saved.
        self._last_begun: LiveGame | None = None

    def kit(self, live: LiveGame) -> Kit:
        return next(kit for kit in self.kits if kit.suits(live))

    def progress_of(self, game: Game) -> str:
        if game.over:
            return "It has ended, and its result is still to be recorded."
        return self.kit(LiveGame(game, None, self.extras.skin)).progress(game)

    def report(self, text: str, *, warning: bool = True) -> None:
        """Tell the player, in the window and on the terminal. Any thread may call this."""
        self.notices.add(text, warning=warning)

    def copy(self, text: str) -> None:
        self.clipboard = text

    def update(self, seconds: float) -> None:
        self.notices.now += seconds
        self.screen.update(seconds)
        if self.live and self.live.trouble:
            self.report(self.live.trouble)
            self.live.trouble = None
        if self._played and self._played is self.screen.live:
            self.files.unfinished.keep(self._played, seconds)

    def go(self, screen: Screen) -> None:
        self.controls.forget_taps()
        self.screen = screen
        if screen.live not in (None, self.live):
            if self.live and self.live.begun:
                self._last_begun = self.live
            self.live, self.bank = screen.live, screen.shown.soundscape.bank
            self._on_new_game()

    def go_to_title(self) -> None:
        self._put_away()
        self.settings.change()
        self.go(self.title())

    def start(self, new_game: NewGame) -> None:
        try:
            live = new_game.make()
        except (JaegerError, click.ClickException) as error:  # Another seed or size can fail.
            self.report(str(error))
        else:
            self.begin(live)
        new_game.move_on()

    def begin(self, live: LiveGame) -> None:
        """Play a new game, unless he must first finish one like it."""
        if self._keeps and (saved := self.kit(live).in_place_of(live.game)):
            self.resume(saved)
        else:
            self.play(live)

    def resume(self, saved: Saved) -> None:
        if live := self.files.unfinished.open(saved):
            self.play(live)

    def give_up(self, saved: Saved) -> None:
        if live := self.files.unfinished.open(saved):
            self._finish(self.dress(live))

    def watch(self, playback: Playback) -> None:
        kit = self.kit(playback.model)
        self.go(Watching(self, playback, kit.presentation_class, kit.watched))

    def dress(self, live: LiveGame) -> Presentation:
        """Make ready to show it, with a key for each action that its kit does not know."""
        kit = self.kit(live)
        known = {mod.name for mod in kit.mods}
        others = [mod for mod in live.game.mods if mod.name not in known]
        self.controls.bind(self.settings.current.keys, others, commands_of(live))
        for clash in self.controls.clashes:  # The screen of controls has them for the player.
            self.notices.print(clash, warning=False)
        return kit.presentation_class(live)

    def play(self, live: LiveGame, *, waiting: bool = True) -> None:
        """A game that is `waiting` stands still until the player moves."""
        self._put_away(but=live)
        self._played = live if self._keeps else None
        shown = self.dress(live)
        to_title = self.go_to_title if self._keeps else None
        finish, restart = partial(self._finish, shown), partial(self._restart, shown)
        screen = self.kit(live).playing(shown, Exits(finish, restart, to_title, self._undo))
        screen.waiting = waiting and not (live.turn_based and live.game.steps)
        self.go(screen)

    def _undo(self) -> None:
        if self.live and (earlier := self.live.undone()):
            self.files.unfinished.hand_over(self.live, earlier)
            self.live, self._played = earlier, None
            self.play(earlier, waiting=not earlier.turn_based)

    def _restart(self, shown: Presentation) -> None:
        self._finish(shown)  # It is given up, or a daily run could be tried for nothing.
        self._again(shown.live)

    def _again(self, live: LiveGame) -> None:
        self.begin(live.like(live.game.restart()))

    def _finish(self, shown: Presentation) -> None:
        """The game has ended, or he gives it up: keep its result, and show the end screen."""
        live, kit = shown.live, self.kit(shown.live)
        buttons: list[Button | Dial] = [Button(kit.same_again, partial(self._again, live))]
        if self._keeps:
            new_game = self.new_game or kit.next_game
            new_game.follow(live)
            buttons.insert(0, Button(kit.another, partial(self.start, new_game)))
            buttons.append(Button("To the title", self.go_to_title))
            self.files.unfinished.claim(live)
        buttons.append(Button("Quit", self.quit))
        undo = self._undo if live.game.over and live.past else None
        ways_on = WaysOn(buttons, self.go_to_title if self._keeps else self.quit, undo)
        self._played = None
        self.go(kit.ended(shown, ways_on, counts=live in self.files.unfinished))
        self.files.finish(live)

    def quit(self) -> None:
        self.running = False

    def close(self) -> None:
        """On any exit: the save first, since a failed recording raises."""
        self._put_away()
        self.settings.flush()
        self.files.flush()
        self.files.unfinished.close()
        played = self.live if self.live and self.live.begun else self._last_begun
        if self._record and (live := played or self.live):
            record(live, self._record)

    def _put_away(self, but: LiveGame | None = None) -> None:
        if self._played:
            self.files.unfinished.claim(self._played)
        self._played = None
        self.files.unfinished.put_away(but)


def record(live: LiveGame, path: Path) -> None:
    """A game in which nothing has happened is recorded only if that costs no other."""
    if live.begun or not (path.is_file() and path.stat().st_size):
        save_game(live.game, path, notes=live.notes())
