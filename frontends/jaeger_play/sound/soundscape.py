"""Which sound is heard when, and from where."""

import math
from typing import NamedTuple

from jaeger_play.animation.effects import Effects
from jaeger_play.gameplay.collision import space_ahead
from jaeger_play.gameplay.live_game import LiveGame
from jaeger_play.gameplay.pose import cell_at, centre, turn_between
from jaeger_play.skin.clip import Clip
from jaeger_play.sound.synth import COMMON
from libjaeger import (
    BeanDropped,
    BeanEaten,
    BeanThrown,
    Cell,
    EncounterBegan,
    Ended,
    EntityRemoved,
    Escaped,
    Event,
    GhoulieAppeased,
    GoldStolen,
    GoldTaken,
    Happened,
    MushroomFaded,
    MushroomPicked,
    Rng,
    Stream,
    Walked,
)

_EARSHOT = 2.6  # Cells, for a meow.
_MEOW_SECONDS = 1.4
_CELLS_A_STEP = 0.95


class Cue(NamedTuple):
    """`pan` runs from -1, on the left, to 1."""

    name: str
    gain: float = 1.0
    pan: float = 0.0
    muffled: bool = False
    clip: Clip | None = None  # A skin's own sound, in place of the one that is named.


class Noise(NamedTuple):
    """A sound as the HUD shows it. `near` and `fresh` run from 0 to 1; `bearing` is a yaw."""

    words: str
    bearing: float
    near: float
    fresh: float = 1.0


class Soundscape:
    bank = COMMON

    def __init__(self, live: LiveGame, effects: Effects) -> None:
        self._game, self._pose, self._effects = live.game, live.pose, effects
        self._rng = Rng.for_stream(live.game.seed, Stream.COSMETICS)
        self._cues: list[Cue] = []
        self._steps, self._live, self._shove = 0, live, live.shove
        self._meows: dict[int, float] = {}  # When each cat last called.
        self._next = {"drip": 2.0, "meow": 1.0, "pulse": 0.0, "birds": 0.5}
        live.listeners.append(self._on_event)

    def take_cues(self) -> list[Cue]:
        """What to start playing in this frame."""
        cues, self._cues = self._cues, []
        return cues

    def noises(self) -> list[Noise]:
        """What he hears now that tells him something."""
        pose, near, noises = self._pose, self._effects.ghosts.near, []
        for id, at in self._meows.items():
            fresh = 1 - (self._effects.now - at) / _MEOW_SECONDS
            if fresh > 0 and id in near and not self._game.encounter:
                spot = near[id].x, near[id].z
                closeness = max(0.0, 1 - pose.distance(*spot) / _EARSHOT)
                noises.append(Noise("meow", pose.bearing(*spot), closeness, fresh))
        return noises

    def update(self) -> None:
        game = self._game
        skin, steps = self._live.skin, int(self._effects.walked / _CELLS_A_STEP)
        if steps > self._steps and skin.view != "top" and Walked not in skin.sounds:
            self._steps = steps
            self._cues.append(Cue(f"step{steps % 2}", pan=0.2 - 0.4 * (steps % 2)))
        if self._shove is not self._live.shove:
            self._shove = self._live.shove
            if not skin.sounds:
                self._cues.append(Cue("scrape"))
        if self._live.scenery is None:
            self._surround()
        if game.encounter:
            left = (game.encounter.deadline - game.tick) / game.rules.encounter_ticks
            if self._due("pulse", 0.28 + 0.5 * left):
                self._cues.append(Cue("pulse", 1.0 - 0.4 * left))
        elif self._effects.now >= self._next["meow"]:
            self._meow()

    def _surround(self) -> None:
        """The sounds of the place itself."""
        pose, labyrinth = self._pose, self._game.labyrinth
        if self._due("drip", 2 + self._rng.below(50) / 10):
            self._somewhere(f"drip{self._rng.below(2)}")
        if pose.distance(*centre(labyrinth.entrance)) < 4 and self._due("birds", 5.5):
            (x, z), door = centre(labyrinth.entrance), labyrinth.door
            out = 0 if labyrinth.hatch else 0.15
            self._place("birds", x + door.dcol * out, z + door.drow * out)

    def _somewhere(self, name: str) -> None:
        east, south = ((self._rng.below(60) - 30) / 10 for _ in range(2))
        self._place(name, self._pose.x + east, self._pose.z + south)

    def _meow(self) -> None:
        """Each cat has its own turn, so that one that lingers does not mask one that arrives."""
        for id in self._threats():
            if self._due(f"meow of {id}", 3 + self._rng.below(20) / 10):
                ghost = self._effects.ghosts.near[id]
                self._place(f"meow{id % 3}", ghost.x, ghost.z)
                self._meows[id] = self._effects.now
                self._next["meow"] = self._effects.now + 1
                return

    def _threats(self) -> list[int]:
        """The ids of the hungry Ghoulies within earshot, nearest first."""
        heard = sorted(
            (self._pose.distance(ghost.x, ghost.z), ghost.id)
            for ghost in self._effects.ghosts.near.values()
            if ghost.appeased_at is None and ghost.sated < 0.5
        )
        return [id for distance, id in heard if distance < _EARSHOT]

    def _due(self, name: str, then_wait: float) -> bool:
        if self._effects.now < self._next.get(name, 0):
            return False
        self._next[name] = self._effects.now + then_wait
        return True

    def _place(self, name: str, x: float, z: float, clip: Clip | None = None) -> None:
        pose = self._pose
        distance, bearing = pose.distance(x, z), pose.bearing(x, z)
        angle = turn_between(pose.yaw, bearing)
        walled = cell_at(x, z) != cell_at(pose.x, pose.z) and (
            space_ahead(self._game, pose.x, pose.z, bearing, distance) < distance - 0.3
        )
        gain = (0.85 + 0.15 * math.cos(angle)) / max(1, 0.5 + distance * 0.5)
        self._cues.append(Cue(name, gain, math.sin(angle) * min(0.9, distance), walled, clip))

    def _on_event(self, event: Event) -> None:
        sounds = self._live.skin.sounds
        clip = next((sounds[kind] for kind in type(event).__mro__ if kind in sounds), None)
        if isinstance(event, Happened):
            clip = sounds.get(event.name, clip)
        match event:
            case Happened(data=Cell() as cell) if clip:
                self._place("", *centre(cell), clip)
            case _ if clip:
                self._cues.append(Cue("", clip=clip))
            case GoldTaken():
                self._cues.append(Cue("coins"))
            case BeanDropped():
                self._cues.append(Cue("drop"))
            case BeanEaten():
                self._cues.append(Cue("yuck"))
            case BeanThrown(ghoulie=ghoulie, wanted=wanted):
                self._cues.append(Cue("throw", pan=0.3))
                if ghoulie is not None:
                    self._place("trill" if wanted else "hiss", *self._effects.ghosts.spot)
            case MushroomPicked(kind=kind):
                self._cues.append(Cue(kind.value))
            case MushroomFaded():
                self._cues.append(Cue("faded"))
            case EncounterBegan():
                self._place("yowl", *self._effects.ghosts.spot)
            case GhoulieAppeased():
                self._cues.append(Cue("appeased"))
            case GoldStolen(pieces=pieces):
                self._place("robbed" if pieces else "hiss", *self._effects.ghosts.spot)
            case Escaped():
                self._cues.append(Cue("escaped"))
            case _ if not sounds:  # A skin that has sounds says which of its events are heard.
                self._hear_mods(event)

    def _hear_mods(self, event: Event) -> None:
        match event:
            case Happened() if self._game.describe(event):
                self._cues.append(Cue("notice"))
            case EntityRemoved(entity=gone) if gone.cell == self._game.hedi.cell:
                self._cues.append(Cue("drop"))
            case Ended():
                self._cues.append(Cue("ended"))
