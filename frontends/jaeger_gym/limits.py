"""The one limit on steps: Gymnasium's `TimeLimit`, fitted to the size unless the user chose it.

`gymnasium.make` never tells an environment its `max_episode_steps`, so this is done afterwards, in
the place of an additional wrapper.
"""

from typing import Any

import gymnasium
from gymnasium.envs.registration import WrapperSpec
from gymnasium.wrappers import TimeLimit

from jaeger_gym.tasks import Task


class UsualLimit(int):
    """An id's limit at its usual size. Its type tells it from the same number given by a user."""


class _MakeOnly(tuple[WrapperSpec, ...]):
    """`make_vec` refuses a batch to an id that has wrappers, though a batch fits its own limit."""

    def __len__(self) -> int:
        return 0


WRAPPERS = _MakeOnly([WrapperSpec("fit_limit", f"{__name__}:fit_limit", {})])


def registered(task: Task) -> int | None:
    limit = task.step_limit(task.rows, task.cols)
    return limit and UsualLimit(limit)


def fit_limit(env: gymnasium.Env[Any, Any]) -> gymnasium.Env[Any, Any]:
    inner: Any = env.unwrapped
    inner.spec.additional_wrappers = WRAPPERS  # For whatever is made again from its spec.
    if not isinstance(env, TimeLimit):
        inner.step_limit = None
    elif isinstance(env._max_episode_steps, UsualLimit):
        return TimeLimit(env.env, inner.step_limit)
    else:
        inner.step_limit = env._max_episode_steps
    return env
