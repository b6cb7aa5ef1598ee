"""Off, the flashlight saves charge and hides Hedi, and he finds nothing but what glows."""

import pytest

from libjaeger import Action, Color, Ghoulie, Gold, GoldStolen, Jellybean, Refused
from libjaeger.descent import Light, Mood, status
from tests.descent.staging import (
    AWAKE,
    SOUND_ASLEEP,
    TUNING,
    charge,
    finish_floor,
    happened,
    put,
    set_hedi,
    side_towards,
    staged,
    wait,
    wait_for,
    walk_to,
)

DRAIN = TUNING.drain + 1


def senses(game):
    return dict(game.observe().senses)


def straight(game, steps):
    """The cells of a corridor that runs that far in a line, and its direction."""
    labyrinth = game.labyrinth
    for start in labyrinth.path(game.hedi.cell, status(game).chair) + labyrinth.solution():
        for side in labyrinth.tile(start).sides:
            cells = [start]
            while len(cells) <= steps and labyrinth.is_open(cells[-1], side):
                cells.append(cells[-1].neighbor(side))
            if len(cells) > steps:
                return cells, side
    raise AssertionError("this floor has no such corridor")


def test_off_it_drains_a_quarter_and_switching_on_costs_charge():
    game = staged(realtime=True, **SOUND_ASLEEP)
    assert happened(game.step("lamp"), "lamp off") and not status(game).lit
    wait(game, 100)
    assert TUNING.battery - charge(game) == 25 * DRAIN
    assert happened(game.step("lamp"), "lamp on") and status(game).lit
    wait(game, 100)
    assert TUNING.battery - charge(game) == (25 + TUNING.switch_ticks + 100) * DRAIN


def test_off_it_still_fails_and_dies_by_its_charge():
    game = staged(battery=200 * DRAIN, flicker_ticks=175, realtime=True, **SOUND_ASLEEP)
    game.step("lamp")
    assert wait_for(game, "light flickered").tick == 100
    assert wait_for(game, "light died").tick == 800
    assert game.describe(game.step("lamp")[0]) == "The battery is dead."


def test_switching_on_can_take_the_last_of_it():
    game = staged(battery=TUNING.switch_ticks * DRAIN, realtime=True)
    game.step("lamp")
    assert happened(game.step("lamp"), "light died")
    assert status(game).light is Light.DARK and not game.gold


@pytest.mark.parametrize(("charms", "reach"), [([], 5), (["shutter"], TUNING.shutter_sight)])
def test_off_he_sees_one_cell(charms, reach):
    game = staged(charms=charms)
    for wanted in 1, reach:
        game.step("lamp")
        assert game.rules.flashlight_range == wanted


def test_in_the_dark_he_walks_over_gold_and_the_light_finds_it_again():
    game = staged(**SOUND_ASLEEP)
    first, second = game.labyrinth.path(game.hedi.cell, status(game).chair)[1:3]
    put(game, Gold(first, 7))
    put(game, Gold(second, 9))
    piles = dict(game.gold)
    game.step("lamp")
    assert not any(sight.gold for sight in game.observe().view)
    walk_to(game, second)
    assert game.hedi.gold == 0
    (found,) = happened(game.step("lamp"), "gold found")
    del piles[second]
    assert (found.data, game.hedi.gold, dict(game.gold)) == (9, 9, piles)


def test_what_is_stolen_in_the_dark_is_hidden_too_and_none_is_lost():
    game = staged(most_ghoulie_percent=1, **SOUND_ASLEEP)
    set_hedi(game, gold=500, cell=game.ghoulies[0].cell)
    put(game, Ghoulie(game.hedi.cell, [Color.RED] * 3))
    total = game.total_gold
    game.step("lamp")
    assert GoldStolen in map(type, wait(game, 101)) and not game.gold
    game.step("lamp")
    assert game.total_gold == total


@pytest.mark.parametrize("ending", ["dead", "gave up"])
def test_a_run_that_ends_in_the_dark_shows_the_gold_that_was_left(ending):
    game = staged(battery=80)
    piles = dict(game.gold)
    wait_for(game, "light died")
    assert not game.gold
    while not game.over:
        game.step("give up" if ending == "gave up" else Action.WAIT)
    assert (game.ending, dict(game.gold)) == (ending, piles)


def test_in_the_dark_he_sees_the_beans_that_lie_in_a_line():
    game = staged(first_floor=9, glow_steps=3, **SOUND_ASLEEP)
    cells, side = straight(game, 4)
    for cell, color in zip(cells[2:], Color, strict=True):
        put(game, Jellybean(cell, color))
    set_hedi(game, cell=cells[0])
    assert "beans" not in senses(game)
    game.step("lamp")
    assert senses(game)["beans"] == ((side, 2, "red"), (side, 3, "green"))


def test_the_baron_loses_him_two_seconds_after_the_light_goes_off():
    game = staged(**AWAKE)
    wait_for(game, "baron hunted")
    off = game.step("lamp")[0].tick
    assert 40 <= wait_for(game, "baron lost").tick - off <= 40 + TUNING.pace
    assert not happened(wait(game, 1500), "grabbed")
    assert status(game).baron.mood is Mood.ROAMING


def test_in_his_cell_the_dark_is_no_help():
    game = staged(**AWAKE)
    game.step("lamp")
    wait(game, 200)
    baron = status(game).baron.cell
    set_hedi(game, cell=game.labyrinth.path(baron, game.labyrinth.farthest(baron))[1])
    game.step(Action.walk(game.hedi.facing, side_towards(game, baron)))
    assert status(game).battery < 1 - TUNING.grab_cost / TUNING.battery


@pytest.mark.parametrize(("lit", "in_line"), [(True, True), (True, False), (False, True)])
def test_the_light_draws_a_baron_who_can_see_it(lit, in_line):
    game = staged(first_floor=9, hunt_steps=0, lose_ticks=10**6, **AWAKE)
    now = status(game)
    ahead = now.chair.neighbor(now.chair_facing)
    (beside,) = set(game.labyrinth.tile(now.chair).sides) - {now.chair_facing}
    set_hedi(game, cell=ahead if in_line else ahead.neighbor(beside))
    if not lit:
        game.step("lamp")
    wait_for(game, "baron woke")
    assert (status(game).baron.mood is Mood.HUNTING) == (lit and in_line)


def test_it_is_on_again_behind_the_gate_at_no_cost():
    game = staged(realtime=True)
    game.step("lamp")
    finish_floor(game)
    assert type(game.step("lamp")[0]) is Refused
    game.step("descend")
    assert status(game).lit and game.gold and charge(game) == TUNING.battery
