"""The game as a whole, without its window: the current screen, and the player's files."""

from __future__ import annotations

import datetime
import functools
from collections.abc import Callable
from pathlib import Path

import click

from jaeger_play.animation.effects import Effects
from jaeger_play.gameplay.live_game import LiveGame
from jaeger_play.gameplay.new_game import NewGame
from jaeger_play.input.controls import Controls
from jaeger_play.sound.soundscape import Cue
from jaeger_play.storage.autosave import Autosave
from jaeger_play.storage.scores import Score, ScoresFile
from jaeger_play.storage.settings import SettingsFile
from jaeger_play.ui.notices import Notices
from jaeger_play.ui.screens.ending import Ending
from jaeger_play.ui.screens.menu import Button, Dial
from jaeger_play.ui.screens.playing import Playing
from jaeger_play.ui.screens.screen import Screen
from jaeger_play.ui.screens.title import Title
from libjaeger import JaegerError, save_game


class App:
    """The screens' `Host`. Give it a `new_game` and a screen, and run it.

    `live` is the game last played or watched. `on_new_game` is called when another takes its place.
    """

    new_game: NewGame
    screen: Screen

    def __init__(
        self, record: Path | None = None, on_new_game: Callable[[], None] = lambda: None
    ) -> None:
        self.notices = Notices()
        self.settings = SettingsFile(self.report)
        self.controls = Controls(self.settings.current.keys)
        self.cues: list[Cue] = []
        self.live: LiveGame | None = None
        self.focused = self.running = True
        self._record, self._on_new_game = record, on_new_game
        self._unfinished: LiveGame | None = None
        self._last_begun: LiveGame | None = None

    # Opened on first use, so that a demo or a replay does not so much as read them.
    @functools.cached_property
    def autosave(self) -> Autosave:
        return Autosave(self.report)

    @functools.cached_property
    def scores(self) -> ScoresFile:
        return ScoresFile(self.report)

    def report(self, text: str, *, warning: bool = True) -> None:
        """Tell the player, in the window and on the terminal. Any thread may call this."""
        self.notices.add(text, warning=warning)

    def update(self, seconds: float) -> None:
        self.notices.now += seconds
        self.screen.update(seconds)
        if (live := self.live) is None:
            return
        if live.trouble:
            self.report(live.trouble)
            live.trouble = None
        if live is self._unfinished is self.screen.live:
            self.autosave.update(live, seconds)

    def go(self, screen: Screen) -> None:
        self.controls.forget_taps()
        self.screen = screen
        if screen.live not in (None, self.live):
            self.live = screen.live
            self._on_new_game()

    def go_to_title(self) -> None:
        self._save()
        self.settings.change()
        self.go(
            Title(self, self.new_game, self.scores, self.start_new, self._continuable(), self.play)
        )

    def start_new(self) -> None:
        try:
            live = self.new_game.make()
        except (JaegerError, click.ClickException) as error:  # Another seed or size can fail.
            self.report(str(error))
        else:
            self.play(live)
        self.new_game.move_on()

    def play(self, live: LiveGame) -> None:
        if self.live is not None and self.live.begun:
            self._last_begun = self.live
        self._unfinished = live
        self.go(Playing(self, live, self.finish, self.go_to_title))

    def finish(self, live: LiveGame, effects: Effects) -> None:
        """He is out: score the game and show the end screen."""
        self._unfinished = None
        self.autosave.finish(live)
        score = Score(
            gold=live.game.hedi.gold,
            total=live.total_gold,
            ticks=live.game.tick,
            difficulty=live.difficulty.value if live.difficulty else "custom",
            size=live.size,
            seed=str(live.game.seed),
            date=datetime.date.today().isoformat(),
        )
        self.scores.add(score)
        self.new_game.follow(live)
        buttons: list[Button | Dial] = [
            Button("A new labyrinth", self.start_new),
            Button(
                "This one again", lambda: self.play(LiveGame(live.game.restart(), live.difficulty))
            ),
            Button("To the title", self.go_to_title),
            Button("Quit", self.quit),
        ]
        best = self.scores.best(score.difficulty, score.size)
        self.go(Ending(self, effects, live, buttons, self.go_to_title, best, score))

    def quit(self) -> None:
        self.running = False

    def close(self) -> None:
        """On any exit: the save first, since a failed recording raises."""
        self._save()
        self.settings.flush()
        if "scores" in vars(self):  # Only if they were opened.
            self.scores.flush()
        if self._record is None:
            return
        # A game in which nothing happened is recorded only if that costs no other.
        played = self.live if self.live is not None and self.live.begun else self._last_begun
        if played or not (self._record.is_file() and self._record.stat().st_size):
            record(played or self.live or self.new_game.make(), self._record)

    def _continuable(self) -> LiveGame | None:
        """The game in memory comes first, since a full disk may have kept it from the file."""
        games = self._unfinished, self.autosave.saved()
        return next((live for live in games if live and live.begun and not live.game.over), None)

    def _save(self) -> None:
        if self._unfinished is not None:
            self.autosave.save(self._unfinished)


def record(live: LiveGame, path: Path) -> None:
    save_game(live.game, path, notes=live.notes())
