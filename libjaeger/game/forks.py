"""Where `copy(seed=...)` gave a game other random numbers, so that a replay can do the same."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import NamedTuple, TypeAlias

_Chain: TypeAlias = "tuple[int, int, _Chain] | None"


class Forks(NamedTuple):
    """Each fork is a number of steps taken, and a seed.

    Those behind the game are a chain, latest first, so that one more costs the same however many
    there are. Only a replay has any ahead of it.
    """

    behind: _Chain
    ahead: Mapping[int, int]

    @classmethod
    def at(cls, steps: int, seeds: Mapping[int, int]) -> Forks:
        """For a game that has taken so many steps."""
        behind: _Chain = None
        for step in sorted(seeds):
            if step <= steps:
                behind = step, seeds[step], behind
        return cls(behind, {step: seed for step, seed in seeds.items() if step > steps})

    def passing(self, steps: int) -> Forks:
        """Once a replay has reached the fork that was ahead at that step."""
        return Forks((steps, self.ahead[steps], self.behind), self.ahead)

    def branching(self, steps: int, seed: int) -> Forks:
        """With a new fork, which makes any that were ahead void."""
        return Forks((steps, seed, self.behind), {})

    def seeds(self) -> dict[int, int]:
        """Them all. Of two at one step, the later is the one that counts."""
        return {**self.ahead, **dict(reversed(list(self._behind())))}

    def _behind(self) -> Iterator[tuple[int, int]]:
        chain = self.behind
        while chain is not None:
            step, seed, chain = chain
            yield step, seed
