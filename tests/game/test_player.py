"""Hedi: H1 to H5."""

import pytest

from libjaeger import (
    Action,
    BeanDropped,
    BeanEaten,
    BeanThrown,
    Color,
    Direction,
    GoldTaken,
    Jellybean,
    Observation,
    Reason,
    Sight,
    Tile,
    Turned,
    Walked,
)
from tests.game.scenario import kinds, play, scenario, throw, wait

CROSSROADS = """
    +---+-D-+---+
    |           |
    +---+   +---+
    |     >     |
    +---+   +---+
    |           |
    +---+---+---+
"""
CORRIDOR = """
    +---+---+---+
    D >   3   4 |
    +---+---+---+
"""


@pytest.mark.parametrize(
    ("action", "direction", "cell"),
    [
        (Action.FORWARD, Direction.EAST, (1, 2)),
        (Action.BACKWARD, Direction.WEST, (1, 0)),
        (Action.STRAFE_LEFT, Direction.NORTH, (0, 1)),
        (Action.STRAFE_RIGHT, Direction.SOUTH, (2, 1)),
    ],
)
def test_h1_he_walks_one_cell_and_keeps_his_facing(action, direction, cell):
    game = scenario(CROSSROADS)
    assert Action.walk(Direction.EAST, direction) is action
    assert game.step(action) == (Walked(tick=0, origin=(1, 1), cell=cell, direction=direction),)
    assert (game.hedi.cell, game.hedi.facing) == (cell, Direction.EAST)


@pytest.mark.parametrize(
    ("action", "facings"), [(Action.TURN_RIGHT, "SWNE"), (Action.TURN_LEFT, "NWSE")]
)
def test_h1_he_turns_by_quarters_on_the_spot(action, facings):
    game = scenario(CROSSROADS)
    events = play(game, *[action] * 4)
    assert kinds(events) == [Turned] * 4
    assert "".join(event.facing.name[0] for event in events) == facings
    assert game.hedi.cell == (1, 1)


def test_h1_neither_a_wall_nor_the_door_lets_him_through():
    game = scenario(CROSSROADS)
    *_, at_the_door = play(game, Action.STRAFE_LEFT, Action.STRAFE_LEFT)
    *_, at_a_wall = play(game, Action.FORWARD, Action.STRAFE_RIGHT)
    assert at_the_door.reason is at_a_wall.reason is Reason.WALL
    assert game.hedi.cell == (0, 2)


def test_h2_he_takes_each_whole_pile_as_he_enters_and_only_once():
    game = scenario(CORRIDOR)
    assert game.step(Action.FORWARD)[1] == GoldTaken(tick=0, cell=(0, 1), pieces=3)
    assert (game.hedi.gold, list(game.gold)) == (3, [(0, 2)])
    play(game, Action.FORWARD, Action.BACKWARD)
    assert (game.hedi.gold, list(game.gold)) == (7, [])


@pytest.mark.parametrize("color", Color)
def test_h3_a_bean_stays_until_he_eats_it(color):
    game = scenario(CORRIDOR)
    assert game.step(Action.drop(color)) == (BeanDropped(tick=0, cell=(0, 0), color=color),)
    play(game, Action.FORWARD, Action.EAT, Action.BACKWARD)
    wait(game, 500)
    assert game.jellybeans == {(0, 0): Jellybean((0, 0), color)}
    assert game.step(Action.EAT) == (BeanEaten(tick=518, cell=(0, 0), color=color),)
    assert not game.jellybeans


def test_h3_a_cell_holds_one_bean():
    game = scenario(CORRIDOR)
    *_, refused = play(game, Action.DROP_RED, Action.DROP_BLUE)
    assert refused.reason is Reason.BEAN_HERE
    assert game.jellybeans[0, 0].color is Color.RED


def test_h3_the_bag_never_runs_out():
    game = scenario(CORRIDOR)
    events = play(game, *[Action.DROP_GREEN, Action.EAT] * 300)
    assert kinds(events) == [BeanDropped, BeanEaten] * 300


def test_h4_a_bean_thrown_outside_an_encounter_is_lost():
    game = scenario("""
        +-----+---+-----+
        D > g       RRR |
        +-----+---+-----+
    """)
    before = game.entities
    assert throw(game, "RRR") == [BeanThrown(tick=tick, color=Color.RED) for tick in (0, 5, 10)]
    assert game.entities == before


def test_h5_the_flashlight_shows_what_is_straight_ahead_up_to_a_wall():
    game = scenario(
        """
        +---+--D--+---+-----+-----+---+
        | 9 | > b   3   bad   RGB | 8 |
        +   +     +---+-----+-----+   +
        |     7                       |
        +---+-----+---+-----+-----+---+
        """,
        purse=2,
    )
    nothing = Sight(Tile.EW, None, gold=0, bean=None, mushroom=False, ghoulie=False, sated=False)
    view = (
        nothing._replace(tile=Tile.ES, door=Direction.NORTH, bean=Color.BLUE),
        nothing._replace(gold=3),
        nothing._replace(mushroom=True),
        nothing._replace(tile=Tile.W, ghoulie=True),
    )
    assert game.observe() == Observation(0, Direction.EAST, 2, None, None, view)
    game.step(Action.TURN_LEFT)
    assert game.observe().view == view[:1]


@pytest.mark.parametrize(("rules", "piles"), [({}, 5), ({"flashlight_range": 1}, 1)])
def test_h5_the_flashlight_reaches_only_so_far(rules, piles):
    game = scenario(
        """
        +---+---+---+---+---+---+---+---+
        D >   1   2   3   4   5   6   7 |
        +---+---+---+---+---+---+---+---+
        """,
        **rules,
    )
    assert [sight.gold for sight in game.observe().view] == list(range(piles + 1))
