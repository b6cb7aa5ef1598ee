"""What a seed gives, and that it gives it to everyone."""

from types import SimpleNamespace

import pytest

from libjaeger import ArgumentError, Cell, Game, Shape
from libjaeger.descent import (
    CAT_COUNT,
    FLOORS,
    Tuning,
    cat,
    first_floors,
    is_descent,
    new_game,
    status,
)
from libjaeger.descent.floors import _cats, plan_floor
from tests.descent.staging import SOUND_ASLEEP, TUNING, finish_floor, wait

ENDLESS = Tuning(battery=10**8, **SOUND_ASLEEP)


def floor_as_found(game):
    now = status(game)
    found = game.gold, game.mushrooms, game.ghoulies
    return game.labyrinth, now.study, now.chair, now.cats, [dict(each) for each in found]


def whole_run(game, dawdling=0):
    floors, offers = [], []
    while True:
        floors.append(floor_as_found(game))
        wait(game, dawdling)
        finish_floor(game)
        offers.append(status(game).lift.offer)
        if status(game).floor == FLOORS:
            return floors, offers
        game.step("descend")


def test_the_chair_is_in_a_far_corner_of_a_room():
    for seed in range(120):
        floor = 1 + seed % FLOORS
        labyrinth, study, chair, facing = plan_floor(seed, floor, TUNING)
        steps = labyrinth.distances(labyrinth.entrance)
        assert labyrinth.rows == labyrinth.cols == min(7 + floor, 13)
        assert study in labyrinth.rooms
        for cell in chair, chair.neighbor(facing):
            assert 0 <= cell.row - study.row < study.rows and 0 <= cell.col - study.col < study.cols
        assert steps[chair] >= 0.7 * steps.max()
        assert labyrinth.tile(chair).shape is Shape.CORNER


def test_floors_cats_and_offers_do_not_depend_on_play():
    floors, offers = whole_run(new_game(4, tuning=ENDLESS))
    assert (floors, offers) == whole_run(new_game(4, tuning=ENDLESS), dawdling=70)
    assert floor_as_found(new_game(4, first_floor=9)) == floors[8]
    assert floor_as_found(new_game(5)) != floors[0]
    cats = [number for floor in floors for number in floor[3]]
    assert len(cats) == len(set(cats)) > 60
    for number, (_, _, chair, cats, (gold, mushrooms, ghoulies)) in enumerate(floors, 1):
        assert {cat(each).look for each in cats} == {(number - 1) // 4}
        assert len(cats) == len(ghoulies)
        assert {pile.pieces / TUNING.worth(number) for pile in gold.values()} <= {1, 2, 3, 4, 5}
        assert chair not in gold and chair not in mushrooms


def test_a_seed_keeps_its_floor():
    now = status(new_game(3))
    assert (now.lift_cell, now.chair, now.cats) == (Cell(7, 7), Cell(5, 3), (20, 74, 9))


def test_one_who_has_been_deep_may_start_deeper_with_a_larger_battery():
    assert [first_floors(deepest) for deepest in (0, 5, 6, 10)] == [(1,), (1,), (1, 5), (1, 5, 9)]
    starts = [status(new_game(1, first_floor=floor)) for floor in first_floors(12)]
    assert [(now.floor, now.first_floor, now.look) for now in starts] == [
        (1, 1, 0),
        (5, 5, 1),
        (9, 9, 2),
    ]
    assert {now.battery for now in starts} == {1}
    assert [now.light_ticks for now in starts] == [8750, 10_209, 10_295]


def test_every_cat_can_be_met():
    met = set()
    for seed in range(150):
        run = SimpleNamespace(seeds=[seed * 100 + floor for floor in range(FLOORS)])
        for run.floor in range(1, FLOORS + 1):
            met.update(_cats(run, 3 if run.floor < 5 else 6))
    assert len(met) == CAT_COUNT


def test_other_games_have_no_status():
    assert is_descent(new_game(1)) and not is_descent(Game.new(seed=1))
    with pytest.raises(ArgumentError, match="no run of Descent"):
        status(Game.new(seed=1))


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: new_game(-1), "seed"),
        (lambda: new_game(1, realtime="yes"), "realtime"),
        (lambda: new_game(1, first_floor=2), "first_floor must be one of 1, 5, 9, not 2"),
        (lambda: new_game(1, first_floor=True), "first_floor"),
        (lambda: new_game(1, charms="rod"), "charms must be a list"),
        (lambda: new_game(1, charms=["wand"]), "wand"),
        (lambda: new_game(1, charms=[[]]), "charms must be a list"),
        (lambda: new_game(1, tuning={}), "tuning must be a Tuning"),
        (lambda: Tuning(drain=0), "drain must be a whole number from 1"),
        (lambda: Tuning(battery=0.5), "battery"),
        (lambda: first_floors("9"), "deepest"),
    ],
)
def test_bad_arguments_are_named(call, cause):
    with pytest.raises(ArgumentError, match=cause):
        call()


def test_the_extremes_of_a_tuning_still_make_a_floor():
    for numbers in {"side": 5, "key_percent": 100}, {"side": 64, "most_side": 64}:
        assert status(new_game(1, tuning=Tuning(**numbers))).baron.steps > 0
