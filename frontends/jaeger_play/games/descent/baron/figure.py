"""Where the Baron is drawn, and how he holds himself in each mood."""

import math
from typing import NamedTuple

from jaeger_play.animation.lighting import Point, blend, ramp
from jaeger_play.gameplay.live_game import LiveGame
from jaeger_play.gameplay.pose import Pose, centre, easing, turn_between, yaw_of
from libjaeger import TICKS_PER_SECOND
from libjaeger.descent import Mood, Status

CHAIR_BACK = 0.25  # From the middle of its cell.
_GREEN, _RED, _BLUE = (0.22, 1.0, 0.45), (1.0, 0.04, 0.015), (0.35, 0.55, 1.0)
_AMBER = (1.0, 0.7, 0.25)
_REACH = 0.5
_FAREWELL_SECONDS = 11.0
_SEIZE_SECONDS = 0.9


class Posture(NamedTuple):
    """Angles are in radians, and positive forwards."""

    seated: float = 0.0
    lean: float = 0.12
    nod: float = 0.0
    cock: float = 0.0  # Of the head, to one side.
    right_arm: float = 0.1
    left_arm: float = 0.1
    right_elbow: float = 0.5
    left_elbow: float = 0.5
    spread: float = 0.25
    jaw: float = 0.05
    eyes: float = 1.0
    solid: float = 1.0
    glow: float = 1.0
    haste: float = 0.0


_SEATED = Posture(1, -0.12, 0.42, 0.3, 0.3, 0.3, 1.3, 1.3, 0.2, 0.15, 0, 1, 0.45)
_REACHING = Posture(0, 0.4, -0.25, -0.16, 1.5, 1.05, 0.95, 1.2, 0.3, 0.55, 1.5, 1, 1.2, 1)
_POSTURES = {
    Mood.ASLEEP: _SEATED,
    Mood.STIRRING: _SEATED._replace(lean=0.2, nod=-0.1, cock=-0.1, jaw=0, eyes=1.3, glow=0.9),
    Mood.ROAMING: Posture(lean=0.22, nod=-0.05, right_arm=0.45, right_elbow=1.3, haste=0.4),
    Mood.STALKING: Posture(0, 0.3, -0.1, 0.3, 0.4, 0.4, 1.7, 1.6, haste=0.2),
    Mood.WATCHING: Posture(cock=0.42, nod=0.1),
    Mood.WAITING: Posture(lean=0.05, nod=0.2, cock=0.25, right_elbow=0.2, left_elbow=0.2),
    Mood.HUNTING: _REACHING,
    Mood.LUNGING: Posture(0, 0.5, -0.3, 0.14, 1.3, 1.1, 1.4, 1.35, 0.05, 1, 2, 1, 1.4, 1.3),
    Mood.STUNNED: Posture(0, 0.5, -0.1, -0.45, 1.3, 0.2, 2.3, 0.4, -0.3, 0.5, 0.3, 0.9, 0.7),
    Mood.FLEEING: Posture(0, 0.5, 0.2, 0, -0.6, -0.6, 0.3, 0.3, 0.4, 0.4, 0.5, 0.7, 0.6, 1.3),
}
_AT_THE_GATE = Posture(lean=0.2, nod=0.45, cock=0.2, right_elbow=0.3, left_elbow=0.3, eyes=0.6)
_LEAVING = Posture(
    lean=0.08, nod=-0.08, cock=0.22, right_arm=0.7, right_elbow=1.2, jaw=-0.1, eyes=0.5
)
_COLORS = {Mood.HUNTING: _RED, Mood.LUNGING: _RED, Mood.STUNNED: _BLUE, Mood.FLEEING: _BLUE}


def seat(run: Status) -> tuple[float, float]:
    return Pose(*centre(run.chair), yaw_of(run.chair_facing)).ahead(-CHAIR_BACK)


class BaronFigure:
    def __init__(self, live: LiveGame, run: Status) -> None:
        self._live = live
        self.x = self.z = self.yaw = 0.0
        self.gaze = 0.0  # How far his head is turned, to the right.
        self.posture, self.color = Posture(), _GREEN
        self._seized_at, self._held_yaw = -math.inf, 0.0
        self._tick, self._ticked_at = live.game.tick, 0.0
        self.update(run, math.inf, 0)

    def seize(self, now: float) -> None:
        """He swoops round in front of Hedi, who would lose his bearings if he were spun about."""
        self._seized_at, self._held_yaw = now, self._live.pose.yaw
        self._live.hold(round(_SEIZE_SECONDS * TICKS_PER_SECOND))

    def face_to_face(self, now: float) -> Pose | None:
        """Hedi's view while the Baron has hold of him."""
        game = self._live.game
        if game.ending != "dead" and now - self._seized_at > _SEIZE_SECONDS:
            return None
        if self._seized_at == -math.inf:  # A run that was saved after its end.
            self.seize(now)
        ways = map(yaw_of, game.labyrinth.tile(game.hedi.cell).sides)
        way = min(ways, key=lambda way: abs(turn_between(self._held_yaw, way)))
        return Pose(*Pose(*centre(game.hedi.cell), way).ahead(-0.1), way, 0.33)

    def relent(self, run: Status, seconds: float, farewell: float) -> None:
        """The hoard is in the lift. He comes to its gate and, `farewell` seconds on, has gone."""
        gate = Pose(*centre(run.lift_cell), 0)
        goal, posture = gate.ahead(0.85, 0.13), _AT_THE_GATE  # Or a bar would hide his face.
        if farewell >= 0:
            gone = ramp(farewell, 0.55 * _FAREWELL_SECONDS, 1.3 * _FAREWELL_SECONDS)
            goal = gate.ahead(1.1 + 2.2 * gone, 0.1 + 0.3 * gone)
            solid = ramp(farewell, 0, 1.2) * ramp(gone, 1, 0.5)
            posture = self.posture = _LEAVING._replace(solid=solid, glow=solid, eyes=0.5 * solid)
        share = easing(3, seconds)
        self.x, self.z = self.x + (goal[0] - self.x) * share, self.z + (goal[1] - self.z) * share
        yaw = 0.2 if farewell > 0.6 * _FAREWELL_SECONDS else math.pi
        self.yaw += turn_between(self.yaw, yaw) * easing(2, seconds)
        self.gaze -= self.gaze * share
        self._become(posture, _AMBER, easing(1, seconds))

    def _become(self, posture: Posture, color: Point, share: float) -> None:
        pairs = zip(self.posture, posture, strict=True)
        self.posture = Posture(*(held + (wanted - held) * share for held, wanted in pairs))
        self.color = blend(self.color, color, share)

    def update(self, run: Status, seconds: float, now: float) -> None:
        pose, mood = self._live.pose, run.baron.mood
        if view := self.face_to_face(now):
            pose, mood = view, Mood.LUNGING
            goal = view.ahead(0.5)
        else:
            goal = self._goal(run, now)
        share = easing(9, seconds)
        east, south = goal[0] - self.x, goal[1] - self.z
        self.x, self.z = self.x + east * share, self.z + south * share
        if not _POSTURES[mood].seated:
            self._give_way(pose, goal, share)

        at_hedi, yaw = pose.bearing(self.x, self.z) + math.pi, self.yaw
        if _POSTURES[mood].seated:
            yaw = yaw_of(run.chair_facing)
        elif run.baron.heading and (mood is Mood.FLEEING or run.baron.steps > 1) and not view:
            yaw = yaw_of(run.baron.heading)
        elif mood is not Mood.FLEEING:
            yaw = at_hedi
        self.yaw += turn_between(self.yaw, yaw) * easing(12 if view else 4, seconds)
        heedless = mood in (Mood.ASLEEP, Mood.STUNNED, Mood.FLEEING)
        gaze = 0.0 if heedless else max(-1.2, min(1.2, turn_between(self.yaw, at_hedi)))
        self.gaze += (gaze - self.gaze) * easing(5, seconds)

        share = easing(14 if mood is Mood.LUNGING else 3.5, seconds)
        self._become(_POSTURES[mood], _COLORS.get(mood, _GREEN), share)

    def _goal(self, run: Status, now: float) -> tuple[float, float]:
        game = self._live.game
        if _POSTURES[run.baron.mood].seated:
            return seat(run)
        if self._tick != game.tick:
            self._tick, self._ticked_at = game.tick, now
        between = min(1.0, max(0.0, (now - self._ticked_at) * TICKS_PER_SECOND))
        row, col = run.baron.position(game.tick + between)
        return col + 0.5, row + 0.5

    def _give_way(self, eye: Pose, goal: tuple[float, float], share: float) -> None:
        """He keeps at arm's length from the eye, and slips round it once Hedi has got past."""
        if eye.distance(self.x, self.z) < _REACH:
            way = eye.bearing(self.x, self.z)
            if eye.distance(*goal) >= _REACH:
                way += turn_between(way, eye.bearing(*goal)) * share
            self.x, self.z = Pose(eye.x, eye.z, way).ahead(_REACH)
