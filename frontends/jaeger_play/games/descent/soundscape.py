"""What is heard in Descent. The game says what is in earshot, and along which corridor."""

import math

from jaeger_play.animation.effects import Effects
from jaeger_play.gameplay.live_game import LiveGame
from jaeger_play.gameplay.pose import centre, turn_between
from jaeger_play.games.descent.effects import DescentEffects
from jaeger_play.games.descent.sounds import BED_SECONDS, PHRASE_SECONDS, PHRASES, RECIPES
from jaeger_play.sound.soundscape import Cue, Noise, Soundscape
from jaeger_play.sound.synth import Bank
from libjaeger import Event, Happened
from libjaeger.descent import VAULT, Light, Mood, Sound, status

# For a source, or a mood of the Baron's: the HUD's word, the sound, and the seconds between two.
_CALLS = {
    "key": ("key", "jingle", 2.2),
    "lift": ("lift", "lift", 1.8),
    "gold": ("gold", "coins", 4.0),
    Mood.ASLEEP: ("snoring", "snore", 3.2),
    Mood.HUNTING: ("quick steps", "hum", PHRASE_SECONDS),
    Mood.LUNGING: ("cold breath", "hum", PHRASE_SECONDS),
    Mood.WATCHING: ("murmuring", "hum", 2 * PHRASE_SECONDS),
    Mood.STUNNED: ("groaning", "groan", 2.6),
    Mood.FLEEING: ("coughing", "snort", 1.6),
}
_HUMMING = "humming", "hum", PHRASE_SECONDS + 0.4
_EVENTS = {
    "arrived": "winch",
    "key taken": "key",
    "gate shut": "gate",
    "grabbed": "grabbed",
    "caught": "caught",
    "light flickered": "fizz",
    "light died": "snuffed",
    "charm paid": "coins",
    "gold found": "coins",
    "hoard taken": "hoard",
    "lamp off": "click",
    "lamp on": "click",
}
_BARONS_EVENTS = {
    "baron stirred": "snort",
    "baron woke": "chair",
    "baron stepped": "tread",
    "baron hunted": "growl",
    "baron came": "growl",
    "baron drawn": "growl",
    "baron lunged": "breath",
    "baron lost": "snort",
}
_DETAILS = (
    ("creak", "drip0"),
    ("drip0", "drip1", "knell"),
    ("rumble", "creak"),
    ("jingle", "box0"),
)  # By region.
_FAINTEST = 8  # Steps.


class DescentSoundscape(Soundscape):
    bank = Bank(RECIPES)
    _effects: DescentEffects

    def __init__(self, live: LiveGame, effects: Effects) -> None:
        super().__init__(live, effects)
        self._status, self._phrase, self._bars = status(live.game), 0, 0

    def noises(self) -> list[Noise]:
        now = self._status
        return super().noises() + [
            Noise(self._call(sound)[0], self._bearing(sound), max(0, 1 - sound.steps / _FAINTEST))
            for sound in now.sounds
            if sound.source == "baron" or (sound.steps and not self._game.encounter)
        ]

    def _call(self, sound: Sound) -> tuple[str, str, float]:
        return _CALLS.get(sound.source) or _CALLS.get(self._status.baron.mood, _HUMMING)

    def _bearing(self, sound: Sound) -> float:
        cell = self._game.hedi.cell
        if sound.source == "baron" and sound.steps < 2:
            return self._pose.bearing(self._effects.baron.x, self._effects.baron.z)
        return self._pose.bearing(
            *centre(cell.neighbor(sound.direction) if sound.direction else cell)
        )

    def _from(self, sound: Sound, name: str) -> None:
        """Panning cannot tell behind from ahead, so what is behind is muffled too."""
        angle = turn_between(self._pose.yaw, self._bearing(sound))
        gain, pan = 1 / (1 + 0.3 * sound.steps), math.sin(angle) * (0.9 if sound.steps else 0.3)
        self._cues.append(Cue(name, gain, pan, sound.steps > 4 or math.cos(angle) < -0.5))

    def _surround(self) -> None:
        now = self._status = status(self._game)
        if now.hoard and now.lift:
            self._sing()
        if now.lift or self._game.over:
            return
        for sound in now.sounds:
            _, name, gap = self._call(sound)
            if self._due(f"{name} of the {sound.source}", gap):
                if name == "hum":
                    self._phrase += 1
                    name = f"hum{self._phrase % PHRASES}"
                self._from(sound, name)
        dark = now.light is Light.DARK and not now.lit
        if dark and self._due("heart", min(1.0, 0.32 + 0.08 * now.baron.steps)):
            self._cues.append(Cue("pulse"))
        fizzing = now.light is Light.FLICKERING and now.lit and now.floor != VAULT
        if fizzing and self._due("fizz", 1 + self._rng.below(30) / 10):
            self._cues.append(Cue("fizz", pan=0.3))
        if now.baron.mood in (Mood.STIRRING, Mood.WAITING):
            return  # The whole labyrinth holds its breath.
        if self._due("bed", BED_SECONDS * 0.6):
            self._cues.append(Cue("dark" if dark else f"bed{now.look}"))
        if not dark and self._due("detail", 3 + self._rng.below(60) / 10):
            self._somewhere(self._rng.choice(_DETAILS[now.look]))

    def _sing(self) -> None:
        """His lullaby at last in the major, on a musical box."""
        if self._due("box", 2 * PHRASE_SECONDS):
            self._cues.append(Cue(f"box{self._bars % PHRASES}"))
            self._bars += 1
        if self._effects.outdoors and self._due("birds", 2 + self._rng.below(30) / 10):
            self._cues.append(Cue("birds", pan=self._rng.below(3) * 0.6 - 0.6))

    def _hear_mods(self, event: Event) -> None:
        match event:
            case Happened(name=name) if name in _EVENTS:
                self._cues.append(Cue(_EVENTS[name]))
            case Happened(name="battery changed", data=percent):
                self._cues.append(Cue("charge" if percent > 0 else "fizz"))
            case Happened(name=name) if name in _BARONS_EVENTS:
                now = self._status = status(self._game)
                if heard := next((it for it in now.sounds if it.source == "baron"), None):
                    self._from(heard, _BARONS_EVENTS[name])
                else:  # It comes through the stone, from nowhere.
                    self._cues.append(Cue(_BARONS_EVENTS[name], 0.5, muffled=True))
