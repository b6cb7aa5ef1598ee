"""The charms. Each one's strength is in `Tuning`, and its effect is with the rule that it bends."""

import functools
from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import TypeVar

import attrs

from libjaeger import TICKS_PER_SECOND, Rng, Turn, clock
from libjaeger.descent.run import Light, RunState
from libjaeger.descent.tuning import Tuning, capacity, side_of

ON_OFFER = 3

T = TypeVar("T")


@attrs.frozen
class Charm:
    """A charm: the `key` that saves and bots know it by, and a name and a line for the player."""

    key: str
    name: str
    line: str


# A line may give any number of the tuning: as it is, as a share of `light`, or as a `time`. It may
# also give what a charm pays on the floor where it is worn.
_NAMES_AND_LINES = {
    "trumpet": (
        "Ear Trumpet",
        "You hear the key and the lift from {trumpet_hearing} steps, not {hearing}.",
    ),
    "bell": (
        "Porter's Bell",
        "Once you have the key, you hear the lift from {bell_hearing} steps.",
    ),
    "rod": ("Dowsing Rod", "You hear the nearest gold from {rod_hearing} steps away."),
    "cream": (
        "Saucer of Cream",
        "An appeased cat gives {light[cream_charge]} light, not {light[cat_charge]}.",
    ),
    "guide": (
        "Field Guide",
        "You smell good mushrooms. They give {light[guide_charge]} light, "
        "not {light[good_charge]}.",
    ),
    "slippers": (
        "Felt Slippers",
        "The Baron sleeps {time[slippers_ticks]} longer, even if you take his key.",
    ),
    "toffee": (
        "Treacle Toffee",
        "Each bean on the floor holds the Baron for {time[toffee_ticks]}.",
    ),
    "glove": (
        "Pickpocket's Glove",
        "When the Baron grabs you, you rob him of {glove_pays:,} gold.",
    ),
    "ring": ("Signet Ring", "Piles are {ring_percent}% larger, but the Baron wakes at once."),
    "moth": ("Moth in Amber", "Gold found by a failing light pays {moth_percent}% more."),
    "shutter": (
        "Tin Shutter",
        "The light drains {shutter_percent}% slower, but reaches only {shutter_sight} cells.",
    ),
    "watch": (
        "Pocket Watch",
        "Be back in the lift within {watch_time}, and it pays {watch_pays:,} gold.",
    ),
}


@functools.lru_cache(maxsize=64)
def charms_of(tuning: Tuning, floor: int, first_floor: int) -> Mapping[str, Charm]:
    numbers, worth = attrs.asdict(tuning), tuning.worth(floor)
    numbers |= {"glove_pays": tuning.glove_gold * worth, "watch_pays": tuning.watch_gold * worth}
    watch_time = clock(tuning.watch_ticks * side_of(tuning, floor))
    full = capacity(tuning, first_floor)
    light = {name: f"{100 * number / full:.2g}%" for name, number in numbers.items()}
    time = {name: f"{number / TICKS_PER_SECOND:g} s" for name, number in numbers.items()}
    return MappingProxyType(
        {
            key: Charm(
                key, name, line.format(light=light, time=time, watch_time=watch_time, **numbers)
            )
            for key, (name, line) in _NAMES_AND_LINES.items()
        }
    )


CHARMS = charms_of(Tuning(), 1, 1)
"""Each `Charm` by its key, with floor 1's default numbers. Those in a `Status` have the run's."""


def deal(lifts: int, rng: Rng) -> tuple[tuple[str, ...], ...]:
    """The whole deck is offered before any charm comes round again."""
    deck: list[str] = []
    while len(deck) < lifts * ON_OFFER:
        deck += shuffled(tuple(CHARMS), rng)
    return tuple(tuple(deck[lift * ON_OFFER : (lift + 1) * ON_OFFER]) for lift in range(lifts))


def shuffled(items: Sequence[T], rng: Rng) -> list[T]:
    return [items[index] for index in rng.words(len(items)).argsort().tolist()]


def earn(turn: Turn, pieces: int) -> None:
    turn.put(attrs.evolve(turn.hedi, gold=turn.hedi.gold + pieces))


def pay(turn: Turn, charm: str, pieces: int) -> None:
    earn(turn, pieces)
    turn.emit("charm paid", (charm, pieces))


def reward_the_moth(turn: Turn, run: RunState, found: int) -> None:
    if "moth" in run.charms and run.light != Light.STEADY:
        # No more than for the best pile, or a theft's loot would be a mint.
        pieces = min(found, turn.rules.max_pile * run.tuning.worth(run.floor))
        pay(turn, "moth", pieces * run.tuning.moth_percent // 100)
