"""What scripted players score on each task: `python benchmarks/bench_batch_tasks.py [EPISODES]`.

The seeds are the first of those that examples/train_ppo.py scores on. The bots read the game's
`Observation`, less a triple that the task hides; so Pixels, the same game as Hunt, has its scores.
"""

import random
import sys
from pathlib import Path

import gymnasium
import numpy as np

from libjaeger import Action, Cell, Color, Direction
from libjaeger.bots import ReferenceBot

sys.path.insert(0, str(Path(__file__).parents[1]))
from examples.first_bot import WallFollower

UNSEEN = 10**9


class Mapper:
    """Searches depth first with a map in its head and no beans, then walks back and leaves."""

    def __init__(self):
        self.here, self.visited, self.way_back = Cell(0, 0), set(), []

    def __call__(self, seen):
        if met := seen.encounter:
            return Action.throw(met.triple[met.progress])
        self.visited.add(self.here)
        sides = [side for side in Direction if side in seen.view[0].tile.sides]
        if fresh := [side for side in sides if self.here.neighbor(side) not in self.visited]:
            way = fresh[0]
            self.way_back.append(way.opposite)
        elif self.way_back:
            way = self.way_back.pop()
        else:
            return Action.LEAVE
        self.here = self.here.neighbor(way)
        return Action.walk(seen.facing, way)


def forgetful(bot, seed):
    """The bot, if it could throw only what the observation before it shows."""
    rng, deadline = random.Random(seed), None

    def act(seen):
        nonlocal deadline
        action, met = bot(seen), seen.encounter
        old, deadline = met and met.deadline == deadline, met and met.deadline
        return Action.throw(rng.choice(list(Color))) if old else action

    return act


def scripted(id, new_bot, episodes):
    env, returns = gymnasium.make(id, disable_env_checker=True), []
    for seed in range(UNSEEN, UNSEEN + episodes):
        env.reset(seed=seed)
        bot, ends = new_bot(seed), ()
        while not any(ends):
            _, reward, *ends, _ = env.step(bot(env.unwrapped.game.observe()))
        returns.append(reward)
    return np.mean(returns)


def at_random(id, episodes=10_000):
    """Any legal action, evenly."""
    envs, rng = gymnasium.make_vec(id, episodes), np.random.default_rng(0)
    _, info = envs.reset(seed=UNSEEN)
    returns, playing = np.zeros(episodes), np.ones(episodes, bool)
    while playing.any():
        lots = rng.random((episodes, 16), np.float32) + info["action_mask"]
        _, rewards, terminated, truncated, info = envs.step(lots.argmax(axis=1))
        returns += rewards * playing
        playing &= ~(terminated | truncated)
    return returns.mean()


if __name__ == "__main__":
    episodes = int(sys.argv[1]) if sys.argv[1:] else 20
    for task in "Hunt", "Small", "Trail", "Unmarked", "Recall":
        bots = {
            "wall follower": lambda seed: WallFollower(),
            "ReferenceBot": lambda seed: ReferenceBot(),
            "mapper": lambda seed: Mapper(),
        }
        if task == "Recall":
            bots["mapper that forgets triples"] = lambda seed: forgetful(Mapper(), seed)
        id = f"jaeger_gym:Jaeger-{task}-v0"
        scores = {"random": at_random(id)}
        scores |= {name: scripted(id, bot, episodes) for name, bot in bots.items()}
        print(f"{task}: " + ", ".join(f"{name} {x:.2f}" for name, x in scores.items()), flush=True)
