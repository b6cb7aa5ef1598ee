"""What the command line asks for, and the game or screen with which that begins."""

from pathlib import Path

import attrs
import click

from jaeger_options.inputs import Inputs
from jaeger_options.order import Order
from jaeger_play.app.app import App
from jaeger_play.app.kit import Kit
from jaeger_play.app.own_title import OwnTitle
from jaeger_play.gameplay.extras import Extras
from jaeger_play.gameplay.live_game import LiveGame
from jaeger_play.gameplay.new_game import NewGame, UsersGame
from jaeger_play.gameplay.notes import noted_difficulty, noted_from_level
from jaeger_play.gameplay.playback import BotPlayback, DemoPlayback, Playback, ReplayPlayback
from jaeger_play.games.classic.kit import Classic
from jaeger_play.games.classic.new_hunt import NewHunt
from jaeger_play.games.classic.title import ClassicTitle
from jaeger_play.launcher.games import kit_for
from jaeger_play.launcher.title import Title
from jaeger_play.launcher.user_files import load_extras
from jaeger_play.storage.unfinished import Saved, Unfinished, is_unfinished, kind_of
from libjaeger import Difficulty, Game, printable
from libjaeger.bots import Bot, load_bot

OWN_SAVE = "\0"  # No file is called this.


@attrs.define(kw_only=True)
class Request:
    """Options that cannot go together are refused as it is made, before any user's code runs."""

    order: Order
    difficulty: Difficulty | None
    kit: type[Kit] | None  # That of the game whose flag was given.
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
        if self.kit and (self._shaped or self.mods or self.policy):
            raise click.UsageError(
                f"--{self.kit.flag} has floors and rules of its own, so it cannot go with --mod, "
                "--policy, --difficulty, or any option for the labyrinth but --seed."
            )
        if self.screenshot and self.screenshot.suffix.lower() != ".png":
            raise click.UsageError(
                f"--screenshot writes PNG, so {printable(self.screenshot)} should end in .png."
            )
        self._protect_inputs()
        if self.benchmark and self.order.seed is None:
            self.order = attrs.evolve(self.order, seed=1)

    def _protect_inputs(self) -> None:
        code = [
            *(("--mod", mod) for mod in self.mods),
            ("--policy", self.policy),
            ("--bot", self.bot),
        ]
        # A name may follow the file's, and a colon may be a Windows drive's.
        read = [(flag, file) for flag, it in code if it for file in (it, it.rpartition(":")[0])]
        inputs = self.order.inputs(*read, ("--replay", self.replay))
        inputs.protect("--record", self.record_to)
        inputs.protect("--screenshot", self.screenshot)
        resumed = None if self.resume == OWN_SAVE else self.resume
        Inputs(None, [("--resume", resumed)]).protect("--screenshot", self.screenshot)
        if self.record_to and is_unfinished(self.record_to) and resumed != str(self.record_to):
            raise click.UsageError(
                f"--record {printable(self.record_to)} would replace an unfinished game; give it "
                "another name."
            )
        if (
            self.record_to
            and self.screenshot
            and self.record_to.resolve() == self.screenshot.resolve()
        ):
            raise click.UsageError("--record and --screenshot name the same file.")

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

    def _new_game(self, difficulty: Difficulty) -> NewGame:
        if self.kit:
            return self.kit.new_game(self.order.seed)
        if self.extras.new_game:
            return UsersGame(self.extras, self.order.seed, self.order.source is not None)
        return NewHunt(self.order, self.difficulty or difficulty, self.extras)

    def first_game(self, difficulty: Difficulty = Difficulty.NORMAL) -> LiveGame:
        """One to show, which changes none of the player's files."""
        if self.resume is None:
            return self._new_game(difficulty).make()
        path = Path(self.resume)
        if self.resume == OWN_SAVE:
            path = self._latest(Unfinished(click.echo, self.extras)).path
        live = LiveGame.resumed(*self.extras.load(path), self.extras.skin)
        if live.game.over and not self.screenshot:
            advice = f"watch it with --replay {printable(path)}"
            raise click.ClickException(f"that game has ended; {advice}")
        return live

    def demo_of(self, live: LiveGame) -> Playback:
        if self._player:
            return BotPlayback(live, self._player)
        return DemoPlayback(live, kit_for(live).demo)

    def open(self, app: App) -> None:
        """Put the app on its first screen."""
        difficulty = app.settings.current.difficulty
        new_game = self._new_game(difficulty)
        if self.extras.has_code:
            app.new_game, app.title = new_game, lambda: OwnTitle(app, new_game)
        else:
            app.title = lambda: Title(app)
            for kit in app.kits:
                if isinstance(kit, self.kit or Classic):
                    kit.next_game = new_game
                elif isinstance(kit, Classic):
                    kit.next_game.difficulty = difficulty
        if self.replay:
            app.watch(self._replay_of(self.replay))
        elif self.demo or self._player:
            app.watch(self.demo_of(self.first_game(difficulty)))
        elif self.resume is not None:
            self._resume(app)
        else:
            self._begin(app, new_game)

    def _begin(self, app: App, new_game: NewGame) -> None:
        app.go_to_title()
        title, asked = app.screen, self._shaped or self.order.seed is not None
        if isinstance(title, OwnTitle):
            if asked or not title.saves:
                app.begin(title.shown.live)
                new_game.move_on()
        elif self.kit:
            app.start(new_game)
        elif isinstance(title, Title) and isinstance(new_game, NewHunt) and asked:
            app.go(ClassicTitle(title, new_game))

    def _replay_of(self, path: Path) -> Playback:
        game, notes = self.extras.load(path)
        level, users = noted_from_level(notes), self.extras.new_game
        live = LiveGame(game, noted_difficulty(notes), self.extras.skin, from_level=level)
        if users and self.extras.shape(game):
            return ReplayPlayback(live, lambda game: users(game.seed), self._player)
        return ReplayPlayback(live, kit_for(live).remake, self._player)

    def _resume(self, app: App) -> None:
        unfinished = app.files.unfinished
        if self.resume == OWN_SAVE:
            saved: Saved | None = self._latest(unfinished)
        else:
            # The file may be an unfinished game's own, or a recording of just where that stands.
            live = self.first_game()
            saved = next((it for it in unfinished.listed() if _same(it.game, live.game)), None)
            if saved is None:
                app.play(live)
                return
        if not saved or not (opened := unfinished.open(saved)):
            raise click.ClickException("close it there first")
        app.play(opened)

    def _latest(self, unfinished: Unfinished) -> Saved:
        for saved in unfinished.listed():
            if self.extras.has_code:
                if self.extras.own(saved.game):
                    return saved
            elif self.kit is None or self.kit.suits(LiveGame(saved.game, None)):
                return saved
        advice = "" if self.mods or self.kit else "; a game with mods needs its --mod again"
        if self.mods and unfinished.foreign:
            advice = f". {next(iter(unfinished.foreign.values()))}"
        folder = printable(unfinished.folder)
        raise click.ClickException(f"there is no saved game of this kind in {folder}{advice}")

    def aftermath(self, app: App) -> str:
        """What became of the game, after the user's code has failed in it."""
        if self.demo or self.bot or self.replay or not (app.live and app.live.begun):
            return ""
        return " The game is saved as it stood. Mend the file, and go on with --resume."


def _same(one: Game, other: Game) -> bool:
    if (kind_of(one), one.seed, one.steps) != (kind_of(other), other.seed, other.steps):
        return False
    return one.digest() == other.digest()
