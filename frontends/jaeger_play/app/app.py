"""The game as a whole, without its window: the current screen, and the player's files."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path

import click

from jaeger_options.order import fresh_seed
from jaeger_play.animation.effects import Effects
from jaeger_play.app.endings import end_screen
from jaeger_play.gameplay.extras import Extras, is_guest
from jaeger_play.gameplay.live_game import LiveGame
from jaeger_play.gameplay.new_game import NewGame, NewRun
from jaeger_play.gameplay.playback import Playback
from jaeger_play.games.descent.playing import Descending
from jaeger_play.input.controls import Controls
from jaeger_play.launcher.title import ClassicTitle, Title
from jaeger_play.sound.soundscape import Cue
from jaeger_play.storage.autosave import kind_of
from jaeger_play.storage.files import Files
from jaeger_play.storage.settings import SettingsFile
from jaeger_play.ui.notices import Notices
from jaeger_play.ui.screens.menu import Button, Dial
from jaeger_play.ui.screens.pause import Exits
from jaeger_play.ui.screens.playing import Playing
from jaeger_play.ui.screens.screen import Screen
from jaeger_play.ui.watching import Watching
from libjaeger import JaegerError, save_game
from libjaeger.descent import is_descent, status


class App:
    """The screens' `Host`. Give it a `new_game` and a screen, and run it.

    `live` is the game last played or watched. `on_new_game` is called when another takes its place.
    Unless it `keeps` things, it plays one game, and saves and scores nothing.
    """

    new_game: NewGame
    screen: Screen

    def __init__(
        self,
        record: Path | None = None,
        on_new_game: Callable[[], None] = lambda: None,
        extras: Extras | None = None,
        *,
        keeps: bool = True,
    ) -> None:
        self.notices = Notices()
        self.settings = SettingsFile(self.report)
        self.files = Files(self.report, extras or Extras())
        self.controls = Controls(self.settings.current.keys)
        self.new_run = NewRun()
        self.cues: list[Cue] = []
        self.live: LiveGame | None = None
        self.clipboard: str | None = None  # Until the window takes it.
        self.focused = self.running = True
        self._record, self._on_new_game, self._keeps = record, on_new_game, keeps
        self._has_title = keeps and (extras or Extras()) == Extras()
        self._unfinished: dict[str, LiveGame] = {}  # By kind.
        self._last_begun: LiveGame | None = None

    def report(self, text: str, *, warning: bool = True) -> None:
        """Tell the player, in the window and on the terminal. Any thread may call this."""
        self.notices.add(text, warning=warning)

    def copy(self, text: str) -> None:
        self.clipboard = text

    def update(self, seconds: float) -> None:
        self.notices.now += seconds
        self.screen.update(seconds)
        if (live := self.live) is None:
            return
        if live.trouble:
            self.report(live.trouble)
            live.trouble = None
        for kind, unfinished in self._unfinished.items():
            if unfinished is self.screen.live:
                self.files.autosave(kind).update(live, seconds)

    def go(self, screen: Screen) -> None:
        self.controls.forget_taps()
        self.screen = screen
        if screen.live not in (None, self.live):
            self.live = screen.live
            self._on_new_game()

    def go_to_title(self, *, classic: bool = False) -> None:
        self._save()
        self.settings.change()
        title = Title(self, self)
        self.go(ClassicTitle(self, self, title) if classic else title)

    def continuable(self, kind: str) -> LiveGame | None:
        """The game in memory comes first, since a full disk may have kept it from the file."""
        games = self._unfinished.get(kind), self.files.autosave(kind).saved()
        return next((live for live in games if live and live.begun and not live.game.over), None)

    def start_new(self) -> None:
        try:
            live = self.new_game.make()
        except (JaegerError, click.ClickException) as error:  # Another seed or size can fail.
            self.report(str(error))
        else:
            self.play(live)
        self.new_game.move_on()

    def start_run(self) -> None:
        self.play(self.new_run.make(), waiting=True)
        self.new_run.seed = fresh_seed()

    def watch(self, playback: Playback) -> None:
        self.go(Watching(self, playback))

    def play(self, live: LiveGame, *, waiting: bool = False) -> None:
        """A game that is `waiting` stands still until the player moves."""
        if self.live is not None and self.live.begun:
            self._last_begun = self.live
        if self._keeps:
            self._unfinished[kind_of(live.game)] = live
        self.controls.bind(
            self.settings.current.keys, live.game.mods if is_guest(live.game) else ()
        )
        for clash in self.controls.clashes:
            self.report(clash, warning=False)
        to_title = self.go_to_title if self._has_title else None
        exits = Exits(
            partial(self.finish, live), partial(self._restart, live), to_title, self._keeps
        )
        if is_descent(live.game):
            screen: Playing = Descending(
                self, live, exits, self.files.progress if self._keeps else None
            )
        else:
            screen = Playing(self, live, exits)
        screen.waiting = waiting
        self.go(screen)

    def _restart(self, live: LiveGame) -> None:
        if is_descent(live.game) and not live.game.over:
            self.finish(live, self.screen.effects)  # Or a daily run could be tried for nothing.
        game = live.game.restart()
        self.play(LiveGame(game, live.difficulty, live.looks, from_level=live.from_level))

    def finish(self, live: LiveGame, effects: Effects) -> None:
        """The game has ended, or he gives it up: keep its result, and show the end screen."""
        again = partial(self._restart, live)
        buttons: list[Button | Dial] = [Button("This one again", again)]
        counts = self._keeps and live.begun
        if is_descent(live.game):
            live.step("give up")  # Which does nothing to one that has ended.
            self.new_run.first_floor = status(live.game).first_floor
            buttons = [
                Button("Go down again", self.start_run),
                Button("The same floors again", again),
            ]
        elif self._keeps:
            self.new_game.follow(live)
            buttons.insert(
                0, Button("A new game" if live.game.mods else "A new labyrinth", self.start_new)
            )
        leave = self.go_to_title if self._has_title else self.quit
        buttons += [Button("To the title", leave)] * self._has_title
        buttons += [Button("Quit", self.quit)] * (not (self._has_title and is_descent(live.game)))
        # The result first: a crash in between then costs nothing.
        self.go(end_screen(self, effects, live, buttons, leave, self.files if counts else None))
        if self._unfinished.pop(kind := kind_of(live.game), None):
            self.files.autosave(kind).finish(live)

    def quit(self) -> None:
        self.running = False

    def close(self) -> None:
        """On any exit: the save first, since a failed recording raises."""
        self._save()
        self.settings.flush()
        self.files.flush()
        if self._record is None:
            return
        # A game in which nothing happened is recorded only if that costs no other.
        played = self.live if self.live is not None and self.live.begun else self._last_begun
        if played or not (self._record.is_file() and self._record.stat().st_size):
            record(played or self.live or self.new_game.make(), self._record)

    def _save(self) -> None:
        for kind, live in self._unfinished.items():
            self.files.autosave(kind).save(live)


def record(live: LiveGame, path: Path) -> None:
    save_game(live.game, path, notes=live.notes())
