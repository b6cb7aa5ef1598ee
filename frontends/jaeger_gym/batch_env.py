"""A task on a `Batch`. It gives what `SyncVectorEnv` would give of as many `TaskEnv`s."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, TypeAlias

import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.vector import AutoresetMode
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from jaeger_gym.actions import DROPS
from jaeger_gym.batch_episodes import Episodes
from jaeger_gym.env import Array, Info, TaskEnv
from jaeger_gym.features import hide_old_triples
from jaeger_gym.members import Members
from jaeger_gym.observers import Frames, OwnNumbers
from jaeger_gym.recycling import Recycler
from libjaeger import Action, ArgumentError, Game
from libjaeger.batch import Batch, UnsupportedError

Flags: TypeAlias = NDArray[np.bool_]


class BatchEnv(Members):
    """What `gymnasium.make_vec` gives for a task: many episodes on one `Batch`.

    It answers as a `SyncVectorEnv` of as many `TaskEnv`s would, step for step.
    """

    batch: Batch
    """The games."""

    def __init__(
        self,
        single: TaskEnv,
        num_envs: int,
        mode: AutoresetMode,
        *,
        copy: bool,
        threads: int,
        record: bool,
    ) -> None:
        if single.render_mode == "human":
            raise UnsupportedError("a batch has no windows")
        if isinstance(single._observer, OwnNumbers):
            raise UnsupportedError("a batch has no features of one's own")
        self._single, self._task = single, single._task
        self._episodes = Episodes(single, num_envs, record=record, threads=threads)
        self.batch = self._episodes.batch
        self.num_envs, self.render_mode = num_envs, single.render_mode
        self.metadata = single.metadata | {"autoreset_mode": mode}
        self.single_observation_space = single.observation_space
        self.single_action_space = single.action_space
        self.observation_space = batch_space(single.observation_space, num_envs)
        self.action_space = batch_space(single.action_space, num_envs)
        self._mode, self._copy, self._threads = mode, copy, threads
        self._out = self.batch.observe(), self.batch.masks()
        self._new_rows = Recycler(self._out[0].shape, np.float32)
        self._new_seen = Recycler(self.observation_space.shape or (), self.observation_space.dtype)
        self._last_seen: Array | None = None
        self._last_masks: NDArray[np.int8] | None = None
        self._everyone = np.ones(num_envs, np.bool_)
        self._ended = ~self._everyone
        self._ticks_passed = np.zeros(num_envs, np.int64)
        self._begun = False

    def game(self, index: int) -> Game:
        """That environment's game as it stands, with its history if `record` was set."""
        return self.batch.game(index)

    def action_masks(self) -> NDArray[np.int8]:
        """For each environment, 1 for each action that would not be refused."""
        return self._allowed(self.batch.masks())

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: Info | None = None
    ) -> tuple[Array, Info]:
        """One seed is the first of a run. The options are "reset_mask" and "labyrinth"."""
        options = dict(options or {})
        where = options.pop("reset_mask", self._everyone)
        fits = isinstance(where, np.ndarray) and where.shape == self._everyone.shape
        if not fits or where.dtype != bool:
            raise ArgumentError(f"reset_mask must be an array of {self.num_envs} truth values")
        if not (self._begun or where.all()):
            raise ResetNeeded("the first reset() must be of all the environments")
        self._episodes.begin(where, seed, options)
        self._renew_arrays()
        self.batch.observe(out=self._out[0])
        self.batch.masks(out=self._out[1])
        self._ended, self._begun = self._ended & ~where, True
        return self._seen(), self._info(where)

    def step(self, actions: ArrayLike) -> tuple[Array, Array, Array, Array, Info]:
        """Do one action in each environment, and begin new episodes as `autoreset_mode` says."""
        batch, due = self.batch, self._ended
        if not self._begun:
            raise ResetNeeded("there are no games until reset() is called")
        if (any_due := np.count_nonzero(due)) and self._mode is AutoresetMode.DISABLED:
            raise ResetNeeded(f"environment {due.argmax()} has ended: reset it with a reset_mask")
        before = batch.ticks if self._task.glimpse else None
        self._renew_arrays()
        batch.step(actions if self._single._beans else _without_drops(actions), out=self._out)
        if before is not None:
            self._ticks_passed = batch.ticks - before
        if any_due:  # The step that those have just taken counts for nothing.
            self._episodes.go_on(due, self._out)

        terminated, rewards, limit = batch.over, np.zeros(self.num_envs), self._single.step_limit
        if np.count_nonzero(terminated):
            share = np.floor_divide if self._task.all_or_nothing else np.divide
            share(batch.gold, np.maximum(batch.total_gold, 1), out=rewards, where=terminated)
            rewards *= self._single._reward_scale
        truncated = batch.steps >= limit if limit else ~self._everyone
        if self._single._clock:
            terminated |= truncated
        ended, final = terminated | truncated, {}
        if self._mode is not AutoresetMode.SAME_STEP:
            self._ended = ended
        elif np.count_nonzero(ended):
            final = self._final(ended)
            self._episodes.go_on(ended, self._out)
        return self._seen(), rewards, terminated, truncated, final | self._info(self._everyone)

    def render(self) -> tuple[Any, ...]:
        """What `TaskEnv.render` gives, for each environment."""
        return tuple(env.render() for env in self.envs)

    def close_extras(self, **kwargs: Any) -> None:
        """Let go of the renderer, if there is one."""
        self._single.close()

    def _masks(self) -> NDArray[np.int8]:
        """Worked out once, for all the members."""
        if self._last_masks is None:
            self._last_masks = self.action_masks()
        return self._last_masks

    def _renew_arrays(self) -> None:
        self._last_masks = None
        if self._copy:
            self._out = self._new_rows.take(), np.empty_like(self._out[1])

    def _seen(self) -> Array:
        if not (self._task.pixels or self._single._clock):
            return self._shown(self._out[0], slice(None), None)
        if self._copy or self._last_seen is None:
            self._last_seen = self._new_seen.take()
        return self._shown(self._out[0], slice(None), self._last_seen)

    def _shown(self, rows: Array, which: Flags | slice, out: Array | None) -> Array:
        """What the task makes of those games' rows. Only frames and a clock need `out`."""
        single = self._single
        if isinstance(single._observer, Frames):
            return single._observer.of_rows(rows, out=out, threads=self._threads)
        if self._task.glimpse:
            hide_old_triples(rows, self._ticks_passed[which], self._episodes.games.rules)
        if not single._clock:
            return rows
        time_left = 1 - self.batch.steps[which, None] / (single.step_limit or np.inf)
        return np.concatenate([rows, time_left.astype(np.float32)], axis=1, out=out)

    def _final(self, ended: Flags) -> Info:
        final = np.full(self.num_envs, None)
        last = self._shown(self._out[0][ended], ended, None)
        for index, seen in zip(ended.nonzero()[0], last, strict=True):
            final[index] = seen
        flags = {"_final_obs": ended.copy(), "_final_info": ended.copy()}
        return {"final_obs": final, "final_info": self._info(ended), **flags}

    def _allowed(self, masks: NDArray[np.int8]) -> NDArray[np.int8]:
        if not self._single._beans:
            masks[:, DROPS] = 0
        return masks

    def _info(self, where: Flags) -> Info:
        batch, info = self.batch, {}
        values: dict[str, Array] = {
            "action_mask": self._allowed(self._out[1]),
            "gold": batch.gold,
            "tick": batch.ticks,
            "seed": self._episodes.seeds.copy(),
        }
        if self._single._position:
            values["position"] = batch.positions
        for key, array in values.items():
            # Gymnasium leaves zeros for the environments that have nothing to say.
            info[key] = array if where is self._everyone else (array.T * where).T.copy()
            info[f"_{key}"] = where.copy()
        return info


def _without_drops(actions: ArrayLike) -> ArrayLike:
    """What is no array of actions is passed on, for the batch to refuse."""
    try:
        array = np.array(actions)
    except ValueError:
        return actions
    if array.dtype.kind in "iu":
        array[(array >= DROPS.start) & (array < DROPS.stop)] = Action.WAIT
    return array
