"""What `gymnasium.make_vec` gives for a task: a batch if it can, or else one `Game` each."""

from __future__ import annotations

import functools
from collections.abc import Iterator
from typing import Any

import gymnasium
from gymnasium.vector import AutoresetMode, SyncVectorEnv, VectorEnv

from jaeger_gym.options import flag, positive, shown
from jaeger_gym.task_env import TaskEnv
from libjaeger import ArgumentError


def make_vector(
    num_envs: int = 1,
    *,
    max_episode_steps: int | None = -1,
    autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
    copy: bool = True,
    threads: int = 1,
    record: bool = False,
    disable_env_checker: bool | None = None,
    **options: Any,
) -> VectorEnv[Any, Any, Any]:
    """The other options are `TaskEnv`'s. There is no checker to disable, but `make` takes that."""
    count, mode = positive("num_envs", num_envs), _checked_mode(autoreset_mode)
    copy, record, threads = flag("copy", copy), flag("record", record), positive("threads", threads)
    # An iterator would serve only the first environment.
    options = {
        name: [*each] if isinstance(each, Iterator) else each for name, each in options.items()
    }
    single = TaskEnv(**options)
    # As for `make`, None is the usual limit, and -1 is none.
    steps = single._task.step_limit if max_episode_steps is None else max_episode_steps
    limit = None if steps == -1 else positive("max_episode_steps", steps)
    try:
        from jaeger_gym.batch_env import BatchEnv
        from libjaeger.batch import UnsupportedError
    except ImportError as error:  # Also when numba is there, but refuses this numpy.
        reason = str(error)
    else:
        try:
            return BatchEnv(single, count, limit, mode, copy=copy, threads=threads, record=record)
        except UnsupportedError as error:
            reason = str(error)
    gymnasium.logger.warn("running one Game for each environment, which is far slower: %s", reason)
    return SyncVectorEnv([functools.partial(_limited, limit, options)] * count, copy, "same", mode)


def _limited(limit: int | None, options: dict[str, Any]) -> gymnasium.Env[Any, Any]:
    env = TaskEnv(**options)
    return env if limit is None else gymnasium.wrappers.TimeLimit(env, limit)


def _checked_mode(mode: AutoresetMode | str) -> AutoresetMode:
    try:
        return AutoresetMode(mode)
    except ValueError:
        modes = ", ".join(repr(known.value) for known in AutoresetMode)
        raise ArgumentError(f"autoreset_mode must be one of {modes}, not {shown(mode)}") from None
