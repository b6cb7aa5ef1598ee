"""What one frame holds: the cells in sight, their props and lights, ghosts and sparks."""

import math
from typing import NamedTuple, TypeAlias

import numpy as np

from jaeger_play.animation.effects import Effects, Point
from jaeger_play.animation.ghosts import Ghost
from jaeger_play.gameplay.floor_plan import CellShape, floor_plan
from jaeger_play.gameplay.pose import cell_at, centre, yaw_of
from jaeger_play.render.camera import Camera, Floats, placement
from jaeger_play.render.lights import MOST_GLOWS, Glow, Lights, cell_randoms, dimmed, ghost_color
from jaeger_play.render.meshes.hatch import hatch_height
from jaeger_play.render.meshes.props import BIGGEST_PILE, DAYLIGHT, MUSHROOM_GLOW
from jaeger_play.render.meshes.solids import Rgb
from jaeger_play.render.meshes.vaults import WALL
from jaeger_play.render.visibility import visible_cells
from libjaeger import Cell, Color, Direction

FINE_WITHIN = 3.5  # Cells.
_GHOSTS_WITHIN = 7  # Where their shader has faded them out.
_SIDES = tuple(Direction)
_RELICS = ("bust", "bust", "rubble", "rubble", "rubble", "roots", "roots", "roots", "chain")
_ONE_WALL_IN = 4
_RELIC_SHADOWS = {
    "bust": np.array(
        [[0.15, 0, 0, 0], [0, 0, 0.24, 0.45], [0, 1, 0, 0.002 - WALL], [0, 0, 0, 1]], np.float32
    ),
    "rubble": placement((0, 0.002, 0.04 - WALL), size=0.13, girth=2.6),
}

Model: TypeAlias = tuple[str, int | Color | None]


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
    shape: CellShape
    at: Point
    glows: list[Glow]
    props: list[Prop]


class Scene:
    """Positions here are the camera's local ones."""

    def __init__(self, effects: Effects, camera: Camera) -> None:
        self._effects, self._game, self._camera = effects, effects.game, camera
        self._lights = Lights(effects, camera)
        self._at = self._lights.at
        self.sparks: list[Spark] = []
        self.shadows: list[Floats] = []  # Placements of a flat disc.
        self.daylight: Prop | None = None  # If the way out is in sight.
        self._plan = floor_plan(effects.game.labyrinth)
        self._gold, self._mushrooms, self._beans = (
            self._game.gold,
            self._game.mushrooms,
            self._game.jellybeans,
        )
        cells = visible_cells(effects.game.labyrinth, effects.pose, camera.half_angle)
        glows = self._lights.glows_by_cell(cells)
        self.cells = [
            VisibleCell(
                cell,
                self._plan.shape(cell),
                self._at(cell),
                glows.get(cell, [])[:MOST_GLOWS],
                self._furnish(cell),
            )
            for cell in cells
        ]
        self._add_fliers()
        seen, reach = set(cells), (-0.3, 0.3)
        self.ghosts = [
            ghost
            for ghost in effects.ghosts.near.values()
            if effects.pose.distance(ghost.x, ghost.z) < _GHOSTS_WITHIN
            and any(cell_at(ghost.x + x, ghost.z + z) in seen for x in reach for z in reach)
        ]
        self.ghosts.sort(key=lambda ghost: -effects.pose.distance(ghost.x, ghost.z))
        for ghost in self.ghosts:
            self._add_wisps(ghost)

    def _way_out(self, cell: Cell, shape: CellShape) -> tuple[list[Prop], Direction | None]:
        """The door or the hatch, and the wall that it takes up."""
        door = self._game.labyrinth.door
        if not self._plan.hatch:
            facing = placement(self._at(cell), yaw_of(door))
            self.daylight = Prop(("door", None), facing)
            self.sparks.append(Spark(self._lights.door_at(0.2, 0.63), 0.24, dimmed(DAYLIGHT, 0.4)))
            return [Prop(("door", None), facing), Prop(("fittings", None), facing)], door
        # The ladder stands out of the way: against a wall if there is one, else in a corner.
        wall = next((side for side in (door, *Direction) if side not in shape.open_sides), None)
        yaw = yaw_of(wall) if wall else yaw_of(door) + math.pi / 4
        self.daylight = Prop(("hatch", shape.in_hall), placement(self._at(cell), yaw))
        under = self._at(cell, up=hatch_height(shape.in_hall) - 0.08)
        self.sparks.append(Spark(under, 0.3, dimmed(DAYLIGHT, 0.35)))
        return [self.daylight], wall

    def _furnish(self, cell: Cell) -> list[Prop]:
        game, shape = self._game, self._plan.shape(cell)
        randoms, props, taken = cell_randoms(game.seed, cell), list[Prop](), None
        if cell == game.labyrinth.entrance:
            props, taken = self._way_out(cell, shape)
        for side, number in zip(_SIDES, randoms, strict=False):
            pick = number % (len(_RELICS) * _ONE_WALL_IN)
            if pick < len(_RELICS) and side not in shape.open_sides and side is not taken:
                facing = placement(self._at(cell), yaw_of(side))
                props.append(Prop((_RELICS[pick], None), facing))
                if _RELICS[pick] in _RELIC_SHADOWS:
                    self.shadows.append(facing @ _RELIC_SHADOWS[_RELICS[pick]])
        if cell in self._mushrooms:
            model = "mushrooms" if self._is_near(cell) else "far mushrooms"
            props.append(
                Prop((model, None), placement(self._lights.mushroom_at(cell, 0), randoms[4]))
            )
            self.sparks.append(
                Spark(self._lights.mushroom_at(cell, 0.14), 0.17, dimmed(MUSHROOM_GLOW, 0.3))
            )
        if bean := self._beans.get(cell):
            props.append(Prop(("dropped", bean.color), placement(self._at(cell))))
            self.shadows.append(placement(self._at(cell, up=0.002), size=0.085))
        if pile := self._gold.get(cell):
            model, pieces = (
                "pile" if self._is_near(cell) else "far pile",
                min(pile.pieces, BIGGEST_PILE),
            )
            props.append(Prop((model, pieces), placement(self._at(cell), randoms[5])))
            if model == "pile":
                self.shadows.append(placement(self._at(cell, up=0.002), size=0.19))
            self._add_glints(cell, self._effects.now * 1.1 + randoms[5] / 7)
        return props

    def _is_near(self, cell: Cell) -> bool:
        """Farther off, a coarse mesh looks the same; and a hall has dozens in sight."""
        return self._effects.pose.distance(*centre(cell)) < FINE_WITHIN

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
        self.sparks.append(Spark(heart, 0.33, dimmed(color, 0.3 * (1 - ghost.dissolved))))
        near = self._effects.pose.distance(ghost.x, ghost.z) < FINE_WITHIN
        for index in range(26 if ghost.dissolved else 6 * near):
            share = (self._effects.now * 0.45 + index * 0.618) % 1
            angle, out = index * 2.4 + share * 2, 0.1 + 0.12 * share + 0.1 * ghost.dissolved
            x, z = ghost.x + out * math.cos(angle), ghost.z + out * math.sin(angle)
            at = self._camera.local(x, ghost.y - 0.3 + 0.45 * share, z)
            fade = math.sin(share * math.pi) * (1 - ghost.dissolved**4)
            radius = 0.009 + 0.035 * ghost.dissolved
            self.sparks.append(Spark(at, radius, dimmed(color, fade * 1.5), ghost.dissolved > 0))
