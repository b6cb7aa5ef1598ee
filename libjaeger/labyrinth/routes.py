"""Shortest routes, over row-major masks and cell numbers."""

import functools

import numpy as np
from numpy.typing import NDArray

from libjaeger.labyrinth.walls import ways


@functools.lru_cache
def strides(cols: int) -> list[tuple[int, ...]]:
    """For each mask, what a step through each of its open sides adds to a cell's number."""
    return [tuple(stride for _, stride, _ in through) for through in ways(cols)]


def steps_from(masks: bytes, cols: int, origin: int, goal: int | None = None) -> NDArray[np.int32]:
    """The steps from the origin to each cell. Cells beyond a goal may be left at -1.

    A plain loop, since a maze's frontier is narrow: numpy would pay its overhead for every step
    along a corridor, and corridors can be a million steps long.
    """
    found = np.full(len(masks), -1, np.int32)
    steps = found.data
    onward = strides(cols)
    steps[origin] = step = 0
    frontier = [origin]
    while frontier and (goal is None or steps[goal] < 0):
        step += 1
        reached, frontier = frontier, []
        for cell in reached:
            for stride in onward[masks[cell]]:
                if steps[beyond := cell + stride] < 0:
                    steps[beyond] = step
                    frontier.append(beyond)
    return found


def shortest_route(masks: bytes, cols: int, start: int, goal: int) -> list[int]:
    """The cells from start to goal. Of equal ways it takes the first, clockwise from north."""
    steps = steps_from(masks, cols, goal, start).data
    onward = strides(cols)
    route = [cell := start]
    for left in reversed(range(steps[start])):
        for stride in onward[masks[cell]]:
            if steps[cell + stride] == left:
                route.append(cell := cell + stride)
                break
    return route


def wrong_turnings(masks: bytes, cols: int, route: list[int]) -> list[int]:
    """How deep each opening off the route leads. A cell counts for the opening nearest to it."""
    onward, seen = strides(cols), bytearray(len(masks))
    for cell in route:
        seen[cell] = True
    depths: list[int] = []
    frontier, depth = [(cell, -1) for cell in route[:-1]], 0  # At the goal, nobody turns off.
    while frontier:
        depth += 1
        reached, frontier = frontier, []
        for cell, turning in reached:
            for stride in onward[masks[cell]]:
                if not seen[beyond := cell + stride]:
                    seen[beyond] = True
                    if depth == 1:
                        turning = len(depths)
                        depths.append(0)
                    depths[turning] = depth
                    frontier.append((beyond, turning))
    return depths
