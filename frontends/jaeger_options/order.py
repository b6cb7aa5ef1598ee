"""What `jaeger-gen` and `jaeger-play` share: the options that say which labyrinth is wanted."""

import contextlib
import functools
import re
import secrets
import sys
import warnings
from collections.abc import Callable
from typing import Any

import attrs
import click

from jaeger_options.plain_command import PlainCommand
from libjaeger import (
    ALGORITHMS,
    MAX_SEED,
    ArgumentError,
    Labyrinth,
    LabyrinthWarning,
    Shape,
    generate,
    load_labyrinth,
)

__all__ = [
    "DEFAULT_SIZE",
    "Order",
    "PlainCommand",
    "fresh_seed",
    "labyrinth_options",
    "whole_number",
]

DEFAULT_SIZE = (12, 16)
_SHAPE_NAMES = ", ".join(shape.value for shape in Shape)


def fresh_seed() -> int:
    """A new seed, short enough for a person to type again."""
    return secrets.randbelow(1_000_000)


@attrs.frozen(kw_only=True, slots=False)
class Order:
    """The labyrinth that was asked for. What the user did not give is None."""

    seed: int | None = None
    size: tuple[int, int] | None = None
    algorithm: str | None = None
    loop_percent: int | None = None
    shapes: frozenset[Shape] | None = None
    source: str | None = None
    strict: bool = False

    def labyrinth(self, seed: int) -> Labyrinth:
        """The labyrinth in the source if there is one, else the one that this seed makes."""
        if self.source is not None:
            return self._read
        rows, cols = self.size or DEFAULT_SIZE
        choices: dict[str, Any] = {
            "algorithm": self.algorithm,
            "loop_percent": self.loop_percent,
            "shapes": self.shapes,
        }
        given = {name: choice for name, choice in choices.items() if choice is not None}
        try:
            return generate(rows=rows, cols=cols, seed=seed, **given)
        except ArgumentError as error:  # The other options were checked as they were parsed.
            raise click.BadParameter(f"{error}.", param_hint="'--size'") from error

    # Standard input can be read only once, and a warning is worth giving only once.
    @functools.cached_property
    def _read(self) -> Labyrinth:
        piped = self.source == "-"
        if piped and sys.stdin is None:
            raise click.ClickException("--from - needs standard input, which is closed")
        with warnings.catch_warnings(record=True) as caught:
            warnings.simplefilter("always", LabyrinthWarning)
            labyrinth = load_labyrinth(
                sys.stdin.buffer if piped else str(self.source), strict=self.strict
            )
        for warning in caught:
            click.echo(f"Warning: {warning.message}", err=True)
        return labyrinth


def whole_number(low: int, high: int) -> Callable[[str], int]:
    """An option's type: as `click.IntRange`, with a plainer message and no range in the help."""

    def integer(text: str) -> int:
        with contextlib.suppress(ValueError):
            if low <= int(text) <= high:
                return int(text)
        raise click.BadParameter(f"{text!r:.40} is not a whole number from {low} to {high}.")

    return integer


def _size(_: click.Context, __: click.Parameter, text: str | None) -> tuple[int, int] | None:
    if text is None:
        return None
    match = re.fullmatch(r"\s*(\d{1,100})\s*[xX×]\s*(\d{1,100})\s*", text)
    if not match:
        raise click.BadParameter(f"{text!r:.40} is not rows by columns, such as 12x16.")
    rows, cols = int(match[1]), int(match[2])
    if not rows or not cols:
        raise click.BadParameter(f"{text!r:.40} is empty: a labyrinth has at least 2 cells.")
    return rows, cols


def _shapes(_: click.Context, __: click.Parameter, text: str | None) -> frozenset[Shape] | None:
    if text is None:
        return None
    by_letters = {shape.value.replace("-", ""): shape for shape in Shape}
    shapes = set()
    for name in text.strip(", ").split(","):
        letters = re.sub(r"[\s_-]", "", name.lower())
        if letters not in by_letters:
            raise click.BadParameter(f"{name.strip()!r:.40} is not one of {_SHAPE_NAMES}.")
        shapes.add(by_letters[letters])
    return frozenset(shapes)


_OPTIONS = (
    click.option(
        "--seed",
        type=whole_number(0, MAX_SEED),
        metavar="N",
        help="Decides everything random. Without it, one is picked and reported.",
    ),
    click.option(
        "--size",
        callback=_size,
        metavar="MxN",
        help="M rows by N columns.  [default: {}x{}]".format(*DEFAULT_SIZE),
    ),
    click.option(
        "--algorithm",
        type=click.Choice(list(ALGORITHMS), case_sensitive=False),
        metavar="NAME",
        help=f"How it is carved: {', '.join(ALGORITHMS)}.  [default: kruskal]",
    ),
    click.option(
        "--loops",
        "loop_percent",
        type=whole_number(0, 100),
        metavar="PERCENT",
        help="The share of dead ends opened up; 0 gives a perfect maze.  [default: 10]",
    ),
    click.option(
        "--shapes",
        callback=_shapes,
        metavar="A,B,...",
        help=f"Use only tiles of these shapes: {_SHAPE_NAMES}.",
    ),
    click.option(
        "--from",
        "source",
        type=click.Path(dir_okay=False, allow_dash=True),
        help="Read the labyrinth from a drawing or JSON file; - is standard input.",
    ),
    click.option(
        "--strict",
        is_flag=True,
        help="With --from: refuse a maze that would have to be mended.",
    ),
)


def labyrinth_options(command: Callable[..., Any]) -> Callable[..., Any]:
    """Add the shared options to a command, which gets them as one keyword, `order`."""

    @functools.wraps(command)
    def with_order(*args: Any, **values: Any) -> Any:
        order = Order(**{name: values.pop(name) for name in attrs.fields_dict(Order)})
        _refuse_conflicts(order)
        return command(*args, order=order, **values)

    for option in reversed(_OPTIONS):
        option(with_order)
    return with_order


def _refuse_conflicts(order: Order) -> None:
    if order.source is None:
        if order.strict:
            raise click.UsageError("--strict is about reading, so it needs --from.")
        return
    if not order.source:
        raise click.UsageError("--from needs a file's name, or - for standard input.")
    generating = {
        "--size": order.size,
        "--algorithm": order.algorithm,
        "--loops": order.loop_percent,
        "--shapes": order.shapes,
    }
    if given := [name for name, value in generating.items() if value is not None]:
        raise click.UsageError(
            f"--from reads a finished labyrinth, so it cannot go with {' or '.join(given)}."
        )
