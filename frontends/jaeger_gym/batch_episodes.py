"""Beginning episodes on a `Batch`, with the seeds and labyrinths that `TaskEnv` would choose."""

from __future__ import annotations

import secrets
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from jaeger_gym.env import Info, TaskEnv
from jaeger_gym.games import TaskGames
from jaeger_gym.seeds import lot_after
from libjaeger import ArgumentError, Labyrinth
from libjaeger.batch import Batch, UnsupportedError
from libjaeger.checks import checked_seed, shown


class Episodes:
    def __init__(self, single: TaskEnv, count: int, *, record: bool, threads: int) -> None:
        games = single._games
        assert isinstance(games, TaskGames)
        if games.entities is not None:
            raise UnsupportedError("a batch has no hand-made levels")
        self.games, self._pool = games, single._pool
        self._lots = np.random.PCG64(secrets.randbits(128)).random_raw(count)
        self.seeds, self.seeded_with = self._lots.copy(), self._lots.copy()
        self._fixed: list[Labyrinth | None] = [games.labyrinth] * count
        # The batch carves only as `generate` does by default. Other labyrinths are handed to it.
        usual = {"algorithm": "kruskal", "loop_percent": games.carving["loop_percent"]}
        self._hands_over = games.random_start or usual | games.carving != usual
        self.batch = Batch(
            self._lots,
            rows=games.rows,
            cols=games.cols,
            loop_percent=games.carving["loop_percent"],
            labyrinths=games.labyrinth,
            rules=games.rules,
            policies=games.policies,
            mods=games.mods,
            record=record,
            threads=threads,
        )

    def begin(self, where: NDArray[np.bool_], seed: Any, options: Info) -> None:
        """As `reset` asks."""
        which, labyrinth = np.flatnonzero(where).tolist(), self.games.asked_for(options)
        given = self._seed_for_each(seed, which)
        self._lots[where] = lot_after(self._lots[where])
        for index, lot in given.items():
            self._lots[index] = self.seeded_with[index] = lot
        if "labyrinth" in options:
            for index in which:
                self._fixed[index] = labyrinth
        self._reset(where, "labyrinth" in options, None)

    def go_on(self, where: NDArray[np.bool_], out: Any) -> None:
        """To the next episodes."""
        self._lots[where] = lot_after(self._lots[where])
        self._reset(where, False, out)

    def _seed_for_each(self, seed: Any, which: list[int]) -> dict[int, int]:
        if seed is None:
            return {}
        if isinstance(seed, int | np.integer):
            return {index: checked_seed(int(seed) + index) for index in which}
        if not isinstance(seed, Sequence | np.ndarray) or np.shape(seed) != self._lots.shape:
            raise ArgumentError(
                f"seed must be None, a seed or a list of {len(self._lots)}, not {shown(seed)}"
            )
        return {index: checked_seed(seed[index]) for index in which if seed[index] is not None}

    def _reset(self, where: NDArray[np.bool_], newly_fixed: bool, out: Any) -> None:
        seeds, labyrinths = self._lots[where], None
        if self._pool:
            seeds = np.array([*map(self._pool.seed_for, seeds.tolist())], np.uint64)
        if self._hands_over or newly_fixed:
            labyrinths = [self._fixed[index] for index in np.flatnonzero(where).tolist()]
            if self._hands_over:
                labyrinths = [*map(self.games.labyrinth_of, seeds.tolist(), labyrinths)]
        self.batch.reset(where, seeds, labyrinths=labyrinths, out=out)
        self.seeds[where] = seeds
