"""How each modelled player plays. The figures are guesses, not measurements of people."""

import enum

import attrs

from libjaeger.descent.players.wayfinding import Mapping, Trail, Wandering, Wayfinder


class Lamp(enum.Enum):
    """When he has the flashlight off."""

    WISELY = enum.auto()  # On his way home along his beans, and to shake off the Baron.
    NEVER = enum.auto()
    ALWAYS = enum.auto()
    BETWEEN_CELLS = enum.auto()  # He flashes it once in each.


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
    lamp: Lamp = Lamp.WISELY
    lays_beans: bool = True
    marks_the_vault: bool = True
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
        reserve=2500,
        lays_beans=False,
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
        reserve=2000,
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
        reserve=1100,
    ),
}
