"""The camera of a bot or a replay, which has only a cell and a facing to go by."""

import math
from collections import deque

from jaeger_play.gameplay.collision import keep_clear
from jaeger_play.gameplay.live_game import LiveGame
from jaeger_play.gameplay.pose import RESTING_PITCH, Pose, cell_at, centre, easing, yaw_of
from libjaeger import Event, Walked

_SLICE = 0.02


class FollowCamera:
    """A lead point runs from centre to centre, and the eye trails it, rounding the corners."""

    def __init__(self, live: LiveGame) -> None:
        self._live = live
        self._waypoints: deque[tuple[float, float]] = deque()
        self._start()
        live.listeners.append(self._on_event)

    def _start(self) -> None:
        """From where he stands: at first, and whenever a mod has put him somewhere."""
        live = self._live
        self._placings = live.placings
        if cell_at(live.pose.x, live.pose.z) != live.game.hedi.cell:
            live.pose.x, live.pose.z = centre(live.game.hedi.cell)
        self._lead, self._lead_gaze = (live.pose.x, live.pose.z), Pose.of(live.game.hedi)
        self._waypoints.clear()

    def _on_event(self, event: Event) -> None:
        if isinstance(event, Walked):
            self._waypoints.append(centre(event.cell))

    def update(self, seconds: float) -> None:
        if self._placings != self._live.placings:
            self._start()
        slices = math.ceil(seconds / _SLICE)
        for _ in range(slices):
            self._glide(seconds / slices)

    def _glide(self, seconds: float) -> None:
        game, pose = self._live.game, self._live.pose
        if self._waypoints:
            gap = math.dist(self._lead, self._waypoints[0])
            reach = self._live.speed * max(1, gap + len(self._waypoints) - 1.2) * seconds
            if reach >= gap:
                self._lead = self._waypoints.popleft()
            else:
                (x, z), (goal_x, goal_z) = self._lead, self._waypoints[0]
                self._lead = x + (goal_x - x) * reach / gap, z + (goal_z - z) * reach / gap
        share = easing(9 + 3 * len(self._waypoints), seconds)
        x, z = pose.x + (self._lead[0] - pose.x) * share, pose.z + (self._lead[1] - pose.z) * share
        if not game.labyrinth.floor[cell_at(x, z)]:  # Far behind, it can cut a corner through rock.
            x, z = self._lead
        pose.x, pose.z = keep_clear(game.labyrinth, cell_at(x, z), x, z)
        # Eased twice, so that a turn starts as gently as it ends.
        if game.encounter is None:
            gaze = self._lead_gaze
            gaze.ease_towards(yaw_of(game.hedi.facing), RESTING_PITCH, easing(12, seconds))
            pose.ease_towards(gaze.yaw, gaze.pitch, easing(12, seconds))
