"""The batch is a second copy of the rules, and these tests hold it to the first."""

import attrs
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from libjaeger import (
    MAX_SEED,
    Difficulty,
    Labyrinth,
    Policies,
    Reason,
    Rules,
    chase,
    flee,
    generate,
    wander,
)
from libjaeger.batch import generate_many
from tests.batch.twins import BUSY, play, twins

CLASSIC_EVENTS = """BeanDropped BeanEaten BeanThrown EncounterBegan Escaped GhoulieAppeased
    GhoulieFled GhoulieMoved GoldStolen GoldTaken MushroomFaded MushroomPicked Refused Turned
    Walked"""
sizes = st.tuples(st.integers(1, 7), st.integers(1, 7)).filter(lambda size: size != (1, 1))
seeds = st.lists(st.integers(0, MAX_SEED), min_size=2, max_size=2)


@st.composite
def any_rules(draw):
    numbers = {
        name: draw(st.integers(0, 100) if name.endswith("percent") else st.integers(1, 12))
        for name in attrs.fields_dict(Rules)
    }
    numbers["encounter_ticks"] += 3 * numbers["throw_ticks"] - 1
    return Rules(**numbers | {"realtime": draw(st.booleans())})


def test_busy_games_are_the_same_through_every_kind_of_event():
    events = play(*twins(range(32), BUSY, rows=4, cols=5, loop_percent=50), 300)

    def values(kind, field):
        return {getattr(event, field) for event in events if type(event).__name__ == kind}

    assert {type(event).__name__ for event in events} == {*CLASSIC_EVENTS.split()}
    refusals = "WALL ROOTED BEAN_HERE NO_BEAN NO_MUSHROOM NOT_AT_DOOR"
    assert values("Refused", "reason") == {Reason[name] for name in refusals.split()}
    assert values("MushroomPicked", "ends_encounter") == {False, True}
    assert len(values("MushroomFaded", "kind")) == 2
    assert values("BeanThrown", "progress") == {0, 1, 2, 3}
    assert values("GoldStolen", "pieces") > {0, 1}


@pytest.mark.parametrize("difficulty", Difficulty)
def test_the_usual_games_are_the_same(difficulty):
    play(*twins(range(4), difficulty.rules(), rows=12, cols=16), 300, every=100)


@settings(max_examples=60)
@given(
    seeds,
    sizes,
    st.integers(0, 100),
    any_rules(),
    st.builds(Policies, *[st.sampled_from([wander, flee, chase])] * 3),
)
def test_any_size_rules_and_stock_policies(seeds, size, loop_percent, rules, policies):
    play(*twins(seeds, rules, policies, rows=size[0], cols=size[1], loop_percent=loop_percent), 60)


@pytest.mark.parametrize(
    "labyrinth",
    [
        generate(seed=1, mask=np.hypot(*np.ogrid[-3:4, -3:4]) < 3.2, rooms=1),
        generate(seed=2, rows=6, cols=5, algorithm="prim", fill_dead_ends=True),
        Labyrinth.from_squares(
            walls=np.eye(4, 5, dtype=bool)[::-1] & [1, 0, 1, 0, 1], start=(2, 3)
        ),
    ],
    ids=["round", "mostly rock", "hatch"],
)
def test_given_labyrinths_with_rock(labyrinth):
    assert not labyrinth.floor.all()
    events = play(*twins(range(8), BUSY, labyrinth=labyrinth), 150, every=50)
    assert any(getattr(event, "sated_until", 0) and event.pieces for event in events)


def test_the_largest_numbers():
    most = dict.fromkeys(["max_pile", "max_theft", "sated_ticks", "mushroom_ticks"], 10**6)
    rules = attrs.evolve(BUSY, **most, ghoulie_ticks=10**6, lure_range=10**6)
    play(*twins([0, MAX_SEED], rules, rows=40, cols=50), 100, every=100)


def test_threads_change_nothing():
    play(*twins(range(17), BUSY, threads=3, rows=4, cols=4), 60, every=30)


@settings(max_examples=60)
@given(seeds, sizes | st.sampled_from([(16, 16), (1, 500), (61, 47)]), st.integers(0, 100))
def test_generate_many_makes_generates_tiles(seeds, size, loop_percent):
    options = {"rows": size[0], "cols": size[1], "loop_percent": loop_percent}
    made = generate_many(seeds, **options, threads=1 + loop_percent % 2)
    assert made.dtype == np.uint8
    assert np.array_equal(made, [generate(seed=seed, **options).tiles for seed in seeds])


def test_no_seeds_make_no_labyrinths():
    assert generate_many([], rows=2, cols=3).shape == (0, 2, 3)
