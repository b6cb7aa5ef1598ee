"""Games of one's own under Gymnasium, beside Minigrid. Exits non-zero if a target is missed.

    python benchmarks/bench_gym.py [games] [algorithms]

`games` steps each environment as `gymnasium.make` gives it, with its observation, its mask and its
resets. The actions are random and legal, but never LEAVE, and are chosen beforehand. Minigrid has
no masks, and takes any action. `algorithms` steps 1,024 Hunts by `make_vec`, with a new labyrinth
every 256 steps, which is 15 times as often as the task's own limit asks. Times are the processor's.
"""

import importlib.metadata
import sys
import warnings
from pathlib import Path

import gymnasium
import numpy as np
from timing import Targets, best_times, duration

from libjaeger import ALGORITHMS, Action, Game, Mod, descent

sys.path.insert(0, str(Path(__file__).parents[1]))
from examples import chase, keys_and_gates

PEER = "minigrid:MiniGrid-DoorKey-16x16-v0"
CUSTOM, HUNT = "jaeger_gym:Jaeger-Custom-v0", "jaeger_gym:Jaeger-Hunt-v0"
STEPS, GAMES, EPISODE = 2000, 1024, 256


class NoHooks(Mod):
    name = "no-hooks"


def no_hooks(seed):
    return Game.new(seed=seed, mods=[NoHooks()])


def play(env, choose):
    _, info = env.reset(seed=0)
    for _ in range(STEPS):
        _, _, terminated, truncated, info = env.step(choose(info))
        if terminated or truncated:
            _, info = env.reset()


def stepping(id, **options):
    env, rng, script = gymnasium.make(id, **options), np.random.default_rng(0), []
    actions = getattr(env.unwrapped, "actions", range(env.action_space.n))
    wanted = np.array([each is not Action.LEAVE and each != "give up" for each in actions])

    def choose(info):
        script.append(int(rng.choice(np.flatnonzero(wanted * info.get("action_mask", 1)))))
        return script[-1]

    def job():
        actions = iter(script)
        play(env, lambda info: next(actions))

    play(env, choose)
    return job


def games(targets):
    warnings.filterwarnings("ignore", ".*did not start with it")
    version = importlib.metadata.version("minigrid")
    # The targets were set against 3.3. A step of 3.4 is at least 3.5 times as quick as one of that.
    quicker = 3.5 if [*map(int, version.split(".")[:2])] >= [3, 4] else 1
    marks = {"A mod with no hooks": 4, "keys_and_gates.py": 2}
    jobs = {
        "A mod with no hooks": stepping(CUSTOM, new_game=no_hooks),
        "keys_and_gates.py": stepping(CUSTOM, new_game=keys_and_gates.new_game),
        "chase.py": stepping(CUSTOM, new_game=chase.new_game),
        "Descent": stepping(CUSTOM, new_game=descent.new_game),
        "Jaeger-Hunt-v0": stepping(HUNT),
    }
    best = best_times(jobs | {"peer": stepping(PEER)}, 11)
    theirs = best["peer"] / STEPS
    for name in jobs:
        ours = best[name] / STEPS
        if name in marks:
            mark = round(marks[name] / quicker, 2)
            targets.faster(f"{name}, against Minigrid {version}", ours, theirs, mark)
        else:
            print(f"  {name}: {theirs / ours:.2f}x, {duration(ours)}")


def algorithms(targets):
    script = np.random.default_rng(0).integers(int(Action.LEAVE), size=(EPISODE + 1, GAMES))

    def batched(algorithm):
        envs = gymnasium.make_vec(HUNT, GAMES, algorithm=algorithm, max_episode_steps=EPISODE)
        envs.reset(seed=0)
        return lambda: [envs.step(actions) and None for actions in script]

    best = best_times({name: batched(name) for name in ALGORITHMS}, 3)
    usual = best.pop("kruskal")
    for name, seconds in best.items():
        note = f"{duration(seconds / script.size)} against {duration(usual / script.size)} a step"
        targets.at_most(f"make_vec with {name}, to the default", seconds / usual, 8, "x", note)


PARTS = {part.__name__: part for part in (games, algorithms)}

if __name__ == "__main__":
    if not {*sys.argv[1:]} <= {*PARTS}:
        sys.exit(f"The parts are {', '.join(PARTS)}.")
    targets = Targets()
    for name in sys.argv[1:] or PARTS:
        PARTS[name](targets)
    sys.exit(targets.status())
