"""A game as the window plays it: the engine's state, with the eye's pose and the route."""

import math
from collections.abc import Callable
from typing import Any

from jaeger_play.gameplay.collision import keep_clear
from jaeger_play.gameplay.pose import MAX_PITCH, Pose, cell_at
from jaeger_play.gameplay.route import Route
from libjaeger import (
    TICKS_PER_SECOND,
    Action,
    Difficulty,
    Event,
    Game,
    GhoulieMoved,
    Replay,
    TickClock,
    Walked,
)

_IDLE = Action.WAIT, Action.TURN_LEFT, Action.TURN_RIGHT
# Steps, ticks and Ghoulies' moves: a second or two of the engine's time. A saved game can ask
# for any amount, and the window must go on answering.
_MOST_WORK = 300_000
# In real time only a WAIT moves the clock, and a recording need not hold one.
_MOST_ACTIONS_A_FRAME = 1000


class LiveGame:
    """`difficulty` is None for a game that was made elsewhere, under rules of its own."""

    def __init__(self, game: Game, difficulty: Difficulty | None) -> None:
        self.game = game
        self.difficulty = difficulty
        self.pose = Pose.of(game.hedi)
        # Tells its pictures from those of other games, without keeping it alive.
        self.key = object()
        self.listeners: list[Callable[[Event], None]] = []
        self.total_gold = game.total_gold  # Cached, since the HUD asks in every frame.
        self.size = size_name(
            game.labyrinth.rows, game.labyrinth.cols, shaped=not game.labyrinth.floor.all()
        )
        self.route = Route(game.labyrinth, game.hedi.cell)
        self.begun = False  # Until Hedi does more than look round, there is nothing worth saving.
        self.trouble: str | None = None  # Why an action was not taken, until the player is told.
        self._ghoulies_at_start = len(game.ghoulies)
        self._clock = TickClock(game)

    @property
    def appeased(self) -> int:
        return self._ghoulies_at_start - len(self.game.ghoulies)

    def step(self, action: Action | str) -> bool:
        """False, with the reason in `trouble`, if the action would last too long to take."""
        ticks = _ticks_of(self.game, action)
        if ticks > TICKS_PER_SECOND and _work(self.game, ticks) > _MOST_WORK:
            self.trouble = (
                "Under this game's rules, an action lasts too many ticks for the window to "
                "run at once. Such rules can be played only with realtime=True."
            )
            return False
        self.begun |= action not in _IDLE
        events = self.game.step(action)
        # A vast labyrinth has thousands of moves a tick; `Ghosts` looks the near ones up itself.
        for event in [event for event in events if type(event) is not GhoulieMoved]:
            if isinstance(event, Walked):
                self.route.add(event.direction)
            for listener in self.listeners:
                listener(event)
        return True

    def run(self, seconds: float, next_action: Callable[[], Action | str | None]) -> None:
        """Take actions until the engine's clock has caught up, or there are no more."""
        self._clock.advance(seconds)
        for _ in range(_MOST_ACTIONS_A_FRAME):
            if not self._clock.due:
                return
            if (action := next_action()) is None or not self.step(action):
                break
        self._clock.reset()

    def notes(self) -> dict[str, Any]:
        """What goes into a saved game beside the engine's state."""
        pose = self.pose
        return {
            "jaeger-play": {
                "difficulty": self.difficulty and self.difficulty.value,
                "pose": [pose.x, pose.z, pose.yaw, pose.pitch],
                "walks": self.route.walks,
            }
        }

    @classmethod
    def resumed(cls, game: Game, notes: dict[str, Any]) -> "LiveGame":
        """A saved game where it left off. What the notes lack is worked out from the game."""
        live, start = cls(game, noted_difficulty(notes)), game.restart()
        live.begun, live._ghoulies_at_start = True, len(start.ghoulies)
        live.pose = _pose(game, _our(notes).get("pose"))
        walks, route = _our(notes).get("walks"), None
        if isinstance(walks, str):
            route = Route.leading_to(game.hedi.cell, game.labyrinth, walks)
        cheap = game.steps + _work(start, game.tick) <= _MOST_WORK
        if cheap and (route is None or route.start != start.hedi.cell):
            route = _replayed_route(game)
        if route is not None:
            live.route = route
        return live


def size_name(rows: int, cols: int, shaped: bool) -> str:
    """Scores are compared within one of these. Rock leaves less floor, and so less gold."""
    return f"{rows}x{cols}{' shaped' if shaped else ''}"


def noted_difficulty(notes: dict[str, Any]) -> Difficulty | None:
    """The difficulty that a saved game's notes name."""
    named = _our(notes).get("difficulty")
    return next((difficulty for difficulty in Difficulty if difficulty.value == named), None)


def _our(notes: dict[str, Any]) -> dict[str, Any]:
    ours = notes.get("jaeger-play")
    return ours if isinstance(ours, dict) else {}


def _ticks_of(game: Game, action: Action | str) -> int:
    if game.rules.realtime:
        return int(action is Action.WAIT)
    # Only a mod knows how long an action of its own lasts.
    return 1 if isinstance(action, str) or game.refusal(action) else game.rules.duration(action)


def _work(game: Game, ticks: int) -> int:
    return ticks + ticks * len(game.ghoulies) // game.rules.ghoulie_ticks


def _replayed_route(game: Game) -> Route | None:
    """None if the history does not lead to where he stands."""
    replay = Replay(game)
    again = LiveGame(replay.game, None)
    for action in replay:
        if replay.game.tick + _ticks_of(replay.game, action) > game.tick or not again.step(action):
            return None
    return again.route if again.route.end == game.hedi.cell else None


def _pose(game: Game, noted: object) -> Pose:
    match noted:
        case [float(x), float(z), float(yaw), float(pitch)] if (
            all(map(math.isfinite, (x, z, yaw)))
            and cell_at(x, z) == game.hedi.cell
            and abs(pitch) <= MAX_PITCH
        ):
            return Pose(*keep_clear(game.labyrinth, game.hedi.cell, x, z), yaw, pitch)
    return Pose.of(game.hedi)
