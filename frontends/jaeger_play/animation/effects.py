"""What is in motion but is no part of the game: the beam, ghosts, flying coins and beans."""

import math
from collections.abc import Callable

import attrs

from jaeger_play.animation.figures import HIT_SECONDS, Figures
from jaeger_play.animation.ghosts import HOVER, Ghost, Ghosts
from jaeger_play.animation.lighting import Cutaway, Lighting, Point, blend, ramp
from jaeger_play.gameplay.collision import space_ahead
from jaeger_play.gameplay.live_game import LiveGame
from jaeger_play.gameplay.pose import EYE_HEIGHT, Pose, centre, easing, yaw_of
from libjaeger import (
    BeanDropped,
    BeanThrown,
    Cell,
    Color,
    Direction,
    EncounterBegan,
    EntityMoved,
    EntityPut,
    EntityRemoved,
    Event,
    Ghoulie,
    GhoulieAppeased,
    GhoulieFled,
    GoldStolen,
    GoldTaken,
    Happened,
    LevelEntered,
    MushroomKind,
    Rng,
    Stream,
    Thing,
)

_THROW_SECONDS = 0.22
BURST_SECONDS = 0.7
_DOOR_SECONDS = 1.1
_BUMP_SECONDS, _BUMP_REACH = 0.18, 0.13
_SPARKS_OF_A_BLOW = 255, 230, 170
_MOST_COINS = 8
_TINTS = {
    None: (1.0, 1.0, 1.0),
    MushroomKind.GOOD: (0.88, 1.14, 1.0),
    MushroomKind.BAD: (1.05, 0.78, 1.2),
}


@attrs.frozen
class Flier:
    """A bean of some colour, or a coin, on an arc to a goal that may itself be moving."""

    bean: Color | None
    origin: Point
    goal: Callable[[], Point]
    starts: float
    seconds: float
    arc: float

    def place(self, now: float) -> Point:
        share = min(1.0, max(0.0, (now - self.starts) / self.seconds))
        x, y, z = blend(self.origin, self.goal(), share)
        return x, y + 4 * self.arc * share * (1 - share), z


@attrs.frozen
class Burst:
    """A puff of sparks, in a bean's colour or in red, green and blue from 0 to 255."""

    at: Point
    color: Color | tuple[int, int, int]
    starts: float


class Effects:
    def __init__(self, live: LiveGame) -> None:
        self.live, self.game, self.pose = live, live.game, live.pose
        self.now = 0.0
        self.flashlight = True
        self.hand_shown = True
        self.beam = attrs.evolve(live.pose)
        self._begin_level()
        self.lighting, self.cutaway = Lighting(), Cutaway(live.pose)
        self.door = 0.0  # From 0, shut, to 1.
        self.tint = _TINTS[None]
        self.walked = 0.0  # In cells: paces the head bob and the footsteps.
        self._hurt_at, self._bumped = -math.inf, (-math.inf, Direction.NORTH)
        self._drawn_until = 0.8 if live.game.encounter else 0.0
        self._rng = Rng.for_stream(live.game.seed, Stream.COSMETICS)
        self._placings = live.placings
        self.lighting.reach = self._reach
        live.listeners.append(self._on_event)

    def _begin_level(self) -> None:
        self.ghosts = Ghosts(self.live)
        self.figures = Figures(self.live)
        self.fliers: list[Flier] = []
        self.bursts: list[Burst] = []

    @property
    def _reach(self) -> float:
        """The usual five cells of the rules are eight of a beam that fades."""
        return min(10.0, 1.6 * self.game.rules.flashlight_range)

    @property
    def shining(self) -> bool:
        """Whether the flashlight gives any light."""
        return self.flashlight and self.lighting.strength > 0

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
        if self._placings != self.live.placings:
            if pose.distance(self.beam.x, self.beam.z) > 1.6:
                self.tint = (0.0, 0.0, 0.0)  # He blinks, so that a jump is seen as one.
            self._placings, self.beam = self.live.placings, attrs.evolve(pose)
        self.lighting.reach += (self._reach - self.lighting.reach) * easing(3, seconds)
        self._animate(seconds)
        self.cutaway.update(seconds)
        self.figures.update(self.now)
        self.bursts = [burst for burst in self.bursts if self.now < burst.starts + BURST_SECONDS]
        self.walked += pose.distance(self.beam.x, self.beam.z)
        self.beam.x, self.beam.z = pose.x, pose.z
        view = self.cutaway.pose
        self.beam.ease_towards(view.yaw, view.pitch, easing(14, seconds))
        self.tint = blend(self.tint, _TINTS[held.kind if held else None], easing(4, seconds))
        self.ghosts.update(seconds, self.now)
        self.fliers = [f for f in self.fliers if self.now < f.starts + f.seconds]

    def bump(self, way: Direction) -> None:
        """He has tried to go that way, and could not."""
        self._bumped = self.now, way

    @property
    def nudge(self) -> tuple[float, float]:
        """How far east and south a bump has him lean."""
        at, way = self._bumped
        share = (self.now - at) / _BUMP_SECONDS
        out = _BUMP_REACH * math.sin(math.pi * share**0.7) if 0 <= share < 1 else 0.0
        return way.dcol * out, way.drow * out

    @property
    def hurt(self) -> float:
        """From 1, as a blow lands on him, to 0."""
        return ramp(self.now - self._hurt_at, 1.5 * HIT_SECONDS, 0)

    def _animate(self, seconds: float) -> None:
        """What moves in the place itself: the door swings open, or he climbs towards the hatch."""
        labyrinth = self.game.labyrinth
        # A mod may let him escape from anywhere.
        left = self.game.ending == "escaped" and self.game.hedi.cell == labyrinth.entrance
        if left and self.live.scenery is None:
            self.door = min(1.0, self.door + seconds / _DOOR_SECONDS)
            view = Pose(*centre(labyrinth.entrance), yaw_of(labyrinth.door), 0.02)
            if labyrinth.hatch:
                self.cutaway.show(attrs.evolve(view, yaw=self.pose.yaw, pitch=1.2), 2.5, rise=0.15)
            else:
                self.cutaway.show(Pose(*view.ahead(-0.3), view.yaw, view.pitch), 4)

    def _on_event(self, event: Event) -> None:
        match event:
            case LevelEntered():
                self._begin_level()
                self.cutaway.end()
            case Happened(name=name, data=cell) if name in self.live.skin.blows:
                if isinstance(cell, Cell) and cell != self.game.hedi.cell:
                    self.figures.strike(cell, self.now)
                    x, z = centre(cell)
                    self.bursts.append(Burst((x, 0.35, z), _SPARKS_OF_A_BLOW, self.now))
                else:
                    self._hurt_at = self.now
            case EntityPut(entity=Thing() as thing):
                self.figures.put(thing, self.now)
            case EntityMoved(entity=Thing() as thing):
                self.figures.move(thing, event.origin, self.now)
            case EntityRemoved(entity=Thing() as thing):
                figure = self.figures.remove(thing, self.now)
                if figure and figure.look.shape not in ("gate", "wall"):
                    x, z = figure.place(self.now)
                    self.bursts.append(Burst((x, 0.3, z), figure.look.color, self.now))
            case EntityRemoved(entity=Ghoulie(cell=cell)):
                self.ghosts.dismiss(cell, self.now)
            case BeanDropped(color=color):
                # Flipped up where he can see it, since the floor at his feet is out of view.
                x, z = self.pose.ahead(self._space_ahead(0.4) + 0.1)
                self._throw(color, lambda: (x, 0.05, z), seconds=0.5, arc=0.24)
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
                self._throw(color, _mouth(fed), _THROW_SECONDS, arc=0.045)
            case GhoulieAppeased(ghoulie=id, cell=cell):
                self.ghosts.get(id, cell).appeased_at = self.now + _THROW_SECONDS
            case GoldStolen(ghoulie=id, pieces=pieces):
                thief = self.ghosts.get(id, self.game.hedi.cell)
                thief.gloats_until = self.now + 0.6  # Long enough to be seen taking it.
                self._fling_coins(pieces, self._pouch(), _mouth(thief), arc=0.08)
            case GhoulieFled(ghoulie=id, origin=origin):
                self.ghosts.get(id, origin).fled_at = self.now

    def _throw(self, color: Color, goal: Callable[[], Point], seconds: float, arc: float) -> None:
        x, z = self.pose.ahead(0.13, -0.035)
        self.fliers.append(Flier(color, (x, EYE_HEIGHT - 0.05, z), goal, self.now, seconds, arc))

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
        reach = self._space_ahead(2.2 + self.pose.pitch)
        x, z = self.pose.ahead(reach + 0.12)
        seconds, arc = 0.2 + reach * 0.18, 0.04 + reach * 0.12
        # Against a near wall it bursts at the height of his eyes, since the floor is out of view.
        landing = x, max(0.04, EYE_HEIGHT - 0.03 - reach * 0.3), z
        self._throw(color, lambda: landing, seconds, arc)
        self.bursts.append(Burst(landing, color, self.now + seconds))

    def _space_ahead(self, limit: float) -> float:
        return space_ahead(self.game, self.pose.x, self.pose.z, self.pose.yaw, limit)


def _mouth(ghost: Ghost) -> Callable[[], Point]:
    return lambda: (ghost.x, ghost.y - 0.02, ghost.z)
