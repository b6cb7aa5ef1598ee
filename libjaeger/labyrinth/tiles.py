"""The 15 legal tiles and their five shapes (L2)."""

import enum

from libjaeger.grid import DIRECTIONS, Direction


class Shape(enum.Enum):
    """What a tile looks like, however it is turned."""

    DEAD_END = "dead-end"
    STRAIGHT = "straight"
    CORNER = "corner"
    TEE = "tee"
    CROSS = "cross"

    def __repr__(self) -> str:
        return f"Shape.{self.name}"


class Tile(enum.Enum):
    """A cell's open sides, named by their initials. The value is their mask."""

    sides: tuple[Direction, ...]
    """Its open sides, clockwise from north."""
    shape: Shape
    """What it looks like, however it is turned."""

    N = 1
    E = 2
    NE = 3
    S = 4
    NS = 5
    ES = 6
    NES = 7
    W = 8
    NW = 9
    EW = 10
    NEW = 11
    SW = 12
    NSW = 13
    ESW = 14
    NESW = 15

    def __init__(self, mask: int) -> None:
        self.sides = tuple(side for side in DIRECTIONS if mask & side.value)
        if len(self.sides) == 2:
            straight = self.sides[0].opposite is self.sides[1]
            self.shape = Shape.STRAIGHT if straight else Shape.CORNER
        else:
            self.shape = {1: Shape.DEAD_END, 3: Shape.TEE, 4: Shape.CROSS}[len(self.sides)]

    __hash__ = object.__hash__  # As for Direction: Enum's own is slow.

    def __repr__(self) -> str:
        return f"Tile.{self.name}"


# Indexed by mask, for loops in which Tile(mask) is too slow.
TILE_OF_MASK = {tile.value: tile for tile in Tile}

# The sides as plain ints, for arithmetic on masks.
NORTH, EAST, SOUTH, WEST = (side.value for side in DIRECTIONS)
DEAD_END_MASKS = frozenset((NORTH, EAST, SOUTH, WEST))
