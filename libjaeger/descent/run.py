"""A run's state, as typed attributes over the mod's memory."""

from __future__ import annotations

import enum
from typing import Any, Generic, TypeVar

from libjaeger import Cell, Direction, Game, Turn
from libjaeger.descent.tuning import Tuning, unpacked

NAME = "descent"
NEVER = 2**50  # As a tick.

T = TypeVar("T")


class Light(enum.StrEnum):
    """How the flashlight is doing."""

    STEADY = "steady"
    FLICKERING = "flickering"
    DARK = "dark"


class Mood(enum.StrEnum):
    """What the Baron is doing."""

    ASLEEP = "asleep"  # Snoring in his chair.
    STIRRING = "stirring"  # Still there, and silent.
    ROAMING = "roaming"
    STALKING = "stalking"  # Following at a distance.
    HUNTING = "hunting"
    LUNGING = "lunging"  # In Hedi's cell, and about to grab.
    WATCHING = "watching"  # Standing by while Hedi faces a cat, or has the key at the lift.
    STUNNED = "stunned"
    FLEEING = "fleeing"
    WAITING = "waiting"  # In the first of the dark, or outside the shut gate.


class _Kept(Generic[T]):
    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, run: Run, owner: type) -> T:
        return run.memory[self._name]  # type: ignore[no-any-return]

    def __set__(self, run: Run, value: T) -> None:
        run.memory[self._name] = value


class Run:
    """Each attribute's name is a key in saved games. Over a `Game` it can only be read."""

    __slots__ = ("_tuning", "game", "memory")

    # Drawn at the start.
    numbers = _Kept[tuple[tuple[str, int], ...]]()
    seeds = _Kept[tuple[int, ...]]()
    offers = _Kept[tuple[tuple[str, ...], ...]]()
    first_floor = _Kept[int]()
    # Carried from floor to floor.
    charms = _Kept[tuple[str, ...]]()
    appeased = _Kept[tuple[int, ...]]()
    charge = _Kept[int]()  # As it was in tick `charged_at`, so that idle ticks write nothing.
    charged_at = _Kept[int]()
    drain = _Kept[int]()
    light = _Kept[str]()
    dark_at = _Kept[int]()
    due = _Kept[int]()  # Nothing happens by itself before this tick.
    # This floor.
    floor = _Kept[int]()
    arrived_at = _Kept[int]()
    cats = _Kept[tuple[int, ...]]()
    study = _Kept[tuple[int, int, int, int]]()
    chair = _Kept[Cell]()
    chair_facing = _Kept[Direction]()
    has_key = _Kept[bool]()
    shut_at = _Kept[int | None]()
    chosen = _Kept[str | None]()
    # The Baron.
    baron = _Kept[Cell]()
    mood = _Kept[str]()
    came = _Kept[Direction | None]()
    heading = _Kept[Direction | None]()
    moved_at = _Kept[int]()
    moves_at = _Kept[int]()
    walks = _Kept[str]()
    flees_until = _Kept[int]()
    hunts_until = _Kept[int]()
    stalks_until = _Kept[int]()

    def __init__(self, game: Game | Turn) -> None:
        self.game = game
        self.memory: Any = game.memory(NAME) if isinstance(game, Game) else game.memory
        self._tuning: Tuning | None = None

    @property
    def tuning(self) -> Tuning:
        if self._tuning is None:
            self._tuning = unpacked(self.numbers)
        return self._tuning

    @property
    def in_lift(self) -> bool:
        return self.shut_at is not None

    @property
    def dark(self) -> bool:
        return self.dark_at != NEVER
