"""Train Stable-Baselines3's PPO on some tasks, and plot its score on seeds that it never met.

pip install ".[gym,fast]" stable-baselines3 matplotlib
python examples/train_ppo.py Small
python examples/train_ppo.py Trail Unmarked --runs 3
"""

import argparse
import time
from typing import Any

import gymnasium
import numpy as np
import torch
from matplotlib.figure import Figure
from stable_baselines3 import PPO
from stable_baselines3.common.callbacks import BaseCallback
from stable_baselines3.common.vec_env import VecEnvWrapper

from jaeger_gym import TaskEnv
from jaeger_gym.sb3 import JaegerVecEnv

PURSE = TaskEnv().feature_names.index("gold")
# Training begins at small seeds and goes on to ones spread over all 2**64, so it misses these.
UNSEEN, EPISODES = 10**9, 1000
ENVS, ROLLOUT, SCORE_EVERY = 256, 64, 2**20


def with_clock(seen: Any, steps: Any, envs: Any) -> Any:
    """Add the share of the time that is gone, without which it cannot know when to go home."""
    return np.column_stack([seen, steps / envs.spec.max_episode_steps]).astype(np.float32)


class Coaching(VecEnvWrapper):
    """Adds the clock and, for training only, a small bonus for gold as it is found."""

    def __init__(self, venv: JaegerVecEnv) -> None:
        self.envs = venv.envs
        length = self.envs.single_observation_space.shape[0] + 1
        super().__init__(venv, gymnasium.spaces.Box(0, 1, (length,)))

    def reset(self) -> Any:
        self.purse, self.steps = np.zeros((2, self.num_envs))
        return with_clock(self.venv.reset(), self.steps, self.envs)

    def step_wait(self) -> Any:
        seen, rewards, ended, infos = self.venv.step_wait()
        purse = np.asarray(seen)[:, PURSE]
        bonus, self.purse = 0.5 * np.where(ended, 0, purse - self.purse), purse
        self.steps = np.where(ended, 0, self.steps + 1)
        for index in np.flatnonzero(ended):
            infos[index]["TimeLimit.truncated"] = False  # Or PPO would credit what might follow.
        return with_clock(seen, self.steps, self.envs), rewards + bonus, ended, infos


def score(model: Any, id: str) -> float:
    """The mean return of one episode on each unseen seed, with no bonus."""
    envs = gymnasium.make_vec(id, EPISODES)
    seen, _ = envs.reset(seed=UNSEEN)
    returns, playing = np.zeros(EPISODES), np.ones(EPISODES, bool)
    steps, actions = np.zeros((2, EPISODES), int)
    while playing.any():
        actions[playing] = model.predict(with_clock(seen, steps, envs)[playing])[0]
        steps += 1
        seen, rewards, terminated, truncated, _ = envs.step(actions)
        returns += rewards * playing
        playing &= ~(terminated | truncated)
    return float(returns.mean())


def train(id: str, steps: int, seed: int) -> list[tuple[float, float]]:
    """The curve: millions of steps, and the score after them."""
    model = PPO(
        "MlpPolicy",
        Coaching(JaegerVecEnv(id, ENVS)),
        n_steps=ROLLOUT,
        batch_size=2048,
        n_epochs=2,
        gamma=0.9999,
        gae_lambda=0.9,
        ent_coef=0.003,
        learning_rate=lambda left: 0.002 * max(left, 0),
        policy_kwargs={"activation_fn": torch.nn.ReLU},
        seed=seed,
        device="cpu",
    )
    curve, began = [], time.process_time()

    def note() -> None:
        millions, points = model.num_timesteps / 1e6, score(model, id)
        curve.append((millions, points))
        spent = time.process_time() - began
        print(f"{id}, run {seed}: {points:.3f} after {millions:.1f}M steps, {spent:.0f} s")

    class Scoring(BaseCallback):
        def _on_step(self) -> bool:
            return True

        def _on_rollout_start(self) -> None:
            if self.num_timesteps % SCORE_EVERY == 0:
                note()

    model.learn(steps, Scoring())
    note()
    return curve


def main() -> None:
    parser = argparse.ArgumentParser(description="Train PPO on some tasks, and plot its scores.")
    parser.add_argument(
        "tasks", nargs="+", choices=["Hunt", "Small", "Trail", "Unmarked", "Recall"]
    )
    parser.add_argument("--millions", type=float, default=8, help="the steps in each run")
    parser.add_argument("--runs", type=int, default=1, help="for each task, each with its own seed")
    parser.add_argument("--plot", default="ppo.png", help="the picture to write")
    given = parser.parse_args()
    torch.set_num_threads(1)  # The network is too small to gain from more.
    figure = Figure(figsize=(5.5, 3.4), layout="constrained")
    axes = figure.add_subplot(xlabel="millions of steps", ylabel="score on unseen seeds")
    axes.set_ylim(0, 1)
    axes.grid(alpha=0.3)
    for number, task in enumerate(given.tasks):
        for seed in range(given.runs):
            curve = train(f"Jaeger-{task}-v0", int(given.millions * 1e6), seed)
            axes.plot(*np.transpose(curve), color=f"C{number}", label=None if seed else task)
            axes.legend(loc="lower right")
            figure.savefig(given.plot)


if __name__ == "__main__":
    main()
