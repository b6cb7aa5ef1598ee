"""A run's state, as typed attributes over the mod's memory."""

from __future__ import annotations

import enum
from typing import Any, Generic, TypeVar

from libjaeger import Cell, Direction, Game, Turn
from libjaeger.descent.tuning import FLOORS, VAULT, Tuning, unpacked

NAME = "descent"
NEVER = 2**50  # As a tick.

T = TypeVar("T")


class Light(enum.StrEnum):
    """How the battery is doing, whether the flashlight is on or off."""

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


class _Rare(_InMemory[T]):
    """It is stored only while it differs from its usual value, which older saves assume."""

    def __init__(self, usual: T) -> None:
        self._usual = usual

    def __get__(self, run: RunState, owner: type) -> T:
        return run.memory.get(self._name, self._usual)  # type: ignore[no-any-return]

    def __set__(self, run: RunState, value: T) -> None:
        if value == self._usual:
            run.memory.pop(self._name, None)
        else:
            run.memory[self._name] = value


class RunState:
    """Each attribute's name is a key in saved games. Over a `Game` it can only be read."""

    __slots__ = ("_tuning", "game", "memory")

    # Drawn at the start.
    numbers = _InMemory[tuple[tuple[str, int], ...]]()
    seeds = _InMemory[tuple[int, ...]]()
    offers = _InMemory[tuple[tuple[str, ...], ...]]()
    first_floor = _InMemory[int]()
    sight = _Rare[int | None](None)  # The rules' own range of the flashlight.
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
    has_key = _InMemory[bool]()  # In the vault, the hoard.
    off_at = _Rare[int](NEVER)
    unseen = _Rare[tuple[tuple[Cell, int], ...]](())  # The piles, while there is no light.
    shut_at = _InMemory[int | None]()
    chosen = _InMemory[str | None]()
    swapped = _Rare[int](0)  # Which of his charms he would leave for the chosen one.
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
    reels_until = _Rare[int](0)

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
        """Whether the battery is dead."""
        return self.dark_at != NEVER

    @property
    def switched_off(self) -> bool:
        return self.off_at != NEVER

    @property
    def last_floor(self) -> int:
        return VAULT if self.tuning.hoard_gold else FLOORS

    @property
    def in_vault(self) -> bool:
        return self.floor == VAULT

    @property
    def lit(self) -> bool:
        """Whether he has any light to see by."""
        return not self.has_key if self.in_vault else not (self.dark or self.switched_off)
