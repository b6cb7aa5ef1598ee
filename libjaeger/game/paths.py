"""Shortest ways that keep clear of the sides that mods shut."""

import itertools
from collections import deque

from libjaeger.game.world import World
from libjaeger.grid import DIRECTIONS, Cell

_SIDE_OF_STEP = {(side.drow, side.dcol): side for side in DIRECTIONS}


def open_path(world: World, start: tuple[int, int], end: tuple[int, int]) -> list[Cell] | None:
    """Of equal ways it takes the first, clockwise from north, as `Labyrinth.path` does."""
    plain = world.labyrinth.path(start, end)
    if any(
        world.is_shut(here, _SIDE_OF_STEP[there.row - here.row, there.col - here.col])
        for here, there in itertools.pairwise(plain)
    ):
        return _searched(world, plain[0], plain[-1])
    return plain


def _searched(world: World, start: Cell, end: Cell) -> list[Cell] | None:
    came_from, frontier = {start: start}, deque([start])
    while end not in came_from:
        if not frontier:
            return None
        cell = frontier.popleft()
        sides = world.tile(cell).sides
        for side in DIRECTIONS:
            beyond = cell.neighbor(side)
            if side in sides and beyond not in came_from and not world.is_shut(cell, side):
                came_from[beyond] = cell
                frontier.append(beyond)
    path = [end]
    while path[-1] != start:
        path.append(came_from[path[-1]])
    return path[::-1]
