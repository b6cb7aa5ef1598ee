"""Where Hedi has walked, for the maps."""

from collections import deque
from collections.abc import Iterable, Iterator

import numpy as np

from libjaeger import Cell, Direction, Labyrinth

# Over a hundred hours of walking. Of a longer route, a saved game's notes hold the end.
MOST_WALKS = 1_000_000
MOST_LEGS = 2000
_BY_INITIAL = {ord(direction.name[0]): direction for direction in Direction}
# By the byte of a direction's initial: its step in rows and columns, and its bit in a tile.
_STEPS = np.zeros((256, 3), np.int32)
_STEPS[list(_BY_INITIAL)] = [(way.drow, way.dcol, way.value) for way in _BY_INITIAL.values()]


class Route:
    """The walks from `start` to `end`. However many there are, it takes little memory.

    A mod may carry Hedi off. `legs` are the earlier stretches, each as its end and its walks.
    """

    def __init__(self, labyrinth: Labyrinth, start: Cell) -> None:
        self.start = self.end = start
        self.legs: deque[tuple[Cell, str]] = deque(maxlen=MOST_LEGS)
        self._walks, self._earlier_walks = bytearray(), 0
        self._left: set[Cell] = set()  # The cells that he was carried off from.
        self._tiles = labyrinth.tiles
        self._exits = np.zeros((labyrinth.rows, labyrinth.cols), np.uint8)  # The sides left by.

    @classmethod
    def leading_to(
        cls, end: Cell, labyrinth: Labyrinth, walks: str, legs: Iterable[tuple[Cell, str]] = ()
    ) -> "Route | None":
        """The route of those `walks`, or None if they cannot have brought him to that cell."""
        route = cls(labyrinth, end)
        for number, (cell, stretch) in enumerate([*legs, (end, walks)]):
            if number:
                route.jump(cell)
            if cell not in labyrinth or not route._retrace(cell, stretch):
                return None
        return route

    def _retrace(self, end: Cell, walks: str) -> bool:
        initials = walks[-MOST_WALKS:].encode("ascii", "replace")
        steps = _STEPS[np.frombuffer(initials, np.uint8)]
        origins = end - np.cumsum(steps[::-1, :2], axis=0)[::-1]
        if not ((origins >= 0) & (origins < self._tiles.shape)).all():
            return False
        (rows, cols), sides = origins.T, steps[:, 2].astype(np.uint8)
        if not (self._tiles[rows, cols] & sides).all():
            return False
        if not self.legs:
            self.start = Cell(*origins[0].tolist()) if initials else end
        self.end, self._walks = end, bytearray(initials)
        np.bitwise_or.at(self._exits, (rows, cols), sides)
        return True

    def jump(self, cell: Cell) -> None:
        """Go on from another cell."""
        self.legs.append((self.end, self.walks))
        self._left.add(self.end)
        self._earlier_walks += len(self._walks)
        self.end, self._walks = cell, bytearray()

    def add(self, direction: Direction) -> None:
        """Walk on by one cell."""
        self._walks.append(ord(direction.name[0]))
        self._exits[self.end] |= direction.value
        self.end = self.end.neighbor(direction)

    @property
    def walks(self) -> str:
        """The initial of each walk's direction, since the last jump."""
        return self._walks[-MOST_WALKS:].decode()

    def __len__(self) -> int:
        return self._earlier_walks + len(self._walks)

    def __contains__(self, cell: Cell) -> bool:
        rows, cols = self._exits.shape
        inside = 0 <= cell.row < rows and 0 <= cell.col < cols
        return cell == self.end or cell in self._left or (inside and bool(self._exits[cell]))

    def passages(self) -> Iterator[tuple[Cell, Cell]]:
        """Each pair of cells that he has walked between, at most once each way."""
        for side in Direction:
            for row, col in np.argwhere(self._exits & side.value).tolist():
                yield Cell(row, col), Cell(row + side.drow, col + side.dcol)
