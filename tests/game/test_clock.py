"""The tick clock."""

import pytest

from libjaeger import Action, ArgumentError, Game, Rules, TickClock


def run(clock, game, seconds):
    clock.advance(seconds)
    while clock.due:
        game.step(Action.WAIT)


@pytest.mark.parametrize("frames", [1, 8, 64, 1024])
def test_a_second_is_twenty_ticks_at_any_frame_rate(frames):
    game = Game.new(seed=1, rules=Rules(realtime=True))
    clock = TickClock(game)
    for _ in range(frames):
        run(clock, game, 1 / frames)
    assert game.tick == 20


def test_it_waits_for_actions_that_took_ticks_but_for_two_seconds_at_most():
    game = Game.new(seed=1, rules=Rules(ghoulie_percent=0, turn_ticks=30))
    clock = TickClock(game)
    game.step(Action.TURN_LEFT)
    run(clock, game, 2)
    assert game.tick == 40
    for _ in range(10):
        game.step(Action.TURN_LEFT)
    run(clock, game, 3)
    assert game.tick == 340 + 20


def test_nothing_is_due_after_a_reset_or_the_end():
    game = Game.new(seed=1)
    clock = TickClock(game)
    clock.advance(5)
    clock.reset()
    assert not clock.due
    clock.advance(5)
    assert clock.due
    game.step(Action.LEAVE)
    assert not clock.due


@pytest.mark.parametrize("seconds", [-1, float("nan"), float("inf"), "1", None])
def test_time_goes_forward_by_a_number(seconds):
    with pytest.raises(ArgumentError, match="seconds must be"):
        TickClock(Game.new(seed=1)).advance(seconds)
