"""How Ghoulies choose their moves."""

from collections.abc import Callable, Mapping, MutableMapping
from types import MappingProxyType
from typing import Any, NamedTuple, TypeAlias, cast

import attrs

from libjaeger.checks import shown
from libjaeger.errors import ArgumentError
from libjaeger.game.entities import Ghoulie, Hedi
from libjaeger.grid import Direction
from libjaeger.labyrinth import Labyrinth
from libjaeger.rng import Rng


class Situation(NamedTuple):
    """What a policy is told when a Ghoulie is due to move. `options` is never empty.

    `id` and `ghoulie` are whose turn it is. `memory` is one dict for all of a game's policies. It
    lives in the game, as a mod's does.
    """

    id: int
    ghoulie: Ghoulie
    ghoulies: Mapping[int, Ghoulie]
    hedi: Hedi
    labyrinth: Labyrinth
    tick: int
    options: tuple[Direction, ...]
    rng: Rng
    memory: MutableMapping[str, Any] = cast(Any, MappingProxyType({}))


Policy: TypeAlias = Callable[[Situation], Direction | None]
"""A callable from a `Situation` to one of its `options`, or to None to stay."""


def wander(situation: Situation) -> Direction | None:
    """Any legal move, evenly (G3)."""
    return situation.rng.choice(situation.options)


def flee(situation: Situation) -> Direction | None:
    """A move away from Hedi, if there is one (M3)."""
    return _change_distance(situation, +1)


def chase(situation: Situation) -> Direction | None:
    """A move towards Hedi, if there is one (M4)."""
    return _change_distance(situation, -1)


def _change_distance(situation: Situation, by: int) -> Direction | None:
    cell, hedi = situation.ghoulie.cell, situation.hedi.cell
    wanted = cell.distance(hedi) + by
    moves = [move for move in situation.options if cell.neighbor(move).distance(hedi) == wanted]
    return situation.rng.choice(moves) if moves else None


STOCK_POLICIES: dict[str, Policy] = {"wander": wander, "flee": flee, "chase": chase}


def policy_name(policy: Policy) -> str:
    """A stock policy's bare name, and any other's with its module, so the two never clash."""
    for name, stock in STOCK_POLICIES.items():
        if policy is stock:
            return name
    named = policy if hasattr(policy, "__qualname__") else type(policy)
    return f"{named.__module__}.{named.__qualname__}"


@attrs.frozen
class Policies:
    """The policy for a Ghoulie left alone (G3), repelled (M3) and lured (M4)."""

    calm: Policy = wander
    repelled: Policy = flee
    lured: Policy = chase

    def __attrs_post_init__(self) -> None:
        for mood, policy in attrs.asdict(self, recurse=False).items():
            if not callable(policy):
                raise ArgumentError(f"{mood} must be a policy, a callable, not {shown(policy)}")


STOCK = Policies()
