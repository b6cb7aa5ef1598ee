"""What the command line asks for, and the game or screen with which that begins."""

from pathlib import Path

import attrs
import click

from jaeger_options.order import Order
from jaeger_play.app.app import App
from jaeger_play.gameplay.extras import Extras
from jaeger_play.gameplay.live_game import LiveGame
from jaeger_play.gameplay.new_game import NewGame, NewRun
from jaeger_play.gameplay.notes import noted_difficulty, noted_from_level
from jaeger_play.gameplay.playback import BotPlayback, DemoPlayback, Playback, ReplayPlayback
from jaeger_play.launcher.user_files import load_extras
from jaeger_play.storage.autosave import CLASSIC, DESCENT, kind_of, save_path
from libjaeger import Difficulty, printable
from libjaeger.bots import Bot, load_bot

OWN_SAVE = "\0"  # No file is called this.


@attrs.define(kw_only=True)
class Request:
    """Options that cannot go together are refused as it is made, before any user's code runs."""

    order: Order
    difficulty: Difficulty | None
    descent: bool
    resume: str | None
    record_to: Path | None
    replay: Path | None
    demo: bool
    mods: tuple[str, ...]
    policy: str | None
    bot: str | None
    screenshot: Path | None
    benchmark: int | None
    extras: Extras = attrs.field(init=False, factory=Extras)
    _player: Bot | None = attrs.field(init=False, default=None)

    def __attrs_post_init__(self) -> None:
        modes = {
            "--resume": self.resume,
            "--replay": self.replay,
            "--demo": self.demo or None,
            "--benchmark": self.benchmark,
        }
        given = [name for name, value in modes.items() if value is not None]
        shaped = self._shaped or self.order.seed is not None
        if shaped and (loaded := {"--resume", "--replay"}.intersection(given)):
            raise click.UsageError(
                f"{min(loaded)} opens a game as it was saved, so it cannot go with options that "
                "choose a labyrinth or a difficulty."
            )
        if self.screenshot and given != ["--resume"]:
            given.append("--screenshot")
        if len(given) > 1:
            raise click.UsageError(f"{given[0]} cannot go with {given[1]}.")
        if self.descent and (self._shaped or self.mods or self.policy):
            raise click.UsageError(
                "--descent has floors and rules of its own, so it cannot go with --mod, --policy, "
                "--difficulty, or any option for the labyrinth but --seed."
            )
        if self.screenshot and self.screenshot.suffix.lower() != ".png":
            raise click.UsageError(
                f"--screenshot writes PNG, so {printable(self.screenshot)} should end in .png."
            )
        if self.replay and self.record_to and self.record_to.resolve() == self.replay.resolve():
            raise click.UsageError(
                f"--record would write over {printable(self.replay)}, the game being replayed."
            )
        if self.benchmark and self.order.seed is None:
            self.order = attrs.evolve(self.order, seed=1)

    @property
    def _shaped(self) -> bool:
        """Whether more is asked of a new game than a seed."""
        return self.order != Order(seed=self.order.seed) or self.difficulty is not None

    def load_code(self) -> None:
        """Run the files that were named. Nothing else ever names code to run."""
        level = self.order.level(0) if self.mods and self.order.source else None
        ordered = self.difficulty is not None if level else self._shaped
        self.extras = load_extras(self.mods, self.policy, level, ordered=ordered)
        self._player = None if self.bot is None else load_bot(self.bot)

    def first_game(self, app: App | None = None) -> LiveGame:
        """With no app, the player's settings and files are left unread."""
        if self.resume is not None:
            return self._saved(app)
        if self.descent:
            return (NewRun() if self.order.seed is None else NewRun(self.order.seed)).make()
        return self._new_game(app).make()

    def _new_game(self, app: App | None) -> NewGame:
        if app:
            return app.new_game
        return NewGame(self.order, self.difficulty or Difficulty.NORMAL, self.extras)

    def demo_of(self, live: LiveGame) -> Playback:
        kind = BotPlayback if self._player else DemoPlayback
        return kind(
            live.game, live.difficulty, self.extras, self._player, from_level=live.from_level
        )

    def open(self, app: App) -> None:
        """Put the app on its first screen."""
        difficulty = self.difficulty or app.settings.current.difficulty
        app.new_game = NewGame(self.order, difficulty, self.extras)
        if self.replay:
            game, notes = self.extras.load(self.replay)
            noted, level = noted_difficulty(notes), noted_from_level(notes)
            app.watch(ReplayPlayback(game, noted, self.extras, self._player, from_level=level))
        elif self.demo or self._player:
            app.watch(self.demo_of(self.first_game(None if self.resume is not None else app)))
        elif self.resume is not None or self.descent or self.extras != Extras():
            app.play(self.first_game(app), waiting=True)
            app.new_game.move_on()
        else:
            app.go_to_title(classic=self._shaped or self.order.seed is not None)

    def _saved(self, app: App | None) -> LiveGame:
        if self.descent:
            kinds = [DESCENT]
        elif self.extras == Extras():
            kinds = [CLASSIC, DESCENT]
        else:
            kinds = [kind_of(self._new_game(app).make().game)]
        own = {save_path(kind).resolve(): kind for kind in kinds if save_path(kind).exists()}
        if self.resume != OWN_SAVE:
            path = Path(str(self.resume))
        elif own:
            path = max(own, key=lambda path: path.stat().st_mtime)
        else:
            folder = printable(save_path(kinds[0]).parent)
            advice = "" if self.mods or self.descent else "; a game with mods needs its --mod again"
            raise click.ClickException(f"there is no saved game of this kind in {folder}{advice}")
        # The autosave must know the game for its own, or it would keep the file as a displaced one.
        kind = own.get(path.resolve())
        live = app.files.autosave(kind).saved() if app and kind else None
        live = live or self.extras.resume(path)
        if live.game.over and not self.screenshot:
            advice = f"watch it with --replay {printable(path)}"
            raise click.ClickException(f"that game has ended; {advice}")
        return live

    def aftermath(self, app: App) -> str:
        """What became of the game, after the user's code has failed in it."""
        live = app.live
        if self.demo or self.bot or self.replay or not live:
            return ""
        if app.files.autosave(kind_of(live.game)).live is not live:
            return ""
        return " The game is saved as it stood. Mend the file, and go on with --resume."
