"""`jaeger-gen --book`."""

import io
from pathlib import Path
from typing import Any

import click

from jaeger_cli.output import progress_bar, write_stdout
from jaeger_cli.stats import describe
from jaeger_options.order import Order
from libjaeger import generate, make_book, save_book


def write_book(
    order: Order, path: Path | None, *, seed: int, count: int, stats: bool, **options: Any
) -> None:
    """With no path it goes to standard output, and the statistics to standard error."""
    stream = io.BytesIO()
    if order.source is not None:
        save_book([order.labyrinth(seed)], path or stream, **options)
        reports = [describe(order.labyrinth(seed))] if stats else []
    else:
        options |= order.carving()
        if order.size:
            options["sizes"] = order.size, order.last_size or order.size
        if order.mask is not None:
            options["mask"] = order.shape if order.size else order.shape(None, None)
        with progress_bar(count) as bar:
            options["progress"] = lambda: bar.update(1)
            recipes = make_book(path or stream, seed=seed, count=count, **options)
        reports = [_report(*each) for each in enumerate(recipes, 1)] if stats else []
    if path is None:
        write_stdout(stream.getvalue())
    click.echo("\n".join(reports), nl=False, err=path is None)


def _report(number: int, recipe: dict[str, Any]) -> str:
    return f"Puzzle {number}, seed {recipe['seed']}\n{describe(generate(**recipe))}"
