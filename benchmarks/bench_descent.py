"""Descent's balance: the table of its three modelled players, and its seven criteria.

python benchmarks/bench_descent.py [--seeds 300] [--first-seed 0] [--jobs N]

A criterion is missed only if it fails by over two standard errors. docs/descent.md has the method.
"""

import argparse
import math
import random
import sys
import time
from concurrent.futures import ProcessPoolExecutor

import attrs
import numpy as np
from descent_runs import play
from timing import Targets

from libjaeger import TICKS_PER_SECOND
from libjaeger.descent import CHARMS, FLOORS, first_floors
from libjaeger.descent.players.habits import SKILLS

MINUTE = 60 * TICKS_PER_SECOND
PLAYERS = {name: attrs.evolve(habits, takes_charms=False) for name, habits in SKILLS.items()}
# Each strategy is given whichever of these multiples of the player's reserve suits it best.
CAUTIONS = 0.75, 1, 1.5, 2
DEEP_STARTS = first_floors(FLOORS)[1:]  # They are no criterion, so a third of the seeds will do.
# Who tries it, what he does differently, and the most that it may gain, in percent.
STRATEGIES = {
    "diving for the key": ("careful", {"greedy": False}, 5),
    "standing still": ("careful", {"loitering": 600}, 5),
    "clearing every floor": ("expert", {"clears_floors": True}, 5),
    "never picking a mushroom": ("careful", {"picks_mushrooms": False}, 5),
    "mashing beans": ("careful", {"reading": 0, "throwing": 5, "wrong_percent": 67}, -30),
}


def half_of_the_charms(seed):
    return random.Random(seed).sample(list(CHARMS), len(CHARMS) // 2)


def play_all(seed):
    started = time.process_time()
    runs = {name: play(seed, habits) for name, habits in PLAYERS.items()}
    for name, (player, changes, _) in STRATEGIES.items():
        habits = attrs.evolve(PLAYERS[player], **changes)
        runs[name] = play(seed, habits, min(CAUTIONS) * habits.reserve)
    careful, half = PLAYERS["careful"], half_of_the_charms(seed)
    for name, charms in ("half", half), ("other half", CHARMS.keys() - half):
        runs[name] = play(seed, careful, careful.reserve, charms=charms)
    for floor in () if seed % 3 else DEEP_STARTS:
        runs[floor] = play(seed, PLAYERS["expert"], first_floor=floor)
    return runs, time.process_time() - started


def after(runs, floor):
    """Rows of whether he banked, his gold and his ticks, with a column for each seed."""
    return np.array([run.leaving_after(floor) for run in runs]).T


def by_battery(runs, reserve):
    return np.array([run.leaving_by_battery(reserve) for run in runs]).T


def at_best(runs, reserve):
    return max((by_battery(runs, caution * reserve)[1] for caution in CAUTIONS), key=np.mean)


def best_floor(runs):
    return max(range(1, FLOORS + 1), key=lambda floor: after(runs, floor)[1].mean())


def cell(results):
    banked, gold, ticks = results.mean(axis=1)
    return f"{banked:.0%}, {gold:.0f}, {ticks / MINUTE:.1f}"


def print_table(runs):
    def per_floor(name, event):
        count = sum(run.events[event] for run in runs[name])
        return f"{count / sum(run.floors for run in runs[name]):.2f}"

    rows = {"leaves after floor": list(PLAYERS), "---": ["---"] * len(PLAYERS)}
    for floor in range(1, FLOORS + 1):
        rows[floor] = [cell(after(runs[name], floor)) for name in PLAYERS]
    rows["when the battery is low"] = [
        cell(by_battery(runs[name], habits.reserve)) for name, habits in PLAYERS.items()
    ]
    for label, event in (
        ("steps heard", "baron stepped"),
        ("hunts", "baron hunted"),
        ("grabs", "grabbed"),
    ):
        rows[f"{label} on a floor"] = [per_floor(name, event) for name in PLAYERS]
    print("Survival, mean gold banked and minutes, with no charms:")
    for label, cells in rows.items():
        print(f"| {label:<23} | " + " | ".join(f"{each:<16}" for each in cells) + " |")


def print_deep_starts(runs):
    for first in filter(runs.get, DEEP_STARTS):
        print(f"The expert from floor {first}, on {len(runs[first])} seeds, leaving after floor")
        for floor in range(first, FLOORS + 1):
            print(f"  {floor:>2}: {cell(after(runs[first], floor))}")


class Criteria(Targets):
    def ratio(self, name, gold, base, *, least=None, most=None):
        """The one's mean gold as a percent of the other's, paired by seed."""
        ratio = gold.mean() / base.mean()
        error = 200 * (gold - ratio * base).std(ddof=1) / base.mean() / math.sqrt(len(base))
        figure = 100 * ratio
        beyond = figure - most if least is None else least - figure
        target = f"<= {most}%" if least is None else f">= {least}%"
        note = f"+-{error:.1f}" + (", only within its error" if 0 < beyond <= error else "")
        self._line(name, beyond <= error, f"{figure:.1f}%", target, note)


def check_depths(criteria, runs):
    above = 1
    for name, habits in PLAYERS.items():
        best = best_floor(runs[name])
        _, gold, ticks = after(runs[name], best)
        criteria.at_least(f"1. {name}: best floor", best, above + 1, "")
        criteria.at_most(f"1. {name}: best floor", best, FLOORS - 2, "")
        past, first = (after(runs[name], floor)[1] for floor in (min(best + 2, FLOORS), 1))
        criteria.ratio(f"2. {name}: two floors past it", past, gold, most=50)
        criteria.ratio(f"2. {name}: floor 1", first, gold, most=20)
        criteria.at_least(f"3. {name}: minutes", ticks.mean() / MINUTE, 8, "")
        criteria.at_most(f"3. {name}: minutes", ticks.mean() / MINUTE, 20, "")
        deciding = by_battery(runs[name], habits.reserve)[1]
        criteria.ratio(f"4. {name}: deciding by the battery", deciding, gold, least=105)
        above = best


def check_deaths(criteria, runs):
    dark = [run.dark_ticks for each in runs.values() for run in each if run.dark_ticks is not None]
    note = f"{len(dark)} deaths; median {np.median(dark or [0]):.0f}"
    criteria.at_least("5. Ticks of darkness before a death", min(dark, default=0), 200, "", note)


def check_strategies(criteria, runs):
    for name, (player, _, gain) in STRATEGIES.items():
        gold, ordinary = (at_best(runs[each], PLAYERS[player].reserve) for each in (name, player))
        criteria.ratio(f"6. {player}: {name}", gold, ordinary, most=100 + gain)


def check_charms(criteria, runs, seeds):
    """Each seed has one run with a charm and one without, so two runs try all twelve."""
    reserve = PLAYERS["careful"].reserve
    one, other = (by_battery(runs[name], reserve)[1] for name in ("half", "other half"))
    # The run without a charm has another in its place, so give back what an average one adds.
    plain = by_battery(runs["careful"], reserve)[1]
    average = ((one + other).mean() / 2 / plain.mean()) ** (2 / len(CHARMS))
    print(f"An average charm adds {average - 1:.1%}.")
    for key, charm in CHARMS.items():
        held = np.array([key in half_of_the_charms(seed) for seed in seeds])
        gold, without = np.where(held, one, other), np.where(held, other, one)
        criteria.ratio(f"7. careful: {charm.name}", gold * average, without, most=120)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--seeds", type=int, default=300, help="how many (default: 300)")
    parser.add_argument("--first-seed", type=int, default=0, help="(default: 0)")
    parser.add_argument("--jobs", type=int, help="processes (default: one to a core)")
    options = parser.parse_args()
    if options.seeds < 2 or options.first_seed < 0 or (options.jobs or 1) < 1:
        parser.error("it needs two seeds or more, none below 0, and a job or more")
    seeds, criteria = range(options.first_seed, options.first_seed + options.seeds), Criteria()
    with ProcessPoolExecutor(options.jobs or None) as pool:
        played, seconds = zip(*pool.map(play_all, seeds), strict=True)
    names = {name for each in played for name in each}
    runs = {name: [each[name] for each in played if name in each] for name in names}
    print(f"Seeds {seeds[0]} to {seeds[-1]}, in {sum(seconds) / 60:.1f} minutes of processor time")
    print_table(runs)
    print_deep_starts(runs)
    check_depths(criteria, runs)
    check_deaths(criteria, runs)
    check_strategies(criteria, runs)
    check_charms(criteria, runs, seeds)
    return criteria.status()


if __name__ == "__main__":
    sys.exit(main())
