"""A tournament of bots over many seeds, on any `concurrent.futures` executor.

python examples/tournament.py --seeds 200                  (this machine's cores)
python examples/tournament.py --dask tcp://HOST:8786       (workers need libjaeger installed)
"""

import argparse
import contextlib
import itertools
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from statistics import mean

from libjaeger import Action, Observation, Rng, Stream
from libjaeger.bots import Bot, Outcome, ReferenceBot, run_bot

TICK_LIMIT = 10_000
SEEDS_TO_A_TASK = 10  # One game is too quick to be worth sending anywhere.


def drunkard(seed: int) -> Bot:
    """Staggers about, ignores Ghoulies, and leaves if he comes upon the door with gold."""
    rng = Rng.for_stream(seed, Stream.COSMETICS)

    def act(seen: Observation) -> Action:
        here = seen.view[0]
        if here.door and seen.gold:
            return Action.LEAVE
        return Action.walk(seen.facing, rng.choice(here.tile.sides))

    return act


# Each game gets a new bot, so that no result depends on which games share a worker.
ENTRANTS: dict[str, Callable[[int], Bot]] = {
    "reference": lambda seed: ReferenceBot(),
    "drunkard": drunkard,
    "coward": lambda seed: lambda seen: Action.LEAVE,
}


def heat(name: str, seeds: range) -> list[Outcome]:
    return [run_bot(ENTRANTS[name](seed), seed=seed, tick_limit=TICK_LIMIT) for seed in seeds]


def tournament(executor: Executor, seeds: range) -> dict[str, list[Outcome]]:
    batches = [seeds[at : at + SEEDS_TO_A_TASK] for at in range(0, len(seeds), SEEDS_TO_A_TASK)]
    tasks = {name: [executor.submit(heat, name, batch) for batch in batches] for name in ENTRANTS}
    return {name: list(itertools.chain(*(t.result() for t in tasks[name]))) for name in tasks}


def standings(results: dict[str, list[Outcome]]) -> str:
    """By score, and then by fewer ticks (T5)."""
    rows = [
        (mean(o.score for o in games), mean(o.ticks for o in games), name, games)
        for name, games in results.items()
    ]
    lines = [f"{'bot':<12}{'score':>8}{'ticks':>8}{'escaped':>10}"]
    for score, ticks, name, games in sorted(rows, key=lambda row: (-row[0], row[1])):
        lines.append(f"{name:<12}{score:>8.2f}{ticks:>8.0f}{mean(o.escaped for o in games):>10.0%}")
    return "\n".join(lines)


@contextlib.contextmanager
def workers(dask_address: str | None) -> Iterator[Executor]:
    if dask_address is None:
        with ProcessPoolExecutor() as pool:
            yield pool
    else:
        from distributed import Client

        with Client(dask_address) as client:  # type: ignore[no-untyped-call]
            yield client.get_executor()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="A tournament of bots over many seeds.")
    parser.add_argument("--seeds", type=int, default=100, help="how many (default: 100)")
    parser.add_argument("--dask", metavar="ADDRESS", help="a Dask scheduler to run it on")
    options = parser.parse_args()
    if options.seeds < 1:
        parser.error(f"--seeds must be at least 1, not {options.seeds}")
    try:
        with workers(options.dask) as executor:
            print(standings(tournament(executor, range(options.seeds))))
    except ModuleNotFoundError as error:
        parser.error(f'{error}; --dask needs `pip install "dask[distributed]"` and libjaeger')
    except (OSError, ValueError) as error:
        parser.error(str(error))
