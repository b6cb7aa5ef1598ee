"""The `jaeger-play` command."""

import gc
import json
import os
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from jaeger_options.order import PlainCommand, labyrinth_options, whole_number
from jaeger_play.app.app import App, record
from jaeger_play.app.capture import Capture, measure_frame_rate, save_screenshot
from jaeger_play.app.exits import quit_on_signals
from jaeger_play.app.launch import run
from jaeger_play.launcher.games import KITS, OURS, kit_for
from jaeger_play.launcher.offscreen import MOST_PIXELS_A_SIDE
from jaeger_play.launcher.request import OWN_SAVE, Request
from jaeger_play.launcher.user_files import blaming_users_code
from jaeger_play.render.errors import NoDisplayError
from libjaeger import Difficulty, printable

_EXAMPLES = """\b
Examples:
  jaeger-play                           the opening screen
  jaeger-play --descent                 get rich or die trying
  jaeger-play --seed 7 --size 8x10      what jaeger-gen prints for the same
  jaeger-play --from maze.txt           walk around in a drawing
  jaeger-play --resume                  go on with the saved game
  jaeger-play --record run.json         keep this game...
  jaeger-play --replay run.json         ...and watch it
  jaeger-play --mod keys.py             play a game of your own
  jaeger-play --bot bot.py              watch your bot
  jaeger-play --seed 7 --screenshot first.png

In the game, H shows the controls."""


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


def _game_flags(command: Callable[..., None]) -> Callable[..., None]:
    for kit in OURS:
        if kit.flag:
            click.option(f"--{kit.flag}", "flag", flag_value=kit.flag, help=kit.flag_help)(command)
    return command


_OUTPUT = click.Path(dir_okay=False, writable=True, path_type=Path)


@click.command("jaeger-play", cls=PlainCommand, epilog=_EXAMPLES)
@click.argument("strays", nargs=-1, metavar="")  # Let through, to say which option each lacks.
@_game_flags
@labyrinth_options
@click.option(
    "--difficulty",
    type=click.Choice(Difficulty, case_sensitive=False),
    help="[default: the one last chosen, or normal]",
)
@click.option(
    "--resume",
    is_flag=False,
    flag_value=OWN_SAVE,
    metavar="[FILE]",
    help="Go on with the latest unfinished game, or with the one in FILE.",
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
    "--mod",
    "mods",
    multiple=True,
    metavar="FILE.py[:NAME]",
    help="Run this file, and play with its mods. May be given again.",
)
@click.option(
    "--policy", metavar="FILE.py[:NAME]", help="Run this file, and move the Ghoulies by its policy."
)
@click.option("--bot", metavar="FILE.py[:NAME]", help="Run this file, and watch its bot play.")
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
    window: tuple[int, int], flag: str | None, strays: tuple[str, ...], **options: Any
) -> None:
    """Jäger: The Hunt for Crazy Gert's Gold.

    Gather gold in a dark labyrinth, mark your way with jellybeans, appease the ghost cats, and
    get out again. In Descent, go down floor by floor for as long as your light lasts.
    """
    for stray in strays:
        raise click.UsageError(
            f"Got unexpected extra argument ({printable(stray)}). Name a game's Python file with "
            "--mod, a labyrinth with --from, and a saved game with --resume or --replay."
        )
    request = Request(kit=next((kit for kit in OURS if kit.flag == flag), None), **options)
    with blaming_users_code(lambda: ""):
        request.load_code()
        if request.screenshot or request.benchmark:
            _capture(request, window)
            return
        app = App(KITS, request.extras, record=request.record_to, on_new_game=tune_collector)
        request.open(app)
    quit_on_signals(app.quit)
    with blaming_users_code(lambda: request.aftermath(app)):
        try:
            run(app, window)
        except NoDisplayError as error:
            raise click.ClickException(f"{error} --screenshot and --benchmark need none.") from None


def _capture(request: Request, size: tuple[int, int]) -> None:
    live = request.first_game()
    present = kit_for(live).presentation_class
    if request.benchmark:
        rate = measure_frame_rate(
            Capture(size), request.demo_of(live), present, request.benchmark, tune_collector
        )
        click.echo(json.dumps(rate))
    if request.screenshot:
        if request.order.seed is None and request.resume is None:
            click.echo(f"Seed: {live.game.seed}", err=True)
        save_screenshot(present(live), size, request.screenshot)
    if request.record_to:
        record(live, request.record_to)


def tune_collector() -> None:
    """A vast labyrinth is half a million objects, and a full collection would drop frames.

    This affects the whole process, so only the command does it, once for each new game.
    """
    gc.unfreeze()
    gc.collect()
    gc.freeze()
    gc.set_threshold(100_000)
