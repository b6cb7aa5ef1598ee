"""Any id as a Stable-Baselines3 `VecEnv`. Importing this needs that package."""

from __future__ import annotations

from typing import Any

import gymnasium
import numpy as np
from gymnasium.vector import AutoresetMode
from numpy.typing import NDArray
from stable_baselines3.common.vec_env import VecEnv

from libjaeger import ArgumentError

__all__ = ["JaegerVecEnv"]


class JaegerVecEnv(VecEnv):  # type: ignore[misc, unused-ignore]
    """An id as a Stable-Baselines3 `VecEnv`, with masks for `MaskablePPO`.

    It takes what `gymnasium.make_vec` takes but `copy=False`, and `envs` is what that made of them.
    `set_options` must give all the environments the same. On a batch, what `BatchEnv.call` and
    `BatchEnv.set_attr` refuse is refused here too. For episode statistics, add a `VecMonitor`.
    """

    def __init__(self, id: str, num_envs: int, **options: Any) -> None:
        if options.get("copy") is False:
            raise ArgumentError(
                "copy must be True: Stable-Baselines3 stores an observation after the next step"
            )
        self.envs: Any = gymnasium.make_vec(
            id, num_envs, "vector_entry_point", autoreset_mode=AutoresetMode.SAME_STEP, **options
        )
        super().__init__(
            num_envs, self.envs.single_observation_space, self.envs.single_action_space
        )

    def reset(self) -> NDArray[Any]:
        """Begin new episodes, with the seeds and options that were last set."""
        if any(options != self._options[0] for options in self._options):
            raise ArgumentError("set_options must give all the environments the same options")
        observations, info = self.envs.reset(seed=self._seeds, options=self._options[0])
        self._reset_seeds()
        self._reset_options()
        self.reset_infos = _each(info)
        return np.asarray(observations)

    def step_async(self, actions: NDArray[Any]) -> None:
        """Keep the actions for `step_wait`."""
        self._actions = actions

    def step_wait(self) -> tuple[NDArray[Any], NDArray[Any], NDArray[Any], list[dict[str, Any]]]:
        """Step. An episode that ends leaves its own info, with its `terminal_observation`."""
        observations, rewards, terminated, truncated, info = self.envs.step(self._actions)
        ended, infos = terminated | truncated, _each(info)
        last = _each(info["final_info"]) if ended.any() else []
        for index in np.flatnonzero(ended):
            self.reset_infos[index] = infos[index]
            infos[index] = last[index] | {
                "terminal_observation": info["final_obs"][index],
                "TimeLimit.truncated": not terminated[index],
            }
        return observations, rewards.astype(np.float32), ended, infos

    def close(self) -> None:
        """Close `envs`."""
        self.envs.close()

    def get_images(self) -> list[Any]:
        """Each environment's rendered frame."""
        return list(self.envs.render())

    def get_attr(self, attr_name: str, indices: Any = None) -> list[Any]:
        """An attribute of each of those environments."""
        return [env.get_wrapper_attr(attr_name) for env in self._chosen(indices)]

    def set_attr(self, attr_name: str, value: Any, indices: Any = None) -> None:
        """Set an attribute of each of those environments."""
        for env in self._chosen(indices):
            env.set_wrapper_attr(attr_name, value)

    def env_method(self, method_name: str, *args: Any, indices: Any = None, **kwargs: Any) -> Any:
        """Call a method of each of those environments, and list the answers."""
        return [method(*args, **kwargs) for method in self.get_attr(method_name, indices)]

    def env_is_wrapped(self, wrapper_class: Any, indices: Any = None) -> list[bool]:
        """Never. For episode statistics, wrap this in a `VecMonitor`."""
        return [False for _ in self._get_indices(indices)]

    def action_masks(self) -> NDArray[np.bool_]:
        """For each environment, whether each action would be accepted."""
        return np.array(self.env_method("action_masks"), np.bool_)

    def _chosen(self, indices: Any) -> list[Any]:
        return [self.envs.envs[index] for index in self._get_indices(indices)]


def _each(info: dict[str, Any]) -> list[dict[str, Any]]:
    """Gymnasium's dict of arrays, as a dict for each environment."""
    keys = [key for key in info if not key.startswith(("_", "final_"))]
    columns = (info[key].tolist() if info[key].ndim == 1 else info[key] for key in keys)
    return [dict(zip(keys, values, strict=True)) for values in zip(*columns, strict=True)]
