"""All that comes from outside is checked here, since compiled code checks nothing."""

from collections.abc import Iterable
from typing import Any

import attrs
import numpy as np
from numpy.typing import DTypeLike, NDArray

from libjaeger.batch.compiled.layout import CHASE, FLEE, SETUP, WANDER, Array
from libjaeger.checks import checked_seed, instance_of, printable, shown, whole_number
from libjaeger.errors import ArgumentError
from libjaeger.game.actions import Action
from libjaeger.game.policies import Policies, chase, flee, policy_name, wander
from libjaeger.game.rules import Rules
from libjaeger.game.ticks import MAX_ACTION_TICKS
from libjaeger.labyrinth import Labyrinth
from libjaeger.labyrinth.validation import size_fault

_MOST_GOLD = 2**31 - 1
_STOCK = (wander, WANDER), (flee, FLEE), (chase, CHASE)


class UnsupportedError(ArgumentError):
    """A `Game` can do what was asked, but a `Batch` cannot."""


def carving_setup(rows: int, cols: int, loop_percent: int) -> Array:
    """An array of one SETUP record, with no rules in it yet."""
    rows, cols = whole_number("rows", rows, 1), whole_number("cols", cols, 1)
    if fault := size_fault(rows, cols):
        raise ArgumentError(fault)
    setup = np.zeros(1, SETUP)
    setup["rows"], setup["cols"], setup["width"] = rows, cols, cols + 1
    setup["loop_percent"] = whole_number("loop_percent", loop_percent, 0, 100)
    return setup


def add_rules(setup: Array, rules: Rules, policies: Policies) -> None:
    for name, number in attrs.asdict(instance_of("rules", rules, Rules)).items():
        if number > MAX_ACTION_TICKS:
            raise UnsupportedError(
                f"a batch takes rules up to {MAX_ACTION_TICKS:,}, and {name} is {shown(number)}"
            )
        setup[name] = number
    piles = -(-int(setup["rows"][0] * setup["cols"][0]) * rules.gold_percent // 100)
    if (gold := piles * rules.max_pile) > _MOST_GOLD:
        raise UnsupportedError(
            f"a batch's game holds up to {_MOST_GOLD:,} pieces of gold, and {piles:,} piles "
            f"with a max_pile of {rules.max_pile:,} could come to more"
        )
    setup["full_purse"] = max(gold, 1)
    instance_of("policies", policies, Policies)
    for mood in attrs.fields_dict(Policies):
        policy = getattr(policies, mood)
        if not (codes := [code for stock, code in _STOCK if policy is stock]):
            raise UnsupportedError(
                "a batch has only the policies wander, flee and chase, "
                f"not {printable(policy_name(policy))}"
            )
        setup[mood] = codes[0]


def refuse_mods(mods: Any) -> None:
    if mods := list(mods) if isinstance(mods, Iterable) else [mods]:
        names = ", ".join(printable(str(getattr(mod, "name", mod))) for mod in mods)
        raise UnsupportedError(f"a batch plays only the classic game, and no mods: {names}")


def checked_seeds(seeds: Any) -> NDArray[np.uint64]:
    if isinstance(seeds, np.ndarray) and seeds.ndim == 1 and seeds.dtype.kind in "iu":
        checked_seed(int(seeds.min(initial=0)))
        return seeds.astype(np.uint64)
    if not isinstance(seeds, Iterable) or getattr(seeds, "ndim", 1) != 1:
        raise ArgumentError(f"seeds must be a list of seeds, such as range(8), not {shown(seeds)}")
    # One by one, since numpy would make floats of a list of large and small numbers.
    return np.fromiter(map(checked_seed, seeds), np.uint64)


def checked_actions(actions: Any, count: int) -> NDArray[np.int8]:
    array = _as_array(actions)
    if array.shape != (count,) or array.dtype.kind not in "iu":
        raise ArgumentError(
            f"actions must be {count} whole numbers, one for each game, not {described(actions)}"
        )
    # One pass finds low and high alike. A numpy number is slow to compare with an Action.
    if not 0 <= int(np.bitwise_or.reduce(array)) <= Action.LEAVE:
        game = np.flatnonzero((array < 0) | (array > Action.LEAVE))[0]
        raise ArgumentError(f"an action must be from 0 to 15, not {array[game]} (game {game})")
    return array.astype(np.int8)


def checked_games(where: Any, count: int) -> NDArray[np.intp]:
    """The numbers of the games meant by a mask, or by a list of their numbers."""
    array = _as_array(where)
    if array.dtype == np.bool_ and array.shape == (count,):
        return array.nonzero()[0]
    if array.ndim != 1 or (array.size and array.dtype.kind not in "iu"):
        raise ArgumentError(
            f"where must be {count} truth values, or a list of games, not {described(where)}"
        )
    if array.size and (array.min() < 0 or array.max() >= count or len({*array}) < array.size):
        raise ArgumentError(
            f"where must list games from 0 to {count - 1}, each once, not {shown(array.tolist())}"
        )
    return array.astype(np.intp)


def checked_labyrinths(given: Any, count: int) -> list[Labyrinth | None]:
    if isinstance(given, Labyrinth):
        return [given] * count
    if not isinstance(given, Iterable) or len(given := list(given)) != count:
        raise ArgumentError(
            f"labyrinths must be a Labyrinth, or a list of {count}, not {shown(given)}"
        )
    return [None if one is None else instance_of("a labyrinth", one, Labyrinth) for one in given]


def check_sizes(labyrinths: list[Labyrinth | None], rows: int, cols: int) -> None:
    for one in labyrinths:
        if one is not None and (one.rows, one.cols) != (rows, cols):
            raise ArgumentError(
                f"a batch's labyrinths must all be {rows}x{cols}, not {one.rows}x{one.cols}"
            )


def checked_out(out: Any, shape: tuple[int, ...], dtype: DTypeLike) -> Array:
    """The array to write a result into: a new one, unless one is given."""
    if out is None:
        return np.empty(shape, dtype)
    if type(out) is np.ndarray and out.shape == shape and out.dtype == dtype and out.flags.carray:
        return out
    raise ArgumentError(
        f"out must be a contiguous, writable array of {np.dtype(dtype)} and shape {shape}, "
        f"not {described(out)}"
    )


def _as_array(value: Any) -> Array:
    try:
        return np.asarray(value)
    except (TypeError, ValueError):
        return np.array(None)


def described(value: Any) -> str:
    if isinstance(value, np.ndarray):
        return f"an array of {value.dtype} and shape {value.shape}"
    return shown(value)
