"""The `jaeger-gen` command."""

import click

from jaeger_cli.job import Job
from jaeger_cli.output import FORMATS, choose_output
from jaeger_options.order import (
    DEFAULT_SIZE,
    Order,
    PlainCommand,
    fresh_seed,
    labyrinth_options,
    whole_number,
)
from libjaeger import MAX_SEED
from libjaeger.formats.write.pixels import MAX_CELL_PIXELS, MIN_CELL_PIXELS, checked_cell_pixels

_MAX_COUNT = 1_000_000_000
_EXAMPLES = """\b
Examples:
  jaeger-gen --seed 7 --size 8x12
  jaeger-gen --seed 7 -o puzzle.svg
  jaeger-gen --seed 7 --solve -o answer.png
  jaeger-gen --algorithm backtracker --loops 0 --stats
  jaeger-gen --shapes straight,corner,tee
  jaeger-gen --seed 0 --count 1000 -o mazes.jsonl
  jaeger-gen --from contest.txt -o level.tmj

\b
In text, S is the start, E the end of the route, $ gold, m a mushroom
and & a Ghoulie.
"""


@click.command("jaeger-gen", cls=PlainCommand, epilog=_EXAMPLES)
@labyrinth_options
@click.option(
    "--format",
    type=click.Choice(FORMATS, case_sensitive=False),
    metavar="NAME",
    help=f"One of {', '.join(FORMATS)}. By default the name given to -o decides; "
    "with no -o, it is unicode on a terminal and ascii elsewhere.",
)
@click.option(
    "-o",
    "--output",
    type=click.Path(dir_okay=False, readable=False, allow_dash=True),
    help="Write to this .txt, .json, .jsonl, .svg, .png or .tmj file.",
)
@click.option("--solve", is_flag=True, help="Draw the route from the door to the farthest cell.")
@click.option("--entities", is_flag=True, help="Show the seed's gold, mushrooms and Ghoulies.")
@click.option("--stats", is_flag=True, help="Count shapes and loops, and give the longest route.")
@click.option(
    "--count",
    type=whole_number(1, _MAX_COUNT),
    metavar="K",
    help="Make K labyrinths from successive seeds: as files numbered by seed, "
    "or as JSON Lines with no -o or with -o FILE.jsonl.",
)
@click.option(
    "--cell-pixels",
    type=whole_number(MIN_CELL_PIXELS, MAX_CELL_PIXELS),
    metavar="N",
    help="The width of a cell in a PNG.  [default: 120, less in a big labyrinth]",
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
    cell_pixels: int | None,
) -> None:
    """Make a labyrinth, or convert one, as text, JSON, a picture or a Tiled map.

    It is the labyrinth that jaeger-play plays for the same seed, size and options.
    """
    if count is not None and order.source is not None:
        raise click.UsageError("--from reads one labyrinth, so it cannot go with --count.")
    destination = choose_output(format, output, many=count is not None)
    if destination.format != "png":
        if cell_pixels is not None:
            raise click.UsageError(f"--cell-pixels is for PNG, not {destination.format}.")
    elif order.source is None:
        checked_cell_pixels(*(order.size or DEFAULT_SIZE), cell_pixels)

    seed = fresh_seed() if order.seed is None else order.seed
    seeds = range(seed, seed + (count or 1))
    if seeds[-1] > MAX_SEED:
        raise click.UsageError(f"--count {count} would run past the last seed, {MAX_SEED}.")
    if order.seed is None and (order.source is None or entities):
        click.echo(f"Seed: {seed}", err=True)
    Job(
        order=order,
        seeds=seeds,
        output=destination,
        solve=solve,
        entities=entities,
        stats=stats,
        cell_pixels=cell_pixels,
    ).run()


if __name__ == "__main__":
    main(prog_name="jaeger-gen")
