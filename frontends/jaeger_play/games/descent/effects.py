"""What moves in a run of Descent: the failing beam, the lift's gate and the Baron."""

import math

from jaeger_play.animation.effects import Effects
from jaeger_play.animation.lighting import blend, ramp
from jaeger_play.gameplay.live_game import LiveGame
from jaeger_play.gameplay.pose import Pose, centre, easing, yaw_of
from jaeger_play.games.descent.baron.figure import BaronFigure
from libjaeger import TICKS_PER_SECOND, Event, Happened, LevelEntered
from libjaeger.descent import VAULT, Light, Mood, status

_FRESH, _TIRED, _EMBER = (1.0, 0.95, 0.84), (1.0, 0.74, 0.36), (1.0, 0.42, 0.1)
_CANDLES = (1.0, 0.76, 0.46)
_PITCH, _NIGHT_SIGHT, _SKYLIGHT = (0.003, 0.005, 0.011), (0.062, 0.08, 0.13), (0.5, 0.45, 0.4)
_MINE = 2
_GATE_SECONDS, _ADAPTING_SECONDS = 0.9, 0.5
_IN_SIGHT_OF_THE_LIFT = 7  # Steps.


class DescentEffects(Effects):
    def __init__(self, live: LiveGame) -> None:
        super().__init__(live)
        self._gloom = self.lighting.gloom
        self.status = status(live.game)
        self.baron = BaronFigure(live, self.status)
        self.gate = float(self.status.lift is not None)  # From 0, open, to 1.
        # From 0 to 1, as his eyes get used to having no light, and to a dead battery.
        self.unlit = self.darkness = 0.0
        # When the lift came up with the hoard, and when the Baron left it.
        self.morning_at = self.farewell_at = math.inf
        self._steps = live.game.steps
        self._failing = self._dread = self._pulse = 0.0
        self._arrived_at = self._jolted_at = -math.inf
        self._animate(0)

    @property
    def outdoors(self) -> bool:
        return self.now >= self.morning_at

    def _on_event(self, event: Event) -> None:
        super()._on_event(event)
        now = self.now
        match event:
            case LevelEntered():
                self.status = status(self.game)
                self.baron = BaronFigure(self.live, self.status)
                self.gate, self._arrived_at, self._jolted_at = 1.0, now, now + 0.35
            case Happened(name="grabbed" | "caught"):
                self.baron.seize(now)
                self._jolted_at = now
            case Happened(name="hoard taken"):
                self._jolted_at = now

    def _animate(self, seconds: float) -> None:
        game, now = self.game, self.now
        if self._steps != game.steps:
            self._steps, self.status = game.steps, status(game)
        if self.status.hoard and self.status.lift:
            self.baron.relent(self.status, seconds, now - self.farewell_at)
        else:
            self.baron.update(self.status, seconds, now)
        if self.outdoors:
            self._come_up(seconds, now)
            return
        self._work_the_lift(seconds, now)
        self._dim(seconds, now)
        if face_to_face := self.baron.face_to_face(now):
            self.cutaway.show(face_to_face, 11)
        since = now - self._jolted_at
        self.lighting.shake = 0.022 * math.exp(-4 * since) if since >= 0 else 0.0

    def _work_the_lift(self, seconds: float, now: float) -> None:
        run, before = self.status, self.gate
        shut = run.lift is not None or now - self._arrived_at < 0.35
        self.gate = min(1.0, max(0.0, before + (1 if shut else -1) * seconds / _GATE_SECONDS))
        if before < self.gate == 1:
            self._jolted_at = now - 0.25
        if run.lift is not None:
            # He steps back and looks out through the gate, the way that the Baron would come.
            labyrinth, (x, z) = self.game.labyrinth, centre(run.lift_cell)
            near = 0 < run.baron.steps <= _IN_SIGHT_OF_THE_LIFT
            his = labyrinth.path(run.lift_cell, run.baron.cell)[1:2] if near else ()
            way = max(
                labyrinth.tile(run.lift_cell).sides,
                key=lambda way: (
                    run.lift_cell.neighbor(way) in his,
                    way.opposite is labyrinth.door,
                ),
            )
            self.cutaway.show(Pose(x - way.dcol * 0.26, z - way.drow * 0.26, yaw_of(way), 0.03), 4)

    def _dim(self, seconds: float, now: float) -> None:
        run, lighting = self.status, self.lighting
        left = run.light_ticks / TICKS_PER_SECOND
        failing = 0.0 if run.light is Light.STEADY else 0.3 + 0.7 * ramp(left, 60, 0)
        self._failing += (failing - self._failing) * easing(2, seconds)
        spent, failing = ramp(run.battery, 0.9, 0), self._failing
        lighting.color = blend(blend(_FRESH, _TIRED, spent), _EMBER, failing**2)
        lighting.narrowing = 1.0 + 0.4 * spent + 2.0 * failing**2
        lighting.strength = 1.0 - 0.05 * spent - 0.35 * failing**2
        lighting.flicker = 1.0 if run.lift or self.game.over else _flicker(now, failing)
        lighting.exposure = ramp(now - self._arrived_at, -0.05, 0.7)
        if run.floor == VAULT:  # The beam is opened right out, to stand for all the candles.
            lighting.color, lighting.narrowing, lighting.strength = _CANDLES, 0.0, 0.2
            lighting.flicker = 1.0

        # The filament fades, the candles go out, and only then do his eyes find anything.
        dead = run.light is Light.DARK and not run.lit
        self.flashlight, self.hand_shown = run.lit or dead, run.floor != VAULT
        since = run.dark_ticks / TICKS_PER_SECOND if dead else 0.0
        lighting.strength *= 1 - ramp(since, 0, 0.5)
        self.unlit = 0.0 if run.lit else min(1.0, self.unlit + seconds / _ADAPTING_SECONDS)
        # Every light cowers before him, so that he is seen by his own.
        awake = run.baron.mood not in (Mood.ASLEEP, Mood.STUNNED, Mood.FLEEING)
        dread = ramp(run.baron.steps, 5, 1) if awake else 0.0
        self._dread += (dread - self._dread) * easing(2, seconds)
        lighting.strength *= 1 - 0.62 * self._dread
        lighting.lamps = (1 - ramp(since, 0.3, 1.1)) * (1 - 0.7 * self._dread)
        # The mine's ore shines chiefly with light that it has caught from the beam.
        lighting.lamps *= 1 - self.unlit * (0.94 if run.look == _MINE else 0.4)
        self.darkness = ramp(since, 0.9, 2.4)
        # What little he sees swells with his pulse, which quickens as the Baron nears.
        self._pulse = (self._pulse + seconds * (1.1 + self._dread)) % 1
        throb = 1 + 0.22 * math.sin(self._pulse * math.pi) ** 6
        sight = self.darkness * (1 - 0.5 * self._dread) * throb
        if run.floor == VAULT:  # He has had no time to get used to it.
            sight *= 0.2
        lighting.gloom = blend(blend(self._gloom, _PITCH, self.unlit), _NIGHT_SIGHT, sight)

    def _come_up(self, seconds: float, now: float) -> None:
        """The gate opens on the morning, and he steps to the threshold."""
        lighting, since = self.lighting, now - self.morning_at
        self.gate = 1 - ramp(since, 1.4, 3.0)
        lighting.color, lighting.strength, lighting.gloom = _FRESH, 0.12, _SKYLIGHT
        lighting.shake, lighting.reach = 0.0, 10.0
        x, z = centre(self.status.lift_cell)
        forward = ramp(since, 3, 9)
        self.cutaway.show(Pose(x, z + 0.26 - 0.42 * forward, 0, 0.03 + 0.03 * forward), 8)


def _flicker(now: float, failing: float) -> float:
    """A waver, and sags that come oftener and deeper, but never over three in a second."""
    beat, share = divmod(now * 2.5, 1)
    chance = math.sin(beat * 12.9898) * 43758.5 % 1
    sag = math.sin(share * math.pi) ** 4 * (0.45 + 0.5 * failing) if chance < failing * 0.65 else 0
    return (1 - sag) * (1 - 0.05 * failing * math.sin(now * 15) * math.sin(now * 6.1))
