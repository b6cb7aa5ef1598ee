"""The charms. Each one's strength is in `Tuning`, and its effect is with the rule that it bends."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import TypeVar

import attrs

from libjaeger import Rng, Turn

ON_OFFER = 3

T = TypeVar("T")


@attrs.frozen
class Charm:
    """A charm: the `key` that saves and bots know it by, and a name and a line for the player."""

    key: str
    name: str
    line: str


_CHARMS = (
    Charm("trumpet", "Ear Trumpet", "You hear the key and the lift from much farther off."),
    Charm("bell", "Porter's Bell", "Once you have the key, the lift calls you from afar."),
    Charm("rod", "Dowsing Rod", "You hear the nearest gold through the corridors."),
    Charm("cream", "Saucer of Cream", "Each cat that you appease gives more light."),
    Charm("guide", "Field Guide", "You smell which mushrooms are good, but they give less."),
    Charm("slippers", "Felt Slippers", "The Baron sleeps later, even when you take his key."),
    Charm("toffee", "Treacle Toffee", "The Baron sticks to every bean that you have dropped."),
    Charm("glove", "Pickpocket's Glove", "When the Baron grabs you, you rob him."),
    Charm("ring", "Signet Ring", "Piles are larger, but the Baron wakes at once."),
    Charm("moth", "Moth in Amber", "Gold found by a failing light, or none, is worth far more."),
    Charm("shutter", "Tin Shutter", "The light lasts longer, but it does not reach far."),
    Charm("watch", "Pocket Watch", "Be back in the lift before it runs down, and it pays."),
)
CHARMS: Mapping[str, Charm] = MappingProxyType({charm.key: charm for charm in _CHARMS})


def deal(lifts: int, rng: Rng) -> tuple[tuple[str, ...], ...]:
    """The whole deck is offered before any charm comes round again."""
    deck: list[str] = []
    while len(deck) < lifts * ON_OFFER:
        deck += shuffled(tuple(CHARMS), rng)
    return tuple(tuple(deck[lift * ON_OFFER : (lift + 1) * ON_OFFER]) for lift in range(lifts))


def shuffled(items: Sequence[T], rng: Rng) -> list[T]:
    return [items[index] for index in rng.words(len(items)).argsort().tolist()]


def pay(turn: Turn, charm: str, pieces: int) -> None:
    turn.put(attrs.evolve(turn.hedi, gold=turn.hedi.gold + pieces))
    turn.emit("charm paid", (charm, pieces))
