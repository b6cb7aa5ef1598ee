"""The three ways in which an `Observation` reaches a learner: a row, a frame, or the user's own."""

from collections.abc import Callable, Iterable
from typing import Any

import numpy as np
from gymnasium.spaces import Box
from numpy.typing import ArrayLike, NDArray

from jaeger_gym.features import Features, feature_names, full_purse, hide_old_triples, to_features
from jaeger_gym.mod_features import ModFeatures, Senses, Wanted
from libjaeger import ArgumentError, Game, Observation
from libjaeger.checks import shown, takes

_MOST = np.finfo(np.float32).max


class Rows:
    """The classic fields, then those of any mods, then any clock."""

    def __init__(
        self,
        sample: Game,
        things: Iterable[Wanted] = (),
        senses: Senses = (),
        answers: int = 0,
        clock: bool = False,
        glimpse: bool = False,
    ) -> None:
        self._rules, self._clock, self._glimpse = sample.rules, clock, glimpse
        self._purse = max(full_purse(sample.rules, sample.labyrinth.tiles.size), sample.total_gold)
        self.names = feature_names(sample.rules)
        self._classic, self._mods, signed = len(self.names), None, set[str]()
        if sample.mods or sample.things:
            self._mods = ModFeatures(sample, things, senses, answers)
            self.names, signed = self.names + self._mods.names, self._mods.signed
        elif things or senses:
            raise ArgumentError("things and senses need mods, or a level with Things")
        if clock:
            self.names += ("time_left",)
        low = np.array([-1 if name in signed else 0 for name in self.names], np.float32)
        self.space = Box(low, 1, dtype=np.float32)

    def __call__(self, seen: Observation, ticks_passed: int, time_left: float) -> Features:
        row = to_features(seen, self._rules, self._purse, len(self.names) - self._classic)
        if self._mods:
            self._mods.write(seen, row, self._classic)
        if self._glimpse:
            hide_old_triples(row, ticks_passed, self._rules)
        if self._clock:
            row[-1] = time_left
        return row


class Frames:
    def __init__(self, sample: Game, size: tuple[int, int]) -> None:
        if sample.mods or sample.things:
            raise ArgumentError(
                "Jaeger-Pixels-v0 draws only the classic game, and so no mods or Things: "
                "use Jaeger-Hunt-v0"
            )
        self._rows, self._size = Rows(sample), size
        self.names = self._rows.names
        self.space = Box(0, 255, self(sample.observe(), 0, 1).shape, np.uint8)

    def __call__(self, seen: Observation, ticks_passed: int, time_left: float) -> NDArray[np.uint8]:
        return np.asarray(self.of_rows(self._rows(seen, ticks_passed, time_left)[None])[0])

    def of_rows(self, rows: Features, **options: Any) -> NDArray[np.uint8]:
        from libjaeger.batch import draw_frames  # Only pixels need numba.

        return draw_frames(rows, width=self._size[0], height=self._size[1], **options)


class OwnNumbers:
    names: tuple[str, ...] = ()

    def __init__(self, sample: Game, features: Callable[[Observation], ArrayLike]) -> None:
        if not (callable(features) and takes(features, 1)):
            raise ArgumentError(
                f"features must be a function of an Observation, not {shown(features)}"
            )
        self._features = features
        self.space = Box(-_MOST, _MOST, self._numbers(sample.observe()).shape, np.float32)

    def __call__(self, seen: Observation, ticks_passed: int, time_left: float) -> Features:
        numbers = self._numbers(seen)
        if numbers.shape != self.space.shape:
            raise ArgumentError(
                f"features must always return the shape {self.space.shape}, not {numbers.shape}"
            )
        return numbers

    def _numbers(self, seen: Observation) -> Features:
        given = self._features(seen)
        try:
            numbers = np.array(given, np.float32, ndmin=1)
        except (TypeError, ValueError):
            numbers = np.empty(0, np.float32)
        if not (numbers.size and np.isfinite(numbers).all()):  # numpy makes a NaN of None.
            raise ArgumentError(f"features must return a list of numbers, not {shown(given)}")
        return numbers
