"""Four ways to find the way. Each counts its own steps, since an observation has no cells."""

import abc
from collections.abc import Callable, Sequence

from libjaeger import Direction, Rng, Sight

# A place is one number, and 0 is where the floor was entered.
STRIDES = {side: side.drow * 1000 + side.dcol for side in Direction}

Sides = Sequence[Direction]


class Wayfinder(abc.ABC):
    """One for each floor. It answers with one of `sides`, or None if it has no idea."""

    def __init__(self, rng: Rng) -> None:
        self.here, self._rng = 0, rng

    @abc.abstractmethod
    def arrive(self, came: Direction | None, sides: Sides) -> None:
        """He has come into a cell with these open sides."""

    def see(self, facing: Direction, view: Sequence[Sight]) -> None:  # noqa: B027
        """What is in the beam, for one who can remember it."""

    @abc.abstractmethod
    def explore(self, sides: Sides, greedy: bool) -> Direction | None:
        """Towards new ground or, if he is greedy, towards what he has left lying."""

    @abc.abstractmethod
    def home(self, sides: Sides) -> Direction | None:
        """Towards the lift."""

    def _least(self, sides: Sides, rank: Callable[[int], float]) -> Direction:
        ranks = [rank(self.here + STRIDES[side]) for side in sides]
        best = [side for side, each in zip(sides, ranks, strict=True) if each == min(ranks)]
        return best[0] if len(best) == 1 else self._rng.choice(tuple(best))


class Groping(Wayfinder):
    """With no light, one place is like another. He only knows not to turn straight back."""

    _back: Direction | None = None

    def arrive(self, came: Direction | None, sides: Sides) -> None:
        self._back = came and came.opposite

    def explore(self, sides: Sides, greedy: bool) -> Direction:
        return self._rng.choice([side for side in sides if side is not self._back] or sides)

    def home(self, sides: Sides) -> Direction:
        return self.explore(sides, False)


class Wandering(Wayfinder):
    """He shuns where he has just been, and forgets the rest."""

    _MEMORY = 40  # Steps.

    def __init__(self, rng: Rng) -> None:
        super().__init__(rng)
        self._steps = 0
        self._last_seen: dict[int, int] = {}

    def arrive(self, came: Direction | None, sides: Sides) -> None:
        self._steps += 1
        self._last_seen[self.here] = self._steps

    def explore(self, sides: Sides, greedy: bool) -> Direction:
        forgotten = self._steps - self._MEMORY
        return self._least(sides, lambda at: max(self._last_seen.get(at, forgotten), forgotten))

    def home(self, sides: Sides) -> Direction:
        """At every other turning he has a feeling for which way the lift lies."""
        recent = self._steps - self._MEMORY
        fresh = [
            side
            for side in sides
            if self._last_seen.get(self.here + STRIDES[side], recent) <= recent
        ]
        if len(fresh) > 1 and self._rng.below(2):
            return self._least(fresh, _as_the_crow_flies)
        return self.explore(sides, False)


def _as_the_crow_flies(place: int) -> int:
    row, col = divmod(place + 500, 1000)
    return row**2 + (col - 500) ** 2


class Trail(Wayfinder):
    """He knows of the cells beside him what beans would tell: if he has been there, and when."""

    def __init__(self, rng: Rng) -> None:
        super().__init__(rng)
        self._laid: dict[int, int] = {}
        self._back: dict[int, Direction | None] = {}

    def arrive(self, came: Direction | None, sides: Sides) -> None:
        self._laid.setdefault(self.here, len(self._laid))
        self._back.setdefault(self.here, came and came.opposite)

    def explore(self, sides: Sides, greedy: bool) -> Direction | None:
        if fresh := [side for side in sides if self.here + STRIDES[side] not in self._back]:
            return self._least(fresh, lambda at: at in self._laid)
        if (back := self._back[self.here]) is None:
            self._back = {self.here: None}  # He will begin again, in another colour.
        return back if back in sides else None

    def home(self, sides: Sides) -> Direction:
        return self._least(sides, lambda at: self._laid.get(at, len(self._laid)))


class Mapping(Wayfinder):
    """He remembers all that the beam has shown him, and takes the shortest way that he knows."""

    def __init__(self, rng: Rng) -> None:
        super().__init__(rng)
        self._sides: dict[int, Sides] = {}
        self._prizes: set[int] = set()

    def arrive(self, came: Direction | None, sides: Sides) -> None:
        self._sides[self.here] = sides
        self._prizes.discard(self.here)

    def see(self, facing: Direction, view: Sequence[Sight]) -> None:
        for steps, sight in enumerate(view[1:], 1):
            self._sides[place := self.here + steps * STRIDES[facing]] = sight.tile.sides
            if sight.gold:
                self._prizes.add(place)

    def explore(self, sides: Sides, greedy: bool) -> Direction | None:
        return self._towards(
            sides, lambda at: at not in self._sides or (greedy and at in self._prizes)
        )

    def home(self, sides: Sides) -> Direction | None:
        return self._towards(sides, lambda at: at == 0)

    def _towards(self, sides: Sides, wanted: Callable[[int], bool]) -> Direction | None:
        queue = [(self.here + STRIDES[side], side) for side in sides]
        if near := [side for place, side in queue if wanted(place)]:
            return self._least(near, lambda at: -_as_the_crow_flies(at))  # The key is far out.
        seen = {self.here, *(place for place, _ in queue)}
        for place, first in queue:
            if wanted(place):
                return first
            for side in self._sides.get(place, ()):
                if (beyond := place + STRIDES[side]) not in seen:
                    seen.add(beyond)
                    queue.append((beyond, first))
        return None
