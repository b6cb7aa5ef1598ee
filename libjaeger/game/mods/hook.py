"""Calling one hook: its answer is checked, and a mistake names the mod and the hook."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any

from libjaeger.checks import instance_of, shown, whole_number
from libjaeger.errors import ArgumentError, ModError
from libjaeger.game.ask import Ask
from libjaeger.game.events import Event
from libjaeger.game.mods.mod import Gauge, Mod
from libjaeger.game.mods.statelessness import check_unchanged, running
from libjaeger.game.mods.turn import Spent, Turn
from libjaeger.game.values import Value, checked_value, checked_word
from libjaeger.game.world import World

_ANSWER = "its answer, if not None,"
_MOST_SCORE = 2**63 - 1  # So that an array of scores can hold any.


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
CHECKS: dict[str, Callable[[Any], Any]] = {
    "start": _nothing,
    "entered": _nothing,
    "act": lambda answer: whole_number(_ANSWER, answer),
    "answered": _nothing,
    "react": _nothing,
    "tick": _nothing,
    "shuts": lambda answer: True if answer else None,
    "refuses": lambda answer: instance_of(_ANSWER, answer, str),
    "asks": lambda answer: instance_of(_ANSWER, answer, Ask),
    "steals": lambda answer: whole_number(_ANSWER, answer),
    "shows": _sight,
    "senses": _senses,
    "scores": lambda answer: whole_number(_ANSWER, answer, -_MOST_SCORE, _MOST_SCORE),
    "words": lambda answer: instance_of(_ANSWER, answer, str),
    "hud": _lines,
}


class Hook:
    """One that a mod overrides. `containers` are the mod's own, which the hook may not change."""

    __slots__ = ("_containers", "_name", "_spent", "check", "method", "mod")

    def __init__(self, mod: Mod, name: str, containers: dict[str, Any]) -> None:
        self.mod, self._name, self._containers = mod, name, containers
        self.method, self.check = getattr(mod, name), CHECKS[name]
        self._spent: Any = Spent(mod.name, name)

    def for_many(self) -> Hook:
        """One that asks about many arguments in one turn, and gives the answers other than None."""
        method, check, twin = self.method, self.check, Hook(self.mod, self._name, self._containers)

        def ask_each(turn: Turn, arguments: Iterable[Any]) -> dict[Any, Any]:
            return {it: check(got) for it in arguments if (got := method(turn, it)) is not None}

        twin.method, twin.check = ask_each, dict
        return twin

    def call(self, world: World, events: list[Event] | None, *arguments: Any) -> Any:
        """A hook that only reads is given no list of events."""
        mod, containers = self.mod, self._containers
        turn = Turn(world, mod.name, self._name, events)
        copies = [each.copy() for each in containers.values()] if containers else None
        token = running.set(mod)
        try:
            answer = self.method(turn, *arguments)
            if answer is not None:
                answer = self.check(answer)
            if copies:
                check_unchanged(containers, copies)
            return answer
        except ModError:
            raise
        except ArgumentError as error:
            raise ModError(f"mod {mod.name!r}, in {self._name}: {error}") from error
        except Exception as error:
            error.add_note(f"This came from mod {mod.name!r}, in {self._name}.")
            raise
        finally:
            running.reset(token)
            turn._world = self._spent
