"""The `jaeger-play` command."""

import gc
import json
import os
import re
from collections.abc import Mapping
from pathlib import Path

import attrs
import click

from jaeger_options.order import Order, PlainCommand, labyrinth_options, whole_number
from jaeger_play.app.app import App, record
from jaeger_play.app.capture import Capture, measure_frame_rate, save_screenshot
from jaeger_play.app.exits import quit_on_signals
from jaeger_play.gameplay.live_game import LiveGame
from jaeger_play.gameplay.new_game import NewGame
from jaeger_play.gameplay.notes import noted_difficulty
from jaeger_play.gameplay.playback import DemoPlayback, ReplayPlayback
from jaeger_play.render.context import open_window
from jaeger_play.render.offscreen import MOST_PIXELS_A_SIDE
from jaeger_play.storage.autosave import SAVED_GAME, load_live_game
from jaeger_play.storage.folders import data_file
from jaeger_play.ui.screens.watching import Watching
from libjaeger import Difficulty, load_game_with_notes, printable

_EXAMPLES = """\b
Examples:
  jaeger-play                           the opening screen
  jaeger-play --seed 7 --size 8x10      what jaeger-gen prints for the same
  jaeger-play --from maze.txt           walk around in a drawing
  jaeger-play --resume                  go on with the saved game
  jaeger-play --record run.json         keep this game...
  jaeger-play --replay run.json         ...and watch it
  jaeger-play --seed 7 --screenshot first.png

In the game, H shows the controls."""
_OWN_SAVE = "\0"  # No file is called this.


def _window(_: click.Context, __: click.Parameter, text: str) -> tuple[int, int]:
    match = re.fullmatch(r"\s*(\d{1,9})\s*[xX×]\s*(\d{1,9})\s*", text)
    if not match or not all(16 <= int(side) <= MOST_PIXELS_A_SIDE for side in match.groups()):
        allowed = f"width by height, each from 16 to {MOST_PIXELS_A_SIDE}, such as 1280x720"
        raise click.BadParameter(f"{text!r:.40} is not {allowed}.")
    return int(match[1]), int(match[2])


def _writable(_: click.Context, __: click.Parameter, path: Path | None) -> Path | None:
    """Checked now, so that an hour's play is not lost to a slip in a folder's name."""
    if path is not None and not path.exists():
        if not path.parent.is_dir():
            raise click.BadParameter(f"there is no folder {printable(path.parent)}.")
        if not os.access(path.parent, os.W_OK):
            raise click.BadParameter(f"the folder {printable(path.parent)} cannot be written to.")
    elif path is not None and path.is_dir():
        raise click.BadParameter(f"{printable(path)} is a folder.")
    return path


_OUTPUT = click.Path(dir_okay=False, writable=True, path_type=Path)


@click.command("jaeger-play", cls=PlainCommand, epilog=_EXAMPLES)
@labyrinth_options
@click.option(
    "--difficulty",
    type=click.Choice(Difficulty, case_sensitive=False),
    help="[default: the one last chosen, or normal]",
)
@click.option(
    "--resume",
    is_flag=False,
    flag_value=_OWN_SAVE,
    metavar="[FILE]",
    help="Go on with the game that saved itself, or with the one in FILE.",
)
@click.option(
    "--record",
    "record_to",
    type=_OUTPUT,
    callback=_writable,
    help="Write the game here on any exit.",
)
@click.option(
    "--replay", type=click.Path(dir_okay=False, path_type=Path), help="Watch a recorded game."
)
@click.option("--demo", is_flag=True, help="Watch the reference bot play.")
@click.option(
    "--screenshot",
    type=_OUTPUT,
    callback=_writable,
    metavar="FILE.png",
    help="Draw the first frame of play and exit. Needs no display.",
)
@click.option(
    "--benchmark",
    type=whole_number(1, 1_000_000),
    metavar="FRAMES",
    help="Walk a fixed route offscreen and print the frame rate as JSON.",
)
@click.option(
    "--window",
    default="1280x720",
    show_default=True,
    callback=_window,
    metavar="WxH",
    help="The size of the window or picture, in pixels.",
)
def main(
    order: Order,
    difficulty: Difficulty | None,
    resume: str | None,
    record_to: Path | None,
    replay: Path | None,
    demo: bool,
    screenshot: Path | None,
    benchmark: int | None,
    window: tuple[int, int],
) -> None:
    """Jäger: The Hunt for Crazy Gert's Gold.

    Gather gold in a dark labyrinth, mark your way with jellybeans, appease the ghost cats, and
    get out again.
    """
    modes = {
        "--resume": resume,
        "--replay": replay,
        "--demo": demo or None,
        "--benchmark": benchmark,
    }
    _refuse_conflicts(modes, screenshot, order != Order() or difficulty is not None)
    if replay and record_to and record_to.resolve() == replay.resolve():
        raise click.UsageError(
            f"--record would write over {printable(replay)}, the game being replayed."
        )
    if not screenshot and not benchmark:
        _run(
            _opened(App(record_to, tune_collector), order, difficulty, resume, replay, demo), window
        )
        return

    if benchmark and order.seed is None:
        order = attrs.evolve(order, seed=1)
    live = (
        NewGame(order, difficulty or Difficulty.NORMAL).make() if resume is None else _saved(resume)
    )
    if benchmark:
        route = DemoPlayback(live.game, live.difficulty)
        click.echo(
            json.dumps(measure_frame_rate(Capture(window), route, benchmark, tune_collector))
        )
    if screenshot:
        if order.seed is None and resume is None:
            click.echo(f"Seed: {live.game.seed}", err=True)
        save_screenshot(live, window, screenshot)
    if record_to:
        record(live, record_to)


def _opened(
    app: App,
    order: Order,
    difficulty: Difficulty | None,
    resume: str | None,
    replay: Path | None,
    demo: bool,
) -> App:
    """The app on its first screen."""
    app.new_game = NewGame(order, difficulty or app.settings.current.difficulty)
    if replay:
        game, notes = load_game_with_notes(replay)
        app.go(Watching(app, ReplayPlayback(game, noted_difficulty(notes))))
    elif demo:
        live = app.new_game.make()
        app.go(Watching(app, DemoPlayback(live.game, live.difficulty)))
    elif resume is not None:
        own = _path_of(resume).resolve() == _path_of(_OWN_SAVE).resolve()
        live = (app.autosave.saved() if own else None) or _saved(resume)
        if live.game.over:
            advice = f"watch it with --replay {printable(_path_of(resume))}"
            raise click.ClickException(f"that game has ended; {advice}")
        app.play(live)
    else:
        app.go_to_title()
    return app


def _refuse_conflicts(modes: Mapping[str, object], screenshot: Path | None, ordered: bool) -> None:
    given = [name for name, value in modes.items() if value is not None]
    if ordered and (loaded := {"--resume", "--replay"}.intersection(given)):
        raise click.UsageError(
            f"{min(loaded)} opens a game as it was saved, so it cannot go with options that "
            "choose a labyrinth or a difficulty."
        )
    if screenshot and given != ["--resume"]:
        given.append("--screenshot")
    if len(given) > 1:
        raise click.UsageError(f"{given[0]} cannot go with {given[1]}.")
    if screenshot and screenshot.suffix.lower() != ".png":
        raise click.UsageError(
            f"--screenshot writes PNG, so {printable(screenshot)} should end in .png."
        )


def _path_of(resume: str) -> Path:
    return data_file(SAVED_GAME) if resume == _OWN_SAVE else Path(resume)


def _saved(resume: str) -> LiveGame:
    path = _path_of(resume)
    if resume == _OWN_SAVE and not path.exists():
        raise click.ClickException(f"there is no saved game in {printable(path.parent)}")
    return load_live_game(path)


def _run(app: App, size: tuple[int, int]) -> None:
    quit_on_signals(app.quit)
    window = open_window(size, caption="Jäger", resizable=True, visible=False)
    from jaeger_play.app.window import GameWindow  # Only now: it loads OpenGL.

    game_window = GameWindow(window, app)
    try:
        game_window.run()
    finally:
        app.close()


def tune_collector() -> None:
    """A vast labyrinth is half a million objects, and a full collection would drop frames.

    This affects the whole process, so only the command does it, once for each new game.
    """
    gc.unfreeze()
    gc.collect()
    gc.freeze()
    gc.set_threshold(100_000)
