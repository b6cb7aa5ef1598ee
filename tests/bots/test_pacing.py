"""A bot in real time."""

import itertools

from libjaeger import Action, Game, Rules
from libjaeger.bots import ReferenceBot, paced


def first_steps(actions, rules, count):
    game, script = Game.new(seed=1, rules=rules), iter(actions)
    for action in itertools.islice(paced(lambda _: next(script), game), count):
        game.step(action)
    return game.history


def test_each_action_is_followed_by_the_ticks_that_it_lasts():
    wait, turn, eat = Action.WAIT, Action.TURN_LEFT, Action.EAT
    script = [turn, wait, eat, Action.LEAVE]
    # Eating nothing is refused, which costs one tick.
    expected = turn, wait, wait, wait, wait, eat, wait, Action.LEAVE
    assert first_steps(script, Rules(realtime=True), 99) == expected
    assert first_steps(script, Rules(), 99) == tuple(script)


def test_a_paced_bot_meets_the_same_game():
    games = [Game.new(seed=2, rows=6, cols=6, rules=Rules(realtime=r)) for r in (False, True)]
    events = [[e for a in paced(ReferenceBot(), game) for e in game.step(a)] for game in games]
    assert events[0] == events[1]
    assert games[1].over
