"""Fair timing and a table of targets, for the benchmark scripts beside this file."""

import gc
import platform
import time
from collections.abc import Callable, Mapping

import numpy as np

# Long enough that even Windows' coarse process clock ticks a few times.
SAMPLE_SECONDS = 0.1


def best_times(jobs: Mapping[str, Callable[[], object]], rounds: int = 5) -> dict[str, float]:
    """Each job's least processor time for one call, in seconds.

    The jobs take turns, so that a busy spell on the machine slows them all alike. A quick job is
    called many times to a sample. Finding out how many also warms it up.
    """
    calls = {name: _calls_to_a_sample(job) for name, job in jobs.items()}
    best = dict.fromkeys(jobs, float("inf"))
    for _ in range(rounds):
        for name, job in jobs.items():
            best[name] = min(best[name], _seconds(job, calls[name]) / calls[name])
    return best


def _calls_to_a_sample(job: Callable[[], object]) -> int:
    calls = 1
    while _seconds(job, calls) < SAMPLE_SECONDS:
        calls *= 2
    return calls


def _seconds(job: Callable[[], object], calls: int) -> float:
    gc.collect()  # So that no job pays for another's garbage.
    start = time.process_time()
    for _ in range(calls):
        job()
    return time.process_time() - start


def duration(seconds: float) -> str:
    for unit, size in (("s", 1), ("ms", 1e-3)):
        if seconds >= size:
            return f"{seconds / size:.3g} {unit}"
    return f"{seconds / 1e-6:.3g} us"


class Targets:
    """Prints each figure beside its target. End a script with `sys.exit(targets.status())`."""

    def __init__(self) -> None:
        self.missed: list[str] = []
        print(f"Python {platform.python_version()}, numpy {np.__version__}, {platform.platform()}")

    def at_least(self, name: str, figure: float, target: float, unit: str, note: str = "") -> None:
        self._line(name, figure >= target, f"{figure:.2f}{unit}", f">= {target:g}{unit}", note)

    def at_most(self, name: str, figure: float, target: float, unit: str, note: str = "") -> None:
        self._line(name, figure <= target, f"{figure:.2f}{unit}", f"<= {target:g}{unit}", note)

    def faster(self, name: str, ours: float, theirs: float, times: float) -> None:
        """A target of being so many times as fast as a peer, given the seconds that each took."""
        note = f"{duration(ours)} against {duration(theirs)}"
        self.at_least(name, theirs / ours, times, "x", note)

    def status(self) -> int:
        print(f"Missed: {'; '.join(self.missed)}" if self.missed else "Every target is met.")
        return 1 if self.missed else 0

    def _line(self, name: str, met: bool, figure: str, target: str, note: str) -> None:
        if not met:
            self.missed.append(name)
        verdict = "ok" if met else "MISSED"
        print(f"{name:<52} {figure:>10}  {target:<10} {verdict:<6} {note}".rstrip(), flush=True)
