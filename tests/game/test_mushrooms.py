"""Mushrooms: M1 to M5."""

import pytest

from libjaeger import (
    Action,
    Cell,
    EncounterBegan,
    GhoulieFled,
    GoldStolen,
    HeldMushroom,
    MushroomFaded,
    MushroomKind,
    MushroomPicked,
    Walked,
)
from tests.game.randomness import assert_even, first_moves, random_actions
from tests.game.scenario import kinds, only, play, scenario, wait

HALL = """
    +---+---+-----+---+
    D <               |
    +   +   +-----+   +
    |       | RRR |   |
    +   +   +     +   +
    |                 |
    +---+---+-----+---+
"""
CLOSER, FARTHER = [(0, 2), (1, 1)], [(1, 3), (2, 2)]


def test_m1_nothing_tells_good_from_bad_until_it_is_picked_up():
    drawing = """
        +--------+-----+-----+
        D > good         RGB |
        +--------+-----+-----+
    """
    good = scenario(drawing, ghoulie_ticks=16)
    bad = scenario(drawing.replace("good", "bad "), ghoulie_ticks=16)
    assert good.observe().view[0].mushroom
    picked = [game.copy() for game in (good, bad)]
    for action in random_actions(300):
        if action is not Action.PICK_UP:
            assert good.step(action) == bad.step(action)
            assert good.observe() == bad.observe()
            assert good.legal_actions() == bad.legal_actions()
    for game, kind in zip(picked, MushroomKind, strict=True):
        game.step(Action.PICK_UP)
        assert game.observe().mushroom.kind is kind


def test_m2_he_picks_one_up_only_by_choice_and_it_works_for_a_while():
    game = scenario("""
        +---+-----+
        D >   bad |
        +---+-----+
    """)
    game.step(Action.FORWARD)
    assert game.hedi.mushroom is None
    picked = MushroomPicked(tick=8, cell=(0, 1), kind=MushroomKind.BAD, until=168)
    assert game.step(Action.PICK_UP) == (picked,)
    assert not game.mushrooms
    assert wait(game, 158) == []
    assert game.hedi.mushroom == HeldMushroom(MushroomKind.BAD, 168)
    assert wait(game, 1) == [MushroomFaded(tick=168, kind=MushroomKind.BAD)]
    assert game.hedi.mushroom is None


def test_m2_no_action_puts_it_down():
    game = scenario(HALL, holding="bad")
    play(game, *random_actions(200))
    assert game.hedi.holds(MushroomKind.BAD)


def test_m2_a_second_replaces_the_first_and_restarts_the_clock():
    game = scenario("""
        +--------+-----+
        D > good   bad |
        +--------+-----+
    """)
    play(game, Action.PICK_UP, Action.FORWARD, Action.PICK_UP)
    assert wait(game, 300) == [MushroomFaded(tick=9 + 160, kind=MushroomKind.BAD)]


def test_m3_every_ghoulie_moves_away_however_far_off():
    assert_even(first_moves(HALL, holding="good", lure_range=1), FARTHER)


def test_m3_cornered_it_stays_and_no_encounter_begins():
    game = scenario(
        """
        +---+---+-----+
        D     >   RRR |
        +---+---+-----+
        """,
        holding="good",
        ghoulie_ticks=1,
    )
    assert wait(game, 50) == []


def test_m3_one_whose_cell_he_enters_flees_at_once():
    drawing = """
        +---+-----+---+
        D >   RRR     |
        +---+-----+---+
    """
    events = [scenario(drawing, holding="good", seed=n).step(Action.FORWARD) for n in range(20)]
    assert {(type(walked), fled.tick) for walked, fled in events} == {(Walked, 0)}
    assert {fled.cell for _, fled in events} == {(0, 0), (0, 2)}
    assert not only(GhoulieFled, scenario(drawing, realtime=True).step(Action.FORWARD))


def test_m3_picking_it_up_scatters_the_one_underfoot_and_the_one_in_the_encounter():
    game = scenario(
        """
        +-----+--------+-----+---+
        D RRR   > good   GGG     |
        +-----+--------+-----+---+
        """,
        ghoulie_ticks=16,
        purse=9,
    )
    wait(game, 16)
    assert (game.encounter.ghoulie, game.ghoulies[0].cell) == (1, game.hedi.cell)
    picked, *fled = game.step(Action.PICK_UP)
    assert picked.ends_encounter
    assert kinds(fled) == [GhoulieFled] * 2
    assert game.hedi.cell not in {ghoulie.cell for ghoulie in game.ghoulies.values()}
    assert (game.encounter, game.hedi.gold, game.ghoulies[1].cell) == (None, 9, (0, 3))


def test_m3_one_that_is_both_underfoot_and_in_the_encounter_flees_once():
    game = scenario("""
        +------------+---+---+
        D > good RRR         |
        +------------+---+---+
    """)
    wait(game, 1)
    assert kinds(game.step(Action.PICK_UP)) == [MushroomPicked, GhoulieFled]


def test_m3_the_encounter_ends_with_no_theft_even_if_it_has_nowhere_to_go():
    game = scenario(
        """
        +--------+-----+
        D > good   RRR |
        +--------+-----+
        """,
        purse=9,
    )
    wait(game, 1)
    assert kinds(game.step(Action.PICK_UP) + tuple(wait(game, 158))) == [MushroomPicked]
    assert (game.encounter, game.hedi.gold) == (None, 9)
    assert kinds(wait(game, 1)) == [MushroomFaded, EncounterBegan]


@pytest.mark.parametrize(("lure_range", "cells"), [(3, CLOSER), (2, CLOSER + FARTHER)])
def test_m4_those_in_range_close_in_and_the_rest_wander(lure_range, cells):
    assert_even(first_moves(HALL, holding="bad", lure_range=lure_range), cells)


def test_m4_with_no_way_closer_it_stays():
    drawing = """
        +---+-----+-----+---+
        D     RRR   GGG   > |
        +---+-----+-----+---+
    """
    assert set(first_moves(drawing, 20, holding="bad")) == {(0, 1)}


def test_m4_a_bad_mushroom_ends_no_encounter():
    game = scenario("""
        +-------+-----+---+
        D > bad   RRR     |
        +-------+-----+---+
    """)
    wait(game, 1)
    [picked] = game.step(Action.PICK_UP)
    assert not picked.ends_encounter
    assert only(GoldStolen, wait(game, 80))


def test_m5_distance_is_rows_plus_columns_whatever_the_walls():
    drawing = """
        +---+-----+---+
        D < | RRR     |
        +   +-----+   +
        |             |
        +---+-----+---+
    """
    assert Cell(4, 1).distance((1, 6)) == 8
    # On foot it is five steps from him, and its way there starts to the east.
    assert set(first_moves(drawing, 20, holding="bad", lure_range=1)) == {(0, 0)}
    assert set(first_moves(drawing, 20, holding="good")) == {(0, 2), (1, 1)}
