"""Hearing, and the charms whose effects are not tested with the Baron or the battery."""

import pytest

from libjaeger import Action, Gold, Mushroom, MushroomKind
from libjaeger.descent import Sound, status
from tests.descent.staging import (
    SOUND_ASLEEP,
    TUNING,
    charge,
    finish_floor,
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


def next_cell(game):
    return game.hedi.cell.neighbor(side_towards(game, status(game).chair))


@pytest.mark.parametrize(
    ("charms", "key", "lift"),
    [
        ([], 5, 5),
        (["trumpet"], TUNING.trumpet_hearing, TUNING.trumpet_hearing),
        (["bell"], 5, TUNING.bell_hearing),
    ],
)
def test_sounds_lead_by_the_shortest_way_from_as_far_as_he_hears(charms, key, lift):
    game = staged(first_floor=9, charms=charms, realtime=True)
    for source, goal, reach in ("key", status(game).chair, key), ("lift", game.hedi.cell, lift):
        heard = []
        while game.hedi.cell != goal:
            steps = len(game.labyrinth.path(game.hedi.cell, goal)) - 1
            if sounds := [sound for sound in status(game).sounds if sound.source == source]:
                assert sounds == [Sound(source, side_towards(game, goal), steps)]
                assert dict(game.observe().senses)[f"hears {source}"] == sounds[0][1:]
                heard.append(steps)
            step_towards(game, goal)
        assert heard == list(range(reach, 0, -1))


def test_the_hud_tells_a_sound_s_side_as_he_faces():
    game = staged()
    step_towards(game, status(game).chair)
    back = side_towards(game, status(game).lift_cell)
    for facing, words in (
        (back, "ahead"),
        (back.right, "to the left"),
        (back.opposite, "behind you"),
    ):
        set_hedi(game, facing=facing)
        assert f"The lift hums {words}" in game.hud()


def test_the_rod_hears_gold():
    for charms in [], ["rod"]:
        game = staged(charms=charms)
        put(game, Gold(next_cell(game), 1))
        steps = [sound.steps for sound in status(game).sounds if sound.source == "gold"]
        assert steps == [1] * len(charms)


@pytest.mark.parametrize("kind", MushroomKind)
def test_only_the_guide_tells_a_mushroom_s_kind(kind):
    for charms in [], ["guide"]:
        game = staged(charms=charms)
        put(game, Mushroom(next_cell(game), kind))
        smelt = happened(walk_to(game, next_cell(game)), "mushroom smelt")
        assert [event.data for event in smelt] == [kind.value] * len(charms)
        assert dict(game.observe().senses).get("smells") == (kind.value if charms else None)


def test_the_ring_swells_piles_and_wakes_the_baron():
    plain, game = staged(first_floor=5), staged(first_floor=5, charms=["ring"])
    assert game.total_gold / plain.total_gold == pytest.approx(1 + TUNING.ring_percent / 100, 0.02)
    assert wait_for(game, "baron woke").tick <= 101


def test_the_moth_pays_only_by_a_failing_light_and_never_for_more_than_a_pile():
    game = staged(charms=["moth"], battery=12_500, **SOUND_ASLEEP)
    for pieces, paid_for in (3, 0), (3, 3), (500, 5):
        put(game, Gold(next_cell(game), pieces))
        before = game.hedi.gold
        walk_to(game, next_cell(game))
        assert game.hedi.gold - before == pieces + paid_for * TUNING.moth_percent // 100
        wait(game, 100)


def test_the_shutter_shortens_the_beam_and_saves_its_percent_on_any_floor():
    for floor, drain in (1, 8), (9, 17):
        game = staged(first_floor=floor, charms=["shutter"], shutter_percent=10, **SOUND_ASLEEP)
        assert game.rules.flashlight_range == TUNING.shutter_sight < 5
        before = charge(game)
        wait(game, 100)
        assert before - charge(game) == 90 * drain


def test_a_charm_s_line_has_the_numbers_of_its_run():
    game = staged(charms=["cream", "slippers"], battery=50_000, cream_charge=750, slippers_ticks=90)
    assert [charm.line for charm in status(game).charms] == [
        "An appeased cat gives 1.5% light, not 4.9%.",
        "The Baron sleeps 4.5 s longer, even if you take his key.",
    ]


def test_the_watch_and_the_glove_give_their_numbers_for_the_floor_where_they_are_worn():
    game = staged(first_floor=5, charms=["glove", "watch"], realtime=True)
    for glove, time, watch in (25, "1:30", 50), (30, "1:37", 60):
        assert [charm.line for charm in status(game).charms] == [
            f"When the Baron grabs you, you rob him of {glove} gold.",
            f"Be back in the lift within {time}, and it pays {watch} gold.",
        ]
        if not status(game).lift:
            finish_floor(game)


def test_the_watch_pays_if_it_has_not_run_down():
    assert status(staged()).watch_ticks is None
    for late, paid in (0, [("watch", TUNING.watch_gold)]), (1, []):
        game = staged(charms=["watch"], realtime=True, **SOUND_ASLEEP)
        for _ in range(status(game).watch_ticks - 1 + late):
            game.step(Action.WAIT)
        assert [event.data for event in happened(finish_floor(game), "charm paid")] == paid
