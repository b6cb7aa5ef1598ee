"""What scripted players score on each task.

    python benchmarks/bench_batch_tasks.py [EPISODES [TASK ...]]

The bots play so many episodes, and the random player and the walker 2,000.
The seeds are the first of those that examples/train_ppo.py scores on. The bots read the game's
`Observation`, less a triple that the task hides; so Pixels, the same game as Hunt, has its scores.
The walker reads only the task's row of numbers, drops no bean and remembers nothing. When it goes
home is tuned for each task, on other seeds. It exits non-zero if marks do not pay on Marks.
"""

import itertools
import random
import sys
from pathlib import Path

import gymnasium
import numpy as np
from timing import Targets

from jaeger_gym import TaskEnv
from libjaeger import Action, Cell, Color, Direction
from libjaeger.bots import ReferenceBot

sys.path.insert(0, str(Path(__file__).parents[1]))
from examples.first_bot import WallFollower

UNSEEN, TUNING_EPISODES = 10**9, 6400
FIELD = TaskEnv().feature_names.index
MOVES = Action.FORWARD, Action.STRAFE_LEFT, Action.STRAFE_RIGHT, Action.TURN_LEFT, Action.TURN_RIGHT
# The odds of each move, by which sides are open: ahead, right, behind and left. They come from a
# cross-entropy search on Marks, rounded. Wherever else the way ahead is open, the walker takes it.
ODDS = {
    "a": (3, 0, 0, 0, 7),
    "r": (0, 0, 0, 0, 1),
    "b": (0, 0, 0, 1, 0),
    "l": (0, 1, 0, 1, 0),
    "rb": (0, 0, 0, 0, 1),
    "rl": (0, 0, 0, 1, 1),
    "bl": (0, 0, 0, 1, 0),
    "arb": (11, 0, 0, 0, 9),
    "abl": (11, 0, 0, 9, 0),
    "rbl": (0, 4, 5, 1, 0),
    "arbl": (8, 0, 0, 0, 2),
}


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


def batched(id, act, seeds):
    """The return of one episode on each seed."""
    envs, rng = gymnasium.make_vec(id, len(seeds), clock=True), np.random.default_rng(0)
    seen, info = envs.reset(seed=seeds)
    returns, playing = np.zeros(len(seeds)), np.ones(len(seeds), bool)
    while playing.any():
        seen, rewards, terminated, truncated, info = envs.step(act(seen, info["action_mask"], rng))
        returns += rewards * playing
        playing &= ~(terminated | truncated)
    return returns


def at_random(seen, masks, rng):
    """Any legal action, evenly."""
    return (rng.random(masks.shape, np.float32) + masks).argmax(axis=1)


def walker(purse, time_left, chance, hurry):
    """Makes for any gold in sight, until its purse is so full or so little time is left.

    Then it leaves when it meets the door, by that chance, and in a `hurry` it turns less often.
    """
    names = ["".join(c for bit, c in enumerate("arbl") if n >> bit & 1) for n in range(16)]
    odds = np.array([[ODDS.get(name, (1, 0, 0, 0, 0)) for name in names]] * 2, np.float32)
    odds[1, :, 0] *= 8
    limits = odds.cumsum(axis=2) / odds.sum(axis=2, keepdims=True)
    sides, triple = FIELD("open_ahead_0") + np.arange(4), FIELD("first_red") + np.arange(3)
    gold = [FIELD(f"gold_{cell}") for cell in range(1, 6)]
    doors = [FIELD(f"door_ahead_{cell}") + side for cell in range(1, 6) for side in range(4)]

    def act(seen, masks, rng):
        done = (seen[:, FIELD("gold")] >= purse) | (seen[:, -1] <= time_left)
        here = limits[(done * hurry).astype(int), (seen[:, sides] @ [1, 2, 4, 8]).astype(int)]
        actions = np.take(MOVES, (rng.random((len(seen), 1)) > here[:, :-1]).sum(axis=1))
        actions[seen[:, gold].any(axis=1) | done & seen[:, doors].any(axis=1)] = Action.FORWARD
        leaves = done & (masks[:, Action.LEAVE] == 1) & (rng.random(len(seen)) < chance)
        actions[leaves] = Action.LEAVE
        met = np.flatnonzero(seen[:, FIELD("ticks")])
        thrown = (2 * seen[met, FIELD("progress"), None]).astype(int)
        wanted = seen[met[:, None], triple + 3 * thrown] + rng.random((len(met), 3)) / 2
        actions[met] = Action.THROW_RED + wanted.argmax(axis=1)
        return actions

    return act


def best_walker(id, clock):
    """With no clock, only its purse and chance can send it home."""
    if clock:
        settings = [1], np.arange(0, 0.55, 0.05), [1], [0, 1]
    else:
        settings = np.arange(1, 11) / 10, [-1], [0.03, 0.1, 0.3, 1], [0, 1]
    tries = np.array([*itertools.product(*settings)])
    episodes = TUNING_EPISODES // len(tries)
    returns = batched(
        id, walker(*tries.repeat(episodes, axis=0).T), [*range(episodes)] * len(tries)
    )
    return walker(*tries[returns.reshape(len(tries), -1).mean(axis=1).argmax()])


def scores_on(task, episodes):
    id, seeds = f"Jaeger-{task}-v0", range(UNSEEN, UNSEEN + 2000)
    players = {"random": at_random}
    players |= {"walker": best_walker(id, False), "walker with a clock": best_walker(id, True)}
    bots = {
        "wall follower": lambda seed: WallFollower(),
        "ReferenceBot": lambda seed: ReferenceBot(),
        "mapper": lambda seed: Mapper(),
    }
    if task == "Recall":
        bots["mapper that forgets triples"] = lambda seed: forgetful(Mapper(), seed)
    scores = {name: batched(id, act, seeds).mean() for name, act in players.items()}
    return scores | {name: scripted(id, bot, episodes) for name, bot in bots.items()}


if __name__ == "__main__":
    targets = Targets()
    for task in sys.argv[2:] or ("Hunt", "Small", "Trail", "Unmarked", "Recall", "Marks"):
        scores = scores_on(task, int(sys.argv[1]) if sys.argv[1:] else 20)
        print(f"{task}: " + ", ".join(f"{name} {x:.2f}" for name, x in scores.items()), flush=True)
        if task == "Marks":
            unmarked = "random", "walker", "walker with a clock", "wall follower"
            gap = scores["ReferenceBot"] - max(map(scores.get, unmarked))
            targets.at_least("Marks: beans, less the best with no marks or map", gap, 0.6, "")
    sys.exit(targets.status())
