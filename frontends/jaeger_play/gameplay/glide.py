"""The pose in the views "step" and "top": it glides from cell to cell, and turns by quarters."""

from collections import deque

import attrs

from jaeger_play.gameplay.live_game import LiveGame
from jaeger_play.gameplay.pose import Pose, centre, turn_between, yaw_of
from libjaeger import TICKS_PER_SECOND, Event, Turned, Walked

STEP_SECONDS = 0.15


class Glide:
    def __init__(self, live: LiveGame) -> None:
        self._live = live
        self._legs: deque[tuple[Pose, float]] = deque()  # Each with the seconds that it takes.
        self._start()
        live.listeners.append(self._on_event)

    def _start(self) -> None:
        """From where he stands: at first, and whenever a mod has put him somewhere."""
        live, pose = self._live, self._live.pose
        self._placings, self._gone = live.placings, 0.0
        pose.x, pose.z = centre(live.game.hedi.cell)
        pose.yaw = 0.0 if live.skin.view == "top" else yaw_of(live.game.hedi.facing)
        self._from = attrs.evolve(pose)
        self._legs.clear()

    @property
    def moving(self) -> bool:
        return bool(self._legs)

    def stay(self, seconds: float = STEP_SECONDS) -> None:
        """For an action that leaves him where he is, but should be seen."""
        if not self._legs:
            self._legs.append((self._from, seconds))

    def _on_event(self, event: Event) -> None:
        last, rules = self._legs[-1][0] if self._legs else self._from, self._live.game.rules
        if isinstance(event, Walked):
            x, z = centre(event.cell)
            seconds = rules.walk_ticks / TICKS_PER_SECOND if rules.realtime else STEP_SECONDS
            self._legs.append((attrs.evolve(last, x=x, z=z), min(seconds, 2)))
        elif isinstance(event, Turned) and self._live.skin.view != "top":
            self._legs.append((attrs.evolve(last, yaw=yaw_of(event.facing)), STEP_SECONDS))

    def update(self, seconds: float) -> float:
        """Returns the seconds that were left over, so that a held key walks with no stutter."""
        if self._placings != self._live.placings:
            self._start()
            self.stay()
        self._gone += seconds * max(1, len(self._legs) - 1)  # A replay can get ahead.
        while self._legs and self._gone >= self._legs[0][1]:
            self._from, taken = self._legs.popleft()
            self._gone -= taken
        start, pose = self._from, self._live.pose
        goal, share = start, 0.0
        if self._legs:
            goal, share = self._legs[0][0], self._gone / self._legs[0][1]
        pose.x, pose.z = start.x + (goal.x - start.x) * share, start.z + (goal.z - start.z) * share
        pose.yaw = start.yaw + turn_between(start.yaw, goal.yaw) * share * share * (3 - 2 * share)
        if self._legs:
            return 0.0
        left, self._gone = self._gone, 0.0
        return min(left, seconds)
