"""He is heard before he is met, can be outwalked in the light, and kills only in the dark."""

import itertools
import math

import pytest

from libjaeger import Action, Color, Ghoulie, Jellybean, Mushroom, MushroomKind
from libjaeger.descent import Mood, Sound, share_line, status
from tests.descent.staging import (
    AWAKE,
    TUNING,
    charge,
    happened,
    put,
    set_hedi,
    side_towards,
    staged,
    step_towards,
    wait,
    wait_for,
    walk_to,
)


def baron(game):
    return status(game).baron


def hunted(**options):
    game = staged(**AWAKE | options)
    wait_for(game, "baron hunted")
    return game


def test_he_snores_falls_silent_and_wakes():
    game = staged()
    set_hedi(game, cell=game.labyrinth.path(status(game).chair, game.hedi.cell)[6])
    snoring = Sound("baron", side_towards(game, status(game).chair), 6)
    assert snoring in status(game).sounds and baron(game).mood is Mood.ASLEEP
    assert wait_for(game, "baron stirred").tick == TUNING.sleep_ticks - 100
    assert snoring not in status(game).sounds
    assert wait_for(game, "baron woke").tick == TUNING.sleep_ticks


@pytest.mark.parametrize(("charms", "wakes"), [([], True), (["slippers"], False)])
def test_taking_the_key_wakes_him_five_seconds_later(charms, wakes):
    game = staged(charms=charms, realtime=True)
    assert happened(walk_to(game, status(game).chair), "key taken")
    assert status(game).has_key and "key" not in [thing.kind for thing in game.things]
    assert [event.tick for event in happened(wait(game, 150), "baron woke")] == [100] * wakes


def test_slippers_let_him_sleep_later():
    game = staged(charms=["slippers"])
    assert wait_for(game, "baron woke").tick == TUNING.sleep_ticks + TUNING.slippers_ticks


def test_he_keeps_to_the_corridors_and_glides_within_his_cell():
    game, places = staged(**AWAKE), []
    for _ in range(1500):
        game.step(Action.WAIT)
        now = baron(game)
        places.append(now.position(game.tick))
        assert max(abs(a - b) for a, b in zip(places[-1], now.cell, strict=True)) <= 0.5
        assert ("baron", now.mood) in [game.as_seen(thing) for thing in game.things_at(now.cell)]
    assert max(itertools.starmap(math.dist, itertools.pairwise(places))) <= 0.25
    route = baron(game).route()
    assert (route[0], route[-1]) == (status(game).chair, baron(game).cell) and len(route) > 20
    assert {len(game.labyrinth.path(*step)) for step in itertools.pairwise(route)} == {2}


def test_a_grab_costs_light_and_lets_hedi_pass():
    game = hunted(realtime=True)
    lunge, before = wait_for(game, "baron lunged"), charge(game)
    assert wait_for(game, "grabbed").tick == lunge.tick + TUNING.lunge_ticks
    assert before - charge(game) == TUNING.grab_cost + (TUNING.drain + 1) * TUNING.lunge_ticks
    assert baron(game).mood is Mood.STUNNED
    step_towards(game, status(game).chair)
    events = walk_to(game, baron(game).cell) + wait(game, TUNING.stun_ticks - 1)
    assert not happened(events, "baron lunged")


def test_he_reels_out_of_hedi_s_cell_and_leaves_one_who_stands_still_in_peace():
    game = hunted()
    wait_for(game, "grabbed")
    wait(game, 2 * TUNING.reel_ticks)
    assert (baron(game).mood, baron(game).steps) == (Mood.STUNNED, 1)
    assert baron(game).position(game.tick) == baron(game).cell
    set_hedi(game, cell=baron(game).cell)
    assert not happened(wait(game, TUNING.stun_ticks + TUNING.stalk_ticks), "baron lunged")


def test_one_who_only_clips_his_cell_is_missed_but_he_cannot_be_walked_through():
    for ticks, outcome in (TUNING.lunge_ticks - 1, "baron missed"), (8, "grabbed"):
        game = hunted(realtime=True)
        events = walk_to(game, baron(game).cell) + wait(game, ticks)
        events += [*step_towards(game, status(game).chair), *wait(game, 4)]
        names = [name for name in ("baron missed", "grabbed") if happened(events, name)]
        assert names == [outcome]


def test_after_a_grab_he_stalks_and_then_rests_before_he_hunts_again():
    game = hunted()
    wait_for(game, "grabbed")
    set_hedi(game, cell=status(game).chair)
    moods = []
    for _ in range(TUNING.stun_ticks + TUNING.stalk_ticks + TUNING.rest_ticks - 1):
        game.step(Action.WAIT)
        moods.append((baron(game).mood, baron(game).steps))
    order = [mood for mood, _ in itertools.groupby(mood for mood, _ in moods)]
    assert order == [Mood.STUNNED, Mood.STALKING, Mood.ROAMING]
    assert moods[TUNING.stun_ticks + TUNING.stalk_ticks - 9] == (Mood.STALKING, TUNING.stalk_steps)
    assert moods[-1][1] > TUNING.stalk_steps


def test_he_stands_by_while_hedi_is_rooted():
    game = hunted(most_ghoulie_percent=1, encounter_ticks=600)
    set_hedi(game, cell=game.labyrinth.path(baron(game).cell, game.hedi.cell)[1])
    ghoulie = game.ghoulies[0]
    game.mods[-1].deed = lambda turn: turn.remove(ghoulie)
    game.step("stage")
    put(game, Ghoulie(game.hedi.cell, [Color.RED] * 3))
    assert not happened(wait(game, 500), "baron lunged")
    assert baron(game).mood is Mood.WATCHING


def test_he_spares_one_who_has_the_key_at_the_lift():
    game = staged(realtime=True)
    walk_to(game, status(game).chair)
    walk_to(game, status(game).lift_cell)
    assert not happened(wait(game, 2000), "baron lunged")
    assert baron(game).mood is Mood.WATCHING


def test_a_good_mushroom_drives_him_off_and_a_bad_one_draws_him_if_he_is_awake():
    game = hunted()
    put(game, Mushroom(game.hedi.cell, MushroomKind.GOOD))
    assert happened(game.step(Action.PICK_UP), "baron fled")
    wait(game, 150)
    assert baron(game).mood is Mood.FLEEING and baron(game).steps > TUNING.hunt_steps
    for each, mood in (game, Mood.HUNTING), (staged(), Mood.ASLEEP):
        put(each, Mushroom(each.hedi.cell, MushroomKind.BAD))
        each.step(Action.PICK_UP)
        wait(each, 30)
        assert baron(each).mood is mood


def test_a_grab_that_takes_the_last_light_still_leaves_ten_seconds():
    game = hunted(battery=TUNING.grab_cost)
    set_hedi(game, gold=612)
    died = wait_for(game, "light died")
    assert baron(game).steps == 0 and not game.over
    assert wait_for(game, "caught").tick == died.tick + 200 + TUNING.lunge_ticks
    assert (game.ending, status(game).gold_lost) == ("dead", 612)
    assert "612 gold lost on floor 1, at the lift" in share_line(game)


def test_the_dark_wakes_him_and_he_ends_faster_than_hedi():
    game = staged(battery=4, first_floor=1, encounter_ticks=15, hurry_pace=99, realtime=True)
    assert wait_for(game, "baron came").tick == 201
    paces = []
    for _ in range(1400):
        if baron(game).steps < 3:
            set_hedi(game, cell=game.labyrinth.farthest(baron(game).cell))
        game.step(Action.WAIT)
        paces.append(baron(game).moves_at - baron(game).moved_at)
    assert paces == sorted(paces, reverse=True) and (paces[0], paces[-1]) == (24, 6)


def test_toffee_holds_him_on_a_bean():
    paces = []
    for charms in [], ["toffee"]:
        game = hunted(charms=charms)
        put(game, Jellybean(baron(game).cell.neighbor(baron(game).heading), Color.RED))
        wait_for(game, "baron stepped")
        paces.append(baron(game).moves_at - game.tick)
    assert paces == [24, 24 + TUNING.toffee_ticks]


def test_the_glove_robs_him():
    game = hunted(charms=["glove"])
    assert wait_for(game, "charm paid").data == ("glove", TUNING.glove_gold)
    assert game.hedi.gold == TUNING.glove_gold
