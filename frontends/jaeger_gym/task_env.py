"""One episode at a time of any of the tasks, on a `Game`."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, TypeVar, cast

import gymnasium
import numpy as np
from numpy.typing import NDArray

from jaeger_gym.features import feature_names, full_purse, hide_old_triples, to_features
from jaeger_gym.game_env import GameEnv
from jaeger_gym.mod_features import ModFeatures, Wanted
from jaeger_gym.options import checked_rules, shown
from jaeger_gym.tasks import TASKS
from libjaeger import MAX_SEED, Action, ArgumentError, Game

Seeds = TypeVar("Seeds", int, NDArray[np.uint64])

DROPS = slice(Action.DROP_RED, Action.DROP_BLUE + 1)
_FRAME_SIDE = 64


def seed_after(seed: Seeds) -> Seeds:
    """The next episode's. This sequence passes through every seed, and numpy can follow many."""
    following: Any = seed * 6364136223846793005 + 1442695040888963407
    return cast(Seeds, following & MAX_SEED)


class TaskEnv(GameEnv[NDArray[Any]]):
    """A task by its name, such as "Trail". The options are `JaegerEnv`'s, and override the task's.

    `things` and `senses` choose what the observation holds of the `mods` or the `level`.
    An episode has no limit here but `max_steps`: `gymnasium.make` adds the task's own.
    """

    def __init__(
        self,
        task: str = "Hunt",
        *,
        things: Iterable[Wanted] | None = None,
        senses: Iterable[Wanted] | None = None,
        **options: Any,
    ) -> None:
        if not isinstance(task, str) or task not in TASKS:
            raise ArgumentError(f"task must be one of {', '.join(TASKS)}, not {shown(task)}")
        self._task = own = TASKS[task]
        self._wanted = things, senses
        usual: dict[str, Any] = {"loop_percent": own.loop_percent}
        if options.get("labyrinth") is None and options.get("level") is None:
            usual |= {"rows": own.rows, "cols": own.cols}
        if own.pixels:
            usual |= {"width": _FRAME_SIDE, "height": _FRAME_SIDE}
        options["rules"] = checked_rules(options.get("rules", {}), own.rules)
        super().__init__(**usual | options)

    def _prepare(self) -> None:
        maker = self._maker
        if self.max_steps and self.max_steps > self._task.step_limit:
            gymnasium.logger.warn(
                f"max_steps cannot lift this id's limit of {self._task.step_limit} steps: "
                "give max_episode_steps instead"
            )
        self._purse = max(full_purse(maker.rules, maker.rows * maker.cols), maker.sample.total_gold)
        self._names = feature_names(maker.rules)
        self._modded: ModFeatures | None = None
        if maker.sample.mods or maker.sample.things:
            if self._task.pixels:
                raise ArgumentError(
                    "Jaeger-Pixels-v0 draws only the classic game, and so no mods or Things: "
                    "use Jaeger-Hunt-v0"
                )
            self._modded = ModFeatures(maker.sample, *self._wanted)
            self._names += self._modded.names
        elif self._wanted != (None, None):
            raise ArgumentError("things and senses need mods, or a level with Things")
        if self._task.pixels:
            shape = self._drawn(np.zeros((1, len(self._names)), np.float32)).shape[1:]
            self.observation_space = gymnasium.spaces.Box(0, 255, shape, np.uint8)
        else:
            self.observation_space = gymnasium.spaces.Box(0, 1, (len(self._names),), np.float32)

    @property
    def feature_names(self) -> tuple[str, ...]:
        """The name of each number in an observation."""
        return self._names

    def _meant_by(self, action: Any) -> Action | str:
        meant = super()._meant_by(action)
        return Action.WAIT if not self._task.beans and meant in self._actions[DROPS] else meant

    def action_masks(self) -> NDArray[np.int8]:
        """1 for each action that would not be refused. The name is the one MaskablePPO calls."""
        mask = super().action_masks()
        if not self._task.beans:
            mask[DROPS] = 0
        return mask

    def _next_seed(self) -> int:
        return super()._next_seed() if self._game is None else seed_after(self._game.seed)

    def _observe(self, ticks_passed: int) -> NDArray[Any]:
        features = to_features(known := self.game.observe(), self._maker.rules, self._purse)
        if self._modded:
            features = np.concatenate([features, self._modded.of(known)])
        if self._task.glimpse:
            hide_old_triples(features, ticks_passed, self._maker.rules)
        seen: NDArray[Any] = self._drawn(features[None])[0] if self._task.pixels else features
        return seen

    def _frame(self, game: Game) -> NDArray[np.uint8]:
        if not self._task.pixels:
            return super()._frame(game)
        features = to_features(game.observe(), self._maker.rules, self._purse)
        return np.asarray(self._drawn(features[None])[0])

    def _drawn(self, features: NDArray[np.float32], **options: Any) -> NDArray[np.uint8]:
        from libjaeger.batch import draw_frames  # Only pixels need numba.

        width, height = self._pictures.size
        return draw_frames(features, width=width, height=height, **options)
