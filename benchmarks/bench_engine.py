"""The engine's speed beside Minigrid's, and how it scales. Exits non-zero if a target is missed.

    python benchmarks/bench_engine.py

The peer is MiniGrid-Dynamic-Obstacles-16x16-v0. Both sides take random actions drawn beforehand.
Minigrid is charged for no resets, since under random actions its episodes are short and they
would flatter us. We are charged for starting over every 256 steps: a copy of the game, or a reset
of the environment. One more line charges both sides for every reset that random play brings.
"""

import copy
import functools
import itertools
import random
import sys
import tracemalloc
from unittest import mock

import gymnasium
from timing import Targets, best_times, duration

from libjaeger import Action, Game, Ghoulie, GhoulieMoved, Mod, Rules, Thing, generate
from libjaeger.game import unchecked

PEER = "minigrid:MiniGrid-Dynamic-Obstacles-16x16-v0"
OURS = "jaeger_gym:Jaeger-Hunt-v0"
SEEDS = range(8)
# Each game is this short because random throws appease Ghoulies, and fewer would be quicker.
STEPS = 256


def random_actions(choices, seed, count=STEPS):
    return random.Random(seed).choices(choices, k=count)


# Without LEAVE, which would end most games on the doorstep.
SCRIPTS = [random_actions(list(Action)[:-1], seed) for seed in SEEDS]


def legal_script(start):
    """Harder than SCRIPTS: a refusal lasts one tick, so these give the Ghoulies more moves."""
    game, choose = start.copy(), random.Random(start.seed).choice
    for _ in range(STEPS):
        game.step(choose([action for action in game.legal_actions() if action is not Action.LEAVE]))
    return game.history


def step_and_observe(starts, scripts):
    for start, script in zip(starts, scripts, strict=True):
        game = start.copy()
        for action in script:
            game.step(action)
            game.observe()


def step_env(env):
    for seed, script in zip(SEEDS, SCRIPTS, strict=True):
        env.reset(seed=seed)
        for action in script:
            env.step(action)


def step_peer(env, script):
    # Stepping on after a collision is the same work: the obstacles move, and a view is made.
    for action in script:
        env.step(action)


def step_with_resets(env, script):
    env.reset(seed=0)
    for action in script:
        _, _, terminated, truncated, _ = env.step(action)
        if terminated or truncated:
            env.reset()


def started(name, **options):
    """Bare: Gymnasium's wrappers would add the same cost to both."""
    env = gymnasium.make(name, **options).unwrapped
    env.reset(seed=0)
    return env


def moves_in_a_step(starts, scripts):
    moves = 0
    for start, script in zip(starts, scripts, strict=True):
        game = start.copy()
        moves += sum(type(event) is GhoulieMoved for step in script for event in game.step(step))
    return moves / sum(map(len, scripts))


def compare_steps(targets):
    games = [Game.new(seed=seed, rows=16, cols=16) for seed in SEEDS]
    scripts = {"any action": SCRIPTS, "legal actions": list(map(legal_script, games))}
    env, with_leave = started(OURS, rows=16, cols=16), random_actions(range(16), 0, 2048)
    peer, peer_script = started(PEER), random_actions(range(3), 0)
    jobs = {name: functools.partial(step_and_observe, games, scripts[name]) for name in scripts}
    jobs |= {
        "env": lambda: step_env(env),
        "peer": lambda: step_peer(peer, peer_script),
        "env, resets": lambda: step_with_resets(env, with_leave),
        "peer, resets": lambda: step_with_resets(peer, peer_script),
    }
    times = best_times(jobs, rounds=7)
    steps, theirs = STEPS * len(SEEDS), times["peer"] / STEPS
    for name in scripts:
        targets.faster(f"step + observe, {name}, against Minigrid", times[name] / steps, theirs, 8)
        print(f"  with {moves_in_a_step(games, scripts[name]):.2f} Ghoulie moves in a step")
    report("Jaeger-Hunt-v0's step", times["env"] / steps, theirs)
    with_resets = times["env, resets"] / len(with_leave), times["peer, resets"] / STEPS
    report("Jaeger-Hunt-v0's step, with LEAVE and both sides' resets", *with_resets)


def report(name, ours, theirs):
    print(f"  {name}: {theirs / ours:.2f}x, {duration(ours)} against {duration(theirs)}")


def compare_constructors(targets):
    """Whether game/unchecked.py still earns its place."""
    games = [Game.new(seed=seed, rows=16, cols=16) for seed in SEEDS]

    def moved(tick, ghoulie, origin, cell):
        return GhoulieMoved(tick=tick, ghoulie=ghoulie, origin=origin, cell=cell)

    def checked():
        with mock.patch.multiple(unchecked, ghoulie=Ghoulie, ghoulie_moved=moved):
            step_and_observe(games, SCRIPTS)

    times = best_times({"ours": lambda: step_and_observe(games, SCRIPTS), "checked": checked}, 15)
    targets.faster("Unchecked constructors, against the classes' own", *times.values(), 1.1)


def compare_copies(targets):
    # With the clock stopped, a long history leaves as much to copy as there was at the start.
    young, old = (Game.new(seed=0, rows=16, cols=16, rules=Rules(realtime=True)) for _ in range(2))
    for action in itertools.repeat(Action.TURN_LEFT, 200_000):
        old.step(action)
    peer = started(PEER)
    times = best_times({"young": young.copy, "old": old.copy, "peer": lambda: copy.deepcopy(peer)})
    targets.faster("Game.copy against a deepcopy of Minigrid", times["young"], times["peer"], 50)
    targets.at_most(
        "Game.copy after 200,000 steps, to at 0", times["old"] / times["young"], 1.5, "x"
    )


def compare_ticks(targets):
    """The same 16 Ghoulies on a grid 1,000 times the size; then 100 times the Ghoulies."""
    small = Game.new(seed=0, rows=16, cols=16)
    wide = Game.new(seed=0, rows=512, cols=512, rules=Rules(ghoulie_percent=0))
    wide = Game(wide.labyrinth, seed=0, entities=[*wide.entities, *small.ghoulies.values()])
    crowded = Game.new(seed=0, rows=160, cols=160)
    waits = [Action.WAIT] * 160
    games = {"small": small, "wide": wide, "crowded": crowded}
    times = best_times({name: functools.partial(wait, game, waits) for name, game in games.items()})
    note = f"{duration(times['wide'] / len(waits))} a tick"
    ratio = times["wide"] / times["small"]
    targets.at_most("A tick at 512x512, to 16x16, with the same Ghoulies", ratio, 1.5, "x", note)
    per_ghoulie = {name: times[name] / len(game.ghoulies) for name, game in games.items()}
    note = f"{duration(times['crowded'] / len(waits))} a tick for {len(crowded.ghoulies)}"
    ratio = per_ghoulie["crowded"] / per_ghoulie["small"]
    targets.at_most("A Ghoulie's share of a tick at 160x160, to 16x16", ratio, 1.5, "x", note)


class Prowler(Mod):
    """One Thing that acts, and a hook of each kind that is asked in every step."""

    name = "prowler"

    def start(self, turn):
        turn.put(Thing((0, 0), "prowler"))

    def tick(self, turn):
        for prowler in turn.things_of("prowler"):
            turn.move(prowler, (0, turn.tick % 16))

    def shuts(self, turn, cell, side):
        return bool(turn.at(cell.neighbor(side), "gate"))


def compare_things(targets):
    """The same mod and actions, with and without 10,000 Things that do nothing."""
    small, wide = (generate(rows=side, cols=side, seed=0) for side in (16, 300))
    idle = [Thing(divmod(9 * number, 300), "pebble") for number in range(10_000)]
    games = {
        "bare": Game(small, seed=0, entities=[], mods=[Prowler()]),
        "littered": Game(wide, seed=0, entities=idle, mods=[Prowler()]),
    }

    def play(game):
        for action in Action.TURN_LEFT, Action.WAIT, Action.THROW_RED:
            game.step(action)
            game.observe()

    times = best_times({name: functools.partial(play, game) for name, game in games.items()})
    ratio, note = times["littered"] / times["bare"], f"{duration(times['littered'] / 3)} a step"
    targets.at_most("10,000 idle Things at 300x300, to none at 16x16", ratio, 1.5, "x", note)


def wait(game, waits):
    for action in waits:
        game.step(action)


def measure_memory(targets):
    game, steps = Game.new(seed=0, rows=16, cols=16), 1_000_000
    script = random_actions(list(Action)[:-1], 0, steps)
    tracemalloc.start()
    for action in script:
        game.step(action)
    grown, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    targets.at_most("Memory for each of a million steps", grown / steps, 1.2, " B")


if __name__ == "__main__":
    targets = Targets()
    comparisons = compare_steps, compare_constructors, compare_copies, compare_ticks, compare_things
    for part in *comparisons, measure_memory:
        part(targets)
    sys.exit(targets.status())
