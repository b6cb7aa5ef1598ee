"""Labyrinths beside labmaze, mazelib and scipy: `python benchmarks/bench_labyrinths.py`.

It needs the `bench` extra, and exits non-zero if a target is missed. Every size is in cells.
"""

import importlib
import importlib.util
import itertools
import multiprocessing
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import numpy as np
from timing import Targets, best_times, duration

from libjaeger import ALGORITHMS, Shape, generate, load_labyrinth, save_labyrinth

Job = Callable[[], object]

HAS_LABMAZE = importlib.util.find_spec("labmaze") is not None
MAZELIB_NAMES = {
    "kruskal": "Kruskal",
    "backtracker": "BacktrackingGenerator",
    "prim": "Prims",
    "wilson": "Wilsons",
    "division": "Division",
    "sidewinder": "Sidewinder",
}


def ours(side: int, **options: object) -> Job:
    seeds = itertools.count()
    return lambda: generate(rows=side, cols=side, seed=next(seeds), **options)


# The peers are imported late, so that they do not weigh on the process whose memory is measured.
def labmaze(side: int, rooms: int = 0) -> Job:
    from labmaze import RandomMaze

    blocks, seeds = 2 * side + 1, itertools.count()  # It counts walls as well as cells.
    options = {"max_rooms": rooms, "room_min_size": 3, "room_max_size": 7, "simplify": False}
    return lambda: RandomMaze(blocks, blocks, **options, random_seed=next(seeds))


def mazelib(side: int, algorithm: str) -> Job:
    name = MAZELIB_NAMES[algorithm]
    generator = getattr(importlib.import_module(f"mazelib.generate.{name}"), name)
    return lambda: generator(side, side).generate()


def scipy(side: int) -> Job:
    """Only the tree is timed: the weighted grid is made in advance."""
    from scipy.sparse import csr_matrix
    from scipy.sparse.csgraph import minimum_spanning_tree

    cells = np.arange(side * side).reshape(side, side)
    one = np.concatenate([cells[:, :-1].ravel(), cells[:-1].ravel()])
    other = np.concatenate([cells[:, 1:].ravel(), cells[1:].ravel()])
    weights = 1 + np.random.default_rng(0).random(len(one))
    grid = csr_matrix((weights, (one, other)), shape=(cells.size, cells.size))
    return lambda: minimum_spanning_tree(grid)


def default_generator(targets: Targets) -> None:
    if HAS_LABMAZE:
        best = best_times({"ours": ours(16), "labmaze": labmaze(16)}, rounds=15)
        targets.faster("generate 16x16, against labmaze", best["ours"], best["labmaze"], 1)
    for side, rounds in (100, 9), (1000, 3):
        peers = {"labmaze": labmaze(side)} if HAS_LABMAZE else {}
        peers["mazelib's Sidewinder"] = mazelib(side, "sidewinder")
        best = best_times({"ours": ours(side), "scipy": scipy(side), **peers}, rounds)
        for peer, times in (*((peer, 2) for peer in peers), ("scipy", 1)):
            name = f"generate {side}x{side}, against {peer}"
            targets.faster(name, best["ours"], best[peer], times)


def each_algorithm(targets: Targets) -> None:
    """Both make perfect mazes. mazelib's Kruskal is too slow for a bigger grid."""
    for algorithm, side in itertools.product(ALGORITHMS, (16, 40)):
        jobs = {"ours": ours(side, algorithm=algorithm, loop_percent=0)}
        best = best_times(jobs | {"mazelib": mazelib(side, algorithm)}, rounds=3)
        name = f"{algorithm} {side}x{side}, against mazelib's"
        targets.faster(name, best["ours"], best["mazelib"], 1)


def growth(targets: Targets) -> None:
    for algorithm in ALGORITHMS:
        best = best_times({str(n): ours(n, algorithm=algorithm) for n in (250, 1000)}, rounds=2)
        name = f"{algorithm}, time a cell at 1000x1000 over 250x250"
        ratio = best["1000"] / best["250"] / 16
        targets.at_most(name, ratio, 2, "x", f"{duration(best['1000'])} at 1000x1000")


def any_shape(targets: Targets) -> None:
    """labmaze's rooms are 3 to 7 of its blocks wide, which is our 2 to 4 cells."""
    y, x = np.ogrid[1.3:-1.1:1000j, -1.2:1.2:1000j]
    heart = (x**2 + y**2 - 1) ** 3 < x**2 * y**3
    jobs = {
        "a heart-shaped mask": ours(1000, mask=heart),
        "10,000 rooms": ours(1000, rooms=10_000),
        "10,000 rooms, filled": ours(1000, rooms=10_000, fill_dead_ends=True),
    }
    best = best_times({"plain": ours(1000), **jobs}, rounds=3)
    for name in jobs:
        ratio = best[name] / best["plain"]
        targets.at_most(f"{name}, to plain 1000x1000", ratio, 3, "x", duration(best[name]))
    if not HAS_LABMAZE:
        print("labmaze is not installed, so it is left out.")
        return
    best = best_times({"ours": ours(1000, rooms=100), "labmaze": labmaze(1000, rooms=100)}, 2)
    targets.faster("100 rooms at 1000x1000, against labmaze", best["ours"], best["labmaze"], 1)


def tile_sets(targets: Targets) -> None:
    sets = {f"no {shape.value}": set(Shape) - {shape} for shape in Shape}
    sets["no dead-end or cross"] = {Shape.STRAIGHT, Shape.CORNER, Shape.TEE}
    for name, shapes in sets.items():
        seconds = []
        for seed, (rows, cols) in enumerate([(64, 64), (63, 63), (63, 64), (65, 65)]):
            start = time.process_time()
            generate(rows=rows, cols=cols, seed=seed, shapes=shapes)
            seconds.append(time.process_time() - start)
        targets.at_most(f"{name}, slowest of four at about 64x64", max(seconds), 3, " s")


def round_trip(algorithm: str, suffix: str) -> tuple[float, float]:
    """Generate, write, read back and solve; return this process's peak megabytes and its time."""
    start = time.process_time()
    labyrinth = generate(rows=1000, cols=1000, seed=1, algorithm=algorithm, loop_percent=0)
    with tempfile.TemporaryDirectory() as folder:
        save_labyrinth(labyrinth, path := Path(folder, "labyrinth").with_suffix(suffix))
        read = load_labyrinth(path)
    if read != labyrinth:
        raise AssertionError(f"{suffix} did not read back the same")
    read.path(read.entrance, read.farthest())
    # Not getrusage, whose peak can be inherited from the parent process.
    peak = Path("/proc/self/status").read_text().partition("VmHWM:")[2].split()[0]
    return int(peak) * 1024 / 1e6, time.process_time() - start


def memory(targets: Targets) -> None:
    if sys.platform != "linux":
        print("Peak memory is measured only on Linux.")
        return
    # The backtracker has the longest routes.
    for algorithm, suffix in ("kruskal", ".txt"), ("kruskal", ".json"), ("backtracker", ".txt"):
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as fresh:
            megabytes, seconds = fresh.submit(round_trip, algorithm, suffix).result()
        name = f"{algorithm} 1000x1000, to {suffix} and back, solved"
        targets.at_most(name, megabytes, 300, " MB", duration(seconds))


def main() -> int:
    targets = Targets()
    for benchmark in (default_generator, each_algorithm, growth, any_shape, tile_sets, memory):
        benchmark(targets)
    return targets.status()


if __name__ == "__main__":
    sys.exit(main())
