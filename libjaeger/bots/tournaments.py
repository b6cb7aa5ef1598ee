"""Many bots on the same games, each in a process of its own."""

import contextlib
import itertools
import os
import pickle
import secrets
import sys
import threading
from collections.abc import Callable, Iterable, Mapping
from concurrent.futures import Executor, Future, ThreadPoolExecutor, as_completed
from typing import Any, TypeAlias

from libjaeger.bots.matches import Played, judged, play
from libjaeger.bots.running import Tally, checked_limit
from libjaeger.bots.serving import Allowance, Packed
from libjaeger.bots.standings import Match, Standings, ranked
from libjaeger.checks import checked_seed, instance_of, printable, shown, whole_number
from libjaeger.errors import ArgumentError
from libjaeger.game.game import Game
from libjaeger.user_code import MODULE_PREFIX, split_spec

Entrant: TypeAlias = str | os.PathLike[str] | Callable[..., Any]

_MOST_DRAWN = 100_000
_USUAL_TIME = Allowance(seconds=10, per_answer=0.001)


def tournament(
    entrants: Iterable[Entrant] | Mapping[str, Entrant],
    *,
    seeds: int | Iterable[int] = 10,
    new_game: Callable[[int], Game] | None = None,
    tick_limit: int | None = None,
    time_limit: float | None = None,
    executor: Executor | None = None,
    progress: bool = True,
) -> Standings:
    """Play every entrant on every seed, and rank them.

    An entrant is a bot, a class of bots, or a file as for `load_bot`. `seeds` is how many secret
    ones to draw, or the seeds themselves, and `new_game` makes a game from one. A game is cut off
    at `tick_limit`, which by default grows with the game as for `play_out`, from 20,000 ticks up.

    A bot that raises, exits, or uses more than `time_limit` seconds of processor time in a game
    forfeits that game; so does one that sleeps for over ten times as long. By default it has
    10 seconds, and a millisecond more for each answer. An error in a mod costs just that game.

    Games run on all the cores that this process may use, or on `executor`. `progress` counts them
    on standard error. This is no sandbox: an entrant's code can do all that you can.
    """
    packed = {name: _packed(name, each) for name, each in _named(entrants).items()}
    limits = checked_limit(tick_limit), _allowance(time_limit)
    make = new_game or (lambda seed: Game.new(seed=seed))
    drawn = _seeds(seeds)
    starts = [instance_of("what new_game returns", make(seed), Game) for seed in drawn]
    unplayed = [Tally(start).outcome() for start in starts]
    matches: dict[tuple[str, int], Match] = {}
    with contextlib.ExitStack() as stack:
        executor = executor or stack.enter_context(_pool())
        # An Event cannot be sent to another process. There, a bot ends when its worker does.
        stop = threading.Event() if isinstance(executor, ThreadPoolExecutor) else None
        tasks: dict[Future[Played], tuple[str, int]] = {}
        stack.callback(_call_off, tasks, stop)
        for number, game in enumerate(map(_pickled, starts)):
            for name, entrant in packed.items():
                tasks[executor.submit(play, entrant, game, *limits, stop)] = name, number
        for done, task in enumerate(as_completed(tasks), 1):
            name, number = tasks[task]
            matches[name, number] = judged(task, drawn[number], starts[number], unplayed[number])
            if progress:
                end = "\n" if done == len(tasks) else ""
                print(f"\r{done} of {len(tasks)} games", end=end, file=sys.stderr, flush=True)
    return ranked({name: [matches[name, n] for n in range(len(starts))] for name in packed})


def _pool() -> ThreadPoolExecutor:
    from loky import cpu_count  # Unlike os, it knows a container's share of the host's cores.

    return ThreadPoolExecutor(cpu_count())


def _call_off(tasks: Iterable[Future[Played]], stop: threading.Event | None) -> None:
    """After Ctrl-C, start no more games, and end those that are running."""
    for task in tasks:
        task.cancel()
    if stop:
        stop.set()


def _allowance(time_limit: object) -> Allowance:
    if time_limit is None:
        return _USUAL_TIME
    if not isinstance(time_limit, int | float) or not 0 < time_limit <= 10**6:
        raise ArgumentError(f"time_limit must be seconds, up to a million, not {shown(time_limit)}")
    return Allowance(time_limit)


def _named(entrants: Any) -> dict[str, Any]:
    if isinstance(entrants, Mapping):
        named = {instance_of("a name", name, str): entrant for name, entrant in entrants.items()}
    elif isinstance(entrants, Iterable) and not isinstance(entrants, str):
        named = {}
        for entrant in entrants:
            first = _name_of(entrant)
            names = itertools.chain([first], (f"{first} {n}" for n in itertools.count(2)))
            named[next(name for name in names if name not in named)] = entrant
    else:
        raise ArgumentError(f"entrants must be a list or a dict, not {shown(entrants)}")
    if not named:
        raise ArgumentError("a tournament needs at least one entrant")
    return named


def _name_of(entrant: Any) -> str:
    if callable(entrant):
        return str(getattr(entrant, "__name__", type(entrant).__name__))
    path, name = split_spec(entrant)
    return f"{path.stem}:{name}" if name else path.stem


def _packed(name: str, entrant: Any) -> Packed:
    """A file goes as its source, so that a cluster needs no shared disk."""
    if not callable(entrant):
        path, inside = split_spec(entrant)
        return path.read_bytes(), path.absolute(), inside
    try:
        return _pickled(entrant)
    except (pickle.PicklingError, TypeError) as error:
        raise ArgumentError(f"{printable(name)} cannot be sent to a process: {error}") from None


def _pickled(value: object) -> bytes:
    import cloudpickle  # Unlike pickle, it takes lambdas and what a notebook has defined.

    for name, module in list(sys.modules.items()):
        if name.startswith(MODULE_PREFIX):  # No other process could import it.
            cloudpickle.register_pickle_by_value(module)
    return bytes(cloudpickle.dumps(value))


def _seeds(seeds: Any) -> list[int]:
    if not isinstance(seeds, Iterable):
        if (count := whole_number("seeds", seeds, 1)) > _MOST_DRAWN:
            raise ArgumentError(
                f"a number for seeds is how many to draw, at most {_MOST_DRAWN:,}; "
                f"to play the seed {shown(count)}, put it in a list"
            )
        # Among small seeds, a bot could find its own by trying each against what it sees.
        return [secrets.randbits(64) for _ in range(count)]
    if given := list(map(checked_seed, seeds)):
        return given
    raise ArgumentError("a tournament needs at least one seed")
