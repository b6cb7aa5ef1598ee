"""What one frame holds: the cells in sight with their props and lights, and what is in the air.

The modules in `dressing` fill it. All positions are the camera's local ones.
"""

import enum
import math
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple, TypeAlias

from jaeger_play.animation.effects import Effects
from jaeger_play.animation.ghosts import Ghost
from jaeger_play.animation.lighting import Point
from jaeger_play.gameplay.floor_plan import CellShape, floor_plan
from jaeger_play.gameplay.pose import cell_at, centre
from jaeger_play.render.camera import Camera, Floats
from jaeger_play.render.meshes.solids import Rgb
from jaeger_play.render.meshes.vaults import WALL
from jaeger_play.render.model import Model
from jaeger_play.render.place import SIGHT, place_of, wall_distance
from jaeger_play.render.style import Style
from jaeger_play.render.visibility import VIEW_DISTANCE, visible_cells
from libjaeger import Cell, Direction

MOST_GLOWS = 3
FINE_WITHIN = 3.5  # Cells. Farther off, a coarse mesh looks the same.
WHITE = (1.0, 1.0, 1.0)

Four: TypeAlias = tuple[float, float, float, float]
Glow: TypeAlias = tuple[Point, Rgb]  # A small light. It reaches about one cell.
NONE: Four = (0.0, 0.0, 0.0, 0.0)


class Prop(NamedTuple):
    """A mesh or, among the cards, a picture. `hue` and `glow` are those of its dyed parts."""

    model: Model
    placement: Floats
    hue: Rgb = WHITE
    glow: float = 0.0


class Form(enum.IntEnum):
    HALO = 0
    GLINT = 1
    FLAME = 2
    EYES = 3
    DUST = 4  # Seen only in the beam.


class Spark(NamedTuple):
    """A spot of light that faces the eye."""

    at: Point
    radius: float
    color: Rgb
    form: Form = Form.HALO


class Aura(NamedTuple):
    """The one wide light. For each cell it has a strength at the corners, from the north-west."""

    at: Point
    color: Rgb
    corners: dict[Cell, Four]

    def light(self, cell: Cell) -> Rgb:
        return dimmed(self.color, sum(self.corners.get(cell, NONE)) / 4)


class Spectre(NamedTuple):
    """A jointed figure of light. `mood` is as its shader has it."""

    shader: Path
    parts: list[Prop]
    hue: Rgb
    mood: Four


def dimmed(color: Rgb, by: float) -> Rgb:
    return color[0] * by, color[1] * by, color[2] * by


def linear(color: tuple[int, int, int]) -> Rgb:
    """From a screen's 0 to 255 to shares of light."""
    red, green, blue = ((part / 255) ** 2.2 for part in color)
    return red, green, blue


class Scene:
    """`hides` tells whether a mod has shut the view through an open side."""

    def __init__(
        self,
        effects: Effects,
        camera: Camera,
        style: Style,
        hides: Callable[[Cell, Direction], bool] | None = None,
    ) -> None:
        self.effects, self.game, self.camera, self.style = effects, effects.game, camera, style
        self.now, self.pose, self._hides = effects.now, camera.pose, hides
        labyrinth, scenery = self.game.labyrinth, effects.live.scenery
        self.place = place_of(scenery) if scenery else None  # It is drawn instead of the stone.
        self.in_steps = effects.live.skin.view == "step"
        self.plan = floor_plan(labyrinth)
        self.wall = wall_distance(labyrinth) if self.place else WALL  # From a cell's centre.
        reach = SIGHT if self.place else VIEW_DISTANCE
        in_sight = visible_cells(labyrinth, self.pose, camera.half_angle, hides, reach)
        self.cells: dict[Cell, CellShape] = {cell: self.plan.shape(cell) for cell in in_sight}
        beside = {
            (row + down, col + across)
            for (row, col), shape in self.cells.items()
            for down, across in shape.neighbors
        }
        # With those whose lights can reach a cell in sight.
        self.around = [*in_sight, *map(Cell._make, sorted(beside - self.cells.keys()))]
        self.props = defaultdict[Cell, list[Prop]](list)
        self.loose: list[Prop] = []  # Drawn whatever cell they are in, and lit by no glow.
        self.cards: list[tuple[Cell, Prop]] = []
        self.shafts: list[Prop] = []  # Of daylight.
        self.shadows: list[Floats] = []  # Placements of a flat disc.
        self.sparks: list[Spark] = []
        self.ghosts: list[Ghost] = []
        self.coats: dict[int, list[tuple[float, ...]]] = {}  # By Ghoulie, as its shader has them.
        self.spectres: list[Spectre] = []  # Drawn in this order.
        self.aura = Aura((0, 9, 0), (0, 0, 0), {})
        self.coming: tuple[tuple[Model, ...], tuple[Model, ...]] = (), ()  # Layers and meshes.
        self.shaders: tuple[Path, ...] = ()  # Of the spectres that may appear.
        self._glows = defaultdict[Cell, list[tuple[float, Glow]]](list)

    def at(self, cell: Cell, east: float = 0.0, up: float = 0.0, south: float = 0.0) -> Point:
        return self.camera.local(cell.col + 0.5 + east, up, cell.row + 0.5 + south)

    def towards(self, cell: Cell, side: Direction, out: float, up: float) -> Point:
        """So far from the cell's centre towards that side."""
        return self.at(cell, side.dcol * out, up, side.drow * out)

    def distance(self, cell: Cell) -> float:
        return self.pose.distance(*centre(cell))

    def showing(self, x: float, z: float, radius: float = 0.3) -> Cell | None:
        """A cell in sight that a thing of that size touches: its own, if that is one."""
        reach = (0, -radius, radius)
        cells = (cell_at(x + east, z + south) for east in reach for south in reach)
        return next((cell for cell in cells if cell in self.cells), None)

    def light(self, cell: Cell, at: Point, color: Rgb) -> None:
        """It reaches its own cell and those that that opens onto, so it passes no wall."""
        if (strength := sum(color)) < 0.01:
            return
        for down, across in ((0, 0), *self.plan.shape(cell).neighbors):
            lit = Cell(cell.row + down, cell.col + across)
            if lit in self.cells and not (self._hides and self._is_screened(lit, -down, -across)):
                x, _, z = self.at(lit)
                weight = strength / (0.2 + math.hypot(at[0] - x, at[2] - z)) ** 3
                self._glows[lit].append((-weight, (at, color)))

    def _is_screened(self, cell: Cell, down: int, across: int) -> bool:
        ways = [way for way in Direction if way.drow * down + way.dcol * across > 0]
        return any(self._hides and self._hides(cell, way) for way in ways)

    def glows(self, cell: Cell) -> list[Glow]:
        """The few that matter most there."""
        return [glow for _, glow in sorted(self._glows.get(cell, ()))[:MOST_GLOWS]]
