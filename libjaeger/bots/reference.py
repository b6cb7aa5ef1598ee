"""A bot that plays as Hedi is meant to, with beans for its only map.

It searches depth first. Red beans lead from where it began to where it stands; as it backs out
of a cell it swaps the red for green, which marks ground covered.

In a labyrinth with loops a trail could touch itself, and then red would point two ways. So the
bot never extends the trail into a cell that has a second red neighbour. It loses nothing by
that: it comes to the cell again from that neighbour, on its way home.
"""

import enum
from collections import Counter

from libjaeger.checks import whole_number
from libjaeger.game.actions import DROPS, Action
from libjaeger.game.ask import Ask
from libjaeger.game.entities import Color
from libjaeger.game.observation import Observation, Sight
from libjaeger.grid import Direction

_HOME = Color.RED
_MOST_TRIES = 3  # More, to drop or eat one bean, and it does without beans.


class _Task(enum.Enum):
    START = enum.auto()
    SCOUT = enum.auto()  # In a new cell: see whether the trail may run through it.
    BACK_OFF = enum.auto()  # It may not.
    CHOOSE = enum.auto()  # At the trail's end: find new ground, or else the way home.


class ReferenceBot:
    """Appeases every Ghoulie that it meets, visits every cell, and leaves with all the gold.

    It remembers nothing of the labyrinth beyond the sides of the cell that it stands in. It
    expects a floor with no beans but its own, and leaves mushrooms alone.

    The default rules give no Ghoulie time to rob it. Under rules that do, the loot may land on
    ground already covered, so it searches everything again, up to `searches` times in all.

    It knows nothing of a mod's rules. It cancels an `Ask`, or else takes the first option, and
    tries the next if the same one comes back. Where it cannot use beans it keeps to the wall on
    its right, and so misses what lies inside a loop.
    """

    def __init__(self, *, searches: int = 5) -> None:
        self._searches = whole_number("searches", searches, 1)
        self._begin_game()

    def _begin_game(self) -> None:
        self._task = _Task.START
        self._sides: list[Direction] = []  # Those yet to be looked through, the next one last.
        self._behind = Direction.NORTH  # The side by which it came in.
        self._covered = Color.GREEN
        self._searches_left = self._searches
        self._robbed = False
        self._purse = self._tick = self._repeats = 0
        self._last = Action.WAIT
        self._without_beans: _WallFollower | None = None
        self._asked: Counter[Ask] = Counter()  # Since it last had no Ask before it.

    def __call__(self, seen: Observation) -> Action | str:
        if seen.tick < self._tick:
            self._begin_game()
        if (ask := seen.ask) is None:
            self._asked.clear()
            action = self._action(seen)
            self._repeats = self._repeats + 1 if action is self._last else 0
            self._last = action
            if self._repeats >= _MOST_TRIES and (action in DROPS or action is Action.EAT):
                self._without_beans = _WallFollower()
            return action
        index = (ask.cancel or 0) + self._asked[ask]
        self._asked[ask] += 1
        return ask.answers[index % len(ask.answers)]

    def _action(self, seen: Observation) -> Action:
        self._robbed |= seen.gold < self._purse
        self._purse, self._tick = seen.gold, seen.tick
        if seen.encounter is not None:
            return Action.throw(seen.encounter.triple[seen.encounter.progress])
        if self._without_beans:
            return self._without_beans(seen)
        if self._searches_left == 0 and seen.view[0].door is not None:
            self._begin_game()
            return Action.LEAVE
        match self._task:
            case _Task.START:
                self._behind = seen.facing.opposite
                return self._extend_trail(seen)
            case _Task.SCOUT:
                return self._scout(seen)
            case _Task.BACK_OFF:
                return _turn(seen, self._behind) or self._walk(seen, _Task.CHOOSE)
            case _Task.CHOOSE:
                return self._choose(seen)

    def _scout(self, seen: Observation) -> Action:
        while self._sides:
            if turn := _turn(seen, self._sides[-1]):
                return turn
            if _is_clear(seen) and seen.view[1].bean is _HOME:
                self._task = _Task.BACK_OFF
                return self._action(seen)
            self._sides.pop()
        return self._extend_trail(seen)

    def _extend_trail(self, seen: Observation) -> Action:
        if marking := _mark(seen.view[0], _HOME):
            return marking
        self._task, self._sides = _Task.CHOOSE, _anticlockwise(seen.view[0], self._behind)
        return self._choose(seen)

    def _choose(self, seen: Observation) -> Action:
        # Always clockwise from the side just come by, so the way home is the last to be tried,
        # and the bot need not remember which of a cell's sides it tried on earlier visits.
        while self._sides:
            if turn := _turn(seen, self._sides[-1]):
                return turn
            bean = seen.view[1].bean if _is_clear(seen) else self._covered
            if bean is _HOME:
                return _mark(seen.view[0], self._covered) or self._walk(seen, _Task.CHOOSE)
            if bean is not self._covered:
                return self._walk(seen, _Task.SCOUT)
            self._sides.pop()
        self._end_search()
        return self._action(seen) if _is_clear(seen) else Action.WAIT

    def _end_search(self) -> None:
        """Search again if robbed. If the door is elsewhere, one more search comes upon it."""
        self._searches_left = max(self._searches_left - 1, 0) if self._robbed else 0
        self._robbed = False
        # With the spare colour for ground covered, the old marks count as none.
        self._covered = Color.BLUE if self._covered is Color.GREEN else Color.GREEN
        self._task = _Task.START

    def _walk(self, seen: Observation, then: _Task) -> Action:
        if not _is_clear(seen):  # A mod has shut the way back, so begin again from here.
            self._task = _Task.START
            return Action.WAIT
        ahead = seen.view[1]
        self._task, self._behind = then, seen.facing.opposite
        self._sides = _anticlockwise(ahead, self._behind)
        if then is _Task.SCOUT:
            # The other way round, so that it ends up facing the first side to choose from.
            self._sides = self._sides[:0:-1]
        self._purse += ahead.gold  # Or a theft in mid-stride could hide behind the find.
        return Action.FORWARD


class _WallFollower:
    """It tries to leave once it has come to the door by every side of that cell."""

    def __init__(self) -> None:
        self._arrived, self._times_at_door = False, 0

    def __call__(self, seen: Observation) -> Action:
        if not self._arrived:
            self._arrived = _is_clear(seen)
            if self._arrived and seen.view[1].door:
                self._times_at_door += 1
            return Action.FORWARD if self._arrived else Action.TURN_LEFT
        if seen.view[0].door and self._times_at_door >= len(seen.view[0].tile.sides):
            self._times_at_door = 0
            return Action.LEAVE
        self._arrived = False
        return Action.TURN_RIGHT


def _is_clear(seen: Observation) -> bool:
    """Facing an open side, he sees beyond it unless a mod has shut it."""
    return len(seen.view) > 1


def _anticlockwise(cell: Sight, first: Direction) -> list[Direction]:
    sides = first, first.left, first.opposite, first.right
    return [side for side in sides if side in cell.tile.sides]


def _turn(seen: Observation, side: Direction) -> Action | None:
    """The next turn towards that side, or None once Hedi faces it."""
    if seen.facing is side:
        return None
    return Action.TURN_LEFT if seen.facing.left is side else Action.TURN_RIGHT


def _mark(cell: Sight, color: Color) -> Action | None:
    """The next action towards a bean of that colour in the cell, or None once it is there."""
    if cell.bean is color:
        return None
    return Action.drop(color) if cell.bean is None else Action.EAT
