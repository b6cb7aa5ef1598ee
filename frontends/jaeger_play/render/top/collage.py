"""`Collage`: all that one frame holds, as pictures at places in the window."""

from typing import NamedTuple, TypeAlias

from jaeger_play.render.model import Model, model
from jaeger_play.render.top.board import Board
from jaeger_play.render.top.figurines import blur
from jaeger_play.render.top.ground import Octets
from jaeger_play.render.top.light import Shine
from jaeger_play.skin.picture import Ink
from libjaeger import Cell, Direction

Spot: TypeAlias = tuple[float, float]

FLOOR, SHADOWS, HALOS, STANDING, AIR, LABELS = range(6)


class Cutout(NamedTuple):
    """In pixels. A negative width mirrors it, and `flash` turns it red."""

    picture: Model
    left: int
    top: int
    width: int
    height: int
    alpha: float = 1.0
    flash: float = 0.0


class Collage:
    """`origin` is the pixel at the labyrinth's north-west corner, and `cell` a cell's width.

    `room` is the share of a cell that its walls leave for a shape.
    """

    def __init__(self, board: Board, hero: Spot, now: float) -> None:
        self.origin, self.cell, self._size = board.origin(*hero), board.cell, board.size
        self.now, self.room = now, 0.82 if board.ground.thin else 1.0
        self.tiles: list[Cutout] = []
        self.gloom: tuple[Octets, tuple[int, int, int, int]] | None = None  # Over all, and where.
        self.lamps: list[Shine] = []
        self.false_walls: list[tuple[Cell, Direction | None]] = []
        self._placed: list[tuple[int, float, Cutout]] = []

    def pixels(self, cells: float) -> int:
        return max(1, round(cells * self.cell))

    def put(
        self,
        layer: int,
        picture: Model,
        at: Spot,
        size: tuple[float, float],
        up: float = 0.0,
        alpha: float = 1.0,
        flash: float = 0.0,
    ) -> None:
        """In cells, with its middle `up` from the place. In a layer, the southmost is in front."""
        width, height = round(size[0] * self.cell), round(size[1] * self.cell)
        x = self.origin[0] + round(at[0] * self.cell)
        y = self.origin[1] + round((at[1] - up) * self.cell)
        if -abs(width) < x < self._size[0] + abs(width) and -height < y < self._size[1] + height:
            cutout = Cutout(picture, x - width // 2, y - height // 2, width, height, alpha, flash)
            self._placed.append((layer, at[1], cutout))

    def glow(self, at: Spot, ink: Ink, strength: float, size: float) -> None:
        if strength > 0:
            halo = 0.25 + 1.4 * size
            self.put(HALOS, model(blur, ink, 0), at, (halo, halo), alpha=0.55 * strength)
            self.lamps.append(Shine(*at, ink, 0.8 + 2.2 * strength))

    @property
    def cutouts(self) -> list[Cutout]:
        """From the bottom up."""
        return [it[2] for it in sorted(self._placed, key=lambda it: it[:2])]
