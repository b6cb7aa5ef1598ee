"""A mod's Things and senses, as numbers from 0 to 1 to follow the classic ones."""

from collections.abc import Iterable
from typing import Any, TypeAlias

import numpy as np

from jaeger_gym.features import Features
from jaeger_gym.options import shown
from libjaeger import ArgumentError, Game, Observation

# A name matches whatever data goes with it; a name and data match just that.
Wanted: TypeAlias = str | tuple[str, Any]


class ModFeatures:
    """A space must be fixed in advance. Unless told, it has what shows at the sample's start."""

    def __init__(
        self, sample: Game, things: Iterable[Wanted] | None, senses: Iterable[Wanted] | None
    ) -> None:
        if things is None:
            things = sorted({seen[0] for seen in map(sample.as_seen, sample.things) if seen})
        if senses is None:
            senses = [name for name, _ in sample.observe().senses]
        self._things, self._senses = _checked("things", things), _checked("senses", senses)
        self._cells = sample.rules.flashlight_range + 1
        kinds = [*(f"thing_{_name(thing)}" for thing in self._things), "other_thing"]
        self.names = (
            *(f"{kind}_{cell}" for cell in range(self._cells) for kind in kinds),
            *(f"sense_{_name(sense)}" for sense in self._senses),
        )

    def of(self, seen: Observation) -> Features:
        view = np.zeros((self._cells, len(self._things) + 1), np.float32)
        for row, sight in zip(view, seen.view, strict=False):
            for thing in sight.things:
                columns = [n for n, one in enumerate(self._things) if one in (thing, thing[0])]
                row[columns or -1] = 1
        values = dict(seen.senses)
        senses = [
            _amount(values.get(one)) if isinstance(one, str) else one in seen.senses
            for one in self._senses
        ]
        return np.concatenate([view.ravel(), np.array(senses, np.float32)])


def _amount(value: object) -> float:
    if isinstance(value, bool) or not isinstance(value, int | tuple):
        return bool(value)
    count = max(value, 0) if isinstance(value, int) else len(value)
    return count / (count + 4)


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
