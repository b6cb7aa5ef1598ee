"""What `gymnasium.make_vec` gives: a batch if it can, or else one `Game` each."""

from __future__ import annotations

import functools
from collections.abc import Iterator
from typing import Any

import gymnasium
from gymnasium.vector import AutoresetMode, SyncVectorEnv, VectorEnv

from jaeger_gym.env import TaskEnv
from jaeger_gym.limits import UsualLimit
from libjaeger import ArgumentError
from libjaeger.checks import instance_of, shown, whole_number


def make_vector(
    num_envs: int = 1,
    *,
    max_episode_steps: int | None = None,
    autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
    copy: bool = True,
    threads: int = 1,
    record: bool = False,
    disable_env_checker: bool | None = None,
    **options: Any,
) -> VectorEnv[Any, Any, Any]:
    """What `gymnasium.make_vec` calls for every id. The other options are `TaskEnv`'s.

    `max_episode_steps` is None for the task's limit at this size, or -1 for none. `autoreset_mode`
    is "NextStep", "SameStep" or "Disabled". With `copy=False` each step overwrites the last one's
    observations and masks. `threads` share the work. `record` keeps each episode's actions, so that
    its game can be watched. There is no checker to disable, but `make` takes that option.

    It gives a `BatchEnv` if it can. Mods, a level, policies or `features` of one's own, and a lack
    of numba each get a warning and a `SyncVectorEnv`, which is what "Custom" always gets.
    """
    count, mode = whole_number("num_envs", num_envs, 1), _checked_mode(autoreset_mode)
    copy, record = instance_of("copy", copy, bool), instance_of("record", record, bool)
    threads = whole_number("threads", threads, 1)
    # An iterator would serve only the first environment.
    options = {
        name: [*each] if isinstance(each, Iterator) else each for name, each in options.items()
    }
    single = TaskEnv(**options)
    if max_episode_steps == -1:
        single.step_limit = None
    elif not isinstance(max_episode_steps, UsualLimit | None):
        single.step_limit = whole_number("max_episode_steps", max_episode_steps, 1)
    if not single._task.custom:
        try:
            from jaeger_gym.batch_env import BatchEnv
            from libjaeger.batch import UnsupportedError
        except ImportError as error:  # Also when numba is there, but refuses this numpy.
            _warn_of_slowness(error)
        else:
            try:
                return BatchEnv(single, count, mode, copy=copy, threads=threads, record=record)
            except UnsupportedError as error:
                _warn_of_slowness(error)
    new_env = functools.partial(_limited, single.step_limit, options)
    return SyncVectorEnv([new_env] * count, copy, "same", mode)


def _warn_of_slowness(reason: Exception) -> None:
    gymnasium.logger.warn("running one Game for each environment, which is far slower: %s", reason)


def _limited(limit: int | None, options: dict[str, Any]) -> gymnasium.Env[Any, Any]:
    env = TaskEnv(**options)
    env.step_limit = limit
    return env if limit is None else gymnasium.wrappers.TimeLimit(env, limit)


def _checked_mode(mode: AutoresetMode | str) -> AutoresetMode:
    try:
        return AutoresetMode(mode)
    except ValueError:
        modes = ", ".join(repr(known.value) for known in AutoresetMode)
        raise ArgumentError(f"autoreset_mode must be one of {modes}, not {shown(mode)}") from None
