"""Policies of a user's own, and what the engine does when they fail."""

import itertools

import numpy as np
import pytest

from libjaeger import (
    Action,
    Direction,
    Game,
    Policies,
    PolicyError,
    Rules,
    chase,
    flee,
    wander,
)
from tests.game.randomness import random_actions
from tests.game.scenario import kinds, play, scenario, wait

CORRIDOR = """
    +---+---+-----+-----+
    D <       RRR   GGG |
    +---+---+-----+-----+
"""


def test_a_policy_is_told_its_situation_and_none_is_to_stay():
    told = []
    game = scenario(CORRIDOR, ghoulie_ticks=2, policies=Policies(calm=told.append))
    assert wait(game, 2) == []
    [situation] = told  # Ghoulie 1 has no legal move, so it is not asked.
    assert (situation.id, situation.tick, situation.options) == (0, 2, (Direction.WEST,))
    assert (situation.ghoulie, situation.ghoulies) == (game.ghoulies[0], game.ghoulies)
    assert (situation.hedi, situation.labyrinth) == (game.hedi, game.labyrinth)


@pytest.mark.parametrize(
    ("holding", "lure_range", "mood"),
    [(None, 6, "calm"), ("good", 1, "repelled"), ("bad", 2, "lured"), ("bad", 1, "calm")],
)
def test_the_engine_picks_the_policy(holding, lure_range, mood):
    asked = []
    policies = Policies(
        **{name: lambda _, name=name: asked.append(name) for name in ("calm", "repelled", "lured")}
    )
    options = {"holding": holding, "lure_range": lure_range, "policies": policies}
    wait(scenario(CORRIDOR, ghoulie_ticks=1, **options), 1)
    assert asked == [mood]


def test_wrapping_the_stock_policies_changes_nothing():
    wrapped = Policies(lambda s: wander(s), lambda s: flee(s), lambda s: chase(s))
    rules, actions = Rules(mushroom_percent=60, ghoulie_percent=20), random_actions(600)
    stock, own = (Game.new(seed=4, rules=rules, policies=p) for p in (Policies(), wrapped))
    assert play(stock, *actions) == play(own, *actions)
    assert stock.digest() == own.digest()


@pytest.mark.parametrize("answer", [Direction.NORTH, Direction.EAST, 8, "west", False, np.zeros(2)])
def test_an_answer_outside_the_options_is_refused(answer):
    def stubborn(situation):
        return answer

    game = scenario(CORRIDOR, ghoulie_ticks=1, policies=Policies(calm=stubborn))
    with pytest.raises(PolicyError, match=r"stubborn answered .* Ghoulie 0 .*Direction\.WEST"):
        game.step(Action.WAIT)
    assert game.tick == 0


@pytest.mark.parametrize("error", [ZeroDivisionError, KeyboardInterrupt])
def test_a_step_that_a_policy_breaks_off_leaves_no_trace(error):
    fuse = None

    def fragile(situation):
        move = wander(situation)
        if fuse is not None and next(fuse, None) is None:
            raise error
        return move

    rules = Rules(
        gold_percent=70,
        mushroom_percent=40,
        ghoulie_percent=30,
        ghoulie_ticks=1,
        throw_ticks=2,
        encounter_ticks=14,
        mushroom_ticks=9,
    )
    policies, undone = Policies(fragile, fragile, fragile), set()
    for seed in range(4):
        game = Game.new(seed=seed, rows=4, cols=4, rules=rules, policies=policies)
        unbroken, live = game.copy(), game.ghoulies
        for action in random_actions(200, seed):
            fuse = counter = itertools.count()
            expected = unbroken.step(action)
            if calls := next(counter):
                fuse = iter(range(calls - 1))  # It fails in the step's very last call.
                before = game.digest(), game.history, game.observe()
                with pytest.raises(error):
                    game.step(action)
                assert (game.digest(), game.history, game.observe()) == before
                undone.update(kind.__name__ for kind in kinds(expected))
            fuse = None
            assert game.step(action) == expected
        assert live == unbroken.ghoulies
    changes = "GoldTaken GoldStolen BeanDropped BeanEaten MushroomPicked GhoulieAppeased"
    assert undone >= set(changes.split())
