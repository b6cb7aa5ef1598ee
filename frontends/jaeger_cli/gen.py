"""The `jaeger-gen` command."""

import signal
import sys
from typing import Any

import click

from jaeger_cli.book import write_book
from jaeger_cli.job import Job
from jaeger_cli.output import choose_output
from jaeger_options.order import Order, PlainCommand, fresh_seed, labyrinth_options, whole_number
from libjaeger import FORMATS, MAX_SEED, ArgumentError, png_size

_MAX_COUNT = 1_000_000_000
_PUZZLES_TO_A_BOOK = 20
_FORMATS_OF_OPTION = {
    "cell_pixels": ("png",),
    "wall_width": ("svg", "png", "pdf"),
    **dict.fromkeys(("title", "paper", "font", "black"), ("pdf",)),
}
_EXAMPLES = """\b
Examples:
  jaeger-gen --seed 7 --size 8x12
  jaeger-gen --seed 7 -o puzzle.svg
  jaeger-gen --seed 7 --solve -o answer.png
  jaeger-gen --algorithm backtracker --loops 0 --stats
  jaeger-gen --shapes straight,corner,tee
  jaeger-gen --seed 0 --count 1000 -o mazes.jsonl
  jaeger-gen --count 20 --book --title "Mazes for Ada" -o book.pdf
  jaeger-gen --count 40 --book --paper 6x9in --black -o book.pdf
  jaeger-gen --from contest.txt --entities -o level.tmj
  jaeger-gen --from level.tmj -o level.json

\b
In text, S is the start, E the end of the route, $ gold, m a mushroom
and & a Ghoulie. A legend explains the letters of a level's Things.
"""


def _cell_pixels(_: click.Context, __: click.Parameter, pixels: int | None) -> int | None:
    try:
        png_size(1, 2, cell_pixels=pixels)
    except ArgumentError as error:
        raise click.BadParameter(f"{error}.") from error
    return pixels


@click.command("jaeger-gen", cls=PlainCommand, epilog=_EXAMPLES)
@labyrinth_options
@click.option(
    "--format",
    type=click.Choice([*FORMATS, "level"], case_sensitive=False),
    metavar="NAME",
    help=f"One of {', '.join(FORMATS)}, level. By default the name given to -o decides; "
    "with no -o, it is unicode on a terminal and ascii elsewhere.",
)
@click.option(
    "-o",
    "--output",
    type=click.Path(dir_okay=False, readable=False, allow_dash=True),
    help=f"Write to this file: {', '.join(each for ends in FORMATS.values() for each in ends)}.",
)
@click.option("--solve", is_flag=True, help="Draw the route from the door to the goal.")
@click.option(
    "--entities",
    is_flag=True,
    help="Add the seed's gold, mushrooms and Ghoulies. A level keeps its own.",
)
@click.option("--stats", is_flag=True, help="Count shapes and loops, and rate the difficulty.")
@click.option(
    "--count",
    type=whole_number(1, _MAX_COUNT),
    metavar="K",
    help="Make K labyrinths from successive seeds: as files numbered by seed, "
    "or as JSON Lines with no -o or with -o FILE.jsonl.",
)
@click.option(
    "--cell-pixels",
    type=int,
    callback=_cell_pixels,
    metavar="N",
    help="The width of a cell in a PNG.  [default: 120, less in a big labyrinth]",
)
@click.option(
    "--wall-width",
    type=whole_number(1, 50),
    metavar="PERCENT",
    help="The width of a picture's walls, as a share of a cell.  [default: 10]",
)
@click.option(
    "--book",
    is_flag=True,
    help="Make one PDF of puzzles in rising difficulty, with the answers at the back: "
    f"{_PUZZLES_TO_A_BOOK} of them, or --count. Each has one route, from the top to the bottom, "
    "and they grow to fill the page, or as in --size 8x6..40x30. "
    "With --stats it names each one's seed.",
)
@click.option("--title", metavar="TEXT", help="The title of a PDF.")
@click.option(
    "--paper",
    metavar="SIZE",
    help="The paper of a PDF: a3 to a6, b5, letter, legal, or as in 6x9in or 148x210mm.  "
    "[default: a4]",
)
@click.option("--black", is_flag=True, default=None, help="Make a PDF for black ink only.")
@click.option(
    "--font",
    type=click.Path(dir_okay=False),
    help="A TrueType font for the title, if its letters need one.",
)
def main(
    *,
    order: Order,
    format: str | None,
    output: str | None,
    solve: bool,
    entities: bool,
    stats: bool,
    count: int | None,
    book: bool,
    **options: Any,
) -> None:
    """Make a labyrinth, or convert one, as text, JSON, a picture, a book or a Tiled map.

    It is the labyrinth that jaeger-play plays for the same seed, size and options.
    """
    if count is not None and order.source is not None:
        raise click.UsageError("--from reads one labyrinth, so it cannot go with --count.")
    if book:
        if solve or entities:
            raise click.UsageError(
                "--book draws bare puzzles and their answers, so it takes no --solve or --entities."
            )
        if format not in (None, "pdf"):
            raise click.UsageError(f"--book makes a PDF, not {format}.")
        format = "pdf"
    as_level = format == "level"
    destination = choose_output(
        "json" if as_level else format, output, many=count is not None and not book
    )
    options = {name: value for name, value in options.items() if value is not None}
    for name in options:
        if destination.format not in (wanted := _FORMATS_OF_OPTION[name]):
            flag, formats = "--" + name.replace("_", "-"), " or ".join(wanted).upper()
            raise click.UsageError(f"{flag} is for {formats}, not {destination.format}.")
    if entities and destination.format == "csv":
        raise click.UsageError("A CSV file holds walls and ends only, so it takes no --entities.")
    if destination.format == "png" and order.size:
        # Too big a picture is refused before any carving.
        png_size(*order.size, cell_pixels=options.get("cell_pixels"))

    inputs = order.inputs(("--font", options.get("font")))
    if not destination.numbered:
        inputs.protect("-o", destination.path)

    seed = fresh_seed() if order.seed is None else order.seed
    seeds = range(seed, seed + (count or 1))
    if seeds[-1] > MAX_SEED and not book:
        raise click.UsageError(f"--count {count} would run past the last seed, {MAX_SEED}.")
    if order.seed is None and (
        order.source is None or (entities and order.level(seed).entities is None)
    ):
        click.echo(f"Seed: {seed}", err=True)
    # A plain exit lets the hidden file that is being written be removed.
    before = signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    click.get_current_context().call_on_close(lambda: signal.signal(signal.SIGTERM, before))
    if book:
        count = count or _PUZZLES_TO_A_BOOK
        write_book(order, destination.path, seed=seed, count=count, stats=stats, **options)
        return
    Job(
        order=order,
        inputs=inputs,
        seeds=seeds,
        output=destination,
        solve=solve,
        entities=entities,
        as_level=as_level,
        stats=stats,
        options=options,
    ).run()


if __name__ == "__main__":
    main(prog_name="jaeger-gen")
