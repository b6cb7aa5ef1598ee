"""What is in motion but is no part of the game: the beam, ghosts, flying coins and beans."""

import math
from collections.abc import Callable
from typing import TypeAlias

import attrs

from jaeger_play.animation.ghosts import HOVER, Ghost, Ghosts
from jaeger_play.gameplay.collision import space_ahead
from jaeger_play.gameplay.live_game import LiveGame
from jaeger_play.gameplay.pose import EYE_HEIGHT, centre, easing
from libjaeger import (
    BeanThrown,
    Color,
    EncounterBegan,
    Event,
    GhoulieAppeased,
    GhoulieFled,
    GoldStolen,
    GoldTaken,
    MushroomKind,
    Rng,
    Stream,
)

Point: TypeAlias = tuple[float, float, float]

_THROW_SECONDS = 0.22
_MOST_COINS = 8
_TINTS = {
    None: (1.0, 1.0, 1.0),
    MushroomKind.GOOD: (0.88, 1.14, 1.0),
    MushroomKind.BAD: (1.05, 0.78, 1.2),
}


def blend(start: Point, goal: Point, share: float) -> Point:
    """That share of the way between two places, or two colours."""
    x, y, z = (a + (b - a) * share for a, b in zip(start, goal, strict=True))
    return x, y, z


@attrs.frozen
class Flier:
    """A bean of some colour, or a coin, on an arc to a goal that may itself be moving."""

    bean: Color | None
    origin: Point
    goal: Callable[[], Point]
    starts: float
    seconds: float
    arc: float
    lingers: float = 0.0

    def place(self, now: float) -> Point:
        share = min(1.0, max(0.0, (now - self.starts) / self.seconds))
        x, y, z = blend(self.origin, self.goal(), share)
        return x, y + 4 * self.arc * share * (1 - share), z


class Effects:
    def __init__(self, live: LiveGame) -> None:
        self.game, self.pose = live.game, live.pose
        self.now = 0.0
        self.flashlight = True
        self.beam = attrs.evolve(live.pose)
        self.ghosts = Ghosts(live.game, live.pose)
        self.fliers: list[Flier] = []
        self.tint = _TINTS[None]
        self.walked = 0.0  # In cells: paces the head bob and the footsteps.
        self._drawn_until = 0.8 if live.game.encounter else 0.0
        self._rng = Rng.for_stream(live.game.seed, Stream.COSMETICS)
        live.listeners.append(self._on_event)

    def settle(self, now: float) -> None:
        """Bring everything to rest at that moment, for a single frame that has no past."""
        self.now, self._drawn_until = now - 10, now + 1
        self.update(10)

    def update(self, seconds: float) -> None:
        self.now += seconds
        pose, held = self.pose, self.game.hedi.mushroom
        if self.game.encounter and self.now < self._drawn_until:
            gaze = math.atan2(HOVER - 0.07 - EYE_HEIGHT, pose.distance(*self.ghosts.spot))
            pose.ease_towards(pose.bearing(*self.ghosts.spot), gaze, easing(8, seconds))
        self.walked += pose.distance(self.beam.x, self.beam.z)
        self.beam.x, self.beam.z = pose.x, pose.z
        self.beam.ease_towards(pose.yaw, pose.pitch, easing(14, seconds))
        self.tint = blend(self.tint, _TINTS[held.kind if held else None], easing(4, seconds))
        self.ghosts.update(seconds, self.now)
        self.fliers = [f for f in self.fliers if self.now < f.starts + f.seconds + f.lingers]

    def _on_event(self, event: Event) -> None:
        match event:
            case GoldTaken(cell=cell, pieces=pieces):
                x, z = centre(cell)
                self._fling_coins(pieces, (x, 0.03, z), self._pouch, arc=0.26)
            case EncounterBegan(ghoulie=id):
                self.ghosts.loom(id)
                self._drawn_until = self.now + 0.6  # Then the mouse has the view to itself.
            case BeanThrown(color=color, ghoulie=None):
                self._throw_away(color)
            case BeanThrown(color=color, ghoulie=int(id), wanted=wanted):
                fed = self.ghosts.get(id, self.game.hedi.cell)
                fed.fed_at, fed.liked_it = self.now + _THROW_SECONDS, wanted
                flier = Flier(color, self._hand(), _mouth(fed), self.now, _THROW_SECONDS, 0.045)
                self.fliers.append(flier)
            case GhoulieAppeased(ghoulie=id, cell=cell):
                self.ghosts.get(id, cell).appeased_at = self.now + _THROW_SECONDS
            case GoldStolen(ghoulie=id, pieces=pieces):
                thief = self.ghosts.get(id, self.game.hedi.cell)
                thief.gloats_until = self.now + 0.6  # Long enough to be seen taking it.
                self._fling_coins(pieces, self._pouch(), _mouth(thief), arc=0.08)
            case GhoulieFled(ghoulie=id, origin=origin):
                self.ghosts.get(id, origin).fled_at = self.now

    def _hand(self) -> Point:
        x, z = self.pose.ahead(0.16, 0.09)
        return x, EYE_HEIGHT - 0.13, z

    def _pouch(self) -> Point:
        x, z = self.pose.ahead(0.42, -0.04)
        return x, EYE_HEIGHT - 0.27, z

    def _fling_coins(
        self, pieces: int, origin: Point, goal: Callable[[], Point], arc: float
    ) -> None:
        for index in range(min(pieces, _MOST_COINS)):
            x, z = (at + (self._rng.below(100) - 50) / 600 for at in origin[::2])
            starts = self.now + index * 0.04
            self.fliers.append(Flier(None, (x, origin[1], z), goal, starts, 0.36, arc))

    def _throw_away(self, color: Color) -> None:
        pose = self.pose
        reach = space_ahead(self.game.labyrinth, pose.x, pose.z, pose.yaw, 2.2 + pose.pitch)
        x, z = pose.ahead(reach)
        seconds, arc = 0.3 + reach * 0.14, 0.1 + reach * 0.09
        landing = x, 0.02, z
        self.fliers.append(Flier(color, self._hand(), lambda: landing, self.now, seconds, arc, 0.4))


def _mouth(ghost: Ghost) -> Callable[[], Point]:
    return lambda: (ghost.x, ghost.y - 0.02, ghost.z)
