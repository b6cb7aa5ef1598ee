"""Free walking over the cell engine: the player's stick and mouse become walks and turns."""

import math
from typing import NamedTuple

import attrs

from jaeger_play.gameplay.collision import CLEARANCE, clear_of_furniture, keep_clear
from jaeger_play.gameplay.live_game import LiveGame
from jaeger_play.gameplay.pose import Pose, cell_at, centre, easing, turn_between, yaw_of
from jaeger_play.gameplay.shove import SHOVE_SPEED
from jaeger_play.skin.look import BULKY
from libjaeger import Action, Cell, Direction, Reason

TURN_SPEED = 2.6  # Radians a second, by key or stick.
# Well under the walls' clearance, so that no frame rate can carry him through one.
_STRIDE = 0.04
# Past the quadrant's edge by a margin, so that a view along the edge does not flap.
_TURN_AT = math.radians(45 + 10)

# From a cell's centre: how near he may come to a side that a mod bars, and to its very edge.
_BARRED_AT, _EDGE = 0.5 - CLEARANCE, 0.499999
_LEAN_SECONDS = 0.2  # So that no crate is pushed by a slip of the finger.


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
        self._placings = live.placings
        self._bumped: set[tuple[Cell, Direction]] = set()  # Where he has been told why not.
        self._leant = self._since_cat = 0.0
        self._balked = 0.0  # Seconds until he tries again what a mod answered in its own way.
        self._before_cat: tuple[Pose, int] | None = None  # With the count of placings then.
        self._owed = 0.0, 0.0  # The yaw and pitch still to be given back.

    def update(self, seconds: float, push: Push) -> None:
        live, game, pose = self._live, self._live.game, self._live.pose
        self._balked -= seconds
        # A short ramp lets a tap of an arrow key make a small turn.
        self._turning += (push.turn - self._turning) * easing(16 if push.turn else 40, seconds)
        pose.turn(self._turning * TURN_SPEED * seconds, push.tilt * TURN_SPEED * 0.6 * seconds)
        self._give_heading_back(seconds)
        self.bring_facing_in_line()

        held = game.encounter or live.busy or game.over or game.ask
        shoving = live.shove is not None and live.shove.lasts(game.tick)
        speed = min(live.speed, SHOVE_SPEED) if shoving else live.speed
        pace = 0 if held else speed / max(1, math.hypot(push.forward, push.right))
        heading = attrs.evolve(pose, yaw=pose.yaw + self._owed[0])
        goal_x, goal_z = heading.ahead(push.forward * pace, push.right * pace)
        share = easing(22 if held or shoving else 12, seconds)
        self._east += (goal_x - pose.x - self._east) * share
        self._south += (goal_z - pose.z - self._south) * share
        strides = math.ceil(math.hypot(self._east, self._south) * seconds / _STRIDE)
        for _ in range(strides):
            if self._placings != live.placings:
                self._placings, self._east, self._south = live.placings, 0.0, 0.0
            self._stride(seconds / strides)
        live.let_time_pass(seconds)

    def note_a_cat(self) -> None:
        """Call it before a cat can draw his gaze."""
        if self._live.game.encounter and not self._before_cat:
            pose = attrs.evolve(self._live.pose)
            pose.turn(*self._owed)
            self._before_cat, self._owed = (pose, self._live.placings), (0.0, 0.0)

    def _give_heading_back(self, seconds: float) -> None:
        """A cat turns the view. With no map, he would be lost if it were left there."""
        pose = self._live.pose
        if self._before_cat and not self._live.game.encounter:
            (before, placings), self._before_cat = self._before_cat, None
            if placings == self._live.placings:
                self._owed = turn_between(pose.yaw, before.yaw), before.pitch - pose.pitch
                self._since_cat = 0.0
        self._since_cat += seconds
        # Slowly at first, so that he sees what becomes of the cat.
        share, (yaw, pitch) = easing(min(8, 14 * self._since_cat**2), seconds), self._owed
        pose.turn(yaw * share, pitch * share)
        self._owed = yaw * (1 - share), pitch * (1 - share)

    def bring_facing_in_line(self) -> None:
        game = self._live.game
        for _ in range(2):
            facing = game.hedi.facing
            off = turn_between(yaw_of(facing), self._live.pose.yaw)
            turn = Action.TURN_RIGHT if off > 0 else Action.TURN_LEFT
            if abs(off) <= _TURN_AT or self._balked > 0 or game.refusal(turn):
                return
            if self._live.step(turn) and game.hedi.facing is facing:
                self._balked = 1 / self._live.speed

    def _stride(self, seconds: float) -> None:
        live, game, pose = self._live, self._live.game, self._live.pose
        x, z = pose.x + self._east * seconds, pose.z + self._south * seconds
        if game.mods:
            x, z = self._short_of_bars(x, z, seconds)
        x, z = keep_clear(game.labyrinth, game.hedi.cell, x, z)
        reached = cell_at(x, z)
        for direction in Direction:
            row, col = game.hedi.cell
            if (reached.row - row) * direction.drow + (reached.col - col) * direction.dcol > 0:
                self._cross(direction, seconds)
            if self._placings != live.placings:
                return
        # The engine's cell is the truth: if it did not let him cross, he stops at the edge.
        row, col = game.hedi.cell
        x, z = min(max(x, col), col + 0.5 + _EDGE), min(max(z, row), row + 0.5 + _EDGE)
        x, z = clear_of_furniture(live.furniture, game.labyrinth, game.hedi.cell, x, z)
        pose.x, pose.z = keep_clear(game.labyrinth, game.hedi.cell, x, z)

    def _cross(self, direction: Direction, seconds: float) -> None:
        live, game = self._live, self._live.game
        cell, walk = game.hedi.cell, Action.walk(game.hedi.facing, direction)
        if self._balked > 0 or live.busy or game.refusal(walk):
            return
        looks = map(live.look_of, game.things_at(cell.neighbor(direction)))
        shoving = live.shove is not None and live.shove.lasts(game.tick - 2)
        if not shoving and any(look and look.shape in BULKY for look in looks):
            self._leant += seconds
            if self._leant < _LEAN_SECONDS:
                return
            self._east, self._south = direction.dcol * SHOVE_SPEED, direction.drow * SHOVE_SPEED
        self._leant = 0.0
        if live.step(walk) and game.hedi.cell == cell:
            self._balked = 1 / live.speed

    def _short_of_bars(self, x: float, z: float, seconds: float) -> tuple[float, float]:
        """A side that a mod bars is like a wall. The first bump is stepped, for its words."""
        game, pose = self._live.game, self._live.pose
        cell = game.hedi.cell
        middle_x, middle_z = centre(cell)
        for side in game.labyrinth.tile(cell).sides:
            out = (x - middle_x) * side.dcol + (z - middle_z) * side.drow
            was = (pose.x - middle_x) * side.dcol + (pose.z - middle_z) * side.drow
            if out < _BARRED_AT - 0.08:
                self._bumped.discard((cell, side))
            walk = Action.walk(game.hedi.facing, side)
            if out > _BARRED_AT and game.refusal(walk) in (Reason.SHUT, Reason.FORBIDDEN):
                # If it was barred while he stood nearer, he is eased back.
                back = out - min(out, max(_BARRED_AT, was - seconds))
                x, z = x - back * side.dcol, z - back * side.drow
                if out - was > 0.3 * seconds and (cell, side) not in self._bumped:
                    self._bumped.add((cell, side))
                    self._live.step(walk)
                    if self._placings != self._live.placings:
                        return pose.x, pose.z
        return x, z
