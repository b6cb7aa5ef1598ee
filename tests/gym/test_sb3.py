"""The Stable-Baselines3 adapter: on the real base class if it is installed, or else a stand-in."""

import importlib.util
import sys
import types

import gymnasium
import numpy as np
import pytest

from libjaeger import Action, ArgumentError, Policies, generate


class StandIn:
    """What the adapter uses of `VecEnv`."""

    def __init__(self, num_envs, observation_space, action_space):
        self.num_envs = num_envs
        self.observation_space, self.action_space = observation_space, action_space
        self.render_mode = self.get_attr("render_mode")[0]
        self._reset_seeds()
        self._reset_options()

    def _reset_seeds(self):
        self._seeds = [None] * self.num_envs

    def _reset_options(self):
        self.set_options({})

    def _get_indices(self, indices):
        return range(self.num_envs) if indices is None else np.atleast_1d(indices)

    def seed(self, seed):
        self._seeds = list(range(seed, seed + self.num_envs))

    def set_options(self, options):
        self._options = options if isinstance(options, list) else [options] * self.num_envs

    def step(self, actions):
        self.step_async(actions)
        return self.step_wait()


@pytest.fixture(scope="module")
def adapter():
    with pytest.MonkeyPatch.context() as patch:
        if not importlib.util.find_spec("stable_baselines3"):
            module = types.SimpleNamespace(VecEnv=StandIn)
            patch.setitem(sys.modules, "stable_baselines3.common.vec_env", module)
        return importlib.import_module("jaeger_gym.sb3").JaegerVecEnv


EITHER = pytest.mark.parametrize(
    "policies", [Policies(), Policies(calm=lambda situation: None)], ids=["batch", "fallback"]
)
pytestmark = pytest.mark.filterwarnings("ignore:.*far slower")


@EITHER
def test_it_steps_as_single_environments_do(adapter, policies):
    options = {"max_episode_steps": 8, "policies": policies, "rules": {"gold_percent": 80}}
    envs = adapter("Jaeger-Small-v0", 3, **options)
    singles = [gymnasium.make("Jaeger-Small-v0", **options) for _ in range(3)]
    envs.seed(4)
    assert np.array_equal(envs.reset(), [one.reset(seed=4 + n)[0] for n, one in enumerate(singles)])
    ends = set()
    for actions in np.random.default_rng(0).choice([1, 1, 2, 2, Action.LEAVE], (80, 3)):
        seen, rewards, dones, infos = envs.step(actions)
        for n, one in enumerate(singles):
            own, reward, terminated, truncated, info = one.step(actions[n])
            assert (rewards[n], dones[n]) == (np.float32(reward), terminated or truncated)
            assert (infos[n]["tick"], infos[n]["gold"]) == (info["tick"], info["gold"])
            if dones[n]:
                assert np.array_equal(infos[n]["terminal_observation"], own)
                assert infos[n]["TimeLimit.truncated"] == (not terminated)
                ends.add((terminated, reward > 0))
                own, info = one.reset()
            assert np.array_equal(seen[n], own)
            assert np.array_equal(envs.env_method("action_masks")[n], info["action_mask"])
    assert ends == {(True, True), (True, False), (False, False)}


@EITHER
def test_attributes_and_methods_are_each_environments_own(adapter, policies):
    envs = adapter("Jaeger-Small-v0", 3, policies=policies)
    envs.seed(4)
    envs.reset()
    assert envs.get_attr("observation_space") == [envs.observation_space] * 3
    assert [game.seed for game in envs.get_attr("game", [2, 0])] == [6, 4]
    called = []
    envs.set_attr("note", lambda: called.append("all"))
    envs.set_attr("note", lambda: called.append("last"), indices=2)
    envs.env_method("note", indices=[1, 2])
    assert called == ["all", "last"]


def test_it_refuses_to_overwrite_an_observation_that_is_yet_to_be_stored(adapter):
    with pytest.raises(ArgumentError, match="copy must be True"):
        adapter("Jaeger-Small-v0", 2, copy=False)


def test_options_pictures_and_attributes(adapter):
    envs = adapter("Jaeger-Pixels-v0", 2, rows=3, cols=3, render_mode="rgb_array")
    envs.set_options({"labyrinth": (fixed := generate(rows=3, cols=3, seed=1))})
    assert np.array_equal(envs.reset(), envs.get_images())
    assert envs.envs.game(1).labyrinth == fixed
    envs.set_attr("note", 1)
    assert (envs.get_attr("note", [1]), envs.env_is_wrapped(object)) == ([1], [False, False])
    envs.set_options([{"labyrinth": fixed}, {}])
    with pytest.raises(ArgumentError, match="the same options"):
        envs.reset()
    envs.close()
