"""The shared options as click knows them: their names, their help, and how each is parsed."""

import contextlib
import re
from collections.abc import Callable

import click

from libjaeger import ALGORITHMS, MAX_CELLS, MAX_SEED, Direction, Shape

DEFAULT_SIZE = (12, 16)
_SIDES = {side.name.lower(): side for side in Direction}
_SIDES |= dict(zip(("top", "right", "bottom", "left"), Direction, strict=True))
_SHAPE_NAMES = ", ".join(shape.value for shape in Shape)


def whole_number(low: int, high: int) -> Callable[[str], int]:
    """An option's type: as `click.IntRange`, with a plainer message and no range in the help."""

    def integer(text: str) -> int:
        with contextlib.suppress(ValueError):
            if low <= int(text) <= high:
                return int(text)
        raise click.BadParameter(f"{text!r:.40} is not a whole number from {low} to {high}.")

    return integer


def _sizes(_: click.Context, __: click.Parameter, text: str | None) -> list[tuple[int, int] | None]:
    """The size, and the last one if it is a range."""
    first, dots, last = (text or "").partition("..")
    return [None if text is None else _size(first), _size(last) if dots else None]


def _size(text: str) -> tuple[int, int]:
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


def _goal(_: click.Context, __: click.Parameter, text: str | None) -> str | tuple[int, int] | None:
    if text is None:
        return None
    if (word := text.strip().lower()) in ("opposite", "farthest"):
        return word
    return _cell(text, "opposite, farthest")


def _start(
    _: click.Context, __: click.Parameter, text: str | None
) -> Direction | tuple[int, int] | None:
    if text is None:
        return None
    return _SIDES.get(text.strip().lower()) or _cell(text, "top, right, bottom, left")


def _cell(text: str, otherwise: str) -> tuple[int, int]:
    if match := re.fullmatch(r"\(?(\d{1,20})\s*,\s*(\d{1,20})\)?", text.strip()):
        return int(match[1]), int(match[2])
    raise click.BadParameter(f"{text!r:.40} is not {otherwise} or a cell such as 3,5.")


OPTIONS = (
    click.option(
        "--seed",
        type=whole_number(0, MAX_SEED),
        metavar="N",
        help="Decides everything random. Without it, one is picked and reported.",
    ),
    click.option(
        "--size",
        "sizes",
        callback=_sizes,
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
        "--mask",
        type=click.Path(dir_okay=False),
        help="Carve inside the shape in this picture, text drawing or table. --size scales it.",
    ),
    click.option("--invert-mask", is_flag=True, help="Carve in the mask's background instead."),
    click.option(
        "--keep-largest", is_flag=True, help="Of a mask in several pieces, keep the largest."
    ),
    click.option(
        "--rooms",
        type=whole_number(0, MAX_CELLS),
        metavar="N",
        help="Try to place N open rooms among the corridors.",
    ),
    click.option(
        "--fill-dead-ends", is_flag=True, help="Turn corridors that lead nowhere into rock."
    ),
    click.option(
        "--start",
        callback=_start,
        metavar="WHERE",
        help="Put the door at the top, right, bottom or left, or start in the cell ROW,COL.",
    ),
    click.option(
        "--goal",
        callback=_goal,
        metavar="WHERE",
        help="opposite for a way out across from the door, farthest, or a cell as ROW,COL.",
    ),
    click.option(
        "--from",
        "source",
        type=click.Path(dir_okay=False, allow_dash=True),
        help="Read a level or a Tiled map, or a labyrinth from a drawing, table, picture or JSON "
        "file; - is standard input.",
    ),
    click.option(
        "--strict",
        is_flag=True,
        help="With --from: refuse a maze whose walls or start would have to be changed.",
    ),
    click.option(
        "--exact/--mend",
        default=None,
        help="With --from: --mend opens walls to join up what is cut off. Without it only tiles "
        "painted in Tiled are made to fit, and with --exact not even those.",
    ),
    click.option(
        "--squares/--no-squares",
        default=None,
        help="With --from: each square of a grid is a cell, or walls and cells take turns.",
    ),
    *(
        click.option(
            f"--{name}-letters", metavar="TEXT", help=f"With --from: what marks {meaning}."
        )
        for name, meaning in (("wall", "a wall"), ("start", "the start"), ("goal", "the goal"))
    ),
    click.option(
        "--wall-layer",
        metavar="NAME",
        help="With --from: read any Tiled map, with this layer's tiles as rock. --wall-letters "
        "picks tiles by id, as in 3,12.",
    ),
)
