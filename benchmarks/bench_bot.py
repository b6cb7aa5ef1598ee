"""The reference bot over 1,000 seeds, on perfect and on looped labyrinths of the default size.

python benchmarks/bench_bot.py [SEEDS]
"""

import functools
import sys
from concurrent.futures import ProcessPoolExecutor
from statistics import mean

from timing import Targets

from libjaeger import Game, generate
from libjaeger.bots import ReferenceBot, play_out


def hunt(loop_percent, seed):
    labyrinth = generate(rows=12, cols=16, seed=seed, loop_percent=loop_percent)
    return play_out(ReferenceBot(), Game(labyrinth, seed=seed))


def flawless(outcome):
    return (outcome.score, outcome.visited, outcome.thefts) == (
        outcome.total_gold,
        outcome.cells,
        0,
    )


if __name__ == "__main__":
    seeds, targets = range(int(sys.argv[1]) if sys.argv[1:] else 1000), Targets()
    with ProcessPoolExecutor() as pool:
        for loop_percent in 0, 10, 100:
            games = list(pool.map(functools.partial(hunt, loop_percent), seeds, chunksize=25))
            targets.at_least(
                f"Every cell and all the gold, loop_percent={loop_percent}",
                100 * mean(map(flawless, games)),
                100,
                "%",
                f"{len(games)} seeds; mean {mean(game.ticks for game in games):.0f} ticks, "
                f"most {max(game.actions for game in games)} actions",
            )
    sys.exit(targets.status())
