"""Every number of Descent."""

import functools

import attrs

from libjaeger import ArgumentError, ModError

FLOORS = 12
"""The number of floors. Each has a key, and a page of the diary."""
VAULT = FLOORS + 1
"""The `floor` of the vault, which lies below the last."""
FLOORS_TO_A_REGION = 4
FIRST_FLOORS = 1, 5, 9

_MOST = 10**9
_LIMITS = {
    "side": (5, 64),
    "most_side": (6, 64),
    **dict.fromkeys(("loop_percent", "key_percent", "theft_percent"), (0, 100)),
    **dict.fromkeys(("ghoulie_percent", "most_ghoulie_percent"), (0, 100)),
    **dict.fromkeys(("battery", "drain", "shutter_sight", "quicken_ticks"), (1, _MOST)),
    **dict.fromkeys(("least_pace", "dark_pace", "hurry_pace", "lunge_ticks"), (1, _MOST)),
    **dict.fromkeys(("crypt_percent", "mine_percent", "vault_pace", "most_charms"), (1, _MOST)),
    **dict.fromkeys(("shutter_percent", "saving_percent"), (0, 99)),
    "glow_steps": (0, 64),
    "encounter_ticks": (15, _MOST),
}


@attrs.frozen(kw_only=True)
class Tuning:
    """The numbers of a run, which its save carries. f is the floor, and a pace is ticks to a cell.

    Floors: one is `side` + f cells square, at most `most_side`, with a `loop_percent`. The key lies
    at least `key_percent` of the longest route from the lift, and both are heard from `hearing`
    steps. A pile is 1 to 5 times the floor's `worth`: f, plus `deep_gold` for each below the 8th.

    The `battery` loses `drain` + f in a tick, plus `deep_drain` for each floor below the 8th, and
    flickers with `flicker_ticks` left. A run from floor 5 has `crypt_percent` of one, and from
    floor 9 `mine_percent`. Off, the lamp drains `saving_percent` less, and a bot sees beans from
    `glow_steps`. Switching it on costs `switch_ticks` of light.

    The Baron sleeps for `sleep_ticks`, less `sleep_step` a floor and at least `least_sleep`, and is
    silent for the last `stir_ticks`. His pace is `pace` - f, at least `least_pace`, but he backs
    away, or catches up from beyond `baron_hearing`, at `hurry_pace`. He hunts for `hunt_ticks` if
    Hedi is within `hunt_steps`, or shows a light within `glare_steps` in a straight line, and loses
    him once it has been off for `lose_ticks`. Then he follows `stalk_steps` behind for
    `stalk_ticks`, and unless the key is gone stays away for `rest_ticks`. A grab takes
    `lunge_ticks`, costs `grab_cost`, and stuns him for `stun_ticks`; he reels a cell back in
    `reel_ticks`. When the battery dies he waits for `grace_ticks`, and then gains a tick of pace
    every `quicken_ticks`, down to `dark_pace`. In the vault he waits for `vault_grace_ticks`, and
    starts at `vault_pace`. The hoard is `hoard_gold`, plus `hoard_percent` of the purse.

    Cats are on `ghoulie_percent` + f percent of the cells, at most `most_ghoulie_percent`. One
    waits for `encounter_ticks`, less `wrong_bean_ticks` for each mistake, and then gives
    `cat_charge` or takes `theft_percent`. A mushroom gives `good_charge` or takes `bad_cost`.

    Hedi holds `most_charms`. Each other field is the number in the line of the charm whose key it
    begins with. `glove_gold` and `watch_gold` are times the floor's worth, and `watch_ticks` is
    times its side.
    """

    # Floors
    side: int = 7
    most_side: int = 13
    loop_percent: int = 60
    key_percent: int = 70
    deep_gold: int = 3
    hearing: int = 5
    # The battery
    battery: int = 70_000
    drain: int = 7
    deep_drain: int = 1
    flicker_ticks: int = 1500
    crypt_percent: int = 175
    mine_percent: int = 250
    # The lamp
    saving_percent: int = 75  # With 0 it has no switch.
    switch_ticks: int = 20
    glow_steps: int = 6
    lose_ticks: int = 40
    glare_steps: int = 7
    # The Baron
    sleep_ticks: int = 1600
    sleep_step: int = 150
    least_sleep: int = 400
    stir_ticks: int = 100
    pace: int = 25
    least_pace: int = 16
    hurry_pace: int = 8
    baron_hearing: int = 7
    hunt_steps: int = 4
    hunt_ticks: int = 120
    stalk_steps: int = 4
    stalk_ticks: int = 600
    rest_ticks: int = 900
    lunge_ticks: int = 4
    grab_cost: int = 8400
    stun_ticks: int = 200
    reel_ticks: int = 24  # With 0 he stays in Hedi's cell.
    # The dark
    grace_ticks: int = 200
    quicken_ticks: int = 40
    dark_pace: int = 6
    # The vault
    hoard_gold: int = 1000  # With 0 there is no vault.
    hoard_percent: int = 100
    vault_grace_ticks: int = 140
    vault_pace: int = 14
    # Ghoulies and mushrooms
    ghoulie_percent: int = 3
    most_ghoulie_percent: int = 4
    encounter_ticks: int = 100
    wrong_bean_ticks: int = 20
    cat_charge: int = 2450
    theft_percent: int = 10
    good_charge: int = 4900
    bad_cost: int = 2100
    # Charms
    most_charms: int = 4
    trumpet_hearing: int = 8
    bell_hearing: int = 12
    rod_hearing: int = 3
    cream_charge: int = 3150
    guide_charge: int = 4200
    ring_percent: int = 15
    moth_percent: int = 100
    glove_gold: int = 5
    slippers_ticks: int = 1200
    toffee_ticks: int = 20
    shutter_sight: int = 2
    shutter_percent: int = 7
    watch_ticks: int = 150
    watch_gold: int = 10

    def worth(self, floor: int) -> int:
        """The gold in the smallest pile on that floor."""
        return floor + self.deep_gold * depth_of(floor)

    def __attrs_post_init__(self) -> None:
        for name, value in attrs.asdict(self).items():
            least, most = _LIMITS.get(name, (0, _MOST))
            if type(value) is not int or not least <= value <= most:
                raise ArgumentError(f"{name} must be a whole number from {least} to {most:,}")


# The numbers that 0.2.0 did not have, each with the value that gives its rules. A run stores one
# only if it differs, so that a run of that release keeps its digests.
_UNSTORED = {
    **{"crypt_percent": 75, "mine_percent": 60, "reel_ticks": 0, "most_charms": 12},
    **dict.fromkeys(("saving_percent", "switch_ticks", "glow_steps"), 0),
    **dict.fromkeys(("lose_ticks", "glare_steps"), 0),
    **{"hoard_gold": 0, "hoard_percent": 0, "vault_grace_ticks": 0, "vault_pace": 1},
}
# The defaults of each earlier release.
RELEASED = (
    Tuning(
        **_UNSTORED,
        most_side=16,
        battery=100_000,
        drain=3,
        deep_drain=2,
        flicker_ticks=900,
        grab_cost=5000,
        most_ghoulie_percent=8,
        cat_charge=1000,
        good_charge=5000,
        bad_cost=2000,
        cream_charge=1300,
        guide_charge=4000,
        moth_percent=200,
    ),
)


def packed(tuning: Tuning) -> tuple[tuple[str, int], ...]:
    numbers = attrs.asdict(tuning).items()
    return tuple((name, value) for name, value in numbers if value != _UNSTORED.get(name))


@functools.lru_cache(maxsize=16)
def unpacked(stored: tuple[tuple[str, int], ...]) -> Tuning:
    numbers = _UNSTORED | dict(stored)
    if numbers.keys() != attrs.fields_dict(Tuning).keys():
        raise ModError("this run of Descent has other rules: open it with a newer libjaeger")
    return Tuning(**numbers)


def side_of(tuning: Tuning, floor: int) -> int:
    return min(tuning.side + floor, tuning.most_side)


def first_percent(tuning: Tuning, first_floor: int) -> int:
    return (100, tuning.crypt_percent, tuning.mine_percent)[region_of(first_floor)]


def capacity(tuning: Tuning, first_floor: int) -> int:
    """One who starts with more than a battery's charge has a larger battery."""
    return tuning.battery * max(first_percent(tuning, first_floor), 100) // 100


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
