"""A trail of beans, which is all that a player has to steer by in the dark."""

from collections.abc import Iterable, Sequence

from libjaeger import Action, Color, Direction
from libjaeger.descent.players.wayfinding import STRIDES

_COLORS = tuple(Color)
_WIDEST_GAP = 4  # Steps.


class Beans:
    """He lays the colours in turn, and is taken to know which of two beans he laid first."""

    def __init__(self) -> None:
        self._laid: dict[int, int] = {}
        self._gap = 0

    def wanted(self, here: int, *, turning: bool) -> bool:
        """Whether he must lay one, so that the last can be seen from the next."""
        return here not in self._laid and (turning or self._gap >= _WIDEST_GAP)

    def marks(self, here: int) -> bool:
        return here in self._laid

    def lay(self, here: int) -> Action:
        self._laid[here] = len(self._laid)
        return Action.drop(_COLORS[self._laid[here] % len(_COLORS)])

    def leave(self, here: int) -> None:
        self._gap = 1 if here in self._laid else self._gap + 1

    def home(
        self, here: int, glowing: Iterable[tuple[Direction, int, str]], sides: Sequence[Direction]
    ) -> Direction | None:
        """Towards the oldest bean in sight, if that is older than the one at his feet."""
        best, oldest = None, self._laid.get(here, len(self._laid))
        for side, steps, _ in glowing:
            age = self._laid.get(here + steps * STRIDES[side], oldest)
            if side in sides and age < oldest:
                best, oldest = side, age
        return best
