"""Keeping a game's ticks in step with a clock on the wall."""

import math
import numbers

from libjaeger.checks import TICKS_PER_SECOND, instance_of, shown
from libjaeger.errors import ArgumentError
from libjaeger.game.game import Game

# Under rules that are not realtime, actions take ticks too, and the clock waits for them: but
# never for longer than this, or a burst of keys would freeze the world.
_MOST_TICKS_AHEAD = 2 * TICKS_PER_SECOND


class TickClock:
    """Tell it how much time has passed, and step the game for as long as a tick is `due`.

    It reads no clock of its own, so a frontend may pause it or run it at any speed.
    """

    def __init__(self, game: Game) -> None:
        self._game = instance_of("game", game, Game)
        self._tick, self._owed = game.tick, 0.0

    def advance(self, seconds: float) -> None:
        """Let that much time pass, unless an `Ask` is open."""
        if not isinstance(seconds, numbers.Real) or not 0 <= seconds < math.inf:
            raise ArgumentError(f"seconds must be a number of at least 0, not {shown(seconds)}")
        if self._game.ask:
            return
        self._owed = max(self._ticks_behind, -_MOST_TICKS_AHEAD) + seconds * TICKS_PER_SECOND
        self._tick = self._game.tick

    @property
    def due(self) -> bool:
        """Whether the game is running, with no `Ask` open, and a whole tick or more behind."""
        return self._ticks_behind >= 1 and not self._game.over and not self._game.ask

    def reset(self) -> None:
        """Count the game as on time, and forget the ticks that it owes."""
        self._tick, self._owed = self._game.tick, 0.0

    @property
    def _ticks_behind(self) -> float:
        return self._owed - (self._game.tick - self._tick)
