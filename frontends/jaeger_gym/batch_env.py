"""A task on a `Batch`. It gives what `SyncVectorEnv` would give of as many `TaskEnv`s."""

from __future__ import annotations

import secrets
from collections.abc import Sequence
from typing import Any, TypeAlias

import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from jaeger_gym.features import hide_old_triples
from jaeger_gym.options import shown
from jaeger_gym.recycling import Recycler
from jaeger_gym.task_env import DROPS, TaskEnv, seed_after
from libjaeger import Action, ArgumentError, Game
from libjaeger.batch import Batch, UnsupportedError

Array: TypeAlias = NDArray[Any]
Flags: TypeAlias = NDArray[np.bool_]
Info: TypeAlias = dict[str, Any]


class BatchEnv(VectorEnv[Array, ArrayLike, Array]):
    """Many episodes of the task that `single` is set up for."""

    def __init__(
        self,
        single: TaskEnv,
        num_envs: int,
        limit: int | None,
        mode: AutoresetMode,
        *,
        copy: bool,
        threads: int,
        record: bool,
    ) -> None:
        self._single, self._task, maker = single, single._task, single._maker
        if single.render_mode == "human":
            raise UnsupportedError("a batch has no windows")
        if lacking := maker.beyond_a_batch():
            raise UnsupportedError(f"a batch has no {lacking}")
        self.batch = Batch(
            np.random.PCG64(secrets.randbits(128)).random_raw(num_envs),
            rows=maker.rows,
            cols=maker.cols,
            loop_percent=maker.carving["loop_percent"],
            labyrinths=maker.labyrinth,
            rules=maker.rules,
            policies=maker.policies,
            mods=maker.sample.mods,
            record=record,
            threads=threads,
        )
        self.num_envs, self.render_mode = num_envs, single.render_mode
        self.metadata = single.metadata | {"autoreset_mode": mode}
        self.single_observation_space = single.observation_space
        self.single_action_space = single.action_space
        self.observation_space = batch_space(single.observation_space, num_envs)
        self.action_space = batch_space(single.action_space, num_envs)
        self._limit, self._mode, self._copy, self._threads = limit, mode, copy, threads
        self._out = self.batch.observe(), self.batch.masks()
        self._new_features = Recycler(self._out[0].shape, np.float32)
        self._new_frames = Recycler(self.observation_space.shape or (), np.uint8)
        self._frames: Array | None = None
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
        if not isinstance(where, np.ndarray) or (where.dtype, where.shape) != (bool, self._shape):
            raise ArgumentError(f"reset_mask must be an array of {self.num_envs} truth values")
        if not (self._begun or where.all()):
            raise ResetNeeded("the first reset() must be of all the environments")
        labyrinth = self._single._maker.labyrinth_for(options)
        given = [labyrinth] * int(where.sum()) if "labyrinth" in options else None
        self.batch.reset(where, self._seeds(seed, where), labyrinths=given)
        super().reset(seed=seed if type(seed) is int else None)  # For wrappers' `np_random`.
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
        batch.step(actions if self._task.beans else _without_drops(actions), out=self._out)
        if before is not None:
            self._ticks_passed = batch.ticks - before
        if any_due:  # The step that those have just taken counts for nothing.
            self._restart(due)

        terminated, steps, rewards = batch.over, batch.steps, np.zeros(self.num_envs)
        if np.count_nonzero(terminated):
            np.divide(batch.gold, np.maximum(batch.total_gold, 1), out=rewards, where=terminated)
        truncated = steps >= self._limit if self._limit else ~self._everyone
        if self._single.max_steps:
            truncated |= (steps >= self._single.max_steps) & ~terminated
        ended, final = terminated | truncated, {}
        if self._mode is not AutoresetMode.SAME_STEP:
            self._ended = ended
        elif np.count_nonzero(ended):
            final = self._final(ended)
            self._restart(ended)
        return self._seen(), rewards, terminated, truncated, final | self._info(self._everyone)

    def render(self) -> tuple[Any, ...]:
        """What `TaskEnv.render` gives, for each environment."""
        return tuple(self._single._picture(self.game(index)) for index in range(self.num_envs))

    def close_extras(self, **kwargs: Any) -> None:
        """Let go of the renderer, if there is one."""
        self._single.close()

    @property
    def _shape(self) -> tuple[int]:
        return (self.num_envs,)

    def _seeds(self, seed: Any, where: Flags) -> Any:
        following, which = seed_after(self.batch.seeds), np.flatnonzero(where).tolist()
        if seed is None:
            return following[where]
        if isinstance(seed, int | np.integer):
            return [int(seed) + index for index in which]
        if not isinstance(seed, Sequence | np.ndarray) or np.shape(seed) != self._shape:
            raise ArgumentError(
                f"seed must be None, a seed or a list of {self.num_envs}, not {shown(seed)}"
            )
        return [following[index] if seed[index] is None else seed[index] for index in which]

    def _renew_arrays(self) -> None:
        if self._copy:
            self._out = self._new_features.take(), np.empty_like(self._out[1])

    def _restart(self, where: Flags) -> None:
        self.batch.reset(where, seed_after(self.batch.seeds[where]), out=self._out)

    def _seen(self) -> Array:
        if self._task.pixels:
            out = self._new_frames.take() if self._copy else self._frames
            self._frames = self._single._drawn(self._out[0], out=out, threads=self._threads)
            return self._frames
        if self._task.glimpse:
            hide_old_triples(self._out[0], self._ticks_passed, self._single._maker.rules)
        return self._out[0]

    def _final(self, ended: Flags) -> Info:
        seen = self._out[0][ended]
        if self._task.glimpse:
            hide_old_triples(seen, self._ticks_passed[ended], self._single._maker.rules)
        final = np.full(self.num_envs, None)
        rows = self._single._drawn(seen) if self._task.pixels else seen
        for index, row in zip(ended.nonzero()[0], rows, strict=True):
            final[index] = row
        flags = {"_final_obs": ended.copy(), "_final_info": ended.copy()}
        return {"final_obs": final, "final_info": self._info(ended), **flags}

    def _allowed(self, masks: NDArray[np.int8]) -> NDArray[np.int8]:
        if not self._task.beans:
            masks[:, DROPS] = 0
        return masks

    def _info(self, where: Flags) -> Info:
        batch, info = self.batch, {}
        values: dict[str, Array] = {
            "action_mask": self._allowed(self._out[1]),
            "gold": batch.gold,
            "tick": batch.ticks,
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
