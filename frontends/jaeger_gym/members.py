"""A batch's environments one by one, as far as `call`, `get_attr` and `set_attr` can tell."""

from __future__ import annotations

import functools
from typing import Any, cast

import numpy as np
from gymnasium.vector import VectorEnv
from numpy.typing import ArrayLike, NDArray

from libjaeger import ArgumentError, Game
from libjaeger.batch import UnsupportedError

_WAY_OUT = 'on a batch: for that, give make_vec vectorization_mode="sync"'


class Members(VectorEnv[NDArray[Any], ArrayLike, NDArray[Any]]):
    """The half of `BatchEnv` that speaks of its environments one by one."""

    @functools.cached_property
    def envs(self) -> list[_Member]:
        """What stands for each environment, with `get_wrapper_attr` and `set_wrapper_attr`."""
        return [_Member(self, index) for index in range(self.num_envs)]

    @property
    def np_random_seed(self) -> Any:
        """A tuple of the seed that each environment was last given."""
        return self.get_attr("np_random_seed")

    @property  # type: ignore[misc]
    def np_random(self) -> Any:
        """A tuple of each environment's generator, which no game draws on."""
        return self.get_attr("np_random")

    def call(self, name: str, *args: Any, **kwargs: Any) -> tuple[Any, ...]:
        """Each environment's attribute, called if it is a method; but not step, reset or close."""
        found = (env.get_wrapper_attr(name) for env in self.envs)
        return tuple(each(*args, **kwargs) if callable(each) else each for each in found)

    def get_attr(self, name: str) -> tuple[Any, ...]:
        """The same as `call` with no arguments."""
        return self.call(name)

    def set_attr(self, name: str, values: Any) -> None:
        """Give each environment an attribute of your own: one value, or a list of one for each."""
        each = values if isinstance(values, list | tuple) else [values] * self.num_envs
        if len(each) != self.num_envs:
            raise ArgumentError(
                f"values must be one, or a list of {self.num_envs}, not {len(each)}"
            )
        for env, value in zip(self.envs, each, strict=True):
            env.set_wrapper_attr(name, value)


class _Member:
    """What it lacks is the same for all, and comes from the batch's one `TaskEnv`."""

    def __init__(self, envs: Any, index: int) -> None:
        self._envs, self._index = envs, index
        self._notes: dict[str, Any] = {}
        self._rng: tuple[int, np.random.Generator] | None = None

    @property
    def game(self) -> Game:
        return cast(Game, self._envs.game(self._index))

    @property
    def np_random_seed(self) -> int:
        return int(self._envs._episodes.seeded_with[self._index])

    @property
    def np_random(self) -> np.random.Generator:
        if self._rng is None or self._rng[0] != self.np_random_seed:
            self._rng = self.np_random_seed, np.random.default_rng(self.np_random_seed)
        return self._rng[1]

    def action_masks(self) -> NDArray[np.int8]:
        return np.array(self._envs._masks()[self._index])

    def render(self) -> Any:
        return self._envs._single._picture(self.game)

    def get_wrapper_attr(self, name: str) -> Any:
        if name in ("reset", "step", "close"):
            raise UnsupportedError(f"one environment cannot {name} by itself {_WAY_OUT}")
        if name in self._notes:
            return self._notes[name]
        return getattr(self if name in vars(_Member) else self._envs._single, name)

    def set_wrapper_attr(self, name: str, value: Any) -> None:
        if name in dir(self._envs._single):
            raise UnsupportedError(f"one environment's {name} cannot be set {_WAY_OUT}")
        self._notes[name] = value
