"""What a modelled player does behind the gate."""

from collections.abc import Mapping, Sequence
from typing import Any

from libjaeger.descent.lift import BANK, CHOICES, DESCEND, SWAP
from libjaeger.descent.players.habits import Habits
from libjaeger.descent.tuning import FLOORS


def in_the_lift(senses: Mapping[str, Any], habits: Habits, taste: Sequence[str]) -> str:
    """`taste` has every charm, his favourite first. Nobody turns back at the vault's door."""
    below, offer, held = senses["light below"], senses["offer"], senses["charms"]
    if below is None or (below < habits.reserve and senses["floor"] < FLOORS):
        return BANK
    if not (habits.takes_charms and offer):
        return DESCEND
    best = min(offer, key=taste.index)
    if not senses["chosen"]:
        return CHOICES[int(offer.index(best))]
    worst = max(held, key=taste.index, default=None)
    return SWAP if senses["leaving"] not in (None, worst) else DESCEND
