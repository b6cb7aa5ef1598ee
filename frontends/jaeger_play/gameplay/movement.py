"""Free walking over the cell engine: the player's stick and mouse become walks and turns."""

import math
from typing import NamedTuple

from jaeger_play.gameplay.collision import keep_clear
from jaeger_play.gameplay.live_game import LiveGame
from jaeger_play.gameplay.pose import cell_at, easing, turn_between, yaw_of
from libjaeger import Action, Direction

SPEED = 2.5  # Cells a second.
TURN_SPEED = 2.6  # Radians a second, by key or stick.
# Well under the walls' clearance, so that no frame rate can carry him through one.
_STRIDE = 0.04
# Past the quadrant's edge by a margin, so that a view along the edge does not flap.
_TURN_AT = math.radians(45 + 10)


class Push(NamedTuple):
    """What the player is asking for, each from -1 to 1."""

    forward: float = 0.0
    right: float = 0.0
    turn: float = 0.0
    tilt: float = 0.0


class Movement:
    def __init__(self, live: LiveGame) -> None:
        self._live = live
        self._east = self._south = self._turning = 0.0

    def update(self, seconds: float, push: Push) -> None:
        live, pose = self._live, self._live.pose
        # A short ramp lets a tap of an arrow key make a small turn.
        self._turning += (push.turn - self._turning) * easing(16 if push.turn else 40, seconds)
        pose.look(self._turning * TURN_SPEED * seconds, push.tilt * TURN_SPEED * 0.6 * seconds)
        self.bring_facing_in_line()

        pace = 0 if live.game.encounter else SPEED / max(1, math.hypot(push.forward, push.right))
        goal_x, goal_z = pose.ahead(push.forward * pace, push.right * pace)
        share = easing(22 if live.game.encounter else 12, seconds)
        self._east += (goal_x - pose.x - self._east) * share
        self._south += (goal_z - pose.z - self._south) * share
        strides = math.ceil(math.hypot(self._east, self._south) * seconds / _STRIDE)
        for _ in range(strides):
            self._stride(self._east * seconds / strides, self._south * seconds / strides)
        live.run(seconds, lambda: Action.WAIT)

    def bring_facing_in_line(self) -> None:
        game = self._live.game
        while game.encounter is None:
            off = turn_between(yaw_of(game.hedi.facing), self._live.pose.yaw)
            turn = Action.TURN_RIGHT if off > 0 else Action.TURN_LEFT
            if abs(off) <= _TURN_AT or not self._live.step(turn):
                break

    def _stride(self, east: float, south: float) -> None:
        game, pose = self._live.game, self._live.pose
        x, z = keep_clear(game.labyrinth, game.hedi.cell, pose.x + east, pose.z + south)
        reached = cell_at(x, z)
        for direction in Direction:
            row, col = game.hedi.cell
            if (reached.row - row) * direction.drow + (reached.col - col) * direction.dcol > 0:
                walk = Action.walk(game.hedi.facing, direction)
                if game.refusal(walk) is None:
                    self._live.step(walk)
        # The engine's cell is the truth: if it did not let him cross, he stops at the edge.
        row, col = game.hedi.cell
        x, z = min(max(x, col), col + 0.999999), min(max(z, row), row + 0.999999)
        pose.x, pose.z = keep_clear(game.labyrinth, game.hedi.cell, x, z)
