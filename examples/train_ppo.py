"""Train Stable-Baselines3's PPO, and plot its score on seeds that it never met.

pip install ".[gym,fast]" stable-baselines3 matplotlib
python examples/train_ppo.py Small --millions 3
python examples/train_ppo.py Marks --control --millions 8
python examples/train_ppo.py examples/keys_and_gates.py --millions 0.8
"""

import argparse
import runpy
import time
from typing import Any

import gymnasium
import numpy as np
import torch
from matplotlib.figure import Figure
from stable_baselines3 import PPO
from stable_baselines3.common.vec_env import VecEnvWrapper, VecNormalize

from jaeger_gym.sb3 import JaegerVecEnv

TASKS = "Hunt", "Small", "Trail", "Unmarked", "Recall", "Marks"
UNSEEN = 10**9  # Training draws its seeds from below this, and scoring starts here.
POINTS = 4  # On a curve, after the first.


class GoldBonus(VecEnvWrapper):
    """A task pays only as Hedi leaves. In training, pay for gold as it is found too."""

    def reset(self) -> Any:
        self.field = self.venv.get_attr("feature_names", 0)[0].index("gold")
        self.purse = np.zeros(self.num_envs)
        return self.venv.reset()

    def step_wait(self) -> Any:
        seen, rewards, ended, infos = self.venv.step_wait()
        purse = np.asarray(seen)[:, self.field]
        bonus, self.purse = 0.5 * np.where(ended, 0, purse - self.purse), purse
        return seen, rewards + bonus, ended, infos


def learner(id: str, options: dict[str, Any], seed: int) -> Any:
    """Two layers of 64, with no memory and no masks."""
    if "new_game" in options:  # It is learnt as it is, with no wrapper.
        envs: Any = JaegerVecEnv(id, 32, seeds=range(UNSEEN), **options)
        tuning: Any = {"batch_size": 256, "n_epochs": 4, "gamma": 0.98, "ent_coef": 0.01}
    else:
        envs = GoldBonus(JaegerVecEnv(id, 256, seeds=range(UNSEEN), **options))
        # A piece of gold is worth so little that a new network's guesses would drown it.
        envs = VecNormalize(envs, norm_obs=False, gamma=0.995)
        tuning = {"batch_size": 2048, "n_epochs": 2, "gamma": 0.995, "ent_coef": 0.01}
    network = {"activation_fn": torch.nn.ReLU}
    return PPO(
        "MlpPolicy",
        envs,
        n_steps=64,
        gae_lambda=0.9,
        learning_rate=0.001,
        policy_kwargs=network,
        seed=seed,
        device="cpu",
        **tuning,
    )


def score(model: Any, id: str, options: dict[str, Any], episodes: int) -> tuple[float, float]:
    """Over one episode on each unseen seed, the mean return, and the mean gold at the end."""
    envs = gymnasium.make_vec(id, episodes, **options)
    seen, _ = envs.reset(seed=UNSEEN)
    returns, gold = np.zeros((2, episodes))
    playing, actions = np.ones(episodes, bool), np.zeros(episodes, int)
    while playing.any():
        actions[playing] = model.predict(seen[playing])[0]
        seen, rewards, terminated, truncated, info = envs.step(actions)
        returns += rewards * playing
        gold[playing] = info["gold"][playing]
        playing &= ~(terminated | truncated)
    return float(returns.mean()), float(gold.mean())


def train(name: str, id: str, options: dict[str, Any], steps: int, seed: int) -> Any:
    """The curve: millions of steps, and the score and the gold after them."""
    model, curve, began = learner(id, options, seed), [], time.process_time()
    for point in range(POINTS + 1):
        if point:
            model.learn(steps // POINTS, reset_num_timesteps=False)
        points, gold = score(model, id, options, 100 if "new_game" in options else 500)
        curve.append((millions := model.num_timesteps / 1e6, points, gold))
        spent = time.process_time() - began
        print(f"{name}: {points:.3f}, gold {gold:.1f}, after {millions:.1f}M, {spent:.0f} s")
    return np.transpose(curve)


def main() -> None:
    parser = argparse.ArgumentParser(description="Train PPO, and plot its scores.")
    parser.add_argument("games", nargs="+", help=f"{', '.join(TASKS)}, or a file with a new_game")
    parser.add_argument("--control", action="store_true", help="train with no beans too")
    parser.add_argument("--millions", type=float, default=8, help="the steps in each run")
    parser.add_argument("--runs", type=int, default=1, help="for each game, each with its own seed")
    parser.add_argument("--plot", default="ppo.png", help="the picture to write")
    given = parser.parse_args()
    games: dict[str, tuple[str, dict[str, Any]]] = {}
    for name in given.games:
        if name in TASKS:
            games[name] = f"Jaeger-{name}-v0", {"clock": True}
        elif name.endswith(".py"):
            file = runpy.run_path(name)
            own = {"new_game": file["new_game"], "things": list(file.get("LOOKS", ()))}
            games[name] = "Jaeger-Custom-v0", own | {"max_episode_steps": 300}
        else:
            parser.error(f"{name} is neither a task nor a .py file")
        if given.control:
            games[f"{name}, no beans"] = games[name][0], games[name][1] | {"beans": False}

    torch.set_num_threads(1)  # The network is too small to gain from more.
    figure = Figure(figsize=(8, 3), layout="constrained")
    labels = ["score on unseen seeds"] + ["gold at the end"] * any(n in TASKS for n in given.games)
    panels = figure.subplots(ncols=len(labels), squeeze=False)[0]
    for number, (name, (id, options)) in enumerate(games.items()):
        for seed in range(given.runs):
            millions, *curves = train(name, id, options, int(given.millions * 1e6), seed)
            for axes, curve, label in zip(panels, curves, labels, strict=False):
                axes.plot(millions, curve, "o-", color=f"C{number}", label=None if seed else name)
                axes.set(xlabel="millions of steps", ylabel=label)
            panels[0].legend()
            figure.savefig(given.plot)


if __name__ == "__main__":
    main()
