"""What one frame holds: the cells in sight, their props and lights, ghosts and sparks."""

import functools
import math
from typing import NamedTuple, TypeAlias

import numpy as np

from jaeger_play.animation.effects import Effects, Point, blend
from jaeger_play.animation.ghosts import Ghost
from jaeger_play.gameplay.pose import cell_at, centre, yaw_of
from jaeger_play.render.camera import Camera, Floats, placement
from jaeger_play.render.meshes.props import BIGGEST_PILE, DAYLIGHT, MUSHROOM_GLOW
from jaeger_play.render.meshes.solids import Rgb
from jaeger_play.render.meshes.vaults import WALL
from jaeger_play.render.visibility import visible_cells
from libjaeger import Cell, Color, Direction, Rng, Stream

MOST_GLOWS = 3
GHOST_GLOW = (0.3, 0.55, 1.0)
SATED_GLOW = (1.0, 0.62, 0.2)
_RELICS = ("bust", "bust", "rubble", "rubble", "rubble", "roots", "roots", "roots", "chain")
_ONE_WALL_IN = 4
_RELIC_SHADOWS = {
    "bust": np.array(
        [[0.15, 0, 0, 0], [0, 0, 0.24, 0.45], [0, 1, 0, 0.002 - WALL], [0, 0, 0, 1]], np.float32
    ),
    "rubble": placement((0, 0.002, 0.04 - WALL), size=0.13, girth=2.6),
}

Model: TypeAlias = tuple[str, int | Color | None]


class Glow(NamedTuple):
    """A small light. It reaches about one cell."""

    at: Point
    color: Rgb


class Prop(NamedTuple):
    model: Model
    placement: Floats


class Spark(NamedTuple):
    """A spot of light facing the eye: round, or rayed like a glint."""

    at: Point
    radius: float
    color: Rgb
    rayed: bool = False


class VisibleCell(NamedTuple):
    cell: Cell
    at: Point
    glows: list[Glow]
    props: list[Prop]


@functools.lru_cache(maxsize=4096)
def _cell_randoms(seed: int, cell: Cell) -> tuple[int, ...]:
    """Random numbers that belong to a cell, the same whenever he comes by."""
    start = Rng.for_stream(seed, Stream.COSMETICS).state
    return tuple((Rng(start ^ (cell.row << 32 | cell.col)).words(6) % 100_000).tolist())


def _dimmed(color: Rgb, by: float) -> Rgb:
    return color[0] * by, color[1] * by, color[2] * by


def ghost_color(ghost: Ghost) -> Rgb:
    return blend(GHOST_GLOW, SATED_GLOW, ghost.sated)


class Scene:
    """Positions here are the camera's local ones."""

    def __init__(self, effects: Effects, camera: Camera) -> None:
        self._effects, self._game, self._camera = effects, effects.game, camera
        self.sparks: list[Spark] = []
        self.shadows: list[Floats] = []  # Placements of a flat disc.
        self.door: Floats | None = None  # Its placement, if it is in sight.
        cells = visible_cells(effects.game.labyrinth, effects.pose, camera.half_angle)
        self._ghosts_by_cell: dict[Cell, list[Ghost]] = {}
        for ghost in effects.ghosts.near.values():
            self._ghosts_by_cell.setdefault(cell_at(ghost.x, ghost.z), []).append(ghost)
        self.cells = [
            VisibleCell(cell, self._at(cell), self._glows_reaching(cell), self._furnish(cell))
            for cell in cells
        ]
        self._add_fliers()
        self.ghosts = [
            ghost
            for ghost in effects.ghosts.near.values()
            if any(math.dist(centre(cell), (ghost.x, ghost.z)) < 0.85 for cell in cells)
        ]
        self.ghosts.sort(key=lambda ghost: -effects.pose.distance(ghost.x, ghost.z))
        for ghost in self.ghosts:
            self._add_wisps(ghost)

    def _at(self, cell: Cell, east: float = 0.0, up: float = 0.0, south: float = 0.0) -> Point:
        return self._camera.local(cell.col + 0.5 + east, up, cell.row + 0.5 + south)

    def _mushroom_at(self, cell: Cell, up: float) -> Point:
        corner = _cell_randoms(self._game.seed, cell)[4]
        return self._at(cell, 0.2 - 0.4 * (corner & 1), up, 0.2 - 0.2 * (corner & 2))

    def _door_at(self, out: float, up: float) -> Point:
        labyrinth = self._game.labyrinth
        return self._at(
            labyrinth.entrance, labyrinth.door.dcol * out, up, labyrinth.door.drow * out
        )

    def _glows_reaching(self, cell: Cell) -> list[Glow]:
        """Its own and those through an open arch, so that no light passes through a wall."""
        game, glows = self._game, []
        for source in (cell, *map(cell.neighbor, game.labyrinth.tile(cell).sides)):
            if source in game.mushrooms:
                pulse = 0.8 + 0.12 * math.sin(self._effects.now * 1.7 + source.row + source.col)
                glows.append(Glow(self._mushroom_at(source, 0.2), _dimmed(MUSHROOM_GLOW, pulse)))
            if source == game.labyrinth.entrance:
                glows.append(Glow(self._door_at(0.39, 0.3), _dimmed(DAYLIGHT, 1.3)))
            for ghost in self._ghosts_by_cell.get(source, ()):
                # Dark while it is inside a wall, so that its light does not jump across.
                depth = max(abs(ghost.x % 1 - 0.5), abs(ghost.z % 1 - 0.5))
                strength = min(1, (0.5 - depth) * 6) * (1 - ghost.dissolved) * 0.4
                at = self._camera.local(ghost.x, ghost.y - 0.1, ghost.z)
                glows.append(Glow(at, _dimmed(ghost_color(ghost), strength)))
        return glows[:MOST_GLOWS]

    def _furnish(self, cell: Cell) -> list[Prop]:
        game, now, at = self._game, self._effects.now, self._at(cell)
        labyrinth, randoms = game.labyrinth, _cell_randoms(game.seed, cell)
        props = []
        for side, number in zip(Direction, randoms, strict=False):
            pick = number % (len(_RELICS) * _ONE_WALL_IN)
            if (cell, side) == (labyrinth.entrance, labyrinth.door):
                facing = self.door = placement(at, yaw_of(side))
                props += [Prop(("door", None), facing), Prop(("fittings", None), facing)]
                self.sparks.append(Spark(self._door_at(0.2, 0.63), 0.24, _dimmed(DAYLIGHT, 0.4)))
            elif pick < len(_RELICS) and side not in labyrinth.tile(cell).sides:
                facing = placement(at, yaw_of(side))
                props.append(Prop((_RELICS[pick], None), facing))
                if _RELICS[pick] in _RELIC_SHADOWS:
                    self.shadows.append(facing @ _RELIC_SHADOWS[_RELICS[pick]])
        if cell in game.mushrooms:
            props.append(
                Prop(("mushrooms", None), placement(self._mushroom_at(cell, 0), randoms[4]))
            )
            self.sparks.append(
                Spark(self._mushroom_at(cell, 0.14), 0.17, _dimmed(MUSHROOM_GLOW, 0.3))
            )
        if bean := game.jellybeans.get(cell):
            props.append(Prop(("dropped", bean.color), placement(at)))
            self.shadows.append(placement(self._at(cell, up=0.002), size=0.085))
        if pile := game.gold.get(cell):
            props.append(Prop(("pile", min(pile.pieces, BIGGEST_PILE)), placement(at, randoms[5])))
            self.shadows.append(placement(self._at(cell, up=0.002), size=0.19))
            self._add_glints(cell, now * 1.1 + randoms[5] / 7)
        return props

    def _add_glints(self, cell: Cell, phase: float) -> None:
        if not self._effects.flashlight:
            return
        for offset in (0.0, 0.37, 0.71):
            turn, share = divmod(phase + offset, 1)
            angle = turn * 2.4 + offset * 9
            at = self._at(
                cell, 0.055 * math.cos(angle), 0.05 + offset * 0.03, 0.055 * math.sin(angle)
            )
            self.sparks.append(
                Spark(at, 0.075 * math.sin(share * math.pi) ** 4, (1, 0.9, 0.6), True)
            )

    def _add_fliers(self) -> None:
        now = self._effects.now
        for flier in self._effects.fliers:
            if (age := now - flier.starts) < 0:
                continue
            at, spin = self._camera.local(*flier.place(now)), min(age, flier.seconds) * 13
            if flier.bean is None:
                # Scaled by its distance, or it would fill the view as it reached him.
                size = min(0.9, 1.1 * math.dist(at, self._camera.eye.tolist()))
                prop = Prop(("coin", None), placement(at, spin + flier.starts * 90, size, spin))
                self.sparks.append(Spark(at, 0.07 * size, (1, 0.85, 0.5), rayed=True))
            else:
                # A lost bean shrinks away, so that it is never taken for a dropped one (H4).
                left = 1 - max(0.0, age - flier.seconds) / (flier.lingers or 1)
                prop = Prop(
                    ("bean", flier.bean), placement(at, self._effects.pose.yaw, 0.055 * left, spin)
                )
            self.cells[0].props.append(prop)

    def _add_wisps(self, ghost: Ghost) -> None:
        """A halo, and motes that trail from it: many more as it dissolves."""
        color = ghost_color(ghost)
        heart = self._camera.local(ghost.x, ghost.y - 0.08, ghost.z)
        self.sparks.append(Spark(heart, 0.33, _dimmed(color, 0.3 * (1 - ghost.dissolved))))
        for index in range(26 if ghost.dissolved else 6):
            share = (self._effects.now * 0.45 + index * 0.618) % 1
            angle, out = index * 2.4 + share * 2, 0.1 + 0.12 * share + 0.1 * ghost.dissolved
            x, z = ghost.x + out * math.cos(angle), ghost.z + out * math.sin(angle)
            at = self._camera.local(x, ghost.y - 0.3 + 0.45 * share, z)
            fade = math.sin(share * math.pi) * (1 - ghost.dissolved**4)
            radius = 0.009 + 0.035 * ghost.dissolved
            self.sparks.append(Spark(at, radius, _dimmed(color, fade * 1.5), ghost.dissolved > 0))
