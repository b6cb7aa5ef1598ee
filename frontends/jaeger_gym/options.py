"""An environment's options, checked, and the games that they make."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from numbers import Integral
from typing import Any

import attrs
import gymnasium

from libjaeger import (
    ArgumentError,
    Entity,
    Game,
    Labyrinth,
    Level,
    Mod,
    Policies,
    Rules,
    generate,
    printable,
)

_SIZE = 12, 16


class GameMaker:
    """Makes each episode's game from its seed."""

    def __init__(
        self,
        size: tuple[int | None, int | None],
        carving: dict[str, Any],
        labyrinth: Labyrinth | None,
        level: Level | None,
        rules: Rules | Mapping[str, int],
        policies: Policies,
        mods: Iterable[Mod],
    ) -> None:
        self.entities: tuple[Entity, ...] | None = None
        if level is not None:
            if not isinstance(level, Level) or labyrinth is not None:
                raise ArgumentError(f"level must be a Level, with no labyrinth, not {shown(level)}")
            labyrinth = level.labyrinth
            self.entities = None if level.entities is None else tuple(level.entities)
        self.rules, self.policies = checked_rules(rules, Rules()), policies
        self.labyrinth = self._first = _checked_labyrinth(labyrinth)
        usual = _SIZE if labyrinth is None else (labyrinth.rows, labyrinth.cols)
        self.rows, self.cols = (
            default if given is None else positive(name, given)
            for name, given, default in zip(("rows", "cols"), size, usual, strict=True)
        )
        self._check_size(labyrinth)
        if isinstance(carving["shapes"], Iterator):  # It would serve only the first episode.
            carving["shapes"] = tuple(carving["shapes"])
        self.carving = carving
        self.mods = tuple(mods) if isinstance(mods, Iterator) else mods
        self.sample = self(0)  # Bad options should fail here, not in some worker's first reset.

    def __call__(self, seed: int) -> Game:
        labyrinth = self.labyrinth or generate(
            rows=self.rows, cols=self.cols, seed=seed, **self.carving
        )
        return Game(
            labyrinth,
            seed=seed,
            rules=self.rules,
            policies=self.policies,
            entities=self.entities,
            mods=self.mods,
        )

    def labyrinth_for(self, options: Mapping[str, Any]) -> Labyrinth | None:
        """The labyrinth that the options of a `reset` ask for. None is a new one each time."""
        if unknown := [name for name in options if name != "labyrinth"]:
            name = printable(str(unknown[0])).replace("%", "%%")
            gymnasium.logger.warn(f"reset() has no option {name}: give it to gymnasium.make")
        if "labyrinth" not in options:
            return self.labyrinth
        if self.entities is not None:
            raise ArgumentError("a level has its own labyrinth, so reset() cannot change that")
        self._check_size(labyrinth := _checked_labyrinth(options["labyrinth"]))
        return labyrinth or self._first

    def beyond_a_batch(self) -> str | None:
        """What these games need that `Batch` has no argument for, if anything."""
        if self.entities is not None:
            return "hand-made levels"
        if self._first is None and self.carving["algorithm"] != "kruskal":
            return f"algorithm but kruskal, and so not {shown(self.carving['algorithm'])}"
        if self._first is None and self.carving["shapes"] is not None:
            return "shapes"
        return None

    def _check_size(self, labyrinth: Labyrinth | None) -> None:
        if labyrinth and (labyrinth.rows, labyrinth.cols) != (self.rows, self.cols):
            raise ArgumentError(
                f"the environment is {self.rows}x{self.cols}, and so must its labyrinth be, "
                f"not {labyrinth.rows}x{labyrinth.cols}"
            )


def _checked_labyrinth(value: object) -> Labyrinth | None:
    if value is None or isinstance(value, Labyrinth):
        return value
    raise ArgumentError(f"labyrinth must be a Labyrinth or None, not {shown(value)}")


def shown(value: object) -> str:
    return printable(repr(value))


def positive(name: str, value: object) -> int:
    if isinstance(value, bool) or not isinstance(value, Integral) or int(value) < 1:
        raise ArgumentError(f"{name} must be a whole number of at least 1, not {shown(value)}")
    return int(value)


def flag(name: str, value: object) -> bool:
    if not isinstance(value, bool):
        raise ArgumentError(f"{name} must be True or False, not {shown(value)}")
    return value


def checked_rules(rules: Rules | Mapping[str, Any], usual: Rules) -> Rules:
    """A mapping holds changes to the usual rules."""
    if isinstance(rules, Mapping):
        known = attrs.fields_dict(Rules)
        if unknown := [name for name in rules if name not in known]:
            raise ArgumentError(
                f"there is no rule {shown(unknown[0])}; there are {', '.join(known)}"
            )
        rules = attrs.evolve(usual, **rules)
    if not isinstance(rules, Rules):
        raise ArgumentError(f"rules must be a Rules, or a dict of its fields, not {shown(rules)}")
    if rules.realtime:
        raise ArgumentError("rules must not be realtime: time would pass only if the learner waits")
    return rules
