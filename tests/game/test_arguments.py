"""Bad arguments raise our errors, which name the value and what is allowed."""

import attrs
import numpy as np
import pytest

from libjaeger import (
    Action,
    ArgumentError,
    Cell,
    Color,
    Direction,
    Entity,
    Game,
    Ghoulie,
    Gold,
    Hedi,
    HeldMushroom,
    JaegerError,
    Jellybean,
    Labyrinth,
    Mushroom,
    MushroomKind,
    Policies,
    Reason,
    Rng,
    Rules,
)

HALL = Labyrinth([[2, 10, 8]], (0, 0), Direction.WEST)
RED = (Color.RED,) * 3
NUMBERS = [field.name for field in attrs.fields(Rules) if field.name != "realtime"]


def level(*entities):
    return Game(HALL, seed=0, entities=entities)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: Rng(0).choice({0: "a"}), "items must be a sequence"),
        (lambda: Rng(0).choice({1, 2}), "items must be a sequence"),
        (lambda: Ghoulie((0, 0), set(Color)), "triple must be three Colors"),
        (lambda: Cell(0, 0).neighbor("north"), "direction must be one of"),
        (lambda: Cell(0, 0).distance(3), "a cell must be two whole numbers"),
        (lambda: (0.5, 0.5) in HALL, "a cell must be two whole numbers"),
        (lambda: level().hedi.holds("good"), "kind must be one of"),
        (lambda: Rules().duration(16), "action must be"),
        (lambda: Game("maze", seed=0), "labyrinth must be a Labyrinth, not 'maze'"),
        (lambda: Game(HALL, seed=-1), "seed must be .* from 0 to 18446744073709551615, not -1"),
        (lambda: Game(HALL, seed=2**64), "seed must be"),
        (lambda: Game(HALL, seed=None), "seed must be .* not None"),
        (lambda: Game(HALL, seed=True), "seed must be .* not True"),
        (lambda: Game.new(seed="7"), "seed must be .* not '7'"),
        (lambda: Game.new(seed=10**5000), "seed must be .* not (a huge number|<int .* digits)"),
        (lambda: Game.new(seed=0, rows=0), "rows must be .* not 0"),
        (lambda: Game(HALL, seed=0, rules={}), "rules must be a Rules, not {}"),
        (lambda: Game(HALL, seed=0, policies=print), "policies must be a Policies"),
        (lambda: Game(HALL, seed=0, entities=Gold((0, 1), 1)), "entities must be a list"),
        (lambda: level().copy(seed=1.5), "seed must be .* not 1.5"),
        (lambda: level().ghoulie_at(3), "a cell must be two whole numbers"),
        (lambda: level("gold"), "an entity must be a Hedi, .* not 'gold'"),
        (lambda: level(Entity((0, 0))), "an entity must be"),
        (lambda: level(Gold((1, 0), 1)), "Gold at row 1, column 0 is off the grid"),
        (lambda: level(Ghoulie((0, -1), RED)), r"Ghoulie at .* from \(0, 0\) to \(0, 2\)"),
        (lambda: level(Hedi((0, 3), Direction.EAST)), "Hedi at .* is off the grid"),
        (lambda: level(Gold((0, 1), 1), Gold((0, 1), 2)), "more than one Gold"),
        (lambda: level(Ghoulie((0, 1), RED), Ghoulie((0, 1), RED)), "more than one Ghoulie"),
        (lambda: level(*[Hedi((0, c), Direction.EAST) for c in (0, 1)]), "one Hedi, not 2"),
        (lambda: Gold((0, 0), 0), "pieces must be .* at least 1, not 0"),
        (lambda: Gold((0.0, 1), 1), "a cell must be two whole numbers"),
        (lambda: Ghoulie((0, 0), "RGB"), "triple must be three Colors, not 'RGB'"),
        (lambda: Ghoulie((0, 0), RED[:2]), "triple must be three Colors"),
        (lambda: Hedi((0, 0), "north"), "facing must be one of Direction.NORTH"),
        (lambda: Hedi((0, 0), Direction.EAST, -1), "gold must be"),
        (lambda: Hedi((0, 0), Direction.EAST, 0, MushroomKind.GOOD), "must be a HeldMushroom"),
        (lambda: HeldMushroom(MushroomKind.GOOD, -1), "until must be"),
        (lambda: Mushroom((0, 0), "good"), "kind must be one of MushroomKind.GOOD"),
        (lambda: Jellybean((0, 0), "red"), "color must be one of Color.RED"),
        (lambda: Policies(lured="chase"), "lured must be a policy, a callable, not 'chase'"),
        (lambda: Rules(realtime=1), "realtime must be a bool, not 1"),
        (lambda: Rules(encounter_ticks=14), "encounter_ticks must be at least 15"),
        (lambda: Rules(throw_ticks=27), "encounter_ticks must be at least 81"),
        (lambda: Action.throw("red"), "color must be one of"),
        (lambda: Action.walk(Direction.EAST, 1), "direction must be one of"),
    ],
)
def test_a_bad_argument_is_named(call, message):
    with pytest.raises(ArgumentError, match=message) as caught:
        call()
    assert isinstance(caught.value, JaegerError)
    assert isinstance(caught.value, ValueError)


@pytest.mark.parametrize("name", NUMBERS)
def test_rules_refuse_numbers_out_of_range(name):
    for value in [-1, 101 if name.endswith("percent") else 0, 20.0, "20", None, True]:
        with pytest.raises(ArgumentError, match=f"{name} must be a whole number"):
            Rules(**{name: value})


@pytest.mark.parametrize("action", [-1, 16, 1.0, True, "FORWARD", None, Direction.NORTH])
def test_what_is_no_action_is_refused_and_not_recorded(action):
    game = level()
    with pytest.raises(ArgumentError, match="action must be an Action or its number"):
        game.step(action)
    assert (game.tick, game.history) == (0, ())


def test_numpy_integers_pass_and_become_plain():
    one = np.int64(1)
    game = Game(HALL, seed=one, rules=Rules(max_pile=one), entities=[Gold(np.array([0, 1]), one)])
    plain = Game(HALL, seed=1, rules=Rules(max_pile=1), entities=[Gold(Cell(0, 1), 1)])
    assert game.digest() == plain.digest()
    assert game.step(one) == plain.step(1)
    assert game.history[0] is Action.FORWARD


def test_a_level_may_be_any_iterable_and_numbers_its_ghoulies_in_order():
    game = Game(HALL, seed=0, entities=(Ghoulie((0, col), RED) for col in (2, 1)))
    assert {id: ghoulie.cell for id, ghoulie in game.ghoulies.items()} == {0: (0, 2), 1: (0, 1)}
    assert game.hedi == Hedi((0, 0), Direction.EAST)
    assert [game.ghoulie_at((0, col)) for col in range(-9, 9)].count(None) == 16


def test_the_actions_keep_their_numbers():
    assert " ".join(Action(number).name for number in range(16)) == (
        "WAIT FORWARD BACKWARD STRAFE_LEFT STRAFE_RIGHT TURN_LEFT TURN_RIGHT THROW_RED "
        "THROW_GREEN THROW_BLUE DROP_RED DROP_GREEN DROP_BLUE EAT PICK_UP LEAVE"
    )


def test_after_the_end_every_action_has_a_refusal():
    game = level()
    game.step(Action.LEAVE)
    assert {game.refusal(action) for action in Action} == {Reason.GAME_OVER}


def test_a_subclass_of_an_entity_is_refused():
    @attrs.frozen
    class Key(Gold):
        lock: str

    with pytest.raises(ArgumentError, match=r"Key is a subclass of Gold.*use a Thing"):
        Game(Game.new(seed=1).labyrinth, seed=1, entities=[Key((1, 1), 1, "red")])
