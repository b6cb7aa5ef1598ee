"""The light that Hedi sees by, and the view's being taken from him for a moment."""

from typing import TypeAlias

import attrs

from jaeger_play.gameplay.pose import Pose, cell_at, easing, turn_between

Point: TypeAlias = tuple[float, float, float]


def blend(start: Point, goal: Point, share: float) -> Point:
    """That share of the way between two places, or two colours."""
    x, y, z = (a + (b - a) * share for a, b in zip(start, goal, strict=True))
    return x, y, z


def ramp(value: float, start: float, end: float) -> float:
    """From 0 at `start` to 1 at `end`, gently at both."""
    share = min(1.0, max(0.0, (value - start) / (end - start)))
    return share * share * (3 - 2 * share)


@attrs.define
class Lighting:
    """`flicker` and `shake` are kept apart, since a player may ask to be spared them."""

    color: Point = (1.0, 0.88, 0.68)
    strength: float = 1.0
    narrowing: float = 1.0
    reach: float = 8.0  # In cells.
    # Just enough to tell a wall from an opening at arm's length with the flashlight off.
    gloom: Point = (0.009, 0.014, 0.028)
    lamps: float = 1.0  # How brightly the labyrinth's own candles burn.
    exposure: float = 1.0
    flicker: float = 1.0  # Times the strength.
    shake: float = 0.0  # In radians.


class Cutaway:
    """A view that is shown in place of Hedi's own, which it leaves as it was."""

    def __init__(self, pose: Pose) -> None:
        self._own, self._shown = pose, attrs.evolve(pose)
        self._share = self._wanted = self._rise = self._rate = 0.0

    def show(self, pose: Pose, rate: float, rise: float = 0.0) -> None:
        """Call it in every frame for as long as it should last."""
        self._shown, self._rate, self._rise, self._wanted = pose, rate, rise, 1.0

    def end(self) -> None:
        self._share = self._wanted = 0.0

    def update(self, seconds: float) -> None:
        self._share += (self._wanted - self._share) * easing(self._rate, seconds)
        self._wanted = 0.0

    @property
    def rise(self) -> float:
        """Above the usual height of the eye."""
        return self._rise * self._share

    @property
    def pose(self) -> Pose:
        own, shown, share = self._own, self._shown, self._share
        if share < 0.001:
            return own
        x, z, pitch = blend((own.x, own.z, own.pitch), (shown.x, shown.z, shown.pitch), share)
        if cell_at(shown.x, shown.z) != cell_at(own.x, own.z):  # There may be a wall between.
            x, z = own.x, own.z
        return Pose(x, z, own.yaw + turn_between(own.yaw, shown.yaw) * share, pitch)
