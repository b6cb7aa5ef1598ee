"""Many bots on the same games, each in a process of its own."""

import contextlib
import itertools
import os
import pickle
import secrets
import sys
import traceback
from collections.abc import Callable, Iterable, Mapping
from concurrent.futures import Executor, ThreadPoolExecutor, as_completed
from typing import Any, TypeAlias

from libjaeger.bots.bot_process import ForfeitError, Packed, bot_process
from libjaeger.bots.running import Tally, play_out
from libjaeger.bots.standings import Match, Standings, ranked
from libjaeger.checks import checked_seed, instance_of, printable, shown, whole_number
from libjaeger.errors import ArgumentError
from libjaeger.game.actions import Action
from libjaeger.game.game import Game
from libjaeger.game.observation import Observation
from libjaeger.user_code import MODULE_PREFIX, split_spec

Entrant: TypeAlias = str | os.PathLike[str] | Callable[..., Any]
# A bot's answers; and, if it forfeited, the cause and the traceback.
_Played: TypeAlias = tuple[list[Action | str], str | None, str]

_MOST_DRAWN = 100_000


def tournament(
    entrants: Iterable[Entrant] | Mapping[str, Entrant],
    *,
    seeds: int | Iterable[int] = 10,
    new_game: Callable[[int], Game] | None = None,
    tick_limit: int = 20_000,
    time_limit: float = 10,
    executor: Executor | None = None,
    progress: bool = True,
) -> Standings:
    """Play every entrant on every seed, and rank them.

    An entrant is a bot, a class of bots, or a file as for `load_bot`. `seeds` is how many secret
    ones to draw, or the seeds themselves, and `new_game` makes a game from one. A bot that raises,
    exits, or needs more than `time_limit` seconds for a game forfeits that game.

    This is no sandbox: an entrant's code can do all that you can.
    """
    packed = {name: _packed(name, each) for name, each in _named(entrants).items()}
    tick_limit = whole_number("tick_limit", tick_limit)
    if not isinstance(time_limit, int | float) or not 0 < time_limit <= 10**6:
        raise ArgumentError(f"time_limit must be seconds, up to a million, not {shown(time_limit)}")
    make = new_game or (lambda seed: Game.new(seed=seed))
    starts = [
        (seed, instance_of("what new_game returns", make(seed), Game)) for seed in _seeds(seeds)
    ]
    sent = [_pickled(game) for _, game in starts]
    matches: dict[tuple[str, int], Match] = {}
    with contextlib.ExitStack() as stack:
        executor = executor or stack.enter_context(ThreadPoolExecutor(os.cpu_count()))
        tasks = {
            executor.submit(_play, entrant, game, tick_limit, time_limit): (name, number)
            for number, game in enumerate(sent)
            for name, entrant in packed.items()
        }
        stack.callback(lambda: [task.cancel() for task in tasks])  # After Ctrl-C, start no more.
        for done, task in enumerate(as_completed(tasks), 1):
            name, number = tasks[task]
            matches[name, number] = _judged(*starts[number], task.result())
            if progress:
                end = "\n" if done == len(tasks) else ""
                print(f"\r{done} of {len(tasks)} games", end=end, file=sys.stderr, flush=True)
    numbers = range(len(starts))
    return ranked(((name, tuple(matches[name, n] for n in numbers)) for name in packed), tick_limit)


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


def _play(entrant: Packed, sent: bytes, tick_limit: int, seconds: float) -> _Played:
    game: Game = pickle.loads(sent)
    answers: list[Action | str] = []

    def checked(seen: Observation) -> Action | str:
        try:
            answers.append(game._checked_action(bot(seen)))
        except ArgumentError as error:
            raise ForfeitError("answered with no action", str(error)) from None
        return answers[-1]

    try:
        with bot_process(entrant, seconds) as bot:
            play_out(checked, game, tick_limit=tick_limit)
    except ForfeitError as forfeit:
        return answers, forfeit.args[0], forfeit.args[1]
    except Exception:  # A fault in a mod or a policy must not cost everyone's results.
        if not answers:
            raise
        return answers[:-1], "met an error in the game itself", traceback.format_exc()
    return answers, None, ""


def _judged(seed: int, start: Game, played: _Played) -> Match:
    """Only the answers count: they are played again here, on a game that no bot has been near."""
    answers, forfeit, trace = played
    tally = Tally(start.copy())
    for answer in answers:
        tally.play(answer)
    outcome = tally.outcome()
    return Match(seed=seed, outcome=outcome, game=tally.game, forfeit=forfeit, traceback=trace)
