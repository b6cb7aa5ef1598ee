"""What `jaeger-gen` and `jaeger-play` share: the options that say which labyrinth is wanted."""

import contextlib
import functools
import secrets
import sys
import warnings
from collections.abc import Callable
from typing import Any

import attrs
import click
from numpy.typing import ArrayLike

from jaeger_options.flags import DEFAULT_SIZE, OPTIONS, whole_number
from jaeger_options.inputs import Inputs, Name
from jaeger_options.plain_command import PlainCommand
from libjaeger import (
    ArgumentError,
    Direction,
    Labyrinth,
    LabyrinthError,
    LabyrinthWarning,
    Level,
    Shape,
    generate,
    load_level,
    load_mask,
)

__all__ = [
    "DEFAULT_SIZE",
    "Order",
    "PlainCommand",
    "fresh_seed",
    "labyrinth_options",
    "whole_number",
]

# The fields that go to `generate` and to `load_level` under their own names.
_CARVING = ("algorithm", "loop_percent", "shapes", "keep_largest", "rooms", "fill_dead_ends")
_READING = (
    "strict",
    "exact",
    "squares",
    "wall_letters",
    "start_letters",
    "goal_letters",
    "wall_layer",
)


def fresh_seed() -> int:
    """A new seed, short enough for a person to type again."""
    return secrets.randbelow(1_000_000)


@attrs.frozen(kw_only=True, slots=False)
class Order:
    """The labyrinth that was asked for. What the user did not give is None."""

    seed: int | None = None
    size: tuple[int, int] | None = None
    last_size: tuple[int, int] | None = None  # For a book whose puzzles grow.
    algorithm: str | None = None
    loop_percent: int | None = None
    shapes: frozenset[Shape] | None = None
    source: str | None = None
    strict: bool = False
    mask: str | None = None
    invert_mask: bool = False
    keep_largest: bool = False
    rooms: int | None = None
    fill_dead_ends: bool = False
    start: Direction | tuple[int, int] | None = None
    goal: str | tuple[int, int] | None = None
    exact: bool | None = None
    squares: bool | None = None
    wall_letters: str | None = None
    start_letters: str | None = None
    goal_letters: str | None = None
    wall_layer: str | None = None

    def inputs(self, *others: tuple[str, Name]) -> Inputs:
        """The files that this reads, with those that a command's other options name."""
        return Inputs(self.source, [("--mask", self.mask), *others])

    def level(self, seed: int) -> Level:
        """That `labyrinth`, with `entities` None unless the source is a level that has its own."""
        return Level(self.labyrinth(seed), None) if self.source is None else self._read

    def labyrinth(self, seed: int) -> Labyrinth:
        """The labyrinth in the source if there is one, else the one that this seed makes."""
        if self.source is not None:
            return self._read.labyrinth
        given = self.carving()
        try:
            if self.mask is not None:
                return generate(mask=self._shape, seed=seed, **given)
            rows, cols = self.size or DEFAULT_SIZE
            return generate(rows=rows, cols=cols, seed=seed, **given)
        except ArgumentError as error:
            raise click.UsageError(f"{error}.") from error

    def carving(self) -> dict[str, Any]:
        """The keywords for `generate` that were given, but for the seed, the size and the mask."""
        return _given(self, (*_CARVING, "start", "goal"))

    def shape(self, rows: int | None, cols: int | None) -> ArrayLike:
        """The mask, at that size."""
        return load_mask(str(self.mask), rows=rows, cols=cols, invert=self.invert_mask)

    @functools.cached_property
    def _shape(self) -> ArrayLike:
        return self.shape(*self.size or (None, None))

    # Standard input can be read only once, and a warning is worth giving only once.
    @functools.cached_property
    def _read(self) -> Level:
        piped = self.source == "-"
        if piped and sys.stdin is None:
            raise click.ClickException("--from - needs standard input, which is closed")
        with warnings.catch_warnings(record=True) as caught:
            warnings.simplefilter("always", LabyrinthWarning)
            labyrinth, entities = load_level(
                sys.stdin.buffer if piped else str(self.source), **_given(self, _READING)
            )
        for warning in caught:
            click.echo(f"Warning: {warning.message}", err=True)
        if isinstance(self.start, tuple):
            labyrinth = _with_start(labyrinth, self.start)
        if self.goal is not None:
            goal = labyrinth.farthest() if isinstance(self.goal, str) else self.goal
            labyrinth = _with_goal(labyrinth, goal)
        return Level(labyrinth, entities)


def _with_start(labyrinth: Labyrinth, start: tuple[int, int]) -> Labyrinth:
    """With a door if the cell has an outer wall to spare, and otherwise a hatch."""
    goal, way_out, rooms = labyrinth.goal, labyrinth.way_out, labyrinth.rooms
    make = functools.partial(
        Labyrinth, labyrinth.tiles, start, goal=goal, way_out=way_out, rooms=rooms
    )
    for side in labyrinth.door, *Direction:
        if (start, side) != (goal, way_out):
            with contextlib.suppress(LabyrinthError):
                return make(side)
    return make(labyrinth.door, hatch=True)


def _with_goal(labyrinth: Labyrinth, goal: tuple[int, int]) -> Labyrinth:
    """The way out is a gap beside the goal, so it moves with it."""
    way_in = labyrinth.entrance, labyrinth.door
    make = functools.partial(
        Labyrinth, labyrinth.tiles, *way_in, goal=goal, rooms=labyrinth.rooms, hatch=True
    )
    with_none = make()
    if labyrinth.way_out:
        for side in labyrinth.way_out, *Direction:
            if (goal, side) != way_in:
                with contextlib.suppress(LabyrinthError):
                    return make(way_out=side)
        click.echo("Warning: the new goal has no outer wall, so the way out is shut", err=True)
    return with_none


def labyrinth_options(command: Callable[..., Any]) -> Callable[..., Any]:
    """Add the shared options to a command, which gets them as one keyword, `order`."""

    @functools.wraps(command)
    def with_order(*args: Any, **values: Any) -> Any:
        values["size"], values["last_size"] = values.pop("sizes")
        if values["last_size"] and not values.get("book"):
            raise click.UsageError("A range for --size is for the puzzles of jaeger-gen --book.")
        order = Order(**{name: values.pop(name) for name in attrs.fields_dict(Order)})
        _refuse_conflicts(order)
        return command(*args, order=order, **values)

    for option in reversed(OPTIONS):
        option(with_order)
    return with_order


def _refuse_conflicts(order: Order) -> None:
    if order.source is None:
        if flags := _flags(order, _READING):
            raise click.UsageError(f"{flags[0]} is about reading, so it needs --from.")
        if order.mask is None and (flags := _flags(order, ("invert_mask", "keep_largest"))):
            raise click.UsageError(f"{flags[0]} is about a mask, so it needs --mask.")
        if order.mask == "":
            raise click.UsageError("--mask needs a file's name.")
        if order.shapes and (flags := _flags(order, ("mask", "rooms", "fill_dead_ends"))):
            raise click.UsageError(
                f"--shapes fits whole rectangles, so it cannot go with {' or '.join(flags)}."
            )
        return
    if not order.source:
        raise click.UsageError("--from needs a file's name, or - for standard input.")
    flags = _flags(order, ("size", "mask", "invert_mask", *_CARVING))
    if order.goal == "opposite":
        flags.append("--goal opposite")
    if isinstance(order.start, Direction):
        flags.append("a side for --start")
    if flags:
        raise click.UsageError(
            f"--from reads a finished labyrinth, so it cannot go with {' or '.join(flags)}."
        )


def _given(order: Order, names: tuple[str, ...]) -> dict[str, Any]:
    values = {name: getattr(order, name) for name in names}
    return {name: value for name, value in values.items() if value is not getattr(Order(), name)}


def _flags(order: Order, names: tuple[str, ...]) -> list[str]:
    odd = {
        "loop_percent": "loops",
        "exact": "exact" if order.exact else "mend",
        "squares": "squares" if order.squares else "no-squares",
    }
    return ["--" + odd.get(name, name).replace("_", "-") for name in _given(order, names)]
