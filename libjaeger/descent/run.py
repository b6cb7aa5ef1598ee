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


class _InMemory(Generic[T]):
    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, run: RunState, owner: type) -> T:
        return run.memory[self._name]  # type: ignore[no-any-return]

    def __set__(self, run: RunState, value: T) -> None:
        run.memory[self._name] = value


class RunState:
    """Each attribute's name is a key in saved games. Over a `Game` it can only be read."""

    __slots__ = ("_tuning", "game", "memory")

    # Drawn at the start.
    numbers = _InMemory[tuple[tuple[str, int], ...]]()
    seeds = _InMemory[tuple[int, ...]]()
    offers = _InMemory[tuple[tuple[str, ...], ...]]()
    first_floor = _InMemory[int]()
    # Carried from floor to floor.
    charms = _InMemory[tuple[str, ...]]()
    appeased = _InMemory[tuple[int, ...]]()
    charge = _InMemory[int]()  # As it was in tick `charged_at`, so that idle ticks write nothing.
    charged_at = _InMemory[int]()
    drain = _InMemory[int]()
    light = _InMemory[str]()
    dark_at = _InMemory[int]()
    due = _InMemory[int]()  # Nothing happens by itself before this tick.
    # This floor.
    floor = _InMemory[int]()
    arrived_at = _InMemory[int]()
    cats = _InMemory[tuple[int, ...]]()
    study = _InMemory[tuple[int, int, int, int]]()
    chair = _InMemory[Cell]()
    chair_facing = _InMemory[Direction]()
    has_key = _InMemory[bool]()
    shut_at = _InMemory[int | None]()
    chosen = _InMemory[str | None]()
    # The Baron.
    baron = _InMemory[Cell]()
    mood = _InMemory[str]()
    came = _InMemory[Direction | None]()
    heading = _InMemory[Direction | None]()
    moved_at = _InMemory[int]()
    moves_at = _InMemory[int]()
    walks = _InMemory[str]()
    flees_until = _InMemory[int]()
    hunts_until = _InMemory[int]()
    stalks_until = _InMemory[int]()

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
