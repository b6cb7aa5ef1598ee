"""What mods add to an observation: Things and senses."""

from collections.abc import Iterable, Mapping
from typing import Any, TypeAlias

import gymnasium

from jaeger_gym import senses as fields
from jaeger_gym.features import Features
from libjaeger import ArgumentError, Game, Observation
from libjaeger.checks import shown, whole_number

# A name matches whatever data goes with it; a name and data match just that.
Wanted: TypeAlias = str | tuple[str, Any]
Senses: TypeAlias = Iterable[Wanted] | Mapping[str, int]

_SENSE = len(fields.SENSE_FIELDS)


class ModFeatures:
    """A space is fixed in advance. It has what the sample starts with, and what is declared."""

    def __init__(self, sample: Game, things: Iterable[Wanted], senses: Senses) -> None:
        shown_things = sorted({seen[0] for seen in map(sample.as_seen, sample.things) if seen})
        kinds = list(dict.fromkeys([*shown_things, *_checked("things", things)]))
        self._columns = {kind: column for column, kind in enumerate(kinds)}
        self._cells = sample.rules.flashlight_range + 1
        declared, at_first = _checked("senses", senses), dict(sample.observe().senses)
        self._pairs = [one for one in declared if not isinstance(one, str)]
        self._fulls = {
            name: max(abs(fields.first_number(at_first.get(name))), fields.LEAST_FULL)
            for name in (*at_first, *(one for one in declared if isinstance(one, str)))
        }
        if isinstance(senses, Mapping):
            for name, full in senses.items():
                self._fulls[name] = whole_number(f"the most of the sense {shown(name)}", full, 1)
        self._heard = {*self._fulls, *(name for name, _ in self._pairs)}
        self._met = {kind if isinstance(kind, str) else kind[0] for kind in kinds}
        columns = [*(f"thing_{_name(kind)}" for kind in kinds), "other_thing"]
        self.names = (
            *(f"{column}_{cell}" for cell in range(self._cells) for column in columns),
            "gold_count",
            *(f"sense_{name}_{field}" for name in self._fulls for field in fields.SENSE_FIELDS),
            *(f"sense_{_name(pair)}" for pair in self._pairs),
        )
        self.signed = {
            f"sense_{name}_{field}" for name in self._fulls for field in fields.SIGNED_FIELDS
        }

    def write(self, seen: Observation, row: Features) -> None:
        """Into a row of zeros, one for each of the `names`."""
        columns, other = self._columns, len(self._columns)
        for cell, sight in enumerate(seen.view[: self._cells]):
            for thing in sight.things:
                found = [columns[one] for one in (thing[0], thing) if one in columns]
                for column in found or [other]:
                    row[cell * (other + 1) + column] = 1
                if thing[0] not in self._met:
                    self._met.add(thing[0])
                    _warn("things", thing[0], "looks like any other that was not declared")
        start = self._cells * (other + 1) + 1
        row[start - 1] = fields.count(seen.gold)  # A mod's gold can overflow the classic field.
        values = dict(seen.senses)
        for name, full in self._fulls.items():
            if name in values:
                row[start : start + _SENSE] = fields.sense_fields(values[name], seen.facing, full)
            start += _SENSE
        for index, (name, data) in enumerate(self._pairs, start):
            if name in values:
                value = values[name]
                row[index] = value == data or (type(value) is tuple and data in value)
        for name in values:
            if name not in self._heard:
                self._heard.add(name)
                _warn("senses", name, "is left out of the observations")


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
