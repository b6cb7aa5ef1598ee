"""Jäger for Gymnasium. Importing this registers `Jaeger-v0` and the tasks."""

try:
    import gymnasium
except ModuleNotFoundError as error:
    if error.name != "gymnasium":
        raise
    raise ModuleNotFoundError(
        'jaeger_gym needs Gymnasium: run `pip install ".[gym]"` in the libjaeger checkout',
        name=error.name,
    ) from None

from jaeger_gym.arrays import ENCOUNTER_FIELDS, HEDI_FIELDS, VIEW_FIELDS
from jaeger_gym.env import JaegerEnv
from jaeger_gym.task_env import TaskEnv
from jaeger_gym.tasks import TASKS as _TASKS

__all__ = ["ENCOUNTER_FIELDS", "HEDI_FIELDS", "VIEW_FIELDS", "JaegerEnv", "TaskEnv"]

# It must have no vector entry point: `make_vec` would choose that, and then refuse `wrappers`.
gymnasium.register("Jaeger-v0", entry_point="jaeger_gym.env:JaegerEnv")
for _name, _task in _TASKS.items():
    gymnasium.register(
        f"Jaeger-{_name}-v0",
        entry_point="jaeger_gym.task_env:TaskEnv",
        vector_entry_point="jaeger_gym.vector:make_vector",
        max_episode_steps=_task.step_limit,
        kwargs={"task": _name},
    )
