"""`Batch`: many classic games, kept in arrays and stepped together."""

from __future__ import annotations

import copy
import threading
from collections.abc import Iterable
from typing import Any, SupportsIndex, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from libjaeger.batch import arguments
from libjaeger.batch.compiled.carving import new_scratch
from libjaeger.batch.compiled.kernels import (
    GOLD,
    OBSERVE,
    OVER,
    RESET,
    SKIP,
    STEPS,
    TALLIES,
    TICK,
    run_games,
)
from libjaeger.batch.compiled.layout import CELL, GAME, GHOULIE, Array
from libjaeger.batch.compiled.observing import row_length
from libjaeger.batch.threads import checked_threads, share
from libjaeger.batch.unpacking import grid_of, labyrinth_of, snapshot_of
from libjaeger.checks import instance_of, shown, whole_number
from libjaeger.errors import ArgumentError
from libjaeger.game.game import Game
from libjaeger.game.policies import Policies
from libjaeger.game.rules import Rules
from libjaeger.game.setup import scattered_level
from libjaeger.game.snapshot import Record
from libjaeger.grid import DIRECTIONS
from libjaeger.labyrinth import Labyrinth

Labyrinths: TypeAlias = Labyrinth | Iterable[Labyrinth | None] | None
Out: TypeAlias = tuple[NDArray[np.float32], NDArray[np.int8]]

_RULES, _POLICIES = Rules(), Policies()
_RESETS_TO_SHARE = 64  # Fewer are done before another thread has woken.
_UNWANTED: Out = np.empty((0, 0), np.float32), np.empty((0, 0), np.int8)


class Batch:
    """One game for each seed, each exactly the `Game` that the same seed and options make.

    The size is 12 by 16, or that of the `labyrinths`: one for all the games, or one for each, with
    None for one to be carved. `record` keeps the actions, at a byte each, for `game`. `threads`
    changes nothing but the speed, and pays only with many thousands of games. `len` counts the
    games.

    These raise `UnsupportedError`: `mods`, policies of one's own, a number above 1,000,000 in the
    `rules`, and piles of gold that could come to more than 2**31 - 1 pieces.
    """

    def __init__(
        self,
        seeds: Iterable[SupportsIndex],
        *,
        rows: int | None = None,
        cols: int | None = None,
        loop_percent: int = 10,
        rules: Rules = _RULES,
        policies: Policies = _POLICIES,
        labyrinths: Labyrinths = None,
        record: bool = False,
        threads: int = 1,
        mods: Iterable[object] = (),
    ) -> None:
        arguments.refuse_mods(mods)
        seeds = arguments.checked_seeds(seeds)
        if not (count := len(seeds)):
            raise ArgumentError("a batch needs at least one seed")
        given = None if labyrinths is None else arguments.checked_labyrinths(labyrinths, count)
        size = next(((one.rows, one.cols) for one in given or () if one is not None), (12, 16))
        self._setup = arguments.carving_setup(
            size[0] if rows is None else rows, size[1] if cols is None else cols, loop_percent
        )
        arguments.add_rules(self._setup, rules, policies)
        self._size = rows, cols = int(self._setup["rows"][0]), int(self._setup["cols"][0])
        self._rules, self._policies = rules, policies
        # Compiled code lets other threads run, and two at one game could walk off its grid.
        self._lock = threading.Lock()
        self._scratch = new_scratch(min(checked_threads(threads), count), rows, cols)
        self._games = np.zeros(count, GAME)
        self._cells = np.zeros((count, (rows + 2) * (cols + 1)), CELL)
        self._vacant = np.zeros(self._cells.shape, np.bool_)
        self._ghoulies = np.zeros((count, -(-rows * cols * rules.ghoulie_percent // 100)), GHOULIE)
        self._tallies = np.zeros((len(TALLIES), count), np.int64)
        self._given: dict[int, Labyrinth | None] = {}
        self._record = instance_of("record", record, bool)
        self._history = np.zeros((count, 0), np.uint8)
        self._run(np.full(count, SKIP, np.int8), _UNWANTED)  # Compile it where Ctrl-C stops that.
        self.reset(np.ones(count, np.bool_), seeds, labyrinths=given)

    def step(self, actions: ArrayLike, *, out: Out | None = None) -> None:
        """Do one action in each game. A game that is over stays as it is.

        `out` is a pair of arrays to fill as `observe` and `masks` would, which is quicker.
        """
        orders, results = arguments.checked_actions(actions, len(self)), self._checked(out)
        with self._lock:
            if self._record and self._tallies[STEPS].max() == (room := self._history.shape[1]):
                self._history = np.pad(self._history, ((0, 0), (0, max(room, 64))))
            self._run(orders, results)

    def reset(
        self,
        where: ArrayLike,
        seeds: Iterable[SupportsIndex],
        *,
        labyrinths: Labyrinths = None,
        out: Out | None = None,
    ) -> None:
        """Begin new games. `where` is a mask or a list of numbers, and each of those gets a seed.

        A game that was given a labyrinth keeps it, until `labyrinths` gives it another, or None
        in a list. Of `out`, only the new games' rows are written. Ctrl-C leaves the old games or
        the new ones.
        """
        which, seeds = arguments.checked_games(where, len(self)), arguments.checked_seeds(seeds)
        if len(seeds) != len(which):
            raise ArgumentError(f"{len(which)} games need as many seeds, not {len(seeds)}")
        given = [] if labyrinths is None else arguments.checked_labyrinths(labyrinths, len(which))
        arguments.check_sizes(given, *self._size)
        results, orders = self._checked(out), np.full(len(self), SKIP, np.int8)
        orders[which] = RESET

        def begin() -> None:
            if given:
                self._give(which, given)
            self._games["seed"][which] = seeds
            self._run(orders, results, shared=len(which) >= _RESETS_TO_SHARE)

        with self._lock:
            try:
                begin()
            except BaseException:
                begin()  # Or Ctrl-C could leave a new seed on an old labyrinth.
                raise

    def observe(self, *, out: NDArray[np.float32] | None = None) -> NDArray[np.float32]:
        """What Hedi can know in each game, as a row of numbers from 0 to 1."""
        out = arguments.checked_out(out, self._observation_shape, np.float32)
        with self._lock:
            self._run(np.full(len(self), OBSERVE, np.int8), (out, _UNWANTED[1]))
        return out

    def masks(self, *, out: NDArray[np.int8] | None = None) -> NDArray[np.int8]:
        """For each game and action, 1 if it would not be refused; after the end, `WAIT` alone."""
        out = arguments.checked_out(out, (len(self), 16), np.int8)
        with self._lock:
            self._run(np.full(len(self), OBSERVE, np.int8), (_UNWANTED[0], out))
        return out

    def game(self, index: SupportsIndex) -> Game:
        """An ordinary `Game` in that one's state. It has its history only with `record`."""
        index, cols = whole_number("index", index, 0, len(self) - 1), self._size[1]
        with self._lock:
            game, cells = self._games[index], self._cells[index]
            labyrinth = self._given.get(index) or labyrinth_of(game, cells, cols)
            seed, now = int(game["seed"]), snapshot_of(game, cells, self._ghoulies[index], cols)
            history = self._history[index, : game["steps"]].tobytes()
        start = scattered_level(labyrinth, seed, self._rules)
        record = Record(
            labyrinth=labyrinth, rules=self._rules, seed=seed, start=start, now=now, history=history
        )
        return Game._from_record(record, self._policies)

    def __len__(self) -> int:
        return len(self._games)

    def __getstate__(self) -> dict[str, Any]:
        with self._lock:
            return {name: copy.copy(it) for name, it in vars(self).items() if name != "_lock"}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state, _lock=threading.Lock())
        for name, it in state.items():
            if isinstance(it, np.ndarray):  # Dask and joblib hand over arrays that are read-only.
                setattr(self, name, np.require(it, requirements=["A", "W", "E"]))

    def __copy__(self) -> Batch:
        return copy.deepcopy(self)

    def __repr__(self) -> str:
        return f"<Batch of {len(self)} games, {self._size[0]}x{self._size[1]}>"

    @property
    def seeds(self) -> NDArray[np.uint64]:
        """Each game's seed. Like the arrays below, it is a copy."""
        return self._games["seed"].copy()

    @property
    def over(self) -> NDArray[np.bool_]:
        """Whether Hedi has left."""
        return np.array(self._tallies[OVER], np.bool_)

    @property
    def ticks(self) -> NDArray[np.int64]:
        """Each game's `tick`."""
        return np.array(self._tallies[TICK])

    @property
    def steps(self) -> NDArray[np.int64]:
        """The actions that each game has taken."""
        return np.array(self._tallies[STEPS])

    @property
    def gold(self) -> NDArray[np.int64]:
        """What Hedi carries."""
        return np.array(self._tallies[GOLD])

    @property
    def total_gold(self) -> NDArray[np.int64]:
        """What he carries plus what lies about."""
        return self._games["total_gold"].astype(np.int64)

    @property
    def positions(self) -> NDArray[np.int64]:
        """His row, his column and his facing, from 0 for north to 3 for west, for each game."""
        rows, cols = np.divmod(self._games["place"].astype(np.int64), self._size[1] + 1)
        return np.stack([rows - 1, cols, self._games["facing"]], axis=1)

    @property
    def _observation_shape(self) -> tuple[int, int]:
        return len(self), row_length(self._rules.flashlight_range)

    def _checked(self, out: Any) -> Out:
        if out is None:
            return _UNWANTED
        if not isinstance(out, tuple) or len(out) != 2 or out[0] is None or out[1] is None:
            raise ArgumentError(f"out must be a pair, observations and masks, not {shown(out)}")
        return (
            arguments.checked_out(out[0], self._observation_shape, np.float32),
            arguments.checked_out(out[1], (len(self), 16), np.int8),
        )

    def _give(self, which: NDArray[np.intp], labyrinths: list[Labyrinth | None]) -> None:
        games, (rows, cols) = self._games, self._size
        # Over until they are reset, so that no second Ctrl-C can leave one playing on wrong tiles.
        games["over"][which] = self._tallies[OVER, which] = True
        games["given"][which] = chosen = np.array([one is not None for one in labyrinths])
        self._given.update(zip(which.tolist(), labyrinths, strict=True))
        which, given = which[chosen], [one for one in labyrinths if one is not None]
        tiles = np.frombuffer(b"".join(one.masks for one in given), np.uint8)
        grid_of(self._cells, cols)["tile"][which] = tiles.reshape(len(given), rows, cols)
        places = [(one.entrance.row + 1) * (cols + 1) + one.entrance.col for one in given]
        games["entrance"][which] = places
        games["door"][which] = [DIRECTIONS.index(one.door) for one in given]

    def _run(self, orders: Array, out: Out, shared: bool = True) -> None:
        state = self._setup, self._games, self._cells, self._vacant, self._ghoulies
        results = self._tallies, self._history, *out
        threads = len(self._scratch) if shared else 1
        share(run_games, len(orders), threads, self._scratch, orders, *state, *results)
