"""A game as the window plays it: the engine's state, with the eye's pose and the route."""

import math
from collections.abc import Callable
from typing import Any

from jaeger_play.gameplay.collision import keep_clear
from jaeger_play.gameplay.difficulty import Difficulty
from jaeger_play.gameplay.pose import MAX_PITCH, Pose, cell_at
from libjaeger import TICKS_PER_SECOND, Action, Cell, Direction, Event, Game, GhoulieMoved, Walked

_IDLE = Action.WAIT, Action.TURN_LEFT, Action.TURN_RIGHT
_BY_INITIAL = {direction.name[0]: direction for direction in Direction}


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
        self.route = [game.hedi.cell]
        self.visited = {game.hedi.cell}
        self._walks: list[str] = []
        self._ghoulies_at_start = len(game.ghoulies)
        self._ticks_owed = 0.0
        self.begun = False  # Until Hedi does more than look round, there is nothing worth keeping.

    @property
    def appeased(self) -> int:
        return self._ghoulies_at_start - len(self.game.ghoulies)

    @property
    def size(self) -> str:
        return f"{self.game.labyrinth.rows}x{self.game.labyrinth.cols}"

    def step(self, action: Action) -> None:
        self.begun |= action not in _IDLE
        before = self.game.tick
        events = self.game.step(action)
        # Under rules that are not realtime, walks take ticks too, and the clock waits for them.
        self._ticks_owed = max(self._ticks_owed - (self.game.tick - before), -2 * TICKS_PER_SECOND)
        # A vast labyrinth has thousands of moves a tick; `Ghosts` looks the near ones up itself.
        for event in [event for event in events if type(event) is not GhoulieMoved]:
            if isinstance(event, Walked):
                self._note_walk(event.direction)
            for listener in self.listeners:
                listener(event)

    def run(self, seconds: float, next_action: Callable[[], Action | None]) -> None:
        """Take actions until the engine's clock has caught up, or there are no more."""
        self._ticks_owed += seconds * TICKS_PER_SECOND
        while self._ticks_owed >= 1 and not self.game.over:
            if (action := next_action()) is None:
                self._ticks_owed = 0
            else:
                self.step(action)

    def _note_walk(self, direction: Direction) -> None:
        self._walks.append(direction.name[0])
        self.route.append(self.route[-1].neighbor(direction))
        self.visited.add(self.route[-1])

    def notes(self) -> dict[str, Any]:
        """What goes into a saved game beside the engine's state."""
        pose = self.pose
        return {
            "jaeger-play": {
                "difficulty": self.difficulty and self.difficulty.value,
                "pose": [pose.x, pose.z, pose.yaw, pose.pitch],
                "walks": "".join(self._walks),
            }
        }

    @classmethod
    def from_start(cls, game: Game, notes: dict[str, Any]) -> "LiveGame":
        """A saved game, back at tick 0."""
        named = _our(notes).get("difficulty")
        return cls(game.restart(), next((d for d in Difficulty if d.value == named), None))

    @classmethod
    def resumed(cls, game: Game, notes: dict[str, Any]) -> "LiveGame":
        """A saved game where it left off. What the notes lack is worked out from the game."""
        live = cls.from_start(game, notes)
        walks = _our(notes).get("walks")
        if isinstance(walks, str) and _leads(live.route[0], walks) == game.hedi.cell:
            for initial in walks:
                live._note_walk(_BY_INITIAL[initial])
        else:
            for action in game.history:
                if not live.game.over:
                    live.step(action)
        live.game, live._ticks_owed, live.begun = game, 0, True
        live.pose = _pose(game, _our(notes).get("pose"))
        return live


def _our(notes: dict[str, Any]) -> dict[str, Any]:
    ours = notes.get("jaeger-play")
    return ours if isinstance(ours, dict) else {}


def _leads(start: Cell, walks: str) -> Cell | None:
    north, east, south, west = map(walks.count, "NESW")
    if north + east + south + west != len(walks):
        return None
    return Cell(start.row + south - north, start.col + east - west)


def _pose(game: Game, noted: object) -> Pose:
    match noted:
        case [float(x), float(z), float(yaw), float(pitch)] if (
            cell_at(x, z) == game.hedi.cell and math.isfinite(yaw) and abs(pitch) <= MAX_PITCH
        ):
            return Pose(*keep_clear(game.labyrinth, game.hedi.cell, x, z), yaw, pitch)
    return Pose.of(game.hedi)
