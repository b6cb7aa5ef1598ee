"""Descent's balance: the table of its three modelled players, and its criteria.

python benchmarks/bench_descent.py [--seeds 100] [--first-seed 0] [--jobs N]

The players' speeds and slips are guesses, in libjaeger/descent/players/habits.py. The novice
wanders and lays beans only in the vault, the careful player keeps to a trail of beans, and the
expert remembers all that his light has shown him. Each takes charms by a taste that his seed gives.

- A player goes down for as long as he can, and each lift records what he could have banked there.
  So one run gives every row of his column. One who reaches a lift in the dark must bank, and counts
  as surviving in the deeper rows too.
- Comparisons are paired by seed, and each side is given the best of four thresholds for leaving.
  The strategies that should lose play only every third seed.
- A campaign is five runs in a row, on five seeds, each from the deepest floor earned so far.
- A criterion is missed only if it fails by over two standard errors.
"""

import argparse
import math
import sys
import time
from concurrent.futures import ProcessPoolExecutor

import attrs
import numpy as np
from descent_runs import InTheVault, play
from timing import Targets

from libjaeger import TICKS_PER_SECOND
from libjaeger.descent import FLOORS, VAULT, Tuning, first_floors
from libjaeger.descent.players.habits import SKILLS, Lamp

MINUTE = 60 * TICKS_PER_SECOND
CAREFUL = SKILLS["careful"]
# Each strategy is given whichever of these multiples of the player's reserve suits it best.
CAUTIONS = 0.75, 1, 1.5, 2
CAMPAIGN = 5  # Runs.
# Who tries it, what he does differently, and the most that it may gain, in percent.
STRATEGIES = {
    "diving for the key": ("careful", {"greedy": False}, 5),
    "standing still": ("careful", {"loitering": 600}, 5),
    "clearing every floor": ("expert", {"clears_floors": True}, 5),
    "never picking a mushroom": ("careful", {"picks_mushrooms": False}, 5),
    "mashing beans": ("careful", {"reading": 0, "throwing": 5, "wrong_percent": 67}, -30),
    "leaving the lamp off": ("careful", {"lamp": Lamp.ALWAYS}, 0),
    "flashing the lamp": ("careful", {"lamp": Lamp.BETWEEN_CELLS}, 0),
}


def play_all(seed):
    def trying(habits, **changes):
        return play(seed, attrs.evolve(habits, **changes), min(CAUTIONS) * habits.reserve)

    started = time.process_time()
    runs = {name: play(seed, habits) for name, habits in SKILLS.items()}
    runs["lamp on"] = trying(CAREFUL, lamp=Lamp.NEVER)
    for floor in first_floors(FLOORS)[1:]:
        runs[floor] = play(seed, CAREFUL, first_floor=floor)
    for name, marks in ("beans", True), ("no beans", False):
        runs[name] = play(seed, attrs.evolve(CAREFUL, marks_the_vault=marks), mod=InTheVault)
    if seed % 3 == 0:
        for name, (player, changes, _) in STRATEGIES.items():
            runs[name], runs[name, "ordinary"] = trying(SKILLS[player], **changes), runs[player]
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
        return f"{count / sum(run.deepest for run in runs[name]):.2f}"

    rows = {"leaves after floor": list(SKILLS), "---": ["---"] * len(SKILLS)}
    for floor in range(1, VAULT + 1):
        label = "the vault" if floor == VAULT else floor
        rows[label] = [cell(after(runs[name], floor)) for name in SKILLS]
    rows["when the battery is low"] = [
        cell(by_battery(runs[name], habits.reserve)) for name, habits in SKILLS.items()
    ]
    counted = {"cats": "cat appeased", "steps heard": "baron stepped", "grabs": "grabbed"}
    for label, event in counted.items():
        rows[f"{label} on a floor"] = [per_floor(name, event) for name in SKILLS]
    print("Survival, mean gold banked and minutes:")
    for label, cells in rows.items():
        print(f"| {label:<23} | " + " | ".join(f"{each:<16}" for each in cells) + " |")


def print_deep_starts(runs):
    for first in first_floors(FLOORS)[1:]:
        deepest, hoards = np.mean([(run.deepest, run.hoard) for run in runs[first]], axis=0)
        print(f"Careful from floor {first}: gets to floor {deepest:.1f}; the hoard in {hoards:.0%}")


class Criteria(Targets):
    def ratio(self, name, gold, base, *, least=None, most=None):
        """The one's mean as a percent of the other's, paired by seed."""
        ratio = gold.mean() / base.mean()
        error = 200 * (gold - ratio * base).std(ddof=1) / base.mean() / math.sqrt(len(base))
        figure = 100 * ratio
        beyond = figure - most if least is None else least - figure
        target = f"<= {most}%" if least is None else f">= {least}%"
        note = f"+-{error:.1f}" + (", only within its error" if 0 < beyond <= error else "")
        self._line(name, beyond <= error, f"{figure:.1f}%", target, note)

    def share(self, name, outcomes, **bounds):
        self.ratio(name, np.array(outcomes, float), np.ones(len(outcomes)), **bounds)


def check_depths(criteria, runs):
    above = 1
    for name, habits in SKILLS.items():
        best = best_floor(runs[name])
        _, gold, ticks = after(runs[name], best)
        criteria.at_least(f"1. {name}: best floor", best, above + 1, "")
        criteria.at_most(f"1. {name}: best floor", best, FLOORS - 1, "")
        if name != "expert":  # For him the risk is meant to pay: see criterion 7.
            deepest = after(runs[name], FLOORS)[1]
            criteria.ratio(f"2. {name}: pressing on to the last floor", deepest, gold, most=50)
        criteria.ratio(f"2. {name}: floor 1", after(runs[name], 1)[1], gold, most=20)
        criteria.at_least(f"3. {name}: minutes", ticks.mean() / MINUTE, 8, "")
        criteria.at_most(f"3. {name}: minutes", ticks.mean() / MINUTE, 20, "")
        deciding = by_battery(runs[name], habits.reserve)[1]
        criteria.ratio(f"4. {name}: deciding by the battery", deciding, gold, least=105)
        above = best


def check_deaths(criteria, runs):
    dead = [run for each in runs.values() for run in each if run.dark_ticks is not None]
    for place, least in ("on a floor", 200), ("in the vault", Tuning().vault_grace_ticks):
        dark = [run.dark_ticks for run in dead if (run.deepest == VAULT) == ("vault" in place)]
        note = f"{len(dark)} deaths; median {np.median(dark or [0]):.0f}"
        name = f"5. Ticks of darkness before a death {place}"
        criteria.at_least(name, min(dark, default=least), least, "", note)


def check_strategies(criteria, runs):
    for name, (player, _, gain) in STRATEGIES.items():
        sides = runs.get(name, ()), runs.get((name, "ordinary"), ())
        if len(sides[0]) > 1:
            gold, ordinary = (at_best(side, SKILLS[player].reserve) for side in sides)
            criteria.ratio(f"6. {player}: {name}", gold, ordinary, most=100 + gain)


def campaign(runs, first):
    """Whether he brings the hoard up, beginning with that seed's run."""
    by_start, deepest = {1: runs["careful"]} | runs, 0
    for number in range(first, first + CAMPAIGN):
        run = by_start[first_floors(deepest)[-1]][number % len(runs["careful"])]
        if run.hoard:
            return True
        deepest = max(deepest, run.deepest)
    return False


def check_the_hoard(criteria, runs):
    hoards = [run.hoard for run in runs["expert"]]
    criteria.share("7. expert: brings the hoard up", hoards, least=25)
    criteria.share("7. expert: brings the hoard up", hoards, most=60)
    won = [campaign(runs, first) for first in range(len(hoards))]
    criteria.at_least("8. careful: does so within five runs", 100 * np.mean(won), 50, "%")
    wisely, always = (at_best(runs[name], CAREFUL.reserve) for name in ("careful", "lamp on"))
    criteria.ratio("9. careful: the lamp used well, against left on", wisely, always, least=120)
    marked, unmarked = (
        np.array([run.hoard for run in runs[name]]) for name in ("beans", "no beans")
    )
    criteria.share("10. careful: leaves the vault by his beans", marked, least=75)
    criteria.share("10. careful: leaves it with none", unmarked, most=40)
    for name, habits in SKILLS.items():
        seen = [
            run.flickered_at <= run.leaving_by_battery(habits.reserve).ticks for run in runs[name]
        ]
        criteria.share(f"11. {name}: sees the light flicker", seen, least=50)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--seeds", type=int, default=100, help="how many (default: 100)")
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
    for check in check_depths, check_deaths, check_strategies, check_the_hoard:
        check(criteria, runs)
    return criteria.status()


if __name__ == "__main__":
    sys.exit(main())
