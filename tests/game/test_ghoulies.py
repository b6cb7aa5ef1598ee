"""Ghoulies: G1 to G7."""

import itertools

import pytest

from libjaeger import (
    Action,
    BeanThrown,
    Encounter,
    EncounterBegan,
    GhoulieAppeased,
    GhoulieFled,
    GhoulieMoved,
    GoldStolen,
    Reason,
)
from tests.game.randomness import assert_even, first_moves
from tests.game.scenario import kinds, only, play, scenario, throw, triple, wait

FACE_TO_FACE = """
    +---+-----+---+
    D >   RRG     |
    +---+-----+---+
"""


def met(drawing=FACE_TO_FACE, **options):
    """A game in tick 1, in which an encounter has just begun."""
    game = scenario(drawing, **options)
    assert only(EncounterBegan, wait(game, 1))
    return game


def robbed(drawing, seeds, **options):
    """For each seed, the game and the events of the tick of its first theft."""
    game = met(drawing, encounter_ticks=15, **options)
    wait(game, 14)
    twins = [game.copy(seed=seed) for seed in range(seeds)]
    return [(twin, wait(twin, 1)) for twin in twins]


def test_g1_each_moves_once_in_a_period_and_not_in_step():
    game = scenario(
        """
        +---+---+---+---+-----+---+-----+---+-----+
        D <               RRR       GGG       BBB |
        +   +   +   +   +     +   +     +   +     +
        |                                         |
        +---+---+---+---+-----+---+-----+---+-----+
        """,
        ghoulie_ticks=16,
    )
    moves = [(moved.tick, moved.ghoulie) for moved in wait(game, 40)]
    assert moves == [(14, 2), (15, 1), (16, 0), (30, 2), (31, 1), (32, 0)]


def test_g1_a_ghoulie_keeps_its_id_and_its_beat_when_another_is_gone():
    game = met(
        """
        +---+-----+---+---+---+-----+
        D >   RRG               BBB |
        +---+-----+---+---+---+-----+
        """,
        ghoulie_ticks=16,
    )
    events = throw(game, "RRG") + wait(game, 16)
    assert [(move.tick, move.ghoulie) for move in only(GhoulieMoved, events)] == [(15, 1), (31, 1)]


def test_g2_it_goes_through_walls_but_not_off_the_grid_or_into_another():
    drawing = """
        +---+-----+-----+
        D < | RRR   GGG |
        +   +-----+     +
        |               |
        +---+-----+-----+
    """
    assert set(first_moves(drawing, 30)) == {(0, 0), (1, 1)}


def test_g2_with_nowhere_to_go_it_stays():
    drawing = """
        +-----+-----+---+---+
        D RRR   GGG       > |
        +-----+-----+---+---+
    """
    assert set(first_moves(drawing, 10)) == {(0, 0)}


def test_g3_left_alone_it_picks_evenly():
    drawing = """
        +---+-----+---+
        D <           |
        +   +-----+   +
        |   | RRR     |
        +   +-----+   +
        |             |
        +---+-----+---+
    """
    assert_even(first_moves(drawing, 600), [(0, 1), (1, 0), (1, 2), (2, 1)])


def test_g4_a_ghoulie_ahead_begins_an_encounter_and_shows_its_triple():
    game = scenario(FACE_TO_FACE)
    began = EncounterBegan(tick=1, ghoulie=0, cell=(0, 1), triple=triple("RRG"), deadline=81)
    assert wait(game, 1) == [began]
    assert game.encounter == game.observe().encounter == Encounter(0, triple("RRG"), 0, 81)


def test_g4_one_in_his_own_cell_comes_first_and_there_is_one_at_a_time():
    game = met("""
        +-----+-------+
        D RRR   < GGG |
        +-----+-------+
    """)
    assert game.encounter.ghoulie == 1
    assert wait(game, 20) == []
    assert kinds(throw(game, "GGG"))[-2:] == [GhoulieAppeased, EncounterBegan]
    assert game.encounter == Encounter(0, triple("RRR"), 0, 32 + 80)


def test_g4_none_begins_through_a_wall_from_the_side_or_from_afar():
    game = scenario("""
        +-----+---+-----+
        D RRR   > | GGG |
        +-----+   +     +
        |               |
        +-----+   +-----+
        |      BBB      |
        +-----+---+-----+
    """)
    assert wait(game, 5) == []
    assert not only(EncounterBegan, game.step(Action.TURN_RIGHT))


def test_g4_that_ghoulie_holds_still_while_the_others_go_on():
    game = met(
        """
        +---+-----+---+---+-----+
        D >   RRG           BBB |
        +---+-----+---+---+-----+
        """,
        ghoulie_ticks=2,
    )
    assert {moved.ghoulie for moved in wait(game, 70)} == {1}


def test_g4_rooted_he_cannot_walk_turn_or_leave_but_can_do_all_else():
    game = met("""
        +---------+-----+
        D > r bad   RRG |
        +---------+-----+
    """)
    rooted = [action for action in Action if game.refusal(action) is Reason.ROOTED]
    assert rooted == [*map(Action, range(1, 7)), Action.LEAVE]
    assert {event.reason for event in play(game, *rooted)} == {Reason.ROOTED}
    events = play(game, Action.EAT, Action.DROP_BLUE, Action.PICK_UP)
    assert [kind.__name__ for kind in kinds(events)] == [
        "BeanEaten",
        "BeanDropped",
        "MushroomPicked",
    ]


def test_g5_its_triple_appeases_it_for_good():
    game = met()
    *thrown, appeased = throw(game, "RRG")
    assert [(bean.ghoulie, bean.wanted, bean.progress) for bean in thrown] == [
        (0, True, 1),
        (0, True, 2),
        (0, True, 3),
    ]
    assert appeased == GhoulieAppeased(tick=11, ghoulie=0, cell=(0, 1))
    assert wait(game, 200) == []
    assert (game.encounter, len(game.ghoulies), len(game.jellybeans)) == (None, 0, 0)


def test_g5_a_wrong_bean_keeps_the_run_that_still_counts():
    game = met()
    assert not throw(game, "RRR")[-1].wanted
    assert game.encounter.progress == 2
    assert only(GhoulieAppeased, throw(game, "G"))


@pytest.mark.parametrize("wanted", ["RRR", "RRG", "RGR", "RGG", "BGR"])
def test_g5_progress_is_the_longest_run_of_latest_throws_that_starts_the_triple(wanted):
    start = met(FACE_TO_FACE.replace("RRG", wanted))
    for beans in map("".join, itertools.product("RGB", repeat=5)):
        game = start.copy()
        for count in range(1, 6):
            [thrown] = only(BeanThrown, throw(game, beans[count - 1]))
            run = max(n for n in range(4) if beans[:count].endswith(wanted[:n]))
            assert thrown.progress == run
            assert (0 in game.ghoulies) == (run < 3)
            if run == 3:
                break


def test_g5_throws_from_before_the_encounter_do_not_count():
    game = scenario("""
        +---+-----+
        D ^   RRG |
        +---+-----+
    """)
    throw(game, "RR")
    game.step(Action.TURN_RIGHT)
    throw(game, "G")
    assert game.encounter.progress == 0


def test_g6_it_steals_when_the_time_is_up_and_not_before():
    game = met(purse=50)
    assert wait(game, 79) == []
    stolen, fled = wait(game, 1)
    assert (type(stolen), stolen.tick) == (GoldStolen, 81)
    assert game.hedi.gold == 50 - stolen.pieces
    assert game.gold[stolen.cell].pieces == stolen.pieces
    assert fled == GhoulieFled(tick=81, ghoulie=0, origin=(0, 1), cell=(0, 2))
    assert game.encounter is None


def test_g6_a_last_throw_just_in_time_saves_the_gold():
    game = met(purse=50)
    wait(game, 69)
    assert kinds(throw(game, "RRG")) == [BeanThrown] * 3 + [GhoulieAppeased]
    assert game.hedi.gold == 50


def test_g6_the_amount_the_landing_and_the_way_out_are_drawn_evenly():
    drawing = """
        +---+-----+---+
        D             |
        +   +-----+   +
        | >   RRG |   |
        +   +-----+   +
        |             |
        +---+-----+---+
    """
    thefts = [events for _, events in robbed(drawing, 900, purse=99)]
    assert_even((stolen.pieces for stolen, _ in thefts), range(1, 16))
    others = set(itertools.product(range(3), repeat=2)) - {(1, 0)}
    assert_even((stolen.cell for stolen, _ in thefts), others)
    assert_even((fled.cell for _, fled in thefts), [(0, 1), (1, 2), (2, 1)])


def test_g6_it_takes_no_more_than_he_has_and_the_loot_joins_a_pile():
    drawing = """
        +---+-------+
        D >   RRG 4 |
        +---+-------+
    """
    thefts = robbed(drawing, 60, purse=2)
    assert {(game.hedi.gold, game.gold[0, 1].pieces) for game, _ in thefts} == {(1, 5), (0, 6)}


def test_g6_from_an_empty_purse_nothing_lands():
    [(game, [stolen, _])] = robbed(FACE_TO_FACE, 1)
    assert (stolen.pieces, stolen.cell, len(game.gold)) == (0, None, 0)


def test_g6_hemmed_in_by_hedi_and_another_ghoulie_it_stays():
    drawing = """
        +---+-----+-----+
        D >   RRG   BBB |
        +---+-----+-----+
    """
    for game, events in robbed(drawing, 10):
        assert kinds(events) == [GoldStolen]
        assert game.ghoulies[0].cell == (0, 1)


def test_g7_after_a_theft_it_is_visibly_sated_and_lets_him_be_for_a_while():
    game = met("""
        +---+-----+
        D >   RRG |
        +---+-----+
    """)
    assert not game.observe().view[1].sated
    throw(game, "RR")
    [stolen] = wait(game, 70)
    assert stolen.sated_until == game.ghoulies[0].sated_until == 181
    assert wait(game, 99) == []
    assert game.observe().view[1].sated
    assert kinds(wait(game, 1)) == [EncounterBegan]
    assert not game.observe().view[1].sated
    assert game.encounter.progress == 0
