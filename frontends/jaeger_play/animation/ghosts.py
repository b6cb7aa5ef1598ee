"""How the Ghoulies near Hedi look and move between the engine's cells."""

import enum
import itertools
import math
from collections.abc import Iterable

import attrs

from jaeger_play.gameplay.live_game import LiveGame
from jaeger_play.gameplay.pose import centre, easing, turn_between, yaw_of
from libjaeger import Cell

HOVER = 0.47
_NEAR = 7  # Cells. Farther ones are lost in the dark anyway.
_DISSOLVE_SECONDS = 1.7
_LOOM_DISTANCE = 0.64


class Face(enum.IntEnum):
    WATCHFUL = 0
    HUNGRY = 1
    PLEASED = 2
    HISSING = 3
    SATED = 4


@attrs.define
class Ghost:
    """The `*_at` fields are moments on the clock of `Effects`."""

    id: int
    x: float
    z: float
    cell: Cell
    yaw: float = 0.0
    y: float = HOVER
    tilt: float = 0.0
    size: float = 1.0
    sated: float = 0.0
    dissolved: float = 0.0
    face: Face = Face.WATCHFUL
    east: float = 0.0
    south: float = 0.0
    fed_at: float = -math.inf
    liked_it: bool = False
    fled_at: float = -math.inf
    gloats_until: float = -math.inf
    appeased_at: float | None = None


class Ghosts:
    def __init__(self, live: LiveGame) -> None:
        game = self._game = live.game
        whole = game.labyrinth.rows <= 24 and game.labyrinth.cols <= 46  # Then it does not scroll.
        self._reach = (46 if whole else 15) if live.skin.view == "top" else _NEAR
        self._pose = live.pose
        self.near: dict[int, Ghost] = {}
        self.spot = 0.0, 0.0
        self._found_at: object = None
        if game.encounter:
            self.loom(game.encounter.ghoulie)
        self.update(0, 0)

    def get(self, id: int, cell: Cell) -> Ghost:
        if id not in self.near:
            x, z = centre(cell)
            self.near[id] = Ghost(id, x, z, cell, yaw=self._pose.bearing(x, z) + math.pi)
        return self.near[id]

    def loom(self, id: int) -> None:
        """Pick where a Ghoulie hovers in its encounter: just ahead, down an open corridor."""
        game, pose = self._game, self._pose
        here = game.hedi.cell
        # A replay at speed can be past the encounter by the time it is told of it.
        cell = game.ghoulies[id].cell if id in game.ghoulies else here
        sides = game.labyrinth.tile(here).sides
        way = min(
            sides,
            key=lambda way: (here.neighbor(way) != cell, abs(turn_between(pose.yaw, yaw_of(way)))),
        )
        x, z = centre(here)
        along = max(-0.3, (pose.x - x) * way.dcol + (pose.z - z) * way.drow) + _LOOM_DISTANCE
        self.spot = x + way.dcol * along, z + way.drow * along
        self.get(id, cell)

    def dismiss(self, cell: Cell, now: float) -> None:
        """A mod has removed the one in that cell."""
        for ghost in self.near.values():
            if ghost.cell == cell and ghost.appeased_at is None:
                ghost.appeased_at = now

    def update(self, seconds: float, now: float) -> None:
        # With mods, any step may put, move or remove one.
        moment = self._game.steps if self._game.mods else self._game.tick
        if self._found_at != moment:
            self._found_at = moment
            self._find_those_near()
        for ghost in list(self.near.values()):
            if ghost.appeased_at is None:
                self._drift(ghost, seconds, now)
            else:
                self._rise(ghost, seconds, now - ghost.appeased_at)

    def _find_those_near(self) -> None:
        game, (row, col), reach = self._game, self._game.hedi.cell, self._reach
        rows = range(max(0, row - reach), min(game.labyrinth.rows, row + reach + 1))
        cols = range(max(0, col - reach), min(game.labyrinth.cols, col + reach + 1))
        cells: Iterable[tuple[int, int]] = itertools.product(rows, cols)
        if len(game.ghoulies) < len(rows) * len(cols) / 4:  # Then it is quicker to ask them all.
            cells = (ghoulie.cell for ghoulie in game.ghoulies.values())
        found = set()
        for cell in map(Cell._make, cells):
            if cell.row in rows and cell.col in cols and (id := game.ghoulie_at(cell)) is not None:
                self.get(id, cell).cell = cell
                found.add(id)
        self.near = {
            id: ghost
            for id, ghost in self.near.items()
            if id in found or ghost.appeased_at is not None
        }

    def _drift(self, ghost: Ghost, seconds: float, now: float) -> None:
        game, pose = self._game, self._pose
        looming = game.encounter is not None and game.encounter.ghoulie == ghost.id
        darting = now - ghost.fled_at < 1.3
        goal = self.spot if looming else centre(ghost.cell)
        if now < ghost.gloats_until and not looming:
            goal = ghost.x, ghost.z
        rate = 11 if looming else 9 if darting else 4.5
        ghost.x, ghost.east = _spring(ghost.x, ghost.east, goal[0], rate, seconds)
        ghost.z, ghost.south = _spring(ghost.z, ghost.south, goal[1], rate, seconds)

        # A cat keeps an eye on whoever is near, even as it drifts past.
        yaw = pose.bearing(ghost.x, ghost.z) + math.pi
        if not looming and math.hypot(ghost.east, ghost.south) > 0.15:
            swerve = turn_between(yaw, math.atan2(ghost.east, -ghost.south))
            yaw += max(-0.9, min(0.9, swerve))
        ghost.yaw += turn_between(ghost.yaw, yaw) * easing(10 if looming else 4, seconds)

        sated = game.ghoulies[ghost.id].is_sated(game.tick)
        ghost.sated += (float(sated) - ghost.sated) * easing(6, seconds)
        ghost.size += ((1.12 if looming else 0.92) - ghost.size) * easing(6, seconds)
        ghost.y = HOVER + 0.018 * math.sin(now * 2.1 + ghost.id)
        ghost.tilt = 0.07 * math.sin(now * 1.3 + ghost.id * 2)
        ghost.face = Face.SATED if sated else Face.HUNGRY if looming else Face.WATCHFUL
        if looming and 0 <= (since := now - ghost.fed_at) < 0.6:
            ghost.face = Face.PLEASED if ghost.liked_it else Face.HISSING
            if ghost.liked_it:
                ghost.y += 0.04 * math.sin(since / 0.6 * math.pi)
            else:
                ghost.tilt += 0.3 * math.sin(since * 32) * (1 - since / 0.6)

    def _rise(self, ghost: Ghost, seconds: float, since: float) -> None:
        # In a hurry if the next Ghoulie is already taking its place.
        hurried = self._game.encounter is not None
        if since > 0 or hurried:
            ghost.face = Face.PLEASED
            ghost.dissolved += seconds / (0.25 if hurried else _DISSOLVE_SECONDS)
            ghost.y += 0.3 * ghost.dissolved * seconds
            ghost.tilt += 0.2 * seconds
        if ghost.dissolved >= 1:
            del self.near[ghost.id]


def _spring(
    at: float, speed: float, goal: float, rate: float, seconds: float
) -> tuple[float, float]:
    """One step of a critically damped spring, exact for any length of frame."""
    decay, pull = math.exp(-rate * seconds), (speed + rate * (at - goal)) * seconds
    return goal + (at - goal + pull) * decay, (speed - rate * pull) * decay
