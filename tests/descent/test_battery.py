"""What drains the battery and what fills it: time, cats and mushrooms."""

import pytest

from libjaeger import Action, Color, Ghoulie, GoldStolen, Mushroom, MushroomKind
from libjaeger.descent import Light, cat, new_game, status
from tests.descent.staging import (
    SOUND_ASLEEP,
    TUNING,
    charge,
    happened,
    put,
    set_hedi,
    staged,
    wait,
    wait_for,
)

ONE_CAT = {"ghoulie_percent": 0, "most_ghoulie_percent": 1}


def meet_a_cat(**options):
    """Hedi is in its cell, with room in the battery."""
    game = staged(**ONE_CAT | SOUND_ASLEEP | options)
    wait(game, 500)
    cell = game.ghoulies[0].cell
    put(game, Ghoulie(cell, [Color.RED] * 3))
    set_hedi(game, cell=cell, gold=95)
    return game, wait_for(game, "cat met")


def pick(game, kind):
    put(game, Mushroom(game.hedi.cell, kind))
    return game.step(Action.PICK_UP)


@pytest.mark.parametrize(("floor", "drain"), [(1, 8), (5, 12), (9, 17)])
def test_deeper_floors_drain_faster(floor, drain):
    game = staged(first_floor=floor)
    before, left = charge(game), status(game).light_ticks
    wait(game, 10)
    assert (before - charge(game), left - status(game).light_ticks) == (10 * drain, 10)


def test_it_flickers_then_dies_and_nothing_relights_it():
    game = staged(battery=8000, flicker_ticks=900, **SOUND_ASLEEP)
    assert wait_for(game, "light flickered").tick == 1000 - 900
    assert status(game).light is Light.FLICKERING
    assert wait_for(game, "light died").tick == 1000
    pick(game, MushroomKind.GOOD)
    now = status(game)
    assert (now.light, now.battery, now.light_ticks, now.dark_ticks) == (Light.DARK, 0, 0, 1)
    assert game.rules.flashlight_range == 1


def test_a_charge_steadies_it_and_a_bad_mushroom_can_put_it_out():
    game = staged(battery=4000, drain=3, flicker_ticks=900, **SOUND_ASLEEP)
    wait(game, 600)
    assert happened(pick(game, MushroomKind.GOOD), "light steadied")
    assert charge(game) == 4000 - 4
    wait(game, 600)
    assert happened(pick(game, MushroomKind.BAD), "light died")


@pytest.mark.parametrize(
    ("kind", "charms", "change"),
    [
        (MushroomKind.GOOD, [], TUNING.good_charge),
        (MushroomKind.GOOD, ["guide"], TUNING.guide_charge),
        (MushroomKind.BAD, [], -TUNING.bad_cost),
    ],
)
def test_mushrooms(kind, charms, change):
    game = staged(charms=charms, realtime=True, **SOUND_ASLEEP)
    wait(game, 700)
    before = charge(game)
    (event,) = happened(pick(game, kind), "battery changed")
    assert (charge(game) - before, event.data) == (change, round(change / 700))


@pytest.mark.parametrize(
    ("charms", "gift"), [([], TUNING.cat_charge), (["cream"], TUNING.cream_charge)]
)
def test_an_appeased_cat_gives_light_and_is_remembered(charms, gift):
    game, met = meet_a_cat(realtime=True, charms=charms)
    before = charge(game)
    events = [event for _ in range(3) for event in game.step(Action.THROW_RED)]
    (appeased,) = happened(events, "cat appeased")
    assert charge(game) - before == gift
    assert status(game).appeased == (met.data,) == (appeased.data,) == status(game).cats
    assert cat(met.data).epitaph in game.describe(appeased)


def test_each_wrong_bean_costs_time_and_theft_takes_a_tenth():
    game, met = meet_a_cat(realtime=True)
    assert game.encounter.deadline == met.tick + 100
    game.step(Action.THROW_RED)
    game.step(Action.THROW_BLUE)
    game.step(Action.THROW_BLUE)
    (theft,) = [event for event in wait(game, 100) if type(event) is GoldStolen]
    assert (theft.tick, theft.pieces, game.hedi.gold) == (met.tick + 60, 10, 85)


def test_a_bean_thrown_at_nothing_is_not_wrong():
    assert not happened(new_game(1).step(Action.THROW_RED), "wrong bean")
