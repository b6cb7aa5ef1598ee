"""From a seed to a labyrinth (L6)."""

import functools
from collections.abc import Callable, Iterable
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from libjaeger.checks import instance_of, shown, whole_number
from libjaeger.errors import ArgumentError, LabyrinthError
from libjaeger.grid import Cell, Direction, as_cell
from libjaeger.labyrinth.carvers import CARVERS, FOLLOWING_A_SHAPE, Carver
from libjaeger.labyrinth.connect import join_at_random
from libjaeger.labyrinth.doors import cell_across, door_at, draw_door
from libjaeger.labyrinth.labyrinth import Labyrinth
from libjaeger.labyrinth.loops import open_dead_ends
from libjaeger.labyrinth.rock import checked_mask, without_dead_ends
from libjaeger.labyrinth.rooms import Room, place_rooms, room_cells
from libjaeger.labyrinth.tiles import Shape
from libjaeger.labyrinth.tilesets.fitting import fit_to_shapes
from libjaeger.labyrinth.validation import (
    MAX_CELLS,
    check_on_floor,
    checked_tiles,
    fitting_tiles,
    size_fault,
)
from libjaeger.labyrinth.walls import Flags, Masks, open_floor
from libjaeger.rng import Rng, Stream

ALGORITHMS = tuple(CARVERS)
"""The names that `generate` takes for its `algorithm`."""

_EVERY_SHAPE = frozenset(Shape)


def generate(
    *,
    rows: int | None = None,
    cols: int | None = None,
    seed: int,
    algorithm: str | Callable[[int, int, Rng], Any] = "kruskal",
    loop_percent: int = 10,
    shapes: Iterable[Shape | str] | None = None,
    mask: ArrayLike | None = None,
    keep_largest: bool = False,
    rooms: int = 0,
    room_sides: tuple[int, int] = (2, 4),
    fill_dead_ends: bool = False,
    start: Direction | tuple[int, int] | None = None,
    goal: str | tuple[int, int] | None = None,
) -> Labyrinth:
    """The labyrinth of this seed and these options, the same on every machine.

    `rows` and `cols` are needed unless there is a mask.

    `algorithm` is one of `ALGORITHMS`, or a carver of your own: it takes rows, columns and an
    `Rng`, and returns rows of masks. `loop_percent` is the share of dead ends to open up; 0 gives
    a perfect maze. `shapes` are the Shapes allowed, or their names. With fewer than all five, the
    maze is rewritten to fit them, which may raise `CannotExistError` or `GaveUpError`.

    `mask` is true where there may be floor, and gives the size. It must be in one piece, unless
    `keep_largest` is set. `rooms` is how many rooms to try for, with sides from the first of
    `room_sides` to the second. `fill_dead_ends` turns every corridor that leads nowhere to rock.
    `start` is the side that the door is to be on, or the entrance itself; an inner cell gets a
    hatch. It leaves the carving as it is. `goal` is "opposite" for a way out across from the door,
    "farthest", or a cell.
    """
    floor = _checked_floor(rows, cols, mask, instance_of("keep_largest", keep_largest, bool))
    carve = _checked_carver(algorithm)
    loop_percent = whole_number("loop_percent", loop_percent, 0, 100)
    allowed_shapes = _EVERY_SHAPE if shapes is None else _checked_shapes(shapes)
    rooms, room_sides = whole_number("rooms", rooms), _checked_sides(room_sides)
    instance_of("fill_dead_ends", fill_dead_ends, bool)
    goal = _checked_goal(goal, floor)
    start = _checked_start(start, floor)
    rng = Rng.for_stream(seed, Stream.CARVING)

    placed: tuple[Room, ...] = ()
    if allowed_shapes == _EVERY_SHAPE:
        tiles = _carved(floor, algorithm, carve, rng)
        if rooms and (placed := place_rooms(floor, rooms, room_sides, rng)):
            inside = room_cells(placed, floor.shape)
            tiles = join_at_random(tiles & open_floor(~inside) | open_floor(inside), floor, rng)
        entrance, door = draw_door(floor, rng)
        open_dead_ends(tiles, loop_percent, rng)  # Last, so that loop_percent changes nothing else.
    elif mask is not None or rooms or fill_dead_ends:
        raise ArgumentError(
            "shapes fits whole rectangles, so it cannot go with mask, rooms or fill_dead_ends"
        )
    else:
        entrance, door = draw_door(floor, rng)
        rows, cols = floor.shape
        tiles = checked_tiles(fit_to_shapes(rows, cols, allowed_shapes, carve, loop_percent, rng))

    if start is not None:
        entrance, door = door_at(start, tiles, rng)
    way_out = door.opposite if goal == "opposite" else None
    end = cell_across(floor, entrance, door) if way_out else None if isinstance(goal, str) else goal
    if fill_dead_ends:
        filled = without_dead_ends(tiles, filter(None, (entrance, end)))
        if not filled.any():  # With no room and no loop, all of it leads nowhere.
            farthest = Labyrinth._unchecked(tiles, entrance, door).farthest()
            filled = without_dead_ends(tiles, (entrance, farthest))
        tiles = filled
    if goal == "farthest":
        end = Labyrinth._unchecked(tiles, entrance, door).farthest()
    return Labyrinth._unchecked(tiles, entrance, door, end, way_out, placed)


def _carved(floor: Flags, algorithm: object, carve: Carver, rng: Rng) -> Masks:
    rows, cols = floor.shape
    if floor.all():
        return carve(rows, cols, rng)
    if isinstance(algorithm, str) and algorithm in FOLLOWING_A_SHAPE:
        return FOLLOWING_A_SHAPE[algorithm](rows, cols, rng, floor)
    return join_at_random(carve(rows, cols, rng) & open_floor(floor), floor, rng)


def _checked_floor(rows: Any, cols: Any, mask: Any, keep_largest: bool) -> Flags:
    if mask is None:
        rows, cols = whole_number("rows", rows, 1), whole_number("cols", cols, 1)
        if fault := size_fault(rows, cols):
            raise ArgumentError(fault)
        return np.ones((rows, cols), np.bool_)
    floor = checked_mask(mask, keep_largest)
    for name, given, found in zip(("rows", "cols"), (rows, cols), floor.shape, strict=True):
        if given is not None and whole_number(name, given, 1) != found:
            size = "x".join(map(str, floor.shape))
            raise ArgumentError(
                f"the mask is {size}, so {name} must be {found}, not {shown(given)}"
            )
    return floor


def _checked_carver(algorithm: object) -> Carver:
    if isinstance(algorithm, str) and algorithm in ALGORITHMS:
        return CARVERS[algorithm]
    if callable(algorithm):
        return functools.partial(_carve_with, algorithm)
    allowed = ", ".join(ALGORITHMS)
    raise ArgumentError(f"algorithm must be one of {allowed}, not {shown(algorithm)}")


def _carve_with(own: Callable[..., Any], rows: int, cols: int, rng: Rng) -> Masks:
    """A user's carver, checked, with whatever it leaves apart joined up."""
    carved, name = own(rows, cols, rng), getattr(own, "__name__", type(own).__name__)
    try:
        tiles = fitting_tiles(carved)
    except LabyrinthError as error:
        raise LabyrinthError(f"the carver {name} went wrong: {error}") from None
    if tiles.shape != (rows, cols):
        size = "x".join(map(str, tiles.shape))
        raise LabyrinthError(f"the carver {name} made {size} tiles, not {rows}x{cols}")
    return join_at_random(tiles, np.ones((rows, cols), np.bool_), rng)


def _checked_sides(sides: Any) -> tuple[int, int]:
    if not isinstance(sides, tuple | list) or len(sides) != 2:
        raise ArgumentError(f"room_sides must be the least and the most, not {shown(sides)}")
    least = whole_number("the least of room_sides", sides[0], 2, MAX_CELLS)
    return least, whole_number("the most of room_sides", sides[1], least, MAX_CELLS)


def _checked_start(start: Any, floor: Flags) -> Direction | Cell | None:
    if start is None or isinstance(start, Direction):
        return start
    if isinstance(start, str):
        raise ArgumentError(f"start must be a Direction or a cell, not {shown(start)}")
    check_on_floor("the start", cell := as_cell(start), floor)
    return cell


def _checked_goal(goal: Any, floor: Flags) -> str | Cell | None:
    if goal is None or (isinstance(goal, str) and goal in ("opposite", "farthest")):
        return goal
    if isinstance(goal, str):
        raise ArgumentError(f'goal must be "opposite", "farthest" or a cell, not {shown(goal)}')
    check_on_floor("the goal", cell := as_cell(goal), floor)
    return cell


def _as_shape(shape: object) -> Shape:
    names = [member.value for member in Shape]
    if not isinstance(shape, str):
        return instance_of("each of shapes", shape, Shape)
    if shape not in names:
        raise ArgumentError(f"a shape's name must be one of {', '.join(names)}, not {shown(shape)}")
    return Shape(shape)


def _checked_shapes(shapes: object) -> frozenset[Shape]:
    if isinstance(shapes, Iterable) and not isinstance(shapes, str | bytes):
        checked = frozenset(map(_as_shape, shapes))
        if checked:
            return checked
    raise ArgumentError(
        "shapes must be None or a collection of at least one Shape, "
        f"such as [Shape.CORNER, Shape.TEE], not {shown(shapes)}"
    )
