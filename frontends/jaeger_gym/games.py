"""Each episode's game, from its seed."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from typing import Any

import attrs
import gymnasium
import numpy as np

from jaeger_gym.tasks import Task
from libjaeger import (
    ArgumentError,
    Direction,
    Entity,
    Game,
    Labyrinth,
    Level,
    Mod,
    Policies,
    Rules,
    generate,
)
from libjaeger.checks import instance_of, printable, shown, takes, whole_number


class TaskGames:
    """The options are `TaskEnv`'s, with None for the task's own."""

    def __init__(self, task: Task, options: Mapping[str, Any]) -> None:
        given: dict[str, Any] = {
            name: tuple(value) if isinstance(value, Iterator) else value  # For every episode.
            for name, value in options.items()
            if value is not None
        }
        labyrinth = _checked_labyrinth(given.get("labyrinth"))
        self.entities: tuple[Entity, ...] | None = None
        if (level := given.get("level")) is not None:
            if not isinstance(level, Level) or labyrinth is not None:
                raise ArgumentError(f"level must be a Level, with no labyrinth, not {shown(level)}")
            labyrinth = level.labyrinth
            self.entities = None if level.entities is None else tuple(level.entities)
        self.random_start = instance_of("random_start", given.get("random_start", False), bool)
        if self.random_start and self.entities is not None:
            raise ArgumentError("a level has its own start: for random_start, give its labyrinth")
        self.labyrinth = self._first = labyrinth
        self.rows = whole_number("rows", given.get("rows", (labyrinth or task).rows), 1)
        self.cols = whole_number("cols", given.get("cols", (labyrinth or task).cols), 1)
        self._check_size(labyrinth)
        self.step_limit = task.step_limit(self.rows, self.cols)
        self.carving: dict[str, Any] = {"loop_percent": task.loop_percent} | {
            name: given[name] for name in ("algorithm", "loop_percent", "shapes") if name in given
        }
        self.rules = _checked_rules(given.get("rules", {}), task.rules)
        self.policies, self.mods = given.get("policies", Policies()), given.get("mods", ())

    def __call__(self, seed: int) -> Game:
        return Game(
            self.labyrinth_of(seed, self.labyrinth),
            seed=seed,
            rules=self.rules,
            policies=self.policies,
            entities=self.entities,
            mods=self.mods,
        )

    def labyrinth_of(self, seed: int, fixed: Labyrinth | None) -> Labyrinth:
        labyrinth = fixed or generate(rows=self.rows, cols=self.cols, seed=seed, **self.carving)
        return _entered_anywhere(labyrinth, seed) if self.random_start else labyrinth

    def asked_for(self, options: Mapping[str, Any]) -> Labyrinth | None:
        """The labyrinth that the options of a `reset` ask for. None is a new one each time."""
        if unknown := [name for name in options if name != "labyrinth"]:
            name = printable(str(unknown[0]))
            gymnasium.logger.warn("reset() has no option %s: give it to gymnasium.make", name)
        if "labyrinth" not in options:
            return self.labyrinth
        if self.entities is not None:
            raise ArgumentError("a level has its own labyrinth, so reset() cannot change that")
        self._check_size(labyrinth := _checked_labyrinth(options["labyrinth"]))
        return labyrinth or self._first

    def _check_size(self, labyrinth: Labyrinth | None) -> None:
        if labyrinth and (labyrinth.rows, labyrinth.cols) != (self.rows, self.cols):
            raise ArgumentError(
                f"the environment is {self.rows}x{self.cols}, and so must its labyrinth be, "
                f"not {labyrinth.rows}x{labyrinth.cols}"
            )


class OwnGames:
    step_limit = None

    def __init__(self, new_game: Any, options: Mapping[str, Any]) -> None:
        if not (callable(new_game) and takes(new_game, 1)):
            raise ArgumentError(
                f"new_game must be a function from a seed to a Game, not {shown(new_game)}"
            )
        if given := [name for name, value in options.items() if value is not None]:
            raise ArgumentError(f"new_game makes the whole game, so {given[0]} belongs in there")
        self._new_game: Callable[[int], Game] = new_game

    def __call__(self, seed: int) -> Game:
        # A copy, in case it hands out one game again and again.
        return instance_of("what new_game returns", self._new_game(seed), Game).copy()


def any_has(game: Game, hook: str) -> bool:
    return any(getattr(type(mod), hook) is not getattr(Mod, hook) for mod in game.mods)


def _entered_anywhere(labyrinth: Labyrinth, seed: int) -> Labyrinth:
    """With its door moved to any floor cell, and in a wall there if it has one."""
    # Of numpy's random numbers, only the raw ones are the same in every version.
    first, second = np.random.PCG64(seed).random_raw(2).tolist()
    cells = np.flatnonzero(labyrinth.tiles)
    cell = divmod(int(cells[first % len(cells)]), labyrinth.cols)
    walls = [side for side in Direction if not labyrinth.is_open(cell, side)] or list(Direction)
    notes: Any = {name: getattr(labyrinth, name) for name in ("goal", "way_out", "rooms")}
    return Labyrinth(labyrinth.tiles, cell, walls[second % len(walls)], hatch=True, **notes)


def _checked_labyrinth(value: object) -> Labyrinth | None:
    return None if value is None else instance_of("labyrinth", value, Labyrinth)


def _checked_rules(rules: Rules | Mapping[str, Any], usual: Rules) -> Rules:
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
        raise ArgumentError("rules must not be realtime: for such a game, use Jaeger-Custom-v0")
    return rules
