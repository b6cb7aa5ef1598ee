"""The environment behind every id: one `Game` to an episode."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Mapping
from typing import Any, SupportsIndex, TypeAlias

import gymnasium
import numpy as np
from gymnasium.error import ResetNeeded
from numpy.typing import ArrayLike, NDArray

from jaeger_gym.actions import Actions
from jaeger_gym.games import OwnGames, TaskGames, any_has
from jaeger_gym.mod_features import Senses, Wanted
from jaeger_gym.observers import Frames, OwnNumbers, Rows
from jaeger_gym.pictures import RENDER_MODES, Pictures
from jaeger_gym.seeds import Pool, lot_after
from jaeger_gym.tasks import TASKS
from libjaeger import (
    Action,
    ArgumentError,
    Direction,
    Event,
    Game,
    Labyrinth,
    Level,
    Mod,
    Observation,
    Policies,
    Rules,
    Shape,
)
from libjaeger.checks import checked_seed, instance_of, shown

Array: TypeAlias = NDArray[Any]
Info: TypeAlias = dict[str, Any]

_COMPASS, _WAIT = tuple(Direction), Action.WAIT


class TaskEnv(gymnasium.Env[Array, SupportsIndex]):
    """What `gymnasium.make` gives for every id. `task` is the id's middle, such as "Trail".

    An option that is left at None is as the task has it.

    **The game.** `rows`, `cols`, `algorithm`, `loop_percent` and `shapes` are as for `generate`.
    A `labyrinth` serves every episode, while gold and Ghoulies still vary; a `level` is played as
    it was laid out. `random_start` moves the door, where Hedi starts, to any floor cell in each
    episode. `rules` is a dict of changes to the task's, or a `Rules`, and is never `realtime`.
    `policies` and `mods` are as for `Game`. The task "Custom" takes none of these, but `new_game`,
    a function from a seed to a `Game`. `seeds` is a list or range that all episodes are drawn from.

    **Actions.** A task has the 16 classic ones and then any mods' own, and "Custom" has
    `Game.actions`. Last, under "Custom" and where a mod asks, come so many `answers`, from 0 to 32;
    an `Ask` with more options is an error. With `beans=False` the three drops are masked, and do
    what `WAIT` does.

    **Observations.** `clock` adds the share of the steps that is left, and makes their running out
    a termination. `things` and `senses` declare those that the first game does not start with: each
    is a list of names, or of `(name, data)` pairs for a field that matches just that data. `senses`
    may be a dict from each name to the number that fills its gauge. `features` replaces all of
    this: it takes an `Observation` and returns numbers, always in one shape. `position` puts Hedi's
    true row, column and facing in `info`.

    **Reward.** Under "Custom", and where a mod scores, it is the change in `Game.score`. Otherwise
    it comes as Hedi leaves, and is his share of the gold. `reward_scale` multiplies it.

    **Pictures.** `render_mode` is "ansi", "rgb_array" or "human". `view` is "hedi" for what he
    sees, or "top" for the whole labyrinth, which needs no OpenGL. A frame is `width` by `height`:
    320 by 240, or 64 by 64 for "Pixels".
    """

    metadata = {"render_modes": list(RENDER_MODES), "render_fps": 5}  # noqa: RUF012

    step_limit: int | None
    """The limit on an episode's steps, to be read. `gymnasium.make` adds the `TimeLimit` itself."""

    def __init__(
        self,
        task: str = "Hunt",
        *,
        rows: int | None = None,
        cols: int | None = None,
        algorithm: str | None = None,
        loop_percent: int | None = None,
        shapes: Iterable[Shape | str] | None = None,
        labyrinth: Labyrinth | None = None,
        level: Level | None = None,
        random_start: bool | None = None,
        rules: Rules | Mapping[str, int] | None = None,
        policies: Policies | None = None,
        mods: Iterable[Mod] | None = None,
        new_game: Callable[[int], Game] | None = None,
        seeds: Iterable[SupportsIndex] | None = None,
        beans: bool | None = None,
        answers: int = 4,
        clock: bool | None = None,
        things: Iterable[Wanted] | None = None,
        senses: Senses | None = None,
        features: Callable[[Observation], ArrayLike] | None = None,
        position: bool = False,
        reward_scale: float = 1.0,
        render_mode: str | None = None,
        view: str = "hedi",
        width: int | None = None,
        height: int | None = None,
    ) -> None:
        if not isinstance(task, str) or task not in TASKS:
            raise ArgumentError(f"task must be one of {', '.join(TASKS)}, not {shown(task)}")
        self._task = own = TASKS[task]
        if new_game is not None and not own.custom:
            raise ArgumentError(f"{task} makes its own games: give new_game to Jaeger-Custom-v0")
        if not isinstance(reward_scale, int | float | np.number) or not math.isfinite(reward_scale):
            raise ArgumentError(f"reward_scale must be a number, not {shown(reward_scale)}")
        self._reward_scale = float(reward_scale)
        self._beans = instance_of("beans", own.beans if beans is None else beans, bool)
        self._clock = instance_of("clock", own.clock if clock is None else clock, bool)
        self._position = instance_of("position", position, bool)
        self._pool = None if seeds is None else Pool(seeds)
        self._pictures = Pictures(render_mode, view, (width, height), own.pixels)
        self.render_mode = render_mode

        setting = {
            **{"rows": rows, "cols": cols, "algorithm": algorithm, "loop_percent": loop_percent},
            **{"shapes": shapes, "labyrinth": labyrinth, "level": level},
            **{"random_start": random_start, "rules": rules, "policies": policies, "mods": mods},
        }
        games = OwnGames(new_game, setting) if own.custom else TaskGames(own, setting)
        self._games = games
        sample = games(self._seed_for(0))  # Bad options should fail here, not in some worker.
        self.step_limit = games.step_limit
        self._tells_events = own.custom or bool(sample.mods)
        self._scored = own.custom or any_has(sample, "scores")
        self._actions = Actions(sample, answers, custom=own.custom, beans=self._beans)
        self._observer = self._observer_of(sample, things or (), senses or (), features)
        self.action_space = gymnasium.spaces.Discrete(len(self.actions))
        self.observation_space = self._observer.space
        self._game: Game | None = None
        self._lot = self._steps = self._score = self._tick = 0

    def _observer_of(
        self, sample: Game, things: Iterable[Wanted], senses: Senses, features: Any
    ) -> Rows | Frames | OwnNumbers:
        task = self._task
        if features is None and not task.pixels:
            return Rows(sample, things, senses, self._actions.answers, self._clock, task.glimpse)
        if things or senses or self._clock:
            raise ArgumentError(
                "things, senses and clock add to the usual row of numbers, so they cannot go with "
                "features or with pixels"
            )
        if features is None:
            return Frames(sample, self._pictures.size)
        if task.pixels or task.glimpse:
            raise ArgumentError("what this task shows is its point: give features to another")
        return OwnNumbers(sample, features)

    @property
    def game(self) -> Game:
        """This episode's game. It knows everything, so it is for you, not for the learner."""
        if self._game is None:
            raise ResetNeeded("there is no game until reset() is called")
        return self._game

    @property
    def actions(self) -> tuple[Action | str, ...]:
        """The action that each number stands for."""
        return self._actions.all

    @property
    def feature_names(self) -> tuple[str, ...]:
        """The name of each number in an observation. It is empty under `features`."""
        return self._observer.names

    def action_masks(self) -> NDArray[np.int8]:
        """1 for each action that would not be refused. The name is the one MaskablePPO calls."""
        return self._actions.mask(self.game)

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Array, Info]:
        """A seed is the game's own, as in `Game.new`. It also decides the episodes after it.

        With `seeds`, a seed that is not among them chooses one that is. The option "labyrinth"
        fixes that from now on, and None for it undoes this.
        """
        seed = None if seed is None else checked_seed(seed)
        if isinstance(self._games, TaskGames):
            self._games.labyrinth = self._games.asked_for(options or {})
        elif options:
            raise ArgumentError("new_game makes the whole game, so reset() takes no options")
        super().reset(seed=seed)
        if seed is None:
            # Of numpy's random numbers, only the raw ones are the same in every version.
            raw = self.np_random.bit_generator.random_raw
            seed = int(raw()) if self._game is None else lot_after(self._lot)
        chosen = self._seed_for(seed)
        self._actions.check_game(game := self._games(chosen))
        self._game, self._lot, self._steps = game, seed, 0
        self._score, self._tick = game.score, game.tick
        self._seed = np.uint64(chosen)  # A vector would put a plain int in an int64.
        return self._seen(game), self._info(game, ())

    def step(self, action: SupportsIndex) -> tuple[Array, float, bool, bool, Info]:
        """Do one action. One that is refused is no error, and wastes a tick.

        In a `realtime` game, the ticks that the action lasts then pass.
        """
        game = self.game
        events = game.step(self._actions.meant_by(action))
        for _ in range(game.ticks_owed):
            if game.over or game.ask:
                break
            events += game.step(_WAIT)
        self._steps += 1
        # With the time in sight its running out is part of the task, and nothing follows it.
        terminated = game.over or (self._clock and self._steps == self.step_limit)
        seen, reward = self._seen(game), self._reward(game) * self._reward_scale
        return seen, reward, terminated, False, self._info(game, events)

    def render(self) -> Any:
        """A string for "ansi"; for "rgb_array", an array of height by width by 3."""
        return self._picture(self.game if self.render_mode else None)

    def close(self) -> None:
        """Let go of the renderer and the window, if there are any."""
        self._pictures.close()

    def _seed_for(self, lot: int) -> int:
        return self._pool.seed_for(lot) if self._pool else lot

    def _reward(self, game: Game) -> float:
        if self._scored:
            before, self._score = self._score, game.score
            return self._score - before
        if game.ending != "escaped" or not (carried := game.hedi.gold):
            return 0
        share = carried / game.total_gold
        return math.floor(share) if self._task.all_or_nothing else share

    def _seen(self, game: Game) -> Array:
        if self.render_mode == "human":
            self.render()
        time_left = max(1 - self._steps / self.step_limit, 0) if self.step_limit else 1
        seen = game.observe()
        if seen.ask:
            self._actions.check_ask(seen.ask)
        before, self._tick = self._tick, seen.tick
        return self._observer(seen, seen.tick - before, time_left)

    def _info(self, game: Game, events: tuple[Event, ...]) -> Info:
        hedi, mask = game.hedi, self._actions.mask(game)
        info = {"action_mask": mask, "gold": hedi.gold, "tick": self._tick, "seed": self._seed}
        if self._position:
            info["position"] = np.array([*hedi.cell, _COMPASS.index(hedi.facing)], np.int64)
        if self._tells_events:
            info["events"], info["ending"] = events, game.ending
        return info

    def _picture(self, game: Game | None) -> Any:
        if game is None or self.render_mode is None:
            gymnasium.logger.warn("render() draws nothing: give gymnasium.make a render_mode")
            return None
        frames = self._observer if isinstance(self._observer, Frames) else None
        return self._pictures.of(game, frames, self.metadata["render_fps"])
