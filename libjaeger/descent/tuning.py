"""Every number of Descent."""

import functools

import attrs

from libjaeger import ArgumentError, ModError

FLOORS = 12
FLOORS_TO_A_REGION = 4
# Where a run may begin, and the percent of battery that it has there.
FIRST_FLOORS = {1: 100, 5: 75, 9: 60}

_MOST = 10**9
_LIMITS = {
    "side": (5, 64),
    "most_side": (6, 64),
    **dict.fromkeys(("loop_percent", "key_percent", "theft_percent"), (0, 100)),
    **dict.fromkeys(("ghoulie_percent", "most_ghoulie_percent"), (0, 100)),
    **dict.fromkeys(("battery", "drain", "shutter_sight", "quicken_ticks"), (1, _MOST)),
    **dict.fromkeys(("least_pace", "dark_pace", "hurry_pace", "lunge_ticks"), (1, _MOST)),
    "shutter_percent": (0, 99),
    "encounter_ticks": (15, _MOST),
}


@attrs.frozen(kw_only=True)
class Tuning:
    """The numbers of a run, which its save carries. `f` is the floor; a pace is ticks to a cell."""

    # Floors
    side: int = 7  # Plus f.
    most_side: int = 16
    loop_percent: int = 60
    key_percent: int = 70
    deep_gold: int = 3  # Piles grow by so many floors' worth with each floor of the last region.
    hearing: int = 5
    # The battery
    battery: int = 100_000
    drain: int = 3  # Plus f, in each tick.
    deep_drain: int = 2  # More for each floor of the last region.
    flicker_ticks: int = 900
    # The Baron
    sleep_ticks: int = 1600
    sleep_step: int = 150  # Less for each floor below the first.
    least_sleep: int = 400
    stir_ticks: int = 100
    pace: int = 25  # Less f.
    least_pace: int = 16
    hurry_pace: int = 8
    baron_hearing: int = 7
    hunt_steps: int = 4
    hunt_ticks: int = 120
    stalk_steps: int = 4
    stalk_ticks: int = 600
    rest_ticks: int = 900
    lunge_ticks: int = 4
    grab_cost: int = 5000
    stun_ticks: int = 200
    # The dark
    grace_ticks: int = 200
    quicken_ticks: int = 40
    dark_pace: int = 6
    # Ghoulies and mushrooms
    ghoulie_percent: int = 3  # Plus f.
    most_ghoulie_percent: int = 8
    encounter_ticks: int = 100
    wrong_bean_ticks: int = 20
    cat_charge: int = 1000
    theft_percent: int = 10
    good_charge: int = 5000
    bad_cost: int = 2000
    # Charms
    trumpet_hearing: int = 8
    bell_hearing: int = 12
    rod_hearing: int = 3
    cream_charge: int = 1300
    guide_charge: int = 4000
    ring_percent: int = 15
    moth_percent: int = 200
    glove_gold: int = 5  # Times the floor's worth.
    slippers_ticks: int = 1200
    toffee_ticks: int = 20
    shutter_sight: int = 2
    shutter_percent: int = 7
    watch_ticks: int = 150  # Times the floor's side.
    watch_gold: int = 10  # Times the floor's worth.

    def worth(self, floor: int) -> int:
        """The gold in the smallest pile on that floor."""
        return floor + self.deep_gold * depth_of(floor)

    def __attrs_post_init__(self) -> None:
        for name, value in attrs.asdict(self).items():
            least, most = _LIMITS.get(name, (0, _MOST))
            if type(value) is not int or not least <= value <= most:
                raise ArgumentError(f"{name} must be a whole number from {least} to {most:,}")


def packed(tuning: Tuning) -> tuple[tuple[str, int], ...]:
    return tuple(attrs.asdict(tuning).items())


@functools.lru_cache(maxsize=16)
def unpacked(numbers: tuple[tuple[str, int], ...]) -> Tuning:
    """Older saves lack a number that is added later, so here it must get the value they assume."""
    if dict(numbers).keys() != attrs.fields_dict(Tuning).keys():
        raise ModError("this run of Descent has other rules: open it with a newer libjaeger")
    return Tuning(**dict(numbers))


def region_of(floor: int) -> int:
    return (floor - 1) // FLOORS_TO_A_REGION


def depth_of(floor: int) -> int:
    """How many floors of the last region it takes to get there."""
    return max(floor - (FLOORS - FLOORS_TO_A_REGION), 0)


def first_floors(deepest: int) -> tuple[int, ...]:
    """The floors on which a player may begin, given the deepest that he has ever reached."""
    if type(deepest) is not int:
        raise ArgumentError(f"deepest must be a floor's number, not a {type(deepest).__name__}")
    return tuple(floor for floor in FIRST_FLOORS if floor == 1 or floor < deepest)
