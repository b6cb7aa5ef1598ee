"""Walking in the views "step" and "top", where one press is one action."""

from collections import deque
from collections.abc import Callable

from jaeger_play.gameplay.glide import Glide
from jaeger_play.gameplay.live_game import LiveGame
from jaeger_play.input.commands import ACTIONS, Command
from libjaeger import Action, Direction, Reason

_MOST_KEPT, _MOST_KEPT_IN_REAL_TIME = 16, 3
_REPEATS_AFTER = 0.25  # Seconds: a tap of that length is still one action.
_COMPASS = {
    Command.FORWARD: Direction.NORTH,
    Command.BACKWARD: Direction.SOUTH,
    Command.STEP_LEFT: Direction.WEST,
    Command.STEP_RIGHT: Direction.EAST,
    Command.TURN_LEFT: Direction.WEST,
    Command.TURN_RIGHT: Direction.EAST,
}
_UNSENT = Reason.WALL, Reason.NOT_IN_GAME


class Stepping:
    """Commands wait here until the glide before them has ended, and are then handed to `do`."""

    def __init__(
        self,
        live: LiveGame,
        glide: Glide,
        do: Callable[[Command | str], None],
        bump: Callable[[Direction], None],
    ) -> None:
        self._live, self._do, self._bump, self._glide = live, do, bump, glide
        self._kept: deque[Command | str] = deque()
        self._since_a_press = _REPEATS_AFTER
        self._balked: set[Command] = set()  # A held key that got him nowhere does not repeat.

    def press(self, command: Command | str) -> None:
        self._since_a_press = 0.0
        if len(self._kept) < (_MOST_KEPT if self._live.turn_based else _MOST_KEPT_IN_REAL_TIME):
            self._kept.append(command)
        self._take([])

    def update(self, seconds: float, held: list[Command]) -> None:
        self._since_a_press += seconds
        self._balked.intersection_update(held)
        hurry = max(1, len(self._kept) - 1) if self._live.turn_based else 1  # For a quick typist.
        left = self._glide.update(seconds * hurry)
        patient = self._live.game.rules.realtime or self._since_a_press >= _REPEATS_AFTER
        if self._take(held if patient else []):
            self._glide.update(left)

    def _take(self, held: list[Command]) -> bool:
        game = self._live.game
        if game.ask or game.over:
            self._kept.clear()
            self._balked.update(held)
            return False
        if self._glide.moving or self._live.busy:
            return False
        # Of two held keys, the one that leads somewhere counts: so he takes the next turning.
        hopeful = (it for it in held if it not in self._balked and not self._is_walled(it))
        if (command := self._kept.popleft() if self._kept else next(hopeful, None)) is None:
            return False
        self._do(command)
        if self._live.turn_based:
            self._glide.stay()
        return True

    def _action(self, command: Command) -> Action:
        if self._live.skin.view == "top" and command in _COMPASS:
            return Action.walk(self._live.game.hedi.facing, _COMPASS[command])
        return ACTIONS[command]

    def _is_walled(self, command: Command) -> bool:
        return self._live.game.refusal(self._action(command)) in _UNSENT

    def move(self, command: Command) -> bool:
        """Do it, if it is a walk or a turn. A walk into a plain wall is shown, but not sent."""
        if command not in _COMPASS:
            return False
        live, before, action = self._live, self._live.game.hedi, self._action(command)
        way = next((way for way in Direction if Action.walk(before.facing, way) is action), None)
        if not self._is_walled(command):
            live.step(action)
        if way and live.game.hedi.cell == before.cell:
            live.heading = way
            self._balked.add(command)
            self._bump(way)
        return True
