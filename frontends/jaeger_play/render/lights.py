"""The small lights of mushrooms, Ghoulies and the way out, and where those things stand."""

import functools
import itertools
import math
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from jaeger_play.animation.effects import Effects, Point, blend
from jaeger_play.animation.ghosts import Ghost
from jaeger_play.gameplay.floor_plan import floor_plan
from jaeger_play.gameplay.pose import cell_at
from jaeger_play.render.camera import Camera
from jaeger_play.render.meshes.props import DAYLIGHT, MUSHROOM_GLOW
from jaeger_play.render.meshes.solids import Rgb
from libjaeger import Cell, Direction, Rng, Stream

MOST_GLOWS = 3
GHOST_GLOW = (0.3, 0.55, 1.0)
SATED_GLOW = (1.0, 0.62, 0.2)
_AROUND = tuple(itertools.product((-1, 0, 1), repeat=2))


class Glow(NamedTuple):
    """A small light. It reaches about one cell."""

    at: Point
    color: Rgb


@functools.lru_cache(maxsize=4096)
def cell_randoms(seed: int, cell: Cell) -> tuple[int, ...]:
    """Random numbers that belong to a cell, the same whenever he comes by."""
    start = Rng.for_stream(seed, Stream.COSMETICS).state
    return tuple((Rng(start ^ (cell.row << 32 | cell.col)).words(6) % 100_000).tolist())


def dimmed(color: Rgb, by: float) -> Rgb:
    return color[0] * by, color[1] * by, color[2] * by


def ghost_color(ghost: Ghost) -> Rgb:
    return blend(GHOST_GLOW, SATED_GLOW, ghost.sated)


class Lights:
    """For one frame. Positions are the camera's local ones."""

    def __init__(self, effects: Effects, camera: Camera) -> None:
        self._effects, self._game, self._camera = effects, effects.game, camera
        self._plan = floor_plan(effects.game.labyrinth)

    def glows_by_cell(self, cells: list[Cell]) -> dict[Cell, list[Glow]]:
        """A light reaches its own cell and those that it opens onto, so none passes a wall."""
        near = {(row + down, col + across) for row, col in cells for down, across in _AROUND}
        own, borrowed = defaultdict[Cell, list[Glow]](list), defaultdict[Cell, list[Glow]](list)
        for source, glow in self._lights(near):
            own[source].append(glow)
            for down, across in self._plan.shape(source).neighbors:
                borrowed[Cell(source.row + down, source.col + across)].append(glow)
        return {cell: own[cell] + borrowed[cell] for cell in {*own, *borrowed}}

    def _lights(self, near: set[tuple[int, int]]) -> Iterator[tuple[Cell, Glow]]:
        if (entrance := self._game.labyrinth.entrance) in near:
            at = self.at(entrance, up=0.45) if self._plan.hatch else self.door_at(0.39, 0.3)
            yield entrance, Glow(at, dimmed(DAYLIGHT, 1.3))
        for row, col in sorted(filter(self._game.mushrooms.__contains__, near)):
            cell, pulse = Cell(row, col), 0.8 + 0.12 * math.sin(self._effects.now * 1.7 + row + col)
            yield cell, Glow(self.mushroom_at(cell, 0.2), dimmed(MUSHROOM_GLOW, pulse))
        for ghost in self._effects.ghosts.near.values():
            if (cell := cell_at(ghost.x, ghost.z)) in near and cell in self._game.labyrinth:
                # Dark while it is inside a wall or an arch, so that its light does not jump across.
                east, south, wide = (
                    ghost.x % 1 - 0.5,
                    ghost.z % 1 - 0.5,
                    self._plan.shape(cell).wide_sides,
                )
                depth = max(
                    (east * s.dcol + south * s.drow for s in Direction if s not in wide), default=0
                )
                strength = min(1, (0.5 - depth) * 6) * (1 - ghost.dissolved) * 0.4
                at = self._camera.local(ghost.x, ghost.y - 0.1, ghost.z)
                yield cell, Glow(at, dimmed(ghost_color(ghost), strength))

    def at(self, cell: Cell, east: float = 0.0, up: float = 0.0, south: float = 0.0) -> Point:
        return self._camera.local(cell.col + 0.5 + east, up, cell.row + 0.5 + south)

    def mushroom_at(self, cell: Cell, up: float) -> Point:
        corner = cell_randoms(self._game.seed, cell)[4]
        return self.at(cell, 0.2 - 0.4 * (corner & 1), up, 0.2 - 0.2 * (corner & 2))

    def door_at(self, out: float, up: float) -> Point:
        labyrinth = self._game.labyrinth
        return self.at(labyrinth.entrance, labyrinth.door.dcol * out, up, labyrinth.door.drow * out)
