"""Start, time and end: T1 to T6."""

import itertools

import pytest

from libjaeger import (
    Action,
    Color,
    Direction,
    EncounterBegan,
    Escaped,
    Game,
    GameOverError,
    GhoulieFled,
    GhoulieMoved,
    GoldStolen,
    Hedi,
    Labyrinth,
    MushroomFaded,
    MushroomKind,
    Policies,
    Reason,
    Refused,
    Rules,
    Walked,
)
from tests.game.randomness import assert_even, random_actions
from tests.game.scenario import kinds, only, play, scenario, wait

ROOM = """
    +-------+-------+
    D > good    2   |
    +       +       +
    |               |
    +-------+-------+
"""


@pytest.mark.parametrize(
    ("tiles", "entrance", "door", "facing"),
    [
        ([[6, 12], [3, 9]], (0, 0), Direction.NORTH, Direction.SOUTH),
        ([[6, 12], [3, 9]], (0, 0), Direction.WEST, Direction.EAST),
        ([[2, 10, 8]], (0, 1), Direction.NORTH, Direction.WEST),
        ([[2, 10, 8]], (0, 1), Direction.SOUTH, Direction.EAST),
        ([[2, 10, 8]], (0, 0), Direction.NORTH, Direction.EAST),
    ],
)
def test_t1_hedi_faces_away_from_the_door_or_else_clockwise(tiles, entrance, door, facing):
    game = Game(Labyrinth(tiles, entrance, door), seed=0)
    assert game.hedi == Hedi(entrance, facing, gold=0, mushroom=None)
    assert (game.tick, game.over, game.encounter, game.history) == (0, False, None, ())


@pytest.mark.parametrize(
    ("rows", "cols", "counts"), [(10, 10, (15, 4, 6)), (12, 16, (29, 8, 12)), (3, 3, (2, 1, 1))]
)
def test_t2_shares_are_rounded_up(rows, cols, counts):
    game = Game.new(seed=1, rows=rows, cols=cols)
    assert (len(game.gold), len(game.mushrooms), len(game.ghoulies)) == counts
    assert not game.jellybeans


@pytest.mark.parametrize(("rows", "cols"), [(1, 2), (2, 1), (1, 5), (2, 2), (4, 5)])
def test_t2_scattering_fills_all_the_room_there_is_but_spares_the_entrance(rows, cols):
    full = Rules(gold_percent=100, mushroom_percent=100, ghoulie_percent=100)
    for seed in range(10):
        game = Game.new(seed=seed, rows=rows, cols=cols, rules=full)
        door = game.labyrinth.entrance
        cells = list(itertools.product(range(rows), range(cols)))
        assert set(game.gold) == set(game.mushrooms) == set(cells) - {door}
        haunted = sorted(ghoulie.cell for ghoulie in game.ghoulies.values())
        assert haunted == [cell for cell in cells if door.distance(cell) > 1]


def test_t2_nothing_is_scattered_at_zero_percent():
    game = Game.new(seed=1, rules=Rules(gold_percent=0, mushroom_percent=0, ghoulie_percent=0))
    assert game.entities == (game.hedi,)


def test_t2_piles_kinds_and_triples_are_drawn_evenly():
    game = Game.new(seed=3, rows=50, cols=50, rules=Rules(mushroom_percent=30, ghoulie_percent=60))
    assert_even((pile.pieces for pile in game.gold.values()), range(1, 6))
    assert_even((mushroom.kind for mushroom in game.mushrooms.values()), MushroomKind)
    triples = list(itertools.product(Color, repeat=3))
    assert_even((ghoulie.triple for ghoulie in game.ghoulies.values()), triples)


def test_t2_any_cell_is_as_likely_as_another():
    labyrinth = scenario(ROOM).labyrinth
    cells = (cell for seed in range(300) for cell in Game(labyrinth, seed=seed).gold)
    assert_even(cells, [(0, 1), (1, 0), (1, 1)])


LASTS = [
    (Action.FORWARD, 8),
    (Action.STRAFE_RIGHT, 8),
    (Action.TURN_LEFT, 3),
    (Action.TURN_RIGHT, 3),
    (Action.THROW_BLUE, 5),
    (Action.DROP_RED, 1),
    (Action.PICK_UP, 1),
    (Action.WAIT, 1),
]


@pytest.mark.parametrize(("action", "ticks"), LASTS)
def test_t3_an_action_takes_effect_at_once_and_then_lasts(action, ticks):
    game = scenario(ROOM)
    events = game.step(action)
    assert all(event.tick == 0 for event in events)
    assert game.tick == ticks


def test_t3_the_rules_say_how_long():
    game = scenario(ROOM, walk_ticks=1000, turn_ticks=100, throw_ticks=10)
    play(game, Action.FORWARD, Action.TURN_LEFT, Action.THROW_RED, Action.DROP_RED, Action.EAT)
    assert game.tick == 1112


@pytest.mark.parametrize("action", Action)
def test_t3_in_realtime_only_wait_lets_a_tick_pass(action):
    game = scenario(ROOM, realtime=True)
    game.step(action)
    assert game.tick == (1 if action is Action.WAIT else 0)


@pytest.mark.parametrize(
    ("action", "reason"),
    [
        (Action.STRAFE_LEFT, Reason.WALL),
        (Action.EAT, Reason.NO_BEAN),
        (Action.PICK_UP, Reason.NO_MUSHROOM),
        (Action.LEAVE, Reason.NOT_AT_DOOR),
    ],
)
def test_t4_a_refusal_has_a_reason_and_costs_only_a_tick(action, reason):
    game = scenario("""
        +---+---+
        D     > |
        +---+---+
    """)
    waited = game.copy()
    waited.step(Action.WAIT)
    assert action not in game.legal_actions()
    assert game.refusal(action) is reason
    assert game.step(action) == (Refused(tick=0, action=action, reason=reason),)
    assert game.digest() == waited.digest()
    assert game.history == (action,)


def test_t5_leaving_ends_the_game_at_once_with_the_gold_carried():
    game = scenario(ROOM)
    play(game, Action.FORWARD, Action.BACKWARD)
    assert game.step(Action.LEAVE) == (Escaped(tick=16, gold=2),)
    assert (game.over, game.tick, game.legal_actions()) == (True, 16, ())
    with pytest.raises(GameOverError):
        game.step(Action.WAIT)
    assert len(game.history) == 3


def test_t5_nothing_else_ends_a_game():
    game = Game.new(seed=2, rows=3, cols=3, rules=Rules(ghoulie_percent=100, encounter_ticks=15))
    assert only(GoldStolen, play(game, *random_actions(1000)))
    assert not game.over


def test_t6_the_mushroom_wears_off_before_ghoulies_move_and_an_encounter_begins():
    game = scenario(
        """
        +-------+-----+-----+-----+
        D > good        RGB       |
        +-------+-----+-----+-----+
        """,
        mushroom_ticks=4,
        ghoulie_ticks=4,
        policies=Policies(calm=lambda situation: Direction.WEST),
    )
    events = play(game, Action.PICK_UP, Action.TURN_LEFT)[2:]
    assert kinds(events) == [MushroomFaded, GhoulieMoved]
    assert game.ghoulies[0].cell == (0, 1)

    game = game.restart()
    game.step(Action.PICK_UP)
    events = wait(game, 3)
    assert kinds(events) == [MushroomFaded, GhoulieMoved, EncounterBegan]
    assert {event.tick for event in events} == {4}


def test_t6_ghoulies_move_by_rising_id():
    game = scenario(
        """
        +---+---+-----+-----+-----+
        D < |     RRR   GGG   BBB |
        +   +   +-----+-----+-----+
        |                         |
        +---+---+-----+-----+-----+
        """,
        ghoulie_ticks=1,
        policies=Policies(calm=lambda s: Direction.WEST if Direction.WEST in s.options else None),
    )
    # Each finds its way free only because the one before it has just gone.
    assert [(moved.ghoulie, moved.cell) for moved in game.step(Action.WAIT)] == [
        (0, (0, 1)),
        (1, (0, 2)),
        (2, (0, 3)),
    ]


def test_t6_moves_come_before_a_theft_and_the_next_encounter_after_it():
    game = scenario(
        """
        +-------+-----+-----+
        D > RRR         GGG |
        +       +-----+-----+
        |                   |
        +-------+-----+-----+
        """,
        ghoulie_ticks=17,
        encounter_ticks=15,
        policies=Policies(calm=lambda situation: Direction.WEST),
    )
    wait(game, 15)
    assert kinds(wait(game, 1)) == [GhoulieMoved, GoldStolen, GhoulieFled, EncounterBegan]
    assert game.encounter.ghoulie == 1


def test_t6_an_encounter_begins_in_a_tick_not_in_an_action():
    game = scenario("""
        +---+---+-----+
        D >       RGB |
        +---+---+-----+
    """)
    assert [(type(event), event.tick) for event in game.step(Action.FORWARD)] == [
        (Walked, 0),
        (EncounterBegan, 1),
    ]
    assert game.tick == 8
