"""What mods add to an observation: Things, senses and an `Ask`."""

from collections.abc import Iterable, Mapping
from typing import Any, TypeAlias

import gymnasium

from jaeger_gym.features import Features
from jaeger_gym.games import any_has
from jaeger_gym.senses import (
    LEAST_FULL,
    SENSE_FIELDS,
    SIGNED_FIELDS,
    WORD_FIELDS,
    count,
    first_number,
    sense_fields,
    word_bits,
)
from libjaeger import ArgumentError, Ask, Game, Observation
from libjaeger.checks import shown, whole_number

# A name matches whatever data goes with it; a name and data match just that.
Wanted: TypeAlias = str | tuple[str, Any]
Senses: TypeAlias = Iterable[Wanted] | Mapping[str, int]


class ModFeatures:
    """A space is fixed in advance. It has what the sample starts with, and what is declared."""

    def __init__(
        self, sample: Game, things: Iterable[Wanted], senses: Senses, answers: int
    ) -> None:
        self._things, self._senses = _Things(sample, things), _Senses(sample, senses)
        asked = _ask_names(answers) if any_has(sample, "asks") else ()
        self.names = ("gold_count", *self._things.names, *self._senses.names, *asked)
        self._senses_at, self._ask_at = 1 + len(self._things.names), len(self.names) - len(asked)
        ends = tuple(f"_{field}" for field in SIGNED_FIELDS)
        self.signed = {name for name in self._senses.names if name.endswith(ends)}

    def write(self, seen: Observation, row: Features, start: int) -> None:
        """Into zeros, one for each of the `names`."""
        if seen.gold:
            row[start] = count(seen.gold)  # A mod's gold can overflow the classic field.
        self._things.write(seen, row, start + 1)
        if seen.senses:
            self._senses.write(seen, row, start + self._senses_at)
        if seen.ask and self._ask_at < len(self.names):
            bits = _ask_bits(seen.ask)
            row[start + self._ask_at :][: len(bits)] = bits


class _Things:
    """Those in each cell in view, and those beyond a shut side."""

    def __init__(self, sample: Game, declared: Iterable[Wanted]) -> None:
        at_first = sorted({seen[0] for seen in map(sample.as_seen, sample.things) if seen})
        kinds = list(dict.fromkeys([*at_first, *_checked("things", declared)]))
        self._columns = {kind: column for column, kind in enumerate(kinds)}
        self._met = {kind if isinstance(kind, str) else kind[0] for kind in kinds}
        self._cells = sample.rules.flashlight_range + 1
        columns = [*(f"thing_{_name(kind)}" for kind in kinds), "other_thing"]
        places = *range(self._cells), "beyond"
        self.names = (*(f"{column}_{place}" for place in places for column in columns), "shut")

    def write(self, seen: Observation, row: Features, start: int) -> None:
        width = len(self._columns) + 1
        for cell, sight in enumerate(seen.view):
            if sight.things and cell < self._cells:
                for thing in sight.things:
                    self._mark(thing, row, start + cell * width)
        if seen.shut:
            for thing in seen.obstacles:
                self._mark(thing, row, start + self._cells * width)
            row[start + len(self.names) - 1] = 1

    def _mark(self, thing: tuple[str, Any], row: Features, start: int) -> None:
        kind, columns = thing[0], self._columns
        for column in [columns[one] for one in (kind, thing) if one in columns] or [len(columns)]:
            row[start + column] = 1
        if kind not in self._met:
            self._met.add(kind)
            _warn("things", kind, "looks like any other that was not declared")


class _Senses:
    def __init__(self, sample: Game, given: Senses) -> None:
        declared, at_first = _checked("senses", given), dict(sample.observe().senses)
        self._pairs = [one for one in declared if not isinstance(one, str)]
        self._fulls = {
            name: max(abs(first_number(at_first.get(name))), LEAST_FULL)
            for name in (*at_first, *(one for one in declared if isinstance(one, str)))
        }
        if isinstance(given, Mapping):
            for name, full in given.items():
                self._fulls[name] = whole_number(f"the most of the sense {shown(name)}", full, 1)
        self._met = {*self._fulls, *(name for name, _ in self._pairs)}
        self.names = (
            *(f"sense_{name}_{field}" for name in self._fulls for field in SENSE_FIELDS),
            *(f"sense_{_name(pair)}" for pair in self._pairs),
        )

    def write(self, seen: Observation, row: Features, start: int) -> None:
        values = dict(seen.senses)
        for name, full in self._fulls.items():
            stop = start + len(SENSE_FIELDS)
            row[start:stop] = sense_fields(values.get(name), seen.facing, full)
            start = stop
        for index, (name, data) in enumerate(self._pairs, start):
            if name in values:
                value = values[name]
                row[index] = value == data or (type(value) is tuple and data in value)
        for name in values:
            if name not in self._met:
                self._met.add(name)
                _warn("senses", name, "is left out of the observations")


def _ask_names(answers: int) -> tuple[str, ...]:
    parts = "ask", *(f"answer_{number}" for number in range(1, answers + 1))
    return tuple(f"{part}_{field}" for part in parts for field in WORD_FIELDS)


def _ask_bits(ask: Ask) -> list[int]:
    """A code for its text, and one for each of its options."""
    return [bit for text in (ask.title + ask.text, *ask.options) for bit in word_bits(text)]


def _warn(option: str, name: str, fate: str) -> None:
    message = "%s %s, since the game did not start with it: add it to %s=[...]"
    gymnasium.logger.warn(message, shown(name), fate, option)


def _name(wanted: Wanted) -> str:
    return wanted if isinstance(wanted, str) else f"{wanted[0]}={wanted[1]}"


def _checked(option: str, given: Any) -> list[Wanted]:
    if isinstance(given, Iterable) and not isinstance(given, str | set | frozenset):
        wanted = list(given)
        if all(isinstance(one, str) or _is_pair(one) for one in wanted):
            return wanted
    raise ArgumentError(
        f"{option} must be a list of names, or of (name, data) pairs, not {shown(given)}"
    )


def _is_pair(value: object) -> bool:
    return isinstance(value, tuple) and len(value) == 2 and isinstance(value[0], str)
