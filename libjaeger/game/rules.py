"""The numbers of the game."""

import attrs

from libjaeger.checks import instance_of, whole_number
from libjaeger.errors import ArgumentError
from libjaeger.game.actions import HEADINGS, THROWS, TURNS, Action, as_action


@attrs.frozen(kw_only=True)
class Rules:
    """Every number that a game can be given. Percents run from 0 to 100, the rest from 1 up.

    It is frozen: `attrs.evolve` makes a variant.
    """

    max_pile: int = 5
    gold_percent: int = 15
    mushroom_percent: int = 4
    ghoulie_percent: int = 6
    walk_ticks: int = 8
    turn_ticks: int = 3
    throw_ticks: int = 5
    realtime: bool = False
    flashlight_range: int = 5
    ghoulie_ticks: int = 16
    encounter_ticks: int = 80
    max_theft: int = 15
    sated_ticks: int = 100
    mushroom_ticks: int = 160
    lure_range: int = 6

    def __attrs_post_init__(self) -> None:
        for name, value in attrs.asdict(self, recurse=False).items():
            if name == "realtime":
                instance_of(name, value, bool)
            else:
                limits = (0, 100) if name.endswith("_percent") else (1, None)
                object.__setattr__(self, name, whole_number(name, value, *limits))
        if self.encounter_ticks < 3 * self.throw_ticks:
            raise ArgumentError(
                f"encounter_ticks must be at least {3 * self.throw_ticks}, time for three throws "
                f"of {self.throw_ticks} ticks, not {self.encounter_ticks}"
            )

    def duration(self, action: Action) -> int:
        """The ticks that it lasts if it is not refused and the rules are not realtime (T3, T5)."""
        if type(action) is not Action:
            action = as_action(action)
        if action in HEADINGS:
            return self.walk_ticks
        if action in TURNS:
            return self.turn_ticks
        if action in THROWS:
            return self.throw_ticks
        return 0 if action is Action.LEAVE else 1
