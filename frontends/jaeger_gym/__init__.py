"""Jäger for Gymnasium. Importing this registers the ids, such as `Jaeger-Hunt-v0`."""

try:
    import gymnasium
except ModuleNotFoundError as error:
    if error.name != "gymnasium":
        raise
    raise ModuleNotFoundError(
        'jaeger_gym needs Gymnasium: run `pip install ".[gym]"` in the libjaeger checkout',
        name=error.name,
    ) from None

from jaeger_gym import limits as _limits
from jaeger_gym.env import TaskEnv
from jaeger_gym.tasks import TASKS as _TASKS

__all__ = ["TaskEnv"]

for _name, _task in _TASKS.items():
    gymnasium.register(
        f"Jaeger-{_name}-v0",
        entry_point="jaeger_gym.env:TaskEnv",
        vector_entry_point="jaeger_gym.vector:make_vector",
        max_episode_steps=_limits.registered(_task),
        additional_wrappers=_limits.WRAPPERS,
        kwargs={"task": _name},
    )
