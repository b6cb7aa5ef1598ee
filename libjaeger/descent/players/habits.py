"""How each modelled player plays. The figures are guesses, not measurements of people."""

import attrs

from libjaeger.descent.players.wayfinding import Mapping, Trail, Wandering, Wayfinder


@attrs.frozen(kw_only=True)
class Habits:
    """Times are in ticks. The defaults are ordinary play, and the benchmark tries the others."""

    wayfinder: type[Wayfinder]
    cell: int
    corner: int
    junction: int
    reading: int
    throwing: int
    wrong_percent: int
    shy_steps: int  # He turns from a Baron who is hunting this near.
    reserve: int  # He descends only if the light would last this long.
    takes_charms: bool = True
    greedy: bool = True  # He goes out of his way for gold and mushrooms.
    picks_mushrooms: bool = True
    clears_floors: bool = False
    loitering: int = 0  # On each floor he first stands this long, for the cats to come.


SKILLS = {
    "novice": Habits(
        wayfinder=Wandering,
        cell=11,
        corner=6,
        junction=12,
        reading=28,
        throwing=12,
        wrong_percent=15,
        shy_steps=2,
        reserve=5000,
    ),
    "careful": Habits(
        wayfinder=Trail,
        cell=10,
        corner=4,
        junction=12,
        reading=20,
        throwing=9,
        wrong_percent=7,
        shy_steps=3,
        reserve=3250,
    ),
    "expert": Habits(
        wayfinder=Mapping,
        cell=8,
        corner=3,
        junction=3,
        reading=12,
        throwing=6,
        wrong_percent=3,
        shy_steps=3,
        reserve=1750,
    ),
}
