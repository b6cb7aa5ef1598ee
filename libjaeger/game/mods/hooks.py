"""Calling a game's mods in order, and naming the mod and the hook when one goes wrong."""

from __future__ import annotations

import hashlib
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any

from libjaeger.checks import instance_of, shown, whole_number
from libjaeger.errors import ArgumentError, ModError
from libjaeger.game.actions import Action
from libjaeger.game.entities import Thing
from libjaeger.game.events import Event, Happened
from libjaeger.game.mods.mod import Gauge, Mod, overrides
from libjaeger.game.mods.turn import Turn
from libjaeger.game.values import Value, checked_value, checked_word
from libjaeger.game.world import World
from libjaeger.rng import Rng, Stream

_MOST_SCORE = 2**63 - 1  # So that an array of scores can hold any.


def _ticks(answer: Any) -> int:
    return whole_number("its answer, if not None,", answer)


def _score(answer: Any) -> int:
    return whole_number("its answer, if not None,", answer, -_MOST_SCORE, _MOST_SCORE)


def _words(answer: Any) -> str:
    return instance_of("its answer, if not None,", answer, str)


def _sight(answer: Any) -> tuple[str, Value]:
    if not isinstance(answer, tuple) or len(answer) != 2:
        raise ArgumentError(f"its answer must be (kind, data) or None, not {shown(answer)}")
    return checked_word("a kind", answer[0]), checked_value(answer[1])


def _senses(answer: Any) -> dict[str, Value]:
    if not isinstance(answer, Mapping):
        raise ArgumentError(f"its answer must be a dict or None, not {shown(answer)}")
    return {checked_word("a sense", key): checked_value(value) for key, value in answer.items()}


def _lines(answer: Any) -> list[str | Gauge]:
    lines = list(answer) if isinstance(answer, Iterable) and type(answer) is not str else [answer]
    if wrong := [line for line in lines if not isinstance(line, str | Gauge)]:
        raise ArgumentError(f"each line must be a str or a Gauge, not {shown(wrong[0])}")
    return lines


def _nothing(answer: Any) -> None:
    if isinstance(answer, Iterator):
        raise ArgumentError("it yields, so it would never run; use turn.emit")


# Each hook, and what makes sure of an answer other than None.
_ANSWERS: dict[str, Callable[[Any], Any]] = {
    **dict.fromkeys(("start", "entered", "react", "tick"), _nothing),
    **{"act": _ticks, "steals": _ticks, "refuses": _words, "words": _words},
    **{"shuts": lambda answer: bool(answer) or None},
    **{"shows": _sight, "senses": _senses, "hud": _lines, "scores": _score},
}


class Hooks:
    """Nothing in it changes after the start, so the copies of a game share one."""

    def __init__(self, mods: tuple[Mod, ...]) -> None:
        self.mods = mods
        self._overriding = {
            hook: [mod for mod in mods if overrides(mod, hook)] for hook in _ANSWERS
        }
        self.set_in_start: list[tuple[str, str]] = []  # Mods' attributes, for check_mod.
        self.awaited = tuple(kind for mod in self._overriding["react"] for kind in mod.reacts_to)

    def start(self, world: World, seed: int) -> None:
        """Each mod's stream depends on its name alone, so that one more mod shifts no other's."""
        play, base = world.rng, Rng.for_stream(seed, Stream.MODS).state
        for mod in self._overriding["start"]:
            world.rng = Rng(base ^ int.from_bytes(hashlib.sha256(mod.name.encode()).digest()[:8]))
            before = dict(vars(mod))
            _call(world, mod, "start", [])
            changed = (key for key, now in vars(mod).items() if before.get(key, before) is not now)
            self.set_in_start += [(mod.name, key) for key in changed]
        world.rng = play

    def act(self, world: World, action: Action | str, events: list[Event]) -> int | None:
        for mod in self._overriding["act"]:
            ticks: int | None = _call(world, mod, "act", events, action)
            if world.over:
                return 0
            if ticks is not None:
                return ticks
            if world.entered_at >= 0:  # The action was meant for the level that is gone.
                return 0
        return None

    def next_tick(self, world: World, latest: int) -> int:
        """The first in which a mod's `tick` is to be called, if that is before the latest."""
        for mod in self._overriding["tick"]:
            latest = min(latest, _alarm(world, mod))
        return max(latest, world.tick + 1)

    def tick(self, world: World, events: list[Event], heard: int) -> None:
        """The mods' part of a tick. The rules' part made the events from `heard` on."""
        if len(events) > heard:
            self.react(world, events, heard)
            heard = len(events)
        for mod in self._overriding["tick"]:
            if not world.over and world.tick >= _alarm(world, mod):
                _call(world, mod, "tick", events)
        if len(events) > heard:
            self.react(world, events, heard)

    def react(self, world: World, events: list[Event], heard: int) -> None:
        """To the events from `heard` on. Those that this adds are not reacted to."""
        for number, event in enumerate(events[heard:], heard):
            for mod in self._overriding["react"]:
                # An event from a level that has been left would name cells of another labyrinth.
                stale = number < world.entered_at and type(event) is not Happened
                if isinstance(event, mod.reacts_to) and not stale:
                    _call(world, mod, "react", events, event)
        if self._overriding["entered"] and world.entered_at >= heard:
            for mod in self._overriding["entered"]:
                _call(world, mod, "entered", events)

    def first(self, world: World, hook: str, *arguments: Any) -> Any:
        """The first answer to a hook that only reads, or None."""
        for mod in self._overriding[hook]:
            if (answer := _call(world, mod, hook, None, *arguments)) is not None:
                return answer
        return None

    def shows(self, world: World, thing: Thing) -> tuple[str, Value] | None:
        """A mod that shows a Thing as it is leaves it to the next."""
        plain = thing.kind, thing.data
        answers = (_call(world, mod, "shows", None, thing) for mod in self._overriding["shows"])
        return next((answer for answer in answers if answer != plain), plain)

    def senses(self, world: World) -> tuple[tuple[str, Value], ...]:
        senses: dict[str, Value] = {}
        for answer in self._all(world, "senses"):
            for name, value in answer.items():
                senses.setdefault(name, value)
        return tuple(senses.items())

    def hud(self, world: World) -> tuple[str | Gauge, ...]:
        return tuple(line for answer in self._all(world, "hud") for line in answer)

    def _all(self, world: World, hook: str) -> Iterator[Any]:
        return filter(None, (_call(world, mod, hook, None) for mod in self._overriding[hook]))


def _alarm(world: World, mod: Mod) -> int:
    alarm = mod.alarm and world.mod_state.memory(mod.name).get(mod.alarm)
    return alarm if type(alarm) is int else 0


def _call(world: World, mod: Mod, hook: str, events: list[Event] | None, *arguments: Any) -> Any:
    turn = Turn(world, mod.name, hook, events)
    try:
        answer = getattr(mod, hook)(turn, *arguments)
        return None if answer is None else _ANSWERS[hook](answer)
    except ModError:
        raise
    except ArgumentError as error:
        raise ModError(f"mod {mod.name!r}, in {hook}: {error}") from error
    except Exception as error:
        error.add_note(f"This came from mod {mod.name!r}, in {hook}.")
        raise
    finally:
        turn._live = None
